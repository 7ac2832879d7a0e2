"""What a rule may not ask: numbers out of bounds, and parts that would do nothing where they are.

The engine ignores such parts, so accepting one would be a wrong reading made in silence.
"""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import astuple

from mao.language import tree as t
from mao.language.cardsets import disguises, has_joker, names_joker
from mao.language.errors import Unreadable
from mao.language.vocabulary import RECEIVERS, write_who
from mao.model.actions import MAX_RULE
from mao.model.cards import RANKS

MAX_CARDS: Final = 20
MAX_SKIPS: Final = 9
MAX_TIMES: Final = 10
MAX_DEPTH: Final = 5
MAX_PHRASE: Final = 80
MAX_NUMBER: Final = 999
MAX_SEATS: Final = 9
MAX_SECONDS: Final = 60
MAX_SENTENCES: Final = 5
MAX_NESTING: Final = 3
MAX_JOKERS: Final = 4
MAX_WORDS: Final = 20

_CARD_TRIGGERS: Final = (t.Plays, t.JumpsIn)
_MOVES: Final = (*_CARD_TRIGGERS, t.Draws)
_SWAPPERS: Final = ("you", "next", "previous", "left", "right", "fewest", "most")
_SORTS: Final = {"colour": 2, "suit": 4}


def check(rule: t.Rule) -> None:
    """Raises Unreadable, with the reason, unless the table can enforce all of this rule."""
    sentences = t.sentences_in(rule)
    _within(len(sentences), 1, MAX_SENTENCES, "A rule has from {} to {} sentences.")
    for sentence in sentences:
        if isinstance(sentence, t.Repeal) and isinstance(sentence.rule, t.Repeal):
            raise Unreadable("A repeal cannot be repealed. Make the old rule again instead.")
        _check_sentence(sentence.rule if isinstance(sentence, t.Repeal) else sentence)


def plays_card(rule: t.Sentence) -> bool:
    """Whether this sentence is about a card as it is played."""
    if isinstance(rule, t.When):
        return isinstance(rule.trigger, _CARD_TRIGGERS)
    return not isinstance(rule, t.Ban | t.Allow | t.FaceUp | t.Fines | t.Honour)


def is_about_speech(rule: t.Sentence) -> bool:
    return isinstance(getattr(rule, "trigger", rule), t.Says | t.Ban | t.Allow)


def _check_sentence(rule: t.Sentence) -> None:
    played = plays_card(rule)
    is_draw = isinstance(rule, t.When) and isinstance(rule.trigger, t.Draws)
    for part in walk(rule):
        _check_size(part)
        _check_texts(part)
        _check_sense(part)
        if not played and (need := _needs_card(part)):
            raise Unreadable(f"No card is played in this rule, so it cannot {need}.")
        if isinstance(part, t.Said) and not is_about_speech(rule):
            if not (played or is_draw):
                raise Unreadable("Words can only come with a card, a draw or other words.")
            if part.place != "inside":
                raise Unreadable(
                    "Only a rule about speech can look at how a message starts or ends."
                )
        if isinstance(part, t.Owing) and not isinstance(rule, t.When | t.Excuse):
            raise Unreadable('Only a rule that starts with "when" can count the phrases owed.')
    if isinstance(rule, t.When):
        _check_when(rule)


def walk(value: object) -> Iterator[t.Part]:
    """Every part in this tree."""
    if isinstance(value, t.Part):
        yield value
        value = astuple(value)
    if isinstance(value, tuple):
        for child in value:
            yield from walk(child)


def _check_when(rule: t.When) -> None:
    if not rule.then:
        raise Unreadable("The rule does not say what happens.")
    if rule.otherwise and rule.condition is None:
        raise Unreadable('"Otherwise" needs a condition that can fail.')
    for outcomes in (rule.then, rule.otherwise):
        if sum(isinstance(outcome, t.Race) for outcome in outcomes) > 1:
            raise Unreadable("One sentence can start only one race at a time.")
        for outcome in outcomes:
            _check_outcome(outcome, rule.trigger)


def _check_outcome(outcome: t.Outcome, trigger: t.Trigger) -> None:
    core = outcome.outcome if isinstance(outcome, t.Waive) else outcome
    if core is not outcome and not isinstance(core, t.Duty | t.Effect | t.All):
        raise Unreadable("Only words, gestures and effects can be switched off.")
    is_a_pass = isinstance(outcome, t.TurnTo) and isinstance(trigger, t.Says | t.Does)
    has_turn = is_a_pass or isinstance(trigger, (*_MOVES, t.RoundStarts))
    if isinstance(core, t.TurnEffect) and not has_turn:
        raise Unreadable(
            "Only playing, drawing, jumping in or dealing can change who goes next, or how. "
            "Here a rule can still make a player miss a turn."
        )
    if isinstance(outcome, t.Mimic) and not isinstance(trigger, t.Plays):
        raise Unreadable("Only a card that is played can set off what another would.")
    if getattr(core, "who", None) == "reactor":
        raise Unreadable('"That player" is the first or last in a race, and there is none here.')
    if isinstance(outcome, t.Race):
        if not outcome.then:
            raise Unreadable("The rule does not say what the race is for.")
        for prize in outcome.then:
            if isinstance(prize, t.Race):
                raise Unreadable("A race cannot start another race.")
            if not isinstance(prize, t.TableEffect | t.TakePenalty | t.BarWin):
                raise Unreadable(
                    "A race can move cards, cost turns or points, give a penalty, "
                    "end the round or stop a win, and nothing else."
                )


