"""Things to do with the body. The verbs are listed, so that nonsense is never taken for one."""

from collections.abc import Iterator

from mao.language.reader.machinery.matcher import Found, Search, grammar
from mao.language.vocabulary import GESTURES

_MORE_VERBS = """bark beatbox bite boo bounce burp cackle chuckle cover crack crouch cry duck
facepalm flap flick floss fold freeze gasp groan grunt hiss honk howl hug jump kick kiss lick lift
meditate moonwalk pinch pirouette poke pose pray punch purr roar roll rub shimmy shiver shush sit
smirk sniff snort sob squat squeak stare stroke sway tickle tug twerk twist waggle waddle wag"""
GESTURE_VERBS = frozenset(GESTURES) | frozenset(_MORE_VERBS.split())
# These mean nothing, or something about cards, unless they are done to something.
NEED_OBJECT = frozenset({"cover", "crack", "cross", "fold", "lift", "raise", "roll", "touch"})
_BODY = """nose head hand hands finger fingers ear ears chin arm arms foot feet eye eyes eyebrow
eyebrows forehead knee knees elbow elbows shoulder shoulders chest belly tummy stomach hair lips
mouth cheek cheeks tongue neck thumb thumbs fist knuckles leg legs toes hips back face thigh hat
heart beard moustache"""
_THINGS = "table pile deck floor ceiling chair wall door sky air glass dealer"
_MOVES = """backflip cartwheel handstand macarena robot worm burpee somersault jig wave lap"""
_SOCIAL = frozenset({"wave", "bow", "wink", "smile", "nod", "salute", "curtsy"})
_AT_THE_TABLE = frozenset({"knock", "slap", "tap", "touch", "point", "hit"})
grammar.know(GESTURE_VERBS)


def _listed(name: str, words: frozenset[str]) -> None:
    grammar.know(words)

    @grammar.finder(name, words)
    def find(search: Search, at: int) -> Iterator[Found]:
        for word in search.senses[at] & words:
            typed = search.tokens[at].word
            # One letter turns many a verb into another, so only jumbled letters are mended.
            inflected = typed.startswith(word.removesuffix("e")) and typed.endswith(("s", "ing"))
            mended = sorted(typed) == sorted(word) or word == "knock"
            if typed == word or (typed not in words and (inflected or mended)):
                yield Found(at + 1, word)


_listed("verb", GESTURE_VERBS)
_listed("body", frozenset(_BODY.split()))
_listed("thing", frozenset(_THINGS.split()))
_listed("move", frozenset(_MOVES.split()))
_listed("particle", frozenset({"up", "down", "around", "round"}))
_listed("place", frozenset({"on", "at", "to", "in"}))

grammar.add(
    "object", "[<your> [own | imaginary | invisible]] <body>", lambda body: f"your {body}", cost=1
)
grammar.add("object", "(a | one | the) <body>", lambda body: f"your {body}")
grammar.add("object", "both <body>", lambda body: f"both {body}")
grammar.add("object", "[the] <thing>", lambda thing: f"the {thing}")
grammar.add("object", "<your> <thing>", lambda thing: f"your {thing}")


@grammar.phrase("gesture", "<verb> [<particle>]")
@grammar.phrase("gesture", "<verb> back", cost=-1)  # in answer, and not with one's own back
def _bare(verb: str, particle: str = "") -> str | None:
    return None if verb in NEED_OBJECT else f"{verb} {particle}".strip()


@grammar.phrase("gesture", "<verb> [<place>] <object> [together]")
def _done_to(verb: str, object: str, place: str = "") -> str | None:
    if object == "your heart" and not place and verb not in ("cross", "touch"):
        return None
    # Where else would one knock, and with what else would one clap?
    if (verb, object) in (
        ("clap", "your hands"),
        ("nod", "your head"),
        ("shrug", "your shoulders"),
    ):
        return verb
    if object == "the table" and (place == "on" or verb == "knock"):
        return verb
    return (
        None
        if (place, object) == ("on", "your heart")
        else " ".join(filter(None, (verb, place, object)))
    )


grammar.add(
    "gesture",
    "(do | give | get | take | make | perform) (a | the) [little | quick | small | big | nice"
    "| polite | friendly | cheeky | single | gentle] <verb>",
    _bare,
)
grammar.add(
    "gesture",
    "a [little | quick] <verb> | give (us | everyone | the table) a [little] <verb>",
    _bare,
)
grammar.add(
    "gesture",
    "<verb> (at | to | for) (everyone | the (table | others | room | group) | us [all] | all)",
    lambda verb: verb if verb in _SOCIAL else None,
    cost=-1,
)
grammar.add("gesture", "(do | perform) (a | the) <move>", lambda move: move)
grammar.add(
    "gesture", "(do | perform | make) the (gesture | action) <quoted>", lambda quoted: quoted
)
grammar.add(
    "gesture",
    "(put | place) <object> <place> <object:where>",
    lambda object, place, where: f"put {object} {place} {where}" if "your" in object else None,
)
grammar.table(
    "gesture",
    {
        "knock on wood | give the table a knock": "knock",
        "[give [a] | (do | show | make) [a] | a] thumbs up": "thumbs up",
        "[give [a] | do a] thumbs down": "thumbs down",
        "[give a | do a] high five": "high five",
        "[give a | do a] fist bump": "fist bump",
        "blow a kiss": "blow a kiss",
        "[do] jazz hands": "jazz hands",
        "[do] finger guns": "finger guns",
        "do a (push up | pushup | press up)": "push up",
        "do a (jumping jack | star jump)": "star jump",
        "(put | stick) (<your> | a | one) <singular> hand up | put up (<your> | a)"
        "hand": "raise your hand",
        "(tip | doff) (<your> | a) [imaginary | invisible] hat": "tip your hat",
        "(close | shut) <your> eyes": "close your eyes",
        "stick (out <your> tongue | <your> tongue out)": "stick out your tongue",
        "(make | pull) a [funny | silly] face": "pull a face",
        "shake hands": "shake hands",
        "raise the roof": "raise the roof",
        "(rap | knock) <your> knuckles [on the table]": "knock",
        "make a fist": "make a fist",
        "curtsey": "curtsy",
        "wave (goodbye | bye | hello)": "wave",
        "[do | play] [a] (drum roll | drumroll) [on the table]": "drum",
        "[do | play] air guitar": "air guitar",
        "[give | do | get] a round of applause": "applaud",
        "[make | do | throw [up] | give | flash | show] [a | the] peace sign": "peace sign",
        "(make | do) a heart with <your> hands": "heart hands",
        "(put | throw) <your> hands (up | in the air)": "raise your hands",
    },
)
grammar.add("gesture", "point (at | to | towards) <label>", lambda label: "point")
grammar.add(
    "gesture",
    "[put] [a | <your>] finger on [<your>] nose",
    lambda: "touch your nose",
)


def is_on_screen(gesture: str) -> bool:
    """Whether players would use the table to do it, so that the table can see it done unasked."""
    verb, _, thing = gesture.partition(" ")
    return thing in ("", "the table", "the pile", "the deck") and verb in _AT_THE_TABLE


grammar.add(
    "gesture",
    "<body> on <object>",
    lambda body, object: (
        f"put your {body} on {object}" if body in ("hand", "hands") and "your" in object else None
    ),
    cost=2,
)
