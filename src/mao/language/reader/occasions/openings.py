"""Cues with no word to mark them, which only the opening of a sentence can be: "red 3s: ..."."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, holding, opposite, this
from mao.language.reader.machinery.sets import kind_of

_PLAYS = t.Plays()

grammar.add("opening", "<played>", lambda played: Cue(_PLAYS, played))
grammar.add(
    "opening", "<played> you (<play> | <played_verb>)", lambda played: Cue(_PLAYS, played, "you")
)


@grammar.phrase("opening", "<clauses:cue> | <gerund> <acts:cue>", cost=1)
def _unmarked(cue: Cue) -> Cue | None:
    """With no "if", words or a gesture are more likely asked for than waited for."""
    asked = isinstance(cue.trigger, t.Does) or any(
        isinstance(part, t.Said) for part in walk(cue.test)
    )
    if asked or isinstance(getattr(cue.trigger, "speech", None), t.Phrases):
        return None
    return replace(cue, watched=cue.actor == "someone")


grammar.add("opening", "<acts>", lambda acts: _unmarked(replace(acts, actor="you")), cost=1)
grammar.add("opening", "<hand> (<no_place> | <after_playing>)", lambda hand: Cue(None, hand, "you"))
grammar.table(
    "opening",
    {
        "[a] penalty [card]": Cue(t.IsPenalised()),
        "(whoever | <the_player>) you skip": Cue(t.IsSkipped(), None, "someone", "when"),
        "[the] first card of (the | a | each | every) round": Cue(
            _PLAYS, t.Compare(t.SoFar(), "=", 1)
        ),
        "(last | final) card [down | <played_verb>]": Cue(_PLAYS, holding(0)),
    },
    cost=1,
)
grammar.add("topic_card", "<some_kind>", lambda some_kind: Cue(_PLAYS, this(some_kind)), cost=3)
grammar.add(
    "opening",
    "<played> be (called | known as) [the | a] (<label> [<label>] | <quoted>) [card]"
    "| <played> be the <label> [<label>] card [so] | <played> be (special | magic"
    "| <special>) [now]",
    lambda played, **_: Cue(_PLAYS, played),
    cost=1,
)
grammar.add(
    "opening",
    "<played> be [the | a] <quoted> card",
    lambda played, quoted: Cue(_PLAYS, played),
    cost=1,
)
grammar.add(
    "opening",
    "(let us | lets | let be | how about we | we) (make | have) <some_kind> | only <some_kind>",
    lambda some_kind: Cue(_PLAYS, this(some_kind)),
    cost=2,
)
grammar.table(
    "opening",
    {
        "(each | every | any | a) (draw | pick up | card drawn) [<stock>]": Cue(
            t.Draws(), actor="you"
        )
    },
    cost=1,
)

grammar.add(
    "opening",
    "the (play | playing | laying | appearance | arrival | use) of <played>",
    lambda played: Cue(_PLAYS, played),
    cost=1,
)

# "Five down" may be a five on the pile, or five lower. Costing the same makes it a tie.
grammar.add("opening", "<rank> down", lambda rank: Cue(_PLAYS, this(t.Cards((rank,)))))
grammar.add(
    "opening", "not <relations>", lambda relations: Cue(_PLAYS, opposite(relations)), cost=1
)
grammar.add(
    "opening",
    "<bare_ranks> <all_next>",
    lambda bare_ranks: Cue(_PLAYS, this(kind_of(bare_ranks))),
    cost=2,
)
