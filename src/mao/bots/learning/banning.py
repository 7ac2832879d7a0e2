"""Learning what may not be said."""

import re
from collections import deque
from typing import Final

from mao.language import tree as t
from mao.language.questions import is_question
from mao.language.words import Message, words_of

_SAYING: Final = re.compile(r'Saying "(.+)"')
_NEW_RULE: Final = re.compile(r"\.? New rule$")
MOST: Final = 30


class Banning:
    def __init__(self) -> None:
        self._scolded: dict[str, deque[str]] = {}  # by the call, the latest messages that earned it
        self._passed: deque[str] = deque(maxlen=100)

    def heard(self, words: str) -> None:
        self._passed.append(words.strip())

    def scolded(self, call: str, words: str) -> None:
        if words.strip() in self._passed:
            self._passed.remove(words.strip())
        call = _NEW_RULE.sub("", call)
        self._scolded.setdefault(call, deque(maxlen=8)).append(words)
        if len(self._scolded) > MOST:
            del self._scolded[next(iter(self._scolded))]

    def clear(self) -> None:
        self._scolded.clear()

    def bans(self) -> dict[t.Ban, bool]:
        """Each with whether it is sure."""
        bans: dict[t.Ban, bool] = {}
        for call, messages in self._scolded.items():
            if speech := self._speech(call, list(messages)):
                is_named = isinstance(speech, t.Phrases) and _SAYING.fullmatch(call) is not None
                outside = t.Not(t.InPointOfOrder())
                bans[t.Ban(speech, outside)] = len(messages) >= (1 if is_named else 2)
        return bans

    def _speech(self, call: str, messages: list[str]) -> t.Speech | None:
        if named := _SAYING.fullmatch(call):
            return t.Phrases((named[1],))
        if call == "Talking":
            return t.Talk()
        if all(is_question(Message(one)) for one in messages):
            return t.Question()
        # In the author's own words: a word that they all have, and that has never passed.
        harmless = {word for one in self._passed for word in words_of(one)}
        shared = [
            word
            for word in dict.fromkeys(words_of(messages[0]))
            if word not in harmless and all(word in words_of(one) for one in messages)
        ]
        return t.Phrases((shared[0],)) if len(shared) == 1 else None
