"""When a rule applies: "if someone plays a Q", "on red 3s", "two cards left?"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.amounts import nth
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Actor, Cue, Lead, Otherwise, both, holding, this
from mao.language.reader.sets import kind_of

_PLAYS = t.Plays()


def _merged(first: Cue, second: Cue, test: t.Condition | None) -> Cue:
    return Cue(first.trigger or second.trigger, test, first.actor or second.actor, first.lead)


def _and(first: Cue, second: Cue) -> Cue | None:
    if first.trigger and second.trigger:
        return None
    return _merged(first, second, both(first.test, second.test))


def _or(first: Cue, second: Cue) -> Cue | None:
    if (first.trigger or _PLAYS) != (second.trigger or _PLAYS) or not first.test or not second.test:
        return None
    return _merged(first, second, t.AnyOf((first.test, second.test)))


grammar.add("acts", "<act>", lambda act: act)
grammar.add("acts", "<act:first> (and | but | while | by) <act:second>", _and, cost=1)
grammar.add("acts", "<act:first> while (you | they) <act:second>", _and, cost=1)
grammar.add("acts", "<act:first> or <act:second>", _or, cost=1)

grammar.table(
    "actor",
    {
        "you | youre | we": "you",
        "someone | anyone | one | (some | any) one | one player | any of us | anyone at all"
        "| anyone at the table | one of us"
        "| you or anyone [else] | (i | me) or (anyone | someone) [else] | (a | any | the) player"
        "| player": "someone",
        "they": "they",
        "(someone | anyone) else | another player | a opponent": "another",
    },
)
grammar.add(
    "clause",
    "<actor> [themselves | yourself | ever | just | happen to | (decide | choose | manage) to"
    "| do | will] <acts>",
    lambda actor, acts: replace(acts, actor=actor),
)
grammar.add("clause", "<test>", lambda test: Cue(None, test))
grammar.synonyms(
    is_played="[be | get | have been] [just] <played_verb> [<on_the_pile>] | go down | [be] down"
    "| be out"
    "| [be] come (up | out | down)"
    "| (appear | turn up | show up | come up) <on_the_pile> | appear | show up"
    "| land [<on_the_pile>] | hit the (pile | table | discard pile) | (turn"
    "| pop) up | drop | fall | come into play | go <on_the_pile> | be being <played_verb> | (be"
    "| get) <played_verb> by (someone | anyone | you | [a | any] player)"
)
grammar.add(
    "clause",
    "<played> <is_played> [<details>]",
    lambda played, details=None: Cue(_PLAYS, both(played, details)),
)


# The card hits the pile, not its player.
grammar.add(
    "clause",
    "<played> <conjugated> hit the (pile | table | discard pile)",
    lambda played, conjugated: Cue(_PLAYS, played) if conjugated else None,
    cost=-2,
)


@grammar.phrase("clause", "<kind> ((land | come | be) <onto> | follow | cover) <target>")
@grammar.phrase("clause", "<kind> <conjugated> go <onto> <target>")
def _goes_on(kind: t.Kind, target: t.Condition, conjugated: bool = True) -> Cue | None:
    """ "Fours go on sixes" and "an ace goes on anything" are rules, not occasions."""
    if not conjugated or target == t.Beneath(t.Cards()):
        return None
    return Cue(_PLAYS, both(this(kind), target))


grammar.add(
    "clause",
    "<kind> be <relations:test> | <kind> <matching:test>",
    lambda kind, test: Cue(_PLAYS, both(this(kind), test)),
    cost=1,
)
grammar.add(
    "clause",
    "the <ranks> be <sorts>",
    lambda ranks, sorts: Cue(_PLAYS, this(kind_of(ranks & sorts))),
)
grammar.add(
    "clause",
    "the (suit | colour | rank | number | value) of (<your> | the) card be <kind>"
    "| (<your> | the) card (suit | colour | rank | number | value) be <kind>",
    lambda kind: Cue(_PLAYS, this(kind)),
)
grammar.add(
    "clause",
    "(after | having) (playing | played | you <play> [a card] | <your> (<turn> | play)) [,] <actor>"
    "<acts>",
    lambda actor, acts: None if acts.trigger else replace(acts, actor=actor),
)
grammar.table(
    "clause",
    {
        "a card (be | get) drawn": Cue(t.Draws()),
        "(someone | anyone | the dealer) (give you a penalty [card] | (penalise | penalize)"
        "you)": Cue(t.IsPenalised(), actor="you"),
        "a penalty [card] (be | get) (given | handed) [out]": Cue(t.IsPenalised()),
        "(someone | anyone) skip you": Cue(t.IsSkipped(), actor="you"),
        "(someone | anyone) [else] (<jump> and (steal | take) your <turn>"
        "| <jump> on (you | your <turn>))"
        "| your <turn> (be | get) stolen [by a jump in]": Cue(t.JumpsIn(), actor="robbed"),
        "(it be | it become) <your> <turn> | <your> <turn> (start | begin | come)": Cue(
            t.TurnStarts(), actor="you"
        ),
        "(a | the) [new] round (start | begin)": Cue(t.RoundStarts()),
    },
)
grammar.add("clauses", "<clause>", lambda clause: clause)
grammar.add("clauses", "<clause:first> [,] (and | but) <clause:second>", _and, cost=1)
grammar.add(
    "clauses",
    "<clause:first> and <clause:second> and <clause:third>",
    lambda first, second, third: (two := _and(first, second)) and _and(two, third),
    cost=2,
)
grammar.add("clauses", "<clause:first> [,] or <clause:second>", _or, cost=1)

grammar.synonyms(
    when="when | whenever | if | should | in the event that | once | as soon as"
    "| (every | each | any) time [that] | while | as"
    "| [but] only (if | when) | as long as | provided [that] | after | in case [that]"
    "| any time when"
    "| (every | each) time when | on (every | each | any) occasion [that] | the (moment | second"
    "| minute | instant) [that] | if ever | when ever | just (as | after) | right (after | when)",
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
grammar.add("acts", "had to <act>", lambda act: act if act.trigger == t.Draws() else None, cost=1)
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
    return Cue(None, t.Not(test), lead="except")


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
def _either_cue(first: Cue, second: Cue) -> Cue | None:
    """ "On hearts and on kings" gives two occasions, but "on hearts and if ..." narrows one."""
    same_sort = first.lead == second.lead and bool(first.trigger) == bool(second.trigger)
    either = _or(first, second) if same_sort and not first.lead.startswith("except") else None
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
grammar.add(
    "clause",
    "<some_kind> be (<played_verb> | declared) as (another | a different) card",
    lambda some_kind: (
        Cue(t.Plays(t.Disguised(some_kind))) if isinstance(some_kind, t.Cards) else None
    ),
)
grammar.add(
    "clauses",
    "<earlier_run> [,] and <clause>",
    lambda earlier_run, clause: _and(clause, Cue(None, earlier_run)) if clause.trigger else None,
    cost=-1,
)
grammar.add(
    "act", "(go | switch | change | move) <pattern>", lambda pattern: Cue(None, pattern), cost=2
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
    "clause",
    "[there] (come [up | out | down] | appear | fall | land | (be | get) <played_verb>"
    "| go down) <articled> <played>",
    lambda played: Cue(_PLAYS, played),
    cost=1,
)
grammar.add(
    "cue",
    "(<anyone> | someone) <possessive> <test>",
    lambda test: Cue(None, test, "someone", "when"),
)
grammar.add(
    "cue",
    "(<anyone> | someone | those | the one) <gerund> <acts>",
    lambda acts: replace(_led(acts, "when", "someone"), definite=True),
    cost=2,
)

grammar.add(
    "clause",
    "it be <played> [that] (you | they | youre) [be] (<play> | <played_verb>)",
    lambda played: Cue(_PLAYS, played, "you"),
)
grammar.add(
    "cue",
    "in (the (case | event) | case) of <played> | (at | as for) <articled> <played>"
    "| at the sight of <played> | (along | together) with <played>",
    lambda played: Cue(_PLAYS, played, lead="when"),
    cost=1,
)

grammar.add(
    "clause",
    "<test> (because of | with | thanks to | on | due to) <your> (card | play | turn)",
    lambda test: Cue(None, test, "you") if isinstance(test, t.Same | t.Different) else None,
)

grammar.add("acts", "(be | youre) <gerund> <act>", lambda act: act, cost=1)
grammar.add("acts", "<act> <after_playing>", lambda act: act if act.trigger is None else None)
grammar.add("clause", "<test> <after_playing>", lambda test: Cue(None, test))
grammar.add(
    "acts",
    "[have] <played_verb> [a card] and <act>",
    lambda act: None if act.trigger else act,
    cost=2,
)
grammar.synonyms(
    after_playing="after (<your> (<turn> | play | move) | (you | they) [have] (<play>"
    "| <played_verb>) [it | a card | <your> card] | <gerund> <play> [it | a card | <your> card])"
    "| at the end of <your> <turn> | afterwards | once (you | they) have <played_verb>"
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
    "clause",
    "there be <played> <played_verb> | <played> [be] come",
    lambda played: Cue(_PLAYS, played),
    cost=1,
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
# In "queens reverse, but only on a black card", the black card may be the one beneath.
grammar.add(
    "cue",
    "but (only | just) on <articled> <some_kind>",
    lambda some_kind: Cue(None, t.Beneath(some_kind), lead="when"),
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
    "clause",
    "<played> be (what | the card) [that] you <play>",
    lambda played: Cue(_PLAYS, played, "you"),
)

grammar.table(
    "clause", {"a card (be | get) (picked up [<stock>] | (drawn | taken) <stock>)": Cue(t.Draws())}
)
grammar.add(
    "clause",
    "<kind:under> (be | get) (covered | followed | topped) (by | with) <kind>",
    lambda under, kind: Cue(_PLAYS, both(this(kind), t.Beneath(under))),
    cost=1,
)
grammar.add(
    "cue",
    "[the] <ordinal> (player | one) (to | who) (<play> | <played_verb>) <item> <this_round>",
    lambda ordinal, item: (test := nth(ordinal, item)) and Cue(_PLAYS, test, "someone", "when"),
    cost=1,
)
