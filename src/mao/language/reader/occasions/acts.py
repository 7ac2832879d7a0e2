"""What a player does: "plays a queen", "gets down to two cards", "can't go"."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, both, holding, opposite, this
from mao.language.reader.machinery.sets import kind_of
from mao.language.reader.talk.gestures import is_on_screen

_PLAYS = t.Plays()
_OWES_NOTHING = t.Compare(t.Owing(), "=", 0)

# An act with no trigger only describes the play.

grammar.add(
    "act",
    "[have | (be | youre) <gerund>] (<play> | <played_verb>) (<played:test> [down | <on_the_pile>]"
    "| <onto> <target:test>"
    "| [it] <down_to:test>) | get rid of <which_card:test>",
    lambda test: Cue(_PLAYS, test),
)
grammar.table(
    "act", {"play <no_object> | take a turn | play on (it | that) <no_place>": Cue(_PLAYS)}, cost=1
)
grammar.add("act", "(<play> it <detail:test> | <matching:test>)", lambda test: Cue(None, test))
grammar.add(
    "act",
    "(make | complete | get | finish | form | create) [it] <pattern>",
    lambda pattern: Cue(None, pattern),
)
grammar.add(
    "act",
    "[be] (cover | follow | top) <unowned> <kind:under> [with <kind>]",
    lambda under, kind=_PLAYS.kind: Cue(_PLAYS, both(this(kind), t.Beneath(under))),
)
grammar.add(
    "act",
    "(change | switch) [it | [the] (suit | colour)] to <some_kind>",
    lambda some_kind: Cue(_PLAYS, both(this(some_kind), t.Not(t.Beneath(some_kind)))),
)
grammar.add(
    "act",
    "(change | switch) [it | [the] (suit | colour)] from <some_kind:old> to <some_kind:new>",
    lambda old, new: Cue(_PLAYS, both(this(new), t.Beneath(old))),
)
grammar.add(
    "act",
    "[only | just | still] (have [only | just] [got] | got | hold | reach | hit | get to"
    "| (be | youre) (left with | at | holding) | [be | youre] on"
    "| end up (with | on | holding) | (remain | stay) with | leave yourself [with] | (drop"
    "| go) to | be left holding) <hand> | [be | youre | get | go | drop | come"
    "| have got] <down_to:hand>",
    lambda hand: Cue(None, hand),
)
grammar.table(
    "act",
    {
        "(be | youre) on <last_card>": Cue(None, holding(1)),
        "[be] <go_out> | empty <your> hand | [run | be] out of card": Cue(_PLAYS, holding(0)),
        "[<must> | have] (draw | drew | drawn | pick up | picked up) [a card | card"
        "| one] [<stock>] | pick (a card | one) up [<stock>] | (draw | pick up"
        "| <draw> a card) [<stock>] (instead of | rather than) (play | go) [a card | one]"
        "| (pass and | choose to) (draw | pick up) [a card]"
        "| [<must> | have] (<draw> | took | taken) ((a [new] | one | any) card [<stock>] | [one"
        "| card] <stock>) | (go to | hit) the deck": Cue(t.Draws()),
        "[be | youre | get | got | (have | be) [just] been] <not_jumped> skipped | (miss"
        "| lose) (a | <your>)"
        "<turn> | get <your> <turn> skipped": Cue(t.IsSkipped()),
        "[be | youre | get | got] (penalised | penalized) | (get | got | receive | take | earn"
        "| pick up | (be | get | got) (given | handed | dealt)) a penalty"
        "[card]": Cue(t.IsPenalised()),
        "fail to (win | go out)": Cue(t.FailsToWin()),
        "<jump> | (play | go) <off_turn> (legally | with <twin>)": Cue(t.JumpsIn()),
        "(can not | be unable to) (go | play) [a card | anything] [and [<must>] (draw | pick up)]"
        "| have (nothing | no card) (to play | that (fit | match))": Cue(t.Draws(), stuck=True),
        "start <your> <turn>": Cue(t.TurnStarts()),
    },
)
grammar.add(
    "act", "<go_out> (on | with) <kind>", lambda kind: Cue(_PLAYS, both(this(kind), holding(0)))
)
# The card that did it is on top of the pile, and a card that jumps in is the twin of the top one.
grammar.add(
    "act",
    "[be | youre | get | got] skipped by <kind>",
    lambda kind: Cue(t.IsSkipped(), t.Beneath(kind)),
)
grammar.add("act", "<jump> on <kind>", lambda kind: Cue(t.JumpsIn(), t.Beneath(kind)))
grammar.add("act", "<jump> with <kind>", lambda kind: Cue(t.JumpsIn(), this(kind)))
grammar.add(
    "act",
    "(get | go) (past | over | above) <number> card [<remaining>]",
    lambda number: Cue(None, t.Compare(t.HandSize(), ">=", number + 1)),
)
grammar.add(
    "act",
    "<say> <texts> [(with | as you <play> | when you <play> | while playing | on) <played>]",
    lambda texts, played=None: Cue(played and _PLAYS, both(played, t.Said(t.Phrases(texts)))),
    cost=4,
)
grammar.add(
    "act",
    "<speaking> [<own_turn>]",
    lambda speaking, own_turn=None: Cue(t.Says(speaking), own_turn),
    cost=5,
)
grammar.table(
    "own_turn",
    {
        "(on | during | (while | when) it be) <your> [own] <turn>": t.InTurn(),
        "<off_turn>": t.Not(t.InTurn()),
    },
)
grammar.add(
    "act",
    "<gesture>",
    lambda gesture: Cue(t.Does(gesture)) if is_on_screen(gesture) else None,
    cost=4,
)
grammar.table(
    "act",
    {
        "(owe | have | need) [to say] ([some | any] other | another) (phrase | thing)"
        "| (have | need) to say something else [too | as well]": Cue(
            None, t.Compare(t.Owing(), ">=", 1)
        ),
        "(have | have got) nothing [else] to say | do not (have| need) to say anything [else]": Cue(
            None, _OWES_NOTHING
        ),
    },
)
grammar.add(
    "act",
    "(owe | (have | had | need) to say) <length> (phrase | thing) [(on | with | for) (one | a"
    "| the same) card | at once]",
    lambda length: Cue(None, t.Compare(t.Owing(), *length)),
)


@grammar.phrase("act", "(do not | fail to) <matching>")
def _fails_to(matching: t.Condition) -> Cue:
    return Cue(None, opposite(matching))


grammar.add(
    "act",
    "(draw | pick up) [a card] (on | on top of) <some_kind>",
    lambda some_kind: Cue(t.Draws(), t.Beneath(some_kind)),
)
grammar.table("act", {"<must> (draw | pick up) [a card]": Cue(t.Draws(), stuck=True)}, cost=-1)

grammar.add(
    "act",
    "((take | get | move) (us | play | the game | it) | move | switch | change | get) (out of"
    "| away from | off"
    "| from) <suit>",
    lambda suit: Cue(_PLAYS, both(t.Beneath(kind_of(suit)), t.Different("suit"))),
)

grammar.add(
    "act",
    "(be | youre) <relations>",
    lambda relations: Cue(None, relations) if isinstance(relations, t.Compare) else None,
    cost=2,
)

grammar.add("act", "<by_chance> <play> <played>", lambda played: Cue(_PLAYS, played))
grammar.synonyms(
    by_chance="(have the [good | bad] (fortune | luck | misfortune | nerve | honour | pleasure"
    "| cheek | audacity) | be (lucky | unlucky | fortunate | brave | bold | silly"
    "| foolish) enough | dare | happen | chance | decide | choose | manage) to | go ahead and"
)

grammar.add(
    "act",
    "(make | turn) (it | the pile) <colour>",
    lambda colour: Cue(_PLAYS, both(this(kind_of(colour)), t.Not(t.Beneath(kind_of(colour))))),
    cost=2,
)
grammar.synonyms(
    asks_nothing="do not (make you say | need | require) (anything | (a | any) (phrase | word))"
    "[else] [at all] | (have | need | require | with) no (phrase | word | saying) [of its own]"
)
grammar.table("matching", {"<asks_nothing>": _OWES_NOTHING})
