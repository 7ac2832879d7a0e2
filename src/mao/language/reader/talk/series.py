"""Words that change from one card to the next: counts, and phrases that grow."""

from collections.abc import Iterator

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import COLOURS
from mao.language.errors import Unreadable
from mao.language.reader.machinery.matcher import NOTHING, Found, Search, grammar
from mao.language.reader.machinery.pieces import (
    Cue,
    Grows,
    Misfit,
    Order,
    Sequel,
    both,
    split,
    this,
)
from mao.language.vocabulary import NUMBERS

grammar.synonyms(
    one_word_more="(add | stick in | put in | with | plus | get) (one more | another | a [extra]"
    "| one [extra]) | one more | another | a extra | one extra",
    and_on="[<pauses>] [and] (<so_on> | you get (it | the idea) | (it | you) keep (growing | going"
    "| counting) [up]) [(till | until) the (round end | end of the round) | all round]",
    as_they_come="as (they (come | <is_played>) | you <play> them | (we | you) go)",
)
grammar.table(
    "in_front",
    {
        "in front [of it] | before it | at the (start | front)": "start",
        "(on | at) the end | after it": "end",
    },
)


@grammar.phrase(
    "piece",
    "<one_word_more> (<quoted:word> | <word>) [<in_front>] (for (each | every) | per)"
    "([extra] (<some_kind> | one) (<beneath> [it] | before that) | (extra | further | additional)"
    "(<some_kind> | one) [<in_a_row>])",
)
def _grows(word: str, some_kind: t.Kind | None = None, in_front: str = "") -> Grows:
    return Grows(word, some_kind, in_front)


grammar.add(
    "pair",
    "(each | every) <some_kind> <in_a_row> add (a | another | one [more]) <quoted>",
    lambda some_kind, quoted: (
        Cue(t.Plays(), this(some_kind), lead="when"),
        Order(t.MustSay(t.Phrases((quoted,)))),
        Grows(quoted, some_kind, "end"),
    ),
)

# A step of a series: its place, if it is not just "the next", and what is said there.
grammar.add("step_place", "[a | the] <ordinal:place> | <number:place>", lambda place: place)
grammar.table("step_place", {"[the] next | [the] one after [that] | another": 0})
grammar.table("on_that", {"<in_a_row> | on top [of it | of that] | on (it | that)": True})


@grammar.phrase(
    "sequel",
    "[on | for] (<step_place:place> [<some_kind> | one | player] [<on_that>]"
    "| <some_kind> <on_that>) [<pause>] [be | get | it be | mean | make it | [you] <say>] <text>",
)
def _sequel(
    text: str, place: int = 0, some_kind: t.Kind | None = None, on_that: bool = False
) -> Sequel:
    return Sequel((text,), some_kind, place, "row" if on_that else "")


@grammar.finder("by_the_round", [NOTHING])
def _by_the_round(search: Search, at: int) -> Iterator[Found]:
    """Takes no words: it only says whether the text has spoken of the round."""
    yield Found(at, any(token.word in ("round", "game") for token in search.tokens[:at]))


@grammar.phrase(
    "piece", "<sequel:second> [[<pauses>] [and] <sequel:third>] <and_on> <by_the_round>"
)
def _sequels(second: Sequel, by_the_round: bool, third: Sequel | None = None) -> Sequel | None:
    if third:
        if third.place not in (0, (second.place or 2) + 1) or third.kind not in (None, second.kind):
            return None
        second = replace(second, texts=second.texts + third.texts)
    return replace(second, counted=second.counted or ("round" if by_the_round else ""))


grammar.synonyms(
    counting_up="[<pauses>] [so | like] ((one | 1) [,] (two | 2) [,] (three | 3) [<and_on>])",
)
grammar.add(
    "count_aloud",
    "[we | you | let us | lets] [<must> | be] [keep] count ([off | out] <kind> <aloud>"
    "| <aloud> <kind>"
    "| off <kind> | of <kind> <aloud>) [now] [<as_they_come>]",
    lambda kind: kind,
)


def _counting(kind: t.Kind) -> tuple[Cue, Order]:
    return Cue(t.Plays(), this(kind), lead="when"), Order(t.MustSay(t.NumberOf(t.SoFar(kind))))


grammar.add("pair", "<count_aloud:kind> [<counting_up>]", _counting, cost=1)


