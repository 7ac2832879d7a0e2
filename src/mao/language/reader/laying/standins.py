"""Cards that are not what they seem: wild, counted as others, seen through, or jokers."""

from mao.language import tree as t
from mao.language.cardsets import CardSet
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import ITS_KIND, substitute, together
from mao.language.reader.machinery.sets import kind_of, members

grammar.synonyms(
    stands_for="stand [in] for | pretend to be | be | count as | act (as | like) | become"
    "| turn into"
    "| be (played | used | declared | treated | counted) as | represent | copy",
    legal="[,] (that | as long as (it | that card) | so long as (it | that card)"
    "| provided (it | that card)"
    "| if (it | that card)) (fit | would (fit | be legal) | be legal | (could | can) be played"
    "[normally])",
)
grammar.synonyms(
    declares="[<pauses>] [just | and | but] [you] [<must>] (<say> | choose | decide) (what"
    "| which) [card]"
    "[(it | they) (be | stand for)] [when you <play> (it | them)]"
)
grammar.table(
    "trait",
    {
        "[be [a] (blank | chameleon | joker) [card] <namely> [it"
        "| they]] [<may>] <stands_for> (any [other] card | anything | whatever [card] (you"
        "| <its_player>)"
        "(want | like | choose | say | declare | need) [(it | them | they) (be | to be)])"
        "[you (want | like | choose | name)] [<legal>] [<declares>]"
        "| be [a] (blank | chameleon | wild | joker) [card] <namely> you (<say> | choose"
        "| decide) (what | which) [card] (it | they) (be"
        "| stand for)": t.Wild(ITS_KIND)
    },
)


@grammar.phrase(
    "statement",
    "<some_kind> (count as | be [now | really] | become | turn into | be (treated | counted"
    "| played) (as | like) | (be | get | have been) (promoted | demoted | changed | turned) (to"
    "| into))"
    "<item> [now] [for (everything | all purposes | every rule | all rules)]"
    "| (treat | count) <some_kind> (as | like) <item>",
    cost=1,
)
def _counts_as(some_kind: t.Kind, item: CardSet) -> t.CountsAs | None:
    match kind_of(item):
        case t.Cards(() | (_,) as ranks, () | (_,) as suits) if ranks or suits:
            if members(some_kind) <= item or (some_kind == t.Joker() and not (ranks and suits)):
                return None
            return t.CountsAs(some_kind, next(iter(ranks), None), next(iter(suits), None))
    return None


@grammar.phrase(
    "statement",
    "<item> and <item:other> (be (swapped | switched) | (swap | switch | trade | have (swapped"
    "| switched | traded)) [places | roles | jobs | <powers>])"
    "[round | around]"
    "| (swap | switch) <item> (and | with | for) <item:other>"
    "| <item> (be | count as) <item:other> [,] and (vice versa | the other way (round | around))",
)
def _exchanged(item: CardSet, other: CardSet) -> t.Several | None:
    there, back = _counts_as(kind_of(item), other), _counts_as(kind_of(other), item)
    return t.Several((there, back)) if there and back and len(item) == len(other) else None


@grammar.phrase(
    "statement",
    "<item> and <item:other> (be interchangeable | (be | count as) [now] (the same | one) (card"
    "| suit | <ranks_unit> | thing)) [now]",
)
def _as_one(item: CardSet, other: CardSet) -> list[t.Rule | None]:
    """They may only fit each other, or one may take on the other's rules."""
    one, two, either = kind_of(item), kind_of(other), kind_of(item | other)
    return [t.Fit("can", either, t.Beneath(either)), _counts_as(one, other), _counts_as(two, item)]


# Cards that borrow another's powers, and keep their own rank for matching
def _mimics(rank: int | None = None) -> t.Rule:
    return t.Several((t.When(t.Plays(ITS_KIND), (t.Mimic(rank),)),))


grammar.add(
    "model",
    "<some_kind>",
    lambda some_kind: (
        some_kind.ranks[0]
        if isinstance(some_kind, t.Cards) and len(some_kind.ranks) == 1 and not some_kind.suits
        else None
    ),
)
grammar.add("last_card_down", "<earlier_card>", lambda earlier_card: earlier_card == 1 or None)
grammar.synonyms(
    copies="copy | mimic | mirror | imitate | repeat | take [on] | borrow | steal | inherit"
    "| get | have",
    its_powers="[all] the [same] (<powers> | rule)",
    landed_on="<last_card_down> | the card underneath | whatever [card] (it be <played_verb> on"
    "| it (land | go) on"
    "| [be] <beneath> it)",
    and_all="[,] (<powers> and all | including (its | their) <powers>)",
)
grammar.add(
    "trait",
    "([also] (act | work | behave) [just | exactly] (like | the same as) <model:rank>"
    "| [also] <copies> <its_powers> (of <model:rank> | (that | as) <model:rank> (have | do | get)))"
    "[too | as well]",
    _mimics,
    cost=1,
)
grammar.table(
    "trait",
    {
        "[be a (copycat | chameleon) <namely> (it | they)] (<copies> <its_powers> (of"
        "| as) <landed_on>"
        "| do (whatever | what"
        "| the same [thing] as)"
        "<landed_on> [do | did] | (act | work | behave) like <landed_on>)": _mimics()
    },
    cost=1,
)
# A whole copy is followed as the card beneath, too.
grammar.table(
    "trait",
    {
        "[be a (copycat | chameleon) <namely> (it | they)] (copy | mimic | imitate | count as"
        "| become | turn into)"
        "<landed_on> [<and_all>]": together(t.SeeThrough(ITS_KIND), _mimics())
    },
    cost=1,
)
grammar.add(
    "statement",
    "(anything | everything | whatever | (every | any"
    "| all) rule) [that] apply to <model> [also] apply to "
    "<some_kind> [too | as well]",
    lambda model, some_kind: substitute(_mimics(model), ITS_KIND, some_kind),
)

grammar.synonyms(
    clear="see through | transparent | invisible | glass | [a] (ghost | mirror) [card]",
    card_under="(whatever [be] | what be | the (card | one) [that be]) (<beneath> [it | them"
    "| <topic_again>] | there before)",
    looks_under="[ignore (it | them) and] [you | the next player | the next card] [<must>] [just]"
    "(<goes> (<onto> | by | off [of]) | match | follow) <card_under> [instead]"
    "| <card_under> (still count | be what count)",
)
grammar.table(
    "trait",
    {
        "(be | = | :) <clear> [<namely> <looks_under>]"
        "| do not count <namely> <looks_under>": t.SeeThrough(ITS_KIND)
    },
)
grammar.add(
    "statement",
    "(on | after | ignore) <some_kind> [<pause> | and] <looks_under>",
    lambda some_kind: t.SeeThrough(some_kind),
)
grammar.add(
    "statement",
    "(add | shuffle in | put in | include | use | [we] play with | bring in) [the | <number>] joker"
    "[to the (deck | pack | game) | in | (per | to each) (deck | pack)]"
    "| (put | shuffle | leave | keep) the joker [back] (in | into) [the (deck | pack)]"
    "| [the] joker (be | go) in [the (deck | pack | game) | play]",
    lambda number=2: t.Jokers(number),
)
grammar.table(
    "statement",
    {
        "(take out | remove) the joker | take the joker out | no [more] joker"
        "| joker <banned>": t.Jokers(0)
    },
    cost=-2,
)
