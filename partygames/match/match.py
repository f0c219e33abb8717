"""One game's states in order, with its pads, its undo and its computer player."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from partygames.computer.player import Computer, Sight
from partygames.core.game import AnyGame, Facts
from partygames.core.machine import Move, Refusal, Rule
from partygames.core.scene import Cue, Pad, Scene
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import tr
from partygames.sketch.ops import HALF, WIDE
from partygames.sketch.sketch import Sketch


class Step(Struct, frozen=True):
    """A state, and how it was reached."""

    number: int
    state: Any
    move: str = ""
    by_computer: bool = False  # Or by the table itself: either way, it would only come again.
    elapsed: float = 0.0  # On the clock when the move was made, for undo to give back.


def blank_sketch(pad: Pad) -> Sketch:
    return Sketch(HALF if pad.half else WIDE, pad.one_line)


class Match:
    def __init__(self, game: AnyGame, steps: list[Step], computer: Computer | None = None) -> None:
        self.game = game
        self.steps = steps  # The first cannot be undone.
        self.computer = computer
        self.sketches: dict[str, Sketch] = {}
        self.set_timer(None)

    @property
    def state(self) -> Any:
        return self.steps[-1].state

    @property
    def options(self) -> Any:
        """With the timer as it is now."""
        options = self.state.options
        return options if self._timer is None else replace(options, timer=self._timer)

    @property
    def last_own_move(self) -> Step | None:
        """The latest move by a person that can be taken back."""
        own = (step for step in reversed(self.steps) if not step.by_computer)
        return next((step for step in own if step is not self.steps[0]), None)

    def name_last_move(self) -> Sentence | None:
        if step := self.last_own_move:
            before = self.steps[step.number - self.steps[0].number - 1].state
            return self.game.name_move(before, step.state) or sentence("the last move")
        return None

    def set_timer(self, seconds: int | None) -> None:
        self._timer = seconds
        self._follow()

    def moves_of(self, seat: str) -> tuple[str, ...]:
        return self.game.machine.live_moves(self.state, seat)

    def rule_for(self, move: Move) -> Rule[Any] | None:
        return self.game.machine.rule_for(self.state, move)

    def play(
        self, seat: str, move: Move, facts: Facts | None = None, automatic: bool = False
    ) -> Refusal | None:
        rule, timer = self.rule_for(move), self.scene.timer
        if rule and rule.automatic and not automatic:
            return Refusal(tr("Only a computer player makes that move."), "seat")
        inked = {pad for pad, sketch in self.sketches.items() if not sketch.is_blank}
        facts = replace(facts or Facts(), seconds=timer.seconds if timer else 0, inked=inked)
        after = self.game.machine.apply(
            self.state, seat, self.game.arrange(self.state, move, facts)
        )
        if isinstance(after, Refusal):
            return after
        assert rule is not None
        # A seat that only borrowed the computer for one move is still a person's to undo.
        role = self.scene.role(seat)
        by_computer = automatic and (role is None or role.computer)
        step = Step(self.steps[-1].number + 1, after, rule.name, by_computer, facts.elapsed)
        if not rule.undoable:
            self.steps.clear()
        self.steps.append(step)
        self._follow()
        return None

    def undo(self) -> Step | Refusal:
        """Takes back a person's move, with the computer's replies, which would only come again."""
        undone, latest = self.last_own_move, self.state
        if undone is None:
            sealed = self.steps[0].number > 0
            return Refusal(
                tr("Undo cannot go back past a deal.") if sealed else tr("Nothing to undo yet.")
            )
        del self.steps[undone.number - self.steps[0].number :]
        if (state := self.game.take_back(self.state, latest)) is not self.state:
            self.steps[-1] = replace(self.steps[-1], state=state)
        self._follow()
        return undone

    def cue_due(self, elapsed: float) -> Cue | None:
        cues = self.scene.timer.cues if self.scene.timer else ()
        return min((c for c in cues if c.seconds <= elapsed), key=lambda c: c.seconds, default=None)

    def computers_due(self) -> list[str]:
        """The seats in which the computer may act now."""
        scene = self.scene
        roles = map(scene.role, scene.waiting if scene.at_once else scene.waiting[:1])
        return [role.seat for role in roles if role and role.computer and self.computer]

    def pads_of(self, seat: str) -> list[Pad]:
        return [pad for pad in self.scene.pads if seat in pad.viewers]

    def sight(self, seat: str, elapsed: float, is_live: bool, must_move: bool) -> Sight:
        """What the computer gets in this seat. It is safe in another thread."""
        pads = self.pads_of(seat)
        ink = {pad.id: tuple(self.sketches[pad.id].ops) for pad in pads}
        view = self.game.view(self.state, seat)
        own = next((pad.id for pad in open_to(seat, pads)), None)
        deck = replace(self.state.deck, seen=frozenset())
        return Sight(view, seat, self.options, elapsed, ink, own, is_live, must_move, deck)

    def let_computers_play(self, facts_now: Callable[[], Facts] = Facts) -> None:
        """At once, and until they wait for somebody. A table paces them itself."""
        while any(
            self.let_computer_act(seat, facts_now(), must_move=not self.scene.at_once)
            for seat in self.computers_due()
        ):
            pass

    def let_computer_act(self, seat: str, facts: Facts, must_move: bool) -> bool:
        """Whether it did anything."""
        assert self.computer is not None
        act = self.computer.act(sight := self.sight(seat, facts.elapsed, False, must_move))
        drawn = [self.sketches[sight.own_pad].apply(op) for op in act.ink if sight.own_pad]
        return (act.move is not None and not self.play(seat, act.move, facts, True)) or any(drawn)

    def _follow(self) -> None:
        self.scene: Scene = self.game.scene(replace(self.state, options=self.options))
        kept = self.sketches
        self.sketches = {pad.id: kept.get(pad.id) or blank_sketch(pad) for pad in self.scene.pads}


def open_to(seat: str, pads: Iterable[Pad]) -> list[Pad]:
    return [pad for pad in pads if pad.open and pad.drawer == seat]
