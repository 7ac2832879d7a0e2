"""A little character: now and then an emoji and, where talk is surely free, a remark."""

from random import Random
from typing import Final, NamedTuple

from mao.bots.knowledge import Knowledge
from mao.bots.sights import Occasion, Sight
from mao.language import tree as t
from mao.language.meaning import Scene
from mao.language.words import Message
from mao.model.actions import Emoji, React, Say
from mao.views import notices as n

QUIET_FOR: Final = 45_000  # after any reaction


class Mood(NamedTuple):
    chance: float
    emoji: tuple[Emoji, ...]
    remarks: tuple[str, ...] = ()


_PUZZLED: Final = Mood(0.25, ("🤔", "😮"))
_LOADED: Final = Mood(0.3, ("😭", "😮"), ("Too kind.", "I was collecting those.", "Oof."))
_AMUSED: Final = Mood(0.15, ("😂", "😮"))
_BEATEN: Final = Mood(0.35, ("👏", "👍"), ("Well played.", "Next one is mine."))
_PLEASED: Final = Mood(0.25, ("👍",), ("Good game.", "The cards were kind."))


def mood_after(sight: Sight, me: int) -> Mood | None:
    """Only what everybody saw moves a bot, so its face gives nothing away."""
    match sight:
        case n.PenaltyNotice(seat=seat, count=count):
            return _PUZZLED if seat == me else _AMUSED if count > 1 else None
        case n.DrawNotice(seat, count) | Occasion(seat=seat, drawn=count):
            return _LOADED if seat == me and count > 2 else None
        case n.WinNotice(seat):
            return _PLEASED if seat == me else _BEATEN
    return None


def reaction(mood: Mood, knowledge: Knowledge, scene: Scene, rng: Random) -> React | Say:
    is_free = knowledge.is_complete and t.Says not in knowledge.told.triggers
    if mood.remarks and is_free and rng.random() < 0.35:
        remark, laws = rng.choice(mood.remarks), knowledge.told
        taken = [text for phrases in laws.phrases for text in phrases] + [laws.draw_words or ""]
        message = Message(remark)
        if not laws.bans_broken(message, scene) and message.find(filter(None, taken)) is None:
            return Say(remark)
    return React(rng.choice(mood.emoji))
