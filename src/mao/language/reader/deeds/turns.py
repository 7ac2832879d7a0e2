"""What a rule does to the turn: reversing, skipping, going again, hurrying and naming a suit."""

from mao.language import tree as t
from mao.language.reader.machinery.gists import gist
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, MissTurn, Mood, Order, Subject, split

_LOOSE = 8  # any phrase that fits comes before a gist

# The direction
grammar.synonyms(
    direction="the (direction | way) [that] (we [be] | were | play [be] | the game [be]) (play"
    "| go | move) [in] | [the] (direction | order | rotation | flow | sense) [of [the] (play"
    "| game | turn | playing)] | [the] game direction"
    "| [the] (turn | play | playing) (order | direction)",
    game="play | the (play | game) | things | it | everything",
    flow="<game> | <direction>",
    other_way="(the (other | opposite | reverse | wrong) (way | direction) | backwards"
    "| in reverse [order] | in the (other | opposite | contrary | reverse) (direction | sense | way"
    "| order) | the way (it | we | play) came) [round | around]",
    flips="change | switch | flip | swap | invert | reverse",
    flipped="changed | switched | flipped | swapped | reversed | turned (round | around)",
    proceeds="go | continue | move | run | head | play | turn | proceed | carry on | start going"
    "| flow | travel | bounce",
    sends="send | turn | bounce | kick | throw | spin | knock | swing",
)
grammar.know(["switches", "matches", "misses", "finishes", "reverses"])  # so that slips are mended
grammar.table(
    "deed",
    {
        "[a | uno | a uno | the] reverse [card [(in | from) uno] | <game>] | reversal"
        "| <flips> <direction> [round | around] | (flip | switch) <game> (around | round)"
        "| <flow> [<must> | be <gerund> | to] (reverse | <flips> [its] direction)"
        "| we <flips> <direction> | (turn | reversed | changed | switched | flipped) <direction>"
        "| <direction> [<must> | be <gerund> | to] <flips> [round | around]"
        "| <direction> [<must>] (be | get) <flipped> | <game> [<must>] (be | get) reversed"
        "| <game> (be <gerund> | <must> | to) change | <game> (turn | switch | flip | double) back"
        "| (turn | change | switch) clockwise (into | to) anticlockwise and vice versa"
        "| so do <direction> | [a] change (of | in) direction | (turn | spin) <flow> (around"
        "| round)"
        "| <flow> turn (around | round) | [do | make | pull] [a] you turn | about (turn | face)"
        "| [<flow> | we] [<must> | to] <proceeds> [back] [round | around] <other_way>"
        "| <sends> (<game> | us) [back] [round | around] <other_way>"
        "| <flips> (which | the) (way | direction) [[that] (we | <game>"
        "| the turn) [be] <proceeds>]"
        "[round | around] | make (<flow> (<proceeds> <other_way> | reverse | <flips> direction)"
        "| <direction> <flips>)": t.Reverse()
    },
)
grammar.table(
    "deed",
    {
        "direction (change | switch) card | turn (around | round) <flow> | (flip | switch) <game>"
        "| <direction> (go | be | become) (opposite | <other_way>) | [do | cause | trigger | make"
        "| give | force] (a | one) ([uno] (reverse | reversal) | direction (change | switch)"
        "| (change | switch | reversal) (of | in) <direction>)": t.Reverse()
    },
    cost=1,
)
gist(
    "order",
    Order(t.Reverse()),
    "direction rotation order sense, other opposite change changed flip flipped switch switched"
    " swapped reverse reversed inverse contrary backwards",
    "we play game turn go get in round around back must have become continue make",
    cost=_LOOSE,
)
gist(
    "order",
    Order(t.Reverse()),
    "way, other opposite",
    "we play game thing circle table turn go move send in round around back must make start",
    cost=_LOOSE,
)
grammar.table(
    "deed",
    {
        "reverse uno | [do | make | pull] a 180 | (turn | spin | flip) the (table"
        "| circle) (around | round)"
        "| <flips> from clockwise to anticlockwise (or | and) (back | vice versa)": t.Reverse()
    },
    cost=2,
)
grammar.add(
    "deed",
    "(send | set | turn | make | force | reset | put | switch | change) (<flow> | us) [back] [go]"
    "[to [the]] <side> | (<flow> | we) (go | move | run | become | be | continue | reset | switch"
    "| change) [back] [to [the]] <side>",
    lambda side: t.Head(side == "left"),
)
grammar.add("deed", "[go | back to] <rotation>", lambda rotation: t.Head(rotation.clockwise), 2)

