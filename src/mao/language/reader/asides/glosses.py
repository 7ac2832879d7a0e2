"""What authors add to spell out a mechanism: "..., so it's you again", "..., no way out".

A gloss is taken only after a piece of which it is true. Most then change nothing.
"""

from collections.abc import Callable
from functools import partial

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.gists import gist
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import both, split, this
from mao.language.reader.machinery.sets import members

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


def _mechanism(piece: p.Piece) -> object:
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
        case t.Several((t.When(then=(outcome,)), *_)):
            return outcome
        case t.Several((first, *_)):
            return first
    return piece


def _if_true(holds: Callable[[object], bool], piece: p.Piece) -> p.Piece | None:
    return piece if holds(_mechanism(piece)) else None


def _after(holds: Callable[[object], bool], pattern: str) -> None:
    grammar.table("gloss", {pattern: partial(_if_true, holds)})


def _loosely(
    holds: Callable[[object], bool], needs: str, may: str = "", negated: bool | None = False
) -> None:
    gist("gloss", partial(_if_true, holds), needs, may, negated)


def _a(*sorts: type) -> Callable[[object], bool]:
    return lambda said: isinstance(said, sorts)


def _fit(*verdicts: str) -> Callable[[object], bool]:
    return lambda said: isinstance(said, t.Fit) and said.verdict in verdicts


def _parry(result: str) -> Callable[[object], bool]:
    return lambda said: isinstance(said, t.Parry) and said.result == result


def _limit(said: object) -> bool:
    return _fit("cannot", "only", "exactly")(said) or isinstance(said, p.MustPlay)


def _demands(test: t.Condition) -> Callable[[object], bool]:
    def holds(said: object) -> bool:
        if _fit("cannot")(said):
            return t.Not(test) in walk(said)
        return _limit(said) and test in walk(said) and t.AnyOf not in map(type, walk(said))

    return holds


def _on_top_of_matching(piece: p.Piece) -> p.Piece | None:
    """A demand that comes on top of the usual matching only ever bars a card."""
    if isinstance(piece, p.Order) and isinstance(piece.deed, p.MustPlay):
        plain = piece.subject in ("", "you", "anyone") and piece.mood == "must"
        return t.Fit("cannot", *split(t.Not(piece.deed.test))) if plain else piece
    return _if_true(_fit("can", "cannot", "only"), piece)


# What goes on what
_MATCHING = "match follow suit number rank or and rule card way play you must have need like on in"
gist(
    "gloss",
    _on_top_of_matching,
    "normal normally usual regular ordinary standard, still too also well addition top besides",
    f"{_MATCHING} apply work count",
)
grammar.table(
    "gloss",
    {
        "(as well as | on top of) [match [by]] <matched_by> | (you | it) still <must> (match | fit)"
        "[<matched_by>] [too]": _on_top_of_matching
    },
)
_loosely(
    _fit("can"),
    "matter need have care, suit match",
    "what which same exact follow you they even",
    True,
)
_after(_fit("can"), "[the] suit be irrelevant | any suit (will do | work | be <ok>)")
_after(
    _limit,
    "(or | otherwise) (it (do not | can not) (go [down] | be <played_verb>) | you can not play it"
    "| it be a (bad card | foul)) | you <must> (draw | pick up) instead"
    "| everything else be <ok> | (wild | wild card) (included | too) | not even [with] [a] wild"
    "[card] | (or | otherwise) [you] [<must>] (draw | pick up) [a card] (as (normal | usual)"
    "| instead) | (if (that be (all | the only (card | one)) you have [got | left]"
    "| you (can not | do not have one"
    "| have not got one) | not) | can not ?) [,] [then] [you] [<must>] [just] (draw | pick up"
    "| take)"
    "[a card | one] [up] [instead | as (normal | usual)]",
)
grammar.synonyms(falls_short="[match] ([be] not [good] enough | do not count | will not do)")
_after(_demands(t.Same("rank")), "[<gerund> (match | follow)] [the] [same] suit <falls_short>")
_after(
    lambda said: _fit("only")(said) and t.Same not in map(type, walk(said)),
    "(<gerund> (match | follow) [the] | [the] same) (suit | <ranks_unit>) <falls_short>",
)
_after(
    _demands(t.Same("suit")),
    "[<gerund> match] [the] [same] <ranks_unit> <falls_short>"
    "| (no | you can not) [just] match [the | by | on] <ranks_unit>",
)
_after(
    lambda said: _fit("cannot")(said) and t.InARow in map(type, walk(said)),
    "(someone | you | the next (player | card | one) | the <ordinal> [card | one | player])"
    "<must> (change | break | switch) [it]",
)
_after(
    lambda said: isinstance(said, p.MustPlay) or _fit("only", "exactly")(said),
    "nothing else",
)
_loosely(
    _a(t.CountsAs),
    "too also even including well all every everything same, match rule purpose power effect way"
    " respect everything thing",
    "in and their they get have",
)
_loosely(
    _a(t.CountsAs),
    "whatever regardless matter, printed written say look really",
    "what on them they like card",
    None,
)
_after(
    _a(t.Wild),
    "[you | they] [just] [<must>] (name | call | declare | announce) (it | the card | what it be"
    "| which [card] [it be]) [when you <play> it]",
)


