"""Numbers, and the verbs that every other phrase uses."""

from collections.abc import Callable, Iterator

from mao.language.reader.machinery.matcher import DIGITS, NOTHING, Found, Search, grammar
from mao.language.reader.machinery.thesaurus import FILLERS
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
grammar.table(
    "count",
    {
        "a [single | extra] | another": 1,
        "a couple [of]": 2,
        "(just | only | exactly) (one | 1) | one single": 1,
    },
)
grammar.add("times", "[exactly] <number> times [in a row]", lambda number: number)
grammar.add("times", "<worked_times>", lambda worked_times: worked_times)
grammar.table("times", {"once | one time": 1, "twice [in a row]": 2, "thrice": 3})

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
    "| slam down | set down | lead | whack down | stick down | toss [down] | (plonk | plop"
    "| slam | dump | bung | pop | sling | whack | smack) [down] | throw (out | in) | put out"
    "| bust out | stick | whip out | bring out | lay out",
    played_verb="(played | put | laid | layed | dropped | placed | thrown | used | discarded"
    "| chucked | tossed | led | slammed)"
    "[down]",
    onto="[down] [directly | right | straight] (on | onto | upon | on to | on top of"
    "| on the top of | atop | over the top of"
    "| over top of)"
    "| [right | straight | directly | immediately] (after | following)",
    draw="draw | pick up | pick | take | grab | pull",
    stock="(from | off | off of | out of) [the] (deck | stock [pile] | stack | middle | [draw"
    "| pick up] pile | draw (deck | stack) | top of the (deck | draw pile))",
    your="your | our | their | its | ones | their or their | <miswritten> (you | they) be",
    turn="turn | go",
    must="must | have [got] to | (have | need) 2 | got to | need to | should | shall"
    "| will [have to] | ought to | would [have to | need to]"
    "| [will] (be | youre) (required | supposed | forced | obliged | meant | expected"
    "| obligated | made | asked | bound | compelled | requested | going) to | to | (must"
    "| should | will need | be) to | [had] better | be going to have to",
    may="can | may | [be | youre] (allowed | able | permitted | free | welcome | entitled) to"
    "| have the right to",
    may_not="[<must>] (refrain from | avoid | abstain from) | do not (you dare | even think (of"
    "| about)) | (let us | lets | let be) not | have no right to | (can | may | must | should"
    "| shall | do) (not | never) [ever] | never"
    "| (be | youre) (not | never | no longer) (allowed | permitted | able) to"
    "| (be | youre) (forbidden | banned | prohibited) (to | from) | be not [supposed | meant] to"
    "| do not get to | ought not [to] | (can | may) no longer",
    anyone="you | anyone | everyone | we | [a | any | the | all | every] player | one",
    nobody="nobody | no one [be] | no player",
    banned="(be | =) [now | all | both] (banned | forbidden | illegal | prohibited | outlawed"
    "| taboo"
    "| off limits | against the rules | a (foul | no no) | (not | no longer | never) <ok>)"
    "| banned | forbidden | not allowed",
    ok="allowed | permitted | ok | okay | fine | legal | playable | valid | alright | all right",
    forbidden_to="[[it] be] (not (<ok> | possible) | illegal | forbidden | prohibited | banned"
    "| against the rules) to",
    pause=", | : | . | ? | = | - | <sign> over",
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
_peek("possessive", lambda typed: typed == "whose")
_peek("plural", lambda typed: typed.endswith("s"))
_peek("articled", lambda typed: typed in ("a", "an", "any", "the"))
_peek("miswritten", lambda typed: typed[-3:] in ("'re", "’re") or typed == "youre")
_peek("owned", lambda typed: typed in ("your", "ur"))
_peek("unowned", lambda typed: typed not in ("your", "ur"))
_peek("determined", lambda typed: typed in ("a", "an", "any", "some", "one", "your", "something"))
_peek("is_quoted", lambda typed: not typed[0].isalnum() and len(typed) > 2)
_peek("sign", lambda typed: not typed.isalpha())


@grammar.finder("comma", [","])
def _comma(search: Search, at: int) -> Iterator[Found]:
    """One that may go on with a list. A bracket does not, nor that of "after a king, twos"."""
    words = [token.word for token in search.tokens[max(at - 1, 0) : at + 2]]
    if len(words) == 3 and search.typed(at, at + 1) == ",":
        articled = any("a" in senses for senses in search.senses[max(at - 3, 0) : at - 1])
        unlike = words[2] == "the" or words[2].endswith("s")
        if not (articled and unlike and not words[0].endswith("s")):
            yield Found(at + 1, True)


grammar.silence("comma")
_peek("contracted", lambda typed: typed.endswith(("'s", "’s")))


def _not_before(name: str, words: str) -> None:
    """A phrase of no words, which holds unless one of these comes next."""
    barred = frozenset(words.split())

    @grammar.finder(name, [NOTHING])
    def find(search: Search, at: int) -> Iterator[Found]:
        if barred.isdisjoint(search.senses[at]):
            yield Found(at, True)

    grammar.silence(name)


_not_before("no_place", "on onto after")
_not_before("no_object", "one")
_not_before("no_discard", "discard")
_not_before("no_change", "change switch")  # "a jack must change the suit" may be by naming one
_not_before("not_jumped", "jumped")  # that may be by a card out of turn
_not_before("not_for_me", "to a another my")
_peek("by_so_much", lambda typed: typed == "by")
_peek("when_next", lambda typed: typed in ("if", "when", "whenever"))
_peek("all_next", lambda typed: typed in ("all", "both", "each"))
_peek("no_count", lambda typed: typed not in NUMBERS and not typed.isdigit())
_peek("we_next", lambda typed: typed == "we")
_peek("you_next", lambda typed: typed == "you")
_peek("each_next", lambda typed: typed in ("every", "each", "all"))
_peek("verb_next", lambda typed: typed in ("says", "must", "has", "shouts", "knocks"))
_peek("bare_player", lambda typed: typed == "player")

_peek("proposal", lambda typed: typed in ("ban", "forbid", "outlaw", "allow", "make", "all"))

# The phrases that code finds do not pass over fillers by themselves.
grammar.synonyms(filler=" | ".join(sorted(FILLERS)))
grammar.add("rank", "<filler> <rank>", lambda rank: rank, cost=2)
grammar.add("gesture", "<filler> <gesture>", lambda gesture: gesture, cost=3)


_peek("inverted", lambda typed: typed == "were")
