"""Whether a message is a question. In doubt it is not: a penalty must be plainly earned."""

import re
from typing import Final

from mao.language.words import Message

_OPENERS = r"(?:(?:so|and|but|hey|wait|um+|uh+|er+|ok|okay|well|oh|hm+|sorry|guys|then|now) )*"
_BE = r"(?:am|is|isnt|are|arent|was|wasnt|were|werent)"
_MODAL = (
    r"(?:can|cant|could|couldnt|will|wont|would|wouldnt|shall|should|shouldnt|may|might|must"
    r"|does|doesnt|did|didnt|has|hasnt)"
)
_VERB = rf"(?:{_BE}|{_MODAL}|do|dont|have|havent)"
_PERSON = r"(?:i|you|u|we|they|he|she|(?:any|some|every)(?:one|body))"
_THING = r"(?:it|this|that|there|these|those|my|your|his|her|our|their)"

_WORDED: Final = re.compile(
    _OPENERS
    + "(?:"
    + "|".join(
        (
            r"(?:who|whos|whose|whom|which|why|whats|wheres|whens|hows)\b(?! (?:is why|means))",
            rf"(?:what|where|when|how)(?:$| {_VERB}\b| (?:about|come|now|next|else|if)\b)",
            r"what (?:just )?(?:happen|goes|comes|fits|card|suit|colou?r|number|rule|time|kind)",
            rf"what (?!an? |{_PERSON} )\w+ {_VERB} (?:{_PERSON}|{_THING})\b",
            r"how (?:many|much|long|often|far)\b",
            rf"{_VERB} {_PERSON}\b(?! dare)",
            rf"{_BE} {_THING}\b",
            rf"{_MODAL} {_THING} (?!again$)\w",
            r"(?:is|isnt|are|arent|does|doesnt) \w+ \w",
            r"(?:can|could|should|did) (?:an?|the) \w+ (?:go|be|fit|skip|reverse|count)\b",
            r"(?:do|can) (?:aces|twos|threes|fours|fives|sixes|sevens|eights|nines|tens|jacks"
            r"|queens|kings|spades|hearts|diamonds|clubs) \w",
        )
    )
    + ")"
)


def is_question(message: Message) -> bool:
    """Judged by the words that no rule asked for."""
    if message.used and not message.has_spare_words:
        return False
    if any(mark in message.text for mark in "?？¿‽❓❔"):
        return True
    return any(_WORDED.match(" ".join(clause)) for clause in message.spare_clauses())
