"""The table itself: the game in play, and the screens that watch it."""

import os

from partygames.core.deck import Deck
from partygames.core.machine import Move, Refusal
from partygames.store.store import Store
from partygames.table import frames, plans
from partygames.table.archive import Archive, damage_notice, restore
from partygames.table.computer_turns import ComputerTurns
from partygames.table.connection import Link
from partygames.table.dealer import Dealer
from partygames.table.members import Members
from partygames.table.messages import Event, Frame, Inked, Line
from partygames.table.plan import Plan
from partygames.table.sitting import Opening, Sitting
from partygames.table.timekeeper import Timekeeper
from partygames.table.timing import Alarm, Timing

FEED_KEPT = 30
_RETRY_SECONDS = 2.0


class Room:
    def __init__(self, store: Store, dealer: Dealer, timing: Timing, shared: bool = False) -> None:
        """A `shared` screen is seen by everybody, so it never gets a secret."""
        self.store = store
        self.dealer = dealer
        self.timing = timing
        self.shared = shared
        self.members = Members()
        self.links: list[Link] = []
        self.sitting: Sitting | None = None
        self.feed: list[Line] = []
        self.summoned_at: float | None = None
        self.summons_answered_by: str | None = None  # The first tmux client to come.
        self._archive: Archive | None = None
        self._winners: dict[str, int | None] = {}
        self._warning: str | None = None
        self._damage_told = 0
        self._timekeeper = Timekeeper(self)
        self._saver = Alarm(timing, self.save_and_warn)
        self._computer = ComputerTurns(self)

    def start(self, plan: Plan, seed: str | None = None, even_out: bool = False) -> None:
        self._deal(plan, self.dealer.deck(plan), seed, 0, even_out)

    def rematch(self) -> None:
        """From the finished game's own deck, since its word file may be gone."""
        assert self.sitting is not None
        opening, deck = self.sitting.opening, self.sitting.match.state.deck
        self._deal(opening.plan, deck, opening.chosen_seed, opening.rematches + 1, False)

    def resume(self, game_id: str) -> None:
        self.leave()
        sitting = restore(self.store, game_id, self.dealer.games, self.members, self.timing.now())
        self.store.scores.go_on_with(sitting.opening.evening)
        self._seat(sitting, is_stored=True, even_out=False)

    def leave(self, keep_finished: bool = False) -> None:
        if self._archive:
            self._archive.close(keep_finished)
        self.sitting = self._archive = self.summoned_at = None
        for link in self.links:
            link.revealed = None
            link.pads_sent.clear()
        for member in self.members:
            member.points_at = None

    def close(self, keep_finished: bool = False) -> None:
        self.read_clocks()
        self.leave(keep_finished)
        self.links.clear()
        self._saver.cancel()
        self._timekeeper.stop()
        self._computer.stop()

    def play(
        self, seat: str, move: Move, person: str = "", by_computer: bool = False
    ) -> Refusal | None:
        assert self.sitting is not None
        refusal = self.sitting.play(seat, move, person, self.timing.now(), by_computer)
        if refusal is None:
            self._computer.stop()
        return refusal

    def announce(self, text: str, author: str = "", logged: bool = False) -> None:
        number = self.feed[-1].number + 1 if self.feed else 1
        self.feed = [*self.feed, Line(number, author, text)][-FEED_KEPT:]
        if logged and self.sitting:
            self.sitting.note(text)

    def broadcast(self, event: Event) -> None:
        for link in list(self.links):
            link.deliver(event)

    def save_soon(self, seconds: float) -> None:
        self._saver.set(seconds)

    def read_clocks(self) -> None:
        """Brings the clocks up to now. Call it before anything that starts or stops one."""
        for clock in self.sitting.clocks if self.sitting else ():
            clock.advance(self.timing.now())

    def publish(self) -> None:
        """Stores the table as it stands, and only then shows it to every screen."""
        sitting = self.sitting
        if sitting:
            self._mind_the_curtain(sitting)
        self._save()
        people = frames.people(self.members, sitting)
        places = frames.places(sitting) if sitting else ()
        winners, best = self._scores(sitting) if sitting else ([], None)
        offers = plans.offers(self.store, self.dealer, self.members)
        for link in list(self.links):
            frame = Frame(
                you=link.name if link.member or link.is_console else None,
                seat=frames.acting_seat(link, sitting),
                borrows=link.borrows,
                revealed=link.revealed is not None,
                people=people,
                feed=tuple(self.feed),
                plans=offers,
                warning=self._warning,
                game=frames.game_frame(link, sitting, places, winners, best) if sitting else None,
            )
            link.deliver(frame)
            if sitting:
                self._send_pads(link, sitting)
        self._timekeeper.follow()
        self._computer.follow()

    def _deal(
        self, plan: Plan, deck: Deck, seed: str | None, rematches: int, even_out: bool
    ) -> None:
        match = self.dealer.deal(plan, deck, seed, self.store.seen_words, rematches)
        opening = Opening(os.urandom(8).hex(), plan, self.store.scores.tonight(), seed, rematches)
        self.leave()
        self.store.games.delete_finished()
        sitting = Sitting(opening, match, self.members)
        sitting.wind_clock(self.timing.now())
        self._seat(sitting, is_stored=False, even_out=even_out)

    def _seat(self, sitting: Sitting, is_stored: bool, even_out: bool) -> None:
        sitting.seating.place_everybody(even_out)
        self.sitting = sitting
        self._archive = Archive(self.store, sitting, is_stored)
        self._winners = self.store.scores.winners(sitting.game.name)
        self._winners.pop(sitting.opening.id, None)
        self._computer.stop()

    def _scores(self, sitting: Sitting) -> tuple[list[int | None], int | None]:
        outcome, earlier = sitting.scene.outcome, list(self._winners.values())
        if outcome is None:
            return earlier, None
        best = self.store.scores.best(sitting.game.name, outcome) if outcome.contest else None
        return [*earlier, outcome.winner], best

    def _mind_the_curtain(self, sitting: Sitting) -> None:
        """Ends each look at a secret that is no longer that screen's to see."""
        scene, seating = sitting.scene, sitting.seating
        seating.follow(scene)
        for link in self.links:
            role = scene.role(link.revealed or "")
            holder = role and seating.holder(role)
            if link.borrows:
                entitled = holder is link.member and link.revealed in scene.insiders
            else:  # A private screen stays open while the rotation goes round and comes back.
                entitled = role is not None and (holder is link.member or role.rotates)
            if not entitled:
                link.revealed = None
            if link.member and frames.viewing_seat(link, sitting) in scene.insiders:
                seating.note_seen(link.member)
        if sitting.clock and scene.timer and scene.timer.pauses_for_secret:
            sitting.clock.held = any(link.borrows and link.revealed for link in self.links)

    def _save(self) -> None:
        self._saver.cancel()
        if self._archive and (sitting := self.sitting):
            self._archive.save({frames.viewing_seat(link, sitting) for link in self.links})
        elif self.store.database.failure:
            self.store.database.flush()
        if len(self.store.database.set_aside) > self._damage_told:
            self._damage_told = len(self.store.database.set_aside)
            self.announce(damage_notice(self.store))
        self._warning = self.store.database.warning
        if self.store.database.failure:
            self._saver.set(_RETRY_SECONDS)

    def save_and_warn(self) -> None:
        told = self._warning, self._damage_told
        self._save()
        if (self._warning, self._damage_told) != told:
            self.publish()

    def _send_pads(self, link: Link, sitting: Sitting) -> None:
        visible = {pad.id for pad in frames.visible_pads(link, sitting)}
        for pad in sorted(visible - link.pads_sent):
            link.deliver(Inked(pad, tuple(sitting.sketches[pad].ops), whole=True))
        link.pads_sent = visible
