"""Building a seat's glances from what that seat may know.

A seat that was told every rule could work out all that the table keeps about the pile, the debt
and the duties, so it is handed those. For any other seat a hidden rule may have touched them, so
its glance is made from the top card's face and what was said of it, under the rules that it has.
"""

from functools import lru_cache
from typing import Final

from mao.engine.fitting import playable
from mao.engine.step import scene_at
from mao.engine.telling import known_sentences
from mao.language import tree as t
from mao.language.challenges import cards_fitting, closed_to_additions, debt_after
from mao.language.laws import Laws, laws_of
from mao.language.limits import walk
from mao.language.reach import sees_only_top
from mao.language.scene import Scene
from mao.model.cards import CARD, EVERY_CARD, RANK, Card, Laid, Suit
from mao.model.records import Debt
from mao.model.settings import Settings
from mao.model.state import Round, State
from mao.views.glance import Briefing, Errand, Glance

# To keep rules with these, a player must listen, be quick, or judge what others hold.
_NEEDS_ATTENTION: Final = (
    *(t.JumpIn, t.Race, t.Hurry, t.Says, t.Does, t.Said, t.Fresh, t.WordWith, t.Something),
    *(t.Holding, t.Newest),
)
# And with these, beside hidden rules, they must remember the round.
_NEEDS_MEMORY: Final = (t.SeeThrough, t.Parry, t.Mimic, t.Waive, t.Growing, t.PlayerName)
_MOST_TOPS: Final = 256


class Vantage:
    """One seat's place at a table, for as long as its players, rules and settings stay."""

    def __init__(self, state: State, seat: int) -> None:
        settings, told = state.setup.settings, known_sentences(state, seat)
        self._seat, self._pack = seat, settings.pack
        self._laws = laws = laws_of(told)
        self._book = laws_of(state.setup.sentences) if settings.rules_are_fixed else None
        self._opening_card_acts = settings.opening_card_acts
        self._has_gaps = has_gaps = len(told) < len(state.sentences)
        self._sees_far = not all(map(_is_near, laws.in_force.values()))
        self._fitting: dict[Laid, frozenset[Card]] = {}  # by the top card, with no debt
        rivals = tuple(other for other in state.seated if other != seat)
        self.briefing = Briefing(seat, rivals, settings.pack, laws, has_gaps)
        # If not, the seat needs its full view and every notice.
        self.is_enough = _is_enough(laws, settings, has_gaps)

    def glance(self, state: State, round: Round) -> Glance:
        hand, top, debt = round.hands[self._seat], round.pile[-1], round.debt
        if self._has_gaps:
            top, debt = _at_face_value(self._laws, self._book, top.card, top.declared, top.named)
            if debt is not None and not self._is_answering(round):
                debt = None
        fitting = self._fitting.get(top) if debt is None else None
        if fitting is None:
            fitting = self._find_fitting(round, top, debt)
        drawn = round.has_drawn
        fits = [*fitting.intersection(hand if drawn is None else (drawn,))]
        fits.sort()
        scene = self._scene(round) if self._sees_far else None
        return Glance(state.piles, state.turns, hand, fits, top, debt, drawn is not None, scene)

    def errand(self, round: Round) -> Errand | None:
        seat = self._seat
        if not round.started:
            return Errand(pick_up=True) if seat == round.dealer else None
        # Beside hidden rules it owes nothing that it knows of, but what goes with its own move.
        if not self._has_gaps and (owed := [duty for duty in round.duties if duty.seat == seat]):
            return Errand(owed=tuple(owed))
        own = [gift.card for gift in round.gifts if gift.giver == seat]
        if None not in own:
            return None
        spare = list(round.hands[seat])
        for card in own:
            if card in spare:
                spare.remove(card)
        return Errand(give_from=tuple(spare)) if spare else None

    def _find_fitting(self, round: Round, top: Laid, debt: Debt | None) -> frozenset[Card]:
        if not self._laws.fits_by_top:
            return frozenset(playable(self._laws, round, self._seat, self._pack))
        fitting = cards_fitting(self._laws, top, debt, self._pack)
        if debt is None and len(self._fitting) < _MOST_TOPS:
            self._fitting[top] = fitting
        return fitting

    def _is_answering(self, round: Round) -> bool:
        """Whether somebody else's card is the last thing that happened."""
        if not round.moves:
            return self._opening_card_acts
        return round.laid_top not in (None, self._seat)

    def _scene(self, round: Round) -> Scene:
        scene = scene_at(round, self._seat, None, None)
        scene.hands, scene.sizes = (), dict(enumerate(map(len, round.hands)))
        return scene


