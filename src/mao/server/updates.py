"""Writing `wire.Update`, which every seat gets at every move and which is much the same for all."""

from typing import Final

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType
from msgspec.structs import astuple, replace

from mao.server.wire import Changes, Update
from mao.views.notices import Notice
from mao.views.view import RoundView, View

_encode: Final = msgspec.json.Encoder().encode


class _UsualChanges(Struct, gc=False):
    """Those of `Changes` that most updates hold."""

    seats: Raw | UnsetType
    round: RoundView | UnsetType | None
    waits: object


class _UsualUpdate(Struct, tag_field="type", tag=Update.__struct_config__.tag, gc=False):
    number: int
    now: int
    changes: _UsualChanges
    notices: Raw


class _Latest:
    """A table tells its seats one after another, so a part that they share is written once."""

    part: object = None
    text = Raw()

    def text_of(self, part: object) -> Raw:
        if part is not self.part:
            self.part, self.text = part, Raw(_encode(part))
        return self.text


_seats, _notices = _Latest(), _Latest()


def update_between(
    before: View, after: View, notices: tuple[Notice, ...], number: int, now: int
) -> bytes:
    seats, round, waits = after.seats, after.round, after.waits
    if replace(before, seats=seats, round=round, waits=waits) != after:
        pairs = zip(astuple(before), astuple(after), strict=True)
        changes = Changes(*[UNSET if old is new or old == new else new for old, new in pairs])
        return _encode(Update(number, now, changes, notices))
    usual = _UsualChanges(
        UNSET if seats == before.seats else _seats.text_of(seats),
        UNSET if round == before.round else round,
        UNSET if waits == before.waits else waits,
    )
    return _encode(_UsualUpdate(number, now, usual, _notices.text_of(notices)))
