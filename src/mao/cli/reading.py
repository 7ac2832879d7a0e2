"""Reading the lines of a file or of standard input, however an editor or a shell saved them."""

import codecs
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from mao.model.errors import Malformed


def lines_of(name: str) -> Iterator[str]:
    """The lines that are not blank, each as soon as it has arrived."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as raw:
            assert isinstance(raw, io.BufferedReader)
            yield from filter(None, map(str.strip, _decoded(raw)))
    except OSError as error:
        raise Malformed(f"Cannot read {name}: {error.strerror}.") from None


def _decoded(raw: io.BufferedReader) -> Iterator[str]:
    if raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        yield from io.TextIOWrapper(raw, "utf-16", errors="replace")
        return
    # Latin-1 keeps each byte, so that every line can be decoded on its own.
    for line in io.TextIOWrapper(raw, "latin-1"):
        try:
            yield line.encode("latin-1").decode("utf-8-sig")
        except UnicodeDecodeError:
            yield line.encode("latin-1").decode("cp1252", errors="replace")