def _needs_card(part: t.Part) -> str:
    match part:
        case t.NameSuit():
            return "let anyone name a suit"
        case t.DoubleScore():
            return "double the score"
        case t.BarWin():
            return "stop a win"
        case t.NameOf(depth=0) | t.Value(0) | t.Beneath(depth=0) | t.Newest():
            return "speak of the card being played"
        case t.Same() | t.Different() | t.SameAs() | t.SameAsOwn() | t.Rise() | t.Gap():
            return "compare the card being played with others"
        case t.PassHands("chosen"):
            return "have a player chosen"
    return "have a player chosen" if getattr(part, "who", None) == "chosen" else ""


def _check_sense(part: t.Part) -> None:
    match part:
        case t.Fit("only", _, None):
            raise Unreadable("Say what the card can only be played on.")
        case t.SwapHands("you" | "everyone" | "others"):
            raise Unreadable("Hands can only be swapped with one other player.")
        case t.SwapHands(who, by) if by == who or by not in _SWAPPERS:
            raise Unreadable(f"The table cannot ask that of {write_who(by)}.")
        case t.TurnTo("everyone" | "others"):
            raise Unreadable("Only one player can go next.")
        case t.EndRound("everyone" | "others"):
            raise Unreadable("Only one player can win the round.")
        case t.HeldBy("everyone" | "others"):
            raise Unreadable("Count the cards of one player.")
        case t.HeldBy(who) | t.PlayerName(who) if who in ("chosen", "reactor", "in_turn"):
            raise Unreadable("Here a player can only be meant by their seat or their cards.")
        case t.YouAre(str(who) | (t.Along() as who)) if who not in ("dealer", "fewest", "most"):
            raise Unreadable(
                "A rule can ask if you are the dealer, hold the most or the fewest cards, "
                "or were the last to play some card."
            )
        case t.Give(to=to) if to != "stock" and to not in RECEIVERS:
            raise Unreadable(f"Cards cannot be given to {write_who(to)}.")
        case t.Give(to="chosen", which="random" | "highest" | "lowest"):
            raise Unreadable("Say who gets the cards, since their giver chooses nothing.")
        case t.DrawUntil(_, kind, int()) if kind is not None:
            raise Unreadable("Draw until a card comes or up to a number, not both.")
        case t.MustSay(words, first=True) if isinstance(
            getattr(words, "words", words), t.WordWith | t.Something
        ):
            raise Unreadable("Only set words can be asked for first.")
        case t.Give("you", "you"):
            raise Unreadable("You cannot give cards to yourself.")
        case t.Score(points=0) | t.Count(by=0):
            raise Unreadable("Adding zero would change nothing.")
        case t.Sum(_, "/" | "%", 0):
            raise Unreadable("A number cannot be divided by zero.")
        case t.Sum() if _nesting(part) > MAX_NESTING:
            raise Unreadable(f"A sum can go at most {MAX_NESTING} steps deep.")
        case t.Pattern(feature, letters) if len(set(letters)) > _SORTS.get(feature, len(letters)):
            raise Unreadable(f"There are only {_SORTS[feature]} {feature}s.")
        case t.CountsAs(_, None, None):
            raise Unreadable("Say which rank or suit the card counts as.")
        case t.CountsAs(_, int(rank)) | t.Mimic(int(rank)) if rank not in RANKS:
            raise Unreadable("That card is not in the pack.")
        case t.CountsAs(kind, _, None) | t.CountsAs(kind, None) if names_joker(kind):
            if has_joker(kind):
                raise Unreadable("A joker has no rank and no suit, so give it both.")
        case t.FaceUp(cards) if disguises(cards):
            raise Unreadable("A card is only in disguise while it is played or on the pile.")
        case t.CountsAs() | t.SoFar() | t.Holding() | t.DrawUntil() | t.LastToPlay() | t.Unbroken():
            if part.kind is not None and disguises(part.kind):
                raise Unreadable("A card is only in disguise while it is played or on the pile.")


def _nesting(amount: t.Amount) -> int:
    if not isinstance(amount, t.Sum):
        return 0
    return 1 + max(_nesting(amount.left), _nesting(amount.right))