def _both_ways(piece: p.Piece) -> p.Piece | None:
    """Turns "no clubs on diamonds" round as well."""
    rule = _mechanism(piece)
    if isinstance(piece, t.Several):
        return piece if _fit("cannot")(rule) else None
    if not isinstance(rule, t.Fit) or rule.verdict not in ("can", "cannot"):
        return None
    if t.Not in map(type, walk(rule)):
        return None  # turned round, "only kings go on queens" could be either of two things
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


def _and_so_for(play: t.Condition, piece: p.Piece) -> p.Piece | None:
    """The verb is left out the second time: "hearts go on clubs, and clubs on spades"."""
    if not isinstance(piece, t.Fit) or piece.verdict not in ("can", "cannot"):
        return None
    first = both(this(piece.kind), piece.condition)
    if not p.depths(first) == p.depths(play) == {0, 1}:
        return None
    return t.Several((piece, t.Fit(piece.verdict, *split(play))))


def _among_the_barred(kind: t.Kind, piece: p.Piece) -> p.Piece | None:
    rule = _mechanism(piece)
    if not isinstance(rule, t.Fit) or rule.verdict != "cannot":
        return None
    barred = split(both(this(rule.kind), rule.condition))[0]
    return piece if barred != t.Cards() and members(kind) <= members(barred) else None


grammar.add(
    "gloss", "(and | or | nor) <detailed>", lambda detailed: partial(_and_so_for, detailed), 3
)
grammar.add(
    "gloss", "(no | not) <some_kind>", lambda some_kind: partial(_among_the_barred, some_kind), 3
)

# Turns
grammar.synonyms(carry_on="continue | (carry | carries | go | move) on | resume | keep going")
_loosely(
    _a(t.GoAgain),
    "again back still, you your",
    "turn go come round around straight right up play all way",
)
_after(_a(t.GoAgain), "(right | straight) (after | away) | (like | as) normal | on top of it")
_loosely(
    _a(t.TurnTo),
    "carry continue go resume keep, from normal normally usual same before",
    "on play we game them there player way direction like in order",
)
_loosely(
    _a(t.TurnTo, t.Skip, t.GoAgain), "direction order, change reverse flip", "play of", negated=True
)
_loosely(_a(t.TurnTo, t.Skip, t.GoAgain), "direction order, same unchanged", "stay play keep")
_after(
    lambda said: said == t.Skip(),
    "(<game> | the turn) (go | pass | move | jump) [straight] to <the_player> after (them | that"
    "| next) | <the_player> after (them | that) (go | play) [instead | next] | it be <the_player>"
    "after (them | that)",
)
_after(
    _a(t.Head),
    "if (it | we | play) (be already | already be) [going] [<rotation> | that way] [,] (nothing"
    "(happen | change) | it stay [that way | the same]) | even if it (already be | be already)",
)
_after(_a(t.Reverse), "clockwise (become | turn into | go) <rotation> and vice versa")
_after(
    _a(t.NameSuit),
    "(it | they | <topic_again> itself) [still] <must> match [to be <played_verb> | first]",
)
_after(_a(t.NameSuit), "after | afterwards | any [suit] (you | they) (like | want)")
_loosely(
    _a(t.NameSuit),
    "next everyone they new, follow play match suit",
    "player one card must have need got what whatever you say said pick picked called become",
)
_loosely(
    _a(t.EndRound),
    "fewest least smallest shortest, win winner",
    "whoever player have hold number card hand left in",
)
_after(_a(t.EndRound), "[the] lowest number of card win")
_after(_a(t.EndRound), "(right | straight) away | on the spot | there and then")
_after(_a(t.Hurry), "or [else] (they | you) (take | get | draw) a (penalty [card] | card)")
_after(
    _a(t.BarWin),
    "[you | they] ([<must>] (draw | pick up) [a card | one [card]] [instead] | keep (playing"
    "| going) | carry on | stay in)",
)
_after(
    _a(t.SwapHands, t.PassHands, t.Give, t.GoAgain),
    "even if you do not want to | whether you (like it | want to) or not | you have no choice",
)
_after(
    lambda said: _fit("cannot")(said) and t.Challenged() in walk(said),
    "you [just] [<must>] [just] (draw | pick up | take) (the card | <your> card | them | it)",
)
_after(
    lambda said: _fit("can")(said) and t.Same in map(type, walk(said)),
    "[it] do not (have | need) to be the top (one | card)",
)

