"""Words to be said, with or without their quotation marks.

Without them, a phrase could swallow any part of the rule that was not understood. So it may hold
nothing that looks like a condition, an order, a manner of speaking or a description of words.
"""

from collections.abc import Iterator

from mao.language import tree as t
from mao.language.reader.machinery.lexicon import CRIES, ENDEARMENTS, SORTS, word_set
from mao.language.reader.machinery.matcher import QUOTED, Found, Search, grammar
from mao.language.reader.machinery.tokens import MARKS, Token
from mao.language.reader.talk.gestures import GESTURE_VERBS, NEED_OBJECT
from mao.language.vocabulary import NUMBERS
from mao.model.cards import RANK_NAMES

WORD_COST = 2  # of each unquoted word, so that a reading which understands more of them wins
_LONGEST = 14


_RULE_WORDS = word_set("""when whenever if unless except otherwise until while whoever provided
    excluding twice thrice instead per each every within during before after without player dealer
    penalty must backwards loudly quietly quickly slowly aloud accent voice whisper seconds using
    followed either only providing assuming neighbour opponent then someone something anyone
    optional repeats mostly usually""")
_PAIRS = """
    in reverse, in order, in turn, in a, like a, as a, as you, as they, as many, as fast,
    as loud, as long, out loud, or else, but not, have to, has to, need to, apart from,
    other than, any time, to everyone, to them, to someone, everyone else, on your, to your,
    with a, with your, so long, more than, at once, on top, at the, to win, plus the,
    plus your, the card, your card, the suit, the number, the colour, the color, the rank,
    the value, the last, the previous, the next, the top, the pile, your hand, your name,
    the total, the same, the first, the other, that many, so far, you play, for a, for one,
    like you, in any, at some, next turn, this turn, all together, one by, over and, from now,
    nobody else, not enough, with feeling, at one, at two"""
_RULE_PAIRS = {tuple(pair.split()) for pair in _PAIRS.split(",")}
_RANK_WORDS = frozenset(RANK_NAMES.values())
_CARD_WORDS = word_set("card spade heart diamond club red black face picture even odd joker") | {
    *_RANK_WORDS,
    *map(str, range(2, 11)),
}
_ORDERS = (GESTURE_VERBS - NEED_OBJECT) | word_set("""say shout yell draw pick take skip reverse
    swap trade pass play go miss lose give discard name do get put show drink everyone next you they
    it not change switch choose turn lay drop make your their the a""")
_DESCRIBING = word_set("""a any some something anything nothing another someone whatever which who
    whose its their as either both""")
_ABOUT_WORDS = word_set("""name word number colour suit value rank total sum phrase letter thing
    card opposite sentence rhyme swear""")
_MADE_OF_WORDS = word_set("name word phrase sentence letter noise sound date thing")
_PICKING = word_set("his her our every each this that these those random different other")
_ASKING = word_set("how where why")
_HELPING = word_set("do did are have can could would will dare about thank")
_SUBJECTS = word_set("you they it he she we")
_AFTER_IT_IS = ("ing", "over", "time", "me", "mine", "fine", "ok", "on", "alive", "magic", "true")
_TITLES = word_set("majesty highness honour grace lordship excellency turn go move welcome mum mom")
_VERBS = word_set("is are was were has have will end rules wins lives rises")
_NOT_MANNERS = word_set(
    "belly early family fly holy jelly jolly lonely lovely moly jubbly bubbly really silly ugly"
)
_LANGUAGES = ("ese", "ish", "an", "ch", "ic", "latin", "greek", "hindi")
_NEGATED = word_set("be do can will shall should must have why im it")
_AFTER_COMMA = word_set("sir madam please thanks my away up down dear friend hello hi baby")
_ALONE = word_set("it so that this them what which name number colour suit value rank total sum")
grammar.know(_RULE_WORDS | _CARD_WORDS)


@grammar.finder("quoted", [QUOTED])
def _quoted(search: Search, at: int) -> Iterator[Found]:
    if at < len(search.tokens) and search.tokens[at].quoted:
        # A stop inside the closing quote belongs to the sentence.
        text = search.tokens[at].word
        yield Found(at + 1, text if text.endswith("..") else text.rstrip(".,") or text)


