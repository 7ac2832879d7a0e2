"""The laws of speech: which bans a message breaks."""

from typing import assert_never

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.lore import NO_LORE, Lore
from mao.language.meaning import compile_test
from mao.language.questions import is_question
from mao.language.scene import Scene
from mao.language.words import Message


class Bans:
    def __init__(self, rules: dict[int, t.Sentence]) -> None:
        self._latest_first = [
            (index, compile_test(rule.condition), rule)
            for index, rule in reversed(rules.items())
            if isinstance(rule, t.Ban | t.Allow)
        ]

    def broken(self, message: Message, scene: Scene, lore: Lore) -> list[tuple[int, str]]:
        """Each ban that the message's spare words break, with its usual call, oldest first."""
        broken: list[tuple[int, str]] = []
        settled: set[t.Speech] = set()
        scene = replace(scene, words=message.text)
        for index, test, rule in self._latest_first:
            if rule.speech in settled or not test(scene):
                continue
            settled.add(rule.speech)
            call = call_for(rule.speech, message, lore)
            if call is None:
                continue
            if isinstance(rule, t.Ban):
                broken.insert(0, (index, call))
            elif isinstance(rule.speech, t.Talk | t.Question | t.Longer):
                settled.add(t.Talk())
            else:
                permit(rule.speech, message, lore)
        return broken


def call_for(speech: t.Speech, message: Message, lore: Lore = NO_LORE) -> str | None:
    """What such speech is called, if the message's spare words hold any."""
    match speech:
        case t.Talk():
            return "Talking" if message.has_spare_words else None
        case t.Question():
            return "Asking a question" if is_question(message) else None
        case t.Phrases(texts):
            return next((f'Saying "{text}"' for text in texts if message.holds_exactly(text)), None)
        case t.WordWith(letters, place):
            found = message.words_with(letters, place)
            return f'Saying "{message.words[found[0]]}"' if found else None
        case t.WordOf():
            return call_for(t.Phrases(lore.of(speech)), message)
        case t.Longer(words):
            return "Going on too long" if len(message.words) - len(message.used) > words else None
        case _:
            assert_never(speech)


def permit(
    speech: t.Phrases | t.WordWith | t.WordOf, message: Message, lore: Lore = NO_LORE
) -> None:
    """Account for all such words, so that no ban sees them."""
    if isinstance(speech, t.WordWith):
        message.used.update(message.words_with(speech.letters, speech.place))
    elif isinstance(speech, t.WordOf):
        message.used.update(*(span for one in lore.of(speech) for span in message.exact_spans(one)))
    else:
        while message.take(speech.texts):
            pass
