"""One game's states in order, with undo and its computer player. The table and `pipe` share it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from partygames.core.game import Computer, Game
from partygames.core.machine import TABLE, Move, Refusal


class Step(Struct, frozen=True):
    """A state, and how it was reached."""

    number: int
    state: Any
    move: str = ""
    by_computer: bool = False
    elapsed: float = 0.0  # On the clock when the move was made, for undo to give back.


class Match:
    def __init__(self, game: Game, steps: list[Step], computer: Computer | None = None) -> None:
        self.game = game
        self.steps = steps  # The first cannot be undone.
        self.computer = computer

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def last_own_move(self) -> Step | None:
        """The latest move by a person that can be taken back."""
        own = (step for step in reversed(self.steps) if not step.by_computer)
        return next((step for step in own if step is not self.steps[0]), None)

    def moves_of(self, seat: str) -> tuple[str, ...]:
        return self.game.machine.live_moves(self.state, seat)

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
        # A seat that only borrowed the computer for one move is still a person's to undo.
        role = self.game.scene(self.state).role(seat) if by_computer else None
        step = Step(
            self.steps[-1].number + 1, after, rule.name, bool(role and role.computer), elapsed
        )
        if not rule.undoable:
            self.steps.clear()
        self.steps.append(step)
        return None

    def undo(self) -> Step | Refusal:
        """Takes back a person's move, with the computer's replies, which would only come again."""
        undone = self.last_own_move
        if undone is None:
            sealed = self.steps[0].number > 0
            return Refusal("Undo cannot go back past a deal." if sealed else "Nothing to undo yet.")
        del self.steps[undone.number - self.steps[0].number :]
        return undone

    @property
    def computer_due(self) -> str | None:
        """The seat in which the computer should move now. A person who may move goes first."""
        scene = self.game.scene(self.state)
        role = scene.role(scene.waiting[0]) if scene.waiting else None
        return role.seat if role and role.computer and self.computer else None

    def thought(self, seat: str, may_ask: bool) -> Callable[[], Move]:
        """Finds the computer's move in this seat as things stand. It is safe in another thread."""
        computer, options = self.computer, self.state.options
        view = self.game.view(self.state, seat)
        assert computer is not None
        return lambda: computer.choose(view, seat, options, may_ask)

    def play_as_computer(self, seat: str) -> Refusal | None:
        """At once. From the table's seat, for whoever is due."""
        scene = self.game.scene(self.state)
        if not scene.waiting:
            return Refusal("The game is over.", "phase")
        role = scene.role(scene.waiting[0] if seat == TABLE else seat)
        if role is None or role.seat not in scene.waiting:
            return Refusal("It is not this seat's turn.", "seat")
        return self.play(role.seat, self.thought(role.seat, may_ask=False)(), by_computer=True)

    def let_computers_play(self) -> None:
        while (seat := self.computer_due) and not self.play_as_computer(seat):
            pass
