"""Words that are not given outright: worked out from the cards, or left to the speaker."""

import re
from collections.abc import Iterator

from mao.language import tree as t
from mao.language.reader.machinery.lexicon import (
    CRIES,
    CRY_OPENINGS,
    ECHOES,
    GAME_WORDS,
    INTERJECTIONS,
    LISTS,
    ROLES,
    SORTS,
)
from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.reader.machinery.pieces import ByColour, Echo, Mood, Order
from mao.language.reader.machinery.tokens import Token
from mao.language.reader.nouns.amounts import PRODUCT
from mao.language.reader.talk.speech import WORD_COST, could_matter

grammar.table(
    "part", {"[full] name": "card", "suit": "suit", "colour": "colour", "rank | number": "rank"}
)


@grammar.finder("earlier_card")
def _earlier_card(search: Search, at: int) -> Iterator[Found]:
    """One may beat "the last player", meaning their card, but their name is not the card's."""
    for found in search.find("earlier", at):
        words = frozenset().union(*search.senses[at : found.end])
        if "player" not in words or "card" in words:
            yield found


grammar.add(
    "computed",
    "(the | its | <your> card | [the] card | that) <part:feature> | [the] <part:feature> of"
    "(<it> | card | <earlier_card:earlier>) | the <part:feature> (you | they) (play | played)"
    "| <earlier_card:earlier> <part:feature> | (what | which) <part:feature>"
    "(it be | you (play | played) | <earlier_card:earlier> be)",
    lambda feature, earlier=0: t.NameOf(feature, earlier),
)
grammar.add(
    "computed", "what <earlier_card> be", lambda earlier_card: t.NameOf("card", earlier_card)
)
grammar.table(
    "computed",
    {
        "<the_card> | (the | its) (<ranks_unit> and suit | suit and <ranks_unit>) [of <it>]"
        "| what [card] (it be | (you | they) [just] <played_verb>)"
        "| which (card | one) (it be | (you | they) <played_verb>)": t.NameOf(),
        "how many card (you | they) (have [got] | hold) [<remaining>] | how many card be left": (
            t.NumberOf(t.HandSize())
        ),
        "the previous card | the card <beneath> [it | yours | that] | <covered>"
        "| (what | which card) (<you_covered> | be <beneath> [it | yours])": t.NameOf("card", 1),
        "(the | what | which) suit <you_covered>": t.NameOf("suit", 1),
        "(the | what | which) (number | rank) <you_covered>": t.NameOf("rank", 1),
        "the (old | previous) suit": t.NameOf("suit", 1),
        "[the name of] the new suit | (what | which) suit (it be now"
        "| you changed [it] to)": t.NameOf("suit"),
        "the new colour": t.NameOf("colour"),
    },
)
grammar.synonyms(
    the_card="(the | <your> | that) card [[that] (you | they) [just] (play | <played_verb>)]",
    covered="the (card | one) <you_covered>",
    you_covered="[that] (you | they | it) [have] [just] (covered [up] | be covering [up] | cover"
    "| played on [top of])",
)
grammar.add(
    "computed",
    "<quantity> [(followed by | and then | then) <quoted>]",
    lambda quantity, quoted="": t.NumberOf(quantity, quoted),
    cost=1,
)
grammar.add("words", "<computed>", lambda computed: computed)


@grammar.phrase(
    "deed",
    "(add [up] | total [up] | sum) <addends> [together | up] [,] and <say>"
    "(the (total | sum | answer"
    "| result) | it) [<aloud>]",
)
@grammar.phrase(
    "deed", "count <counted:addends> (<aloud> | and <say> (the (total | number) | how many))"
)
@grammar.phrase(
    "deed",
    "multiply (<the_two> [together] | <it> (by | with) <last_one>) [,] and <say>"
    "(the (answer | result | product | total) | it) [<aloud>]",
)
def _say_number(addends: t.Quantity = PRODUCT) -> t.MustSay:
    return t.MustSay(t.NumberOf(addends))


grammar.add("addends", "<kind> <so_far>", lambda kind: t.SoFar(kind, summed=True))
grammar.add("addends", "<top_cards>", lambda top_cards: t.Total(top_cards))
grammar.add("addends", "<it> to <earlier>", lambda earlier: t.Total() if earlier == 1 else None)


