"""The ways in which reading a rule can fail."""

from mao.model.errors import Malformed


class Unreadable(Malformed):
    """Text that is no rule the table can enforce. The message tells its author why."""


class Unparsed(Unreadable):
    """Text that is not canonical, though the forgiving reader may yet understand it."""
