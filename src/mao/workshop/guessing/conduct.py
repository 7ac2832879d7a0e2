"""What some rules do in one position, as plain facts. Equal facts mean equal behaviour."""

from collections.abc import Iterator, Sequence
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from mao.engine.happenings import MOST_POINTS
from mao.language import tree as t
from mao.language.bans import call_for
from mao.language.challenges import debt_after, jump_rule, verdict
from mao.language.laws import Fired, Laws
from mao.language.limits import MAX_CARDS, MAX_TIMES
from mao.language.meaning import cards_of, how_many, measure, phrases_for
from mao.language.scene import Scene
from mao.language.seating import Seating, needs_pick
from mao.language.words import Message, is_same_gesture, words_of
from mao.model.records import Debt
from mao.model.settings import Settings
from mao.workshop.guessing.spelling import Spelling
from mao.workshop.guessing.walking import Position
from mao.workshop.turns import onward

Sort = Literal[
    "fits", "jumps", "lies", "say", "do", "manner", "reverse", "turn", "miss", "challenge",
    "pick up", "effect", "ban", "words draw", "fine", "face up", "jokers", "honour",
]  # fmt: skip


class Fact(NamedTuple):
    sort: Sort
    what: object = None
    seat: int = 0  # so many on from the player, in the direction that play was going
    amount: int = 1


# Each with the part of a rule that brought it, unless it is the sum of several.
Facts = dict[Fact, t.Outcome | None]

FITS: Final = Fact("fits")