@grammar.phrase(
    "order", "[you] [<mood>] <say> the (opposite | other) colour [(to | of | from) <it>]"
)
def _opposite(mood: Mood = "") -> Order:
    return Order(ByColour("black", "red"), "you", mood)


# Words of the speaker's choice


@grammar.finder("letters")
def _letters(search: Search, at: int) -> Iterator[Found]:
    if at < len(search.tokens):
        token = search.tokens[at]
        typed = token.word if token.quoted else search.typed(at, at + 1)
        if typed.isalpha() and (token.quoted or len(typed) == 1):
            yield Found(at + 1, typed.lower())


@grammar.finder("label")
def _label(search: Search, at: int) -> Iterator[Found]:
    """A word that means nothing in a rule, and so can only be a name for something."""
    if at < len(search.tokens) and not (token := search.tokens[at]).quoted:
        idle = token.word not in grammar.vocabulary or search.typed(at, at + 1) in ("US", "UK")
        idle = (
            idle and token.word.removesuffix("s") not in grammar.vocabulary
        ) or token.word in SORTS
        if token.word.isalpha() and idle and not token.word.endswith("ly"):
            yield Found(at + 1, search.typed(at, at + 1), 1)


@grammar.finder("sort_noun", SORTS)
def _sort_noun(search: Search, at: int) -> Iterator[Found]:
    if at < len(search.tokens) and search.tokens[at].word in SORTS:
        yield Found(at + 1, search.typed(at, at + 1))


grammar.add("letter", "[the letter | a] <letters>", lambda letters: letters)
grammar.table(
    "letter_place",
    {
        "(start | begin) (with | in)": "start",
        "end (with | in)": "end",
        "with | contain | have | include": "inside",
    },
)
grammar.add(
    "word_with",
    "(word | something | anything) [that | which] <letter_place> <letter> [in it | in them]",
    lambda letter_place, letter: t.WordWith(letter, letter_place),
)
grammar.add("word_with", "<letters> - word", lambda letters: t.WordWith(letters))
grammar.table("listed", {pattern: t.Phrases(texts) for pattern, texts in LISTS.items()})


@grammar.phrase(
    "open_sort",
    "[(kind | type | sort | breed | make | brand) of] [<label> [<label:more>]] <sort_noun:noun>",
)
@grammar.phrase(
    "any_sort",
    "[(kind | type | sort | breed | make | brand) of] [<label> [<label:more>]] <label:noun>",
)
def _something(noun: str, label: str = "", more: str = "") -> t.Something | None:
    if noun.lower() in ROLES:
        return None
    sort = " ".join(filter(None, (label, more, noun)))
    return t.Something(f"{'an' if sort[0] in 'aeiouAEIO' else 'a'} {sort}")


grammar.table("newness", {"new | fresh | different | unused": True})
grammar.synonyms(
    some="a | any | some | one [of the] | your (favourite | favorite)",
    unused="[that | which] ((nobody | no one) [else] [have] | (have | be) not [already] [been]"
    "| (you | we) have not) [already] (used | said | named | mentioned | come up)"
    "[yet | before | already] [this game]",
)


@grammar.phrase(
    "own_words",
    "[<some>] [<newness>] (<word_with:words> | <listed:words> | <open_sort:words>) [<unused:used>]"
    "[each time | every time]",
)
@grammar.phrase(
    "named_words",
    "<some> [<newness>] <any_sort:words> [<unused:used>] [each time | every time]",
    cost=1,
)
def _own(
    words: t.Phrases | t.WordWith | t.Something, newness: bool = False, used: bool = False
) -> t.Words:
    return t.Fresh(words) if newness or used else words


grammar.add("words", "[the name of] <determined> <own_words>", lambda own_words: own_words)
grammar.add(
    "deed",
    "(name | come up with | think of | list | give (us | me)) <determined> <own_words:words>"
    "[<aloud>] | (name | <say> the name of) <named_words:words> [<aloud>]",
    lambda words: t.MustSay(words),
)

# Words with neither "say" nor quotation marks


