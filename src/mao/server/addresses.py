"""Whose request this is, for the limits: a visitor's address, also from behind a proxy."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Final

from starlette.requests import HTTPConnection

from mao.model.errors import Malformed
from mao.server.failures import logger

Proxies = tuple[IPv4Network | IPv6Network, ...]

LOOPBACK: Final[Proxies] = (ip_network("127.0.0.1"), ip_network("::1"))


def read_proxies(texts: Iterable[str]) -> Proxies:
    try:
        return tuple(ip_network(text, strict=False) for text in texts if text.lower() != "none")
    except ValueError as error:
        raise Malformed(f"a proxy is an address, a network or none: {error}") from None


def usual_proxies(public_url: str | None) -> Proxies:
    """What turns HTTPS into HTTP reads the request, and adds its visitor's address.

    A plain tunnel such as SSH's passes on whatever the visitor wrote, so it cannot be believed.
    """
    return LOOPBACK if public_url and public_url.lower().startswith("https:") else ()


def address_of(request: HTTPConnection, proxies: Proxies) -> str:
    """Each trusted proxy vouches for the last entry of X-Forwarded-For, and for no other."""
    address = _parsed(request.client.host) if request.client else None
    if address is None:
        return "unknown"
    hops = [hop for line in request.headers.getlist("x-forwarded-for") for hop in line.split(",")]
    if hops and address.is_loopback and not proxies:
        logger.warning("a proxy's visitors all count as one address; see --trusted-proxy")
    while hops and any(address in network for network in proxies):
        if (earlier := _parsed(hops.pop().strip()[:60])) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):  # one household has a whole /64
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


@lru_cache(maxsize=1000)
def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
