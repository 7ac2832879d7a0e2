"""Other tellings of a text that could not be read as it stands."""

from collections.abc import Iterator

from mao.language.reader.machinery.matcher import Search, grammar
from mao.language.reader.machinery.tokens import MARKS, Token

_PRONOUNS = frozenset(
    {"they", "them", "it", "one", "ones", "these", "those", "she", "her", "he", "him"}
)

grammar.synonyms(
    heading_lead="[we | let us | lets] [be] (count | keep (count | track) of) | as for | about| re",
    # What follows a colon or a "so" explains what came before, whatever that was.
    explains="(: | - | [, | .] (so | meaning | which mean | ie)) [<pauses>]",
    epithet="be [now] (<nickname> | (called | known as) <byname>) [now] (<pauses> | <explains>)"
    "| [have been | = | means] <nickname> <explains> | have been <nickname> <pauses>",
    heading_end="[as they (come | <is_played>)] <pauses>",
)


def with_topic(topic: list[Token], rest: list[Token]) -> Iterator[list[Token]]:
    """The rest of a text, with the cards that it is about in place of "they" or "one"."""
    places = [at for at, token in enumerate(rest) if token.word in _PRONOUNS and not token.quoted]
    for at in places[:2]:
        before = rest[at - 1].senses if at else MARKS
        # Neither the "it" of "say it" nor the "one" of "one knocks" is a card.
        if "say" not in before and not (rest[at].word == "one" and before & (MARKS | {"and"})):
            yield [*rest[:at], *topic, *rest[at + 1 :]]


def retellings(search: Search) -> Iterator[list[Token]]:
    """Tellings that mean the same as the text."""
    yield from _without_heading(search)
    yield from (tokens for tokens, plain in _with_verb_again(search) if plain)
    tokens = search.tokens
    contracted = [
        at for at in range(len(tokens)) if search.typed(at, at + 1).endswith(("'s", "’s"))
    ]
    for places in dict.fromkeys([tuple(contracted), *((at,) for at in contracted[:3])]):
        if places:
            longer = [
                part
                for at, t in enumerate(tokens)
                for part in (_in_full(t) if at in places else [t])
            ]
            if len(longer) > len(tokens):
                yield longer


def _in_full(token: Token) -> list[Token]:
    """ "Suit's" as "suit is" or "suit has"."""
    word = token.word.removesuffix("s")
    if token.quoted or word not in token.senses or "be" in token.senses:
        return [token]
    verb = token._replace(word="is", senses=frozenset({"is", "be", "have"}))
    return [token._replace(word=word, senses=token.senses - {token.word}), verb]


def _without_heading(search: Search) -> Iterator[list[Token]]:
    """ "Kings are snobs, they only go on queens" is "kings only go on queens"."""
    tokens = search.tokens
    for opening in {0, *(found.end for found in search.find("preamble", 0))}:
        for start in (opening, *(found.end for found in search.find("heading_lead", opening))):
            for end in sorted({found.end for found in search.find("kind", start)}, reverse=True):
                topic = tokens[start:end]
                for found in search.find("heading_end", end):
                    yield from with_topic(topic, tokens[found.end :])
                for found in search.find("epithet", end) if start == opening else ():
                    rest = tokens[found.end :]
                    colon = Token(":", frozenset(":"), topic[-1].end, topic[-1].end + 1)
                    yield [*topic, colon, *rest]
                    yield from with_topic(topic, rest)
                    if not search.find("kind", found.end):
                        yield [*topic, *rest]


def _with_verb_again(search: Search) -> Iterator[tuple[list[Token], bool]]:
    """ "Name a fruit on reds and a nut on blacks", and whether what follows is plainly no verb."""
    tokens = search.tokens
    verb = next(
        (at for at, token in enumerate(tokens[:-1]) if token.senses & {"say", "name"}), None
    )
    if verb is None:
        return
    for at in range(verb + 3, len(tokens) - 2):
        if tokens[at].word in ("and", ",") and any(
            search.find("cue", s) for s in range(verb + 2, at)
        ):
            # "Mau on one card and mau mau on the last", or two things to name.
            plain = bool(tokens[at + 1].senses & tokens[verb + 1].senses)
            if plain or any(search.find("cue", s) for s in range(at + 2, len(tokens))):
                yield [*tokens[: at + 1], tokens[verb], *tokens[at + 1 :]], plain
            return


def guesses(search: Search) -> Iterator[list[Token]]:
    """Tellings that may mean something else, and so are only ever offered."""
    yield from (tokens for tokens, plain in _with_verb_again(search) if not plain)
    tokens, at = search.tokens, search.understood
    # Words after a colon, or before an occasion, may be there to be said.
    after_colon = at < len(tokens) - 1 and tokens[at].word in (":", "=")
    if after_colon or not (at or tokens[0].senses & grammar.vocabulary):
        start = at + after_colon
        say = Token("say", frozenset({"say"}), tokens[start].start, tokens[start].start)
        yield [*tokens[:start], say, *tokens[start:]]
    yield from _without_a_clause(search)


def compulsory(search: Search) -> Iterator[list[Token]]:
    """The text with "must" for "may", to offer where the table cannot leave the choice."""
    firm = {"may": "must", "can": "must", "let": "make", "get": "have"}
    for at, token in enumerate(tokens := search.tokens):
        for word in firm.keys() & token.senses:
            yield [*tokens[:at], token._replace(senses=frozenset({firm[word]})), *tokens[at + 1 :]]


def _without_a_clause(search: Search) -> Iterator[list[Token]]:
    """The text less the part at which reading stopped."""
    tokens, at = search.tokens, search.understood
    marks = [
        place for place, token in enumerate(tokens) if token.word in MARKS and not token.quoted
    ]
    while at in marks:
        at += 1
    start = max((mark + 1 for mark in marks if mark < at), default=0)
    end = min((mark for mark in marks if mark > at), default=len(tokens))
    if start < at < end:
        yield [*tokens[:at], *tokens[end:]]
    if end < len(tokens) or start:
        yield [*tokens[:start], *tokens[end + 1 :]]
