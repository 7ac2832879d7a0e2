"""The browser client's files, made ready for a phone without a build step.

The source is over a hundred small modules. They are sent without their comments, and the page names
them all at once, so that none waits to be found in another. Their addresses hold a digest of the
whole client: a phone keeps them for good, and can never mix two versions.
"""

import gzip
import hashlib
import posixpath
import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

WEB: Final = Path(__file__).parent.parent / "web"
POLICY: Final = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"

_TYPES: Final = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STYLES: Final = "styles.css"
_MAIN: Final = "js/main.js"
# Only comments that have their lines to themselves, which no string of ours can look like.
_COMMENT: Final = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$|^ +", re.MULTILINE)
_IMPORT: Final = re.compile(r'^(?:import|export|}) [^;(]*?"(\.[^"]+)";$', re.MULTILINE)
_STYLE_LINKS: Final = re.compile(r'(?: *<link rel="stylesheet" href="[^"]+">\n)+')


def stripped(source: str) -> str:
    """The lines keep their numbers, so that an error in a browser can be found in the source."""
    return _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source)


class Client:
    def __init__(self, folder: Path) -> None:
        self._sources = {
            path.relative_to(folder).as_posix(): stripped(path.read_text(encoding="utf-8"))
            for path in _files(folder)
        }
        page = self._sources["index.html"]
        sheets = re.findall(r'rel="stylesheet" href="([^"]+)"', page)
        self._sources[_STYLES] = "".join(self._sources[name] for name in sheets)
        self.version = hashlib.sha256(repr(self._sources).encode()).hexdigest()[:10]
        self._packed: dict[str, bytes] = {}

    @cached_property
    def page(self) -> str:
        links = [f'<link rel="stylesheet" href="{_STYLES}">\n']
        links += [f'<link rel="modulepreload" href="{name}">\n' for name in self._needed()]
        page = _STYLE_LINKS.sub("".join(links), self._sources["index.html"], count=1)
        return re.sub(r'\b(href|src)="', rf'\1="client/{self.version}/', page)

    def _needed(self) -> list[str]:
        """The modules that are loaded at the start, as against on demand."""
        names = [_MAIN]
        for name in names:
            for relative in _IMPORT.findall(self._sources[name]):
                found = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
                if found not in names:
                    names.append(found)
        return names

    def file(self, version: str, name: str, takes_gzip: bool) -> Response:
        kind = _TYPES.get(posixpath.splitext(name)[1])
        if version != self.version or kind is None or name not in self._sources:
            return PlainTextResponse("Not Found", 404)
        headers = {"cache-control": "max-age=31536000, immutable", "vary": "Accept-Encoding"}
        if not takes_gzip:
            return Response(self._sources[name], headers=headers, media_type=kind)
        if name not in self._packed:
            self._packed[name] = gzip.compress(self._sources[name].encode())
        headers["content-encoding"] = "gzip"
        return Response(self._packed[name], headers=headers, media_type=kind)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (*_TYPES, ".html"))


@lru_cache(maxsize=1)
def _client(folder: Path, edited: tuple[int, ...]) -> Client:
    return Client(folder)


class ClientRoutes:
    def __init__(self, folder: Path = WEB) -> None:
        self._folder = folder
        self._client = self._read()

    def _read(self) -> Client:
        return _client(self._folder, tuple(p.stat().st_mtime_ns for p in _files(self._folder)))

    async def page(self, request: Request) -> Response:
        # Looked over again, so that whoever works on the client need only reload.
        self._client = self._read()
        headers = {"content-security-policy": POLICY, "referrer-policy": "same-origin"}
        return Response(self._client.page, headers=headers, media_type="text/html")

    async def file(self, request: Request) -> Response:
        asked = request.path_params
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        return self._client.file(asked["version"], asked["name"], takes_gzip)
