"""The grammar's parse table, and a reading of it that never changes and so can branch.

Lark works the table out, which is slow. It is therefore kept beside Python's own compiled files.
"""

import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

import msgspec

END: Final = "$END"
_GRAMMAR: Final = Path(__file__).with_name("grammar.lark")
_KEPT: Final = Path(__file__).with_name("__pycache__") / "grammar.table"


class Production(msgspec.Struct, array_like=True):
    symbol: str
    length: int
    builder: str  # empty for a repetition, whose children join its parent's
    keeps: list[int | None]  # the children that matter, with None for each that was left out
    passes_on: bool  # an only child stands for the whole


class Table(msgspec.Struct):
    stamp: int
    literals: dict[str, str]  # by the name of their token
    # For each state and symbol, the next state, or ~n to reduce by production n.
    moves: list[dict[str, int]]
    productions: list[Production]
    first: int
    last: int


class Stack(NamedTuple):
    state: int
    value: Any = None
    below: "Stack | None" = None


class _Repeated(tuple[Any, ...]):
    pass


@cache
def table() -> Table:
    return load(_GRAMMAR.read_text(encoding="utf-8"), _KEPT)


def load(grammar: str, kept: Path) -> Table:
    """The table for this grammar: the kept one if it is up to date, or else a new one."""
    stamp = zlib.crc32(grammar.encode() + Path(__file__).read_bytes())
    with suppress(OSError, msgspec.DecodeError):
        found = msgspec.msgpack.decode(kept.read_bytes(), type=Table)
        if found.stamp == stamp:
            return found
    built = _build(grammar, stamp)
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=kept.parent, delete=False) as file:
            file.write(msgspec.msgpack.encode(built))
        Path(file.name).chmod(0o644)
        Path(file.name).replace(kept)
    return built


def _build(grammar: str, stamp: int) -> Table:
    from lark import Lark  # slow to import, and seldom needed

    lark = Lark(grammar, parser="lalr", lexer="basic")
    made = lark.parse_interactive("").parser_state.parse_conf
    numbers = {rule: ~at for at, rule in enumerate(lark.rules)}
    moves = [
        {str(symbol): numbers.get(to, to) for symbol, (_, to) in made.states[state].items()}
        for state in range(len(made.states))
    ]
    literals = {str(terminal.name): terminal.pattern.value for terminal in lark.terminals}
    productions = [_production(rule) for rule in lark.rules]
    return Table(stamp, literals, moves, productions, made.start_state, made.end_state)


def _production(rule: Any) -> Production:
    children = iter(enumerate(rule.expansion))
    keeps: list[int | None] = []
    for is_left_out in rule.options.empty_indices or [False] * len(rule.expansion):
        at, child = (None, None) if is_left_out else next(children)
        if not getattr(child, "filter_out", False):
            keeps.append(at)
    symbol = str(rule.origin.name)
    builder = "" if symbol.startswith("_") else str(rule.alias or symbol)
    passes_on = rule.options.expand1 and not rule.alias and len(keeps) == 1
    return Production(symbol, len(rule.expansion), builder, keeps, passes_on)


def push(stack: Stack, token: str, value: object, builder: object | None) -> Stack | None:
    """The stack after one more token, or None if that cannot come next.

    The builder has a method for each name in the grammar. Without one, no tree is built.
    """
    parsing = table()
    while (move := parsing.moves[stack.state].get(token)) is not None:
        if move >= 0:
            return Stack(move, value, stack)
        production, children = parsing.productions[~move], []
        for _ in range(production.length):
            assert stack.below is not None
            children.append(stack.value)
            stack = stack.below
        built = builder and _reduce(production, children[::-1], builder)
        stack = Stack(parsing.moves[stack.state][production.symbol], built, stack)
        if token == END and stack.state == parsing.last:
            return stack
    return None


def _reduce(production: Production, children: list[Any], builder: object) -> Any:
    kept: list[Any] = []
    for at in production.keeps:
        child = None if at is None else children[at]
        kept += child if type(child) is _Repeated else (child,)
    if production.passes_on:
        return kept[0]
    return getattr(builder, production.builder)(*kept) if production.builder else _Repeated(kept)
