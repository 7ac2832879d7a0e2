"""How much anybody may ask of the server. docs/hosting.md has the table."""

from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from time import monotonic
from typing import Final

from mao.model.errors import Malformed, Refused

LARGEST_FRAME: Final = 128_000  # bytes; a message so far too large is not even read
LARGEST_REQUEST: Final = 256_000  # room for a rulebook
HELLO_SECONDS: Final = 10
BURST_SECONDS: Final = 10  # messages can be saved up for this long
MOST_ADDRESSES: Final = 20_000  # that one limit remembers

OFF: Final = 10**12


@dataclass(frozen=True)
class Limits:
    # For each seat or table
    messages: int = 30  # a second
    seat_sockets: int = 8
    onlookers: int = 100
    table_megabytes: int = 200
    # For each address
    address_sockets: int = 400
    requests: int = 3000  # a minute
    new_tables: int = 300  # an hour
    new_seats: int = 600  # an hour, taken or asked for
    guesses: int = 300  # wrong codes and tokens, an hour
    # In all
    sockets: int = 6000
    open_tables: int = 2000
    tables: int = 100_000
    megabytes: int = 10_000


def read_limits(settings: Iterable[str]) -> dict[str, int]:
    """Each setting is NAME=NUMBER or NAME=off, and `all` stands for every name."""
    names = [field.name for field in fields(Limits)]
    limits: dict[str, int] = {}
    for setting in settings:
        name, _, value = setting.lower().replace("-", "_").partition("=")
        if name not in (*names, "all"):
            raise Malformed(f"there is no limit called {name!r}; there are {', '.join(names)}")
        is_number = value.isascii() and value.isdigit() and len(value) < 12 and int(value) > 0
        if not (is_number or value == "off"):
            raise Malformed(f"give {name} a number from 1 up, or off, and not {setting!r}")
        limits |= dict.fromkeys(
            names if name == "all" else [name], int(value) if is_number else OFF
        )
    return limits


NO_LIMITS: Final = Limits(**read_limits(["all=off"]))


class TryAgain(Refused):
    """Says nothing of the request itself, so it is never kept as an action's outcome."""

    def __init__(self, reason: str, seconds: float = 5) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Allowance:
    """So many in a period: all at once, or as they grow back."""

    __slots__ = ("_period", "_step", "_whole_at")

    def __init__(self, count: int, period: float) -> None:
        self._step, self._period = period / count, period + 1e-6
        self._whole_at = 0.0  # when all that was spent will have grown back

    def take(self) -> bool:
        now = monotonic()
        whole_at = self._whole_at if self._whole_at > now else now
        if whole_at - now + self._step > self._period:
            return False
        self._whole_at = whole_at + self._step
        return True

    @property
    def wait(self) -> float:
        """Seconds until there is one to take."""
        return max(0, max(0, self._whole_at - monotonic()) + self._step - self._period)


def message_allowance(limits: Limits) -> Allowance:
    return Allowance(limits.messages * BURST_SECONDS, BURST_SECONDS)


class Allowances:
    """One for each address. Beyond `MOST_ADDRESSES`, the longest unheard of is forgotten."""

    def __init__(self, count: int, period: float) -> None:
        self._count, self._period = count, period
        self._of: OrderedDict[str, Allowance] = OrderedDict()

    def __len__(self) -> int:
        return len(self._of)

    def __getitem__(self, address: str) -> Allowance:
        if address in self._of:
            self._of.move_to_end(address)
        else:
            self._of[address] = Allowance(self._count, self._period)
            if len(self._of) > MOST_ADDRESSES:
                self._of.popitem(last=False)
        return self._of[address]
