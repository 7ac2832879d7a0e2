"""What goes on what, told of the player or the play: "you can't put a king on a queen"."""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.cardsets import PACK
from mao.language.limits import MAX_DEPTH, walk
from mao.language.reader.machinery.matcher import NOTHING, Found, Search, grammar
from mao.language.reader.machinery.pieces import (
    Cue,
    Forbids,
    Subject,
    both,
    depths,
    holding,
    parts_of,
    this,
)
from mao.language.reader.machinery.sets import kind_of, members

ANY = t.Cards()
LAST = holding(0)
_IN_A_ROW = frozenset({"row", "running", "consecutive", "consecutively", "succession", "straight"})


def can(play: t.Condition | None) -> t.Fit:
    match play:
        case t.AllOf((t.Beneath(kind, 0), t.Beneath(under, 1))):
            return t.Fit("can", kind, None if under == ANY else t.Beneath(under))
    return t.Fit("can", ANY, play)


def cannot(play: t.Condition | None) -> t.Fit:
    return t.Fit("cannot", ANY, play)


def rest(kind: t.Kind) -> t.Kind:
    return kind_of(PACK - members(kind))


def nothing_else(kind: t.Kind, details: t.Condition) -> t.Fit:
    return cannot(both(t.Not(this(kind)), details))


def compares(test: t.Condition | None) -> bool:
    """Whether it sets the card against the one beneath, and says nothing of the hand."""
    parts = list(walk(test))
    related = any(isinstance(part, t.Same | t.Different | t.Compare) for part in parts)
    return related and t.HandSize() not in parts


grammar.synonyms(
    ok="fair game | kosher",
    goes="go [down] | come | be <played_verb> | <play> | fit | work | be playable | be <ok>",
    follows="follow | cover | top | beat | answer | trump",
    followed="(followed | covered | topped | beaten | answered) (by | with)",
    on_show="[be] (on top [of the pile] | showing | there | down | underneath | <beneath> (it"
    "| them) | <on_the_pile>) | be (<played_verb> | come) (before | last)",
    matched_by="[the] (suit | <ranks_unit> | colour) [(or | and | nor) [the] (suit | <ranks_unit>"
    "| colour)]",
    whatever="[,] ((no need to | without (having | needing) to | [it | they | you] do not (have"
    "| need) to) (match [<matched_by> | anything] | follow suit | fit | be the same suit)"
    "| without matching | no matching (needed | required)"
    "| (whatever | no matter [what] | regardless of [what] | irrespective of) [card | suit]"
    "(<on_show> | <last_one> [be] | the suit [be] [<on_show>]) | whatever | no matter what"
    "| (no matter | whatever) [the | its] <matched_by> | [in | of] any suit"
    "| even (if | when) ((it | they | the suit) do not match | (the suit [be] | it be a) different"
    "[suit]) | even off suit | regardless [of <matched_by> [<on_show>]])",
    any_time="[at | in] any (time | point | moment) [(in | on | during) <your> <turn>]"
    "| whenever [(you"
    "| they) (want | like | feel like it | wish | please)] | whenever it be <your> <turn>"
    "| at all times",
    everything="anything [at all] [(you | they) (want | like)] | everything"
    "| whatever [card] [(you | they) (want | like | fancy | please)] | what (you | they) (want"
    "| like) | any [other] card [at all | (you | they) (want | like)] | all [the] card | all"
    "| every [other] card | with e",
    anywhere="(<onto> | over) (<everything> | any (suit | colour) [(or | and) [any] <ranks_unit>]"
    "| any <ranks_unit> (or | and) [any] suit) | anywhere | (to | at | with"
    "| against) (any [other] card"
    "| any suit (or | and) [any] <ranks_unit>)",
    freely="(<anywhere> [[,] <any_time>] | <any_time> [[,] <anywhere>]) [<whatever>] | <whatever>",
    can="[<may>] [now | also | always | still]",
    free_to="<anyone> [now | also | still] <may> [now | also | still | even] | feel free to"
    "| it be (<ok> | possible) to",
    suffices="[now | also | always | still] (be [now | also | always | still] (<ok> | [good] enough"
    "| a match | a (legal | valid) (play | move | card)) [to (play | match)]"
    "| <may> [now | also | always] (be <played_verb> | go down) | count [as (a match | matching)]"
    "| match | fit | work | will do | do the (trick | job))",
)


