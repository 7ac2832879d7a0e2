"""What happens, and to whom: "the next person picks up 2", "knock twice", "reverse"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    Again,
    Deed,
    Draw,
    Echo,
    MissTurn,
    Mood,
    MustPlay,
    Order,
    Subject,
    this,
)
from mao.language.reader.machinery.sets import kind_of

# Duties


@grammar.phrase("deed", "<say> [<aloud>] <words> [<aloud>] [[,] <times>] [<aloud>]")
@grammar.phrase(
    "deed", "(name | read out | tell [us | everyone | the table]) <computed:words> [<aloud>]"
)
def _say(words: t.Words, times: t.Amount = 1) -> t.MustSay:
    return t.MustSay(words, times=times)


@grammar.phrase(
    "deed",
    "(go | sing | day | a | add | [both | all | each] get [a] | (come | go) with [a | the word]"
    "| (owe | give) [us | the table | everyone] [a] | let out a | give me a"
    "| (hit | greet) (us | them) with [a] | do a) <quoted> [<times>]",
)
def _quotation(quoted: str, times: int = 1) -> t.MustSay:
    return _say(t.Phrases((quoted,)), times)


grammar.add(
    "deed",
    "be (accompanied | announced | greeted | met | done | marked | <played_verb> | welcomed"
    "| celebrated | acknowledged) (by | with | as) (<say> <words>"
    "| <quoted_words:words> | <the_words> <plain_words:words>) [by <its_player>]",
    _say,
)
grammar.add("deed", "<quoted> [<times>]", lambda quoted, times=1: Echo(quoted, "quotation", times))
grammar.add("plain_words", "<unquoted>", lambda unquoted: t.Phrases((unquoted,)))
grammar.add(
    "quoted_words",
    "[a [<polite>] | <the_words> | a [<polite>] (cry | shout | call | chorus) of] <quoted>",
    lambda quoted: t.Phrases((quoted,)),
)
grammar.add(
    "deed",
    "be (accompanied | greeted | met | marked | <played_verb>) (by | with) <gesture>",
    lambda gesture: t.MustDo(gesture),
)
grammar.add("deed", "<quoted_words:words> be said [by the player]", _say)
grammar.add("deed", "<the_phrase> be (<quoted_words:words> | <plain_words:words>)", _say)
grammar.synonyms(
    the_phrase="the ([magic | secret] (phrase | word) | call | cry | password | thing to say"
    "| catchphrase)"
)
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
        "(apologise | apologize) [to (the dealer | <audience>)]": "sorry",
        "wish (<audience> | the next player) a nice day": "have a nice day",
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
@grammar.phrase("deed", "<verb:gesture> <times> (on | against) the table | <gesture> , <times> [,]")
def _do(gesture: str, times: int = 1) -> t.MustDo:
    return t.MustDo(gesture, times=times)


grammar.add(
    "deed",
    "<number> <conjugated> <verb>",
    lambda number, conjugated, verb: None if number == 1 and conjugated else _do(verb, number),
    cost=2,
)

# Drawing, swapping and passing

grammar.add(
    "cards", "<count> [penalty | new] card | <number:count> [more | extra]", lambda count: count
)
grammar.add(
    "draw_cards",
    "<draw> <cards> [<stock>] [each] | pick <cards> up [<stock>]"
    "| (get | receive | gain | eat | be (dealt | given) | cop | get (hit"
    "| stuck) with) <count:cards> [penalty] card"
    "| (draw | pick up) [<stock>]",
    lambda cards=1: cards,
)
grammar.add(
    "cards", "<count> card , <number>", lambda count, number: count if count == number else None
)
grammar.add("deed", "<draw> <number> card more", lambda number: Draw(number, "extra"))
grammar.add("deed", "<draw_cards>", lambda draw_cards: Draw(draw_cards))
grammar.add("deed", "[get] plus <cards>", lambda cards: t.PickUp("next", cards))


@grammar.phrase(
    "deed",
    "(<swap> (<hands> | card) | [a] hand swap) with <partner> [, [the | <your>] (whole"
    "| entire) hand] | <swap> <hands> (with | for) (<partner> hand | (that"
    "| the hand) of <partner>) | (swap | trade) with <partner>",
)
@grammar.phrase(
    "deed", "<swap> <hands> (to the | for that of) <side:partner> | <swap> <hands> <side:partner>"
)
def _swap(partner: t.Who) -> t.SwapHands:
    return t.SwapHands(partner)


grammar.add(
    "deed",
    "(<swap> | change) (<hands> | <your> card) (with | for) (the (card | hand)"
    "| those) of <partner>",
    _swap,
)
grammar.table(
    "deed",
    {
        "(pick | choose) (someone | anyone | a player) (, | and) [you] (get | take) their (hand"
        "| card) (and | ,) they (get | take) yours": t.SwapHands("chosen")
    },
)
grammar.add("deed", "give <hands> to <partner> and take theirs", _swap)
grammar.add("partner", "<other> | [<your> | the] <side:other>", lambda other: other)
grammar.table("partner", {"<latest>": "previous"})
grammar.table("partner", {"anyone | someone [else] | (a | any | another) [other] player": "chosen"})
grammar.add(
    "deed",
    "(pick | choose) (someone | anyone | a player) (and"
    "| to) <swap> (<hands>| card) [with [them] | (with | for) theirs]",
    lambda: t.SwapHands("chosen"),
)
grammar.synonyms(
    towards="[(one | 1) (seat | place | player | spot | step | position)] [over | along"
    "| round] [to | towards] [<the_player> (on | to)] [the | <your>]"
)
grammar.add(
    "deed",
    "(pass | give | hand | rotate | move | shift | slide | send) <hands> <towards> <side>",
    lambda side: t.PassHands(side),
)
grammar.add(
    "deed", "[only] <no_discard> <play> [only] <played>", lambda played: MustPlay(played), cost=3
)
grammar.add("deed", "go <span>", lambda span: MustPlay(this(kind_of(span))), cost=3)
grammar.add("deed", "<matching>", lambda matching: MustPlay(matching), cost=3)

grammar.table(
    "mood",
    {
        "[also | then | now | always] <must> [also | then | always]": "must",
        "(do not | never) forget to | remember to | make sure (to | [that] you) | be sure to"
        "| [it] be (obligatory | compulsory | mandatory | necessary | required | customary) to"
        "| (the rule | <your> (job | duty)) be to": "must",
        "also | then | now | always | just | immediately | still | please | be <gerund>": "",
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
    "(both | all | each) <deed>",
    lambda deed: Order(deed) if isinstance(deed, t.Reverse | t.Skip) else None,
    cost=2,
)
grammar.add(
    "order",
    "(cost | lose | deny) <subject> (a | one | <your> [next]) <turn> | (rob"
    "| deprive) <subject> of (a | <your>) <turn> | take away <other:subject> <turn>",
    lambda subject: Order(MissTurn(), subject),
)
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
    "| (rotate | move | shift | send | pass) ([all] [the | of the] hands | every hand"
    "| everyone hand) <towards> <side> | every hand (move | go | shift | pass) <towards> <side>",
    lambda side: Order(t.PassHands(side), "everyone"),
)
grammar.add(
    "order",
    "(send | deal | give) <count:cards> card <stock> to <subject> | (give | cost"
    "| deal) <subject> <count:cards> card [each] [<stock>]"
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
    "(<draw_cards> | [a] (draw | pick up) <rank:draw_cards> [card]) for <subject:other>",
    lambda draw_cards, other: Order(Draw(draw_cards), other),
)
grammar.add(
    "order",
    "<other> can not (go | play) | (block | stop | freeze | prevent | keep) <other> [<turn>"
    "| from (playing | going | (taking | having) (<your> | a) <turn>)]",
    lambda other: Order(MissTurn(), other),
)
grammar.add("order", "<gerund> <deed> be (required | compulsory)", lambda deed: Order(deed))


@grammar.phrase(
    "order",
    "<all_players> [<mood>] <conjugated> <deed> <you_too>"
    "| make <all_players> <conjugated> <deed> <you_too>",
)
def _you_too(deed: Deed, conjugated: bool, mood: Mood = "") -> Order:
    return Order(deed, "everyone", mood, conjugated)


grammar.add(
    "order",
    "[you] [<may> | get to] (pick | choose | select | nominate) (someone | anyone | (a | any"
    "| another | one) player | a victim | who) (to | who [<must>] | and (they"
    "| that player) [<must>] | and make them | , they [<must>]) <deed>",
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


@grammar.phrase(
    "order", "([<subject>] [only] (have [got] | get) | give <subject>) <seconds> to <deed>"
)
def _timed(seconds: int, deed: Deed, subject: Subject = "") -> Order | None:
    return Order(replace(deed, seconds=seconds), subject) if isinstance(deed, t.Duty) else None


grammar.add("piece", "<order>", lambda order: order)


@grammar.phrase("piece", "<order> (any more | any longer)")
def _any_more(order: Order) -> Order | None:
    return replace(order, mood="need not") if order.mood in ("does not", "need not") else None


grammar.add("piece", "(instead of | rather than) <deed>", lambda deed: Order(deed, "", "need not"))


@grammar.phrase(
    "pair",
    "<order> [,] ((instead of | rather than) [just] (<quoted> | <cry:quoted>)"
    "| not [just] <quoted>)",
)
def _other_words(order: Order, quoted: str) -> tuple[Order, Order] | None:
    """'Say "mao mao", not "mao"'."""
    dropped = Order(t.MustSay(t.Phrases((quoted,))), "", "need not")
    speaks = isinstance(order.deed, t.MustSay | Echo) and order.subject in ("", "you")
    return (order, dropped) if speaks and order.mood in ("", "must") else None


grammar.add(
    "deed",
    "<draw> (<number> (more | extra) [card] | (another | a extra) [card | one])",
    lambda number=1: Draw(number, "extra"),
    cost=-1,
)
grammar.add(
    "deed",
    "(<draw_cards> | it be <count:draw_cards> card) [now] [,] ((instead of | rather than"
    "| not) [just] (one | 1) | in (all | total))",
    lambda draw_cards: Draw(draw_cards, "in all"),
)
grammar.add(
    "deed",
    "<times:number> | <number>",
    lambda number: Again(number) if isinstance(number, int) else None,
    cost=6,
)
grammar.add(
    "deed",
    "[make | do] a <noise> [noise | sound] | <noise> like a (cow | duck | cat | dog | pig | sheep)",
    lambda noise: _quotation(noise),
)
grammar.add(
    "deed",
    "(tell | wish | greet | ask | warn | alert) <audience> [to | with] (<quoted_words:words>"
    "| <cried:words>) | [<say>] <quoted_words:words> (to | at) <audience>",
    lambda words: t.MustSay(words),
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
grammar.synonyms(audience="everyone [else] | the (table | room | group | others) | us [all]")
grammar.synonyms(
    polite="quick | little | big | nice | polite | friendly | cheeky | simple | hearty | cheery"
)
grammar.add(
    "deed", "<the_words> <plain_words:words> | [get] a <polite> <quoted_words:words>", _say, cost=2
)
grammar.add(
    "order",
    "<subject> , they [<mood>] <conjugated> <deed>",
    lambda subject, **rest: (
        _order(subject=subject, **rest) if subject not in ("you", "anyone") else None
    ),
    cost=1,
)
