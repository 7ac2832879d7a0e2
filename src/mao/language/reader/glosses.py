"""What authors add to spell out a mechanism: "..., so it's you again", "..., no way out".

A gloss is taken only after a piece of which it is true. Most then change nothing.
"""

from collections.abc import Callable
from functools import partial

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.reader import pieces as p
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import both, split, this

Gloss = Callable[[p.Piece], p.Piece | None]

grammar.add(
    "glossed",
    "<order:piece> | <statement:piece> | <forbidding:piece> | <stacking:piece> | <parry:piece>",
    lambda piece: piece,
)
grammar.add(
    "glosses",
    "[<pauses>] [so [that] | and [then | so] | but | then | ie | meaning | which mean] <gloss>"
    "[<glosses>]",
    lambda gloss, glosses=(): (gloss, *glosses),
)


@grammar.phrase("piece", "<glossed:piece> <glosses>", cost=-1)
def glossed(piece: p.Piece | None, glosses: tuple[Gloss, ...]) -> p.Piece | None:
    for gloss in glosses:
        piece = piece and gloss(piece)
    return piece


grammar.add(
    "pair",
    "<order> <cue> <glosses>",
    lambda order, cue, glosses: (order, cue) if glossed(order, glosses) == order else None,
    cost=1,
)


def _gist(piece: p.Piece) -> object:
    """The mechanism that a piece speaks of."""
    match piece:
        case p.Order(mood="does not" | "need not"):
            return None
        case p.Order(p.MissTurn(1), "next"):
            return t.Skip()
        case p.Order(deed):
            return deed
        case p.Forbids(rule) | p.Answers(rule):
            return rule
        case t.Several((first, *_)):
            return first
    return piece


def _if_true(holds: Callable[[object], bool], piece: p.Piece) -> p.Piece | None:
    return piece if holds(_gist(piece)) else None


def _after(holds: Callable[[object], bool], pattern: str) -> None:
    grammar.table("gloss", {pattern: partial(_if_true, holds)})


def _a(*sorts: type) -> Callable[[object], bool]:
    return lambda gist: isinstance(gist, sorts)


def _fit(*verdicts: str) -> Callable[[object], bool]:
    return lambda gist: isinstance(gist, t.Fit) and gist.verdict in verdicts


def _parry(result: str) -> Callable[[object], bool]:
    return lambda gist: isinstance(gist, t.Parry) and gist.result == result


def _limit(gist: object) -> bool:
    return _fit("cannot", "only", "exactly")(gist) or isinstance(gist, p.MustPlay)


def _demands(test: t.Condition) -> Callable[[object], bool]:
    def holds(gist: object) -> bool:
        if _fit("cannot")(gist):
            return t.Not(test) in walk(gist)
        return _limit(gist) and test in walk(gist) and t.AnyOf not in map(type, walk(gist))

    return holds


# What goes on what
_after(
    _fit("can"),
    "[(that | this | it) be] (as well as | on top of | in addition to | besides) [the] (normal"
    "| usual | regular) (rule | match | way) | as well as [match [by]] <matched_by>"
    "| [the] (normal | usual | regular) (rule | match) still (apply | work | count) [too]"
    "| [the] suit (do not matter | be irrelevant) | (it | they) do not (have | need) to match"
    "| no need to match",
)
_after(
    _limit,
    "(or | otherwise) (it (do not | can not) (go [down] | be <played_verb>) | you can not play it"
    "| it be a (bad card | foul)) | (or | if you can not | if not | otherwise) [,] [you] [<must>]"
    "(draw | pick up) [a card] (as (normal | usual) | instead) | (wild | wild card) (included"
    "| too)"
    "| not even [with] [a] wild [card] | if (that be all you have [got | left] | you can not) [,]"
    "[then] [you] [<must>] (draw | pick up) [a card | one] [instead]",
)
_after(
    _demands(t.Same("rank")),
    "[<gerund> match] [the] [same] suit ([be] not [good] enough | do not count | will not do)",
)
_after(
    _demands(t.Same("suit")),
    "[<gerund> match] [the] [same] <ranks_unit> ([be] not [good] enough | do not count"
    "| will not do)"
    "| (no | you can not) match [the | by | on] <ranks_unit>",
)
_after(
    lambda gist: _fit("cannot")(gist) and t.InARow in map(type, walk(gist)),
    "(someone | you | the next (player | card | one) | the <ordinal> [card | one | player])"
    "<must> (change | break | switch) [it]",
)
_after(
    lambda gist: isinstance(gist, p.MustPlay) or _fit("only", "exactly")(gist),
    "nothing else",
)
_after(
    _a(t.CountsAs),
    "(whatever | no matter what) ([be] (printed | written) on (it | them) | (it | they) (say"
    "| look like)) | <powers> and all | [with] (the same | all [of] <your> | including <your>)"
    "(<powers> | rule) [and all] | in every (way | respect) | (it | they) (do | get) the same"
    "(thing | <powers>)",
)
_after(
    _a(t.Wild),
    "[you | they] [just] [<must>] (name | call | declare | announce) (it | the card | what it be"
    "| which [card] [it be]) [when you <play> it]",
)


