"""The moves that a turn allows, for whoever plays on a state and so knows all of its rules."""

from functools import lru_cache
from typing import Final

from mao.engine.fitting import playable
from mao.engine.step import scene_at
from mao.language import tree as t
from mao.language.challenges import verdict
from mao.language.laws import Fired, Laws, laws_of
from mao.language.seating import needs_pick
from mao.model.actions import Draw, Play
from mao.model.cards import PACKS, SUITS, Card
from mao.model.state import Round, State

_DRAW: Final = Draw()


def legal_moves(state: State) -> list[Play | Draw]:
    """For the seat in turn: each card that fits, in each way to lay it, and last the draw.

    They carry no words but those that make a card fit. There are none while nobody may move.
    """
    round, settings = state.round, state.setup.settings
    if round is None or state.phase != "round" or round.hands_off or round.going_out or round.gifts:
        return []
    laws = laws_of(state.sentences)
    moves: list[Play | Draw] = []
    for card in dict.fromkeys(playable(laws, round, round.turn, settings.pack)):
        moves += _usual_ways(laws, card) or _ways(laws, round, card, settings.pack)
    if not (moves and settings.must_play):
        moves.append(_DRAW)
    return moves


@lru_cache(maxsize=4096)
def _usual_ways(laws: Laws, card: Card) -> tuple[Play, ...]:
    """None where they depend on the table."""
    fired = laws.outcomes_for(t.Plays, card)
    if fired is None or needs_pick(fired) is not None or not laws.fits_by_top:
        return ()
    return tuple(Play(card, None, suit) for suit in (SUITS if _names_suit(fired) else (None,)))


def _ways(laws: Laws, round: Round, card: Card, pack: int) -> list[Play]:
    seat, ways = round.turn, []
    for declared in PACKS[pack] if laws.is_wild(card) else (None,):
        scene = scene_at(round, seat, laws.acts_as(card, declared), card)
        if not (laws.fits_by_top and declared is None) and not verdict(laws, round.debt, scene)[0]:
            scene.words = ", ".join(words.texts[0] for words in laws.optional_words(scene))
            if not (scene.words and verdict(laws, round.debt, scene)[0]):
                continue
        fired = laws.fire(t.Plays, scene)
        picks = [None] if needs_pick(fired) is None else [s for s in round.order if s != seat]
        for suit in SUITS if _names_suit(fired) else (None,):
            ways += [Play(card, declared, suit, pick, scene.words) for pick in picks]
    return ways


def _names_suit(fired: list[Fired]) -> bool:
    return any(type(outcome) is t.NameSuit for _, outcome in fired)