@grammar.finder("ran_on", [NOTHING])
def _ran_on(search: Search, at: int) -> Iterator[Found]:
    """Takes no words. Without "in a row", three of a kind may be in a hand or laid together."""
    if any(senses & _IN_A_ROW for senses in search.senses[max(at - 6, 0) : at]):
        yield Found(at, True)


grammar.silence("ran_on")

# A play, as what a player does.
grammar.add(
    "barred",
    "<play> <played:test> [down] | <play> <onto> <target:test> | <matching:test>"
    "| (make | create) [it] <pattern:test> | (have | get) <pattern:test> <ran_on>",
    lambda test: test,
)
grammar.add(
    "barred",
    "<go_out> ((on | with | by <play> | using) <played:test> | by <matching:test>)",
    lambda test: both(test, holding(0)),
)
grammar.add("barred", "<follows> <following>", lambda following: following)
grammar.add(
    "following",
    "<kind:under> with (<played:test> | a card <relations:test>)",
    lambda under, test: both(test, None if under == ANY else t.Beneath(under)),
)
grammar.add(
    "barred",
    "stack <some_kind>",
    lambda some_kind: both(this(some_kind), t.Beneath(some_kind)),
)
grammar.add(
    "detail",
    "above <articled> (<suit:cards> | <colour:cards> [card])",
    lambda cards: t.Beneath(kind_of(cards)),
)
grammar.add(
    "detail",
    "[(if | when | while) (play | we | it) be] (going | moving) <rotation>",
    lambda rotation: rotation,
    cost=3,
)
grammar.add(
    "detail",
    "(that | which) (be | get | have) [just] [been] <played_verb> <onto> <target>",
    lambda target: target,
)
grammar.table(
    "ending",
    {"[the] (last | final | winning) card [(you | they) <play> | <played_verb>]": holding(0)},
)
grammar.add("ending", "<which_card>", lambda which_card: which_card)


grammar.add(
    "statement",
    "(follow | match) [the] <feature> or [the] <feature:other>"
    "| <play> [a card (of | with)] the same <feature> or [the same] <feature:other>"
    "| [<your> | the | a] card <must> match [in | the] <feature> or [in | the] <feature:other>",
    lambda feature, other: (
        t.Fit("exactly", ANY, t.AnyOf((t.Same(feature), t.Same(other))))
        if {feature, other} == {"rank", "suit"}
        else None
    ),
    cost=2,
)


# Allowed
@grammar.phrase(
    "statement",
    "[<anyone>] ([<may>] always | be always allowed to) <play> <kind> [down] [<whatever>]"
    "| [<free_to>] <play> <kind> [down] <freely>"
    "| ([it] do not matter | no matter | whatever | regardless of) [what] [card] <on_show>"
    "[<pause>] (<kind> <suffices> | <anyone> <may> <play> <kind>)"
    "| [the | a] [new] wild [card] (: | = | - | be) <kind> | wild <kind> | treat <kind> as wild"
    "[card]",
)
def _always(kind: t.Kind) -> t.Fit:
    return t.Fit("can", kind)


grammar.table(
    "statement",
    {
        "anything goes | <everything> (be <ok> | <may> be <played_verb>) | (<anyone>"
        "| <victim>) <may> <play> <everything>"
        "[<whatever>] | <may> <play> <everything> [<whatever>] | [the] next card <may> be "
        "<everything> | (<victim> get | it be) a free (play | choice)": _always(ANY)
    },
)


