"""Text as Notepad saves it or a chat pastes it, made plain."""

import codecs
import re
import unicodedata
from typing import Final

_BOMS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN: Final = str.maketrans(
    dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x00\x1a")
)
# "[21:04, 25/12/2026] Anna: " and "25/12/2026, 21:04 - Anna: "
_CHAT_STAMP: Final = re.compile(
    r"(?:\[[^]]*\d[:.]\d\d[^]]*\]|[\d/.]{6,10},? \d\d?:\d\d(?: ?[ap]m)? -) [^:]{1,40}: ",
    re.IGNORECASE,
)
_BULLET: Final = re.compile(r"(?:[•◦▪▫‣⁃·●○■□➤►✓✔]\s*|[-*+–—]\s+)(?:\[[ xX]\]\s+)?")
_NUMBER: Final = re.compile(
    r"(?:\(\d+\)|\d+[.)](?!\d)|(?:rule\s*#?|no\.\s*)\d+\s*[.:)–—-]|[a-z]\))\s*", re.IGNORECASE
)
# These could be a rank, as in "7: skip", so they are numbering only where they count up from 1.
_BARE_NUMBER: Final = re.compile(r"#?(\d+)\s*[:–—-]?\s+")
# A comment at the end of a line, outside any quotes.
_COMMENTED: Final = re.compile(r'^((?:[^"]|"[^"]*")+?) (?:#|//) .*')
_EMPHASIS: Final = re.compile(r"(\*\*|__|[*_`])(.+)\1")


def decode(data: bytes) -> str:
    encoding = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if encoding is None and 4 * data.count(0) > len(data):  # UTF-16 without its mark
        encoding = "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        return data.decode(encoding or "cp1252", errors="replace")


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each line that says something, with its number as an editor would show it."""
    lines = re.split(r"\r\n|[\n\r\u2028\u2029\x85]", text)
    tidy = ((number, _plain(line)) for number, line in enumerate(lines, 1))
    kept = _without_counting([(number, line) for number, line in tidy if line])
    return [(number, line) for number, line in kept if not _is_for_the_eye(line)]


def _plain(line: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", line).translate(_PLAIN).split())
    for mark in (_CHAT_STAMP, _BULLET, _NUMBER):
        if found := mark.match(line):
            line = line[found.end() :]
    line = _COMMENTED.sub(r"\1", line)
    emphasised = _EMPHASIS.fullmatch(line)
    return emphasised[2] if emphasised else line


def _without_counting(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """No card is a 1, so a line that begins with one begins a numbered list."""
    counted, count = [], 1
    for number, line in lines:
        found = _BARE_NUMBER.match(line)
        is_next = found is not None and found[1] == str(count)
        if count == 1 and not any(re.match(r"#?2\b", later) for _, later in lines):
            is_next = False
        counted.append((number, line[found.end() :] if found and is_next else line))
        count += is_next
    return counted


def _is_for_the_eye(line: str) -> bool:
    """A comment, or a rule drawn across the page."""
    return line.startswith(("#", "//")) or not any(character.isalnum() for character in line)
