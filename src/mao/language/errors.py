"""The ways in which reading a rule can fail."""

from mao.model.errors import Malformed

NO_NAMES = "A rule binds everyone alike, so it cannot name a person"


class Unreadable(Malformed):
    """Text that is no rule the table can enforce. The message tells its author why.

    `readings` are canonical sentences to offer instead: those of a text that could mean several
    things, or that of the part which was understood.
    """

    def __init__(self, message: str, readings: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.readings = readings


class Unparsed(Unreadable):
    """Text that is not canonical, though the forgiving reader may yet understand it."""
