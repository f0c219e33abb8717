"""One game's states in order, which is all that undo needs."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.game import Game
from partygames.core.machine import Move, Refusal


class Step(Struct, frozen=True):
    """A state, and how it was reached."""

    number: int
    state: Any
    move: str = ""
    by_computer: bool = False
    elapsed: float = 0.0  # On the clock when the move was made, for undo to give back.


class Match:
    def __init__(self, game: Game, steps: list[Step]) -> None:
        self.game = game
        self.steps = steps  # The first cannot be undone.

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def last_own_move(self) -> Step | None:
        """The latest move by a person that can be taken back."""
        return next((step for step in reversed(self.steps[1:]) if not step.by_computer), None)

    def play(
        self, seat: str, move: Move, by_computer: bool = False, elapsed: float = 0.0
    ) -> Refusal | None:
        rule = self.game.machine.rule_for(self.state, move)
        if rule and rule.computer_only and not by_computer:
            return Refusal("Only a computer player makes that move.", "seat")
        after = self.game.machine.apply(self.state, seat, move)
        if isinstance(after, Refusal):
            return after
        assert rule is not None
        step = Step(self.steps[-1].number + 1, after, rule.name, elapsed=elapsed)
        # A seat that only borrowed the computer for one move is still a person's to undo.
        role = self.game.scene(self.state).role(seat) if by_computer else None
        step = replace(step, by_computer=bool(role and role.computer))
        self.steps = [*self.steps, step] if rule.undoable else [step]
        return None

    def undo(self) -> Step | Refusal:
        """Takes back a person's move, with the computer's replies, which would only come again."""
        undone = self.last_own_move
        if undone is None:
            sealed = self.steps[0].number > 0
            return Refusal("Undo cannot go back past a deal." if sealed else "Nothing to undo yet.")
        self.steps = [step for step in self.steps if step.number < undone.number]
        return undone
