"""Who is meant: "the next guy", "whoever is on your left", "everyone else"."""

from mao.language import tree as t
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Group, Reactor

grammar.table(
    "side",
    {"left | clockwise": "left", "right | anticlockwise | (anti | counter) clockwise": "right"},
)
grammar.add(
    "other",
    "(<the_player> | whoever | <your> neighbour) [[who | that] be] [sitting | sat | seated]"
    "[directly | immediately] [on | to | at] [<your> | the] <side> [[hand] side] [of (you | them)]"
    "| [<your> | the] <side> [hand] (neighbour | player)",
    lambda side: side,
)
grammar.table(
    "other",
    {
        "[the] [very] (next | following) (player | one | opponent) [in line | along | to (play"
        "| go) | up | in turn | round | after you] | [the] next [in line | to (play | go) | up]"
        "| <your> (next neighbour | successor)"
        "| (whoever | <the_player> (who | that) | <your> neighbour who) (be [up | due] | [would"
        "| will] (go | play | come) | have to (go | play) | be (due | supposed | meant"
        "| about) to (go | play)) (next | after (you | them)) | whoever follow [you]"
        "| <the_player> (who | that) follow [you] | <the_player> (next in line | up next | (go"
        "| play) next) | (whoever | <the_player> whose) <turn> (be | it be) next"
        "| <the_player> (after | following) [you | them] | whoever (be | go | play | come) next"
        "| whoever (be | go | come) after (you | them) | <the_player> who (be | go | play) next": (
            "next"
        ),
        "(whoever | <the_player> (who | that)) (come | go | play | sit) [just"
        "| right] before (you | them) | (whoever | <the_player> (who | that)) (had | took) (the"
        "| <your>) (<turn> before [you"
        "| yours] | (previous | last) <turn>) | <your> predecessor | [the] (previous | prior"
        "| preceding) (player | neighbour) | <the_player> before [you | them]"
        "| (whoever | <the_player> who) (went | played | be) before [you | them]"
        "| (whoever | <the_player> (who | that)) [just] (went | played | came) [just"
        "| right] before [you | them] | <the_player> (just | right) before (you | them)": (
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
    "| every one | (each | every one | each one) of (us | you | the player) | all of you"
    "| every body | all (of the | the) table | the (whole | entire) room | (we | you) all"
    "| [the] (whole | entire) (table | group) | the table | all",
    its_player="(whoever | <the_player> (who | that)) (put | laid | set) it down | (whoever"
    "| <the_player> (who | that)) <played_verb> it (there | <on_the_pile>)"
    "| same player | (whoever | <the_player> (who | that)) (just <played_verb> [it]"
    "| [have] <played_verb> (it | that | one | the card) | (did | made) (it | that | so"
    "| the last one) | do (it | that | so) | <play> (that [card] | such a card) | (finish"
    "| complete | make | cause | caused | trigger | triggered) (it | that | the (run | pair"
    "| set | change | switch))) | the (active | playing) player | <the_player> (responsible"
    "| in question | concerned) | (the | its | the card) owner | (whoever | <the_player> (who"
    "| that)) (<played_verb> (it | that card"
    "| the last one) [down] | (did | changed | switched | got) it | <play> (it | one))"
    "| who (<played_verb> | changed | did) it | <the_player> (playing | laying"
    "| putting down) (it | them | one) | (whoever"
    "| <the_player> who) (<play> | <played_verb>) them [down] | (whoever"
    "| <the_player> who) (<play> | <played_verb>) (it | the card) down | the card player"
    "| its player | the [current | same] player | whoever (made (it | that) happen"
    "| (finished | completed | made) it)",
)
grammar.synonyms(
    you_too="[,] ((including | also | even | and) (you | yourself | <its_player>) [too] | (you"
    "| yourself) (too | included | as well)) [,]"
)
grammar.add("subject", "<other>", lambda other: other)
grammar.table(
    "subject",
    {
        "you | youre": "you",
        "<its_player>": "its player",
        "they | them | that player": "they",
        "anyone | [a | any] player": "anyone",
        "<all_players> [at the table] [<you_too>]": ("everyone"),
        "(everyone | every one) else [at the table] | [all] the (remaining | rest of the) player"
        "| [all [of]] [the] (other player | others | opponents)"
        "| each of the (other player | others) | (every | each) (other player | opponent)"
        "| the rest [of (us | the (table | player))]"
        "| [all [of] | each of] <your> opponents | <all_players> [else] (except [for] | but"
        "| apart from"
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
        "(both [of] [<your>] | <your> two) neighbours | <the_player> [on] (either | each"
        "| both) side"
        "[of you]"
        "| [both] <the_player> [sitting] (next to | beside | either side of) you both"
        "| both [the] player [sitting] (next to | beside | [on] either side of) you"
        "| <your> <plural> neighbour"
        "| <the_player> (on | to) <your> left and right [both]": Group(("left", "right")),
        "the next (two | 2) player (each | both)": Group(("next", t.Along(2))),
    },
)
grammar.add("subject", "you and <other> [both | each]", lambda other: Group(("you", other)), cost=1)
grammar.table("subject", {"<bare_player> player": "its player"}, cost=-1)
grammar.table("subject", {"one": "its player"}, cost=1)
grammar.table("subject", {"[the] last (one | player) to <play>": Reactor("last")})
grammar.synonyms(latest="(whoever | <the_player> who) (went | played | be) last")
grammar.table(
    "subject",
    {
        "<latest>": "latest",
        "everyone (who | that) did not play it | everyone (who"
        "| that) be not <its_player>": "others",
    },
)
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
    "[the] <ordinal> (player | one) | (whoever | <the_player> [who]) (<play> | <played_verb>)"
    "the <ordinal>"
    "[one | card | <item>]",
    lambda ordinal, item=None: ordinal if ordinal > 1 else None,
)

grammar.synonyms(
    its_player="(whoever | <the_player> (who | that)) (drew | picked (it | one) up | drew it"
    "| took it) | the drawer"
)
grammar.add(
    "other",
    "<the_player> [sitting] (next to | beside) you (on | to) (the | <your>) <side>",
    lambda side: side,
)

grammar.table("other", {"the last player to have played": "previous"})
grammar.table("subject", {"[whole] table": "everyone"}, cost=3)
grammar.add(
    "other",
    "<the_player> [sitting] [on | to] [the] <side> of (<its_player> | who <played_verb> it)",
    lambda side: side,
)
grammar.add("other", "<the_player> <relative> <its_player>", lambda relative: relative)
grammar.table("other", {"<the_player> (due | meant | about) to (go | play) [next]": "next"})