# Skipping
grammar.synonyms(
    skip="skip [over] | [<game> | the turn] (jump | pass | hop | leap | skip) over | <game> skip"
    "| miss out | leapfrog",
    lose_turn="miss [out on] | lose | skip | forfeit | sit out | give up",
    one_turn="(a | one | 1 | the | that | this | <your> [own] [next]) <turn>",
)
grammar.table(
    "deed",
    {
        "<lose_turn> <one_turn> | [be | get] skipped | (have | get) <your> <turn> skipped"
        "| (sit | miss) out | (wait [out] | rest [for]) (a | one) <turn> | sit (<one_turn> | (this"
        "| that | the next) one) out | do not get (a <turn> | <your> <turn> | to (play | go))"
        "| [do not play ,] [they] (be | get) ((passed | skipped | jumped) over | missed out)"
        "| (do not (play | go) | be not (playing | allowed to play)) [for] (this | that | one)"
        "<turn> | do not play , [they] <lose_turn> (the | <your>) <turn>"
        "| (stay | remain | be) <one_turn> without (play | go) | (be | stay) (out | frozen"
        "| blocked) for <one_turn>": MissTurn()
    },
)
grammar.table("deed", {"can not (have | take) (<your> | a) <turn>": MissTurn()}, cost=2)
grammar.add("deed", "<lose_turn> [<your>] [next] <number> <turn>", lambda number: MissTurn(number))
grammar.add(
    "deed",
    "[a | a uno | uno] skip [card [(in | from) uno]] | <skip> (a player | someone"
    "| <other> [<turn>] | the next <turn>) | skipped <other> | (do | cause | trigger | make"
    "| give | force) (a | one)"
    "skip",
    lambda other="next": t.Skip() if other == "next" else None,
)
grammar.table(
    "deed",
    {
        "[a] (miss a <turn> | block | stop) card | a miss a <turn> | [make] (<game>"
        "| the turn) (skip | jump [over]) (a"
        "| one"
        "| 1) player | skip (a | one | 1) player ahead": t.Skip()
    },
    cost=2,
)
grammar.add(
    "deed",
    "(<skip> | jump) ([the next | next | the following] <number> player | the <number> (next"
    "| following) player | [the] <number> player after you) | <skip> <number> times"
    "| <skip> [the next | next | the following] <number>"
    "| [the] ([next] <number> | <number> (next | following) | following <number>) player"
    "((be | get) skipped | <lose_turn> (a | <your>) <turn> | sit out)",
    lambda number: t.Skip(number),
)
grammar.add("deed", "<skip> <worked_players>", lambda worked_players: t.Skip(worked_players))
_LOSES = "miss missed lose lost skip skipped forfeit freeze frozen block blocked cancelled gone sit"
gist("deed", MissTurn(), f"turn go, {_LOSES}", "one 1 their out", cost=_LOOSE)
gist("deed", MissTurn(), "turn, out wait jump", "one 1 their", cost=_LOOSE)
_NEXT = Order(MissTurn(), "next")
_NEXT_TURN = "next following, player, turn go"
gist("order", _NEXT, f"{_NEXT_TURN}, {_LOSES}", "one 1 their get must have out make", cost=_LOOSE)
gist("order", _NEXT, _NEXT_TURN, "their get play", negated=True, cost=_LOOSE)
grammar.add(
    "order",
    "[make] <other> ([<must>] (wait | pass | rest | (be | get) (blocked | frozen | stopped))"
    "| ([do] not | no) (play | go))",
    lambda other: _NEXT if other == "next" else None,
    cost=3,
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
    "order",
    "[you] [<may> | get to] <skip> <other>",
    lambda other: None if other == "next" else Order(MissTurn(), other),
)
grammar.add(
    "order",
    "(end | cancel | kill | knock out | wipe out | steal) <other> <turn>",
    lambda other: Order(MissTurn(), other) if other == "next" else None,
)
grammar.table(
    "order",
    {
        "[you] [<may> | get to] ((choose | pick | decide) (someone | a player | who) to skip"
        "| <skip> (anyone | any player))": Order(MissTurn(), "chosen")
    },
)

