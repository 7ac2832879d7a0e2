"""A wish to "scrap the last rule", which means something only at a table that has one."""

from contextlib import suppress

from mao.language.errors import Unreadable
from mao.language.reader.machinery.matcher import Search, Tangled, grammar
from mao.language.reader.machinery.tokens import tokenise
from mao.model.actions import MAX_RULE

NO_LATEST = "No rule has been added yet, so there is none to scrap."

grammar.synonyms(
    latest_rule="(the | that) (last | latest | newest | previous | most recent) rule"
    "[[that] (be | we) (added | made)]",
    scrap_latest="(<repeal> <latest_rule> | <latest_rule> <gone>)"
    "[<pause> it be (terrible | awful | rubbish | dumb | stupid | bad | annoying | boring)]",
)


@grammar.phrase("statement", "<scrap_latest>")
def _without_a_table() -> None:
    raise Unreadable(NO_LATEST)


def scraps_latest(text: str) -> bool:
    """Whether this is all that the text says."""
    if len(text) > MAX_RULE:
        return False
    search = Search(grammar, text, tokenise(text, grammar.vocabulary))
    starts = [0, *(found.end for found in search.find("preamble", 0))]
    with suppress(Tangled):
        ends = {found.end for start in starts for found in search.find("scrap_latest", start)}
        ends |= {found.end for end in ends for found in search.find("pauses", end)}
        return len(search.tokens) in ends
    return False
