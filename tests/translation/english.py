"""Spotting English in what should be German."""

import re

# Common in the game's English, and no words of German.
_WORDS = """a ace add and any are be but by can cannot card cards clock close clubs deal dealer
diamonds does draw each eight five for four from game give has have hearts history host if is it
its jack king knock last leave match may menu miss more must new next nine no nobody not of on one
only or penalty pile play player players plays point points queen rank round rounds rule rules say
score seat seconds seven six skip spades suit table take ten that the their there they this three
time to turn two up wait when who whose win wins with yes you your"""
_ENGLISH = frozenset(_WORDS.split())


def english_in(text):
    words = re.findall(r"[^\W\d_]+", text.replace("Mao Table", ""))
    # "A" alone is the sign of an ace.
    return sorted({word for word in words if word.lower() in _ENGLISH and word != "A"})
