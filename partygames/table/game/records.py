"""What the table keeps with a game, beside the game's own state. All of it is stored."""

from msgspec import Struct, field

from partygames.table.game.pads import Sheet
from partygames.table.game.plan import Plan
from partygames.table.people.roles import Ledger

NOTES_KEPT = 200


class Origins(Struct, frozen=True):
    """How the game was dealt."""

    id: str
    plan: Plan
    evening: str
    chosen_seed: str | None = None
    rematches: int = 0
    players: tuple[str, ...] = ()  # Those it was dealt for, whose personal record it counts for.


class Note(Struct, frozen=True):
    """The table's own entry in the log, after that many of the game's."""

    after: int
    text: str


class Records(Struct):
    """Undo leaves these alone."""

    notes: list[Note] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    makers: list[tuple[int, str]] = field(default_factory=list)  # Of the latest events.
    timer: int | None = None  # Once it has been changed.
    exposed: bool = False  # The whole key has been shown.
    unnamed: int = 0  # How many players gave no name.
    team_names: list[str] | None = None  # None in format 1, where the plan has them.
