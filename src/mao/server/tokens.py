"""The secrets that hold seats. Only their hashes are kept."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence

from mao.model.records import Player
from mao.table.lobby import clean_name


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def new_person(name: str) -> tuple[Player, str]:
    """A player, and the token that holds their seat."""
    token = new_token()
    return Player(clean_name(name), token_hash=hashed(token)), token


def seat_of(token: str, players: Sequence[Player]) -> int | None:
    shown = hashed(token)
    matches = (hmac.compare_digest(player.token_hash, shown) for player in players)
    return next((seat for seat, is_match in enumerate(matches) if is_match), None)