@grammar.phrase(
    "statement",
    "<free_to> (<play> <played:barred> | <follows> <following:barred>) [<whatever>]",
    cost=1,
)
@grammar.phrase("statement", "<free_to> <play> <onto> <target:barred> [<whatever>]", cost=1)
@grammar.phrase("statement", "[playing] <detailed:barred> <suffices> [<whatever>]", cost=1)
def _allowed(barred: t.Condition) -> t.Fit | None:
    # "You can go out on a king" takes back a bar. It does not let the king go on anything.
    # Nor does "you can play a pair" speak of what fits already.
    idle = t.HandSize() in walk(barred) or barred in (t.Same("rank"), this(ANY))
    return None if idle else can(barred)


@grammar.phrase(
    "statement",
    "((<gerund> <matching:test> | [a card | anything | any] <relations:test>) <suffices>"
    "| <free_to> <matching:test>) [<whatever>]",
    cost=1,
)
@grammar.phrase(
    "statement",
    "<when> <test> [,] [then] ([you] <may> <play> it | (it | that) (<may> <goes> | <suffices>))"
    "[<whatever>]",
)
def _enough(test: t.Condition) -> t.Fit | None:
    return can(test) if compares(test) else None


grammar.add(
    "statement",
    "[just] [the] <feature> [alone | on its own] (be [good] enough [to match] | count as a match)",
    lambda feature: can(t.Same(feature)),
)
grammar.add(
    "statement",
    "[<anyone>] <may> <play> <everything> <onto> <some_kind>"
    "| the card (after | on top of | following) <some_kind> <may> be <everything>"
    "| <some_kind> accept <everything>"
    "| <onto> <some_kind> [,] [<anyone> <may>] <play> <everything>",
    lambda some_kind: t.Fit("can", ANY, t.Beneath(some_kind)),
    cost=1,
)
grammar.table(
    "statement",
    {
        "<ending> <wild> | <when> you be (on | down to) <last_card> [,] (it <wild>"
        "| <put_anywhere>)": can(LAST)
    },
)


# Barred
@grammar.phrase(
    "statement",
    "(<nobody> <may> | [there be] no [more] | <forbidden_to> | not allowed to"
    "| [it] be not (possible | allowed) | it be (a (foul | mistake | bad (card | play)"
    "| illegal (play | move)) | illegal | not <ok> | against the rules) (if you | when you | to))"
    "<barred> [<any_more>] | (<gerund> | to) <barred> <banned> | <played:barred> <banned>"
    "| <detailed:barred> [= | : | ,] <sign> no | [it] <banned> [: | -] <detailed:barred>"
    "| (no [more] | never | there <may_not> be | we [would rather we] (do | did) not allow)"
    "(<played:barred> | <barred>) [allowed] [<any_more>]",
)
def _barred(barred: t.Condition) -> t.Fit:
    return cannot(barred)


@grammar.phrase("forbidding", "[<bound_player:subject>] <may_not> <barred> [<any_more>]")
def _forbids(barred: t.Condition, subject: Subject = "") -> Forbids:
    return Forbids(cannot(barred), subject)


grammar.add(
    "forbidding",
    "(ban | forbid | outlaw | lock [out] | close | shut (down | off)) <some_kind>",
    lambda some_kind: Forbids(t.Fit("cannot", some_kind), "everyone"),
)
grammar.add("piece", "<forbidding>", lambda forbidding: forbidding)
grammar.add(
    "pair",
    "(<nobody> <may> | [<anyone>] <may_not> | no) <go_out> <cue>",
    lambda cue: None if cue.trigger or 0 in depths(cue.test) else (cannot(LAST), cue),
    cost=2,
)
grammar.add(
    "statement",
    "<free_to> <go_out> (on | with) <some_kind> (now | again)",
    lambda some_kind: t.Repeal(t.Fit("cannot", some_kind, LAST)),
)
grammar.add(
    "statement",
    "<ending> <may_not> <matching>",
    lambda ending, matching: cannot(both(ending, matching)),
)