def _both_ways(piece: p.Piece) -> p.Piece | None:
    """Turns "no clubs on diamonds" round as well."""
    rule = _gist(piece)
    if isinstance(piece, t.Several):
        return piece if _fit("cannot")(rule) else None
    if not isinstance(rule, t.Fit) or rule.verdict not in ("can", "cannot"):
        return None
    kind, under = split(both(this(rule.kind), rule.condition))
    if not isinstance(under, t.Beneath) or under.depth != 1 or kind == t.Cards():
        return None
    if isinstance(piece, p.Forbids) and piece.subject not in ("", "you", "anyone"):
        return None
    return t.Several((rule, t.Fit(rule.verdict, under.kind, t.Beneath(kind))))


grammar.table(
    "gloss",
    {
        "[in] (either | both) (way (round | around) | order) | both ways | [or | nor] (vice versa"
        "| the other way (round | around))": _both_ways
    },
    cost=1,
)

# Turns
grammar.synonyms(carry_on="continue | (carry | carries | go | move) on | resume | keep going")
_after(
    _a(t.GoAgain),
    "it (be | come | go) ([straight | right] back [round] to you | you again) | [straight] back to "
    "you | (right | straight) (after | away) | (like | as) normal | on top of it",
)
_after(
    _a(t.TurnTo),
    "[<game> | we] <carry_on> (from (them | there | that player) [as (normal | usual)] | as (normal"
    "| usual | before) | [in] the (normal | usual | same) (way | direction))"
    "| <direction> (do not change | stay the same)",
)
_after(
    lambda gist: gist == t.Skip(),
    "(<game> | the turn) (go | pass | move | jump) [straight] to <the_player> after (them | that"
    "| next) | <the_player> after (them | that) (go | play) [instead | next] | it be <the_player>"
    "after (them | that)",
)
_after(
    _a(t.Head),
    "if (it | we | play) (be already | already be) [going] [<rotation> | that way] [,] (nothing"
    "(happen | change) | it stay [that way | the same])",
)
_after(_a(t.Reverse), "clockwise (become | turn into | go) <rotation> and vice versa")
_after(
    _a(t.NameSuit),
    "after | afterwards | (<victim> | everyone | they) <must> (follow | play | match) (it | that"
    "[suit]) | (that | it) be the (new suit | suit to follow) | any [suit] (you | they) (like"
    "| want)",
)
_after(
    _a(t.EndRound),
    "[whoever (have | hold) | <the_player> with] [the] ((fewest | least) [card] | (smallest"
    "| shortest) hand) win [it] | (right | straight) away | on the spot | there and then",
)
_after(_a(t.BarWin), "[you | they] [<must>] (draw | pick up) [a card | one [card]] [instead]")

# Hands and draws
_after(
    _a(p.Draw, t.PickUp),
    "[there be] no (blocking | stacking | dodging | passing) [it [on]] | no (way out | escape"
    "| defence | defense) | [it | that | this] can not be (blocked | stacked | passed on | stopped"
    "| cancelled) | unblockable | (they | you) (still (get | take | have) <your> <turn> | <may>"
    "still (play | go) [after | afterwards] | do not (miss | lose) <your> <turn>)",
)
_after(
    _a(t.Challenge, p.Stacks),
    "(([the] first (player | one) | whoever) (without (one | <some_kind>) | [who] (can not [play"
    "| answer | add | stack | go] [one | it | to it] | (do not have | have not got) one))"
    "| until someone (can not [play | answer | add | stack | go] [one] | do not have one) [,]"
    "[and] [then] [they]) [<must>] (<draw> | eat | get) (the (lot | total | whole (lot | thing"
    "| stack | pile)) | (them | it) all [up] | all of (them | it) | everything)"
    "| until someone (can not [play | answer | add | stack | go] [one] | do not have one | [<must>]"
    "(draw | pick up))",
)
_after(
    lambda gist: _a(t.Challenge, p.Stacks, p.Passes)(gist) or _parry("passes")(gist),
    "(it | that | which) (go | pass | move) <onward> [instead] | [to] (pass | passing) it <onward>"
    "| it be <victim> problem | <victim> (get | take | face) it [instead]",
)
_after(
    _parry("blocks"),
    "(<nobody> [<must>] | you do not [have to]) (draw | pick up) [anything] | you (draw | pick up"
    "| take) nothing | <game> <carry_on> as (normal | usual)",
)
_after(_parry("returns"), "they [<must>] (draw | pick up | take | get) [it | them] instead")
_after(
    _a(t.SwapHands, t.PassHands),
    "[the | <your>] (whole | entire) (hand | thing | lot) | all of (it | them) | every card"
    "| all at once",
)
_after(
    _a(t.Give),
    "(you | they) (choose | pick | decide) (which [one | card] | the card) | (of"
    "| from) <your> hand | (<your> | giver)"
    "(choice | pick) [which | of card] | any card (you | they) (like | want) | face down",
)
_after(
    lambda gist: isinstance(gist, t.Give) and gist.to == "chosen",
    "you (choose | pick | decide) (who | whom) [to | get (it | them)] | <your> choice who",
)