@grammar.finder("cry")
def _cry(search: Search, at: int) -> Iterator[Found]:
    if at == len(search.tokens):
        return
    if at and search.find("cry_opening", at - 1):
        return  # the "all" of "all hail" is not everyone
    if search.tokens[at].word in CRIES or _sounds_like_a_cry(search.tokens[at : at + 2]):
        least = at + 1
    elif openings := search.find("cry_opening", at):
        least = min(found.end for found in openings)
    else:
        return
    for end, text, cost in search.find("unquoted", at):
        if end >= least and not any(map(_goes_beyond_a_cry, search.tokens[least:end])):
            yield Found(end, text, cost + WORD_COST)


def _sounds_like_a_cry(tokens: list[Token]) -> bool:
    """It is drawn out, as "wheee" is, or said twice over, as "dun dun" is."""
    word = tokens[0].word
    plain = {re.sub(r"(.)\1\1+", kept, word) for kept in (r"\1", r"\1\1")}
    if plain == {word} and [token.word for token in tokens] != [word, word]:
        return False
    meant = (
        {*plain, *(tokens[0].senses if plain == {word} else ())} - CRIES - ECHOES - INTERJECTIONS
    )
    return word.isalpha() and not (meant & grammar.vocabulary or meant & GAME_WORDS)


def _goes_beyond_a_cry(token: Token) -> bool:
    is_title = bool(token.senses & {"king", "queen"})
    return token.word == "," or (could_matter(token) and not is_title)


@grammar.finder("echo", ECHOES)
def _echo(search: Search, at: int) -> Iterator[Found]:
    if at < len(search.tokens) and search.tokens[at].word in ECHOES:
        yield Found(at + 1, search.typed(at, at + 1), 2 * WORD_COST)


grammar.synonyms(cry_opening=CRY_OPENINGS)
grammar.add(
    "deed",
    "<cry> [<times>]",
    lambda cry, times=1: Echo(cry, "cry", times),
)
grammar.add(
    "deed",
    "(go | a | get a | give a | let out a | sing | tell them) <cry>",
    lambda cry: Echo(cry).voiced(),
)
grammar.add("deed", "<echo>", lambda echo: Echo(echo))
grammar.add(
    "deed",
    "do (a | the) <label> [<label:more>] (, | : | -) <quoted> [,] | (apologise | apologize"
    "| thank | greet | cheer | complain | gloat | boast | brag) [[to] (the table | everyone)] (,"
    "| : | - | with | by saying) <quoted> [,]"
    "| (do | make | give) (a | the | <your>) [best] [<label>] [<label:more>] (laugh | noise | sound"
    "| impression | cry | call) [<pause>] <quoted> [,]",
    lambda quoted, **_: t.MustSay(t.Phrases((quoted,))),
)
grammar.add(
    "deed",
    "[give] <determined> <own_words>",
    lambda own_words: (
        t.MustSay(own_words)
        if isinstance(getattr(own_words, "words", own_words), t.WordWith)
        else None
    ),
    cost=2,
)

grammar.add(
    "deed",
    "(tell [them] | speak | pronounce | voice | ask | sigh | gasp | groan | moan | wail | sob"
    "| growl | roar | bark | hiss | howl | grunt | snarl | cackle | cheer | boom | croon | chirp"
    "| squeak | squawk | warn | remark | note | comment | observe | admit | confess | protest | beg"
    "| plead | offer | write | send | post | chime in | pipe up | follow [it] up) [out] [with]"
    "<quoted_words>",
    lambda quoted_words: t.MustSay(quoted_words),
)
grammar.add(
    "deed",
    "sing <unquoted>",
    # A word or two is more likely to say what or how: "sing opera", "sing off key".
    lambda unquoted: t.MustSay(t.Phrases((unquoted,))) if unquoted.count(" ") > 2 else None,
    cost=2,
)
grammar.add(
    "deed",
    "name something <label>",
    lambda label: t.MustSay(t.Something(f"something {label}")),
)
# To say whose turn is next may be to choose it. Costing the same makes it a tie.
grammar.table(
    "computed",
    {"whose <turn> it be next | who (go | play | be) next": t.PlayerName("next")},
)
