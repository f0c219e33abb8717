"""What a player can do in Telephone."""

from partygames.core.machine import Move


class HandIn(Move, frozen=True, kw_only=True):
    """A move that may end the step, which hands in whatever is on the pads."""

    inked: tuple[str, ...] = ()  # Set by the table.


class Write(HandIn, frozen=True, tag="write"):
    text: str = ""


class Done(HandIn, frozen=True, tag="done"):
    pass


class Collect(HandIn, frozen=True, tag="collect"):
    """Ends a step that only the absent have not finished."""


class Draft(Move, frozen=True, tag="draft"):
    text: str = ""


class Suggest(Move, frozen=True, tag="suggest"):
    pass


class Reopen(Move, frozen=True, tag="reopen"):
    pass


class Begin(Move, frozen=True, tag="begin"):
    """Lifting the console's curtain starts that person's time."""


class Unveil(Move, frozen=True, tag="unveil"):
    pass


class Next(Move, frozen=True, tag="next"):
    pass


class Laugh(Move, frozen=True, tag="laugh"):
    by: str = ""  # Set by the table.
