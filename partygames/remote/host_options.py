"""What the host may choose about the doors."""

import os
import re
from ipaddress import IPv6Address
from urllib.parse import urlsplit

from msgspec import Struct

from partygames.core.errors import PlayerError

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,252}")
_LONGEST_LABEL = 63  # Between the dots of a name.


class HostOptions(Struct, frozen=True):
    """The defaults are those of "Invite players"."""

    listen: str = ""
    ssh_port: int | None = None  # None is the usual port or the next free one, and 0 is any.
    web_port: int | None = None
    ssh: bool = True
    web: bool = True
    code: str = ""
    public_host: str = ""
    public_url: str = ""
    words: tuple[str, ...] = ()
    new_evening: bool = False

    @property
    def address(self) -> str:
        """Where to listen. Empty is every interface."""
        return (self.listen or os.environ.get("PARTYGAMES_LISTEN", "")).strip()

    @property
    def flags(self) -> list[str]:
        """The options of `host` that choose all this."""
        values = {
            "--listen": self.listen,
            "--ssh-port": self.ssh_port,
            "--web-port": self.web_port,
            "--code": self.code,
            "--public-host": self.public_host,
            "--public-url": self.public_url,
        }
        switches = {"--no-ssh": not self.ssh, "--no-web": not self.web, "--new": self.new_evening}
        return [
            *(f"{flag}={value}" for flag, value in values.items() if value not in (None, "")),
            *(f"--words={each}" for each in self.words),
            *(flag for flag, is_on in switches.items() if is_on),
        ]


def checked_host(typed: str) -> str:
    """Guests paste it into a shell, so it must be a name or an address and nothing else."""
    host = typed.strip().removeprefix("[").removesuffix("]")
    if (_NAME.fullmatch(host) and _could_be_looked_up(host)) or _is_ipv6(host):
        return host
    raise PlayerError(
        "--public-host takes a name or an address alone, such as games.example.org. "
        "A whole web address goes in --public-url."
    )


def checked_url(typed: str) -> str:
    """Ending in a slash, so that the code can follow it."""
    try:
        url = urlsplit(typed.strip())
        has_a_place = _could_be_looked_up(url.hostname or "") and url.port != 0
        is_web = url.scheme in ("http", "https") and has_a_place
        is_plain = not (url.query or url.fragment or "@" in url.netloc)
        if is_web and is_plain and re.fullmatch(r"[!-~]{1,200}", typed.strip()):
            return url._replace(path=url.path.removesuffix("/") + "/").geturl()
    except ValueError:
        pass
    raise PlayerError(
        "--public-url takes a web address in ASCII, such as https://games.example.org, "
        "with no `?`, `#` or password."
    )


def _could_be_looked_up(name: str) -> bool:
    return all(0 < len(label) <= _LONGEST_LABEL for label in name.removesuffix(".").split("."))


def _is_ipv6(host: str) -> bool:
    try:
        return IPv6Address(host).scope_id is None
    except ValueError:
        return False
