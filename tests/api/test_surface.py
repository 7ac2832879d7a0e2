"""What is public must go on working, so surface.txt may only ever gain lines."""

import doctest
import inspect
import re
from pathlib import Path

import pytest
from msgspec import Struct

import mao

ROOT = Path(__file__).parents[2]
RECORDED = Path(__file__).with_name("surface.txt")


def parameters(name, function):
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if one.kind is one.KEYWORD_ONLY else f"place {place}"
        default = "" if one.default is one.empty else f" = {one.default!r}"
        yield f"{name}({one.name}{default}) {where}"


def surface():
    for name in mao.__all__:
        thing = getattr(mao, name)
        yield name
        if inspect.isfunction(thing):
            yield from parameters(name, thing)
        elif not inspect.isclass(thing):
            continue
        elif issubclass(thing, Exception):
            yield from (f"{name} is a {base.__name__}" for base in thing.__mro__[1:-2])
        elif issubclass(thing, mao.Action):
            yield from parameters(name, thing)
        elif issubclass(thing, Struct):
            yield from (f"{name}.{field}" for field in thing.__struct_fields__)
        else:
            for member, value in vars(thing).items():
                if member == "__init__" or not member.startswith("_"):
                    yield f"{name}.{member}"
                    yield from parameters(f"{name}.{member}", value) if callable(value) else ()


def test_nothing_public_has_gone_and_nothing_has_become_public_unnoticed():
    recorded, now = set(RECORDED.read_text().splitlines()), set(surface())
    assert sorted(recorded - now) == [], "Programs rely on these."
    assert sorted(now - recorded) == [], f"To keep these for good, add them to {RECORDED.name}."


def test_the_guide_names_all_of_it_and_its_examples_hold():
    guide = ROOT / "docs/python.md"
    assert [name for name in mao.__all__ if f"{name}" not in guide.read_text("utf-8")] == []
    result = doctest.testfile(str(guide), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


def test_the_readmes_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    exec(example, {})
    assert len([line for line in example.splitlines() if line]) <= 10
    assert re.fullmatch(r"(Eager 0|Bot 1) wins\n", capsys.readouterr().out)


def test_no_other_name_is_offered():
    with pytest.raises(AttributeError):
        mao.Table  # noqa: B018
