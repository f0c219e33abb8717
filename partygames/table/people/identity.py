"""How the table knows who somebody is. A name is not a password; a token or an SSH key is."""

import os
from hashlib import sha256

from msgspec import Struct

from partygames.core.errors import PlayerError
from partygames.core.party import NAME_LIMIT
from partygames.core.text import fold, one_line

_RESERVED_NAMES = ("table", "computer")  # The chat and the seats use them.


class Origin(Struct, frozen=True):
    """What a door knows of a connection. Nothing that the connection sends can change it."""

    console: bool = False
    guest: bool = False  # Otherwise it is on the host's own account.
    address: str = ""
    key: str = ""  # The fingerprint of an SSH key that was verified.
    invited: bool = False  # By an `invite` line that names no key.
    flaky: bool = False  # It drops and comes back by itself, as a phone does.


CONSOLE = Origin(console=True)


def new_token() -> str:
    return os.urandom(16).hex()


def hashed(token: str) -> str:
    return sha256(token.encode("utf-8", "surrogatepass")).hexdigest()


def checked_name(typed: str) -> str:
    name = one_line(typed, NAME_LIMIT)
    if not name or fold(name) in _RESERVED_NAMES:
        raise PlayerError("That cannot be a player's name. Pick another.")
    return name
