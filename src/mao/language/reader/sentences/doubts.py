"""A last look at a reading beside the words that were typed. One in doubt is only ever offered.

Small phrases cannot see each other, so a word that is idle or plain in most sentences can change
the meaning of a few. These checks see the whole.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import COLOURS, PACK, CardSet
from mao.language.limits import walk
from mao.language.reader.asides.closings import about
from mao.language.reader.machinery.lexicon import ENDEARMENTS, ONE_CARD_CALLS
from mao.language.reader.machinery.pieces import depths, holding, substitute, topic_of
from mao.language.reader.machinery.sets import members
from mao.language.reader.machinery.tokens import Token

Doubt = tuple[str, list[t.Rule]]  # what to tell the author, and the rules to offer

AMBIGUOUS = "That could mean more than one thing. Which is it?"
_UNSURE = "I am not sure that I have understood. Is this what you mean?"
_ADDRESSES = frozenset({*ENDEARMENTS, "guys", "folks"})
_COLOURS = [members(t.Cards((), suits)) for suits in COLOURS.values()]
_SEATS = ("next", "previous", "left", "right")
# In "say hat trick on the third", the end may say when to speak.
_WHICH_ONE = re.compile(
    r" (on|for|with|at|after) (the|your) (second|third|fourth|fifth|final|\d+(st|nd|rd|th))\b"
)


def doubt_about(rule: t.Rule, tokens: list[Token]) -> Doubt | None:
    words = ['"' if token.quoted else token.word for token in tokens]
    checks = (_whose, _limits, _passing_on, _afterthoughts, _elisions, _customs)
    return next((doubt for check in checks for doubt in check(rule, words)), None)


def _whose(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    """Hands and seats are reckoned from whoever played, except that a gift goes from its giver."""
    said = set(pairwise(words))
    theirs = not said.isdisjoint({("their", "left"), ("their", "right")})
    holds = not said.isdisjoint({("they", "have"), ("they", "hold"), ("their", "hand")})
    yours = not said.isdisjoint({("your", "left"), ("your", "right"), ("you", "like")})
    for sentence in t.sentences_in(rule):
        named = False
        for outcome in getattr(sentence, "then", ()):
            who = getattr(outcome, "who", "you")
            parts = list(walk(outcome))
            names = {part.who for part in parts if isinstance(part, t.PlayerName)}
            aimed = "on your" in getattr(outcome, "gesture", "") or names & {"left", "right"}
            counts = any(isinstance(part, t.HandSize | t.Holding) for part in parts)
            if (theirs and named and who in ("left", "right")) or (
                who != "you" and ((theirs and aimed) or (holds and counts))
            ):
                yield "The table counts hands and seats from whoever played. Will this do?", [rule]
            if isinstance(outcome, t.Give) and who not in ("you", "everyone", "others"):
                along = outcome.to in _SEATS[:2] and "them" not in words
                if along or (
                    yours and who not in _SEATS[2:] and outcome.to not in ("you", "stock")
                ):
                    yield "The table counts seats from whoever gives. Will this do?", [rule]
            named = named or who in _SEATS[:2]


def _limits(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    said = set(pairwise(words))
    freely = not {"anything", "everything", "anywhere", "any", "wild"}.isdisjoint(words)
    for fit in t.sentences_in(rule):
        if not isinstance(fit, t.Fit):
            continue
        # "No numbers out loud" is about saying them.
        aloud = "aloud" in words or ("out", "loud") in said
        if aloud and fit is rule and t.Said not in map(type, walk(fit)):
            yield _UNSURE, [rule]
        # "Kings can't go on anything" may only say that they are not wild.
        if (fit.verdict, fit.condition) == ("cannot", None) and ("on", "anything") in said:
            yield _UNSURE, [rule]
        only = not said.isdisjoint({("only", "if"), ("only", "when")})
        if only and fit.verdict == "can" and not freely and not depths(fit.condition):
            yield AMBIGUOUS, [rule, substitute(rule, fit, replace(fit, verdict="only"))]


def _passing_on(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    """At most tables, a draw that is passed on with its own card grows."""
    passes = not {"pass", "passes", "passed"}.isdisjoint(words)
    if not passes or not {"without", "unchanged", "not"}.isdisjoint(words):
        return
    for sentence in t.sentences_in(rule):
        own = topic_of(sentence) or t.Cards()
        for debt in getattr(sentence, "then", ()):
            if (
                isinstance(debt, t.Challenge)
                and debt.cards
                and debt == t.Challenge(own, debt.cards)
            ):
                yield AMBIGUOUS, [rule, substitute(rule, debt, replace(debt, adds_up=True))]


def _afterthoughts(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    """In "say hi, twice if it's red", the condition is on the last part alone."""
    text = " ".join(words)
    # After a duty alone, "if you don't" is about missing it.
    if getattr(rule, "otherwise", ()) and re.match(r"((?!\b(if|when)\b).)* if you do not", text):
        yield _UNSURE, [rule]
    for part in walk(rule):
        repeats = isinstance(part, t.Duty) and part.times != 1 and isinstance(rule, t.When)
        if repeats and re.search(r", (twice|\w+ times) (if|when|on|for)\b", text):
            yield _UNSURE, [rule]
        if not isinstance(part, t.Phrases):
            continue
        if len(part.texts) > 1 and re.search(r", or [^,.]* if (it|they|the)\b", text):
            yield _UNSURE, [rule]
        tail = _WHICH_ONE.search(part.texts[0])
        if tail and '"' not in words:
            shorter = t.Phrases((part.texts[0][: tail.start()],))
            yield AMBIGUOUS, [rule, substitute(rule, part, shorter)]
        # "Hello darling" is not said to the reader.
        for last, word in pairwise(words):
            if word in _ADDRESSES and part.texts[0].lower().split()[-1:] == [last]:
                longer = t.Phrases((f"{part.texts[0]} {word}",))
                yield AMBIGUOUS, [rule, substitute(rule, part, longer)]


def _elisions(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    """A later sentence may still be about the cards of the one before."""
    for old, new in pairwise(t.sentences_in(rule)):
        first, second = topic_of(old), topic_of(new)
        if first is None or second is None or not isinstance(new, t.When | t.Fit):
            continue
        if t.During in map(type, walk(new)):
            continue  # the two halves of a spell
        if first == second and ("on", "another") in pairwise(words) and new.condition is None:
            yield _UNSURE, [rule]
        if cards := _meant(members(first), members(second), " ".join(words)):
            yield AMBIGUOUS, [rule, substitute(rule, new, about(new, cards))]


def _meant(first: CardSet, second: CardSet, text: str) -> CardSet | None:
    """The cards that the second of two sentences may be about, if not those that it names."""
    if first >= second:
        return None
    if first & second and re.search(r"(?<!each) other (?!way)", text):
        return second - first
    if second == PACK:
        # "Eights are wild. If you change the suit, ..."
        return first if re.search(r"(,|\.|and) (if|when|whoever) ", text) else None
    if second in _COLOURS and first not in _COLOURS:
        # "A red one", or the "black" of "red sevens skip, black reverse".
        named = re.search(r"(red|black) card|any (red|black)|reds|blacks", text)
        ranks = {rank for rank, _ in first}
        alike = first & second or frozenset(card for card in second if card[0] in ranks)
        return None if named or alike == second else alike
    # After "hearts", "the queen" may be the queen of hearts.
    if len(first) > len(second) and re.search(r"(,|\.|and|but) the (ace|king|queen|jack|\d)", text):
        return first & second
    return None


def _customs(rule: t.Rule, words: list[str]) -> Iterator[Doubt]:
    """At a card table, some words mean more than they say."""
    text, parts = " ".join(words), list(walk(rule))
    dealt = any(isinstance(part, t.PickUp) for part in parts)
    if dealt and re.search(r"[^s] give (everyone|the dealer)(?!.*(deck|stock|pile))", text):
        yield "A player can give cards only to one other. Shall they draw instead?", [rule]
    for draw in (part for part in parts if isinstance(part, t.PickUp)):
        # In "twos give a card to the left", it may be the card or its player who gives.
        hands_over = re.search(r"s gives? (a|one|1) card to(?!.*(deck|stock|pile))", text)
        if hands_over and draw.who in ("next", "previous", "left", "right"):
            yield AMBIGUOUS, [rule, substitute(rule, draw, t.Give("you", draw.who))]
        # A card that "goes backwards" may only hit the player before.
        if draw.who == "previous" and isinstance(rule, t.When) and re.search(r"s backward", text):
            plain = tuple(one for one in rule.then if not isinstance(one, t.Reverse))
            if plain != rule.then:
                yield AMBIGUOUS, [rule, replace(rule, then=plain)]
    if (
        isinstance(rule, t.When)
        and rule == t.When(t.Plays(), rule.then, t.Not(t.InTurn()))
        and dealt
    ):
        yield "A card out of turn is penalised already. Is this about jumping in?", [rule]
    # The dealer may only be handing it over from the stock.
    if t.Give in map(type, parts) and re.search(r"takes? \w+ cards? (from|off) the dealer", text):
        yield _UNSURE, [rule]
    # To say a wild card's suit is to choose it.
    wild = any(isinstance(x, t.Fit) and (x.verdict, x.condition) == ("can", None) for x in parts)
    if wild and (says := t.MustSay(t.NameOf("suit"))) in parts:
        yield AMBIGUOUS, [rule, substitute(rule, says, t.NameSuit())]
    # "On your last card", these are called with one card still in hand.
    calls = {text.lower() for x in parts if isinstance(x, t.Phrases) for text in x.texts}
    if calls and calls <= ONE_CARD_CALLS and holding(0) in parts and holding(1) not in parts:
        yield AMBIGUOUS, [rule, substitute(rule, holding(0), holding(1))]
