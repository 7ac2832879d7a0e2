"""General knowledge: closed lists of words that a rule can name without spelling them out."""

from typing import Final

from mao.language.lore import SWEAR_WORDS as SWEAR_WORDS


def _list(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(","))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FIRST_PERSON: Final = _list("I, me, my, mine, myself, I'm, I've")

# The keys are patterns.
LISTS: Final = {
    "beatle | member of the beatles": _list("John, Paul, George, Ringo"),
    "day of the week": _list("Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"),
    "month [of the year]": _list("""January, February, March, April, May, June, July, August,
        September, October, November, December"""),
    "season [of the year]": _list("spring, summer, autumn, fall, winter"),
    "planet": _list("Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune"),
    "vowel": _list("a, e, i, o, u"),
    "colour of the rainbow": _list("red, orange, yellow, green, blue, indigo, violet"),
    "[teenage mutant] ninja turtle": _list("Leonardo, Donatello, Raphael, Michelangelo"),
    "[seven] (dwarf | dwarves)": _list("Doc, Grumpy, Happy, Sleepy, Bashful, Sneezy, Dopey"),
    "hogwarts house": _list("Gryffindor, Hufflepuff, Ravenclaw, Slytherin"),
    "[three] stooge": _list("Moe, Larry, Curly, Shemp"),
    "(compass point | point of the compass)": _list("north, south, east, west"),
    "swear word | curse word": SWEAR_WORDS,
}

# What people are asked to name. After "name", any noun will do; after "say", only these.
SORTS: Final = frozenset(
    _list("""animal, bird, fish, insect, dinosaur, breed, fruit, vegetable, food, drink, cheese,
    flower, tree, plant, country, city, capital, state, river, language, continent, sport, team,
    film, movie, book, song, band, singer, actor, celebrity, author, composer, president,
    philosopher, dictator, monarch, superhero, villain, character, pokemon, element, metal,
    instrument, brand, car, job, game, show, dessert, cocktail, greeting, adjective, noun, verb,
    shape, tool, gemstone, god, princess, scientist, painter, topping, dog, cat""")
)
# To name one of these is to pick somebody or something in the game.
ROLES: Final = frozenset(
    _list("""winner, loser, victim, target, friend, enemy, ally, buddy, mate, teammate, partner,
    rival, leader, captain, judge, volunteer, champion, successor, replacement, price, forfeit,
    dare, punishment, challenge, password, codeword""")
)

# Words that are plainly cried out, so that they need neither "say" nor quotation marks.
CRIES: Final = frozenset(
    _list("""hail, hello, hi, hey, howdy, hiya, aloha, ahoy, bonjour, hola, ciao, goodbye, bye,
    adios, cheerio, hooray, hurrah, hurray, huzzah, yay, yippee, woo, woohoo, whee, wahoo, yee,
    yeehaw, yeet, ouch, ow, owie, oof, oops, whoops, ugh, yikes, phew, wow, whoa, aha, eureka,
    bingo, bravo, cheers, amen, hallelujah, boom, bam, pow, kapow, zap, ding, beep, fizz, buzz,
    ribbit, neigh, hoot, tada, voila, ole, olé, touche, touché, alas, arr, argh, geronimo, banzai,
    cowabunga, bazinga, abracadabra, jinx, ditto, uno, mao, mau, bartok, macau, checkmate,
    gesundheit, congratulations, congrats, namaste, shazam, zzz""")
)
# These are cries only when drawn out or said twice.
INTERJECTIONS: Final = word_set("oh ooh ah aah aw aww um hm hmm ha hee la yo sh shh moo boo baa")
CRY_OPENINGS: Final = """all hail | long live | god save | have a [very] (nice | good | lovely)
    | your (majesty | highness) | good (morning | evening | night | luck) | off with
    | oh (no | dear) | uh oh | happy birthday | merry christmas | hip hip | ta da
    | ha ha | ooh la la | yee haw | woo hoo | ka ching | bless you | well played | bon voyage
    | why (so | not | me | hello) | what a | how (dare | very) | here (come | we go) | long time no
    | welcome (to | back | home) | good (game | grief | day | afternoon) | nice (one | try | move)
    | oh (my | yeah | yes | snap | well | boy) | (excuse | pardon) me | thank (goodness | god)
    | well done | may the"""
# These are words to say only after another "say": "say up on red and down on black".
ECHOES: Final = frozenset(
    _list("""north, south, east, west, hot, cold, up, down, high, low, day, night, yes, no, tick,
    tock, ping, pong, sun, moon, fire, ice, big, small, good, bad, heads, tails, sir, madam, maam,
    sire, please, thanks, sorry, love, hate, salt, pepper, zig, zag, yin, yang, marco, polo, odd,
    even, red, black, higher, lower, rouge, noir, port, starboard, paper, scissors""")
)

ONE_CARD_CALLS: Final = frozenset(_list("last card, one card, uno"))
# What an author may call the reader of a rule.
ENDEARMENTS: Final = _list("""dear, dears, darling, love, dearie, sweetheart, mate, bro, bruh, fam,
    kids, children, friends, man, buddy, pal, bestie""")

# Whatever holds one of these may say something about play, even if no phrase can read it.
GAME_WORDS: Final = word_set("""wild trump high low higher lower highest lowest worth double triple
    half block stop cancel void dead burn clear reset invisible transparent through mirror copy same
    equal free safe immune exempt optional temporary ban banned forbidden illegal allowed legal
    playable unplayable useless worthless powerless normal ordinary plain out remove removed gone
    silent silence quiet mute point score foul fine forfeit dare drink shot sip chug strike life
    lives win lose loss hand pile deck stack stackable suit colour rank number value round lap
    direction way around back again left right clockwise anticlockwise first last no never not none
    nothing all any both other more less extra some sometimes maybe once later after next up down
    over under top bottom end start begin hidden face open cover freeze frozen stuck steal peek look
    see shuffle match count beat pair run monday tuesday wednesday thursday friday saturday sunday
    weekend weekday today tonight tomorrow minute second hour midnight boy girl men women ladies
    gents kid children adult youngest oldest winner loser host guest newbie beginner bot i me my
    mine we us our loud soft sung spoken said mime french german spanish italian latin japanese
    standing sitting eyes like as in on for with at by to from race vote old scrap delete repeal
    forget rid undo ditch bin kill abolish retire this shield rotation disqualification elimination
    overtime sudden""")
# A clause of these words alone, with one of opinion among them, is only a comment.
OPINIONS: Final = word_set("""terrible awful boring dull annoying stupid dumb silly rubbish lame bad
    worse good better best great brilliant genius fun funny funnier hilarious cute nice cool classic
    tradition traditional polite manners respect respectful rude mean evil cruel harsh brutal savage
    nasty fair unfair simple easy hard tricky complicated obvious obviously chaos carnage lucky
    unlucky deserve deserves deserved earned hate love regret sorry apologies blame judge argue
    arguing complain complaining complaints whining moaning excuses mercy care know understand trust
    believe promise serious learn suffer cope welcome worry thank law science maths math logic life
    reasons sense idea gist drill warned stole stolen grandma granny nan gran mum dad family school
    camp uni""")
SMALL_TALK: Final = word_set("""i im ill me my we us our you your it this that they them she he is
    are am was were be been will would should do does did have has had not no a an the so very too
    really just only quite pretty kind kinda bit of from to about and but yes get getting got gets
    makes make how why what one all much such always ever here there""")
