"""Speech that is forbidden or allowed."""

import re

from mao.language import tree as t
from mao.language.reader.machinery.lexicon import FIRST_PERSON, SWEAR_WORDS
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Aside, Cue, Forbids, Subject, both
from mao.language.reader.talk.speech import WORD_COST
from mao.model.cards import SUIT_NAMES

_LONGEST_UNQUOTED = 4
# After these, the words are more likely to say when or how than to be banned themselves.
_JOINING = "or and on in at to for with more than again first ever will but anymore are now"
# "No saying names" is not about the word "names".
_SORTS = "name names numbers colours colors suits ranks words things rules stuff lies nouns verbs"
_SORTS_OF_WORD = frozenset(_SORTS.split())
_EXPLAINS = re.compile(r"^(say|use|type|utter|mention)\b|\b(penal|punish|card\b|draw\b|pick up)")
_RUNS_ON = frozenset(_JOINING.split())

grammar.table(
    "speaking",
    {
        "apologise | apologize": t.Phrases(("sorry",)),
        "(<say> | mention) (any [of the] suit | the <plural> suit) [<aloud>]": t.Phrases(
            tuple(word for suit in SUIT_NAMES.values() for word in (suit[:-1], suit))
        ),
        "talk | speak | chat | chatter | say (anything | a word)": t.Talk(),
        "ask (a | any) question | ask questions | ask anything": t.Question(),
        "swear | curse | cuss | (<say> | use) <swearing>": t.Phrases(SWEAR_WORDS),
        "(talk | speak) in [the] first player | (<say> | use) <first_person>": t.Phrases(
            FIRST_PERSON
        ),
    },
)
grammar.add(
    "speaking",
    "(<say> | mention) <taboos> | (use | type) <the_words> <taboos> | use <quotes:taboos>",
    lambda taboos: t.Phrases(taboos),
)
grammar.add("topic", "<speaking>", lambda speaking: speaking)
grammar.synonyms(
    swearing="[a | any] ((swear | curse | cuss) word | (bad | foul) language | profanity"
    "| profanities)",
    first_person="[the | a | any] first player [pronoun]",
)
grammar.table(
    "topic",
    {
        "question": t.Question(),
        "<swearing>": t.Phrases(SWEAR_WORDS),
        "<first_person>": t.Phrases(FIRST_PERSON),
    },
)
grammar.add("speaking", "(<say> | use) [a | any] <word_with>", lambda word_with: word_with)
grammar.add(
    "speaking", "(<say> | use) the letter <letters>", lambda letters: t.WordWith(letters, "inside")
)
grammar.add("topic", "[a | any] <word_with>", lambda word_with: word_with)
grammar.add("topic", "<the_words> <taboos> | <quotes:taboos>", lambda taboos: t.Phrases(taboos))
grammar.add("topic", "the name <quotes>", lambda quotes: t.Phrases(quotes))
grammar.add(
    "taboo", "[<the_words> | the name] <quoted> | <the_words> <word:quoted>", lambda quoted: quoted
)


grammar.add("taboo", "<plain_taboo>", lambda plain_taboo: plain_taboo)


@grammar.phrase("plain_taboo", "<unquoted>")
def _plain_taboo(unquoted: str) -> str | None:
    words = unquoted.lower().split() or [""]
    listed = "," in unquoted or "/" in unquoted
    runs_on = any(word in _RUNS_ON or word.endswith("s") for word in words[1:])
    runs_on = runs_on or words[0].endswith(("'s", "’s")) or words[0] in _SORTS_OF_WORD
    runs_on = runs_on or any(word in _SORTS_OF_WORD for word in words[1:])
    # In "…, say it and get penalised", the ban is being explained, not added to.
    runs_on = runs_on or (len(words) > 1 and _EXPLAINS.search(unquoted.lower()) is not None)
    return None if listed or runs_on or len(words) > _LONGEST_UNQUOTED else unquoted


