"""A state for the engine, made from a bot's own picture of the table and the rules that it has."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.bots.picture import Picture
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.laws import Laws
from mao.language.parser import parse
from mao.language.printer import write
from mao.model.cards import Card
from mao.model.records import AddedRule, Debt, Player
from mao.model.settings import Clause, Settings, Setup
from mao.model.state import Round, State
from mao.views.view import RoundView, View

# In the imagination everybody says what they must, and nothing else.
_ABOUT_TALK: Final = (t.Ban, t.Allow, t.Excuse, t.SayToDraw, t.Honour, t.FaceUp)
_TALK: Final = (t.MustSay, t.MustDo, t.Race, t.Hurry)

Numbered = tuple[tuple[int, t.Sentence], ...]


class Sketch(NamedTuple):
    """All but the cards that it cannot see."""

    settings: Settings
    rules: Numbered
    in_book: int  # rules with a number below this are the game's own
    round: Round

    def state(self) -> State:
        numbers, texts = _written(self.rules)
        own = sum(number < self.in_book for number in numbers)
        setup = Setup("", "", "", {}, {}, (), self.settings, (Clause("", (), texts[:own]),))
        round = replace(self.round)
        if debt := round.debt:
            rule = numbers.index(debt.rule) if debt.rule in numbers else 0
            round.debt = replace(debt, rule=rule)
        return State(
            setup,
            texts,
            "round",
            tuple(Player(name, bot=True, told=True) for name in round.names),
            dealer=round.dealer,
            rules=tuple(map(AddedRule, texts[own:])),
            round=round,
        )


def sketch(view: View, shown: RoundView, table: Picture, debt: Debt | None) -> Sketch:
    procedure, options, recall, knowledge = (
        view.procedure,
        view.options,
        table.recall,
        table.knowledge,
    )
    settings = Settings(
        "guided",
        pack=32 if procedure.pack == 32 else 52,
        play_after_draw=bool(options.get("play_after_draw")),
        must_play=procedure.must_play,
        reverse_skips=bool(options.get("reverse_skips")),
        rules_are_fixed=procedure.rules_are_fixed,
    )
    round = Round(
        table.order,
        hands=tuple(table.hand if seat == view.you else () for seat in range(len(view.seats))),
        stock=(),
        pile=table.pile,
        packs=1,
        lead=table.turn,
        turn=table.turn,
        direction=shown.direction,
        started=True,
        debt=debt,
        skips_waiting=recall.skips_waiting,
        has_drawn=shown.drawn,
        dealer=table.dealer,
        names=table.names,
        moves=recall.moves,
        played=recall.played,
        turns_passed=recall.turns,
        laid_top=recall.laid_top,
        notes=recall.notes,
        misses=recall.misses,
    )
    return Sketch(settings, _about_cards(knowledge.laws), len(knowledge.book.rules), round)


def dealt(state: State, hands: dict[int, list[Card]], stock: tuple[Card, ...]) -> State:
    """With one guess at the other hands and the stock."""
    state = state.copy()
    round = state.round
    assert round is not None
    round.stock = stock
    round.hands = tuple([tuple(hands.get(seat, own)) for seat, own in enumerate(round.hands)])
    return state


@lru_cache(maxsize=16)
def _about_cards(laws: Laws) -> Numbered:
    return tuple((number, rule) for number, rule in laws.in_force.items() if not _is_talk(rule))


def _is_talk(rule: t.Sentence) -> bool:
    if not isinstance(rule, t.When):
        return isinstance(rule, _ABOUT_TALK)
    return all(isinstance(outcome, _TALK) for outcome in rule.then + rule.otherwise)


@lru_cache(maxsize=64)
def _written(rules: Numbered) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The engine takes sentences. A guess that no sentence can state is left out."""
    texts = {}
    for number, rule in rules:
        try:
            parse(text := write(rule))
        except Unreadable:
            continue
        texts[number] = text
    return tuple(texts), tuple(texts.values())
