"""What the table keeps with a game, beside the game's own state. All of it is stored."""

from msgspec import Struct, field

from partygames.core.sentence import Sentence
from partygames.match.plan import Plan
from partygames.table.seating.roles import Ledger

NOTES_KEPT = 200


class Dealt(Struct, frozen=True):
    """How the game was dealt."""

    id: str
    plan: Plan
    evening: str  # That its score is filed under.
    chosen_seed: str | None = None
    rematches: int = 0
    players: tuple[str, ...] = ()  # Those it was dealt for, whose personal record it counts for.


class Note(Sentence, frozen=True):
    """The table's own entry in the log."""

    after: int = 0  # That many of the game's.


class Records(Struct):
    """Undo leaves these alone."""

    notes: list[Note] = field(default_factory=list)
    ledger: Ledger = field(default_factory=Ledger)
    artists: dict[str, list[str]] = field(default_factory=dict)  # Who has drawn on each pad.
    makers: list[tuple[int, str]] = field(default_factory=list)  # Of the latest events.
    timer: int | None = None  # Once it has been changed.
    unnamed: int = 0  # How many players gave no name.
    team_names: list[str] = field(default_factory=list)
    moment: int = 0  # Goes up whenever a request that is on its way may no longer be meant.
    paused_by: str = ""
    attendance: list[tuple[str, ...]] = field(default_factory=list)  # As the rules last heard it.
