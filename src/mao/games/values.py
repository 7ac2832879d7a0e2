"""Checking the value of an option, as a lobby sends it or a rulebook spells it."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Final

import msgspec
from msgspec import inspect

from mao.games.options import Choice, Option
from mao.model.actions import OptionValue
from mao.model.cards import RANK_NAMES, RANK_SIGNS
from mao.model.errors import Malformed
from mao.model.settings import Settings

_SWITCH: Final = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_RANKS: Final = {
    spelling: name
    for rank, name in RANK_NAMES.items()
    for spelling in (name, RANK_SIGNS[rank].lower())
}
_NOTHING: Final = ("none", "off", "false")


def setting_value(name: str, value: OptionValue) -> object:
    kind = _setting_types().get(name)
    match kind:
        case None:
            raise Malformed(f"There is no setting called {name!r}.")
        case inspect.BoolType():
            return _switch(name, value)
        case inspect.IntType():
            return _number(name, int(kind.ge or 0), int(kind.le or 0), value, whole=True)
        case inspect.FloatType():
            off = kind.ge == 0 and str(value).lower() in _NOTHING
            seconds = 0 if off else _number(name, int(kind.ge or 0), int(kind.le or 0), value)
            if 0 < seconds < 0.1:
                raise Malformed(f"{name} is at least a tenth of a second, not {value!r}.")
            return seconds
        case inspect.LiteralType(values=allowed):
            for one in allowed:
                if str(one) == str(value).lower():
                    return one
            raise Malformed(f"{name} is one of {', '.join(map(str, allowed))}, not {value!r}.")
        case inspect.VarTupleType(item_type=item):
            parts = [part.strip() for part in str(value).split(",")]
            if isinstance(item, inspect.IntType):
                if len(parts) != len(RANK_NAMES):
                    raise Malformed(f"{name} has a number for each rank, from ace to king.")
                return tuple(_number(name, 0, 1000, part, whole=True) for part in parts)
            return tuple(parts)
    if not 1 <= len(str(value)) <= 80:
        raise Malformed(f"{name} is from 1 to 80 characters long.")
    return str(value)


@cache
def _setting_types() -> dict[str, inspect.Type]:
    info = inspect.type_info(Settings)
    assert isinstance(info, inspect.StructType)
    return {field.name: field.type for field in info.fields}


def own_option(
    name: str, kind: str, label: str
) -> tuple[Option, Callable[[OptionValue], OptionValue]]:
    """A rulebook's own option, and the check of its values."""
    if kind == "switch":
        return Option(name, label, "switch"), partial(_switch, name)
    if kind == "rank":
        choices = (Choice(None, "None"), *(Choice(n, n.title()) for n in RANK_NAMES.values()))
        return Option(name, label, "choice", choices), partial(_rank, name)
    if limits := re.fullmatch(r"(\d{1,4}) to (\d{1,4})", kind):
        least, most = map(int, limits.groups())
        return Option(name, label, "number"), partial(_number, name, least, most, whole=True)
    raise Malformed(f"An option is a switch, a rank or a range such as 1 to 10, not {kind!r}.")


def _switch(name: str, value: OptionValue) -> bool:
    if str(value).lower() not in _SWITCH:
        raise Malformed(f"{name} is either true or false, not {value!r}.")
    return _SWITCH[str(value).lower()]


def _rank(name: str, value: OptionValue) -> str | None:
    if str(value).lower() in _NOTHING:
        return None
    if str(value).lower() not in _RANKS:
        raise Malformed(f"{name} is a rank, such as seven or jack, or none; not {value!r}.")
    return _RANKS[str(value).lower()]


def _number(name: str, least: int, most: int, value: OptionValue, whole: bool = False) -> float:
    try:
        number = msgspec.convert(value, float, strict=False)
        if least <= number <= most and (number.is_integer() or not whole):
            return int(number) if number.is_integer() else number
    except (msgspec.ValidationError, OverflowError):
        pass
    sort = "a whole number" if whole else "a number"
    raise Malformed(f"{name} is {sort} from {least} to {most}, not {value!r}.")
