"""The table's end of one screen's connection."""

from collections.abc import Callable

from msgspec import Struct, field

from partygames.core.sentence import Sentence
from partygames.core.translation import ENGLISH, speaking
from partygames.protocol import Event
from partygames.table.seating.person import Person, Proof, Screen

Listener = Callable[[Event], None]


class Origin(Struct, frozen=True):
    """What a door knows of a connection. Nothing that the connection sends can change it."""

    console: bool = False
    guest: bool = False  # Otherwise it is on the host's own account.
    address: str = ""
    key: str = ""  # The fingerprint of an SSH key that was verified.
    flaky: bool = False  # It drops and comes back by itself, as a phone does.
    big_screen: bool = False  # It is nobody's, and only shows the public view.
    code: str = ""  # The room code, as a big screen connected.


CONSOLE = Origin(console=True)


class Link(Struct, eq=False):
    """Whose it is, the table alone decides."""

    deliver: Listener
    origin: Origin
    person: Person | None = None  # Of a seat.
    computer: str = ""  # The seat that a computer plays through it.
    visiting: str | None = None  # The secret seat that a tmux popup has borrowed from the console.
    client: str = ""  # That popup's tmux client.
    proof: Proof = field(default_factory=Proof)  # What it has shown, whether or not that is known.
    screen: Screen = field(default_factory=Screen)  # Its person's, once it has one.
    shared: bool = False  # Others see it, so it gets no secret.
    revealed: str | None = None  # The seat whose secret it shows.
    language: str = ENGLISH
    setting_up: str = ""
    pads_sent: set[str] = field(default_factory=set)
    heard: int = 0  # The highest number of a request that came this way, repeated or not.
    told_done: int = 0

    def worded(self, words: Sentence) -> str:
        with speaking(self.language):
            return str(words)

    @property
    def is_console(self) -> bool:
        return self.origin.console

    @property
    def is_stranger(self) -> bool:
        needs_no_name = self.is_console or self.visiting or self.origin.big_screen
        return not (self.person or self.computer or needs_no_name)

    @property
    def is_host(self) -> bool:
        return self.is_console or (self.person is not None and self.person.is_host)

    @property
    def manages(self) -> bool:
        """Whoever is on the host's own account could read its files anyway."""
        return self.is_host or (self.person is not None and not self.origin.guest)
