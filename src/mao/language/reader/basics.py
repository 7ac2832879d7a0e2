"""Numbers, and the verbs that every other phrase uses."""

from collections.abc import Callable, Iterator

from mao.language.reader.matcher import DIGITS, NOTHING, Found, Search, grammar
from mao.language.vocabulary import NUMBERS

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}
grammar.know(NUMBERS)


@grammar.finder("number", [*NUMBERS, DIGITS])
def _number(search: Search, at: int) -> Iterator[Found]:
    senses = search.senses[at]
    for word in senses:
        if word.isdecimal() and len(word) < 7:
            yield Found(at + 1, int(word))
        # "Twos" are cards, never a count.
        elif word in NUMBERS and not senses & {word + "s", word + "es"}:
            yield Found(at + 1, NUMBERS.index(word))


@grammar.finder("conjugated", [NOTHING])
def _conjugated(search: Search, at: int) -> Iterator[Found]:
    """Takes no words: it only says whether the next one ends as "says" does."""
    word = search.tokens[at].word if at < len(search.tokens) else ""
    yield Found(at, word.endswith("s") and not word.endswith("ss"))


grammar.table(
    "ordinal",
    {f"{w} | {n}{_SUFFIXES.get(n, 'th')}": n for n, w in enumerate(_ORDINALS.split(), 1)},
)
grammar.add("number", "twenty <digit>", lambda digit: 20 + digit)
grammar.table("digit", {NUMBERS[n]: n for n in range(1, 10)})
grammar.add("count", "<number> [more | extra]", lambda number: number)
grammar.table("count", {"a [single | extra] | another": 1, "a couple [of]": 2})
grammar.add("times", "[exactly] <number> times [in a row]", lambda number: number)
grammar.add("times", "<worked_times>", lambda worked_times: worked_times)
grammar.table("times", {"once": 1, "twice [in a row]": 2, "thrice": 3})

# An amount is a sign and a number.
grammar.add("amount", "[exactly | just | only | precisely] <number>", lambda number: ("=", number))
grammar.add("amount", "<bound>", lambda bound: bound)
for _pattern, _sign, _shift in (
    ("(at least | no less than | no fewer than) <number>", ">=", 0),
    ("<number> (or (more | higher | over | above | greater) | plus)", ">=", 0),
    ("(at most | no more than) <number>", "<=", 0),
    ("<number> or (less | fewer | lower | under | below)", "<=", 0),
    ("((more | greater | higher | bigger) than | over | above) <number>", ">=", 1),
    ("((less | fewer | lower | smaller) than | under | below) <number>", "<=", -1),
):
    grammar.add("bound", _pattern, lambda number, s=_sign, d=_shift: (s, number + d))

grammar.synonyms(
    play="(play | put | lay | drop | place | throw | chuck | use | discard) [down] | slap down"
    "| slam down | set down | lead | whack down | stick down | toss [down]",
    played_verb="(played | put | laid | layed | dropped | placed | thrown | used | discarded)"
    "[down]",
    onto="[down] (on | onto | upon | on to | on top of | on the top of | atop)"
    "| [right | straight | directly | immediately] (after | following)",
    draw="draw | pick up | pick | take | grab | pull",
    stock="(from | off | off of) the (deck | stock | stack | [draw | pick up] pile)",
    your="your | their | its | ones",
    turn="turn | go",
    must="must | have [got] to | (have | need) 2 | got to | need to | should | shall"
    "| will [have to] | ought to"
    "| be (required | supposed | forced | obliged | meant) to | to",
    may="can | may | [be] (allowed | able | permitted | free) to",
    may_not="(can | may | must | should | shall | do) (not | never) [ever] | never"
    "| (be | youre) (not | never | no longer) (allowed | permitted | able) to"
    "| be (forbidden | banned) (to | from) | (can | may) no longer",
    anyone="you | anyone | everyone | we | [a | any | the | all | every] player | one",
    nobody="nobody | no one [be] | no player",
    banned="(be | =) [now] (banned | forbidden | illegal | prohibited | outlawed | taboo"
    "| off limits | against the rules | a (foul | no no) | (not | no longer | never) <ok>)"
    "| banned | forbidden | not allowed",
    ok="allowed | permitted | ok | okay | fine | legal",
    forbidden_to="it be (not <ok> | illegal | forbidden | against the rules) to",
    pause=", | : | . | ? | = | - | over",
    the_player="[the] (player | one)",
)


def _peek(name: str, holds: Callable[[str], bool]) -> None:
    """A phrase of no words, which only makes a demand of the next one as it was typed."""

    @grammar.finder(name, [NOTHING])
    def find(search: Search, at: int) -> Iterator[Found]:
        if at < len(search.tokens) and holds(search.typed(at, at + 1).lower()):
            yield Found(at, True)

    grammar.silence(name)


_peek("gerund", lambda typed: typed.endswith("ing"))
_peek("singular", lambda typed: not typed.endswith("s"))
_peek("determined", lambda typed: typed in ("a", "an", "any", "some", "one", "your", "something"))
_peek("is_quoted", lambda typed: not typed[0].isalnum() and len(typed) > 2)
_peek("sign", lambda typed: not typed.isalpha())
# A bracket pauses as a comma does, but it never goes on with a list.
_peek("unbracketed", lambda typed: typed == ",")
grammar.synonyms(comma="<unbracketed> ,")
_peek("contracted", lambda typed: typed.endswith(("'s", "’s")))
