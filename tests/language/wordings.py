"""The tables of wordings beside this file."""

from pathlib import Path

HERE = Path(__file__).parent


def lines(name):
    text = (HERE / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("# ")]


def readings(name):
    """Pairs of a wording and the canonical sentence that it is indented under."""
    pairs, sentence = [], None
    for line in lines(name):
        if line.startswith(" "):
            pairs.append((line.strip(), sentence))
        else:
            sentence = line
    return pairs
