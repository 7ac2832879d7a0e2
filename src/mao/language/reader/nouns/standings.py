"""Players picked out by how things stand: "whoever has the most cards". And their names."""

from typing import Any

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Order, both
from mao.language.reader.talk.bans import ban_on

grammar.table("extreme_count", {"most": "most", "fewest | least": "fewest"})
grammar.table("extreme_size", {"biggest | largest | fullest": "most", "smallest": "fewest"})
grammar.add(
    "extreme_hand",
    "[the] <extreme_count:who> [[number of | amount of] card] [left] [in [<your>] hand]"
    "| the <extreme_size:who> hand",
    lambda who: who,
)
grammar.table(
    "extreme_hand",
    {
        "more card than (anyone | everyone) else": "most",
        "(fewer | less) card than (anyone | everyone) else": "fewest",
    },
)
grammar.synonyms(holds="have [got] | hold | be holding")
grammar.add(
    "standing",
    "((whoever | <the_player> (who | that) | whichever player) <holds>"
    "| <the_player> (with | holding)) <extreme_hand:who>"
    "| (whoever | <the_player> whose) hand be [the] <extreme_size:who>",
    lambda who: who,
)
grammar.add("other", "<standing>", lambda standing: standing)
grammar.table(
    "other",
    {
        "(<the_player> | whoever) [[who | that] be] [sitting | sat | seated] [directly] (opposite"
        "[you] | across [the table] from you | across the table) | the opposite player": "opposite"
    },
)
grammar.add(
    "other",
    "(whoever | <the_player> (who | that)) ((last | most recently) <played_verb> <articled>"
    "<some_kind> | <played_verb> the (last | latest | most recent) <some_kind>)"
    "| [the] (last | latest | most recent) (player | one) (to [have] | who | that) (<play>"
    "| <played_verb>) <articled> <some_kind>",
    # "Whoever played the last card" is the previous player.
    lambda some_kind: None if some_kind == t.Cards() else t.LastToPlay(some_kind),
    cost=1,
)

grammar.add("act", "<holds> <extreme_hand:who>", lambda who: Cue(None, t.YouAre(who)))
grammar.table(
    "act",
    {
        "be the dealer": Cue(None, t.YouAre("dealer")),
        "be not the dealer": Cue(None, t.Not(t.YouAre("dealer"))),
    },
)
grammar.add(
    "statement",
    "<standing> (<may> | get to) <play> (anything | any card | whatever they (like | want))"
    "[on (anything | any card)]",
    lambda standing: t.Fit("can", t.Cards(), t.YouAre(standing)),
)


@grammar.phrase(
    "order",
    "(<standing:one> | [the] <extreme_size:one> [hand]) and (<standing:other> | [the]"
    "<extreme_size:other> hand) [<must>] (<swap> [<hands> | over] | (be | get) swapped)",
)
@grammar.phrase(
    "order",
    "(<standing:one> | the <extreme_size:one> hand) [<must>] <swap> [<hands>] with"
    "(<standing:other> | the <extreme_size:other> [hand])",
)
def _extremes_swap(one: t.Who, other: t.Who) -> Order | None:
    return Order(t.SwapHands("fewest", "most"), "you") if one != other else None


@grammar.phrase("pair", "<cue> [<pause>] <standing> <order>", cost=-1)
@grammar.phrase("opening_pair", "<opening:cue> <pause> <standing> <order>", cost=-1)
def _singled_out(cue: Cue, standing: t.Who, order: Order) -> tuple[Cue, Order] | None:
    """Once the occasion has been given, "whoever has the most cards" is no condition on it."""
    return (cue, replace(order, subject=standing)) if cue.trigger and not order.subject else None


# Other players' hands

grammar.table(
    "against",
    {
        "(as many | the same (number | amount) of) card [left] as": "=",
        "more card [left] than": ">",
        "(fewer | less) card [left] than": "<",
    },
)
grammar.add(
    "act",
    "(<holds> | be left with | end up with) <against> <other>",
    lambda against, other: Cue(None, t.Compare(t.HandSize(), against, t.HeldBy(other))),
)
grammar.add(
    "test",
    "<other> <holds> <against> you",
    lambda other, against: t.Compare(t.HeldBy(other), against, t.HandSize()),
)


@grammar.phrase("pair", "<order> [,] <when> they <holds> <against> you")
def _against_yours(order: Order, against: Any) -> tuple[Order, Cue] | None:
    if "next" not in (order.subject, order.towards) and order.deed != t.Skip():
        return None
    return order, Cue(None, t.Compare(t.HeldBy("next"), against, t.HandSize()), lead="when")


grammar.add(
    "counted",
    "card [that] <other> <holds> [left] | card [be] in <other> hand",
    lambda other: t.HeldBy(other),
)


@grammar.phrase(
    "cue",
    "(while | as long as) (anyone | someone | any player) (<holds> | be (on | down to)) <hand>",
    cost=-1,
)
def _while_anybody(hand: t.Condition) -> Cue | None:
    match hand:
        case t.Compare(t.HandSize(), "=", 1) | t.Compare(t.HandSize(), "<="):
            return Cue(None, t.Compare(t.HeldBy("fewest"), hand.sign, hand.number), lead="when")
        case t.Compare(t.HandSize(), ">="):
            return Cue(None, t.Compare(t.HeldBy("most"), ">=", hand.number), lead="when")
    return None


grammar.add(
    "test",
    "<other> (<holds> | be (on | down to)) <hand>",
    lambda other, hand: (
        t.Compare(t.HeldBy(other), hand.sign, hand.number)
        if other in ("next", "previous", "left", "right")
        and isinstance(hand, t.Compare)
        and hand.quantity == t.HandSize()
        else None
    ),
    cost=1,
)

# Names

grammar.add(
    "computed",
    "<other> [first] name | the name of <other>",
    lambda other: None if other == "chosen" else t.PlayerName(other),
)
grammar.table(
    "computed",
    {
        "(another player | someone else) name"
        "| the name of (another player | someone else)": t.PlayerName("others"),
    },
)
# Said to anybody else, "your name" could be their own.
grammar.table(
    "order",
    {
        "[you] [<must>] <say> <owned> your [own] name [<aloud>]": Order(
            t.MustSay(t.PlayerName("you")), "you"
        )
    },
)
grammar.synonyms(letters_in_name="letter [there be | be] in <your> [own] [first] name")
grammar.table("counted", {"<letters_in_name>": t.NameLength()})
grammar.table(
    "played", {"the number of <letters_in_name>": t.Compare(t.Value(), "=", t.NameLength())}
)

# Rights that go with a standing
grammar.add("ranked", "<standing>", lambda standing: t.YouAre(standing))
grammar.table("ranked", {"[the] dealer": t.YouAre("dealer")})
grammar.add("cue", "[but] only for <ranked>", lambda ranked: Cue(None, ranked, lead="when"))
grammar.add(
    "statement",
    "only <ranked> (<may> | get to) <play> <some_kind>",
    lambda ranked, some_kind: t.Fit("cannot", some_kind, t.Not(ranked)),
)
grammar.add(
    "statement",
    "only <ranked> (<may> | get to) <speaking>",
    lambda ranked, speaking: (
        (ban := ban_on(speaking)) and replace(ban, condition=both(ban.condition, t.Not(ranked)))
    ),
)
