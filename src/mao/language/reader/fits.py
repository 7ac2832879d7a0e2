"""What goes on what, wild cards, and jumping in."""

from mao.language import tree as t
from mao.language.cardsets import PACK, kind_of, members
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Turn, both, holding, this

_ANY = t.Cards()

grammar.synonyms(
    goes="go | come | be <played_verb> | <play> | fit | work | be playable",
    whatever="[,] ((whatever | no matter what | regardless of what) [card | suit] [be (on top"
    "| showing | there"
    "| down | underneath | <on_the_pile>) | the (top card | suit) [be]]"
    "| regardless [of [the] (suit | top card | suit (or | and) (rank | number)"
    "| (rank | number) (or | and) suit)])",
    any_time="[at] any (time | point) | whenever [(you | they) (want | like)]",
    everything="anything [at all] | everything | whatever [you (want | like)]"
    "| any [other] card [you (want | like)] | all card | every card",
    can="[<may>] [now | also | always]",
)


@grammar.phrase("statement", "<kind> (be | = | count as) [now] [a] wild [card] | <kind> wild")
@grammar.phrase(
    "statement", "<kind> be wild (and | , | so) [they] <can> <goes> <onto> <everything>"
)
@grammar.phrase(
    "statement", "<kind> [<may>] always (<goes> | be (<ok> | playable | valid)) [<whatever>]"
)
@grammar.phrase(
    "statement", "<kind> (do not (have | need) to | need not) (match | fit | follow suit)"
)
@grammar.phrase("statement", "<kind> be always (<ok> | playable | valid) [<whatever>]")
@grammar.phrase("statement", "<kind> <can> <goes> (<any_time> | anywhere | <whatever>)")
@grammar.phrase(
    "statement", "<kind> <can> (<goes> <onto> | match | beat | follow) <everything> [<whatever>]"
)
@grammar.phrase(
    "statement", "[<anyone>] ([<may>] always | be always allowed to) <play> <kind> [<whatever>]"
)
@grammar.phrase(
    "statement",
    "[<anyone> <may>] <play> <kind> (<any_time> [<whatever>] | <whatever> | anywhere"
    "| <onto> <everything> [<whatever>])",
)
def _always(kind: t.Kind) -> t.Fit:
    return t.Fit("can", kind)


@grammar.phrase("statement", "<subject_kind:kind> <can> <goes> <details> [<whatever>]", cost=1)
@grammar.phrase("statement", "<subject_kind:kind> <may> follow <target:details>", cost=1)
@grammar.phrase("statement", "<kind> <can> <goes> <onto> <spared:details>")
def _can(kind: t.Kind, details: t.Condition) -> t.Fit:
    return _permit(both(this(kind), details))


@grammar.phrase(
    "statement",
    "(<anyone> <may> [now | also] | it be <ok> to) <play> <played> [<whatever>]",
    cost=1,
)
@grammar.phrase("statement", "[playing] <detailed:played> be [now] <ok>", cost=1)
def _permit(played: t.Condition | None) -> t.Fit:
    match played:
        case t.AllOf((t.Beneath(kind, 0), t.Beneath(under, 1))):
            return t.Fit("can", kind, None if under == _ANY else t.Beneath(under))
    return t.Fit("can", _ANY, played)


grammar.add("spared", "everything <but> <some_kind>", lambda some_kind: t.Beneath(_rest(some_kind)))
grammar.add("subject_kind", "<kind>", lambda kind: kind)
grammar.table("subject_kind", {"any (suit | colour | rank | number) | everything": _ANY})


def _rest(kind: t.Kind) -> t.Kind:
    return kind_of(PACK - members(kind))


@grammar.phrase(
    "statement",
    "([<anyone>] <may_not> | <nobody> <may> | no [more]"
    "| <forbidden_to> | not allowed to) <barred>"
    "| no [more] <played:barred> [allowed] | <barred> <banned> | <played:barred> <banned>",
)
def _cannot(barred: t.Condition) -> t.Fit:
    return t.Fit("cannot", _ANY, barred)


grammar.add(
    "barred",
    "<play> <played:test> [down] | <play> <onto> <target:test> | <matching:test>",
    lambda test: test,
)
grammar.add(
    "barred", "<go_out> (on | with | by playing) <kind>", lambda kind: both(this(kind), holding(0))
)
grammar.add(
    "barred",
    "(follow | cover) <kind:under> with <kind>",
    lambda under, kind: both(this(kind), t.Beneath(under)),
)
grammar.add(
    "barred", "stack <some_kind>", lambda some_kind: both(this(some_kind), t.Beneath(some_kind))
)