@grammar.phrase(
    "taboos",
    "<taboo> [<listing> <last_taboos:taboos> | , <quotes:taboos>] | <plain_taboo:taboo> , <taboos>",
)
@grammar.phrase("last_taboos", "<taboo> [<listing> <last_taboos:taboos> | , <quotes:taboos>]")
@grammar.phrase("quotes", "<quoted:taboo> [(<listing> | ,) <quotes:taboos>]")
def _taboos(taboo: str, taboos: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (taboo, *taboos)


grammar.synonyms(ever="ever [again] | at all", any_more="any more | any longer")


@grammar.phrase(
    "statement",
    "((<nobody> [<may> | should | must | shall | get to | be to | to] [ever] | <forbidden_to>)"
    "<speaking:topic> | ([there be] no [more] | zero | ban) <topic> [allowed | of any kind]"
    "| <topic> (<banned> | <may_not> be (said | used | spoken | uttered | mentioned | typed)"
    "[<aloud>])) [by anyone] [[<pause>] <ever:ever>] [<any_more>]",
)
def ban_on(topic: t.Speech, ever: bool = False) -> t.Ban:
    # A point of order is there for talk and questions, so a plain ban on them spares it.
    spared = not ever and isinstance(topic, t.Talk | t.Question)
    return t.Ban(topic, t.Not(t.InPointOfOrder()) if spared else None)


@grammar.phrase("piece", "[<bound_player:subject>] <may_not> <speaking> [<ever:ever>] [<any_more>]")
@grammar.phrase("piece", "[<bound_player:subject>] [<must>] <keep_quiet:speaking>")
def _forbids(speaking: t.Speech, subject: Subject = "", ever: bool = False) -> Forbids:
    return Forbids(ban_on(speaking, ever), subject)


grammar.table(
    "keep_quiet",
    {
        "(be | stay | keep | go | remain) (quiet | silent) | shut up | zip it | play in silence"
        "| keep <your> mouth shut": t.Talk()
    },
)
grammar.add(
    "statement",
    "[the] (banned | forbidden | taboo) word (: | = | be) <taboos>",
    lambda taboos: t.Ban(t.Phrases(taboos)),
    cost=1,
)
grammar.table(
    "statement",
    {"[total | complete | dead | absolute] silence | not a (word | peep)": ban_on(t.Talk())},
)
grammar.add(
    "statement",
    "(<word> | <quoted:word>) be [now] a (banned | forbidden | taboo | illegal | naughty | bad"
    "| dirty | swear | no no) word"
    "| (banned | forbidden | taboo) word (: | = | be) (<word> | <quoted:word>)",
    lambda word: t.Ban(t.Phrases((word,))),
)


@grammar.phrase(
    "statement",
    "[(if | when | whenever | (every | each) time) (you | someone | anyone | a player) | <whoever>"
    "| if (i | we) (hear | catch) (you | someone | anyone) | anyone | every | each | any | you"
    "| (anyone | (a | any) player | whoever be) (caught | heard) <gerund>] <topic> [<pause> | and"
    "| means] [then] [you | they] [<must> | be <gerund>] <fine>",
    cost=WORD_COST,
)
@grammar.phrase(
    "statement", "[you] [<must>] <fine> (for | if you | when you) <topic>", cost=WORD_COST
)
def _fined(topic: t.Speech, fine: int) -> t.Ban:
    return t.Ban(topic, ban_on(topic).condition, t.Penalty(cards=fine))


@grammar.phrase(
    "statement",
    "<topic> (be [now] | =) <ok> [now | again] | <topic> allowed [now | again]"
    "| <topic> be (no longer | not) (banned | forbidden | penalised)"
    "| (<anyone> <may> [now] | it be <ok> to) <speaking:topic> [freely | now | again]"
    "| allow <topic> | no [more] penalty for <topic>",
)
def _allow(topic: t.Speech) -> t.Allow:
    return t.Allow(topic)


grammar.add(
    "statement",
    "saying <text> (be | count as | means) (a draw | drawing [a card])",
    lambda text: t.SayToDraw(text),
)
grammar.table(
    "piece",
    {
        "(except [for] | apart from | other than | besides) (what | whatever | anything"
        "| [the] (phrase | word | thing | stuff) [that]) ((the | a) rule (make you | tell you to)"
        "say | you <must> say | [a | the] rule (require | ask for | demand))"
        "| (except | apart from | other than) [for] [the] (required | rule) (phrase | word)"
        "| unless (a | the) rule (say so | (make | tell) you [to [speak | say something]]"
        "| require it)": Aside("owed"),
    },
)


@grammar.phrase(
    "statement",
    "([<anyone>] ([<may>] only | be only (allowed | permitted) to | only get to) <speaking:topic>"
    "| <topic> be only <ok> | <topic> be <ok> only) <cue>",
)
def _only_when(topic: t.Speech, cue: Cue) -> t.Ban | None:
    if cue.trigger or cue.test is None:
        return None
    spared = None if cue.test == t.InPointOfOrder() else ban_on(topic).condition
    return t.Ban(topic, both(spared, t.Not(cue.test)))


grammar.add(
    "statement",
    "[<the_words>] <quotes> be [now] [all | both] (banned | forbidden | taboo | illegal | bad"
    "| swear) word",
    lambda quotes: t.Ban(t.Phrases(quotes)),
)

grammar.add(
    "statement",
    "(<topic> be <ok> | <anyone> <may> <speaking:topic>) [,] (but | just) not <own_turn>",
    lambda topic, own_turn: t.Ban(topic, both(ban_on(topic).condition, own_turn)),
)

grammar.add(
    "statement",
    "quit <gerund> <speaking> | <topic:speaking> be (not to be (said | used | spoken | uttered"
    "| mentioned) | a (offence | offense | crime | penalty offence)) [<any_more>]"
    "| (nobody | no one) ever <speaking> | (banning | (im | i be | we be) banning | forbid | outlaw"
    "| [all] avoid | (i (would like | want) | id like) to ban | i (ban | forbid)) <topic:speaking>",
    lambda speaking: ban_on(speaking),
    cost=2,
)

grammar.add(
    "statement",
    "(do not let (me | us) hear | i do not want to hear) <topic>",
    lambda topic: ban_on(topic),
)

grammar.add(
    "statement", "we (do not | never) <speaking> [here]", lambda speaking: ban_on(speaking), cost=1
)

# "Stop saying that" may lift a duty or lay a ban. Costing the same makes it a tie.
grammar.add("statement", "stop <gerund> <speaking>", lambda speaking: ban_on(speaking))
grammar.add(
    "statement",
    "[we be | im | <let_us>] (drop | scrap | ditch | cancel | no more [of]) the [whole]"
    "(<quoted:words> | <cry:words>) (thing | business | nonsense)",
    lambda words: t.Excuse(t.MustSay(t.Phrases((words,)))),
)


@grammar.phrase(
    "statement",
    "<gerund> <speaking> ([any time] except when you <go_out> | before you (have won | <go_out>))"
    "<fine>",
)
def _too_soon(speaking: t.Speech, fine: t.Amount) -> t.Ban:
    return t.Ban(speaking, t.Compare(t.HandSize(), ">=", 1), t.Penalty(cards=fine))