# Going again
grammar.synonyms(
    one_more="another | one more | a (extra | second | bonus | free | new) | a (free (extra"
    "| bonus) | (extra | bonus) free)"
)
grammar.table(
    "deed",
    {
        "(go | play) (again | once more | once again | <one_more> time | twice | (2 | two) times)"
        "| keep (the | <your>) turn [with you] | [the | <your>] turn stay with you"
        "| it be (still <your> <turn> | <your> <turn> (again | once more))"
        "| (repeat | retake) <your> <turn> | <play> (another | a (second | extra)) card"
        "[straight away | on top] | play (another | one more) [card] | same player again"
        "| (take | get | have [earned] | earn | win) <one_more> <turn>"
        "| (another | [a] (extra | bonus | free)) <turn>"
        "| (give | grant | earn | get | win | buy) [you | <its_player> | them] <one_more> <turn>"
        "| <skip> (everyone [else] | the (whole table | rest of the table))": t.GoAgain()
    },
)
grammar.table(
    "deed",
    {
        "[a] (go | play) again card | (go | play) (right | straight) away again | (be | youre) up "
        "again | (take | get | have) (two | 2) <turn> [<in_a_row>] | <play> (one more | another)"
        "[card] (down | (straight | right) after [it])": t.GoAgain()
    },
    cost=1,
)
grammar.table(
    "deed",
    {
        "keep <your> <turn> going | replay | (two | 2) <turn> for you | (have | get"
        "| take) another shot | same player continue| you stay on": t.GoAgain()
    },
    cost=_LOOSE,
)
_AGAIN = "you your get take have free may must make"
for _needs, _may in (
    ("again repeat, turn go", "same player one"),
    ("another more second extra bonus, turn", "one play go"),
):
    gist("again", t.GoAgain(), _needs, f"{_AGAIN} {_may}", cost=_LOOSE)
grammar.add(
    "order", "<conjugated> <again>", lambda conjugated, again: Order(again, "", "", conjugated)
)
# To cover your own card is to take another turn, in which a draw is the way out.
grammar.table(
    "deed",
    {
        "(be covered by (the same player | <its_player>) | cover (it"
        "| <your> own card) (yourself | themselves))"
        "[<or_draws>] | (cover it | be covered | <play> another card [on (it | top)]) <or_draws>"
        "| <play> another card on (it | top [of it]) yourself": t.GoAgain()
    },
    cost=-1,
)
grammar.synonyms(
    or_draws="[<pauses>] (or [else] | otherwise | [and] if (you | they) can not [,] [then]"
    "| can not ?) [you | they]"
    "[<must>] (draw | pick up | take | pick) [a card | one] [up]"
)
grammar.table("order", {"let you keep (going | playing)": Order(t.GoAgain(), "you")})

# Who goes next
grammar.table(
    "deed", {"(go | play | be) next | be up next | (take | get) the next <turn>": t.TurnTo("you")}
)
grammar.add(
    "order",
    "(<game> | the turn) (jump | go | pass | move | skip | return | come) [straight] [back]"
    "to <subject> | it be <subject> <turn> [next] | (pass | give | send | hand) (the turn | play"
    "| it)"
    "[back] to <subject>",
    lambda subject: Order(t.TurnTo("you"), subject),
)
grammar.table(
    "order",
    {
        "((<game> | the turn) (go | move | jump | step) | <sends> (<game> | the turn)) back (a"
        "| one"
        "| 1) (player | seat | place | step)": Order(t.TurnTo("you"), "previous"),
        "[you] [<may> | get to] ((choose | pick | decide | say | point (at | to)) (who (go | play"
        "| be) next | whose <turn> it be [next]) | (choose | pick) the next player)": Order(
            t.TurnTo("you"), "chosen"
        ),
        "<picks_someone> [,] and it be their <turn>": Order(t.TurnTo("you"), "chosen"),
    },
)
grammar.synonyms(
    picks_someone="[you] [<may> | get to] (pick | choose | select | nominate | point (at | to))"
    "(someone | anyone | (a | any | another | one) player | whoever | a victim) [you (like | want)]"
)
grammar.add(
    "order",
    "<picks_someone> (, | [,] and | .) (they | that player) [<must>] <deed>",
    lambda deed: None if isinstance(deed, t.Duty) else Order(deed, "chosen"),
)
grammar.add(
    "order",
    "[you] [<may> | get to] (choose | pick | decide) who [<must>] <deed>",
    lambda deed: Order(deed, "chosen"),
    cost=1,
)
grammar.add(
    "pair",
    "<other> [always] (start | (go | play) first | lead [off] | begin) [(each | every | the) (round"
    "| hand | game)]",
    lambda other: (
        (Cue(t.RoundStarts()), Order(t.TurnTo("you"), other)) if other == "dealer" else None
    ),
)
grammar.add(
    "pair",
    "([the] <the_player> (on | to) the dealer <side> | <the_player> [on | to] [the] <side> of [the]"
    "dealer | [the] dealer <side>) [always] (start | (go | play) first | lead)",
    lambda side: (Cue(t.RoundStarts()), Order(t.TurnTo("you"), side)),
)
grammar.add(
    "pair",
    "(<game> | we | (each | every | the) round) (start | begin) [off] [go] <rotation>",
    lambda rotation: (Cue(t.RoundStarts()), Order(t.Head(rotation.clockwise))),
)

