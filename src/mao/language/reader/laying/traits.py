"""What goes on what, told of the card: "kings only go on hearts", "tens, put them anywhere".

A trait is a rule about `ITS_KIND`, so every way to bring up a card combines with every trait.
"""

from mao.language import tree as t
from mao.language.cardsets import CardSet
from mao.language.reader.asides.glosses import Gloss, glossed
from mao.language.reader.laying.fits import ANY, can, cannot, nothing_else, rest
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    ITS_KIND,
    Draw,
    Order,
    both,
    holding,
    substitute,
    this,
)
from mao.language.reader.machinery.sets import kind_of

_WILD = t.Fit("can", ITS_KIND)
_ON_IT = t.Beneath(ITS_KIND)

grammar.add("subject_kind", "<kind>", lambda kind: kind)
grammar.table(
    "subject_kind",
    {"any (suit | colour | rank | number) | everything | whatever [card] you (like | want)": ANY},
)
grammar.synonyms(
    # These promise something, but each table means its own thing by them.
    special_name="be [now] (special | magic | super) [card] [now]",
    trump_name="(be | (work | act) (like | as)) [now] [a | the] (trump | joker| free) [card] [now]",
    namely="[<pauses>] (and | so | meaning | ie) | <pauses>",
    them="it | them | one | these | those",
)


@grammar.phrase(
    "statement",
    "<subject_kind:kind> [<special_name> <namely> [it | they]] <trait>"
    "| <kind> [<special_name> <namely> | <pause>] <handling:trait>"
    "| [let us | lets | let be] (let | allow | make) <kind> [to] <granted:trait>",
)
def _about(kind: t.Kind, trait: t.Rule) -> t.Rule | None:
    if kind == ANY and not isinstance(trait, t.Fit):
        return None
    rule: t.Rule = substitute(trait, ITS_KIND, kind)
    return rule


# Where a card goes
grammar.add("laid", "<goes> <details> | <follows> <target:details>", lambda details: details)
grammar.table(
    "laid", {"(<goes> <onto> | follow) (another [one] | itself | themselves)": _ON_IT}, cost=1
)
grammar.add(
    "spared",
    "(everything | anything | any card) <but> <some_kind>",
    lambda some_kind: t.Beneath(rest(some_kind)),
)
grammar.table(
    "wildness",
    {
        "[be | = | : | count as | act as | become | <can> be used as] [now | both | all] [a] wild"
        "[card] | (be | = | :) [now | both | all] (crazy [card] | universal [card] | [a] free card)"
        "| [<may>] always (<goes> | be a (legal | valid) (play | move | card)) [<whatever>]"
        "| be always (<ok> | a (legal | valid) (play | move | card)) [<whatever>]"
        "| (<can> <goes> | be a (legal | valid) (play | move)) <freely>"
        "| <can> (match | fit | go with | work with | <follows>) <everything> [<whatever>]"
        "| (do not (have | need) to | need not | never (have | need) to) (match | fit"
        "| follow) [anything | <matched_by> | <last_one>]"
        "| (ignore | disregard | do not care [about]) (<last_one> | what <on_show> | [the] (suit"
        "(and | or) <ranks_unit> | <ranks_unit> (and | or) suit))": _WILD
    },
)
grammar.table(
    "trait",
    {
        "<onto> <everything> (, [and] | and) <everything> <onto> (<them>"
        "| <topic_again>)": t.Several((_WILD, t.Fit("can", ANY, _ON_IT)))
    },
)
grammar.synonyms(put_anywhere="[<anyone> <may> [always]] <play> <them> <freely>")
grammar.table(
    "wild",
    {
        "<wildness> | (<wildness> | <trump_name>) <namely> ([it | they] <wildness>"
        "| <put_anywhere>)": _WILD
    },
)
grammar.silence("wildness")
grammar.add("trait", "<wild>", lambda wild: wild)


grammar.table(
    "trait",
    {
        "<wild> [,] (but not | except | just not) <onto> (<each_other> | another [one]"
        "| themselves | itself)": t.Fit("exactly", ITS_KIND, t.Not(_ON_IT)),
        "reset (it | everything | the (pile | count)) <namely> (<everything> <can> <laid_on_it>"
        "| (<victim> | you) <may> <play> <everything> <onto> <them>"
        "| <victim> <may> <play> <everything>)": t.Fit("can", ANY, _ON_IT),
    },
)
grammar.synonyms(laid_on_it="(<goes> <onto> | <follows>) <them> | <goes> on top")


