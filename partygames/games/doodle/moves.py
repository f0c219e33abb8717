"""What can be done in Doodle. `by`, `at` and the like are set by the table."""

from partygames.core.machine import Move


class Choose(Move, frozen=True, tag="choose"):
    index: int


class Guess(Move, frozen=True, tag="guess"):
    text: str
    player: str = ""  # Needed only from the table's seat.
    by: str = ""
    at: float = 0.0
    seconds: int = 0


class Guessed(Move, frozen=True, tag="guessed"):
    """The drawer accepts this player's near miss or, if there is none, what they shouted."""

    player: str
    at: float = 0.0
    seconds: int = 0


class GiveUp(Move, frozen=True, tag="give-up"):
    pass


class Next(Move, frozen=True, tag="next"):
    pass


class AddPrompt(Move, frozen=True, tag="add-prompt"):
    text: str
    by: str = ""


class Hint(Move, frozen=True, tag="hint"):
    pass


class MissDrawer(Move, frozen=True, tag="miss-drawer"):
    at: float = 0.0
    has_drawn: bool = False


class SkipDrawer(Move, frozen=True, tag="skip-drawer"):
    pass
