"""What a screen may do in the game that is being played: move, look, undo, and work the clocks."""

from collections.abc import Callable

import msgspec
from msgspec import Struct

from partygames.core.errors import PlayerError
from partygames.core.machine import DOUBTFUL, Move, Refusal
from partygames.table import protocol as p
from partygames.table.agreements import Agreements
from partygames.table.arrivals import Arrivals
from partygames.table.current import CurrentGame
from partygames.table.lineup import Lineup
from partygames.table.link import Link
from partygames.table.people.roster import Roster


class Moves(Struct):
    _current: CurrentGame
    _roster: Roster
    _lineup: Lineup
    _arrivals: Arrivals
    _agreements: Agreements
    _now: Callable[[], float]

    def play(self, link: Link, request: p.Play) -> p.Refused | None:
        game = self._current.playing
        move = game.rules.machine.parse(request.move)
        if isinstance(move, Move) and request.text is not None:
            move = game.rules.read(move, request.text)
        if isinstance(move, Refusal):
            return p.Refused(move.reason, move.kind)
        refusal = game.play_from(link, move, self._arrivals.person_at(link))
        if refusal is None:
            return None
        insist = p.Command("insist", "Insist", p.Play(msgspec.to_builtins(move) | {"insist": True}))
        return p.Refused(refusal.reason, refusal.kind, insist if refusal.kind == DOUBTFUL else None)

    def reveal(self, link: Link, request: p.Reveal, console_is_shared: bool) -> p.Refused | None:
        game = self._current.playing
        if game.scene.exposes == "on-request" and game.secrets.acting_seat(link):
            if not game.is_exposed:
                self._lineup.tell("The whole key was shown.", logged=True)
                self._agreements.drop_undos()  # They would now need the other team.
            game.records.exposed = True
            return None
        if link.is_console and console_is_shared:
            raise PlayerError("Everybody sees this screen, so it shows no secret.")
        seat = game.secrets.curtain_to_lift(link, request.seat)
        move = game.rules.on_reveal(game.match.state)
        first = game.rules.machine.parse(request.move) if move and request.move else move
        refusal = game.play(seat, first) if isinstance(first, Move) else first
        if refusal:
            return p.Refused(refusal.reason, refusal.kind)
        link.revealed = seat
        if link.passed_around:
            self._roster.is_presumed = False  # Somebody is playing at the console.
        return None

    def take_back(self, link: Link) -> None:
        game = self._current.playing

        def undo() -> None:
            outcome = game.undo()
            if isinstance(outcome, Refusal):
                raise PlayerError(outcome.reason)
            self._lineup.tell(outcome, logged=True)

        last = game.match.last_own_move
        if link.is_console or last is None or game.is_alone:
            undo()
        elif asked := self._agreements.open_to(link, "undo"):
            self._agreements.answer(link, asked.id, yes=True)
        else:
            shown = ", though the whole key has been shown" if game.is_exposed else ""
            wish = f"undo the last move ({last.move}){shown}"
            rivals = game.rivals_of(link.person) if game.is_exposed and link.person else ()
            self._agreements.ask(link, "undo", wish, undo, rivals)

    def work_clocks(self, request: p.Pause | p.TurnHourglass | p.SetTimer) -> None:
        game = self._current.playing
        if isinstance(request, p.TurnHourglass):
            game.clocks.turn_hourglass(self._now())
        elif isinstance(request, p.SetTimer):
            self._lineup.tell(game.set_timer(request.seconds), logged=True)
        elif game.clocks.turn and game.clocks.turn.seconds:
            game.clocks.turn.paused = request.paused
        else:
            raise PlayerError("No clock is running.")
