"""Making up a rule: for a bot that wins, or for a person who would rather not think of one."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Final

from mao.language import tree as t
from mao.language.cardsets import COLOURS, FACES
from mao.language.laws import Laws
from mao.language.meaning import Scene, cards_of, compile_test
from mao.language.normal import normalise
from mao.language.printer import write
from mao.language.words import Message, is_same_gesture
from mao.model.cards import PACKS, PLAIN, RANK, SUITS, Laid
from mao.model.settings import Difficulty, Setup
from mao.workshop.outlook import Outlook, outlook_from
from mao.workshop.parts import every, is_about, moves_cards, outcomes_in
from mao.workshop.trial import BUDGET, ROUNDS, try_out
from mao.workshop.vetting import vet

# The share of plays on which a rule should fire: often enough to be found, and not on every card.
LEAST_OFTEN, MOST_OFTEN = 0.05, 0.35
MOST_OFTEN_FOR_EFFECTS: Final = 0.16
SAMPLE: Final = 240  # plays
TRIALS: Final = 2  # rules that move cards, before it settles for words

_PHRASES = """
ahoy, abracadabra, bananas, bless you, bon voyage, bonk, bravo, by jove, cheerio, cowabunga,
crikey, cuckoo, ding dong, egad, encore, eureka, fiddlesticks, gadzooks, geronimo, good grief,
hot potato, howdy, huzzah, jackpot, kaboom, kerplunk, land ho, mamma mia, marmalade, meow,
mind the gap, more tea, not again, ooh la la, oopsie, peekaboo, pickles, plot twist, quack, ribbit,
shazam, splendid, tally ho, timber, toodles, voila, waffles, whoosh, wibble, yeehaw, yikes, yoink
"""
PHRASES: Final = tuple(phrase.strip() for phrase in _PHRASES.split(","))
_MOODS: Final = (
    "brave",
    "fancy",
    "grumpy",
    "jolly",
    "mighty",
    "royal",
    "sleepy",
    "sneaky",
    "soggy",
)
_BEASTS: Final = ("goose", "llama", "moose", "newt", "otter", "panda", "squid", "walrus", "wombat")
GESTURES: Final = ("knock", "clap", "wave", "salute", "bow", "wink", "shrug", "whistle", "yawn")
_SPEAKERS: Final[tuple[t.Who, ...]] = ("you", "next", "everyone")

_Cue = tuple[t.Trigger, t.Condition | None]


def invent(
    setup: Setup,
    in_force: Sequence[str],
    players: int,
    rng: Random,
    difficulty: Difficulty = "medium",
) -> t.Rule:
    """A rule that passes vetting together with the added rules `in_force`."""
    table, trials = Outlook(setup, tuple(in_force)), TRIALS
    for rule in _ideas(table, rng):
        if difficulty == "easy" and getattr(rule, "condition", None):
            continue
        if moves_cards(rule):
            trials -= 1
            if trials < 0:
                continue
            # All its rounds end well within the budget, so vetting's own trial ends the same way.
            trial = try_out(table.plus(write(rule)), players, BUDGET // 3)
            if trial.won < ROUNDS or trial.hollow:
                continue
        if vet(rule, setup, in_force, table.sentences, players, simulate=False) is None:
            return rule
    raise AssertionError("ideas never run out")


def suggest(setup: Setup, known: Sequence[str], rng: Random) -> t.Rule:
    """The same from an author's `known` rules alone, so that it gives no hidden one away."""
    shown = outlook_from(setup, known).playable()
    return next(
        rule
        for rule in _ideas(shown, rng)
        if vet(rule, shown.setup, shown.added, shown.sentences, 2, simulate=False) is None
    )


def _ideas(table: Outlook, rng: Random) -> Iterator[t.Rule]:
    laws, pack = table.laws, table.setup.settings.pack
    plays = _some_plays(laws, pack, rng)
    taken = [rule for rule in laws.rules if isinstance(rule, t.When)]
    cues = {(rule.trigger, rule.condition) for rule in taken}
    # Effects pile up badly, so each one in force makes another less likely.
    effects = sum(map(moves_cards, laws.rules))
    for attempt in count():
        wants_effect = attempt < 40 and rng.random() < 0.45 * 0.9**effects
        if wants_effect and rng.random() < 0.2:
            rule = normalise(_fit(pack, rng))
            if write(rule) not in table.sentences:
                yield rule
            continue
        trigger, condition = _cue(pack, rng) if attempt < 200 else (t.Draws(), None)
        if isinstance(trigger, t.Plays):
            holds = compile_test(condition)
            share = sum(is_about(t.When(trigger, ()), one) and holds(one) for one in plays) / len(
                plays
            )
            if not LEAST_OFTEN <= share <= (MOST_OFTEN_FOR_EFFECTS if wants_effect else MOST_OFTEN):
                continue
        # A fresh cue is easier to tell from the other rules, while there are any left.
        if attempt < 60 and (trigger, condition) in cues:
            continue
        outcome: t.Outcome
        if wants_effect and isinstance(trigger, t.Plays):
            outcome = _effect(trigger, laws, rng)
        else:
            outcome = _duty(trigger, laws, rng)
        yield normalise(t.When(trigger, (outcome,), condition))


