"""Words and gestures that are aimed at a card or a player: "salute the kings"."""

from mao.language import tree as t
from mao.language.reader.machinery.lexicon import word_set
from mao.language.reader.machinery.matcher import grammar
from mao.language.reader.machinery.pieces import Cue, Mood, Order, Subject, this

# These do nothing to whoever gets them, unlike "slap" or "point".
_COURTESIES = word_set("""applaud boo bow cheer clap curtsy hiss kneel nod salute smile smirk stare
    wave wink growl bark roar howl glare frown whistle""")
_SEATS: dict[t.Who, str] = {
    "next": "the next player",
    "previous": "the previous player",
    "left": "the player on your left",
    "right": "the player on your right",
    "dealer": "the dealer",
}

grammar.add("courtesy", "<verb> [down]", lambda verb: verb if verb in _COURTESIES else None)
grammar.table(
    "courtesy",
    {
        "blow a kiss": "blow a kiss",
        "(tip | doff) (<your> | a) [imaginary | invisible] hat": "tip your hat",
        "wave (goodbye | bye | hello)": "wave",
        "[give] [a] thumbs up": "thumbs up",
        "stick (out <your> tongue | <your> tongue out)": "stick out your tongue",
    },
)
grammar.table("towards_word", {"at": "at", "to | towards | before": "to"})


@grammar.phrase(
    "pair",
    "[<subject>] [<mood>] <courtesy> [at | to | before] <no_count> <some_kind> [[that] you <play>]",
    cost=4,
)
def _greeted(
    courtesy: str, some_kind: t.Kind, subject: Subject = "", mood: Mood = ""
) -> tuple[Cue, Order]:
    return Cue(t.Plays(), this(some_kind), lead="with"), Order(t.MustDo(courtesy), subject, mood)


grammar.add("cried", "<cry>", lambda cry: t.Phrases((cry,)))
grammar.add("addressee", "<other>", lambda other: other if other in _SEATS else None)
grammar.table(
    "contact",
    {
        "high five": "high five",
        "fist bump": "fist bump",
        "shake hands with": "shake hands with",
        "hug": "hug",
        "point (at | to)": "point at",
    },
)


@grammar.phrase("aimed", "<courtesy> [<towards_word>] <addressee> | <contact:courtesy> <addressee>")
def _gesture_at(courtesy: str, addressee: t.Who, towards_word: str = "") -> Order:
    gesture = " ".join(filter(None, (courtesy, towards_word, _SEATS[addressee])))
    return Order(t.MustDo(gesture), towards=addressee)


@grammar.phrase(
    "aimed",
    "(tell | wish | greet | ask | warn) <other> [to | with] (<quoted_words:words> | <cried:words>)"
    "| [<say>] <quoted_words:words> (to | at) <other>",
)
def _words_to(words: t.Phrases, other: t.Who) -> Order:
    return Order(t.MustSay(words), towards=other)


@grammar.phrase("order", "[<subject>] [<mood>] <conjugated> <aimed>", cost=1)
def _aimed(aimed: Order, conjugated: bool, subject: Subject = "", mood: Mood = "") -> Order:
    return Order(aimed.deed, subject, mood, conjugated, aimed.towards)


# "Everyone bows to you" is a bow like any other.
grammar.add(
    "order",
    "<subject> [<mood>] <conjugated> <courtesy> [at | to | before] (you | <its_player>)",
    lambda subject, conjugated, courtesy, mood="": (
        None if subject == "you" else Order(t.MustDo(courtesy), subject, mood, conjugated)
    ),
    cost=2,
)
