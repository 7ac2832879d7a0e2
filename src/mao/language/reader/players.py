"""Who is meant: "the next guy", "whoever is on your left", "everyone else"."""

from mao.language import tree as t
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Group

grammar.table(
    "side",
    {"left | clockwise": "left", "right | anticlockwise | (anti | counter) clockwise": "right"},
)
grammar.add(
    "other",
    "(<the_player> | whoever | <your> neighbour) [[who | that] be] [sitting | sat | seated]"
    "[directly | immediately] [on | to | at] [<your> | the] <side> [of (you | them)]"
    "| [<your> | the] <side> [hand] (neighbour | player)",
    lambda side: side,
)
grammar.table(
    "other",
    {
        "[the] (next | following) (player | one) [in line | along | to play | up] | next"
        "| <the_player> (after | following) [you | them] | whoever (be | go | play | come) next"
        "| whoever (be | go | come) after (you | them) | <the_player> who (be | go | play) next": (
            "next"
        ),
        "[the] (previous | prior | preceding) player | <the_player> before [you | them]"
        "| (whoever | <the_player> who) (went | played | be) (before [you | them] | last)": (
            "previous"
        ),
        "[the] dealer | (whoever | <the_player> who) (deal | dealt)": "dealer",
        "(anyone | someone | whoever | who | (a | any | another | one | the) [other] player)"
        "((you | they) (choose | pick | want | like | name) | of <your> (choice | choosing))"
        "| a chosen player": "chosen",
    },
)
grammar.synonyms(
    all_players="everyone | (all [the | of the] | every [single] | each) player | all of us"
    "| (we | you) all | [the] (whole | entire) (table | group) | the table | all",
    its_player="(whoever | <the_player> (who | that)) (<played_verb> (it | that card"
    "| the last one) [down] | (did | changed | switched | got) it | <play> (it | one))"
    "| its player | the [current | same] player | whoever (made (it | that) happen"
    "| (finished | completed | made) it)",
)
grammar.add("subject", "<other>", lambda other: other)
grammar.table(
    "subject",
    {
        "you | youre": "you",
        "<its_player>": "its player",
        "they | them | that player": "they",
        "anyone | [a | any] player": "anyone",
        "<all_players> [at the table] [[,] including (you | yourself | <its_player>) [,]]": (
            "everyone"
        ),
        "everyone else [at the table] | [all [of]] [the] (other player | others | opponents)"
        "| each of the (other player | others) | (every | each) (other player | opponent)"
        "| the rest [of (us | the (table | player))]"
        "| [all] <your> opponents | <all_players> [else] (except [for] | but | apart from"
        "| other than | besides) (you | yourself | them | <its_player>)": "others",
    },
)
grammar.table(
    "subject",
    {
        "the (one | player) after (that | them) | the one after": "beyond",
        "(whoever | the player whose) <turn> it be [meant to be | supposed to be]": "in_turn",
    },
)
grammar.table(
    "subject",
    {
        "both player | you both | both of you": Group(),
        "(both [of] [<your>] | <your> two) neighbours | <the_player> [on] (either | each) side"
        "[of you]"
        "| <the_player> (on | to) <your> left and right [both]": Group(("left", "right")),
        "the next (two | 2) player (each | both)": Group(("next", t.Along(2))),
    },
)
grammar.add("subject", "you and <other> [both | each]", lambda other: Group(("you", other)), cost=1)
grammar.add("bound_player", "<subject>", lambda subject: subject)
grammar.table("bound_player", {"<anyone>": "anyone"}, cost=1)

grammar.table(
    "bearing",
    {
        "on | along | ahead | after (you | them) | further on | down the line": "on",
        "back | behind [you] | before (you | them)": "back",
        "[to | on] [<your> | the] left [of you]": "left",
        "[to | on] [<your> | the] right [of you]": "right",
    },
)
grammar.add(
    "other",
    "(<the_player> | whoever) [[who | that] be] [sitting] <number> [seat | place | player | spot]"
    "<bearing>",
    lambda number, bearing: t.Along(number, bearing) if number > 1 else None,
)
grammar.table(
    "other",
    {
        "<the_player> after (next | the next [one | player]) | the next [player] but one": t.Along(
            2
        ),
        "whoever (be | go) before (you | them) | (whoever | <the_player> who) played the (previous"
        "| last) card"
        "| (whoever | <the_player> who) played the card <beneath> [it]": "previous",
    },
)
grammar.add(
    "subject",
    "the <ordinal> (player | one) | (whoever | <the_player> who) (<play> | <played_verb>)"
    "the <ordinal>"
    "[one | card]",
    lambda ordinal: ordinal if ordinal > 1 else None,
)
