"""Talk around a rule that changes nothing in it: "in our house", "same for everybody", "lol"."""

from mao.language.reader.lexicon import ENDEARMENTS
from mao.language.reader.matcher import grammar
from mao.language.reader.pieces import Aside
from mao.language.reader.speech import WORD_COST

# Chatter. After an unquoted phrase it might be part of that. Costing the same makes it a tie.

grammar.table(
    "piece",
    {"lol | haha | lmao | now | ok | okay | emoji | obviously | period | hehe": Aside()},
    WORD_COST,
)
grammar.table("piece", {"too | also": Aside("also"), "instead": Aside("instead")}, WORD_COST)
grammar.table("piece", {"as well | on top of that | in addition": Aside("also")}, 2 * WORD_COST)
grammar.table("piece", {"please | thanks | guys | folks": Aside()}, WORD_COST + 1)
grammar.table(
    "piece",
    {
        "from now on | straight away  | in full | right away | immediately | no exceptions"
        "| in this game"
        "| <aloud>"
        "| (every | each) [single] time | for the rest of the game | (during | in) (the game"
        "| play) | at any point"
        # This is how a challenge ends anyway.
        "| (once | after) (someone | they) [have] (picked up | drawn | draw | pick up) [,] it be"
        "[just]"
        "a (normal | ordinary) card [again]"
        "| [a] ace (be | count [as]) low | <true_values>"
        "| (whichever | whatever | no matter which) way (it | play | we) be going"
        "[before]": Aside(),
        "(or [else] | otherwise) <no_win>": Aside("no win"),
        "[you] do not have to [though] | [it be | that be] optional | [it be] your (choice | call)"
        "| if you (want | like) [to]": Aside("optional"),
    },
)
grammar.table(
    "piece",
    {
        "or whatever | ever | you know the drill | that be just how it be | no [, | -] really"
        "| seriously | you get the idea | do not (tell anyone | ask [why])"
        "| keep it (secret | quiet) | that be (it | all | the rule) | simple [as that]"
        "| (good luck | have fun | enjoy | trust me | you heard me | deal with it | no excuses"
        "| end of story | just because"
        "| sorry [not sorry | guys | everyone] | of course | naturally | easy | tough [luck]"
        "| bad luck | sucks to be (you | them))"
        "| (just like | like | same as | as) in (uno | crazy eights | switch | snap) | uno style"
        "| (because | cos) (why not | i said so | it be (funny | fun | polite))"
        "| it be only polite | manners [matter] | be polite | no matter who"
        "| yes [,] (really | every time)": Aside()
    },
    cost=8 * WORD_COST,
)
grammar.table(
    "opening",
    {
        "(remember | note | look at) the [very] (first | starting | opening) card"
        "[of the round]": Aside("first card"),
    },
)
grammar.synonyms(
    preamble="([my | the | a] [new | house] rule [<number>] [be [that]] | from now on | ok"
    "| okay | so | also | and | now | please | alright | right | how about | basically"
    "| remember [that]"
    "| (new | easy | simple | quick | classic) one [:] | classic | listen [up] | hey [guys] | guys"
    "| well | like <when_next> | anyway"
    "| let us say | lets say | let be say | what if | by the way | btw"
    "| this one be (easy | simple) | here be (one | mine))"
    "[<pause>] [<preamble>]"
    "| (- | <number> .) [<preamble>]"
    "| [the] (<label> [<label>] | <quoted> | <noise> | <verb> | <other_game> | sandwich"
    "| jump in) rule (: | -"
    "| .) [<preamble>]",
    pauses="<pause> [<pauses>]",
)

