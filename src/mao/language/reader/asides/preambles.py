"""How an author leads up to a rule: "ok so", "in our house", "I would like it if"."""

from mao.language.reader.machinery.matcher import grammar

grammar.synonyms(
    pauses="<pause> [<pauses>]",
    here="(in | at) (our | my | this) (house | family | home | table | game | version | club)"
    "| (round | around) here | (the way | how) we play [it]",
    henceforth="from (now | here | this (point | moment | round)) [on | onwards | forward | on out]"
    "| starting (now | from now | this round) | going forward | henceforth | in future | as of now"
    "| effective immediately | this round",
    other_game="uno | crib | cribbage | crazy eights | switch | snap | poker | blackjack | pontoon"
    "| rummy | bingo | chess | mau mau | bridge",
    let_us="let us | lets | let be",
)

# These may be followed by a pause.
grammar.synonyms(
    throat_clearing="ok | okay | so | also | and | now | please | alright | right | basically"
    "| well | anyway | like <when_next> | by the way | btw | lol | haha | omg | lmao | yo | um"
    "| hmm | oh | ooh | aight | emoji",
    hailing="listen [up] | hey [guys] | guys | bro | dude | look , | dear (friend | player | all)"
    "| attention | heads up | psa | fyi | reminder | important | (hello | hi | good evening)"
    "(everyone | all | guys | friends) (, | .) | (hear me out | get this | check this out | shh"
    "| shhh | shush) <pause>",
    apology="sorry [guys | everyone] [,] [but] <not_for_me> | (sorry (for | about) | excuse"
    "| forgive | pardon) my [bad | poor] (english | spelling)",
    wish="i ((would | should) (like | prefer | love) [it if] | want | propose | suggest"
    "| declare that | decree | think | reckon | insist | have decided | decide | hereby decree)"
    "[that] | id (like | prefer | love) [it if | that] | (im | i be) (afraid | sorry [but]"
    "| thinking)",
    announcing="[(here | this) be | heres | i (have | got) | im (adding | making)"
    "| <let_us> (add | have | try)] (my | the | a | our | one more | another) [new | next | house"
    "| little | secret | simple] rule [for you] [be [that | this] | say [that]]"
    "| [my | the | a] [new | house] rule [<number>] [be [that]] | (the | my | this) [new] rule be"
    "[very | really | dead] (simple | easy | short | this) <pause> | (new | easy | simple | quick"
    "| classic) one [:] | classic | this one be (easy | simple) | here be (one | mine)"
    "| (be it | it be) (known | decreed) that | remember [that] | (note | please note | be aware"
    "| do not forget | keep in mind | bear in mind) (that | : | ,)",
    suggesting="how about [this] | what (about | if) | <let_us> say"
    "| (can | could) we (have it | say | agree) that",
    preamble="(<throat_clearing> | <hailing> | <apology> | <wish> <not_for_me> | <announcing>"
    "| <suggesting> | <here> | <henceforth>) [<pause>] [<preamble>]",
)

# These run straight on into the rule.
grammar.synonyms(
    requesting="it would be (nice | lovely | good | great | fun | funny | polite) (if | for)"
    "| (would | could | can) (you | everyone) [all] [please | kindly | mind]"
    "| ((can | could | shall) we [please] | <let_us>) (have | make it so [that] | do)"
    "| i must (ask | insist) that | the (idea | deal | thing) be [that]",
    # Where the rule comes from. "At midnight" and "in hearts" are not such places.
    elsewhere="[back] (in | at) [my | our] [old] <byname> | back home | where (i be | im | i come)"
    "from",
    relation_of_mine="(my | our) [old] <byname>",
    origin="[<elsewhere> [,]] (we | <relation_of_mine>) [always | used to] (play | played | have"
    "| had | do | did) [it | a rule] (that | where | so [that] | (like this | this way) <pauses>)"
    "| <elsewhere> [,] <we_next> | (in | at) (my | our) <byname> [,] <you_next>"
    "| <relation_of_mine> [always] make us"
    "| this [one | rule] (be | come) from <relation_of_mine> <pauses>",
    title="- | <number> . | <other_game> [style] : |"
    " [the] (<label> [<label>] | <quoted> | <noise> | <verb> | <other_game>"
    "| sandwich | jump in) rule (: | - | .) | <byname> (rule | law | time | mode | tax | noises) :",
    preamble="(<requesting> | <origin> | <title> | (<comment> | <preface>) <pauses>) [<preamble>]"
    "| <let_us> <proposal> | it be (required | necessary | compulsory | obligatory | mandatory"
    "| important | expected | (a | the) rule) that",
)