class Conduct:
    """The behaviour of some sentences.

    Each comes with the number of the table's sentence in whose place it stands, as an open
    challenge points at one of those.
    """

    def __init__(
        self, rules: Sequence[tuple[int, t.Sentence]], settings: Settings, spelling: Spelling
    ) -> None:
        self.laws = Laws(tuple(rule for _, rule in rules))
        self._places = [place for place, _ in rules]
        self._settings, self._spelling = settings, spelling

    def at(self, position: Position) -> Facts:
        """What follows from a card counts only if the real table takes it."""
        laws, scene, act = self.laws, position.scene, position.act
        debt = position.debt and self._own(position.debt)
        facts: Facts = {}
        if scene.printed is not None:
            if (card := laws.acts_as(scene.printed, position.declared)) != scene.card:
                scene = replace(scene, card=card)
            if act is t.JumpsIn and (jump := jump_rule(laws, debt, scene)):
                facts[Fact("jumps", jump.takes_turn)] = None
            elif act is t.Plays and scene.pile and verdict(laws, debt, scene)[0]:
                facts[FITS] = None
            if not position.is_legal:
                return facts
            if (follows := laws.lay(scene, None, None).follows_as) != scene.printed:
                facts[Fact("lies", follows)] = None
        elif act is not t.Draws:
            facts = dict.fromkeys(self._standing(act, scene))
        fired = self._fired(position, scene, debt)
        if fired or debt:
            self._add_outcomes(facts, fired, position, scene, debt)
        return facts

    def _own(self, debt: Debt) -> Debt:
        return replace(debt, rule=sum(place <= debt.rule for place in self._places) - 1)

    def _standing(self, act: type[t.Trigger], scene: Scene) -> Iterator[Fact]:
        laws = self.laws
        if act is t.Says:
            if laws.bans_broken(Message(scene.words), scene):
                yield Fact("ban")
            if laws.draw_words and Message(scene.words).find((laws.draw_words,)):
                yield Fact("words draw")
        elif act is t.IsPenalised and (fines := (laws.fine(1, scene), laws.fine(2, scene))) != (
            1,
            2,
        ):
            yield Fact("fine", fines[1], amount=fines[0])
        elif act is t.TurnStarts:
            yield from (Fact("face up", card) for card in laws.face_up(scene))
            yield from [Fact("jokers", amount=laws.jokers)] * bool(laws.jokers)
            for rule in laws.in_force.values():
                if isinstance(rule, t.Honour):
                    yield Fact("honour", words_of(rule.text))

    def _fired(self, position: Position, scene: Scene, debt: Debt | None) -> list[Fired]:
        laws, act = self.laws, position.act
        if act is t.Says or act is t.Does:
            return laws.fire(act, scene, lambda trigger: self._is_meant(trigger, position))
        fired = laws.fire(t.Plays if act is t.JumpsIn else act, scene)
        if act is t.JumpsIn:
            fired = [one for one in fired if position.is_turn or not _is_effect(one)]
            fired += laws.fire(t.JumpsIn, scene)
        elif debt and scene.card and scene.card not in debt.answers:
            parry = laws.parry_for(scene)
            fired += (
                [Fired(parry[0], t.Reverse())] if parry and parry[1].result == "returns" else []
            )
        if scene.card and not scene.hand:  # a winning card has no effects
            return [one for one in fired if not _is_effect(one) or laws.despite_win(one)]
        return fired

    def _is_meant(self, trigger: t.Trigger, position: Position) -> bool:
        if isinstance(trigger, t.Says):
            scene = position.scene
            return bool(call_for(trigger.speech, Message(scene.words), self.laws.lore(scene)))
        return isinstance(trigger, t.Does) and is_same_gesture(trigger.gesture, position.gesture)

    def _add_outcomes(
        self, facts: Facts, fired: list[Fired], position: Position, scene: Scene, debt: Debt | None
    ) -> None:
        seating, turn, misses = onward(fired, scene, {}, self._settings.reverse_skips)
        if position.act is t.JumpsIn and not position.is_turn:
            seating = seating._replace(is_turn=False, in_turn=seating.seats("previous")[0])
        if seating.direction != scene.direction:
            facts[Fact("reverse")] = None
        if (steps := (turn - scene.seat) * seating.direction % scene.players) != 1:
            facts[Fact("turn", amount=steps)] = None
        for seat, turns in misses.items():
            facts[Fact("miss", None, _offset(seat, scene), turns)] = None

        drawn: dict[int, int] = {}
        owed = (
            debt_after(self.laws, debt, fired, scene) if position.is_turn and scene.hand else None
        )
        if owed is not None:
            facts[Fact("challenge", (owed.answers, owed.turns), amount=owed.cards)] = None
        for rule, outcome in fired:
            if scene.hand and needs_pick([(rule, outcome)]) is not None:
                facts[Fact("effect", "pick")] = outcome
            if isinstance(outcome, t.PickUp) and not outcome.from_pile:
                for seat in _offsets(outcome.who, seating):
                    drawn[seat] = drawn.get(seat, 0) + how_many(outcome.cards, scene, MAX_CARDS)
            elif isinstance(outcome, t.TurnTo) and position.act in (t.Says, t.Does):
                facts[Fact("effect", "pass")] = outcome
            elif isinstance(outcome, t.Duty):
                facts |= dict.fromkeys(self._duties(outcome, seating), outcome)
            else:
                facts |= dict.fromkeys(self._effects(outcome, seating), outcome)
        facts |= {
            Fact("pick up", None, seat, count): None for seat, count in drawn.items() if count
        }

    def _duties(self, duty: t.Duty, seating: Seating) -> Iterator[Fact]:
        scene = seating.scene
        if isinstance(duty, t.MustDo):
            what, manner = self._spelling.of_gesture(duty.gesture), (duty.seconds, False, False)
        else:
            what = self._words(duty.words, seating)
            manner = duty.seconds, duty.first, isinstance(duty.words, t.Fresh)
        times = how_many(duty.times, scene, MAX_TIMES)
        for seat in _offsets(duty.who, seating) if what and times else ():
            # To say a word three times is to say the phrase that holds it three times.
            yield (
                Fact("do", what, seat, times)
                if isinstance(duty, t.MustDo)
                else Fact("say", what * times, seat)
            )
            if any(manner):
                yield Fact("manner", (what, manner), seat)

    def _words(self, words: t.Words, seating: Seating) -> str:
        match words:
            case t.Fresh(inner):
                return self._words(inner, seating)
            case t.WordWith(letters, place):
                return f"a word, {place} {letters.casefold()}"
            case t.Something():
                return "any words"
            case t.PlayerName(who):
                return " ".join(f"name {seat}" for seat in sorted(_offsets(who, seating)))
        phrases = phrases_for(words, seating.scene)
        return self._spelling.of_phrases(phrases) if phrases else ""

    def _effects(self, outcome: t.Outcome, seating: Seating) -> Iterator[Fact]:
        """Those that do not add up, and that the turn does not show."""
        scene, name = seating.scene, type(outcome).__name__
        what: object
        match outcome:
            case t.SwapHands(who, by):
                for one, other in zip(
                    _offsets(by, seating)[:1], _offsets(who, seating), strict=False
                ):
                    if one != other:
                        yield Fact("effect", "hand moves", one, other)
                        yield Fact("effect", "hand moves", other, one)
                return
            case t.PassHands(side):
                way = (-1 if side == "right" else 1) * scene.direction
                for seat in range(scene.players):
                    yield Fact("effect", "hand moves", seat, (seat + way) % scene.players)
                return
            case t.Give(who, to, cards, which):
                for seat in seating.seats(who):
                    giver = seating if to == "you" else seating._replace(you=seat)
                    what = to if to == "stock" or to == "chosen" else tuple(_offsets(to, giver))
                    yield Fact("effect", (name, what, which), _offset(seat, scene), cards)
                return
            case t.Race(reaction, place, then, unless_you):
                spelling = self._spelling
                is_gesture = isinstance(reaction, str)
                deed = (
                    spelling.of_gesture(reaction)
                    if isinstance(reaction, str)
                    else spelling.of_phrases(reaction.texts)
                )
                # A penalty is a card from the stock, and so is a forced draw.
                prizes = [t.PickUp(o.who) if isinstance(o, t.TakePenalty) else o for o in then]
                what = is_gesture, deed, place, frozenset(prizes), unless_you
            case t.PickUp(_, amount):
                what = how_many(amount, scene, MAX_CARDS)
            case t.Score(_, amount):
                what = max(-MOST_POINTS, min(measure(amount, scene) or 0, MOST_POINTS))
            case t.DrawUntil(_, kind, hand):
                what = kind and cards_of(kind), hand
            case t.Hurry(seconds):
                what = seconds
            case t.BarWin() | t.DoubleScore():
                what = not scene.hand
            case t.NameSuit() | t.Redraw() | t.EndRound() | t.TakePenalty():
                what = True
            case _:
                return
        for seat in _offsets(getattr(outcome, "who", "you"), seating) if what else ():
            yield Fact("effect", (name, what), seat)


def _is_effect(fired: Fired) -> bool:
    return isinstance(fired.outcome, t.Effect)


def _offset(seat: int, scene: Scene) -> int:
    return (seat - scene.seat) * scene.direction % scene.players


def _offsets(who: t.Who, seating: Seating) -> list[int]:
    return [0] if who == "you" else [_offset(seat, seating.scene) for seat in seating.seats(who)]
