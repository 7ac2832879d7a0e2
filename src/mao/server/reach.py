"""Who can reach this server, the links that it gives out, and the pages that it answers to."""

import ipaddress
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from mao.model.errors import Malformed, Refused
from mao.server.addresses import Proxies
from mao.server.wire import Invite

_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vethernet|tun|tap|wg", re.IGNORECASE
)
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def lan_address() -> str | None:
    """This computer's address on its own network. Only its adapters are asked; nothing is sent."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def check_public_url(text: str) -> str:
    try:
        url = urlsplit(text)
        if url.scheme in ("http", "https") and _site(url)[1] and not (url.query or url.fragment):
            return text.rstrip("/") + "/"
    except ValueError:
        pass
    raise Malformed(f"A public URL looks like https://mao.example.org/, not {text!r}.")


def _site(url: SplitResult) -> tuple[str, str | None, int]:
    return url.scheme, url.hostname, url.port or (443 if url.scheme == "https" else 80)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


@dataclass
class Reach:
    public_url: str | None = None
    network_url: str | None = None
    # Starts listening on the network too, and gives the URL there.
    open_to_network: Callable[[], Awaitable[str]] | None = None
    proxies: Proxies = ()  # whose word on a visitor's address is believed

    def invite(self, request: HTTPConnection, table: str) -> Invite:
        code = table.upper()
        if self.public_url is not None:
            return Invite(f"{self.public_url}#{table}", code, "public", can_open=False)
        if self.network_url is not None:
            return Invite(f"{self.network_url}#{table}", code, "network", can_open=False)
        return Invite(f"{request.base_url}#{table}", code, "computer", self._may_open(request))

    async def open(self, request: HTTPConnection) -> None:
        if self.network_url is not None:
            return
        if self.open_to_network is None or not self._may_open(request):
            raise Refused("Only somebody at the server's own computer can open it to the network.")
        self.network_url = await self.open_to_network()

    def _may_open(self, request: HTTPConnection) -> bool:
        # A tunnel's visitors come from the loopback too, so the name and the headers count as well.
        return (
            self.open_to_network is not None
            and self.public_url is None
            and request.client is not None
            and is_loopback(request.client.host)
            and is_loopback(request.url.hostname)
            and not any(header in request.headers for header in _FORWARDED)
        )

    def allows_origin(self, request: HTTPConnection) -> bool:
        """Another site's page may not act for its visitor. Programs send no origin, and may."""
        origin = request.headers.get("origin")
        if origin is None:
            return True
        # Only a proxy knows of HTTPS. Where there is any, a page without it is not ours.
        host, scheme = request.headers.get("host", ""), request.headers.get("x-forwarded-proto")
        ours = [self.public_url or "", f"https://{host}", f"http://{host}"]
        try:
            sites = [_site(urlsplit(url)) for url in ours]
            if scheme == "https" or sites[0] == sites[1]:
                sites.pop()
            site = _site(urlsplit(origin))
        except ValueError:
            return False
        return site[1] is not None and site in sites