def _check_size(part: t.Part) -> None:
    match part:
        case t.PickUp(cards=cards):
            _within(cards, 1, MAX_CARDS, "A draw is from {} to {} cards.")
        case t.Challenge(cards=cards):
            _within(cards, 0, MAX_CARDS, "A draw is from {} to {} cards.")
        case t.Give(cards=cards):
            _within(cards, 1, MAX_CARDS, "A gift is from {} to {} cards.")
        case t.Penalty(cards=cards):
            _within(cards, 1, MAX_CARDS, "A penalty is from {} to {} cards.")
        case t.Fines(size, multiplies=True):
            _within(size, 2, MAX_TIMES, "A penalty can be multiplied by {} to {}.")
        case t.Fines(size):
            _within(size, 0, MAX_CARDS, "A penalty is from {} to {} cards.")
        case t.DrawUntil(hand=hand):
            _within(hand, 1, MAX_CARDS, "A hand can be filled to from {} to {} cards.")
        case t.Longer(words):
            _within(words, 1, MAX_WORDS, "A message can be held to from {} to {} words.")
        case t.Skip(players):
            _within(players, 1, MAX_SKIPS, "A rule can skip from {} to {} players.")
        case t.MissTurn(turns=turns):
            _within(turns, 1, MAX_SKIPS, "A player can miss from {} to {} turns.")
        case t.Along(seats):
            _within(seats, 1, MAX_SEATS, "A player is from {} to {} seats away.")
        case t.MustSay(times=times) | t.MustDo(times=times):
            _within(times, 1, MAX_TIMES, "A rule can ask for something from {} to {} times.")
        case t.Beneath(depth=depth) | t.Value(depth) | t.NameOf(depth=depth):
            _within(depth, 0, MAX_DEPTH, "A rule can look from {} to {} cards back.")
        case t.Same(depth=depth) | t.Different(depth=depth):
            _within(depth, 1, MAX_DEPTH, "A card can be compared with one {} to {} cards back.")
        case t.Total(cards):
            _within(cards, 2, MAX_DEPTH, "A rule can add up from {} to {} cards.")
        case t.Pattern(_, letters):
            _within(len(letters), 2, MAX_DEPTH + 1, "A pattern is from {} to {} cards long.")
        case t.Compare(t.Rise() | t.Sum() | t.Counter(), _, number):
            _within(number, -MAX_NUMBER, MAX_NUMBER, "A rule can use numbers from {} to {}.")
        case t.Compare(number=number):
            _within(number, 0, MAX_NUMBER, "A rule can use numbers from {} to {}.")
        case t.Sum() | t.Score() | t.Count():
            for number in astuple(part):
                _within(number, -MAX_NUMBER, MAX_NUMBER, "A rule can use numbers from {} to {}.")
        case t.Begin(lasts=lasts) if lasts:
            _within(lasts, 1, MAX_CARDS, "A spell can last from {} to {} cards or laps.")
        case t.Jokers(per_pack):
            _within(per_pack, 0, MAX_JOKERS, "A pack has from {} to {} jokers.")
    _within(getattr(part, "seconds", None), 1, MAX_SECONDS, "A rule allows from {} to {} seconds.")


def _check_texts(part: t.Part) -> None:
    match part:
        case t.Phrases(texts):
            for phrase in texts or ("",):
                _sayable(phrase)
        case t.Growing(start, extra, end):
            for piece in (start or None, extra, end or None):
                _sayable(piece)
        case t.NumberOf(then=then):
            _sayable(then or None)
        case t.WordWith(letters):
            _sayable(letters)
            if not letters.isalpha():
                raise Unreadable(f'"{letters}" cannot be part of a word: use only letters.')
        case t.Honour(text):
            _sayable(text, MAX_RULE)
        case t.Penalty(words) | t.JumpIn(words) | t.SameAs(_, words):
            _sayable(words)
        case t.SayToDraw(text) | t.Something(text) | t.MustDo(text) | t.Does(text):
            _sayable(text)
        case t.Begin(name) | t.End(name) | t.During(name) | t.Count(name) | t.Counter(name):
            _sayable(name)
        case t.Race(str(gesture)):
            _sayable(gesture)


def _within(number: object, low: int, high: int, message: str) -> None:
    """A number that is worked out at the table is cut to size there."""
    if isinstance(number, int) and not low <= number <= high:
        raise Unreadable(message.format(low, high))


def _sayable(text: str | None, longest: int = MAX_PHRASE) -> None:
    if text is None:
        return
    if len(text) > longest:
        raise Unreadable(f'"{text[:30]}…" is too long: the most is {longest} characters.')
    if not any(character.isalnum() for character in text):
        raise Unreadable(f'"{text}" needs at least one letter or digit.')