@grammar.phrase(
    "trait",
    "<can> <goes> <onto> (any card | anything) [,] (as long as | so long as | provided | if) it be"
    "(<some_kind> | not <some_kind:spared>)",
)
def _on_any_that_is(some_kind: t.Kind | None = None, spared: t.Kind = ANY) -> t.Fit:
    """The "it" is nearer to the card beneath than to the card played."""
    under = t.Beneath(some_kind or rest(spared))
    return t.Fit("can" if some_kind else "exactly", ITS_KIND, under)


@grammar.phrase("power", "[<pauses>] [and [then] | then | so] <order> [<glosses>]")
def _power(order: Order, glosses: tuple[Gloss, ...] = ()) -> t.Effect | None:
    """What a wild card does besides, where it is plain to whom."""
    if order.mood in ("does not", "need not") or glossed(order, glosses) != order:
        return None
    match order.deed, order.subject:
        case t.NameSuit() | t.PickUp("next"), "" | "you" | "its player":
            return order.deed
        case Draw(cards, ""), "next" if order.mood in ("", "must"):
            return t.PickUp("next", cards)
    return None


@grammar.phrase("trait", "<wild> <power> [<power:other>]")
@grammar.phrase("trait", "<can> <goes> <onto> <spared> <power> [<power:other>]")
def _crazy(
    power: t.Effect,
    other: t.Effect | None = None,
    wild: t.Fit = _WILD,
    spared: t.Condition | None = None,
) -> t.Rule:
    """The eight of Crazy Eights and Uno's wild cards, which are told in one breath."""
    fit = t.Fit("exactly", ITS_KIND, spared) if spared else wild
    return t.Several((fit, t.When(t.Plays(ITS_KIND), (power, other) if other else (power,))))


@grammar.phrase("trait", "<can> <goes> <details> [<whatever>]", cost=1)
@grammar.phrase(
    "trait", "<may> [now | also | always] (<follows> | take) <target:details> [<whatever>]", cost=1
)
@grammar.phrase("trait", "(<follows> | match) <target:details> <whatever>", cost=1)
@grammar.phrase("trait", "<can> <goes> <onto> <spared:details>")
@grammar.phrase("handling", "<anyone> <may> [also] <play> [<them>] <details> [<whatever>]", cost=2)
@grammar.phrase("granted", "(<goes> | playable) <details> [<whatever>]", cost=1)
def _can(details: t.Condition) -> t.Fit | None:
    return None if details == holding(0) else can(both(this(ITS_KIND), details))


grammar.table(
    "handling",
    {"<anyone> <may> [always] <play> <freely> | <put_anywhere>": _WILD},
    cost=1,
)
grammar.table("granted", {"wild [card] | (<goes> | playable) <freely>": _WILD})


@grammar.phrase(
    "trait",
    "<may_not> (<goes> | <laid:details> | be <ending:details>) [<any_more>]"
    "| will not <laid:details>"
    "| be (not <ok> | banned | forbidden | illegal | prohibited) <details>"
    "| (be not to be | never get | do not get) <played_verb> <details>"
    "| be (locked | frozen | closed | unplayable | out of (play | bounds))",
)
@grammar.phrase("handling", "<anyone> <may_not> <play> [<them>] <details>", cost=2)
def _cannot(details: t.Condition | None = None) -> t.Fit:
    return t.Fit("cannot", ITS_KIND, details)


grammar.table(
    "trait",
    {
        "<may_not> (be stacked | stack)": _cannot(_ON_IT),
        "<may_not> (be stacked | stack) <any_more> | no longer stack": _cannot(
            both(_ON_IT, t.Challenged())
        ),
        "can not (win | finish | end) [[you] the (round | game | hand)]": _cannot(holding(0)),
    },
    cost=1,
)


@grammar.phrase(
    "trait",
    "([<may> | be] only [ever] (<goes> | <ok>) | [<may>] <goes> only | <must> <goes>"
    "| only) <details>"
    "| [<may>] only follow <target:details> | [still] <must> <no_change> <matching:details>"
    "| need <target:details> ((<beneath> | underneath) [it | them] | to (go | land) on)"
    "| need <likeness:details>",
)
@grammar.phrase("trait", "[<may>] only <goes> | be only <ok>", cost=2)
@grammar.phrase("handling", "<anyone> <may> only <play> <them> <details>", cost=2)
def _only(details: t.Condition | None = None) -> t.Fit:
    return t.Fit("only", ITS_KIND, details)


