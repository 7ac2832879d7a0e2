"""The catalogues keep up with the source. A failure here says which line to add or take out."""

import ast
import json
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

import mao
from mao.games.options import PROCEDURE
from mao.games.rulebook import GAMES, rulebook
from mao.model.cards import RANK_NAMES
from mao.model.settings import Settings
from mao.translation.catalogue import LANGUAGES, SLOT, Part, card_words, entries, templates
from mao.translation.wording import Wording
from mao.workshop.gallery import gallery

SOURCE = Path(mao.__file__).parent
# Every sentence in these is taken for one that a player can meet, unless it is named below.
SPEAKING = ["engine/*", "games/*", "model/*", "server/*", "table/*", "views/*"]
SPEAKING += [
    f"workshop/{name}" for name in ("cautions", "commands", "fairness", "loading", "vetting")
]
NOT_FOR_PLAYERS = (
    "Occasion",  # a type
    "{} to play, {}. End of point of order.",  # said aloud
    "A public URL looks like",  # at the command line
    "there is no limit called",
    "give {} a number",
    "a proxy is an address",
    "# ",  # in a saved rulebook
    "On your honour:",  # a rule
)
RAISES = {"Refused", "Malformed", "UnknownCommand", "refuse_if_guided"}
SAMPLES = {
    "card": "J♠",
    "cards": "two cards",
    "duty": 'Failure to say "x"',
    "number": "12",
    "option": "hand_size",
    "rank": "a jack",
}

each_language = pytest.mark.parametrize("language", LANGUAGES[1:])


def shape(node):
    """A string, or an f-string with {} for each of its slots."""
    if isinstance(node, ast.JoinedStr):
        return "".join(
            part.value if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


@cache
def strings(path):
    """Each string of a module but its docstrings, with the function that it is handed to."""
    tree = ast.parse(path.read_text("utf-8"))
    found = []
    for parent in ast.walk(tree):
        if not isinstance(parent, ast.Expr | ast.JoinedStr):
            taker = getattr(getattr(parent, "func", None), "id", None)
            found += [(shape(node), taker) for node in ast.iter_child_nodes(parent) if shape(node)]
    return found


def written(modules, is_wanted):
    return {
        text: str(path.relative_to(SOURCE))
        for module in modules
        for path in sorted(SOURCE.glob(f"{module}.py"))
        for text, taker in strings(path)
        if is_wanted(text, taker) and not text.startswith(NOT_FOR_PLAYERS)
    }


def is_refusal(text, taker):
    return taker in RAISES or re.fullmatch(r"[A-Z{].* .*[.?]", text)


def assert_all_in(language, part, wanted):
    """`wanted` gives where each is from. A slot in the source may be spelt out in the catalogue."""
    known = [SLOT.sub("{}", english) for english in entries(language, part)]
    missing = [
        f'{json.dumps(text.replace("{}", "{text}"), ensure_ascii=False)} = "…"  # from {origin}'
        for text, origin in wanted.items()
        if not any(map(re.compile(re.escape(text).replace(r"\{\}", ".*")).fullmatch, known))
    ]
    advice = f"Add to src/mao/translation/{language}/{part}.toml (slots: see docs/languages.md):"
    assert not missing, "\n".join([advice, *missing])


@each_language
def test_every_refusal_is_translated(language):
    wanted = written(SPEAKING, is_refusal)
    wanted |= written(["workshop/tryout"], lambda _, taker: taker in RAISES)
    labels = {text for option in PROCEDURE.values() for text in (option.label, option.help)}
    assert len(wanted) > 100
    assert_all_in(language, "refusals", {k: v for k, v in wanted.items() if k not in labels})


@each_language
def test_every_reason_that_vetting_gives_is_translated(language):
    modules = ["workshop/dead_ends", "workshop/idleness", "workshop/reliance"]
    wanted = written(modules, lambda text, _: re.fullmatch(r"[a-z{].* .*[^.]", text))
    assert len(wanted) > 20
    parts = {text.removeprefix("no rule "): origin for text, origin in wanted.items()}
    assert_all_in(language, "refusals", parts)


@each_language
def test_every_call_of_the_table_is_translated(language):
    def is_call(text, _):
        return re.fullmatch(r"[A-Z][a-z]+( [^.]+)?", text)

    wanted = written(["engine/*", "language/demands", "language/bans"], is_call)
    usual = Settings()
    calls = [getattr(usual, name) for name in usual.__struct_fields__ if name.endswith("_call")]
    calls += [
        call for game in GAMES for _, name, call in rulebook(game).settings if "_call" in name
    ]
    assert len(wanted) > 10 and len(calls) > 4
    assert_all_in(language, "calls", wanted | dict.fromkeys([*calls, *usual.honour_calls], "games"))


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_rulebook_says_to_people_is_translated(language, game):
    book = rulebook(game)
    texts = [book.about, *(section.title.text for section in book.sections)]
    notes = [line.text for section in book.sections for line in section.lines]
    texts += [re.sub(r"\{.*?\}", "{}", note[1:].strip()) for note in notes if note[0] == ">"]
    for option in (*book.offered.values(), *PROCEDURE.values()):
        texts += [option.label, option.help, *(choice.label for choice in option.choices)]
    said_aloud = {"", "Mau", "Mauii", "Mao", "Bartok"}
    unknown = [text for text in texts if Wording(language).of("games", text) == text]
    assert_all_in(language, "games", dict.fromkeys(set(unknown) - said_aloud, f"{game}.txt"))


@each_language
def test_the_gallerys_titles_are_translated(language):
    titles = {text for exhibit in gallery() for text in (exhibit.title, exhibit.topic)}
    assert_all_in(language, "gallery", dict.fromkeys(titles, "gallery.txt"))
    assert set(entries(language, "gallery")) <= titles


@each_language
def test_no_refusal_is_kept_that_the_source_has_dropped(language):
    source = written([*SPEAKING, "store/*", "workshop/*"], lambda *_: True)
    pieces = {piece.strip(" .:") for text in source for piece in text.split("{}")}
    telling = [piece for piece in pieces if " " in piece or piece == "Line"]
    stale = [
        old
        for old in entries(language, "refusals")
        if not any(p in old or old in p for p in telling)
    ]
    assert stale == []


@each_language
@pytest.mark.parametrize("part", get_args(Part))
def test_each_template_is_reached_and_uses_only_slots_that_it_has(language, part):
    forms = set.intersection(*map(set, card_words(language, "german").ranks.values()))
    for english, translation in entries(language, part).items():
        sample = SLOT.sub(lambda slot: SAMPLES.get(slot["kind"], "x"), english)
        first = next(one for one in templates(language, part) if one.english.fullmatch(sample))
        assert first.translation == translation, f"An earlier template hides {english!r}."
        for slot in SLOT.finditer(translation):
            assert slot["name"] in first.english.groupindex, translation
            assert slot["form"] in (None, *forms), translation
    assert set(card_words(language, "french").ranks) == set(RANK_NAMES.values())
