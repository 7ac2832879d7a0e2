"""Failures, split by whose fault they are. Each message is written for the player.

An offence is not among them: it is accepted, and penalised.
"""


class MaoError(Exception):
    """Something that a player, not the program, got wrong."""


class Malformed(MaoError):
    """Input that means nothing: a card that does not exist, an unknown option."""


class Refused(MaoError):
    """A sound action that cannot be taken now. It costs nothing and changes nothing."""


class Unreachable(MaoError):
    """A server did not answer, or has stopped answering."""
