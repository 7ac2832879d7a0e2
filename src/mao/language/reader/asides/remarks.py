"""What is said around a rule: its penalty, small amendments and examples."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.reader.machinery.matcher import NOTHING, Found, Search, grammar
from mao.language.reader.machinery.pieces import (
    AnyHow,
    Aside,
    Example,
    NoRepeats,
    Otherwise,
    Replaces,
    Within,
    Wraps,
)
from mao.model.cards import CARD, card_name

# A fine is the size of a penalty.

grammar.add(
    "fine",
    "<draw_cards:cards> [as a penalty] | [it be | that be | be | [it] (cost | get | earn) [you]]"
    "<count:cards> [penalty] card [each [time] | every time | a time | per (offence | offense"
    "| word | swear | question | slip)]"
    "| [take | get | it be | be | there be | that be] [a] <number:cards> card penalty"
    "| (be | get) (penalised | penalized | fined) <count:cards> card"
    "| (<draw> | get) <worked_cards:cards>",
    lambda cards: cards,
)
grammar.table(
    "fine",
    {
        "(get | take) another [one | card | penalty]": 1,
        "[take | (get | earn | cost) [you] | receive | it be | that be | be] [a] penalty"
        "| [be | youre | get] (penalised | penalized | carded)": 1,
    },
)
grammar.synonyms(
    lapse="forget [to] [it | to say it | to do it] | do not [say it | do it] | fail [to] | miss it"
    "| (mess | slip | screw) [it] up | get it wrong | do | break (it | this) [rule] | be too slow",
    forgetting="((if | when) (you | they | someone | anyone) | <whoever>) <lapse>"
    "| for (forgetting | failing | not (saying | doing) it | each (slip | offence | offense))"
    "| if not | if (it | one) slip out",
)


@grammar.phrase(
    "piece",
    "([(say | do) it] or [else] | otherwise | else) [<pause>] [then] [they] [<must>] <fine>"
    "[<forgetting>] | (<forgetting> | (forget [it] | miss it | do not | fail | get it wrong"
    "| (mess | slip) [it] up) (and | ?)) [<pause>] [then] [you | they] [<must>] <fine>"
    "[<forgetting>] | [you | they] <fine> <forgetting> | forgetting [it] <fine>"
    "| [the | with a] penalty [be | of | : | =] <cards:fine> | <count:fine> [penalty] card"
    "(each | every | a | per) (time | offence | offense | swear | slip) | [with] [a] <number:fine>"
    "card penalty [<forgetting>]",
)
@grammar.phrase(
    "piece",
    "[the] (penalty [call] | call) (be | : | =) [<cards:fine> [, | and]] <quoted>"
    "| [the] penalty <quoted> | (or [else] | otherwise) [you] <fine> for <quoted>",
)
def _penalty(fine: t.Amount = 1, quoted: str | None = None) -> t.Penalty:
    return t.Penalty(quoted, fine)


grammar.add(
    "piece",
    "(or [else] | otherwise) [you] <draw> [back] up to <number> [card]",
    lambda number: t.Penalty(cards=number, fills_hand=True),
)

grammar.add(
    "pair",
    "(or [else] | otherwise | else) [<pause>] [then] you [<must>] <fine>",
    lambda fine: (_penalty(fine), Aside("yours")),
)

# Amendments
grammar.synonyms(said_before="that (be | have) [already] [been] (said | used | named)")

grammar.table(
    "piece",
    {
        "otherwise | else | if not | if (it | we | you) (be | do) not": Otherwise(),
        "(king to ace | ace to king | ace (on | after) [a] king | king (on | after) [a] ace) (count"
        "| wrap | work | be <ok>) [too"
        "| as well]"
        "| [it | ranks | numbers] (wrap | loop) [around | round] | [a] ace (be | count as) [both]"
        "high (or | and) low": Wraps(),
        "no (repeats | repeating | duplicates | <label> twice) [allowed] | [you] <may_not> (repeat"
        "| reuse) (one"
        "| any | a answer)"
        "| [a] (new | different) [one] (each | every) time | (never | not) the same one twice"
        "| [it] <may_not> be (one | something) [that] [be] [already] [have] [already] [been] (said"
        "| used | named) [already | before]"
        "| not one (we have | someone have | that be) [already] (had | used | said) [already"
        "| before | yet]"
        "| [it] <may_not> be (one | something | any) [that] (we | someone"
        "| anyone) [have] [already] (had | used | said | named) [already | before | yet]"
        "| [it] <must> be one <unused> | no (repeat | reuse | reusing) (one | answer)"
        "| no using one <said_before> | [it] <must> be (new | a (new | different) one | different)"
        "[(each | every) time]": NoRepeats(),
        "(however | no matter how) (you | they) (get | got) there | by any means"
        "| for (any | whatever) reason"
        "| (even | including) (by | from | after) (drawing | picking up | a penalty)": AnyHow(),
        "(forget | ignore | never mind) [about] [the] (suit [(and | or) <ranks_unit>] | matching)"
        "| no more (following | matching) suit"
        "| suit (do not | no longer) matter [any more] | instead of (matching | following)"
        "[[the] suit [or (rank | number)]]"
        "| (of | in) any suit | any suit [will do | be <ok>] | (regardless of | whatever the)"
        "suit": Replaces(),
    },
)
grammar.add(
    "piece",
    "[it | this | that] [also] count [too] (if | when) you (go | draw | get | pick) [back]"
    "up to <number> [card] | draw [back] up to <number> [card] [also] count [too | as well]",
    lambda number: AnyHow(number),
)
grammar.add(
    "piece",
    "(within | in [under] | inside) <seconds> [of (playing | laying) it]"
    "| <seconds> (max | to (answer | (do | say) it)) | (you | they) (have [got] | get) <seconds>"
    "[to (do | say) it]",
    lambda seconds: Within(seconds),
)

# Examples

grammar.add(
    "shown",
    "[<article>] <rank> [[of] <suit>]",
    lambda rank, suit=PACK: frozenset(c for c in suit if c[0] == rank),
)
grammar.add("shown", "[a] (<suit> | <colour:suit>)", lambda suit: suit)
grammar.add(
    "sequence",
    "<shown> [[, | - | [,] then | or | and] <sequence>]",
    lambda shown, sequence=(): (shown, *sequence) if len(sequence) < 5 else None,
)
grammar.add(
    "case",
    "<sequence> | <shown:sequence_top> <onto> <shown:under>",
    lambda sequence=(), sequence_top=None, under=None: sequence or (under, sequence_top),
)
grammar.add(
    "case",
    "<sequence> (of | in) <suit>",
    lambda sequence, suit: tuple(cards & suit for cards in sequence),
    cost=-1,
)


@grammar.finder("in_brackets", [NOTHING])
def _in_brackets(search: Search, at: int) -> Iterator[Found]:
    """Takes no words: a bracket has just opened on several cards that are not a list of choices."""
    words = [token.word for token in takewhile(lambda token: token.word != ",", search.tokens[at:])]
    if at and search.typed(at - 1, at) == "(" and len(words) > 1 and "or" not in words:
        yield Found(at, True, 4)


grammar.silence("in_brackets")
grammar.add("piece", "<in_brackets> <case>", lambda case: Example(case, in_turn=True))
grammar.synonyms(
    such_as="like | eg | e . g [.] | for (example | instance) | such as | ie | i . e [.] | as in"
)


@grammar.phrase("piece", "(<such_as> | so) [<pause>] <case> [<so_on>]")
@grammar.phrase("piece", "<case> <so_on>", cost=8)
@grammar.phrase(
    "piece",
    "(so | <such_as>) [<pause>] [on] <case> (be | = | mean | make | [you] say | would be)"
    "(<quoted:gives> | <number:gives> [card | <verb>]) [<so_on>]",
)
def _example(case: tuple[CardSet, ...], gives: str | int | None = None, **_: str) -> Example:
    return Example(case, gives)


grammar.add(
    "pair",
    "(<such_as> | so) [<pause>] <case> [,] (or | and) <case:other> [<so_on>]",
    lambda case, other: (Example(case), Example(other)),
)


@grammar.phrase(
    "piece", "(so | <such_as>) [<pause>] <quoted> [<so_on> | [,] not just <quoted:short>]", cost=2
)
def _named_card(quoted: str, short: str = "") -> Example | None:
    """ "Name it, as in 'six of spades'"."""
    return next(
        (
            Example((frozenset({key}),), quoted)
            for key, card in CARD.items()
            if card_name(card) == quoted.lower()
        ),
        None,
    )


grammar.add(
    "pair",
    "[you] <fine> (if | when | (each | every) time) (you | they | anyone) (say | use) (it | them"
    "| one) | (if (you | they | anyone) (say | use) (it | them | one) [,] | (say | use) (it | them)"
    "and) [you | they] <fine>",
    lambda fine: (_penalty(fine), Aside("owed")),
)
grammar.add(
    "pair",
    "(within | inside) <seconds> of <gerund> <acts>",
    lambda seconds, acts: (Within(seconds), replace(acts, actor="you", lead="when")),
)
