"""What a card or its player does to somebody: "kings hit the next player with three cards"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Deed, Draw, MissTurn, Order, Subject, this

grammar.add(
    "order",
    "(hit | punish | penalise | penalize | stick | lumber | saddle | slap | load"
    "| fine) <subject> (with | by) (<count> [penalty] card [<stock>] | [a] (plus | draw"
    "| pick up) <number:count>)",
    lambda subject, count: Order(Draw(count), subject),
)
grammar.add(
    "order",
    "add <count> card [<stock>] to <subject> hand",
    lambda subject, count: Order(Draw(count), subject),
)
grammar.add(
    "order", "(get | ask | tell) <other> to <deed>", lambda other, deed: Order(deed, other), cost=2
)
grammar.add(
    "order",
    "we [<must>] <deed>",
    lambda deed: Order(deed) if isinstance(deed, t.Skip | t.Reverse) else None,
    cost=1,
)
grammar.add(
    "order",
    "(make | have) [all] [the] hands (move | shift | rotate | go"
    "| pass) <towards> <side> [<by_one>] | [all] [the] hands (move | shift | rotate | go"
    "| pass) <towards> <side> <by_one>",
    lambda side: Order(t.PassHands(side), "everyone"),
)
grammar.add(
    "deed",
    "(pass | rotate | move | shift) <hands> <towards> <side> <by_one>",
    lambda side: t.PassHands(side),
)
grammar.synonyms(by_one="[by] (one | 1) [seat | place | player | spot | position]")
grammar.add(
    "cue",
    "by <gerund> <acts>",
    lambda acts: replace(acts, actor="you", lead="when") if acts.trigger else None,
    cost=2,
)


@grammar.phrase(
    "pair",
    "we [<must>] <deed> [,] <when> we <acts> | <when> we <acts> [,] we [<must>] <deed>",
    cost=-1,
)
def _each_of_us(deed: Deed, acts: Cue) -> tuple[Cue, Order]:
    """Both times, "we" is whoever plays."""
    return replace(acts, actor="you", lead="when"), Order(deed, "you")


@grammar.phrase("pair", "<subject> [<must>] [all] <deed> (at | to) <whoever> <acts>")
def _addressed(subject: Subject, deed: Deed, acts: Cue) -> tuple[Cue, Order] | None:
    if subject not in ("others", "next", "previous", "dealer") or not isinstance(deed, t.Duty):
        return None
    return replace(acts, actor="someone", lead="when"), Order(deed, subject)


grammar.add("order", "no <turn> for <subject>", lambda subject: Order(MissTurn(), subject))
grammar.add(
    "order",
    "their <turn> (be | get) (skipped | lost | forfeited)",
    lambda: Order(MissTurn(), "they"),
    cost=2,
)
grammar.add(
    "order",
    "[a] hand swap between you and <partner>",
    lambda partner: Order(t.SwapHands(partner), "you"),
)
grammar.add(
    "order",
    "[all] [the] hands (be | get) (passed | moved | rotated| shifted) <towards> <side> by everyone",
    lambda side: Order(t.PassHands(side), "everyone"),
)
grammar.add(
    "order",
    "all together [now] [<pause>] <quoted_words>",
    lambda quoted_words: Order(t.MustSay(quoted_words), "everyone"),
)
grammar.add(
    "order",
    "(be | =) (the | a | <your>) (signal | cue | sign) (for <subject> to | to) <deed>",
    lambda deed, subject="you": (
        Order(deed, subject) if isinstance(deed, t.Duty | t.Reverse) or subject != "you" else None
    ),
)
grammar.add(
    "cue", "for <whoever> <acts>", lambda acts: replace(acts, actor="someone", lead="when"), cost=6
)

grammar.add(
    "order",
    "it be <subject> (job | duty) to <deed>",
    lambda subject, deed: Order(deed, subject, "must"),
)
# In "twos make you pick up two", the "you" may be whoever it is played at.
grammar.add(
    "opening_pair",
    "<some_kind> [only] (make you | force you to | mean [that] you [<must>]) <deed>",
    lambda some_kind, deed: (
        (Cue(t.Plays(), this(some_kind)), Order(deed, "next")) if isinstance(deed, Draw) else None
    ),
)
grammar.add(
    "cue",
    "off [of] <articled> <played> | <when> there be <articled> <played> | by (<articled>"
    "| <plural>) <played>",
    lambda played: Cue(t.Plays(), played, lead="when"),
    cost=4,
)


@grammar.phrase(
    "pair",
    "<when> ((someone | anyone) <play> <some_kind> (on | at | against) you | <some_kind> (be | get)"
    "<played_verb> (on | at | against) you | you get <some_kind> <played_verb> on you"
    "| you (be | get) hit (with"
    "| by) <some_kind>) [,] <order>",
)
def _played_at_you(some_kind: t.Kind, order: Order) -> tuple[Cue, Order] | None:
    if order.subject not in ("", "you") or not isinstance(
        order.deed, Draw | MissTurn | t.Challenge | t.Duty
    ):
        return None
    return Cue(t.Plays(), this(some_kind), lead="after"), replace(order, subject="next")


grammar.add("clause", "<actor> will <acts>", lambda actor, acts: replace(acts, actor=actor), cost=2)
grammar.synonyms(by_chance="(lucky | unlucky | brave | silly) enough to")
grammar.add(
    "opening",
    "(make | let | have) <plural> <some_kind>",
    lambda some_kind: Cue(t.Plays(), this(some_kind)),
    cost=4,
)
grammar.add(
    "opening_pair",
    "<the_player> (who | that) (come | go | play | be) [right| straight] after <some_kind> <order>",
    lambda some_kind, order: (
        None
        if order.subject
        else (Cue(t.Plays(), this(some_kind), lead="after"), replace(order, subject="next"))
    ),
    cost=1,
)
