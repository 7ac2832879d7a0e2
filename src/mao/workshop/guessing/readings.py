"""What a player may mean by a guess, where the language is finer than the table's talk."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import asdict, replace

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.limits import walk
from mao.workshop.guessing.spelling import will_do
from mao.workshop.parts import every

Sentences = tuple[t.Sentence, ...]

_NAMED = {t.Begin: "state", t.During: "state", t.SameAs: "state"} | {
    t.End: "name",
    t.Counter: "name",
    t.Count: "counter",
}
_WORDED: dict[type, tuple[str, ...]] = {
    t.Growing: ("start", "extra", "end"),
    t.NumberOf: ("then",),
    t.Honour: ("text",),
    t.SayToDraw: ("words",),
}


def rewritten(value: Any, change: Callable[[t.Part], t.Part]) -> Any:
    """With each part changed, from the inside out."""
    if isinstance(value, tuple):
        return tuple(rewritten(one, change) for one in value)
    if not isinstance(value, t.Part):
        return value
    return change(type(value)(**{k: rewritten(v, change) for k, v in asdict(value).items()}))


def names_set(rules: Sentences) -> set[str]:
    """Of spells and counters."""
    names = [part.state for part in every(t.Begin, rules)]
    return {name.casefold() for name in names + [part.counter for part in every(t.Count, rules)]}


def names_in(rules: Sentences) -> set[str]:
    names = (getattr(part, _NAMED[type(part)]) for part in walk(rules) if type(part) in _NAMED)
    return {name.casefold() for name in names if name}


def with_own_memory(guess: Sentences) -> Sentences:
    """Its spells and counters under names that no rule can have, so that they are kept apart."""
    own = names_set(guess)

    def rename(part: t.Part) -> t.Part:
        field = _NAMED.get(type(part))
        name = field and getattr(part, field)
        return (
            replace(part, **{field: f'"{name}'})
            if field and name and name.casefold() in own
            else part
        )

    renamed: Sentences = rewritten(guess, rename)
    return renamed


def readings(guess: Sentences, table: Laws) -> list[Sentences]:
    """As written comes first. All have the table's spelling, where theirs is a typo away."""
    spelt: Sentences = rewritten(guess, _speller(table))
    found = [spelt, rewritten(spelt, _whole_fit), rewritten(spelt, _going_on_anything)]
    if every(t.Wild, table.rules):
        found += [rewritten(spelt, _standing_for_anything), rewritten(spelt, _in_disguise_too)]
    return list(dict.fromkeys(found))


def _texts(part: t.Part) -> Iterator[str]:
    yield from part.texts if isinstance(part, t.Phrases) else ()
    yield from (getattr(part, field) for field in _WORDED.get(type(part), ()))


def _speller(table: Laws) -> Callable[[t.Part], t.Part]:
    ours = [text for part in walk(table.rules) for text in _texts(part) if text]

    def spelt(text: str) -> str:
        return text if text in ours else next((one for one in ours if will_do(text, (one,))), text)

    def spell(part: t.Part) -> t.Part:
        if isinstance(part, t.Phrases):
            return t.Phrases(tuple(map(spelt, part.texts)))
        return replace(part, **{f: spelt(getattr(part, f)) for f in _WORDED.get(type(part), ())})

    return spell


def _going_on_anything(part: t.Part) -> t.Part:
    """People call a card wild whether it goes on anything or stands for anything."""
    return t.Fit("can", part.kind) if isinstance(part, t.Wild) else part


def _standing_for_anything(part: t.Part) -> t.Part:
    match part:
        case t.Fit("can", kind, None):
            return t.Wild(kind)
    return part


def _whole_fit(part: t.Part) -> t.Part:
    """Whoever says that a card only goes on its like means that it does go there."""
    is_only = isinstance(part, t.Fit) and part.verdict == "only"
    return replace(part, verdict="exactly") if is_only else part


def _in_disguise_too(part: t.Part) -> t.Part:
    """To the eye, a spade is a spade whatever it is declared to be."""
    match part:
        case t.Plays(t.Cards() as kind):
            return t.Plays(t.Either((kind, t.Disguised(kind))))
    return part
