"""Positions with their right outcomes, from tests/cases/*.toml."""

import json
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

from mao.workshop.scenario import Scenario, run_json

CASES = Path(__file__).parent.parent / "cases"
UNLESS_STATED = {"penalties": [], "refused": [], "winner": None}


def load_cases():
    """(name, scenario, expectation); a case with several wordings is run with each."""
    for path in sorted(CASES.glob("*.toml")):
        file = tomllib.loads(path.read_text(encoding="utf-8"))
        for case in file["case"]:
            scenario = {k: v for k, v in (file | case).items() if k in Scenario.__struct_fields__}
            name = f"{path.stem}: {case['name']}"
            if "wordings" not in case:
                yield name, scenario, case["expect"]
            for wording in case.get("wordings", []):
                yield f"{name}: {wording}", scenario | {"rules": [wording]}, case["expect"]


def play_out(**scenario):
    result = json.loads(run_json(json.dumps(scenario)))
    if "error" in result:
        return result
    return result | {
        "counts": [len(hand) for hand in result["hands"]],
        "hands": [sorted(hand) for hand in result["hands"]],
        "penalties": [f"{given['seat']} {given['call']}" for given in result["penalties"]],
    }


def assert_outcome(result, expect):
    if expect.get("error"):
        assert result.get("error")
        return
    assert result.get("error") is None
    wanted = UNLESS_STATED | expect
    if "hands" in wanted:
        wanted["hands"] = [sorted(hand.split()) for hand in wanted["hands"]]
    patterns = wanted.pop("penalties")
    assert _pair_off(result["penalties"], patterns), (result["penalties"], patterns)
    assert {key: result[key] for key in wanted} == wanted


def _pair_off(given, patterns):
    """Penalties may come in any order, and * in a pattern stands for anything."""
    if not patterns:
        return not given
    return any(
        fnmatchcase(call.lower(), patterns[0].lower())
        and _pair_off(given[:at] + given[at + 1 :], patterns[1:])
        for at, call in enumerate(given)
    )
