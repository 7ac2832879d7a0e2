"""The effects that most games have: reversing, skipping, going again and naming a suit."""

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import MissTurn, Mood, Order, Subject

grammar.synonyms(
    direction="the (direction | way) [that] (we [be] | were | play [be] | the game [be]) (play"
    "| go | move) [in] | [the] (direction | order | rotation | flow | sense) [of [the] (play"
    "| game | turn"
    "| playing)] | [the] game direction"
    "| [the] (turn | play | playing) (order | direction)",
    game="play | the (play | game) | things | it | everything",
    other_way="(the (other | opposite) (way | direction) | backwards | in reverse"
    "| in the (other | opposite) direction) [round | around]",
    hands="[<your> | the] [whole | entire] hand [of card] | [all] <your> card | all card",
    swap="swap | trade | switch | exchange | change",
)
grammar.table(
    "deed",
    {
        "[a | uno | a uno | the] reverse [card [(in | from) uno] | <direction> | <game>]"
        "| (change | switch | flip | swap | invert) <direction>"
        "| (<direction> | <game>) (reverse | (be | get) reversed)"
        "| <direction> [<must>] be (reversed | changed | switched | flipped) | (<direction>"
        "| <game>) (be <gerund> | <must>) (reverse | change [direction])"
        "| <game> <must> be reversed | (turn | change | switch) clockwise (into"
        "| to) anticlockwise and vice versa | <game> (turn | switch | flip) back"
        "| <direction> (change | switch | flip | swap"
        "| (be | get) (changed | switched | flipped)) | [a] change (of | in) direction | reversal"
        "| turn (<game> | <direction>) (around | round)"
        "| (<game> | <direction>) turn (around | round)"
        "| [<game> | we | <direction>] [<must>] (go | continue | move | run | head | play | turn"
        "| proceed | carry on | start going) [back] [round | around] <other_way>"
        "| (send | turn) <game> [back] [round | around] (<other_way> | the way (it | we) came)"
        "| (send | bounce | turn) it [back] [round | around] <other_way>"
        "| (<game> | <direction>) to (reverse | change [direction] | go <other_way>)"
        "| (swap | switch | flip) <direction> (around | round)"
        "| change (which | the) way [(we | play | it) [be] go]"
        "| make (<game> (go <other_way> | reverse"
        "| change direction) | <direction> (change | reverse | switch | flip))"
        "| (<game> | we) (change | switch | reverse) direction": t.Reverse(),
        "(go | play) (again | once more | once again | (one more | a second | another) time"
        "| twice | 2 times | two times) | keep (the | <your>) turn | [the"
        "| <your>] turn stay with you | it be still <your> <turn> | (repeat"
        "| retake) <your> <turn> | <play> (another | a (second | extra)) card"
        "[straight away | on top] | (take | get | have) (another"
        "| a (extra | second | bonus | free)"
        "| one more) <turn> | (another | [a] (extra | bonus | free)) <turn>"
        "| play (another | one more) [card]"
        "| play twice | same player again | it be <your> <turn> once more | (give | grant | earn"
        "| get) [you | the player] (another"
        "| a (extra | bonus | second | free)) <turn> | it be <your> <turn> again": t.GoAgain(),
        "<say> (what | which | whatever) suit (you | they) (want | like) | (choose | pick | select"
        "| set | wish for | ask for | nominate | demand | request | decide)"
        "[a | the"
        "| any] [new | next] suit [to (whatever | anything | any suit) [(you | they) (want | like"
        "| choose)]"
        "| (you | they) (want | like) | of <your> choice | [that] (come | be) next | to follow"
        "| that follow]"
        "| (choose | pick | decide | say) (what | which) suit (be | come | go) next"
        "| [a] suit (changer | wish)"
        "| (name | call | declare) (a | any | the (new | next)) [new] suit | wish": t.NameSuit(),
        "(name | declare) the suit | tell (us | everyone | the table) (what"
        "| which) suit (it be now | be next | to (play | follow))": t.NameSuit(),
        "(double | doubles) [the | <your> | everyone] (score | points)"
        "| [<your> | the] (score | points) (double | be doubled"
        "| count double) | [a win | it] (score | count"
        "| be worth) double [points]": t.DoubleScore(),
        "(take | get | receive | earn | <draw>) a penalty | [be | get] (penalised | penalized)"
        "| a penalty"
        "| it be a penalty": t.TakePenalty(),
        "(miss | lose | skip | forfeit) (a | one | 1 | the | that | this"
        "| <your> [own] [next]) <turn>"
        "| [be | get] skipped"
        "| (have | get) <your> <turn> skipped | (sit | miss) out [a <turn> | this <turn>]"
        "| wait (a | one) <turn> | sit ((a | one | this | that | <your> [next]) <turn> | (this"
        "| that | the next) one) out"
        "| do not get (a <turn> | <your> <turn> | to (play | go)) | [do not play ,] [they] (be"
        "| get) (passed | skipped | jumped) over | do not (play | go) (this | that) <turn>"
        "| be not (playing | allowed to play) (this | that) <turn> | do not play , [they] (lose"
        "| miss | skip) (the | <your>) <turn> | sit out (a | one"
        "| <your> [next]) <turn>": MissTurn(),
    },
)
# Dearer, since in "if you play a five and change the suit" it is part of the occasion.
grammar.table(
    "deed",
    {
        "(change | switch) [a | the | any] [new | next] suit [to (whatever | anything | any suit)"
        "[(you | they) (want | like | choose)] | (you | they) (want | like) | of <your> choice"
        "| [that] (come | be) next | to follow | that follow]": t.NameSuit()
    },
    cost=3,
)
# At a card table, to call the suit is to choose it.
grammar.table("deed", {"call [the] suit": t.NameSuit()}, cost=-1)
grammar.synonyms(
    skip="skip [over] | [<game> | the turn] (jump | pass | hop | leap | skip) over | <game> skip"
    "| miss out | leapfrog"
)
grammar.add(
    "deed",
    "[a | a uno | uno] skip [card [(in | from) uno]] | <skip> (a player | someone"
    "| <other> [<turn>] | the next <turn>)",
    lambda other="next": t.Skip() if other == "next" else None,
)