@grammar.phrase(
    "statement",
    "([the | a] [same] <feature> <may_not> | no <feature> <may>) (be <played_verb> | come up"
    "| repeat)"
    "(<times> | more than <times:most>) [<in_a_row>] <ran_on>",
)
def _repeated(feature: t.Feature, times: t.Amount = 0, most: t.Amount = 0) -> t.Fit | None:
    cards = most + 1 if most and isinstance(most, int) else times
    return cannot(t.Compare(t.InARow(feature), ">=", cards)) if cards not in (0, 1) else None


@grammar.phrase(
    "pair", "<cue> [,] (<statement:rule> | <forbidding:rule>) (on it | on top [of it])", cost=1
)
def _on_it(cue: Cue, rule: t.Rule | Forbids) -> tuple[Cue, t.Rule | Forbids] | None:
    """ "If the top card is a king, you can play a two on it"."""
    fit = rule.rule if isinstance(rule, Forbids) else rule
    beneath = depths(cue.test) == {1} or cue.lead in ("on", "after")
    return (
        (cue, rule)
        if beneath and isinstance(fit, t.Fit) and 1 not in depths(fit.condition)
        else None
    )


grammar.add(
    "pair",
    "(<nobody> <may> | [<anyone>] <may_not> | no) <go_out> <spell>",
    lambda spell: (cannot(LAST), spell),
)
grammar.add(
    "statement",
    "no <kind> <may> <laid:details> | <ending:details> <may_not> be <kind>"
    "| <anyone> (be not allowed | <may_not> have) <kind> <details> | it be (illegal | forbidden"
    "| against the rules | not <ok>) for <kind> to <laid:details>"
    "| (do not | never) (let | allow) <kind> [to] <laid:details>",
    lambda kind, details: t.Fit("cannot", kind, details),
)
grammar.add(
    "statement",
    "neither <kind> <may> (<laid:details> | be <ending:details>)",
    lambda kind, details: t.Fit("cannot", kind, details),
)
grammar.add("statement", "no <kind> <may> <goes>", lambda kind: t.Fit("cannot", kind))
grammar.add(
    "statement",
    "keep <kind> off [of] <some_kind>",
    lambda kind, some_kind: t.Fit("cannot", kind, t.Beneath(some_kind)),
)
grammar.add(
    "statement",
    "nothing (<sorts> | <limit:sorts>) (<details> | [<may>] <laid:details>)"
    "| after <target:details> [,] nothing (<sorts> | <limit:sorts>)",
    lambda sorts, details: t.Fit("cannot", kind_of(sorts), details),
)


@grammar.phrase(
    "statement",
    "([<anyone> <may> [only] (have | <play>) | there <may> [only] be] (max | maximum [of] | at most"
    "| a (maximum | max | limit) of | only | up to) | <anyone> <may> only (have"
    "| <play>)) <pattern> <ran_on> [allowed]"
    "| <pattern> <ran_on> [be the] (max | maximum | limit | at most | tops)",
    cost=1,
)
def _capped(pattern: t.Condition) -> t.Fit | None:
    """A run may be so long, and no longer."""
    match pattern:
        case t.Compare(t.InARow() as run_length, _, int(cards)):
            return cannot(t.Compare(run_length, ">=", cards + 1))
    run = parts_of(pattern)
    kinds = {part.kind if isinstance(part, t.Beneath) else None for part in run}
    if len(kinds) > 1 or (kind := kinds.pop()) is None or len(run) > MAX_DEPTH:
        return None
    return cannot(both(pattern, t.Beneath(kind, len(run))))


grammar.add(
    "statement",
    "<free_to> match [by | on] <feature> as well as [by | on] <matched_by>",
    lambda feature: can(t.Same(feature)),
)
