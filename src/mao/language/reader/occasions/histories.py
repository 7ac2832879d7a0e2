"""What went before: your own last card, a draw last turn, an unbroken stretch, a reshuffle."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Order, both, holding

grammar.synonyms(
    last_go="(on | in) <your> (last | previous) <turn> | last (<turn> | time)",
    you_played="[that] (you | they) [yourself] (last <played_verb>"
    "| <played_verb> (last | <last_go>))",
    # "Your last card" is the one that wins.
    own_last="<your> [own] previous card | the (card | one) <you_played>"
    "| the (last | previous) (card | one) [that] (you | they) <played_verb> [yourself]",
    drew="drew | (picked | pick) up | (have | had) (drawn | to draw)",
    running="in a row | running | back to back",
)
grammar.add(
    "relation",
    "[of] [the] same <feature> (as <own_last> | [as] <you_played> | as [you did] <last_go>)",
    lambda feature: t.SameAsOwn(feature),
    cost=-1,
)
grammar.add(
    "matching",
    "(match | repeat) the <feature> (of <own_last> | <you_played>)",
    lambda feature: t.SameAsOwn(feature),
    cost=-1,
)
grammar.add(
    "relation",
    "[of] [the] same <feature> (two | 2) [of <your>] <turn> <running>",
    lambda feature: t.SameAsOwn(feature),
)
grammar.table(
    "act",
    {
        "[also] <drew> [a card] <last_go> [too | as well]": Cue(None, t.AfterDraw()),
        "[had to] (draw | pick up) [a card] ([on | for] (two | 2 | the second | a second)"
        "<turn> <running> | twice <running> | on (two | 2) (consecutive | successive) <turn>"
        "| on (two | 2) of <your> <turn> <running>)": Cue(t.Draws(), t.AfterDraw()),
    },
)
grammar.table(
    "test",
    {
        "(the previous player | <the_player> before you) [also | just] <drew> [a card] [too"
        "| as well] | the (last | previous) move be a draw": t.AfterDraw(own=False)
    },
)
grammar.table(
    "cue",
    {
        "(right | straight | just | directly) after (someone [else] | another player) (draw | drew"
        "| have drawn) [a card]": Cue(None, t.AfterDraw(own=False), lead="when"),
        "(right | straight | just | directly) after (<gerund> draw | you (draw | drew))": Cue(
            None, t.AfterDraw(), lead="when"
        ),
    },
    cost=-1,
)
grammar.table(
    "played",
    {
        "(the | a) card [that] (you | they) [have] just (drew | drawn | picked up)": both(
            t.Newest(), t.AfterDraw()
        ),
        "<your> newest card | the newest card in <your> hand": t.Newest(),
    },
)
grammar.table(
    "statement",
    {
        "(<nobody> [<may>] | [<anyone>] <may_not>) <go_out> ((until | unless | before) (you | they)"
        "have drawn | without (having drawn | <gerund> draw)) [at least] [once | a card | one card]"
        "[first] [that round | <this_round>]": t.Several(
            (
                t.When(t.Draws(), (t.Begin("drawn", who="you"),)),
                t.Fit("cannot", t.Cards(), both(holding(0), t.Not(t.During("drawn")))),
            )
        )
    },
    cost=-1,
)


@grammar.phrase("counted", "<some_kind> <in_a_row>", cost=2)
def _unbroken(some_kind: t.Kind) -> t.Unbroken | None:
    """One rank or one suit in a row is counted already."""
    is_wide = isinstance(some_kind, t.Cards) and len(some_kind.ranks) + len(some_kind.suits) > 1
    return t.Unbroken(some_kind) if is_wide else None


grammar.add(
    "quantity",
    "<term> [,] (mod | modulo) <number>"
    "| the remainder (of <term> | when <term> be) divided by <number>",
    lambda term, number: t.Sum(term, "%", number),
)


# A player's own cards this round

grammar.add(
    "played",
    "<your> [very] <ordinal> (card | play) (<this_round> | each round)",
    lambda ordinal: t.Compare(t.SoFar(own=True), "=", ordinal),
    cost=-1,
)
grammar.add(
    "cue",
    "[the] first time (you | they) <play> [a card] (<this_round> | each round)",
    lambda: Cue(t.Plays(), t.Compare(t.SoFar(own=True), "=", 1), "you", "when"),
    cost=-1,
)
grammar.add(
    "counted",
    "<some_kind> [that] (you | they) have <played_verb> yourself [<so_far>]"
    "| <some_kind> [that] you yourself have <played_verb> [<so_far>]",
    lambda some_kind: t.SoFar(some_kind, own=True),
)

# The stock

grammar.synonyms(the_stock="the (deck | stock | draw pile)")
grammar.table(
    "clause",
    {
        "<the_stock> (run out [of card] | be (empty | used up) | (be | get) (reshuffled"
        "| shuffled again)) | the (pile | discard pile) (be | get) reshuffled"
        "| there be a reshuffle | we [have to] reshuffle": Cue(t.RunsOut())
    },
)
grammar.table(
    "act",
    {
        "(<draw> | use [up]) the last card (of | in | from | off) <the_stock> | run <the_stock> out"
        "| [have to] reshuffle [<the_stock>]": Cue(t.RunsOut())
    },
)
grammar.table("cue", {"<each> reshuffle": Cue(t.RunsOut(), lead="when")})
grammar.table(
    "order",
    {
        "[(we stop | the (round | game) (end | stop | be over)) (, | and)] ([the] smallest hand"
        "| [the] (fewest | least) card) win [it | the round]": Order(t.EndRound())
    },
)
