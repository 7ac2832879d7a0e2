"""What happens, and to whom: "the next person picks up 2", "knock twice", "reverse"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import (
    Again,
    Deed,
    Draw,
    Echo,
    MissTurn,
    Mood,
    MustPlay,
    Order,
    Subject,
)

# Duties


@grammar.phrase("deed", "<say> [<aloud>] <words> [<aloud>] [[,] <times>] [<aloud>]")
@grammar.phrase("deed", "(name | read out) <computed:words> [<aloud>]")
def _say(words: t.Words, times: t.Amount = 1) -> t.MustSay:
    return t.MustSay(words, times=times)


@grammar.phrase("deed", "(go | sing | a | add | get a | come with) <quoted> [<times>]")
def _quotation(quoted: str, times: int = 1) -> t.MustSay:
    return _say(t.Phrases((quoted,)), times)


grammar.add(
    "deed",
    "be (accompanied | announced | greeted | met | done | marked) (by | with | as) (<say> <words>"
    "| <quoted_words:words>)",
    _say,
)
grammar.add("deed", "<quoted> [<times>]", lambda quoted, times=1: Echo(quoted, "quotation", times))
grammar.add("quoted_words", "[a] <quoted>", lambda quoted: t.Phrases((quoted,)))
grammar.add("deed", "be accompanied by <gesture>", lambda gesture: t.MustDo(gesture))
grammar.add("deed", "<quoted_words:words> <must> be (said | shouted | called)", _say)
grammar.add("deed", "<quoted_words:words> be said [by the player]", _say)
grammar.add("deed", "(the (phrase | word) be | greet the table with) <quoted_words:words>", _say)
grammar.add("deed", "double <verb>", lambda verb: t.MustDo(verb, times=2))
grammar.add("deed", "<noise:quoted> [<times>]", _quotation)
grammar.table(
    "noise", {noise: noise for noise in ("snap", "meow", "moo", "quack", "oink", "woof", "baa")}
)
grammar.table(
    "noise",
    {
        "thanks you | thank (them | the (table | dealer | player | previous player) | <its_player>)"
        "[for it]": "thank you",
        "apologise | apologize": "sorry",
    },
)
grammar.table(
    "deed",
    {
        "(name | announce) it [<aloud>] | call it out | read it out | say what it be": t.MustSay(
            t.NameOf()
        )
    },
)


@grammar.phrase("deed", "<gesture> [<times>]")
@grammar.phrase("deed", "<number:times> <verb:gesture>", cost=2)
@grammar.phrase("deed", "<verb:gesture> <times> on the table")
def _do(gesture: str, times: int = 1) -> t.MustDo:
    return t.MustDo(gesture, times=times)


# Effects

grammar.synonyms(
    direction="[the] (direction | order | rotation | flow) [of ([the] play | the game | turns)]"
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
        "[a | uno] reverse [card | <direction> | <game>]"
        "| (change | switch | flip | swap | invert) <direction>"
        "| (<direction> | <game>) (reverse | (be | get) reversed)"
        "| <direction> (change | switch | flip | swap"
        "| (be | get) (changed | switched | flipped)) | [a] change (of | in) direction | reversal"
        "| turn (<game> | <direction>) (around | round)"
        "| (<game> | <direction>) turn (around | round)"
        "| [<game> | we | <direction>] (go | continue) [back] <other_way>"
        "| send <game> [back] <other_way>"
        "| (<game> | <direction>) to (reverse | change [direction] | go <other_way>)"
        "| (swap | switch | flip) <direction> (around | round)"
        "| change (which | the) way [(we | play | it) [be] go]"
        "| make (<game> (go <other_way> | reverse"
        "| change direction) | <direction> (change | reverse | switch | flip))"
        "| (<game> | we) (change | switch | reverse) direction": t.Reverse(),
        "(go | play) (again | once more) | <play> (another | a (second | extra)) card"
        "[straight away | on top] | (take | get | have) (another"
        "| a (extra | second | bonus | free)"
        "| one more) <turn> | (another | [a] (extra | bonus | free)) <turn>"
        "| play (another | one more) [card]"
        "| play twice | same player again | (give | grant | earn | get) [you | the player] (another"
        "| a (extra | bonus | second | free)) <turn> | it be <your> <turn> again": t.GoAgain(),
        "<say> (what | which | whatever) suit (you | they) (want | like) | (choose | pick | select"
        "| change | switch | set | wish for | ask for | nominate | demand | request | decide)"
        "[a | the"
        "| any] [new | next] suit [to (whatever | anything | any suit) [(you | they) (want | like"
        "| choose)]"
        "| (you | they) (want | like) | of <your> choice | [that] (come | be) next | to follow"
        "| that follow]"
        "| (choose | pick | decide | say) (what | which) suit (be | come | go) next"
        "| [a] suit (changer | wish)"
        "| (name | call | declare) (a | any | the (new | next)) [new] suit | wish": t.NameSuit(),
        "(name | declare) the suit": t.NameSuit(),
        "(double | doubles) [the | <your> | everyone] (score | points)"
        "| [<your> | the] (score | points) (double | be doubled"
        "| count double) | [a win | it] (score | count"
        "| be worth) double [points]": t.DoubleScore(),
        "(take | get | receive | earn | <draw>) a penalty | [be | get] (penalised | penalized)"
        "| a penalty"
        "| it be a penalty": t.TakePenalty(),
        "(miss | lose | skip | forfeit) (a | one | <your> [next]) <turn> | [be | get] skipped"
        "| (have | get) <your> <turn> skipped | (sit | miss) out [a <turn> | this <turn>]"
        "| wait (a | one) <turn> | sit (a <turn> | this one) out"
        "| do not get (a <turn> | to (play | go))": MissTurn(),
    },
)
# At a card table, to call the suit is to choose it.
grammar.table("deed", {"call [the] suit": t.NameSuit()}, cost=-1)
grammar.synonyms(skip="skip [over] | jump over | miss out")
grammar.add(
    "deed",
    "[a] skip [card] | <skip> (a player | someone | <other> [<turn>] | the next <turn>)",
    lambda other="next": t.Skip() if other == "next" else None,
)
grammar.add(
    "deed",
    "<skip> [the next | next] <number> [player] | [the] [next] <number> player ((be | get) skipped"
    "| (miss | lose | skip) (a | <your>) <turn>)",
    lambda number: t.Skip(number),
)

grammar.add("cards", "<count> [penalty] card | <number:count> [more | extra]", lambda count: count)
grammar.add(
    "draw_cards",
    "<draw> <cards> [<stock>] [each] | pick <cards> up [<stock>]"
    "| (get | receive | gain | eat | be dealt) <count:cards> [penalty] card"
    "| (draw | pick up) [<stock>]",
    lambda cards=1: cards,
)
grammar.add("deed", "<draw_cards>", lambda draw_cards: Draw(draw_cards))
grammar.add("deed", "[get] plus <cards>", lambda cards: t.PickUp("next", cards))


@grammar.phrase(
    "deed",
    "(<swap> (<hands> | card) | [a] hand swap) with <partner> | (swap | trade) with <partner>",
)
@grammar.phrase(
    "deed", "<swap> <hands> (to the | for that of) <side:partner> | <swap> <hands> <side:partner>"
)
def _swap(partner: t.Who) -> t.SwapHands:
    return t.SwapHands(partner)


grammar.add("deed", "give <hands> to <partner> and take theirs", _swap)
grammar.add("partner", "<other> | [<your> | the] <side:other>", lambda other: other)
grammar.table("partner", {"anyone | someone [else] | (a | any | another) [other] player": "chosen"})
grammar.add(
    "deed",
    "(pick | choose) (someone | anyone | a player) (and | to) <swap> (<hands>| card) [with [them]]",
    lambda: t.SwapHands("chosen"),
)
grammar.synonyms(
    towards="[one (seat | place | player)] [to | towards] [<the_player> (on | to)] [the | <your>]"
)
grammar.add(
    "deed",
    "(pass | give | hand | rotate | move | shift | slide) <hands> <towards> <side>",
    lambda side: t.PassHands(side),
)
grammar.add("deed", "[only] <play> [only] <played>", lambda played: MustPlay(played), cost=3)
grammar.add("deed", "<matching>", lambda matching: MustPlay(matching), cost=3)

grammar.table(
    "mood",
    {
        "[also | then | now | always] <must> [also | then | always]": "must",
        "do not forget to | remember to | make sure (to | you) | be sure to": "must",
        "also | then | now | always | just | immediately | still": "",
        "<may> [also | then]": "may",
        "[also | then] get to": "gets to",
        "(do | will) not": "does not",
        "no longer [<must>] | (do | will) not (have | need) to | need not | [there be] no need to"
        "| stop": "need not",
    },
)


@grammar.phrase("order", "[<subject>] [<mood>] <conjugated> <deed>")
def _order(deed: Deed, conjugated: bool, subject: Subject = "", mood: Mood = "") -> Order:
    return Order(deed, subject, mood, conjugated)


grammar.add(
    "order",
    "(it | this) <conjugated> <deed>",
    lambda conjugated, deed: Order(deed) if conjugated else None,
)
grammar.add(
    "order",
    "(you | they) and <other> [<must>] <swap> (<hands> | card)"
    "| <other> [<must>] <swap> (<hands> | card) with you",
    lambda other: Order(_swap(other), "you"),
)
grammar.add(
    "order",
    "[all | everyone] [the] hands [be | get] (move | rotate | pass | go | shift | passed"
    "| moved) <towards> <side>"
    "| rotate [all] [the] hands <towards> <side>",
    lambda side: Order(t.PassHands(side), "everyone"),
)
grammar.add(
    "order",
    "(give | cost | deal) <subject> <count:cards> card"
    "| [give | deal] <count:cards> card (to | for) <subject>"
    "| plus <cards> (to | for) <subject> | [make] <subject> [get] plus <cards>",
    lambda subject, cards: Order(Draw(cards), subject),
)
grammar.add(
    "order",
    "<subject> <turn> (be | get) skipped",
    lambda subject: Order(MissTurn(), subject),
)
grammar.add("order", "cost <count> card", lambda count: Order(Draw(count), "you"))
grammar.add(
    "order",
    "<draw_cards> for <other>",
    lambda draw_cards, other: Order(Draw(draw_cards), other),
)
grammar.add(
    "order",
    "<other> can not (go | play) | (block | stop | freeze) <other> [<turn> | from playing]",
    lambda other: Order(MissTurn(), other),
)
grammar.add("order", "<gerund> <deed> be (required | compulsory)", lambda deed: Order(deed))


@grammar.phrase("order", "everyone [<mood>] <conjugated> <deed> [,] including (you | yourself)")
def _you_too(deed: Deed, conjugated: bool, mood: Mood = "") -> Order:
    return Order(deed, "everyone", mood, conjugated)


grammar.add(
    "order",
    "(pick | choose) (someone | anyone | a player) (to | who [<must>] | and they [<must>]) <deed>",
    lambda deed: Order(deed, "chosen"),
)
grammar.add(
    "order",
    "[you] [<may> | get to] make (someone | anyone | any player) <deed>",
    lambda deed: Order(deed, "chosen"),
)
grammar.add(
    "order", "(make | have) <subject> [<must>] <deed>", lambda subject, deed: Order(deed, subject)
)
grammar.add(
    "order",
    "(do not | no longer) make <subject> <deed>",
    lambda subject, deed: Order(deed, subject, "need not"),
)
grammar.add(
    "order",
    "<nobody> (have | need) to <deed> [any more | any longer]",
    lambda deed: Order(deed, "", "need not"),
)
grammar.add(
    "order",
    "[the] next card [played] <must> be <played>",
    lambda played: Order(MustPlay(played), "next", "must"),
)


@grammar.phrase("order", "<subject> [<mood>] (each | all) [<mood>] <conjugated> <deed>")
def _each(deed: Deed, conjugated: bool, subject: Subject, mood: Mood = "") -> Order | None:
    return Order(deed, subject, mood, conjugated) if subject in ("everyone", "others") else None


@grammar.phrase("order", "[<subject>] [only] (have [got] | get) <seconds> to <deed>")
def _timed(seconds: int, deed: Deed, subject: Subject = "") -> Order | None:
    return Order(replace(deed, seconds=seconds), subject) if isinstance(deed, t.Duty) else None


grammar.add("piece", "<order>", lambda order: order)


@grammar.phrase("piece", "<order> (any more | any longer)")
def _any_more(order: Order) -> Order | None:
    return replace(order, mood="need not") if order.mood in ("does not", "need not") else None


grammar.add("piece", "(instead of | rather than) <deed>", lambda deed: Order(deed, "", "need not"))
grammar.add(
    "deed",
    "<draw> (<number> (more | extra) [card] | (another | a extra) [card | one])",
    lambda number=1: Draw(number, "extra"),
    cost=-1,
)
grammar.add(
    "deed",
    "<draw_cards> [,] ((instead of | rather than | not) [just] (one | 1) | in (all | total))",
    lambda draw_cards: Draw(draw_cards, "in all"),
)
grammar.add(
    "deed",
    "<times:number> | <number>",
    lambda number: Again(number) if isinstance(number, int) else None,
    cost=6,
)
grammar.add("deed", "[make | do] a <noise> [noise | sound]", lambda noise: _quotation(noise))
grammar.add(
    "deed",
    "(tell | wish | greet) (<other> | everyone | the table) [to | with] <quoted_words:words>"
    "| [<say>] <quoted_words:words> (to | at) (<other> | everyone | the table)",
    lambda words, other=None: t.MustSay(words),
)
grammar.add(
    "order", "(it | that) be <quoted>", lambda quoted: Order(Echo(quoted, "quotation")), cost=2
)
grammar.add("order", "no more <gerund> <deed>", lambda deed: Order(deed, "", "need not"), cost=2)
grammar.add("deed", "a (pick up | draw) of <cards>", lambda cards: Draw(cards))
grammar.add(
    "deed", "(miss | jump | bypass) <other>", lambda other: t.Skip() if other == "next" else None
)
grammar.add(
    "order",
    "[make] [you] [<must>] <draw_cards> yourself",
    lambda draw_cards: Order(Draw(draw_cards), "its player"),
)
grammar.add(
    "deed",
    "[a] (draw | pick up) <rank> [card]",
    lambda rank: Draw(rank) if 1 < rank < 11 else None,
    cost=3,
)
