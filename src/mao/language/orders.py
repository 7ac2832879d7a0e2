"""What a rule asks and does, in canonical words."""

from typing import NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardnames import write_kind
from mao.language.clauses import write_amount, write_card, write_phrases, write_quantity, write_row
from mao.language.vocabulary import (
    DEEDS,
    EACH_BENEATH,
    FIRST,
    GESTURES,
    GIFTS,
    OR_FEWER,
    PLACES,
    RECEIVERS,
    STATEMENTS,
    THINGS,
    WORDS_OF,
    WORDS_WITH,
    their,
    write_number,
    write_who,
)


def write_gesture(gesture: str, who: t.Who = "you") -> str:
    verb, _, thing = gesture.partition(" ")
    if verb not in GESTURES or thing not in ("", *THINGS):
        return f'do the gesture "{gesture}"'
    return gesture if who == "you" else their(gesture)


def write_speech(speech: t.Speech, ending: str = "") -> str:
    """As in "ask a question" or, with an ending for the verb, "asking a question"."""
    match speech:
        case t.Talk():
            return f"talk{ending}"
        case t.Question():
            return f"ask{ending} a question"
        case t.WordOf(sort):
            return f"say{ending} {WORDS_OF[sort]}"
        case t.Longer(words):
            return f"say{ending} more than {write_amount(words, 'word')} at once"
    return f"say{ending} {write_words(speech, False)}"


def write_words(words: t.Words, played: bool) -> str:
    match words:
        case t.Phrases():
            return write_phrases(words)
        case t.NameOf(feature, depth):
            return f"the {'name' if feature == 'card' else feature} of {write_card(depth, played)}"
        case t.PlayerName(who):
            return "your name" if who == "you" else f"the name of {write_who(who)}"
        case t.Growing(start, extra, end, count):
            often = EACH_BENEATH if played else f"{EACH_BENEATH} the top card"
            if count is not None:
                often = f"as often as {write_quantity(count, played)}"
            pieces = (start and f'"{start}"', f'"{extra}" {often}', end and f'"{end}"')
            return ", then ".join(filter(None, pieces))
        case t.NumberOf(t.InARow(feature), "") if played:
            return f"how many it makes {write_row(feature)}"
        case t.NumberOf(quantity, then):
            return write_quantity(quantity, played) + (then and f', then "{then}"')
        case t.WordWith(letters, place):
            return f'{WORDS_WITH[place]} "{letters}"'
        case t.Something(sort):
            return f'your own example of "{sort}" (the table takes any words)'
        case t.Fresh(inner):
            return f"{write_words(inner, played)}, with no repeats"


def write_gift(gift: t.Give) -> str:
    is_any_of = gift.which == "if they like" and gift.cards > 1
    which = OR_FEWER if is_any_of else GIFTS.get(gift.which, "")
    cards = f"{write_amount(gift.cards, 'card')} {which}".strip()
    if gift.to == "stock":
        return f"discard {cards}"
    return f"give {cards} to {write_who(gift.to) if gift.who == 'you' else RECEIVERS[gift.to]}"


def _signed(amount: t.Amount) -> tuple[bool, t.Amount]:
    """Whether the amount is taken away, and its size."""
    match amount:
        case int() if amount < 0:
            return True, -amount
        case t.Sum(0, "-", size) if not isinstance(size, int):
            return True, size
    return False, amount


def _for(who: t.Who | None) -> str:
    return "" if who is None else f" for {write_who(who)}"