@grammar.phrase(
    "statement",
    "<kind> <may_not> (<goes> [<details>] | follow <target:details> | be <which_card:details>)",
)
@grammar.phrase("statement", "no <kind> <may> (<goes> [<details>] | follow <target:details>)")
@grammar.phrase(
    "statement", "<kind> be not <ok> <details> | <which_card:details> <may_not> be <kind>"
)
def _kind_cannot(kind: t.Kind, details: t.Condition | None = None) -> t.Fit:
    return t.Fit("cannot", kind, details)


grammar.table("statement", {"anything goes": _always(_ANY)})
grammar.add("statement", "<likeness> be [now] <ok>", lambda likeness: _permit(likeness))
grammar.add(
    "statement",
    "<kind> <may_not> (be stacked | stack | (<goes> <onto> | follow) (each other | one another"
    "| another [one]))",
    lambda kind: _kind_cannot(kind, t.Beneath(kind)),
    cost=1,
)
grammar.add(
    "statement",
    "<kind:under> <may_not> be (followed | covered) (by | with) <kind>",
    lambda under, kind: _kind_cannot(kind, t.Beneath(under)),
)


@grammar.phrase(
    "statement",
    "<kind> ([<may>] only <goes> | [<may>] <goes> only | <must> <goes>) <details>"
    "| <kind> ([<may>] only | <must>) follow <target:details>"
    "| <kind> (only <details> | <must> <matching:details>)"
    "| <anyone> <may> <play> <kind> only <details>",
)
@grammar.phrase(
    "statement", "<kind> [<may>] only <goes> | [<anyone>] [<may>] only <play> <kind>", cost=2
)
def _only(kind: t.Kind, details: t.Condition | None = None) -> t.Fit:
    return t.Fit("only", kind, details)


@grammar.phrase(
    "statement", "only <some_kind:kind> [<may>] (<goes> <details> | follow <target:details>)"
)
@grammar.phrase("statement", "<which_card:details> <must> be <some_kind:kind>")
def _nothing_else(kind: t.Kind, details: t.Condition) -> t.Fit:
    return t.Fit("cannot", _rest(kind), details)


@grammar.phrase("statement", "[<anyone>] [<may>] only <play> <some_kind:kind> <details>")
def _only_which(kind: t.Kind, details: t.Condition) -> list[t.Fit]:
    """ "You can only play a heart on a seven" may limit the heart or the seven."""
    limited = [_only(kind, details)]
    return [*limited, _nothing_else(kind, details)] if isinstance(details, t.Beneath) else limited


grammar.add(
    "statement",
    "<anyone> (<may> only | <must>) <go_out> (on | with) <some_kind>",
    lambda some_kind: _nothing_else(some_kind, holding(0)),
)
grammar.add(
    "statement",
    "<kind:under> (<must> | <may> only) be (followed | covered) (by | with) <some_kind>",
    lambda under, some_kind: _nothing_else(some_kind, t.Beneath(under)),
)
grammar.add(
    "statement",
    "[the] <feature> <must> alternate | [<anyone> <must>] alternate [the] <feature>",
    lambda feature: t.Fit("exactly", _ANY, t.Different(feature)),
)
grammar.add(
    "statement",
    "<kind> [<may>] (stand [in] for | pretend to be | be | count as | act as | become"
    "| be (played | used | declared) as)"
    "(any [other] card | anything | whatever [card] you (want | like | say [it be])) [you (want"
    "| like | choose)]"
    "[that (fit | would (fit | be legal) | be legal | could be played)]",
    lambda kind: t.Wild(kind),
)

# Jumping in

grammar.synonyms(
    twin="(a | the) (identical | duplicate | [exact | very] same [exact]) card [(as"
    "| to) the top (card | one)]"
    "| (a | the) [exact] (twin | duplicate | copy) [of the top (card | one)] | identical card"
    "| duplicates",
    out_of_turn="out of turn | <any_time> | even (if | when) it be not <your> turn",
)


@grammar.phrase(
    "statement",
    "([<anyone> <may>] (<play> <twin> [on the top card] [<out_of_turn>]"
    "| (jump | cut) in [<out_of_turn>] [with <twin>])"
    "| <twin> <may> be <played_verb> <out_of_turn> | (jump in | jump ins) (be <ok> | allowed)"
    "| [if] [you] (have [got] | got | hold) <twin> [<pause>] [you <may>] ((<play>"
    "| slam) it [down] <out_of_turn> | jump in))"
    "[[,] [by | and | if you | but you <must> | as long as you] <say> <text>]",
    cost=2,
)
def _jump_in(text: str | None = None) -> t.JumpIn:
    return t.JumpIn(text)


grammar.table(
    "piece",
    {
        "(play | the game | it) (continue | (carry | carries | go | move) on | resume) from (you"
        "| them | there | that player)"
        "| it (count as | be) (a | <your>) turn": Turn(True),
        "it (be not | do not count as) (a | <your>) turn [so <direction> do not change]"
        "| <direction> (do not change | stay the same)": Turn(False),
    },
)
