"""Plays that are allowed on a condition, and the usual matching put another way."""

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Aside, Cue

_ANY = t.Cards()


def _is_about_cards(test: t.Condition) -> bool:
    """Whether a hand is counted before or after the play would be a guess."""
    return t.HandSize() not in walk(test)


@grammar.phrase(
    "statement",
    "<when> <test> [,] [then] ([you] <may> <play> it | it (<may> <goes> | fit | be <ok>"
    "| count as a match)) [<whatever>]",
)
def _allowed_if(test: t.Condition) -> t.Fit | None:
    compares = any(isinstance(part, t.Same | t.Different | t.Compare) for part in walk(test))
    return t.Fit("can", _ANY, test) if compares and _is_about_cards(test) else None


@grammar.phrase("statement", "[playing] <detailed> be (only <ok> | <ok> only) <cue>")
def _only_if(detailed: t.Condition, cue: Cue) -> t.Fit | None:
    if cue.trigger or cue.lead != "when" or cue.test is None or not _is_about_cards(cue.test):
        return None
    return t.Fit("cannot", _ANY, t.AllOf((detailed, t.Not(cue.test))))


grammar.add(
    "statement",
    "<some_kind> [all] count as (matching | a match for) (each other | one another)",
    lambda some_kind: t.Fit("can", some_kind, t.Beneath(some_kind)),
)

grammar.table(
    "piece",
    {
        "[not] even ((of | in | with) the same (suit | colour) | (if | when | though) ((it"
        "| they | the suit) (match | fit | would fit) | (it | they) be the same suit))"
        "| (whatever | no matter | regardless of) the suit": Aside("despite")
    },
    cost=2,
)
grammar.add(
    "statement",
    "[<anyone>] <may> <play> <everything> <onto> <some_kind>"
    "| <everything> <can> <goes> <onto> <some_kind>",
    lambda some_kind: t.Fit("can", _ANY, t.Beneath(some_kind)),
    cost=1,
)
grammar.add(
    "statement",
    "<kind> [,] <anyone> <may> [always] <play> [it | them] ((<onto> | over) <everything>"
    "| <any_time> | anywhere) [<whatever>] | <kind> <can> <goes> over <everything> [<whatever>]"
    "| make <kind> wild | treat <kind> as wild [card] | <kind> (match | fit) <everything>"
    "| <kind> be [a] (free | universal) card | <kind> <can> be used as [a] wild [card]",
    lambda kind: t.Fit("can", kind),
    cost=1,
)
grammar.add(
    "statement",
    "<kind> [,] <anyone> <may_not> <play> [it | them] <details> | <kind> (be not to be"
    "| never get | do not get) <played_verb> <details>",
    lambda kind, details: t.Fit("cannot", kind, details),
    cost=2,
)
grammar.add(
    "statement",
    "<kind> [,] <anyone> <may> [also] <play> [it | them] <onto> <some_kind>",
    lambda kind, some_kind: t.Fit("can", kind, t.Beneath(some_kind)),
    cost=2,
)

grammar.add(
    "statement",
    "(it do not matter | no matter | whatever | regardless of) [what] [card] be (on top"
    "| showing | down | <on_the_pile>) [<pause>] (<kind> (be [always] (<ok> | playable)"
    "| <can> <goes>) | <anyone> <may> <play> <kind>)",
    lambda kind: t.Fit("can", kind),
)

grammar.add(
    "statement",
    "(let | allow) <kind> [to] (be <played_verb> | go) (<onto> <everything> | <any_time>"
    "| anywhere)",
    lambda kind: t.Fit("can", kind),
)
grammar.add(
    "statement",
    "(let | allow) <kind> [to] (be <played_verb> | go) <onto> <some_kind>",
    lambda kind, some_kind: t.Fit("can", kind, t.Beneath(some_kind)),
)
grammar.add(
    "statement",
    "(do not (let | allow) | never (let | allow)) <kind> [to] [be <played_verb>"
    "| go] <onto> <some_kind> | keep <kind> off [of] <some_kind>",
    lambda kind, some_kind: t.Fit("cannot", kind, t.Beneath(some_kind)),
)

grammar.add(
    "statement",
    "it be (a (foul | mistake | bad (card | play) | illegal (play | move)) | illegal | not <ok>"
    "| against the rules) (if you | when you | to) <barred>",
    lambda barred: t.Fit("cannot", _ANY, barred),
    cost=1,
)

grammar.add(
    "statement",
    "<kind> be (banned | forbidden | illegal | prohibited) <details> | it be (illegal"
    "| forbidden | against the rules | not <ok>) for <kind> to <goes> <details>"
    "| <anyone> (be not allowed | <may_not> have) <kind> <details>",
    lambda kind, details: t.Fit("cannot", kind, details),
    cost=1,
)
grammar.add(
    "statement",
    "<kind> (ignore | disregard) [the] (suit (and | or) <ranks_unit> | <ranks_unit> (and"
    "| or) suit) | <kind> be always a (valid | legal | playable) card"
    "| <anyone> <may> always <play> <kind> down"
    "| <kind> <can> go down <any_time> [<onto> <everything>] | <kind> be (special"
    "| magic) <pause> they <can> <goes> <onto> <everything>",
    lambda kind: t.Fit("can", kind),
    cost=1,
)

grammar.add(
    "statement",
    "suit be out [,] [and] <feature> be in [<pauses> match [the] <feature:again> or [the] "
    "<ranks_unit>]",
    lambda feature, again="colour": (
        t.Fit("exactly", _ANY, t.AnyOf((t.Same("rank"), t.Same("colour"))))
        if feature == again == "colour"
        else None
    ),
)