@lru_cache(maxsize=4096)
def _at_face_value(
    laws: Laws, book: Laws | None, card: Card, declared: Card | None, named: Suit | None
) -> tuple[Laid, Debt | None]:
    """A card as its player said that it lies, and the challenge that it would have made."""
    acts_as = laws.acts_as(declared or card, None)
    follows_as = CARD[RANK[acts_as], named] if named else acts_as
    scene = Scene(acts_as, card, (), 1)
    debt = debt_after(laws, None, laws.fire(t.Plays, scene), scene)
    if debt is not None and book is not None:
        debt = closed_to_additions(debt, book)
    return Laid(card, acts_as, follows_as, declared, named), debt


@lru_cache(maxsize=2048)
def _is_near(rule: t.Sentence) -> bool:
    """Whether the top card and the hand's size are all that a player needs to keep it."""
    match rule:
        case t.When(t.Plays() | t.Draws() as trigger):
            far = (t.Growing, t.PlayerName, *[t.Total] * isinstance(trigger, t.Draws))
            whom = [part.who for part in walk(rule) if isinstance(part, t.Duty)]
            is_own = all(who == "you" for who in whom)
            has_far_parts = any(isinstance(part, far) for part in walk(rule))
            return is_own and not has_far_parts and sees_only_top(rule, t.HandSize)
        case t.Fit() | t.Parry():
            return sees_only_top(rule)
    return True


@lru_cache(maxsize=256)
def _is_enough(laws: Laws, settings: Settings, has_gaps: bool) -> bool:
    rules = tuple(laws.in_force.values())
    says_what_fits = any(
        isinstance(rule, t.Fit) and rule.kind == t.Cards() and rule.verdict == "can"
        for rule in rules
    )
    if settings.referee == "players" or not says_what_fits:
        return False
    if any(isinstance(part, _NEEDS_ATTENTION) for part in walk(rules)):
        return False
    if any(map(_makes_a_move_an_offence, rules)):
        return False
    return not has_gaps or (all(map(_needs_no_memory, rules)) and not _deal_asks(laws, settings))


def _makes_a_move_an_offence(rule: t.Sentence) -> bool:
    is_about_moves = isinstance(rule, t.When) and isinstance(rule.trigger, t.Plays | t.Draws)
    return is_about_moves and any(isinstance(part, t.TakePenalty | t.BarWin) for part in walk(rule))


def _needs_no_memory(rule: t.Sentence) -> bool:
    parts = list(walk(rule))
    if not _is_near(rule) or any(isinstance(part, _NEEDS_MEMORY) for part in parts):
        return False
    if not isinstance(rule, t.When):
        return True
    if isinstance(rule.trigger, t.Plays):
        return rule.condition is None or not any(isinstance(part, t.Challenge) for part in parts)
    # How many cards a draw brings is not known, as a hidden rule may have laid a debt.
    if isinstance(rule.trigger, t.Draws):
        return not any(isinstance(part, t.HandSize | t.Challenge) for part in parts)
    return not any(isinstance(part, t.Duty | t.Challenge) for part in parts)


def _deal_asks(laws: Laws, settings: Settings) -> bool:
    """Whether the card that is turned up can ask words or a gesture of the dealer."""
    scenes = (Scene(laws.acts_as(card, None), card, (), settings.hand_size) for card in EVERY_CARD)
    return settings.opening_card_acts and any(
        isinstance(outcome, t.Duty) for scene in scenes for _, outcome in laws.fire(t.Plays, scene)
    )
