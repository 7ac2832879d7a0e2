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
_SUBJECT = r"(?!(?:not|just|never|only|really|still|now|also|matter|seem|look|to|go|be)\b)\w+"
_AT_THE_TABLE = (
    r"(?:play|played|go|gone|draw|drawn|say|said|skip|skipped|reverse|fit|count|pass|passed|next"
    r"|wild|allowed|knock|have)"
)

_WORDED: Final = re.compile(
    _OPENERS
    + "(?:"
    + "|".join(
        (
            r"(?:who|whos|whose|whom|why|whats|wheres|whens|hows)\b(?! (?:dares|knew)\b)",
            r"which\b(?! (?:is|was|means|makes)\b(?! (?:it|the|mine|yours)\b))",
            rf"(?:what|where|when|how)(?:$| {_VERB}\b| (?:about|come|now|next|else|if)\b)",
            r"what (?:just )?(?:happen|(?:goes|comes|fits) (?:on|next|here|now|after)\b)",
            r"what (?:card|suit|colou?r|number|rule|time|kind)\b",
            rf"what (?!an? |{_PERSON} )\w+ {_VERB} (?:{_PERSON}|{_THING})\b",
            r"how (?:many|much|long|often|far)\b",
            rf"{_VERB} {_PERSON}\b(?! dare)",
            rf"{_BE} {_THING}\b",
            rf"{_MODAL} {_THING} (?!(?:again|already|before|too|once)\b)\w",
            rf"(?:is|isnt|are|arent|does|doesnt) {_SUBJECT} \w",
            rf"(?:{_MODAL}|{_BE}|do) (?:an? |the )?{_SUBJECT} {_AT_THE_TABLE}\b",
        )
    )
    + ")"
)


def is_question(message: Message) -> bool:
    """Judged by the words that no rule asked for."""
    if message.used and not message.has_spare_words:
        return False
    if message.asks:
        return True
    clauses = (message.words[span.start : span.stop] for span in message.spare_spans())
    return any(_WORDED.match(" ".join(clause)) for clause in clauses)
