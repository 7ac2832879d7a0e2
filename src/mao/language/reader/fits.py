"""What goes on what."""

from mao.language import tree as t
from mao.language.cardsets import PACK, CardSet
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Cue, Forbids, MustPlay, Order, Subject, both, holding, this
from mao.language.reader.sets import kind_of, members

_ANY = t.Cards()

grammar.synonyms(
    goes="go | come | be <played_verb> | <play> | fit | work | be playable | be <ok>",
    whatever="[,] ((no need to | without (having | needing) to | (it | they) do not (have"
    "| need) to) (match | follow suit | fit) | without matching | (whatever | no matter what"
    "| regardless of what) [card | suit] [be (on top"
    "| showing | there"
    "| down | underneath | <on_the_pile>) | the (top card | suit) [be]]"
    "| (no matter | whatever) [the | its] suit | (in | of) any suit"
    "| even if ((it | they | the suit) do not match | (the suit [be] | it be a) different [suit])"
    "| regardless [of [the] (suit | top card | suit (or | and) (rank | number)"
    "| (rank | number) (or | and) suit) [showing | on top | <on_the_pile>]])",
    any_time="[at] any (time | point) [(in | on | during) <your> <turn>] | whenever [(you"
    "| they) (want | like | feel like it"
    "| wish | please)] | whenever it be <your> <turn> | at all times",
    everything="anything [at all] | everything | whatever [card] [(you | they) (want | like)]"
    "| any [other] card [(you | they) (want | like)] | all [the] card | every card",
    can="[<may>] [now | also | always]",
)


@grammar.phrase(
    "statement",
    "<kind> (be | = | : | count as | act as | become) [now | both | all] [a] (wild"
    "| crazy) [card] | <kind> wild"
    "| wild <kind>",
)
@grammar.phrase(
    "statement",
    "<kind> be (wild | trump | crazy) (and | , | so | : | -) ([they] <can> <goes>"
    "| [you <may>] <play> them) (<onto> <everything> | <any_time>)",
)
@grammar.phrase(
    "statement", "<kind> [<may>] always (<goes> | be (<ok> | playable | valid)) [<whatever>]"
)
@grammar.phrase(
    "statement",
    "<kind> (do not (have | need) to | need not) (match | fit | follow suit) [anything"
    "| [the] (suit (or | nor) <ranks_unit> | <ranks_unit> (or | nor) suit) | <last_one>]",
)
@grammar.phrase(
    "statement",
    "<kind> be always (<ok> | playable | valid) [<whatever>] | <kind> be (always a (legal"
    "| valid) (play | move) [<whatever>] | a (legal | valid) (play | move) (<whatever>"
    "| <any_time> | <onto> <everything>)) | [the | a] [new] wild [card] (: | = | - | be) <kind>",
)
@grammar.phrase(
    "statement",
    "<kind> <can> <goes> (<any_time> [[,] <onto> <everything> | <whatever>] | anywhere"
    "| <whatever>)",
)
@grammar.phrase(
    "statement",
    "<kind> <can> (<goes> <onto> | match | beat | follow | go with | work with | cover"
    "| top) <everything> [<whatever>]",
)
@grammar.phrase(
    "statement", "[<anyone>] ([<may>] always | be always allowed to) <play> <kind> [<whatever>]"
)
@grammar.phrase(
    "statement",
    "[<anyone> <may> | feel free to | it be (<ok>"
    "| possible) to] <play> <kind> (<any_time> [<whatever>]"
    "| <whatever> | anywhere"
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
    "(<anyone> <may> [now | also] | it be (<ok> | possible) to"
    "| feel free to) <play> <played> [<whatever>]",
    cost=1,
)
@grammar.phrase(
    "statement",
    "[playing] <detailed:played> [now | also] (be [now | also] (<ok> | playable | valid"
    "| a (legal | valid) (play | move))"
    "| <may> be <played_verb> | count as a match | match) [<whatever>]",
    cost=1,
)
def _permit(played: t.Condition | None) -> t.Fit:
    match played:
        case t.AllOf((t.Beneath(kind, 0), t.Beneath(under, 1))):
            return t.Fit("can", kind, None if under == _ANY else t.Beneath(under))
    return t.Fit("can", _ANY, played)


grammar.table(
    "ending",
    {"[the] (last | final | winning) card [(you | they) <play> | <played_verb>]": holding(0)},
)
grammar.add("spared", "everything <but> <some_kind>", lambda some_kind: t.Beneath(_rest(some_kind)))
grammar.add("subject_kind", "<kind>", lambda kind: kind)
grammar.table("subject_kind", {"any (suit | colour | rank | number) | everything": _ANY})


