"""Set phrases beside a rule that change nothing in it: "no exceptions", "same for everybody".

Those with a sense are idle only beside the right rule, which `assembly` checks. Chatter after
unquoted words may be more of those words, so where it costs the same, the author is asked.
"""

from mao.language.reader.machinery.lexicon import ENDEARMENTS
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Aside
from mao.language.reader.talk.speech import WORD_COST

_IDLE = Aside()
_LAST_RESORT = 8  # words' worth, so that any other reading of them comes first


def _aside(pattern: str, aside: Aside = _IDLE, words: int = _LAST_RESORT) -> None:
    grammar.table("piece", {pattern: aside}, words * WORD_COST)


# Chatter

_aside("lol | haha | lmao | now | ok | okay | emoji | obviously | period | hehe", words=1)
grammar.table("piece", {"please | thanks | guys | folks": Aside()}, WORD_COST + 1)
_aside(" | ".join(ENDEARMENTS), words=2)
_aside(
    "fr | ngl | tbh | lmfao | rofl | xd | hahaha | mwahaha | muahaha | hee hee | heh | yolo | lolol"
    "| or whatever | no [, | -] really | seriously | of course | naturally | easy [peasy]"
    "| simple [as that] | yes [,] (really | every time)"
)
# Courtesies
_aside(
    "thank you | if you (please | would [be so kind] | do not mind) | (would | will) you"
    "| my (dear | dears | love | friend) | good luck | have fun | enjoy"
    "| sorry [not sorry | guys | everyone | about that] | sorry (for | about) my [bad] english"
)
# Taunts
_aside(
    "trust me | you heard me | deal with it | tough [luck] | bad luck | sucks to be (you | them)"
    "| <comma> (unlucky | hard luck | too bad | oh well | tough) | you have been warned"
    "| no (excuses | arguing | arguments | [ifs [,] [no | or]] buts)"
    "| do not (tell anyone | ask [why]) | keep it (secret | quiet) | remember (that | this | it)"
    "| do not forget [it | that]"
)
# Reasons
_aside(
    "just because | (because | cos) (why not | i said so | it be (funny | fun | polite))"
    "| it be only polite | manners [matter] | be polite | for (fun | luck | good luck)"
    "| [im | we be] (sick | tired | bored) of it | [just] (like | as | same as) in (<other_game>"
    "| <label>) | uno style | that be (just how it be | how (we | i) (play | do) [it])"
    "| so [<let_us> | we will | we be] do (that | it | the same) [too | here | now]"
)
# Signing off
_aside(
    "so (that | this) be (my | the) [new] rule | [and] that be (final | a order)"
    "| (those | them) be the rules",
    words=4,
)
_aside(
    "you know (the drill | why | what to do) | you get (it | the idea | the picture) | got it"
    "| that be (it | all) | (that | this) be (my | the) [new] rule | (house | my) rule"
    "| rules be rules | end of [story]"
)

# What holds of every rule

_aside(
    "from now on | straight away | right away | immediately | in full | <aloud> | no exceptions"
    "| in this game | at the table | (every | each) [single] time | for the rest of the game"
    "| (during | in) (the game | play) | at any point | (whichever | whatever | no matter which)"
    "way (it | play | we) be going [before]",
    words=0,
)
_aside(
    "<here> | <henceforth> | ever | always | at all times | as (usual | always)"
    "| no matter (what | who) | without (fail | exception) | either way | whichever [it be]"
    "| [it] do not matter (which | (what | which way) it be [going] before)"
    "| ([it] do not matter | no matter | regardless of) who (<play> | <played_verb>) (them | it)"
    "| [and] (we | play) carry on from there"
)
_aside(
    "[it be | this be] [the] same [rule] for (everyone | all [player]) | (this | that | it) be for"
    "(everyone | all [of us | player]) | [this | that | it] (go | apply) (for | to) (everyone"
    "| all [of us | player]) | [and] (that | this) include me | me (too | included)"
)
_aside(
    "nice and (loud | clear) | (loud | loudly) and (clear | clearly) | for all to hear"
    "| so [that] everyone [can] hear"
)
# This is how a challenge ends anyway.
_aside(
    "(once | after) (someone | they) [have] (picked up | drawn | draw | pick up) [,] it be [just] a"
    "(normal | ordinary) card [again]",
    words=0,
)
# "Jack is 11, queen 12" gives the values that cards have anyway.
grammar.add(
    "true_value",
    "[a | the] <rank> [be [worth] | = | count [as] | being] <number>",
    lambda rank, number: (rank == number and rank in (1, 11, 12, 13)) or None,
)
grammar.silence("true_value")
grammar.synonyms(true_values="<true_value> [[,] [and] <true_values> | <so_on>]")
_aside("[a] ace (be | count [as]) low | <true_values>", words=0)

