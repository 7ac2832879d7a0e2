"""Duties with the words or the deed put first: '"hi" must be said by whoever plays a four'."""

from collections.abc import Iterator

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import Cue, Draw, Order
from mao.language.reader.talk.speech import WORD_COST

grammar.synonyms(
    said="said | shouted | called [out] | spoken | uttered | announced | yelled | declared | cried",
)
grammar.add(
    "undergone",
    "<quoted_words> [<must>] be <said> [<aloud>]",
    lambda quoted_words: t.MustSay(quoted_words),
)
grammar.add(
    "undergone",
    "<count> card [<must>] be (drawn | picked up | taken) [<stock>]",
    lambda count: Draw(count),
)
grammar.add(
    "undergone",
    "a <verb> be (required | expected | owed | due | needed)",
    lambda verb: t.MustDo(verb),
)
grammar.table("undergone", {"the table <must> be knocked [on]": t.MustDo("knock")})

grammar.add(
    "order",
    "<undergone> (by | of | from) <subject>",
    lambda undergone, subject: Order(undergone, subject, "must"),
)
grammar.add(
    "order",
    "<undergone>",
    lambda undergone: Order(undergone) if isinstance(undergone, t.Duty) else None,
    cost=1,
)
grammar.add(
    "order",
    "<quoted_words> [[<pause>] that] be what <subject> [<must>] <say>",
    lambda quoted_words, subject: Order(t.MustSay(quoted_words), subject),
)


@grammar.phrase(
    "pair", "<undergone> (by | of | from) (<whoever> | (<anyone> | someone) <gerund>) <acts>"
)
def _by_whoever(undergone: t.Duty | Draw, acts: Cue) -> tuple[Cue, Order]:
    return replace(acts, actor="you", lead="when"), Order(undergone, "you")


grammar.add(
    "order",
    "(get | earn | draw | bring | need | require | call for | deserve) (<quoted_words:words>"
    "| <one_gesture:words>) from <subject>",
    lambda words, subject: Order(
        t.MustDo(words) if isinstance(words, str) else t.MustSay(words), subject, "must"
    ),
)
grammar.add("one_gesture", "a <verb>", lambda verb: verb)
grammar.add(
    "order", "<subject> (: | = | -) <deed>", lambda subject, deed: Order(deed, subject), cost=3
)
grammar.add(
    "order",
    "<your> hand and <partner> hand (be | get) (swapped | exchanged | switched | traded)"
    "| hands (be | get) (swapped | exchanged | switched | traded) (with"
    "| between you and) <partner>",
    lambda partner: Order(t.SwapHands(partner), "its player"),
)
grammar.add(
    "undergone",
    "(can | could | shall) we have <quoted_words> <said> | let <quoted_words> be <said>",
    lambda quoted_words: t.MustSay(quoted_words),
)


@grammar.finder("nonsense")
def _nonsense(search: Search, at: int) -> Iterator[Found]:
    """Words to say with nothing to mark where they begin, so none may belong to a rule."""
    for end, token in enumerate(search.tokens[at : at + 4], at + 1):
        if token.quoted or not token.word.isalpha() or token.senses & grammar.vocabulary:
            return
        yield Found(end, t.Phrases((search.typed(at, end),)), WORD_COST * (end - at))


grammar.add(
    "order",
    "<nonsense> [[<pause>] that] be what <subject> [<must>] <say>",
    lambda nonsense, subject: Order(t.MustSay(nonsense), subject),
)


grammar.add(
    "pair",
    "<the_phrase> (for | on | with) <played> (be | : | =) (<quoted_words>"
    "| <plain_words:quoted_words>)",
    lambda played, quoted_words: (
        Cue(t.Plays(), played, "you", "when"),
        Order(t.MustSay(quoted_words)),
    ),
)
grammar.add("order", "<deed> , <all_players> [,]", lambda deed: Order(deed, "everyone"), cost=3)
grammar.add(
    "deed",
    "(get | take) (<partner> hand | the hand of <partner>) and (they (get | take) yours"
    "| give them yours)",
    lambda partner: t.SwapHands(partner),
)

grammar.add(
    "order",
    "it be <count> card (for | to) <subject>",
    lambda count, subject: Order(Draw(count), subject),
)
grammar.add(
    "pair",
    "[<subject>] [<must>] (reply | respond | answer) [with] <quoted_words> to <played>",
    lambda quoted_words, played, subject="": (
        (Cue(t.Plays(), played, lead="on"), Order(t.MustSay(quoted_words), subject))
        if subject
        else None
    ),
)
grammar.add(
    "undergone",
    "((i | we) (want | would like | expect | need) | id like) to hear <quoted_words> | let (us"
    "| be) hear <quoted_words>",
    lambda quoted_words: t.MustSay(quoted_words),
)
grammar.add(
    "deed",
    "(pass | give | hand) <hands> (to | over to) <other>",
    lambda other: t.PassHands(other) if other in ("left", "right") else None,
    cost=1,
)

grammar.add(
    "pair",
    "the (price | cost) (of | for) <gerund> <acts> be (<count> card | <draw_cards:count>)",
    lambda acts, count: (
        (replace(acts, actor="you", lead="when"), Order(Draw(count), "you"))
        if acts.trigger == t.Plays()
        else None
    ),
)
grammar.add(
    "deed",
    "<quoted_words> <said> [<times>]",
    lambda quoted_words, times=1: t.MustSay(quoted_words, times=times),
    cost=1,
)
grammar.add("deed", "said <quoted_words>", lambda quoted_words: t.MustSay(quoted_words), cost=3)
grammar.add(
    "deed",
    "<swap> <hands> (for | with) the (hand | one) (on | to) (<your> | the) <side>",
    lambda side: t.SwapHands(side),
)

grammar.add(
    "tribute",
    "<quoted_words> | <say> <words:quoted_words> | <the_words> <plain_words:quoted_words>",
    lambda quoted_words: t.MustSay(quoted_words),
)
grammar.add("tribute", "<gesture>", lambda gesture: t.MustDo(gesture))
grammar.add(
    "deed",
    "be followed (by | with) <tribute> | come with <tribute>",
    lambda tribute: tribute,
    cost=2,
)


@grammar.phrase(
    "pair",
    "[you] [<must>] (greet | announce | celebrate | accompany | follow | mark | welcome"
    "| acknowledge | herald | honour | introduce) <played> [[that] you <play>] (with"
    "| by) <tribute>",
)
@grammar.phrase("pair", "(no | never) <played> without <tribute>")
def _accompanied(played: t.Condition, tribute: t.Duty) -> tuple[Cue, Order]:
    return Cue(t.Plays(), played, "you", "when"), Order(tribute, "you")


grammar.table(
    "deed",
    {
        "(be | get) (called | read) (out in full | [out] by [its | their] [full] name)"
        "| be (named | announced) [in full]": t.MustSay(t.NameOf())
    },
    cost=4,
)