@grammar.finder("word")
def _word(search: Search, at: int) -> Iterator[Found]:
    """Any one word, as typed."""
    tokens = search.tokens
    if at < len(tokens) and not tokens[at].quoted and tokens[at].word.isalnum():
        end = max(i for i, token in enumerate(tokens, 1) if token.start == tokens[at].start)
        yield Found(end, search.typed(at, end), WORD_COST)


@grammar.finder("unquoted")
def _unquoted(search: Search, at: int) -> Iterator[Found]:
    tokens = search.tokens
    # In "say hi or knock", what follows is not a second phrase.
    if "or" in search.senses[at - 1] and search.senses[at] & (_ORDERS | {"else", "red", "black"}):
        return
    for end in range(at + 1, min(len(tokens), at + _LONGEST) + 1):
        span, last = tokens[at:end], tokens[end - 1]
        if last.quoted or span[0].word in MARKS or last.word in MARKS - {","}:
            return
        if len(span) > 1 and not search.adjoins(end - 1):
            return
        mid_word = end < len(tokens) and tokens[end].start == last.start
        # In "hello is for kings", the verb belongs to the rule.
        cut_short = "be" in search.senses[end - 1 - (last.word == "for")] and (
            "for" in (last.word, *search.senses[end]) and end < len(tokens)
        )
        if mid_word or cut_short or last.word in (",", "and", "or", "but"):
            continue
        text = search.typed(at, end)
        if _is_description(span) or _holds_rule(span) or "(" in text:
            ends_clause = end == len(tokens) or tokens[end].word in MARKS | {"when", "if", "on"}
            if ends_clause and "say" in search.senses[at - 1]:
                advice = "If those are the very words to say, put them in quotation marks."
                search.objections.append((at, end, f'I did not understand "{text}". {advice}'))
        else:
            yield Found(end, text, WORD_COST * len(span))


def could_matter(token: Token) -> bool:
    idle = {"you", "they", "it", "the", "a", "your", "their", "not"}
    words = (_RULE_WORDS | _CARD_WORDS | _ORDERS | {"and", "but", "or", "so"}) - idle
    return token.quoted or token.word.isdigit() or bool(token.senses & words)


def is_card(token: Token) -> bool:
    return not _CARD_WORDS.isdisjoint(token.senses)


def runs_on(token: Token) -> bool:
    """Whether this word may begin another part of a rule."""
    joins = {"and", "but", "or", "so", "too", "also", "well", "say", "draw", "skip", "reverse"}
    return token.quoted or bool(token.senses & (_RULE_WORDS | GESTURE_VERBS | joins))


def _is_description(span: list[Token]) -> bool:
    """As "a dog breed" and "your name" are."""
    words = [token.word for token in span]
    first, rest = words[0], frozenset(words[1:])
    about_words = any(token.senses & _ABOUT_WORDS for token in span[1:])
    if words == ["who", "is", "there"]:
        return False
    if first == "its":
        return about_words or not (len(words) == 2 and words[1].endswith(_AFTER_IT_IS))
    if first in _DESCRIBING | {"an"} or words[:2] in (["one", "of"], ["how", "many"]):
        return True
    if _names_a_sort(words) or (first in _ASKING and not _SUBJECTS.isdisjoint(words[1:-1][:2])):
        return not _is_question(words)
    if first == "to" and any(token.senses & (_CARD_WORDS | _DESCRIBING) for token in span[1:]):
        return True  # as in "reply to any king"
    if first == "top":
        return about_words or not rest or any(map(is_card, span[1:]))
    if first in ("at", "previous") or (span[0].senses & _ABOUT_WORDS and "of" in rest):
        return True
    if first in ("your", "ur"):
        return not rest & _TITLES
    if first == "the":
        return about_words or not rest & _VERBS
    if first == "what":
        return about_words or bool(rest & {"you", "they", "it"})
    if first == "it":
        return not rest & (_VERBS | {"takes"})
    counted = first.isdigit() or first in NUMBERS
    plural = words[-1] in ("words", "things", "names", "numbers")
    return (
        plural
        or (counted and about_words and words[1] not in ("card", "cards", "is"))
        or (not rest and first in _ALONE)
    )


def _is_question(words: list[str]) -> bool:
    """ "How do you do" is one, and "where you live" is not."""
    return words[0] in _ASKING and words[1] in _HELPING


