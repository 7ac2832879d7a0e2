"""Playing out of turn: with the top card's twin, or with any card that a rule names."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Aside, Turn, both, split

_ANY = t.AllOf(())
_STEPS = {
    "up": t.Compare(t.Rise(), "=", 1),
    "down": t.Compare(t.Rise(), "=", -1),
    "either": t.Compare(t.Gap(), "=", 1),
}

grammar.synonyms(
    twin="(a | the) (identical | duplicate | [exact | very] same [exact]) card [(as"
    "| to) <earlier>]"
    "| (a | the) [exact] (twin | duplicate | copy | match) [of <earlier>] | identical card"
    "| duplicates | exactly the same card [as <earlier>] | [exact] same card",
    off_turn="[even] out of (turn | order) | [even] (if | when | though) it be not <your> <turn>"
    "| [even] (on | during) (anyone [else] | someone else | another player) <turn>"
    "| without wait [for] <your> <turn> | (whoever [be] | no matter whose) <turn> it be",
    out_of_turn="<off_turn> [[,] <any_time>] | <any_time> [[,] <off_turn>] | (straight"
    "| right) away",
    jump="(jump | cut | butt | chip | barge | dive | sneak | snap) in | interrupt | (slam"
    "| slap) it down",
    slam="<play> [in] | (throw | slap | snap | spam | whack) [down | in]",
    holder="[if | when] [you] (have [got] | got | hold | be holding) | (<whoever>"
    "| anyone) (have [got] | hold"
    "| with)",
)
grammar.table("jumper", {"<twin>": t.JumpIn()})


@grammar.phrase("jumper", "<played>", cost=1)
def _jumper(played: t.Condition) -> t.JumpIn | None:
    kind, test = split(played)
    if test == t.Same("card"):
        return t.JumpIn(kind=kind)
    return (
        None if (kind, test) == (t.Cards(), None) else t.JumpIn(kind=kind, condition=test or _ANY)
    )


grammar.add(
    "jump_words",
    "[<pauses>] [by | and | if (you | they) | (but | and) (you | they) <must> | as long as you"
    "| just] <say> <text>",
    lambda text: text,
)


@grammar.phrase(
    "statement",
    "([<anyone> <may>] (<slam> <twin> [on the top card] [<out_of_turn>]"
    "| <slam> <jumper> [,] [<any_time> [,]] <off_turn> | <jump> [<out_of_turn>]"
    "[(with | on) <jumper> | if you (have [got] | hold) <jumper>] [<out_of_turn>])"
    "| <twin> <may> (be <played_verb> | go down) <out_of_turn> | (jump in | jump ins) [be] <ok>"
    "[(with | for | on) <jumper>] | (jump in | jump ins) (: | -) <jumper> [,] [<out_of_turn>]"
    "| <jumper> <may> ((be <played_verb> [in] | go down) [<any_time> [,]] <off_turn> | <jump>"
    "[<out_of_turn>])"
    "| (<holder> <jumper> [<pause>] | <twin> <pause>) [[you | they] <may>]"
    "(<slam> it [down | in | on top] <out_of_turn> | <jump> [with it] [<out_of_turn>]))"
    "[<jump_words>]",
    cost=2,
)
def _jump_in(jumper: t.JumpIn | None = None, jump_words: str | None = None) -> t.JumpIn:
    jumper = jumper or t.JumpIn()
    return t.JumpIn(jump_words, kind=jumper.kind, condition=jumper.condition)


@grammar.phrase(
    "statement",
    "<some_kind> <may> (<jump> <onto> <target> [<out_of_turn>]"
    "| be <played_verb> <onto> <target> <off_turn>)"
    "[<jump_words>]",
    cost=2,
)
def _jumps_on(some_kind: t.Kind, target: t.Condition, jump_words: str | None = None) -> t.JumpIn:
    return t.JumpIn(jump_words, kind=some_kind, condition=target)


grammar.add(
    "pair",
    "[<anyone>] <may> (steal | take | grab | hijack) the <turn> (with | by playing) <jumper>",
    lambda jumper: (jumper, Turn(True)),
)


@grammar.phrase(
    "pair",
    "<jumper> <may> (be <played_verb> | go down) <any_time> <pauses> [and | but] <after_jump>",
    cost=-2,
)
def _any_time(jumper: t.JumpIn, after_jump: Turn) -> tuple[t.JumpIn, Turn]:
    """ "At any time" makes a card wild, unless the text goes on to say whose turn it then is."""
    return jumper, after_jump


grammar.table(
    "pattern",
    {"the (fourth | 4th) [card] of a (set | rank | number)": t.Compare(t.InARow("rank"), "=", 4)},
)

# A card that was just drawn goes down before the next player moves, if it fits.
_FITS = t.AnyOf((t.Same("rank"), t.Same("suit")))
grammar.synonyms(
    drawn_card="(the | a) (card | one) [that] (you | they) [have] [just] (draw | drew | drawn"
    "| pick up"
    "| picked up) | (the | a) drawn card | what you (draw | drew | pick up)",
    playable="fit | match | go | be <ok> | <may> (be <played_verb> | go)",
    there_and_then="(straight | right) (away | down | back) | at once | on the spot"
    "| there and then"
    "| (in | on) the same <turn>",
)
grammar.table(
    "statement",
    {
        "(if | when) (<drawn_card> <playable> | you (draw | pick up) (a playable card | (a card"
        "| something) (that "
        "<playable> | [that] you can play | and it <playable>))) [,] (you <may> <play> it"
        "| it <may> <goes>) [<there_and_then>]"
        "| (<drawn_card> <may> <goes> | <anyone> <may> <play> <drawn_card>) (<there_and_then> "
        "[[,] if it <playable>] | [,] if it <playable>)": t.JumpIn(
            takes_turn=True,
            condition=both(t.Newest(), t.AfterDraw(), t.AfterDraw(own=False), _FITS),
        )
    },
    cost=-3,
)

# Several cards in one turn
grammar.add(
    "alike_cards",
    "(<several> | more | all <your> | (two | 2) [or (three | 3 | more)]) [card] <of_one> <feature>"
    "| card <of_one> <feature> | [<several>] (same | matching) <plural> <feature>",
    lambda feature: feature,
)
grammar.table(
    "alike_cards",
    {
        "(a pair | pairs | doubles | sets | multiples) [(and | or | ,) (triples | three of a kind)]"
        "| (two | 2 | <several>) of a kind": "rank",
        "(two | 2 | <several>) ([card] of the [exact] same card | identical card)": "card",
    },
)


@grammar.phrase(
    "statement",
    "[<anyone>] <may> <play> <alike_cards> [down] <in_one_go>"
    "| [<anyone> <may>] <play> as many card <of_one> <feature:alike_cards> as you (like | want"
    "| have) <in_one_go>"
    "| <anyone> <may> <play> (<several> | two | 2) card <in_one_go> [,] (if | [as | so] long as"
    "| provided) they be [all] [of] the same <feature:alike_cards>"
    "| <alike_cards> <may> [all] (be <played_verb> | go [down]) <in_one_go>"
    "| <holder> <alike_cards> [<pause>] [[you | they] <may>] <play> ((both | them (all | both)"
    "| (all | both) of them) [down] [<in_one_go>] | them [down] <in_one_go>)",
)
def _together(alike_cards: t.Feature) -> t.JumpIn:
    return t.JumpIn(takes_turn=True, condition=t.Same(alike_cards), follows_own=True)


# One card on another of its rank needs no leave.
grammar.table(
    "statement", {"<anyone> <may> <play> (a pair | pairs | doubles | multiples)": _together("rank")}
)


@grammar.phrase(
    "statement",
    "[<anyone>] <may> <play> [a] [whole] [<climb>] (run | straight | sequence) [<of_one> <feature>]"
    "[,] [<climb>] [,] <in_one_go>",
)
def _run(feature: t.Feature | None = None, climb: str = "") -> list[t.JumpIn]:
    """Tables differ on whether a run keeps to one suit, and on which way it can go."""
    ways = (climb,) if climb else ("up", "either")
    steps = [_STEPS[way] for way in ways]
    suits = (t.Same(feature),) if feature else (t.Same("suit"), None)
    return [
        t.JumpIn(takes_turn=True, condition=both(suit, step), follows_own=True)
        for suit in suits
        for step in steps
    ]


grammar.synonyms(
    several="multiple | several | more than one | as many | any number of",
    in_one_go="at once | together | in one <turn> | at the same time | in the same <turn>"
    "| (in | as) (a single | one) (<turn> | move | play) | as one | all at once",
)

# Whose turn it is afterwards
grammar.add("piece", "<after_jump>", lambda after_jump: after_jump)
grammar.table(
    "piece",
    {
        "([as | so] long as | if | provided) the (first | bottom) [one | card] [be] (<ok> | fit"
        "| match) | only the (first | bottom) [one | card] <must> (match | fit)": Aside(
            "first fits"
        )
    },
)
grammar.table(
    "after_jump",
    {
        "(play | the game | it | we | the (turn | order)) [then] (<carry_on> | go"
        "| pick up) from (you"
        "| them | there | that player | the jumper | whoever (did | jumped in | played it))"
        "| <carry_on> from (you | there) | it (count as | be | become) (a | <your>) <turn>"
        "| (everyone | anyone) in between (be | get) skipped | skip everyone in between"
        "| [you | they] (take over | steal | take) the <turn>"
        "| <the_player> after (you | them) (go | play) [next] | it be (<the_player>"
        "| the next player) after (you | them) | (the turn | play) (jump | go | pass | move"
        "| skip) to (you | them | that player | the jumper)": Turn(True),
        "[then] (it | play) go back to (whoever [be] | the player whose) <turn> it be"
        "| [it] (be not"
        "| do not (count as | use [up])) (a"
        "| <your>) <turn> [so <direction> do not change]"
        "| <direction> (do not change | stay (the same | as it be) | be (unchanged"
        "| not (affected | changed)))"
        "| [it] do not (change | affect) (whose <turn> it be | <direction>)"
        "| (play | the game) <carry_on> (as (normal | before | usual | if nothing happened)"
        "| [from] where it (be | left off) | (from | with) (whoever"
        "| the player whose) <turn> it be) | whoever be next be still next"
        "| whoever [be] <turn> it be still (go | play)": Turn(False),
    },
)
