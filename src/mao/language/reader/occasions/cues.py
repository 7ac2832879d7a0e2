"""When a rule applies: "if someone plays a Q", "on red 3s", "unless it is your last card"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Actor, Cue, Lead, Otherwise, holding, this
from mao.language.reader.machinery.sets import kind_of
from mao.language.reader.nouns.amounts import nth
from mao.language.reader.occasions.clauses import either_cue

_PLAYS = t.Plays()
grammar.synonyms(
    when="when | whenever | if | should | in the event that | once | as soon as"
    "| (every | each | any) time [that] | while | as | [but] only (if | when) | as long as"
    "| provided [that] | after | in case [that] | any time when | (every | each) time when"
    "| on (every | each | any) occasion [that] | the (moment | second | minute | instant) [that]"
    "| if ever | when ever | just (as | after) | right (after | when)",
    whoever="whoever | whomever | (anyone | everyone | someone | those | they | [a | the | any"
    "| every"
    "| each] player | [the | any] one | all player) (who | that) | who [ever] | whichever player",
    unless="unless | (except | but not | not) (if | when | whenever)",
)


def _led(cue: Cue, lead: Lead, actor: Actor = "") -> Cue:
    return replace(cue, lead=lead, actor=cue.actor or actor)


grammar.add(
    "cue",
    "<when> <clauses>",
    lambda clauses: replace(clauses, lead="when", watched=clauses.actor == "someone"),
)
grammar.add("cue", "(<whoever> | anyone) <acts>", lambda acts: _led(acts, "when", "someone"))
grammar.add(
    "cue",
    "(<when> | on | upon | for | before) <gerund> <acts> | (when | if | once) <acts>",
    lambda acts: _led(acts, "when", "they"),
    cost=1,
)
grammar.add(
    "cue",
    "(on | upon) <played>",
    lambda played: Cue(_PLAYS, played, lead="on"),
)
grammar.add("cue", "(for | with) <played>", lambda played: Cue(_PLAYS, played, lead="with"))
grammar.add(
    "cue",
    "(on | for | with) <played> [that] (you | they) (<play> | <played_verb>)"
    "| (every | each | any) <played> [that] (you | they) (<play> | <played_verb>)",
    lambda played: Cue(_PLAYS, played, "they", "when"),
)
grammar.add(
    "cue",
    "(on | for | with) <played> [that (be | get)] <played_verb>",
    lambda played: Cue(_PLAYS, played, lead="when"),
)
grammar.add(
    "cue",
    "(if | when | whenever | (every | each) time) <played>",
    lambda played: Cue(_PLAYS, played, lead="when"),
    cost=2,
)
grammar.add("cue", "(after | following) <played>", lambda played: Cue(_PLAYS, played, lead="after"))
grammar.add(
    "cue",
    "(on | for | at | with | after) (<hand:test> | <change:test>)"
    "| (if | when) [there be] <hand:test> | <order_test:test>",
    lambda test: Cue(None, test, lead="when"),
    cost=1,
)
grammar.add(
    "change",
    "[a | every | any | each] (<feature> (change | switch)| (change | switch) (of | in) <feature>)",
    lambda feature: t.Different(feature),
)
grammar.add("change", "[a | every | any | each] <feature> match", lambda feature: t.Same(feature))
grammar.add(
    "cue",
    "[a | the] [same] <feature> on [a | the] same <feature:other>",
    lambda feature, other: Cue(_PLAYS, t.Same(feature), lead="when") if feature == other else None,
)
grammar.synonyms(each="(on | for | with | after) [a | every | each | any]")
grammar.table(
    "cue",
    {
        "<each> (draw | pick up | card (drawn | you draw))": Cue(
            t.Draws(), actor="you", lead="when"
        ),
        "<each> (penalty | penalties) [card] [you (get | receive | take)]": Cue(
            t.IsPenalised(), lead="when"
        ),
        "(at the (start | beginning) of | before) (<your> | each | every) <turn>": Cue(
            t.TurnStarts(), actor="you", lead="when"
        ),
        "at the (start | beginning) of (a | the | each | every) [new] (round | hand | game)": Cue(
            t.RoundStarts(), lead="when"
        ),
        "[after a skip [,]] [the] skipped player": Cue(t.IsSkipped(), actor="someone", lead="when"),
        "[in order] to <go_out>": Cue(_PLAYS, holding(0), "you", "when"),
    },
)


@grammar.phrase("cue", "<unless> <clauses> | except <order_test>")
def _unless(clauses: Cue | None = None, order_test: t.Condition | None = None) -> Cue | None:
    test = clauses.test if clauses else order_test
    # "Unless you are going out" only describes the play.
    if test is None or (clauses and clauses.trigger and test != holding(0)):
        return None
    actor: Actor = "they" if clauses and clauses.actor == "they" else ""
    return Cue(None, t.Not(test), actor, "except")


grammar.add(
    "cue",
    "<but> [for | with] <some_kind:kind>",
    lambda kind: Cue(None, t.Not(this(kind)), lead="except"),
    cost=1,
)
grammar.add(
    "cue",
    "<but> (as | for | on | with) <which_card>",
    lambda which_card: Cue(None, t.Not(which_card), lead="except"),
)
grammar.add(
    "cue", "<but> on <some_kind:kind>", lambda kind: Cue(None, t.Not(this(kind)), lead="except on")
)
grammar.add(
    "cue",
    "<but> (after | on top of) <some_kind:kind>",
    lambda kind: Cue(None, t.Not(t.Beneath(kind)), lead="except"),
)
grammar.add(
    "cue",
    "<some_kind:kind> (do not count | [be] (excluded | exempt | excepted))",
    lambda kind: Cue(None, t.Not(this(kind)), lead="except"),
)
grammar.add(
    "cue", "[the] player of <played>", lambda played: Cue(_PLAYS, played, "someone", "when")
)
grammar.add(
    "cue",
    "[it | this [rule]] do not (apply to | count for | include) <some_kind:kind>",
    lambda kind: Cue(None, t.Not(this(kind)), lead="except"),
)
grammar.add("piece", "<cue>", lambda cue: cue)
grammar.add(
    "pair",
    "<cue> ((, | - | .) then | [, | -] (in which case | in that case | (and | because) then))",
    lambda cue: (cue, Otherwise()) if cue.lead.startswith("except") else None,
    cost=-1,
)


@grammar.phrase("piece", "<cue:first> [,] (or | and [also]) <cue:second>")
def _two_occasions(first: Cue, second: Cue) -> Cue | None:
    """ "On hearts and on kings" gives two occasions, but "on hearts and if ..." narrows one."""
    same_sort = first.lead == second.lead and bool(first.trigger) == bool(second.trigger)
    either = (
        either_cue(first, second) if same_sort and not first.lead.startswith("except") else None
    )
    return either and replace(either, watched=first.watched or second.watched)


grammar.add("cue", "<own_turn>", lambda own_turn: Cue(None, own_turn, lead="when"), cost=1)
grammar.add(
    "cue",
    "(anyone | [a | any | the] player) ((with | on) <hand> | <down_to:hand>)",
    lambda hand: Cue(None, hand, "someone", "when"),
)
grammar.add(
    "cue",
    "[but] only (for | with) <some_kind> | <some_kind> only",
    lambda some_kind: Cue(None, this(some_kind), lead="when"),
    cost=1,
)
grammar.table(
    "cue",
    {
        "(even | not even | including) (in | during | inside) <point_of_order>": Cue(
            None, None, lead="even"
        )
    },
)
grammar.table(
    "cue", {"(with | on | at) [just | only] one": Cue(None, holding(1), lead="when")}, cost=4
)
grammar.add(
    "cue",
    "[just | right] before you <acts> | <when> you be the [one | player] (who | that | to) <acts>",
    lambda acts: _led(acts, "when", "you"),
    cost=1,
)
grammar.add(
    "cue",
    "after (the <ordinal:laps> | <number:laps>) <lap>",
    lambda laps: Cue(None, t.Compare(t.Laps(), ">=", laps), lead="when"),
)
grammar.add(
    "cue",
    "(<anyone> | someone) <possessive> <test>",
    lambda test: Cue(None, test, "someone", "when"),
)
grammar.add(
    "cue",
    "(<anyone> | someone | those | the one) <gerund> <acts>",
    lambda acts: _led(acts, "when", "someone"),
    cost=2,
)
grammar.add(
    "cue",
    "in (the (case | event) | case) of <played> | (at | as for) <articled> <played>"
    "| at the sight of <played> | (along | together) with <played>",
    lambda played: Cue(_PLAYS, played, lead="when"),
    cost=1,
)
grammar.add(
    "cue",
    "(whatever | no matter what | anything) [card] (you | they) <play> <onto> <some_kind>",
    lambda some_kind: Cue(_PLAYS, t.Beneath(some_kind), "you", "when"),
)
grammar.add(
    "cue",
    "(to go with | to accompany | in (response | reply | answer) to) <played> [(you| they) <play>]",
    lambda played: Cue(_PLAYS, played, lead="when"),
)
grammar.add(
    "cue",
    "[if you] (got | have [got] | hold) <some_kind> [<pause> | and] [when"
    "| if] [you] <play> it [down]",
    lambda some_kind: Cue(_PLAYS, this(some_kind), "you", "when"),
    cost=-1,
)
grammar.add(
    "cue",
    "whether (it be | you <play>) <kind>",
    lambda kind: Cue(_PLAYS, this(kind), "you", "when"),
)
grammar.add(
    "cue",
    "but (only | just) [on] <some_kind>",
    lambda some_kind: Cue(None, this(some_kind), lead="when"),
    cost=5,
)

grammar.add(
    "cue",
    "(on | upon | at | with | after) the (play | playing | laying | appearance"
    "| arrival) of <played>",
    lambda played: Cue(_PLAYS, played, lead="when"),
)
grammar.add("cue", "<inverted> be you to <acts>", lambda acts: _led(acts, "when", "you"))
grammar.add(
    "cue",
    "[the] <ordinal> (player | one) (to | who) (<play> | <played_verb>) <item> <this_round>",
    lambda ordinal, item: (test := nth(ordinal, item)) and Cue(_PLAYS, test, "someone", "when"),
    cost=1,
)
grammar.add(
    "cue",
    "<each_next> <pattern>",
    lambda pattern: Cue(_PLAYS, pattern, lead="with"),
    cost=4,
)
grammar.add(
    "cue",
    "with <amount> (player | of us) [left]",
    lambda amount: Cue(None, t.Compare(t.Players(), *amount), lead="when"),
    cost=-1,
)
grammar.add(
    "cue", "if <colour>", lambda colour: Cue(None, this(kind_of(colour)), lead="when"), cost=6
)
grammar.add(
    "cue",
    "<when> the (card | one) <beneath> yours be <some_kind>",
    lambda some_kind: Cue(_PLAYS, t.Beneath(some_kind), "you", "when"),
    cost=4,
)
grammar.table(
    "cue",
    {
        "<unless> it be <your> [own] <turn>": Cue(None, t.Not(t.InTurn()), lead="except"),
        "(after | with | on) (every | each) play": Cue(_PLAYS, None, "you", "when"),
    },
)