def _some_plays(laws: Laws, pack: int, rng: Random) -> list[Scene]:
    """A long pile of cards that fit, with hands of the usual sizes."""
    cards, plays = PACKS[pack], []
    pile: tuple[Laid, ...] = (PLAIN[rng.choice(cards)],)
    for _ in range(SAMPLE):
        for card in rng.choices(cards, k=12):
            scene = Scene(card, card, pile, rng.randint(0, 7))
            if laws.verdict(scene)[0]:
                break
        plays.append(scene)
        pile = (*pile[-4:], PLAIN[card])
    return plays


def _rank(pack: int, rng: Random) -> int:
    return RANK[rng.choice(PACKS[pack])]


def _cue(pack: int, rng: Random) -> _Cue:
    rank, suit = t.Cards((_rank(pack, rng),)), t.Cards((), (rng.choice(SUITS),))
    one, other = (t.Cards((), pair) for pair in rng.sample(list(COLOURS.values()), 2))
    either = t.Cards(tuple(sorted({_rank(pack, rng), _rank(pack, rng)})))
    anything, faces = t.Plays(), t.Cards(FACES)
    weighted: list[tuple[float, _Cue]] = [
        (6, (t.Plays(rank), None)),
        (2, (t.Plays(suit), None)),
        (1.5, (t.Plays(either), None)),
        (1, (t.Plays(rng.choice((faces, t.Cards(FACES, one.suits)))), None)),
        (1, (t.Plays(t.Cards(rank.ranks, one.suits)), None)),
        (1, (anything, t.Same("rank"))),
        (1, (t.Plays(one), t.Beneath(other))),
        (1, (anything, t.Beneath(rng.choice((rank, faces))))),
        (1, (anything, t.Compare(t.Rise(), "=", rng.choice((1, -1))))),
        (1, (anything, t.Compare(t.InARow("suit"), "=", 3))),
        (1, (anything, t.Compare(t.HandSize(), "=", rng.choice((2, 3, 4))))),
        (0.5, (anything, t.Different("colour"))),
        (0.5, (anything, t.SameAs("rank"))),
        (0.5, (t.Draws(), None)),
        (0.3, (t.IsPenalised(), None)),
    ]
    return rng.choices([cue for _, cue in weighted], [weight for weight, _ in weighted])[0]


def _effect(trigger: t.Plays, laws: Laws, rng: Random) -> t.Effect:
    effects: list[t.Effect] = [t.Reverse(), t.Skip(), t.GoAgain(), t.Reverse(), t.Skip()]
    effects += [t.PickUp("next", rng.choice((1, 2))), t.PickUp(rng.choice(("previous", "others")))]
    kind = trigger.kind
    if isinstance(kind, t.Cards) and len(kind.ranks) == 1 and not kind.suits:
        effects += [t.Challenge(kind, 2), t.NameSuit(), t.PassHands("left"), t.SwapHands("next")]
        # The whole table sees these happen, so it can tell which rank did it.
        effects += [t.Give("everyone", rng.choice(("left", "right"))), t.MissTurn("previous")]
        if gestures := _fresh_gestures(laws):
            effects.append(t.Race(rng.choice(gestures), "last", (t.PickUp("reactor"),)))
    return rng.choice(effects)


def _fit(pack: int, rng: Random) -> t.Fit:
    rank, faces = t.Cards((_rank(pack, rng),)), t.Cards(FACES)
    return t.Fit("can", rank) if rng.random() < 0.7 else t.Fit("cannot", faces, t.Beneath(faces))


def _duty(trigger: t.Trigger, laws: Laws, rng: Random) -> t.Duty:
    has_card = isinstance(trigger, t.Plays)
    who: t.Who = rng.choices(_SPEAKERS, (8, 1, 1))[0] if has_card else "you"
    roll, asked = rng.random(), list(outcomes_in(laws.rules))
    # Everybody who does not know it pays each time, so there is one such rule, on one rank.
    is_rare = isinstance(trigger, t.Plays) and len(cards_of(trigger.kind)) <= len(SUITS)
    is_first = all(getattr(outcome, "who", None) != "everyone" for outcome in asked)
    who = "you" if who == "everyone" and not (is_rare and is_first) else who
    gestures = _fresh_gestures(laws)
    if roll < 0.2 and gestures:
        return t.MustDo(rng.choice(gestures), who)
    naming = t.MustSay(t.NameOf(rng.choice(("card", "rank", "suit"))))
    if roll > 0.92 and has_card and naming not in asked:
        return naming
    return t.MustSay(t.Phrases((_fresh_phrase(laws, rng),)), who)


def _fresh_gestures(laws: Laws) -> list[str]:
    return [new for new in GESTURES if not any(is_same_gesture(new, old) for old in laws.gestures)]


def _fresh_phrase(laws: Laws, rng: Random) -> str:
    """One that cannot be taken for a phrase in force, typos allowed, and holds no banned word."""
    used = [text for phrases in every(t.Phrases, laws.rules) for text in phrases.texts]
    used += [
        rule.words for rule in laws.rules if isinstance(rule, t.JumpIn | t.SayToDraw) and rule.words
    ]

    def candidates() -> Iterator[str]:
        yield from rng.sample(PHRASES, len(PHRASES))
        for _ in range(30):
            yield f"{rng.choice(_MOODS)} {rng.choice(_BEASTS)}"

    heard = Message(". ".join(used))
    for phrase in candidates():
        if phrase not in used and not heard.find((phrase,)) and not Message(phrase).find(used):
            return phrase
    return next(text for number in count(2) if (text := f"room {number}") not in used)