def _rest(kind: t.Kind) -> t.Kind:
    return kind_of(PACK - members(kind))


@grammar.phrase(
    "statement",
    "(<nobody> <may> | [there be] no [more]"
    "| <forbidden_to> | not allowed to | we do not allow) <barred>"
    "[<any_more>] | (no [more] | never) <played:barred> [allowed] [<any_more>] | <barred> <banned>"
    "| <played:barred> <banned>",
)
def _cannot(barred: t.Condition) -> t.Fit:
    return t.Fit("cannot", _ANY, barred)


@grammar.phrase("piece", "[<bound_player:subject>] <may_not> <barred> [<any_more>]")
def _forbids(barred: t.Condition, subject: Subject = "") -> Forbids:
    return Forbids(_cannot(barred), subject)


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
    "<kind> <may_not> (<goes> [<details>] | follow <target:details> | be (<which_card:details>"
    "| <ending:details>))",
)
@grammar.phrase("statement", "no <kind> <may> (<goes> [<details>] | follow <target:details>)")
@grammar.phrase(
    "statement",
    "<kind> be not <ok> <details> | (<which_card:details> | <ending:details>) <may_not> be <kind>",
)
def _kind_cannot(kind: t.Kind, details: t.Condition | None = None) -> t.Fit:
    return t.Fit("cannot", kind, details)


grammar.add(
    "order",
    "(only | nothing but) <some_kind> [<may> <goes> | [be] <ok>]",
    lambda some_kind: Order(MustPlay(this(some_kind)), "", "must"),
    cost=2,
)
grammar.add(
    "order",
    "[every | each | all] card [<played_verb>] <must> (be <played:test> | <matching:test>)",
    lambda test: Order(MustPlay(test), "", "must"),
)
grammar.table(
    "statement", {"anything goes | <everything> be (<ok> | playable | valid)": _always(_ANY)}
)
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
    "| <kind> [<may>] only follow <target:details>"
    "| <kind> (only <details> | <must> <matching:details>)"
    "| <anyone> <may> <play> <kind> only <details>",
)
@grammar.phrase(
    "statement", "<kind> [<may>] only <goes> | [<anyone>] [<may>] only <play> <kind>", cost=2
)
def _only(kind: t.Kind, details: t.Condition | None = None) -> t.Fit:
    return t.Fit("only", kind, details)


@grammar.phrase(
    "statement",
    "(only | nothing but) <some_kind:kind> [<may>] (<goes> <details> | (follow | beat | cover)"
    "<target:details>)",
)
@grammar.phrase(
    "statement",
    "(<which_card:details> | <ending:details>) (<must>"
    "| <may> only) be <some_kind:kind> [[,] (or | otherwise) (it (do not | can not) (go [down]"
    "| be <played_verb>) | you can not play it)]",
)
def _nothing_else(kind: t.Kind, details: t.Condition) -> t.Fit:
    return t.Fit("cannot", _rest(kind), details)


@grammar.phrase("statement", "[<anyone>] [<may>] only <play> <some_kind:kind> <details>")
def _only_which(kind: t.Kind, details: t.Condition) -> list[t.Fit]:
    """ "You can only play a heart on a seven" may limit the heart or the seven."""
    limited = [_only(kind, details)]
    return [*limited, _nothing_else(kind, details)] if isinstance(details, t.Beneath) else limited


@grammar.phrase("statement", "<some_kind:kind> <must> follow <target:details>")
def _must_follow(kind: t.Kind, details: t.Condition) -> list[t.Fit]:
    """Between two halves of the pack, both readings come to taking turns."""
    halves = isinstance(details, t.Beneath) and members(kind) == PACK - members(details.kind)
    return [_nothing_else(kind, details)] if halves else _only_which(kind, details)


@grammar.phrase(
    "statement",
    "nothing [else] [<may>] (<goes> <details> | (follow | beat) <target:details>) (but"
    "| except [for] | other than | apart from) <some_kind:kind>",
)
def _nothing_but(kind: t.Kind, details: t.Condition) -> t.Fit:
    return _nothing_else(kind, details)


grammar.add(
    "statement",
    "<some_kind> <can> [all] (<goes> <onto> | match | follow) (each other | one another)",
    lambda some_kind: t.Fit("can", some_kind, t.Beneath(some_kind)),
)
grammar.add(
    "statement",
    "(<gerund> <matching:likeness> | <likeness>) be enough | <anyone> <may> [also]"
    "<matching:likeness>"
    "| <gerund> <matching:likeness> (be <ok> | count | work)",
    lambda likeness: _permit(likeness),
)
grammar.add(
    "statement",
    "([<anyone>] <may> <play> | the next player <may> <play> | [the] next card <may> be)"
    "<everything> [<whatever>]",
    lambda: _always(_ANY),
)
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
    "cycle",
    "<suit> [(, | = | - | [,] then | [,] [and] [then] [back] to) <cycle>]",
    lambda suit, cycle=(): (suit, *cycle) if len(cycle) < 5 else None,
)


