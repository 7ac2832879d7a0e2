"""The server's log: short lines, no floods, and nothing that a player typed or holds."""

import logging
import os
import re
import sys
import traceback
from collections import OrderedDict
from typing import Any, Final

QUIET_SECONDS: Final = 60  # between two warnings of the same thing
MOST_SUBJECTS: Final = 1000

_PRIORITY: Final = {"DEBUG": 7, "INFO": 6, "WARNING": 4, "ERROR": 3, "CRITICAL": 2}


class Elsewhere(Exception):
    """A failure in another process. Its one argument is what `trace_of` made of it there."""


def trace_of(error: BaseException) -> str:
    """A traceback without the exceptions' messages, which may quote a name, a hand or a rule."""
    parts: list[str] = []
    link: BaseException | None = error
    while link is not None and len(parts) < 10:
        frames = "".join(traceback.format_tb(link.__traceback__))
        if isinstance(link, Elsewhere):
            parts.append(str(link))
        else:
            code = getattr(link, "errno", None)
            kind = type(link).__qualname__ + (f" {code}" if isinstance(code, int) else "")
            parts.append(f"Traceback (most recent call last):\n{frames}{kind}")
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\nwhich led to\n".join(reversed(parts))


def is_journal(stream: Any) -> bool:
    """systemd names the stream that leads to its journal."""
    try:
        status = os.fstat(stream.fileno())
    except (OSError, ValueError):
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"


class Lines(logging.Handler):
    """To standard error. A warning that keeps coming is counted, and written once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._is_journal = is_journal(sys.stderr)
        self._quiet: OrderedDict[object, tuple[float, int]] = OrderedDict()  # until, and left out

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error is not None and not isinstance(error, Exception):
            return  # a request that a stop has cancelled
        # Libraries quote paths and arguments, so only their own words are kept.
        is_ours = record.name == "mao"
        words = str(record.msg) if is_ours else re.split(r"[(<\n'\"%]", str(record.msg))[0].strip()
        left_out = 0
        if record.levelno >= logging.WARNING:
            subject = words, _origin(error)
            until, left_out = self._quiet.get(subject, (0, 0))
            if record.created < until <= record.created + QUIET_SECONDS:
                self._quiet[subject] = until, left_out + 1
                return
            self._quiet[subject] = record.created + QUIET_SECONDS, 0
            if len(self._quiet) > MOST_SUBJECTS:
                self._quiet.popitem(last=False)
        text = record.getMessage() if is_ours else f"{record.name}: {words}"
        if left_out:
            text += f" (and {left_out} more since the last such line)"
        if error is not None:
            text += f"\n{trace_of(error)}"
        self._write(record, text)

    def _write(self, record: logging.LogRecord, text: str) -> None:
        if self._is_journal:  # it has its own times and levels
            mark = f"<{_PRIORITY.get(record.levelname, 6)}>"
            text = mark + text.replace("\n", f"\n{mark}")
        else:
            time = logging.Formatter().formatTime(record, "%Y-%m-%d %H:%M:%S")
            text = f"{time} {record.levelname} {text}"
        try:
            print(text, file=sys.stderr, flush=True)
        except OSError:  # a full disk, say, which must not stop play
            return


def _origin(error: BaseException | None) -> object:
    if error is None:
        return None
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return type(error), *places[-1:]


def start_logging(level: str) -> None:
    """Libraries are heard only from warnings up: below that they log addresses and messages."""
    number = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(number, logging.WARNING), handlers=[Lines()], force=True)
    logging.getLogger("mao").setLevel(number)