_PLAIN = t.Fit("only", ITS_KIND, t.AnyOf((t.Same("rank"), t.Same("suit"))))
grammar.table(
    "tamed",
    {
        "be (not wild [card] <any_more> | no longer wild [card]) | (no longer | stop) be wild"
        "| [still] <must> (match | fit) [now | again | <last_one>] [(like | as) (normal | usual"
        "| (any | every) other card | everything else)]": _PLAIN
    },
)
grammar.add("trait", "<tamed>", lambda tamed: tamed)
grammar.add(
    "trait",
    "<tamed> <pauses> [but] <some_kind> be [instead | now]",
    lambda tamed, some_kind: t.Several((tamed, t.Fit("can", some_kind))),
)


grammar.add("trait", "<wild> (as well as | just like) <some_kind>", lambda wild, some_kind: wild)
grammar.add(
    "trait",
    "<wild> instead of <some_kind>",
    lambda wild, some_kind: t.Several((wild, substitute(_PLAIN, ITS_KIND, some_kind))),
)


@grammar.phrase("trait", "only work (<details> | (if | when) (it | they | you) <matching:details>)")
def _only_works(details: t.Condition) -> list[t.Rule]:
    """It may be the card's powers that only work there, rather than the card."""
    powerless = t.When(t.Plays(ITS_KIND), (t.Waive(t.All("effects")),), t.Not(details))
    return [_only(details), t.Several((powerless,))]


# What goes on the card
grammar.add(
    "trait",
    "<may> [also] be <followed> (<kind> | <everything>)",
    lambda kind=ANY: t.Fit("can", kind, _ON_IT),
)
grammar.add("trait", "<may_not> be <followed> <kind>", lambda kind: t.Fit("cannot", kind, _ON_IT))
grammar.add(
    "trait",
    "(<must> | <may> only) be <followed> <some_kind>",
    lambda some_kind: nothing_else(some_kind, _ON_IT),
)
grammar.add(
    "trait",
    "(<must> | <may> only) be <followed> [a card | something] <relations>",
    lambda relations: cannot(both(_ON_IT, t.Not(relations))),
)

# Cards that go together, or do not
grammar.synonyms(
    each_other="each other | one another",
    mingle="<can> [all] (<goes> <onto> | match | follow | go with) <each_other>"
    "| [all] count as (matching | a match for) <each_other> | [all] (be"
    "| count as) [all] (the same | one) (suit | <ranks_unit>) for matching | [all] [now] (match"
    "| count as a "
    "match | go together)",
    clash="<may_not> ((<goes> <onto> | follow | touch | (be | go | sit) next to) <each_other>"
    "| touch | mix | meet | be (adjacent | <played_verb> <in_a_row>))",
)
grammar.table("trait", {"<mingle> [<whatever>]": t.Fit("can", ITS_KIND, _ON_IT)}, cost=1)
grammar.add(
    "statement",
    "[two | 2] <some_kind> <clash>",
    lambda some_kind: t.Fit("cannot", some_kind, t.Beneath(some_kind)),
    cost=3,
)


@grammar.phrase(
    "statement",
    "<item> and <item:other> <clash> | <item> <may_not> (touch | mix with | (be | go"
    "| sit) next to)"
    "<item:other> | keep <item> and <item:other> apart",
)
def _kept_apart(item: CardSet, other: CardSet) -> t.Rule:
    """A heart may still go on a heart when hearts and spades cannot touch."""
    one, two = kind_of(item), kind_of(other)
    return t.Several((t.Fit("cannot", one, t.Beneath(two)), t.Fit("cannot", two, t.Beneath(one))))


grammar.table(
    "pairing",
    {
        "(consecutive | adjacent | neighbouring) (number | rank | card) | <plural> neighbour"
        "| (card | number) [that be] next to <each_other>": t.Compare(t.Gap(), "=", 1)
    },
)
grammar.add(
    "pairing",
    "[any] [two | 2] (card | number) [that] <add_up> <amount>",
    lambda amount: t.Compare(t.Total(), *amount),
)
grammar.add(
    "pairing",
    "[any] [two | 2] (card | number) [that be] <amount> apart",
    lambda amount: t.Compare(t.Gap(), *amount),
)
grammar.add("pairing", "[any] [two | 2] card <of_one> <feature>", lambda feature: t.Same(feature))
grammar.add("statement", "<pairing:play> <mingle> [<whatever>]", can)
grammar.add("statement", "<pairing:play> <clash>", cannot)
