"""A person, and how the table knows them. A name is not a password; a token or an SSH key is."""

import os
from hashlib import sha256
from hmac import compare_digest

from msgspec import Struct, field

from partygames.core.errors import PlayerError
from partygames.core.party import NAME_LIMIT
from partygames.core.text import fold, one_line
from partygames.core.translation import tr

_RESERVED_NAMES = ("table", "computer")  # The chat and the seats use them.
_PROOFS_KEPT = 8


class Proof(Struct):
    token: str = ""  # Hashed.
    key: str = ""  # The fingerprint of an SSH key.

    def matches(self, other: "Proof") -> bool:
        has_token = bool(self.token) and compare_digest(self.token, other.token)
        return has_token or (bool(self.key) and self.key == other.key)

    @property
    def marks(self) -> set[str]:
        return {f"\n{each}" for each in (self.token, self.key) if each}  # No name has a line break.


class Screen(Struct):
    """What the table remembers of somebody's screen, from one connection to the next."""

    session: str = ""  # Hashed.
    handled: int = 0  # The number of its latest request.
    hidden: str = ""  # The secret that it has been asked to hide.


class Person(Struct, eq=False):
    name: str
    bench: int | None = None
    pins: list[str] = field(default_factory=list)  # Seats that they keep, one a game.
    client: str = ""  # The tmux client that last opened their seat.
    nameless: bool = False
    has_screen: bool = True  # Otherwise they play at the console.
    chose_team: bool = False
    watching: bool = False
    left_out: bool = False  # Of this game, having been away when it was dealt.
    is_host: bool = False
    was_host: bool = False  # Another hosts while they are away.
    wish: str = ""  # The seat that they would like in the next game.
    # The owner's comes first. Each later one is of somebody who was given the seat by name.
    proofs: list[Proof] = field(default_factory=list)
    past: set[str] = field(default_factory=set)  # The marks of a proof that they came with.
    screen: Screen = field(default_factory=Screen)
    flaky: bool = False  # Their connection drops and comes back by itself, as a phone's does.
    # These last only as long as the table runs.
    online: bool = False
    left_at: float = 0.0
    heard_at: float | None = None  # If their screen sends beats.
    seated_at: int = 0  # On the roster's count, which orders arrivals and proposals.

    @property
    def plays(self) -> bool:
        return not self.watching and not self.left_out

    @property
    def is_away(self) -> bool:
        return self.has_screen and not self.online

    @property
    def marks(self) -> set[str]:
        """Every way in which they can be known, so that a new name alone hides nothing."""
        marks = {fold(self.name), *self.past, *(m for proof in self.proofs for m in proof.marks)}
        return marks | {client_mark(self.client)} if self.client else marks

    def add_proof(self, proof: Proof) -> None:
        self.proofs.append(proof)
        if len(self.proofs) > _PROOFS_KEPT:
            del self.proofs[1]

    def is_same_as(self, other: "Person") -> bool:
        return any(ours.matches(theirs) for ours in self.proofs for theirs in other.proofs)


def client_mark(client: str) -> str:
    return f"client {client}"


def new_token() -> str:
    return os.urandom(16).hex()


def hashed(token: str) -> str:
    return sha256(token.encode("utf-8", "surrogatepass")).hexdigest() if token else ""


def checked_name(typed: str) -> str:
    name = one_line(typed, NAME_LIMIT)
    if not fold(name).strip(" \u200c\u200d") or fold(name) in _RESERVED_NAMES:
        raise PlayerError(tr("That cannot be a player's name. Pick another."))
    return name