grammar.synonyms(
    here="(in | at) (our | my | this) (house | family | home | table | game | version | club)"
    "| (round | around) here | (the way | how) we play [it]",
    henceforth="from (now | here | this (point | moment | round)) [on | onwards | forward"
    "| on out] | starting (now | from now | this round) | going forward | henceforth | in future"
    "| as of now | effective immediately | this round",
    wish="i ((would | should) (like | prefer | love) [it if] | want | propose | suggest"
    "| declare that | decree | think | reckon | insist | have decided | decide"
    "| hereby decree) [that] | id (like | prefer | love) [it if | that] | (im | i be) (afraid"
    "| sorry [but] | thinking) | sorry [guys | everyone] [,] [but]",
    announcing="[(here | this) be | heres | i (have | got) | im (adding | making) | (let us"
    "| lets) (add | have | try)] (my | the | a | our | one more | another) [new | next | house"
    "| little | secret | simple] rule [for you] [be [that | this] | say [that]] | (be it"
    "| it be) (known | decreed) that | (note | please note | be aware | do not forget"
    "| keep in mind | bear in mind) (that | : | ,) | lol | haha | omg | lmao | bro | dude"
    "| (can | could) we (have it | say | agree) that | how about this | what about | attention"
    "| heads up | psa | fyi | reminder"
    "| important | yo | um | hmm | oh | ooh | aight | listen | look , | dear (friend | player"
    "| all)",
    preamble="(<here> | <henceforth> | <wish> <not_for_me> | <announcing>"
    "| emoji) [<pause>] [<preamble>]",
    other_game="uno | crib | cribbage | crazy eights | switch | snap | poker | blackjack"
    "| pontoon | rummy | bingo | chess | mau mau | bridge",
)
grammar.table(
    "piece",
    {
        "<here> | <henceforth> | [just] (like | as | same as) in <other_game> | [it be"
        "| this be] [the] same [rule] for (everyone | all [player]) | (this | that"
        "| it) (apply to | go for | be for) (everyone | all [of us | player]) | [and] (that"
        "| this) include me | me (too | included)"
        "| no matter what | without (fail | exception) | at all times | always | thank you"
        "| if you please | for (fun | luck | good luck) | (that | this) be (my | the) [new] rule"
        "| (rules be rules | got it | easy peasy | no (arguing | arguments | [ifs [,] [no"
        "| or]] buts)"
        "| you have been warned | sorry about that | fr | ngl | tbh | lmfao | rofl | xd"
        "| hahaha)": Aside(),
    },
    cost=8 * WORD_COST,
)

grammar.table(
    "piece",
    {
        "[it] do not matter (what | which way) it be [going] before | [im | we be] (sick | tired"
        "| bored) of it | [and] (we | play) carry on from there | you know (why | what to do)"
        "| (house | my) rule | (mwahaha | muahaha | hee hee | heh | yolo | lolol)": Aside()
    },
    cost=8 * WORD_COST,
)

# In "say hi, mate", the mate may be part of the words. Costing the same makes it a tie.
grammar.table("piece", {" | ".join(ENDEARMENTS): Aside()}, cost=2 * WORD_COST)
grammar.table(
    "piece",
    {
        "my (dear | dears | love | friend) | if you (would | do not mind) | would you | will you"
        "| if you would be so kind | nice and (loud | clear) | (loud | loudly) and (clear"
        "| clearly) | for all to hear | so [that] everyone (hear | can hear)": Aside()
    },
    cost=8 * WORD_COST,
)

# These only say again that a duty is owed with the card.
grammar.table(
    "piece",
    {
        "(as | when | while | after) (you | they) (do (it | so | that | this)"
        "| <play> it [down]) | (while | when | after) (doing (it | so) | <play> it [down])"
        "| at the same time | as it (go down | land | be <played_verb>) | (along"
        "| together) with it | in the process": Aside("with it")
    },
    cost=WORD_COST,
)

grammar.table(
    "piece",
    {
        "(when | whenever | as | if | (every | each) time) you <play> (them | one | it) [down]"
        "| [and] (say | shout) it <aloud> | when [it be | they be] <played_verb>": Aside("with it")
    },
    cost=2 * WORD_COST,
)
grammar.table(
    "piece",
    {
        "(including | even | also) (you | yourself | <its_player>) | (you | yourself"
        "| <its_player>) (too | included | as well) | (that | this) (include | mean) (you"
        "| <its_player>) [too] | no one be (exempt | safe | spared)": Aside("you too"),
        "(except [for] | but not | apart from | other than | excluding | not) (you | yourself"
        "| <its_player>) [though]": Aside("not you"),
        "it be not <ok> [to be <played_verb>] | it be (banned | forbidden | illegal) | (that"
        "| it) be a (foul | illegal (move | play))": Aside("despite"),
    },
    cost=WORD_COST,
)
grammar.synonyms(preamble="(let us | lets | let be) <proposal>")

grammar.table(
    "piece", {"(go | apply) (for | to) (everyone | all [of us])": Aside()}, cost=8 * WORD_COST
)