class Orders(NamedTuple):
    played: bool  # a card is being played
    counters: set[str]  # the names in this rule that are counters' and not spells'

    def write(self, outcomes: tuple[t.Outcome, ...], bare: bool = True) -> str:
        """A bare order after a clause with a subject would be heard as that subject's."""
        parts: list[str] = []
        for outcome in outcomes:
            text = self._statement(outcome, bare)
            if not text:
                waived = isinstance(outcome, t.Waive)
                core = outcome.outcome if isinstance(outcome, t.Waive) else outcome
                who, deed = self.deed(core)
                if bare and who == "you" and not (waived and isinstance(core, t.Duty)):
                    parts.append(f"do not {deed}" if waived else deed)
                    bare = not waived
                    continue
                text = f"{write_who(who)} {'need not' if waived else 'must'} {deed}"
                if (
                    waived
                    and who == "you"
                    and isinstance(core, t.Reverse | t.Skip | t.GoAgain | t.SwapHands)
                ):
                    text = f"do not {deed}"
            parts.append(text)
            bare = False
        return " and ".join(parts)

    def _statement(self, outcome: t.Outcome, bare: bool) -> str:
        """The outcomes that are not put as an order to somebody."""
        match outcome:
            case t.Reverse() | t.Skip() if bare:
                return ""
            case _ if outcome in STATEMENTS:
                return STATEMENTS[outcome]
            case t.Skip(int(players)):
                return f"the next {write_number(players)} players are skipped"
            case t.Skip(players):
                return f"as many players are skipped as {write_quantity(players, self.played)}"
            case t.TurnTo(who):
                return f"the next turn goes to {write_who(who)}"
            case t.Hurry(seconds):
                return f"whoever goes next must move within {write_amount(seconds, 'second')}"
            case t.Race(reaction, place, then, unless_you):
                to = (
                    write_gesture(reaction) if isinstance(reaction, str) else write_speech(reaction)
                )
                prize = self.write(then, bare=False)
                return f"there is a race to {to}{PLACES[place, unless_you]} {prize}"
            case t.Begin(state, lasts, unit, whose):
                text = f'the spell "{state}" begins{_for(whose)}'
                return f"{text}, lasting {write_amount(lasts, unit[:-1])}" if lasts else text
            case t.End(name, whose) if name in self.counters:
                return f'the counter "{name}" goes back to zero{_for(whose)}'
            case t.End(name, whose):
                return f'the spell "{name}" ends{_for(whose)}'
            case t.Count(counter, by, whose):
                is_less, size = _signed(by)
                step = f"{'down' if is_less else 'up'} by {write_quantity(size, self.played)}"
                return f'the counter "{counter}" goes {step}{_for(whose)}'
            case t.Mimic(int(rank)):
                return f"it also sets off whatever {write_kind(t.Cards((rank,)))} would"
            case t.EndRound(who):
                return f"the round ends and {write_who(who)} wins it"
        return ""

    def deed(self, outcome: t.Outcome | t.All) -> tuple[t.Who, str]:
        """Who is told, and what to do."""
        match outcome:
            case t.MustSay(words, who):
                manner = self._manner(outcome) + FIRST * outcome.first
                return who, f"say {write_words(words, self.played)}{manner}"
            case t.MustDo(gesture, who):
                return who, write_gesture(gesture, who) + self._manner(outcome)
            case t.PickUp(who, cards, from_pile):
                source = " from just under the top card" * from_pile
                return who, f"draw {write_amount(cards, 'card', self.played)}{source}"
            case t.DrawUntil(who, kind) if kind is not None:
                return who, f"keep drawing until {write_kind(kind)} comes"
            case t.DrawUntil(who, _, int(hand)):
                return who, f"keep drawing up to {write_amount(hand, 'card')} in hand"
            case t.MissTurn(who, turns) if turns > 1:
                return who, f"miss {write_amount(turns, 'turn')}"
            case t.DrawUntil(who) | t.MissTurn(who) | t.TakePenalty(who) | t.Redraw(who):
                return who, DEEDS[replace(outcome, who="you")]
            case t.Challenge(answer, cards, adds_up):
                debt = f"draw {write_amount(cards, 'card')}" if cards else "miss a turn"
                return "next", f"play {write_kind(answer)} or {debt}{', adding up' * adds_up}"
            case t.PassHands():
                return "everyone", DEEDS[outcome]
            case t.SwapHands(other, by):
                return by, f"swap hands with {write_who(other)}"
            case t.Give(who):
                return who, write_gift(outcome)
            case t.Score(who, points):
                is_less, size = _signed(points)
                verb = "lose" if is_less else "score"
                return who, f"{verb} {write_amount(size, 'point', self.played)}"
            case t.Skip(int(players)) if players > 1:
                return "you", f"skip the next {write_amount(players, 'player')}"
            case t.Skip(players) if players != 1:
                return "you", f"skip {write_amount(players, 'player', self.played)}"
        assert isinstance(outcome, t.Skip | t.Reverse | t.GoAgain)
        return "you", DEEDS[outcome]

    def _manner(self, duty: t.Duty) -> str:
        often = " twice" if duty.times == 2 else f" {write_amount(duty.times, 'time', self.played)}"
        within = f" within {write_amount(duty.seconds, 'second')}" if duty.seconds else ""
        return often * (duty.times != 1) + within
