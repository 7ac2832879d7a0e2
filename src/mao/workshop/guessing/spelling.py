"""Words that the table would take for one another."""

from collections.abc import Sequence

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.words import Message, is_same_gesture, words_of
from mao.model.cards import SUIT_NAMES
from mao.workshop.parts import every


def will_do(said: str, phrases: Sequence[str]) -> bool:
    """Whether this is one of the phrases and no more, a small typo aside."""
    message = Message(said)
    return message.take(phrases) and not message.has_spare_words


class Spelling:
    """Gives one name to all that would meet the same duty at a table."""

    def __init__(self, table: Laws) -> None:
        self._phrases = list(table.phrases)
        if any(part.feature == "suit" for part in every(t.NameOf, table.rules)):
            self._phrases += [(name, name.removesuffix("s")) for name in SUIT_NAMES.values()]
        self._gestures = table.gestures
        self._names: dict[object, str] = {}

    def of_phrases(self, texts: tuple[str, ...]) -> str:
        """Any one of the `texts` is to be taken, so each of them must do."""
        if texts not in self._names:
            met = (ours for ours in self._phrases if all(will_do(text, ours) for text in texts))
            self._names[texts] = "|".join("".join(words_of(text)) for text in next(met, texts))
        return self._names[texts]

    def of_gesture(self, name: str) -> str:
        if name not in self._names:
            self._names[name] = next((g for g in self._gestures if is_same_gesture(g, name)), name)
        return self._names[name]