# Hands and draws
_DRAW = _a(p.Draw, t.PickUp)
_loosely(
    _a(p.Draw, t.PickUp, p.MissTurn, t.Skip),
    "block blocked stack stacked dodge dodged escape out counter countered defence defense answer"
    " answered cancel cancelled stop stopped pass passed avoid avoided save",
    "way get on you they them against at all anything one allowed",
    negated=True,
)
_after(_DRAW, "[it be] unblockable")
_loosely(_DRAW, "still, play go turn", "they their get take have after afterwards may")
_loosely(_DRAW, "miss lose skip skipped, they their", "turn go get", negated=True)
_CHAIN = _a(t.Challenge, p.Stacks)
_BREAKS = (
    "first last player who whoever one someone until answer play add stack go another have got"
)
_loosely(
    _CHAIN,
    "draw pick take eat get, lot all total everything whole, not without none out",
    f"{_BREAKS} up them thing card must they and run amount",
    None,
)
_loosely(_CHAIN, "until, not draw pick take out", f"{_BREAKS} keep up must run on round", None)
_loosely(
    lambda said: _a(t.Challenge, p.Stacks, p.Passes)(said) or _parry("passes")(said),
    "next on along, pass go move problem get face land take",
    "player one instead which onto their",
)
_loosely(_parry("blocks"), "draw pick take", "you up anything card have need any one", negated=True)
_loosely(_parry("blocks"), "gone dead over vanish disappear", "pick up draw whole thing all just")
_after(_parry("blocks"), "<game> <carry_on> (as (normal | usual) | normally)")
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
    lambda said: isinstance(said, t.Give) and said.to == "chosen",
    "you (choose | pick | decide) (who | whom) [to | get (it | them)] | <your> choice who",
)


# What it is not
def _not_so_many(number: int, piece: p.Piece) -> p.Piece | None:
    """ "Fours skip two, not one"."""
    said = _mechanism(piece)
    count = said.cards if isinstance(said, p.Draw | t.PickUp) else getattr(said, "players", None)
    extra = isinstance(said, p.Draw) and number == 1  # which is read as the turn's whole draw
    return piece if isinstance(count, int) and count != number and not extra else None


grammar.add("gloss", "not [just] <number>", lambda number: partial(_not_so_many, number), cost=4)


@grammar.phrase("pair", "<order> [<cue>] [<pauses>] (not <subject> | <subject> do not)", cost=4)
def _not_for(
    order: p.Order, subject: p.Subject, cue: p.Cue | None = None
) -> tuple[p.Piece, ...] | None:
    """ "The player on your left salutes, not you"."""
    one = ("you", "its player", "next", "previous", "left", "right", "dealer")
    pair = order.subject, subject
    apart = set(pair) <= set(one) and len(set(pair)) == 2 and set(pair) != set(one[:2])
    if not (apart or pair in (("others", "you"), (t.Along(2), "next"))):
        return None
    return order, *filter(None, [cue]), p.Aside("one deed")
