"""Words put in the author's mouth where theirs settle too little. What results is only offered."""

import re
from collections.abc import Callable, Iterator
from functools import partial

_LOW = ("from two to four", "from two to five", "from ace to six")
_HIGH = ("from eight to ten", "from ten to king", "from ten to ace")
_RANGES = dict.fromkeys(("low", "small", "little"), _LOW) | dict.fromkeys(
    ("high", "big", "large"), _HIGH
)
_HEIGHT = "|".join(_RANGES)
_VAGUE = re.compile(
    rf"\b(?P<height>{_HEIGHT})(?:[- ](?:value|rank|number)(?:e?d)?)? "
    r"(?P<cards>(?:(?:red|black|even|odd) )*(?:card|number|spade|heart|diamond|club)s?)\b"
    rf"|\b(?P<verb>(?:is|it['’]?s) )(?P<said>{_HEIGHT})\b(?= *(?:$|[,.:]))",
    re.IGNORECASE,
)
_YOURS = {"i": "you", "me": "you", "my": "your", "i am": "you are", "i'm": "you are"}
_MINE = re.compile(r"\b(?:i am|i'm|i|me|my)\b", re.IGNORECASE)
_SPOKEN = re.compile(
    r'(["“][^"“”]*["”]|\bsays?\b.*?(?=\b(?:when|whenever|if|unless|on|for|with|after)\b|[,."“]|$))',
    re.IGNORECASE,
)


def with_ranges(text: str) -> Iterator[str]:
    """ "Low cards" as each range of ranks that a table may mean by them."""

    def ranged(found: re.Match[str], choice: int) -> str:
        ranks = _RANGES[(found["height"] or found["said"]).lower()][choice]
        return f"{found['cards']} {ranks}" if found["cards"] else f"{found['verb']}a card {ranks}"

    for choice in range(len(_LOW)):
        yield from _reworded(text, _VAGUE, partial(ranged, choice=choice))


def as_anybody(text: str) -> Iterator[str]:
    """ "When I play a king", as one who is guessing a rule puts it."""
    return _reworded(text, _MINE, lambda found: _YOURS[found[0].lower()])


def _reworded(
    text: str, pattern: re.Pattern[str], change: Callable[[re.Match[str]], str]
) -> Iterator[str]:
    """The text with the change made outside the words to say, if there is any to make."""
    parts = _SPOKEN.split(text)
    parts[::2] = [pattern.sub(change, part) for part in parts[::2]]
    if (changed := "".join(parts)) != text:
        yield changed
