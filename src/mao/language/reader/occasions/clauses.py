"""Something that happens, told as a clause: "someone plays a Q", "a king comes up"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, both, span, this
from mao.language.reader.machinery.sets import kind_of

_PLAYS = t.Plays()


def _merged(first: Cue, second: Cue, test: t.Condition | None) -> Cue:
    return Cue(first.trigger or second.trigger, test, first.actor or second.actor, first.lead)


def _and(first: Cue, second: Cue) -> Cue | None:
    # In "if you have a king and someone plays a queen", the hand is not the player's.
    two_players = {first.actor, second.actor} in ({"you", "someone"}, {"you", "another"})
    if (first.trigger and second.trigger) or two_players:
        return None
    return _merged(first, second, both(first.test, second.test))


def either_cue(first: Cue, second: Cue) -> Cue | None:
    if (first.trigger or _PLAYS) != (second.trigger or _PLAYS) or not first.test or not second.test:
        return None
    return _merged(first, second, t.AnyOf((first.test, second.test)))


grammar.add("acts", "<act>", lambda act: act)
grammar.add("acts", "<act:first> (and | but | while | by) <act:second>", _and, cost=1)
grammar.add("acts", "<act:first> while (you | they) <act:second>", _and, cost=1)
grammar.add("acts", "<act:first> or <act:second>", either_cue, cost=1)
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
    "<actor> [ever | just | happen to | (decide | choose | manage) to | do| will] <acts>",
    lambda actor, acts: replace(acts, actor=actor),
)
# "If you yourself play three hearts in a row" is not about the top three cards.
grammar.add(
    "clause",
    "<actor> (themselves | yourself) <acts>",
    lambda actor, acts: None if span([acts]) > 1 else replace(acts, actor=actor),
)
grammar.add("clause", "<test>", lambda test: Cue(None, test))
grammar.synonyms(
    is_played="[be | get | have been] [just] <played_verb> [<on_the_pile>] | go down | [be] down"
    "| be out | [be] come (up | out | down) | (appear | turn up | show up | come up) <on_the_pile>"
    "| appear | show up | land [<on_the_pile>] | hit the (pile | table | discard pile)"
    "| (turn | pop) up | drop | fall | come into play | go <on_the_pile> | be being <played_verb>"
    "| (be | get) <played_verb> by (someone | anyone | you | [a | any] player)"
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
        # "On you" may be on your card, or on your turn.
        "(someone | anyone) [else] <jump> on (you | your card)": Cue(t.JumpsIn(), actor="next"),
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
grammar.add("clauses", "<clause:first> [,] or <clause:second>", either_cue, cost=1)
grammar.add("acts", "had to <act>", lambda act: act if act.trigger == t.Draws() else None, cost=1)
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
grammar.add(
    "clause",
    "[there] (come [up | out | down] | appear | fall | land | (be | get) <played_verb>"
    "| go down) <articled> <played>",
    lambda played: Cue(_PLAYS, played),
    cost=1,
)
grammar.add(
    "clause",
    "it be <played> [that] (you | they | youre) [be] (<play> | <played_verb>)",
    lambda played: Cue(_PLAYS, played, "you"),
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
    "clause",
    "there be <played> <played_verb> | <played> [be] come",
    lambda played: Cue(_PLAYS, played),
    cost=1,
)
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
