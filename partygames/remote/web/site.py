"""The plain HTTP side of the door: whose requests it answers, and with which files."""

import gzip
import json
import re
from functools import cache
from hashlib import sha256
from html import escape
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from partygames.core.translation import ENGLISH, LANGUAGES, language, language_of, marked, tr

STATIC = Path(__file__).parents[2] / "page"
SOCKET_PATH = "/table"
BIG_SCREEN_PATH = "/tv"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HOST = re.compile(r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": 80, "https": 443}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script';"
    " connect-src 'self'"
)
_WRONG_HOST = marked("The table does not go by that name. Its host can add one with --public-url.")
_TOO_FAR = marked(
    "This table speaks plain http, which others could read, so it serves only its own network.\n"
    "Join the host's Wi-Fi or VPN. Or the host can put an https proxy or tunnel in front of the\n"
    "table, and run `partygames host --public-url https://ITS.ADDRESS`."
)
# By page. The door words these, since a browser that needs one cannot run the page's own code.
_TOO_OLD = {
    "/": marked(
        "This browser is too old for partygames. An iPhone or iPad needs iOS 15.4 or newer; on "
        "anything else, update the browser. You can also play at the host's screen."
    ),
    BIG_SCREEN_PATH: marked(
        "This browser is too old for partygames. Open this address on a laptop, and plug that into "
        "the TV or cast its tab."
    ),
}


def page_files() -> dict[str, Path]:
    """By the path that each is served at. No request is ever turned into a file's name."""
    found = (file for file in STATIC.rglob("*") if file.suffix in _TYPES)
    return {f"/{file.relative_to(STATIC).as_posix()}": file for file in found}


def phone_files(code: str = ENGLISH) -> dict[str, Path]:
    """All that a phone in that language can come to load, in an evening of every game."""
    return {
        path: file
        for path, file in page_files().items()
        if not path.startswith(f"{BIG_SCREEN_PATH}/")
        and (file.parent.name != "languages" or file.stem == code)
    }


@cache
def packed(body: bytes) -> bytes:
    """One of the page's files, as a browser is sent it."""
    return gzip.compress(body, mtime=0)


def language_asked_for(request: Request) -> str:
    """The first that we have. A browser lists them in the order that it prefers."""
    asked = ",".join(request.headers.get_all("Accept-Language")).split(",")
    codes = (language_of(each.partition(";")[0].strip()) for each in asked)
    return next(filter(None, codes), ENGLISH)


class Site:
    def __init__(self, public_url: str | None) -> None:
        files = sorted(page_files().items())
        self._files = {path: (_TYPES[file.suffix], file.read_bytes()) for path, file in files}
        self.version = sha256(b"".join(body for _, body in self._files.values())).hexdigest()[:16]
        self._stamps = {"version": self.version, "languages": json.dumps(LANGUAGES)}
        for folder in ("", BIG_SCREEN_PATH):
            self._files[folder or "/"] = self._files.pop(f"{folder}/index.html")
        public = urlsplit(public_url or "")
        self._prefix = public.path.rstrip("/")
        self._public_name = _as_sent(public.hostname or "")
        self._public_origin = ""
        if self._public_name:
            is_usual = public.port in (None, _USUAL_PORTS.get(public.scheme))
            port = "" if is_usual else f":{public.port}"
            self._public_origin = f"{public.scheme}://{self._public_name}{port}"

    def answer(self, request: Request) -> Response | None:
        """None lets the request go on to become a WebSocket."""
        host = _only(request.headers, "Host")
        if not self._goes_by(host):
            return _plain(HTTPStatus.FORBIDDEN, tr(_WRONG_HOST))
        path = request.path.partition("?")[0]
        if self._prefix and path == self._prefix:  # The page's own links are relative.
            return _moved(f"{self._prefix}/")
        if path.startswith(f"{self._prefix}/"):  # One proxy passes the prefix on; another cuts it.
            path = path.removeprefix(self._prefix)
        if path in ("/tv/", "/TV", "/TV/", "/Tv", "/Tv/"):  # As it may be typed with a remote.
            return _moved("../tv" if path.endswith("/") else "tv")
        origins = [f"http://{host}", *filter(None, [self._public_origin])]
        if path == SOCKET_PATH:
            if _only(request.headers, "Origin") in origins:
                return None
            return _plain(HTTPStatus.FORBIDDEN, "Only the table's own page may connect.")
        if path not in self._files:
            return _plain(HTTPStatus.NOT_FOUND, tr("There is no such page."))
        # Some browsers do not count a page's own WebSocket as 'self'.
        sockets = " ".join(origin.replace("http", "ws", 1) for origin in origins)
        kind, body = self._files[path]
        if path in _TOO_OLD:
            body = self._filled_in(body, tr(_TOO_OLD[path]))
        unpacks = "gzip" in _only(request.headers, "Accept-Encoding").replace(",", " ").split()
        body = packed(body) if unpacks else body
        response = _response(HTTPStatus.OK, kind, body, f"{_POLICY} {sockets}")
        if unpacks:
            response.headers["Content-Encoding"] = "gzip"
        return response

    def _filled_in(self, index: bytes, too_old: str) -> bytes:
        blanks = self._stamps | {
            "language": language(),
            "too_old": too_old,
            "no_script": tr("This page needs JavaScript."),
        }
        escaped = {name: escape(text) for name, text in blanks.items()}
        return Template(index.decode()).substitute(escaped).encode()

    def _goes_by(self, host: str) -> bool:
        """Any web site can point a name of its own at this machine, so such names are refused."""
        match = _HOST.fullmatch(host)
        if match is None:
            return False
        name = match["name"]
        is_local = "." not in name or name.endswith(".local")
        return is_local or name == self._public_name or _is_address(name.strip("[]"))


def too_far() -> Response:
    """For a peer outside the local network."""
    return _plain(HTTPStatus.FORBIDDEN, tr(_TOO_FAR))


def _moved(location: str) -> Response:
    response = _plain(HTTPStatus.FOUND, f"The page is at {location}")
    response.headers["Location"] = location
    return response


def _as_sent(name: str) -> str:
    """A host's name as a browser writes it in a header."""
    return f"[{name}]" if ":" in name else name.encode("idna").decode()


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _only(headers: Headers, name: str) -> str:
    values = headers.get_all(name)
    return values[0].lower() if len(values) == 1 else ""


def _plain(status: HTTPStatus, text: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{text}\n".encode(), _POLICY)


def _response(status: HTTPStatus, kind: str, body: bytes, policy: str) -> Response:
    headers = {
        "Connection": "close",
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "Vary": "Accept-Encoding, Accept-Language",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