@grammar.phrase(
    "pair",
    "<count_aloud:kind> <pauses> [so] [the] first [<kind:again> | one] [<this_round>]"
    "[be | [you] <say>] <text> <pauses> [and] <sequel> [<and_on>]",
)
def _counting_shown(
    kind: t.Kind, text: str, sequel: Sequel, again: t.Kind | None = None
) -> tuple[Cue, Order] | None:
    alike = {again, sequel.kind} <= {None, kind} and sequel.place in (0, 2) and not sequel.counted
    return _counting(kind) if alike and _counts((text, *sequel.texts), 1) else None


def _counts(texts: tuple[str, ...], first: int) -> bool:
    return all(text.lower() in (str(n), NUMBERS[n]) for n, text in enumerate(texts, first))


def grown(text: str, grows: Grows, kind: t.Kind) -> t.Growing:
    """The words for a card that has others of its kind beneath it."""
    words, extra = text.split(), grows.extra
    places = [i for i, word in enumerate(words, 1) if word.lower() == extra.lower()]
    places = places or [i for i, word in enumerate(words, 1) if word.lower() == "a"]
    if grows.where:
        places = [0 if grows.where == "start" else len(words)]
    if not places:
        raise Unreadable(f'I cannot tell where in "{text}" the extra "{extra}" goes.')
    return _growing(words, places[-1], extra, in_a_row(kind), 1)


def in_a_row(kind: t.Kind) -> t.InARow:
    match kind:
        case t.Cards((_,), ()):
            return t.InARow("rank")
        case t.Cards((), (_,)):
            return t.InARow("suit")
        case t.Cards((), suits) if set(suits) in map(set, COLOURS.values()):
            return t.InARow("colour")
    raise Misfit


def _growing(words: list[str], at: int, extra: str, count: t.Quantity, first: int) -> t.Growing:
    """These words at the `first` card, with one more `extra` for each card after it."""
    start, end = words[:at], words[at:]
    if (count, first) == (t.InARow("rank"), 1):
        return t.Growing(" ".join(start), extra, " ".join(end))
    if words == [extra]:
        start, end, first = [], [], first - 1
    return t.Growing(
        " ".join(start), extra, " ".join(end), t.Sum(count, "-", first) if first else count
    )


def continued(rule: t.When, sequel: Sequel) -> t.When:
    """The rule for a whole series, from the one for its first card and the words for the next."""
    kind, rest = split(rule.condition)
    duty, *others = rule.then
    if others or not isinstance(duty, t.MustSay) or not isinstance(duty.words, t.Phrases):
        raise Misfit
    first = (sequel.place or 2) - 1
    said = duty.words.texts[0]
    counts = first < 9 and _counts((said, *sequel.texts), first)
    if counts and rest == t.Compare(t.SoFar(kind), "=", first) and not sequel.counted:
        sequel = replace(sequel, counted="round")  # "the first heart is one, the next two"
    count = t.SoFar(kind) if sequel.counted == "round" else in_a_row(kind)
    if sequel.kind not in (None, kind) or rest not in _openings(kind, first, sequel):
        raise Misfit
    test = both(this(kind), t.Compare(count, ">=", first) if first > 1 else None)
    if counts:
        return replace(rule, condition=test, then=(replace(duty, words=t.NumberOf(count)),))
    words, later = said.split(), [text.lower().split() for text in sequel.texts]
    for at, extra in enumerate(later[0][: len(words) + 1]):
        longer = [[*words[:at], *[extra] * n, *words[at:]] for n in range(1, len(later) + 1)]
        if [[word.lower() for word in one] for one in longer] == later:
            growing = _growing(words, at, extra, count, first)
            return replace(rule, condition=test, then=(replace(duty, words=growing),))
    raise Unreadable("I cannot see how the words grow from one card to the next.")


def _openings(kind: t.Kind, first: int, sequel: Sequel) -> list[t.Condition | None]:
    """How the card at which the series starts may have been named."""
    nth = t.Compare(t.SoFar(kind), "=", first)
    if sequel.counted == "round":
        return [nth]
    run = both(*(t.Beneath(kind, n) for n in range(first)), t.Not(t.Beneath(kind, first)))
    return [None, nth] if first == 1 else [split(run)[1]]
