"""What a typed word may stand for: its stem, its long form, or the word that was meant."""

from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mao.language.reader.machinery.thesaurus import STANDS_FOR


def _pairs(text: str) -> dict[str, str]:
    entries = (entry.split("=") for entry in text.replace("\n", ",").split(",") if entry.strip())
    return {short: long.strip() for shorts, long in entries for short in shorts.split()}


SHORT_FORMS = _pairs("""
    u ya yu=you, r=are, yr=your, ppl=people, pls plz=please
    w w/=with, w/o=without, b4=before, smth sth=something, abt=about
    nxt=next, prev=previous, diff=different, num=number, pts=points, dir=direction
    every1 evry1 everybody=everyone, some1 sum1 somebody=someone, any1 anybody=anyone
    no1 noone=nobody, sm1=someone, ne1=anyone, thru=through, til till=until
    cant cannot=can not, dont=do not, doesnt=does not, didnt=did not, wont=will not
    isnt aint=is not, arent=are not, wasnt=was not, mustnt musnt=must not, shouldnt=should not
    neednt=need not, havent=have not, hasnt=has not, its=it is, thats=that is, theres=there is
    youre=you are, youve=you have, youll=you will, theyre=they are, theyve=they have
    theyll=they will, were=we are, whos=who is, whats=what is, whoevers=whoever is, hes=he is
    gotta=got to, gimme=give me, hafta=have to, gonna=going to, wanna=want to, anymore=any more
    anytime=any time, everytime=every time, pickup=pick up, pickups=pick up, ontop=on top
    facecard=face card, facecards=face cards, wildcard wildcards=wild card, inarow=in a row
    counterclockwise ccw=anticlockwise, cw=clockwise, highfive=high five
    color=colour, colors=colours, colored=coloured, honor=honour, neighbor=neighbour
    suite=suit, suites=suits, wen wn=when, wenever=whenever, sez=says, da=the, n=and
    nobodys=nobody is, whilst=while, j=jack, q=queen, k=king
    knave=jack, knaves=jacks, deuce=two, deuces=twos
    shes=she is, hadnt=had not, werent=were not, couldnt=could not
    shant=shall not, itll=it will, weve=we have, yous youse=you, em=them, outta=out of
    canot cnat cannt=can not, doesent dosent dosnt=does not, isent=is not, dnt=do not
    thou thee ye=you, thy=your, shalt=shall, nd=and, plyr=player, rev=reverse, opp=opposite
""")

_STEMS = _pairs("""
    goes going=go, does doing=do, has having=have, is are am being was were=be, an=a
    ur=your youre, their his=their, her=their them, he she=they, him=them, lets=let, uses using=use
    went=go, made=make, broke=break, matched=match, finished=finish, completed=complete
    landed=land, cries=cry
    people peoples persons person guy guys players=player, then=then than, to=to too
    plus=plus and, there=there their, loose looses=lose, your=your youre
""")

# Real words that lie one slip from a word of the grammar. Mending one would change the meaning.
_REAL = """aces acre ache back bank bark beat bend blank block blue boat bowl bread call calm cards
care cart chance charge chose clam clan clay clip clubbing code cord could crop curd dead deal dear
diary drag drank drawer dream dress drew drink drip drown each eighth eighty ever event every fact
fade fail fall fame fewer file fine fire first five flap fold foul four from give half hall hard
head hear heard hearth heat hers hole host jacket jerk joke joker jokers kick kind kinds kiss knack
knee lady land lass late lead lean least lift line live lock long look loss lost lover made mess
mice mile mind mine mist most much mush name near neat nest never nice nick night none nope note
once oven pack paid pain pair pale part past path pays peck pink place plan plant plate plot ploy
plus pray quick quit rack rang rant read real reed rend reserve rest revere reverie ring rink sale
sand sane save says scan seen send sever shave shoot short shot shut sick side sign sing sink site
skim skin skit slam slay slip slop snip some song space spare spat spit stay step still stop suite
swat sway swim tale talk tall task teen tell tend tent thee them then there these thing think those
threw throw tie time tine tree trees trice true tune turf twice twine unless walk what where while
whole wide wife will wind wine wish word wore work worse would year yelp sixty ninety seventy
fifty best beta check clock case find world start sent trace lone loser leaf taken took user lies
fill ready handy hint lent sake salt slice spam tool pace pipe math mode hate hope huge fork forth
reserved released revealed expected executed bring chain large lazy lends loads reset stat"""
_REAL_WORDS = frozenset(_REAL.split())
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (y, x + y / 2) for y, row in enumerate(_KEY_ROWS) for x, key in enumerate(row)}
_SHORT_SLIPS = _pairs("sya sa sy sau sat=say, yo yoi=you, te th=the, pla ply=play, nex=next")


@lru_cache(maxsize=4096)
def meanings(word: str, vocabulary: frozenset[str], mend: bool) -> frozenset[str]:
    found = _forms(word, vocabulary)
    if not found & vocabulary and mend and word.isalpha() and word not in _REAL_WORDS:
        for meant in _mended(word, vocabulary):
            found |= _forms(SHORT_FORMS.get(meant, meant), vocabulary)
    return frozenset(found)


def _forms(word: str, vocabulary: frozenset[str]) -> set[str]:
    stems = {word.removesuffix("s")}
    if word.endswith(("ses", "xes", "hes")):
        stems.add(word[:-2])
    if word.endswith("ies"):
        stems.add(word[:-3] + "y")
    if word.endswith("ing") and word != "evening":
        stems |= {word[:-3], word[:-3] + "e"}
        if word[-5:-4] == word[-4:-3]:
            stems.add(word[:-4])
    known = {stem for stem in stems if len(stem) > 2 and stem in vocabulary}
    known.update(*(STANDS_FOR.get(stem, ()) for stem in (word, *stems)))
    return {word, *known, *_STEMS.get(word, "").split()}


@lru_cache(maxsize=4)
def _targets(vocabulary: frozenset[str]) -> tuple[str, ...]:
    plurals = {word + "s" for word in vocabulary if len(word) > 3}
    whole = {short for short, long in SHORT_FORMS.items() if len(short) > 5 and " " not in long}
    return tuple(sorted(vocabulary | plurals | whole | {"says", "saying", "playing", "drawing"}))


def _mended(word: str, vocabulary: frozenset[str]) -> list[str]:
    if word in _SHORT_SLIPS:
        return [_SHORT_SLIPS[word]]
    if word.removesuffix("s") in _REAL_WORDS:
        return []
    slips = 2 if len(word) > 8 else 1
    near = process.extract(
        word, _targets(vocabulary), scorer=OSA.distance, score_cutoff=slips, limit=None
    )
    likely = [(meant, distance) for meant, distance, _ in near if _is_slip(word, meant)]
    return [meant for meant, distance in likely if distance == likely[0][1]]


def _is_slip(typed: str, meant: str) -> bool:
    """Whether a thumb could have made this of that, rather than it being another word."""
    if sorted(typed) == sorted(meant):
        return len(typed) > 2
    if typed[0] != meant[0] or len(typed) < 4:
        return False
    if len(typed) != len(meant) or len(typed) > 7:
        return True
    wrong, right = next((a, b) for a, b in zip(typed, meant, strict=True) if a != b)
    if len(typed) > 4 and wrong in "aeiou" and right in "aeiou":
        return True
    (y1, x1), (y2, x2) = _KEYS.get(wrong, (9, 9)), _KEYS.get(right, (-9, -9))
    return abs(y1 - y2) <= 1 and abs(x1 - x2) <= 1
