"""A game of Telephone as it stands."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from partygames.core.deck import Deck
from partygames.core.scene import MOST_SEATS, PLAYER_SEATS

FEWEST_SEATS = 3
TEXT_LIMIT = 80

Phase = Literal["work", "show", "over"]
Task = Literal["write", "draw"]


class Options(Struct, frozen=True):
    players: Annotated[int, Meta(ge=1, le=MOST_SEATS)] = 4
    steps: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)] = 7  # At most.
    timer: Annotated[int, Meta(ge=0, le=3600)] = 90  # To draw. Writing gets half.
    computer: tuple[str, ...] = ()  # Seats, as the command line names them.
    extra: Annotated[int, Meta(ge=0, le=MOST_SEATS)] = 0  # More computers, as set-up adds them.

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(seat for seat in PLAYER_SEATS[: self.players] if seat not in self.computer)

    @property
    def seats(self) -> tuple[str, ...]:
        """The computer has all but the people's, and so makes up the numbers."""
        named = {*PLAYER_SEATS[: self.players], *self.computer}
        return PLAYER_SEATS[: max(len(named) + self.extra, FEWEST_SEATS)]


class Entry(Struct, frozen=True, omit_defaults=True):
    """A phrase or a drawing."""

    seat: str
    text: str = ""
    pad: str = ""
    dealt: bool = False  # Its seat wrote nothing, so it came from the deck.
    laughs: tuple[str, ...] = ()  # Who has laughed at it.


Chain = tuple[Entry, ...]


class State(Struct, frozen=True):
    options: Options
    deck: Deck
    routes: tuple[dict[str, int], ...]  # For each step, the chain that each seat has.
    ideas: dict[str, tuple[int, ...]]  # Each seat's suggestions, with the one on offer first.
    chains: tuple[Chain, ...]
    phase: Phase = "work"
    turn_id: int = 1
    log: tuple[str, ...] = ()  # Always empty: the chains are the whole story.
    # The step in hand.
    step: int = 0
    drafts: dict[str, str] = {}
    done: tuple[str, ...] = ()
    clock: int = 0  # Goes up for each turn at the console, which gets the full time.
    looked: str = ""  # The last seat to go behind the console's curtain.
    # Attendance.
    at_console: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    changed_at: float = 0.0  # On the clock, when `away` last changed.
    # The show.
    chain: int = 0
    place: int = 0  # The entry on show. One past the last is the chain's close.
    teasing: bool = True  # Its maker has been named, and the entry itself comes in a moment.

    @property
    def seats(self) -> tuple[str, ...]:
        return self.options.seats

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.options.people if seat not in self.away)

    @property
    def working(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat not in (*self.done, *self.away))

    @property
    def console_turn(self) -> str | None:
        return next((seat for seat in self.at_console if seat not in self.done), None)

    @property
    def is_ready(self) -> bool:
        """Whether all who are present are done. The computers do not play on by themselves."""
        return not self.working and bool(self.present or not self.options.people)

    @property
    def on_show(self) -> Entry:
        chain = self.chains[self.chain]
        return chain[min(self.place, len(chain) - 1)]

    @property
    def shown(self) -> tuple[Chain, ...]:
        """As far as the show has come, with the entry that is being teased."""
        if self.phase != "show":
            return self.chains if self.phase == "over" else ()
        return (*self.chains[: self.chain], self.chains[self.chain][: self.place + 1])

    def given(self, seat: str) -> Entry | None:
        chain = self.chains[self.routes[self.step][seat]]
        return chain[-1] if chain else None

    def task(self, seat: str) -> Task:
        given = self.given(seat)
        return "draw" if given and given.text else "write"

    def pad(self, seat: str) -> str:
        return f"{seat}-step-{self.step + 1}"

    def idea(self, seat: str) -> str:
        return self.deck.texts[self.ideas[seat][0]]