@grammar.phrase("order", "[<subject>] [<mood>] <conjugated> skip [the next <turn>]")
@grammar.phrase("order", "<subject> [<mood>] <conjugated> skip <number>")
@grammar.phrase("order", "(make | have) <subject> <conjugated> skip [<number>]")
def _is_skipped(
    conjugated: bool, subject: Subject = "", mood: Mood = "", number: int = 1
) -> Order | None:
    """Said of a player, "skip" may be what happens to them. Of a card, it comes to the same."""
    personal = subject or mood or conjugated
    return Order(MissTurn(number), subject, mood, conjugated) if personal else None


grammar.add(
    "pair",
    "<cue> [,] skip",
    lambda cue: (cue, Order(MissTurn())) if cue.trigger not in (None, t.Plays()) else None,
)
grammar.add(
    "deed",
    "<skip> ([the next | next | the following] <number> [player] | the <number> (next"
    "| following) player) | [the] ([next] <number> | <number> (next | following)"
    "| following <number>) player ((be | get) skipped"
    "| (miss | lose | skip) (a | <your>) <turn>)",
    lambda number: t.Skip(number),
)


grammar.table(
    "plain_effect",
    {
        "(a | one) [uno] (reverse | reversal  | direction (change | switch) | change (of"
        "| in) direction)": t.Reverse(),
        "(a | one) skip": t.Skip(),
    },
)
grammar.add(
    "deed",
    "(do | cause | trigger | make | give | force) <plain_effect>",
    lambda plain_effect: plain_effect,
)
grammar.table(
    "deed",
    {
        "(change | switch | flip | reverse | swap) (which | the) (way | direction) [that] (we"
        "| play | it | the (game | turn | play) | things) [be] (go | move | run) [round"
        "| around] | <game> (change | switch | flip | swap) [its] direction | direction (change"
        "| switch) card | turn (around | round) (<game>"
        "| <direction>) | (flip | switch) <game> [around | round] | <direction> (go | be"
        "| become) (opposite | <other_way>) | <direction> (will | <must>) (change | flip"
        "| switch)": t.Reverse(),
        "[a] (miss a <turn> | block) card": t.Skip(),
        "(take | get | have | earn | give | win | grant) [you] a (free (extra | bonus) | (extra"
        "| bonus) free) <turn> | [a] (go | play) again card | (go | play) (right"
        "| straight) away again | (give | grant"
        "| earn | win | buy) (you | <its_player> | them) (another | a (extra | bonus | second"
        "| free | new) | one more) <turn> | (take | get | have) (two | 2) <turn> [<in_a_row>]"
        "| (play | put | lay) (one more | another) [card] down": t.GoAgain(),
    },
    cost=1,
)

grammar.table(
    "deed",
    {"[cause | make] a (change | switch | reversal) (of | in) <direction>": t.Reverse()},
    cost=1,
)
grammar.add(
    "order",
    "(end | cancel) <other> <turn>",
    lambda other: Order(MissTurn(), other) if other == "next" else None,
)

grammar.add(
    "deed",
    "[make] (<game> | the turn) (skip | jump [over]) (a | one | 1) player | skip (a | one"
    "| 1) player ahead",
    lambda: t.Skip(),
    cost=2,
)
grammar.table(
    "deed",
    {
        "[make] <direction> (go | run) <other_way> | <game> go in the (other | opposite"
        "| contrary | reverse) (sense | way | order) | go in reverse order": t.Reverse(),
        "(be | youre) up again | keep the turn with you | <play> (another"
        "| one more) [card] (straight | right | immediately) after [it]": t.GoAgain(),
        "can not (have | take) (<your> | a) <turn>": MissTurn(),
    },
    cost=2,
)