# The clock
grammar.add("seconds", "<number> (second | sec | s)", lambda number: number)
grammar.add(
    "deed",
    "[only] (have [got] | get) [only | just] <seconds> [to (play | go | move | take <your> <turn>)]"
    "| (play | go | move | take <your> <turn>) (within | in [under]) <seconds>"
    "| (start | set) a <seconds> (timer | clock | countdown) [(for | on) the next player]",
    lambda seconds: t.Hurry(seconds),
)


@grammar.phrase(
    "statement",
    "[<anyone>] [only] [have [only] [got] | get] [only] <seconds> (to (play | go | move"
    "| take <your> <turn>)"
    "| (per | a | each | for (each | every | <your>)) (<turn>"
    "| move)) [[,] max] [[,] or [you] (take"
    "| get | draw) a [penalty] card]"
    "| [<anyone>] <must> (play | go | move) within <seconds>"
    "| [if you] take (longer | more) than <seconds> [to (play | go) | on <your> <turn>] [, | and]"
    "(it be | that be | [you] (get | take | draw)) a (penalty [card] | card) [for delay [of game]]",
    cost=4,
)
def _every_turn(seconds: int) -> t.Rule:
    hurry = (t.Hurry(seconds),)
    return t.Several((t.When(t.Plays(), hurry), t.When(t.Draws(), hurry)))


# The suit
grammar.synonyms(
    new_suit="[a | the | any] [new | next] suit [to (whatever | anything | any suit) [(you | they)"
    "(want | like | choose)] | (you | they) (want | like) | of <your> choice | [that] (come | be)"
    "next | to (follow | be played) | that follow]"
)
grammar.table(
    "deed",
    {
        "(<say> | choose | pick | decide | name | call) (what | which | whatever) suit ((you"
        "| they)"
        "(want | like) | (be | come | go) next | to (play | follow))"
        "| (choose | pick | select | set | wish [for] | ask for | nominate | demand | request"
        "| decide [on] | order) <new_suit> | [a] suit (changer | wish | change card)"
        "| (name | call | declare) (a | any | the (new | next)) [new] suit [(you | they) (want"
        "| like)] | (name | call | declare) (a | the) suit (to follow | of <your> choice) | wish"
        "| (name | declare) the suit | (call | pick | choose | name) whatever suit | tell (us"
        "| everyone | the table) (what | which) suit (it be "
        "now | be next | to (play | follow))": t.NameSuit()
    },
)
# Dearer, since in "if you play a five and change the suit" it is part of the occasion.
grammar.table("deed", {"(change | switch) <new_suit>": t.NameSuit()}, cost=3)
# At a card table, to call the suit is to choose it.
grammar.table("deed", {"call [the] suit": t.NameSuit()}, cost=-1)


@grammar.phrase("pair", "<cue> [<pause>] [you] [<must>] <say> the (new | next) suit")
@grammar.phrase(
    "opening_pair", "<opening:cue> [<pause>] [you] [<must>] <say> the (new | next) suit"
)
def _new_suit(cue: Cue) -> tuple[Cue, Order] | None:
    """Unless the suit has just changed, to say the new one may be to choose it."""
    plain = cue.trigger == t.Plays() and split(cue.test)[1] is None
    return (cue, Order(t.NameSuit())) if plain else None


grammar.table(
    "order",
    {
        "<victim> <must> (follow | play) (the | whatever) suit you (say | call | name | choose"
        "| pick)": Order(t.NameSuit(), "you")
    },
)