@grammar.phrase(
    "statement",
    "[no more (following | matching) suit <pauses>] [the] suit [<must>] [now]"
    "((go | run | rotate) (in (a cycle | order | this order) | round) | cycle) [now] [<pause>]"
    "<cycle>",
)
def _cycle(cycle: tuple[CardSet, ...]) -> t.Fit | None:
    """It takes the place of following suit. A card of the same rank still fits."""
    suits = cycle[:4]
    if len(set(suits)) < 4 or cycle[4:] not in ((), suits[:1]):
        return None
    steps = zip(suits, (*suits[1:], suits[0]), strict=True)
    cases = (t.AllOf((this(kind_of(new)), t.Beneath(kind_of(old)))) for old, new in steps)
    return t.Fit("exactly", _ANY, t.AnyOf((t.Same("rank"), *cases)))


@grammar.phrase(
    "statement",
    "<kind:under> (<must> | <may> only) be (followed | covered) (by | with) [a card | something]"
    "<relations>",
)
def _followed_by(under: t.Kind, relations: t.Condition) -> t.Fit:
    return t.Fit("cannot", _ANY, both(t.Beneath(under), t.Not(relations)))


grammar.add(
    "statement",
    "nothing (but | except [for] | other than) <some_kind:kind> [<may>] <goes> <details>",
    _nothing_else,
)
grammar.add("barred", "(follow | cover) a card with <relations>", lambda relations: relations)
grammar.table(
    "statement",
    {
        "(consecutive | adjacent | neighbouring) (number | rank | card) (match | count as a match"
        "| <can> <goes> <onto> each other)": _permit(t.Compare(t.Gap(), "=", 1))
    },
)
grammar.add(
    "piece",
    "(ban | forbid | outlaw | lock out) <some_kind>",
    lambda some_kind: Forbids(t.Fit("cannot", some_kind), "everyone"),
)
grammar.add(
    "order",
    "only <played> <may> be <played_verb>",
    lambda played: Order(MustPlay(played), "", "must"),
    cost=3,
)


@grammar.phrase(
    "statement",
    "(suit (do not | no longer) matter [any more]"
    "| forget [about] [the] suit) [<pauses>] [<anyone>] [<must>] [just] match [the | by"
    "| on] (<feature> or [the] <ranks_unit> | <ranks_unit> or [the] <feature>)"
    "| (suit (do not | no longer) matter [any more] | forget [about] [the] suit) [<pauses>]"
    "(only | just) [the] <feature> [matter | do | count]"
    "| [<anyone>] [<must>] match [the | by | on] <feature> (instead of | rather than | , not) [the]"
    "suit",
)
def _in_place_of_suit(feature: t.Feature) -> t.Fit | None:
    tests = (t.Same("rank"), t.Same(feature))
    return None if feature == "suit" else t.Fit("exactly", _ANY, t.AnyOf(tests))


grammar.add(
    "statement",
    "[<anyone>] <may_not> <go_out> (unless (<last_card> | it) be | except (on | with)) <some_kind>",
    lambda some_kind: _nothing_else(some_kind, holding(0)),
)
grammar.add(
    "statement",
    "<anyone> <may> (follow | cover) <some_kind:under> with <kind>"
    "| <some_kind:under> <may> [also] be (followed | covered) (by | with) <kind>",
    lambda under, kind: t.Fit("can", kind, t.Beneath(under)),
)
grammar.add(
    "statement",
    "the card (after | on top of | following) <some_kind> <may> be <everything>",
    lambda some_kind: t.Fit("can", _ANY, t.Beneath(some_kind)),
)


@grammar.phrase(
    "pair",
    "the card (after | on top of | following | <played_verb> on) <some_kind> <must>"
    "(be <played:test> | <matching:test>)",
)
def _card_after(some_kind: t.Kind, test: t.Condition) -> tuple[Cue, Order]:
    return Cue(t.Plays(), this(some_kind), lead="after"), Order(MustPlay(test), "next", "must")


grammar.add(
    "order", "it <must> be <played>", lambda played: Order(MustPlay(played), "", "must"), cost=3
)

grammar.add(
    "statement",
    "nothing <sorts> [<may> <goes> | go] <details>",
    lambda sorts, details: _kind_cannot(kind_of(sorts), details),
)
