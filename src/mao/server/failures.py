"""What a player is told of a failure, and what the log is."""

import logging

from mao.model.errors import MaoError
from mao.store.database import StoreError

logger = logging.getLogger("mao")


def report(error: Exception) -> str:
    """What to tell a player about a failure. Our own are logged, and stop only that action."""
    if isinstance(error, StoreError):
        logger.error(str(error))
    elif not isinstance(error, MaoError):
        logger.error("An action failed", exc_info=error)
        return "Something went wrong on the server, so that did not happen."
    return str(error)


def note_limit(limit: str, address: str | None = None) -> None:
    logger.warning(f"limit met: {limit}%s", f", by {address}" if address else "")