def _names_a_sort(words: list[str]) -> bool:
    """As "two animals", "dealer's name" and "every suit" do."""
    first, stems = words[0], {word.removesuffix("s") for word in words[1:]}
    picks = (first in _PICKING or first in NUMBERS or first.isdigit()) and "is" not in words
    return bool(stems & _MADE_OF_WORDS or (picks and stems & (SORTS | _ABOUT_WORDS) - {"card"}))


def _holds_rule(span: list[Token]) -> bool:
    for at, token in enumerate(span):
        rest = span[at + 1 :]
        following = rest[0].word if rest else ""
        if token.senses & _RULE_WORDS and (at or token.word in ("when", "if", "whenever")):
            return True
        if at and (token.word, following) == ("a", "lot") and span[at - 1].word != "thanks":
            return True
        if not at and rest and token.word == "say":
            return True
        if at and (token.word, following) in _RULE_PAIRS:
            return True
        if at and token.word == "in" and following.endswith(_LANGUAGES):
            return True
        if at and token.word == "not" and not span[at - 1].senses & _NEGATED:
            return True
        # In "hi queens knock", a second rule has begun.
        if at and rest and token.word.endswith("s") and token.senses & _RANK_WORDS:
            return True
        if following == "times" and (token.word.isdigit() or token.word in NUMBERS):
            return True
        # "Down with the king" is a phrase, but "hi with kings" holds a condition.
        places = token.word == "on" or (token.word in ("for", "with") and following != "the")
        if at and places and any(map(is_card, rest[:3])):
            return True
        manner = token.word in (
            "first",
            "fast",
            "loud",
            "sometimes",
            "maybe",
        ) or token.word.endswith("ly")
        if at and not rest and manner and token.word not in _NOT_MANNERS:
            return True
        if at and token.senses & {"draw", "skip", "reverse", "say", "discard", "banned", "allowed"}:
            return True
        if token.word in (",", "and", "or", "but", "then", "plus") and at:
            words = [later for later in rest if later.word not in (",", "and")]
            if len(words) > 2 or any(later.senses & (_ORDERS | _CARD_WORDS) for later in words):
                return True
            # After a comma, a word that means something in a rule is likely to be part of one.
            said = {earlier.word for earlier in span[:at]} | _AFTER_COMMA | {*ENDEARMENTS}
            if token.word == "," and any(
                w.word in grammar.vocabulary and w.word not in said for w in words
            ):
                return True
        if at and _says_how(span[at - 1].word, token.word, is_last=not rest):
            return True
        # "On Tuesdays" says when, and "to queens" says to whom.
        if at and token.word in ("on", "to") and len(rest) == 1 and _is_plural(following):
            return True
    return False


def _says_how(before: str, word: str, is_last: bool) -> bool:
    """A cry is whole by itself, so the rest of "hi with feeling" is no part of it."""
    if before not in CRIES and before not in ("sorry", "thanks"):
        return False
    afterthought = is_last and word in ("last", "next", "again", "back", "together")
    doing = word.endswith("ing") and len(word) > 5
    return afterthought or doing or word in ("with", "like", "in", "at", "by", "as", "over")


def _is_plural(word: str) -> bool:
    return len(word) > 3 and word.endswith(("s", "day")) and not word.endswith(("ss", "us", "is"))


grammar.synonyms(
    say="say | shout [out] | yell [out] | call [out] | announce | declare | scream | cry [out]"
    "| exclaim | chant | whisper | proclaim | recite | mutter | mumble | murmur | holler | bellow"
    "| squeal | blurt [out] | pronounce | screech | shriek | intone | sing out | type | state"
    "| utter | (reply | respond | answer) [with]",
    the_words="the (word | phrase | expression | term)",
    aloud="out loud | aloud",
)
grammar.add(
    "text",
    "[: | ,] [<the_words>] <quoted:text> | [:] [<the_words>] <unquoted:text>",
    lambda text: text,
)
grammar.add("text", "<the_words> <word>", lambda word: word)


@grammar.phrase("texts", "<text>")
@grammar.phrase("texts", "[either | one of] <text> [,] or <texts>", cost=WORD_COST)
@grammar.phrase("texts", "[either | one of] <quoted:text> , <choices:texts>")
def _texts(text: str, texts: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (text, *texts)


grammar.add("choices", "<quoted:text> ([,] or <texts> | , <choices:texts>)", _texts)

grammar.add("words", "<texts>", lambda texts: t.Phrases(texts))