grammar.table("piece", {"(it | that | this) <banned> [now]": Aside("despite")}, cost=3 * WORD_COST)
grammar.table(
    "piece",
    {
        "<say> (it | that) (when | as | whenever | (every | each) time) you <play> (one | it"
        "| them)": Aside("with it"),
        "so (that | this) be (my | the) [new] rule | [and] that be (final | a order) | (those"
        "| them) be the rules": Aside(),
    },
    cost=4 * WORD_COST,
)
grammar.synonyms(
    preamble="(it would be (nice | lovely | good | great | fun | funny | polite) (if | for)"
    "| (would | could | can) (you | everyone) [all] [please | kindly | mind]"
    "| (can | could | shall) we [please] (have | make it so [that] | do)"
    "| (let us | lets | let be) (do | have | make it so [that]) | i must (ask | insist) that"
    "| the (idea"
    "| deal | thing) be [that]) [<preamble>]"
)

grammar.synonyms(
    preamble="(sorry (for | about) | (excuse | forgive | pardon)) my [bad | poor] (english"
    "| spelling) [<pause>] [<preamble>] | (hello | hi | good evening) (everyone | all | guys"
    "| friends) (, | .) [<preamble>]"
)
grammar.table(
    "piece",
    {
        "so [let us | lets | we will | we be] do (that | it | the same) [too | here | now]"
        "| sorry (for"
        "| about) my [bad] english | that be how (we | i) (play | do) [it] | remember (that"
        "| this | it) | do not forget [it | that]": Aside()
    },
    cost=8 * WORD_COST,
)

grammar.synonyms(
    preamble="(the | my | this) [new] rule be [very | really | dead] (simple | easy | short"
    "| this) <pause> [<preamble>]"
)
grammar.table(
    "piece",
    {"either way | [it] do not matter which | whichever [it be]": Aside()},
    cost=8 * WORD_COST,
)
grammar.table(
    "piece",
    {"it be a penalty [if you do] | (nobody | no one | do not) say it": Aside("despite")},
    cost=3 * WORD_COST,
)

grammar.synonyms(
    preamble="it be (required | necessary | compulsory | obligatory | mandatory | important"
    "| expected | (a | the) rule) that"
)
grammar.table(
    "piece",
    {"<comma> (unlucky | hard luck | too bad | oh well | tough)": Aside()},
    cost=8 * WORD_COST,
)

# These say again what the rule has said, which `assembly` checks.
grammar.synonyms(
    starts_again="[it | that | the count] (reset | start (again | over) | go back to (zero | 0"
    "| one | 1))"
)
grammar.table(
    "piece",
    {
        "(otherwise | if not | after that | (for | on | with) (the rest | the others"
        "| anything else"
        "| [any | all] other card)) [,] (nothing [happen] | do not bother | no need | (youre"
        "| you be"
        "| it be) (fine | safe)) | nothing (otherwise | (for | on) (the rest | the others"
        "| anything"
        "| else)) | (the rest | [the] (others | other card)) be (normal | safe)": Aside("no more"),
        "(just | only) (you | <its_player>) | <its_player> only | (nobody | no one) else [have to]"
        "| not everyone [else]": Aside("only you"),
        "[you] [<must>] [actually] <say> (it | that | so) [<aloud>] [or (else | suffer | pay)]"
        "| or (else | suffer)": Aside("spoken"),
        "(they | it) (do not (have | need) to | need not) be (<in_a_row> | consecutive | together)"
        "| not necessarily <in_a_row> | <in_a_row> or not | <starts_again> (each | every | with a"
        "| with each) [new] (round | hand | deal)": Aside("in the round"),
        "<starts_again> (when | if | once | as soon as) ((someone | anyone) (<play> (something"
        "| anything) else | break (it | the (run | chain | streak))) | the (run | chain | streak)"
        "(break | be broken | end))": Aside("in a row"),
        "([it] do not matter | no matter | regardless of) who (<play> | <played_verb>) (them | it)"
        "| [just] (like | as) in <label> | you get (it | the picture) | end of | as usual"
        "| as always": Aside(),
    },
    cost=8 * WORD_COST,
)

# "Jack is 11, queen 12" only gives the values that cards have anyway.
grammar.add(
    "true_value",
    "[a | the] <rank> [be [worth] | = | count [as] | being] <number>",
    lambda rank, number: (rank == number and rank in (1, 11, 12, 13)) or None,
)
grammar.silence("true_value")
grammar.synonyms(true_values="<true_value> [[,] [and] <true_values> | <so_on>]")
