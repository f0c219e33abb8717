"""What Doodle's screens lay out."""

from typing import Literal

from msgspec import Struct

from partygames.core.audience import Audience
from partygames.core.presentation import Colour
from partygames.games.doodle.view import View


class Standing(Struct, frozen=True):
    name: str
    colour: Colour
    place: int
    score: int
    gain: int  # In this turn.
    was_at: int  # Its row before this turn.
    status: Literal["", "draws", "solved", "away"]
    is_you: bool


class Board(Struct, frozen=True):
    turn_id: int
    standings: tuple[Standing, ...]  # The leader first.
    prompts: tuple[str, ...]  # The prompt, while it is a secret that this screen knows.
    blanks: tuple[str, ...]  # Otherwise its letters, with "_" for each hidden one.
    lengths: str  # Of its words, as a crossword gives them.
    answer: str  # Once the turn is over.
    credit: str  # Who got it.
    is_guessed: bool
    own_prompts: tuple[str, ...]  # This player's.


def standings(view: View, audience: Audience) -> tuple[Standing, ...]:
    scores, gains = view.scores, {} if view.phase == "over" else view.points
    before = sorted(scores, key=lambda seat: gains.get(seat, 0) - scores[seat])
    return tuple(
        Standing(
            audience.who(seat),
            audience.colour(seat),
            1 + sum(other > scores[seat] for other in scores.values()),
            scores[seat],
            gains.get(seat, 0),
            before.index(seat),
            _status(view, audience, seat),
            seat == audience.seat,
        )
        for seat in sorted(scores, key=lambda seat: -scores[seat])
    )


def _status(view: View, audience: Audience, seat: str) -> Literal["", "draws", "solved", "away"]:
    if view.phase == "over":
        return ""
    if seat == view.drawer:
        return "draws"
    return "solved" if seat in view.solved else "away" if audience.place(seat).away else ""
