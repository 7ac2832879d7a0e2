"""How long something holds: "for one lap", "for the next three cards", "until the next king"."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import (
    ITS_KIND,
    Cue,
    Deed,
    Forbids,
    MustPlay,
    Named,
    Order,
    Piece,
    Spell,
    this,
)

grammar.synonyms(
    lap="[full | whole | complete] (lap | rotation | orbit | circuit | round of turns"
    "| (round | go | time) (of"
    "| round | around) the table)"
    "[of the table] | (go | time) (round | around)",
    all_played="everyone [have] (had (a | one | <your> [first]) <turn> | (played | gone | been)"
    "[once])"
    "| (play | it) (have gone | go) [all the way] (round | around) [once]"
    "| (play | it | the turn) (come | get) [back] [round | around] to (you | them | <its_player>)"
    "[again]"
    "| (<your> | that player) next <turn> | it be (<your> | that player) <turn> again"
    "| (you | they | that player | <its_player>) (have had another <turn> | (play | go) again)",
)
grammar.add(
    "spell",
    "(for | during) [the next] <count> <lap>",
    lambda count: Spell(count, "laps"),
)
grammar.add(
    "spell",
    "for (the next | the following) <number> (card | play) [<played_verb>] | for <number> card",
    lambda number: Spell(number),
)
grammar.table(
    "spell",
    {
        "(for | during | in | on) the first <lap> | until the second <lap>": Spell(
            1, "laps", since="deal"
        ),
        "until <all_played>": Spell(1, "laps", since="either"),
        "(for | during) the next <lap>| for (a | one) [full] round": Spell(1, "laps"),
        "for the rest of the (round | hand) | until the (end of the (round | hand)"
        "| (round | hand) (end | be over))": Spell(),
        "until (the next [one] | another [one] | (the next | another) one <is_played>"
        "| someone <play> another [one])"
        "[<ends_it>]": Spell(until=Cue(t.Plays(), this(ITS_KIND))),
    },
)
grammar.synonyms(
    ends_it="(end | close | break | cancel | lift | stop | undo | reset | unlock) (it | that"
    "| them) | (open | unlock | free) (it | them) [up] again | (turn | switch) (it | them) (off"
    "| back on)"
)
grammar.add(
    "spell",
    "[the] next <some_kind> <ends_it> | another <some_kind> <ends_it>",
    lambda some_kind: Spell(until=Cue(t.Plays(), this(some_kind))),
    cost=1,
)
grammar.add(
    "pair",
    "from <some_kind> [on | onwards] until (the next (<some_kind:last> | [one])| <some_kind:last>)",
    lambda some_kind, last=ITS_KIND: (
        Cue(t.Plays(), this(some_kind), lead="after"),
        Spell(until=Cue(t.Plays(), this(last))),
    ),
)
grammar.add(
    "spell",
    "until (the next | the first) <some_kind> [<is_played>] | until <some_kind> [<ends_it>]",
    lambda some_kind: Spell(until=Cue(t.Plays(), this(some_kind))),
    cost=1,
)


@grammar.phrase("spell", "until <clauses> [again]")
def _until(clauses: Cue) -> Spell | None:
    # "Until you play a king" is about one player, and a state ends for all.
    if clauses.actor in ("you", "they", "another"):
        return None
    if isinstance(clauses.test, t.Said):
        return Spell(until=Cue(t.Says(clauses.test.words)))
    return (
        Spell(until=clauses) if clauses.trigger or isinstance(clauses.test, t.Different) else None
    )


grammar.add(
    "piece",
    "(open | start | begin) [a | the] <label> [mode | time]",
    lambda label: Named(label.lower()),
)


@grammar.phrase(
    "pair", "the next <number> (card | play) [<played_verb>] [all] <must> [all] be <played>"
)
@grammar.phrase("pair", "the next <number> player <must> [all] <play> <played>")
def _next_cards(number: int, played: t.Condition) -> tuple[Spell, Order]:
    return Spell(number), Order(MustPlay(played), "", "must")


@grammar.phrase(
    "pair",
    "(the next card [<played_verb>] <must> (come with | be <played_verb> with) <quoted_words>"
    "| (whoever <play> the next card | the next player to <play> [a card]) [<must>] <deed>)",
)
def _next_card(
    quoted_words: t.Words | None = None, deed: Deed | None = None
) -> tuple[Spell, Order] | None:
    deed = t.MustSay(quoted_words) if quoted_words else deed
    return (Spell(1), Order(deed, "anyone")) if isinstance(deed, t.Duty) else None


grammar.synonyms(
    powers="[card | special] (effect | power | ability | abilities)",
    special="(special | power | action | trick | magic) card",
)
grammar.table(
    "order",
    {
        "no <special> (do anything | work | have any effect) | <special> (do nothing | do not work"
        "| do not do anything | have no effect | lose their <powers>) | no <powers> [apply | happen"
        "| work] | [all] <powers> (be (off | switched off | cancelled | ignored)"
        "| do not (apply | work | happen | count))": Order(t.Waive(t.All("effects"))),
        "((turn | switch | shut) off | silence | disable | suspend) [all] [the] (<powers>"
        "| <special>)": Order(t.Waive(t.All("effects")), "everyone"),
        "[it | they] (do nothing | stop work | do not work | be (powerless | duds)"
        "| no longer (do anything | work | have [a | any] <powers>)"
        "| [go back to] be [just] [a] (normal | ordinary | plain) [card]"
        "| do not do anything [special]"
        "| have no [special] <powers> | lose <your> <powers> | do not do <your> [special] thing)"
        "[any more | now | again]": Order(t.Waive(t.All("effects")), "its player"),
        "(you | nobody) [do not] (have | need) to say or do anything": Order(
            t.Waive(t.All("duties"))
        ),
    },
)
grammar.add(
    "spell",
    "(for | during | in) the first <number> <lap>",
    lambda number: Spell(number, "laps", since="deal"),
)


grammar.table(
    "event",
    {
        "a (draw | pick up) | someone (draw | pick up | have drawn) [a card]": t.Draws(),
        "a penalty | someone (get a penalty | (be | get) (penalised | penalized))": t.IsPenalised(),
        "a skip | someone (be | get) skipped": t.IsSkipped(),
    },
)


@grammar.phrase(
    "pair",
    "(whoever <play> [next | first | the (next | first) card] | the (first | next) player to <play>"
    "[a card]"
    "| (if | when) you <play> [the (next | first) card | a card] | [on] the (first | next) card"
    "[<played_verb>])"
    "[right | straight | directly] after <event> [<pause>] <order>",
)
def _after_event(event: t.Trigger, order: Order) -> tuple[Cue, Spell, Order] | None:
    if order.subject not in ("", "you"):
        return None
    return Cue(event, lead="after"), Spell(1), replace(order, subject="anyone")


grammar.add("piece", "<spell>", lambda spell: spell)


@grammar.phrase(
    "pair", "after <event> [,] (<statement:rule> | <forbidding:rule> | <order:rule>)", cost=2
)
def _next_card_after(event: t.Trigger, rule: Piece) -> tuple[Cue, Spell, Piece] | None:
    """ "After a draw, anything goes" is about the one card that follows."""
    if isinstance(rule, Forbids) and rule.subject in ("next", "you", ""):
        rule = rule.rule
    if isinstance(rule, t.Fit) or (isinstance(rule, Order) and isinstance(rule.deed, MustPlay)):
        return Cue(event, lead="after"), Spell(1), rule
    return None