# How a sentence stands to the last

_aside("too | also", Aside("also"), 1)
_aside("as well | on top of that | in addition", Aside("also"), 2)
_aside("instead", Aside("instead"), 1)

# What the rule has said already

_aside("(or [else] | otherwise) <no_win>", Aside("no win"), 0)
_aside("[you] (keep playing | stay in) | you be still in", Aside("no win"), 2)
_aside(
    "([it] do not (work | count | apply) | not) (<conversely> | vice versa)"
    "| <conversely> (be nothing | do not (work | count))",
    Aside("one way"),
    2,
)
grammar.synonyms(conversely="the other way (round | around)")
_aside(
    "[you] do not have to [though] | [it be | that be] optional | [it be] your (choice | call)"
    "| if you (want | like) [to]",
    Aside("optional"),
    0,
)
grammar.table(
    "opening",
    {
        "(remember | note | look at) the [very] (first | starting | opening) card"
        "[of the round]": Aside("first card")
    },
)
_aside(
    "(as | when | while | after) (you | they) (do (it | so | that | this) | <play> it [down])"
    "| (while | when | after) (doing (it | so) | <play> it [down]) | at the same time"
    "| as it (go down | land | be <played_verb>) | (along | together) with it | in the process",
    Aside("with it"),
    1,
)
_aside(
    "[<say> (it | that)] (when | whenever | as | if | (every | each) time) you <play> (them | one"
    "| it) [down] | [and] (say | shout) it <aloud> | when [it be | they be] <played_verb>",
    Aside("with it"),
    2,
)
_aside(
    "[you] [<must>] [actually] <say> (it | that | so) [<aloud>] [or (else | suffer | pay)]"
    "| or (else | suffer) | (one | just [one]) (<quoted> | <cry>) <falls_short>"
    "| [just | only] once if it be both",
    Aside("spoken"),
)
_aside(
    "(including | even | also) (you | yourself | <its_player>) | (you | yourself | <its_player>)"
    "(too | included | as well) | (that | this) (include | mean) (you | <its_player>) [too]"
    "| no one be (exempt | safe | spared)",
    Aside("you too"),
    1,
)
_aside(
    "(except [for] | but not | apart from | other than | excluding | not) (you | yourself"
    "| <its_player>) [though]",
    Aside("not you"),
    1,
)
_aside(
    "(just | only) (you | <its_player>) | <its_player> only | (nobody | no one) else [have to]"
    "| not everyone [else]",
    Aside("only you"),
)
_aside(
    "it be not <ok> [to be <played_verb>] | it be (banned | forbidden | illegal)"
    "| (that | it) be a (foul | illegal (move | play))",
    Aside("despite"),
    1,
)
_aside(
    "(it | that | this) <banned> [now] | it be a penalty [if you do] | (nobody | no one | do not)"
    "say it",
    Aside("despite"),
    3,
)
grammar.synonyms(
    other_cards="(for | on | with) (the rest | the others | anything else| [any | all] other card)",
    starts_again="[it | that | the count] (reset | start (again | over)"
    "| go back to (zero | 0 | one | 1))",
)
_aside(
    "(otherwise | if not | after that | <other_cards>) [,] (nothing [happen] | do not bother"
    "| no need | (youre | you be | it be) (fine | safe)) | nothing (otherwise | <other_cards>)"
    "| (the rest | [the] (others | other card)) be (normal | safe)",
    Aside("no more"),
)
_aside(
    "(they | it) (do not (have | need) to | need not) be (<in_a_row> | consecutive | together)"
    "| not necessarily <in_a_row> | <in_a_row> or not | <starts_again> (each | every"
    "| with (a | each)) [new] (round | hand | deal)",
    Aside("in the round"),
)
_aside(
    "<starts_again> (when | if | once | as soon as)"
    "((someone | anyone) (<play> (something | anything) else"
    "| break (it | the (run | chain | streak))) | the (run | chain | streak) (break | be broken"
    "| end))",
    Aside("in a row"),
)
