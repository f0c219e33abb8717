"""The table. A request goes in, changes the evening, is stored, and is shown: in that order."""

from collections.abc import Callable

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import ENGLISH, language, language_of, speaking
from partygames.match.dealer import Dealer
from partygames.scheduler import Alarm, Scheduler
from partygames.store.store import Store
from partygames.table.computers import Computers
from partygames.table.evening import Evening
from partygames.table.frames.frame import frames
from partygames.table.game.live import LiveGame
from partygames.table.refusals import RefusedError, too_late
from partygames.table.requests import permissions, quiet
from partygames.table.requests.games import SHARED_SETTING
from partygames.table.requests.handlers import HANDLERS, OF_THE_MOMENT, QUIET
from partygames.table.seating import arrivals
from partygames.table.seating.link import CONSOLE, Link, Listener, Origin
from partygames.table.storage.saves import damage_notice
from partygames.table.stored_evenings import Evenings

_INK_SAVE_SECONDS = 0.5
_RETRY_SECONDS = 2.0
_REFUSALS_KEPT = 200


class Table:
    def __init__(
        self,
        store: Store,
        dealer: Dealer,
        scheduler: Scheduler,
        has_console: bool = True,
        always_shared: bool = False,
        is_attached: Callable[[str], bool] = lambda _client: True,
    ) -> None:
        evening = Evening(store, dealer, scheduler.now, has_console, always_shared, is_attached)
        self.evening = evening
        self.evenings = Evenings(evening)
        self.store, self.dealer, self.scheduler = store, dealer, scheduler
        self.roster, self.feed, self.links = evening.roster, evening.feed, evening.seating.links
        self.starts_shared = always_shared or store.setting(SHARED_SETTING, False)  # The console.
        self.observers: list[Callable[[], None]] = []  # Called after every change.
        self._computers = Computers(evening, scheduler, self.handle)
        self._waker = Alarm(scheduler, self.publish)
        self._ticker = Alarm(scheduler, self._tick)
        self._saver = Alarm(scheduler, self._store_and_warn)
        self._refusals: dict[tuple[str, int], p.Refused] = {}  # By session and number.
        self._shown: tuple[object, object] = (None, None)  # The clocks, and all else that ticks.
        self._damage_told = 0

    @property
    def game(self) -> LiveGame | None:
        return self.evening.game

    def connect(self, deliver: Listener, origin: Origin = CONSOLE) -> Link:
        """A seat is sent nothing until it has said hello."""
        link = Link(deliver, origin, shared=origin.console and self.starts_shared)
        link.language = language()
        self.links.append(link)
        if link.is_console:
            self.publish()
        return link

    def disconnect(self, link: Link, notice: Sentence | None = None) -> None:
        if link in self.links:
            self.evening.read_clocks()
            had_asked = any(each.asker is link for each in self.evening.seating.proposals)
            arrivals.depart(self.evening.seating, link)
            if notice and link.person:
                self.feed.log("{name} was cut off. {why}", name=link.person.name, why=notice)
            if not link.is_stranger or had_asked:
                self.publish()

    def handle(self, link: Link, request: p.Request) -> bool:
        """Whether the request was granted. Only the screen that asked hears of a refusal."""
        if link not in self.links and not link.computer:
            return False
        if isinstance(request, p.Beat):
            return self._hear_beat(link)
        link.heard = max(link.heard, request.number)
        if 0 < request.number <= link.screen.handled:
            return self._answer_again(link, request.number)
        link.screen.handled = request.number or link.screen.handled
        self.evening.read_clocks()
        if isinstance(request, p.Hello | p.Speak):
            link.language = language_of(request.language) or ENGLISH
        with speaking(link.language):
            is_granted = self._carry_out(link, request)
        if type(request) not in QUIET and (is_granted or isinstance(request, p.Hello | p.Answer)):
            self.publish()
        elif request.number and not isinstance(request, p.Draw | p.Draft):
            self._store_and_warn()
        elif isinstance(request, p.Draw | p.Draft):
            self._saver.set(_INK_SAVE_SECONDS)
        return is_granted

    def resume(self, game_id: str) -> None:
        self.evenings.go_on_with(game_id)
        self.evening.current.resume(game_id)

    def publish(self) -> None:
        """Stores the table as it stands, and only then shows it."""
        evening = self.evening
        evening.settle()
        self._store()
        for link, frame in frames(evening):
            link.deliver(frame)
            visible = {each.pad.id for each in frame.game.pads} if frame.game else set()
            for pad in sorted(visible - link.pads_sent):
                link.deliver(quiet.whole_pad(evening.playing, pad, link))
            link.pads_sent = visible
        self._acknowledge()
        self._wind_ticker()
        self._waker.cancel()
        if (wait := evening.seating.next_due()) is not None:
            self._waker.set(wait)
        self._computers.follow()
        for observer in self.observers:
            observer()

    def close(self, keep_finished: bool = False) -> None:
        self.evening.read_clocks()
        self.evenings.write()
        self.evening.current.put_away(keep_finished)
        self._computers.follow()
        self.links.clear()
        for alarm in (self._waker, self._ticker, self._saver):
            alarm.cancel()

    def _carry_out(self, link: Link, request: p.Request) -> bool:
        try:
            if reason := permissions.refusal(link, request):
                raise RefusedError(reason, "seat")
            if type(request) in OF_THE_MOMENT and request.moment not in (None, self.evening.moment):
                raise too_late()
            if isinstance(request, p.Resume):
                self.resume(request.game_id)
            else:
                HANDLERS[type(request)](self.evening, link, request)
        except PlayerError as error:
            why = error if isinstance(error, RefusedError) else RefusedError(str(error))
            refused = p.Refused(str(why), why.kind, why.insist, request.number)
            self._refusals[link.screen.session, request.number] = refused
            if len(self._refusals) > _REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            link.deliver(refused)
            return False
        return True

    def _answer_again(self, link: Link, number: int) -> bool:
        """The first answer may have been lost."""
        if refused := link.screen.session and self._refusals.get((link.screen.session, number)):
            link.deliver(refused)
        link.told_done = 0
        self._saver.set(_INK_SAVE_SECONDS)
        return not refused

    def _hear_beat(self, link: Link) -> bool:
        if person := link.person:
            was_cut_off, person.heard_at = self.roster.is_cut_off(person), self.scheduler.now()
            if was_cut_off:
                self.publish()
        return True

    def _store(self) -> None:
        evening, database, save = self.evening, self.store.database, self.evening.current.save
        self._saver.cancel()
        with database.batch():
            self.evenings.write()
            if evening.game and save:
                save.write({evening.game.access.viewing_seat(link) for link in self.links})
        if save and save.was_lost:
            return self._store()
        if len(database.set_aside) > self._damage_told:
            self._damage_told = len(database.set_aside)
            self.feed.add("", damage_notice(self.store), private=True)
        if database.failure:
            self._saver.set(_RETRY_SECONDS)

    def _store_and_warn(self) -> None:
        told = self.store.database.warning, self._damage_told
        self._store()
        self._acknowledge()
        if (self.store.database.warning, self._damage_told) != told:
            self.publish()

    def _acknowledge(self) -> None:
        """A new connection hears nothing until it has resent, so a refusal always comes first."""
        for link in list(self.links):
            if link.told_done != link.heard:
                link.told_done = link.heard
                link.deliver(p.Done(link.told_done))

    def _as_ticked(self, game: LiveGame) -> tuple[object, object]:
        cut_off = list(filter(self.roster.is_cut_off, self.roster.players))
        return game.clocks.faces, (game.clocks.is_stopped, cut_off)

    def _wind_ticker(self) -> None:
        """It ticks only while a clock runs."""
        self._ticker.cancel()
        if game := self.game:
            self._shown = self._as_ticked(game)
            if (wait := game.clocks.next_tick) is not None:
                self._ticker.set(wait)

    def _tick(self) -> None:
        game = self.evening.playing
        clocks = game.clocks
        self.evening.read_clocks()
        game.hold_clock()
        turn, hourglass, bell = clocks.turn, clocks.hourglass, None
        if turn and turn.is_out:
            bell = sentence("Time is up.")
        elif hourglass and (hourglass.is_out or hourglass.paused):
            clocks.hourglass = None
            bell = sentence("The hourglass has run out.") if hourglass.is_out else None
        faces, rest = self._as_ticked(game)
        if game.keep_time() or clocks.hourglass is not hourglass or rest != self._shown[1]:
            self.publish()
        elif faces != self._shown[0]:
            self._store_and_warn()
            quiet.broadcast(self.evening, p.Ticked(*clocks.dials))
        self._wind_ticker()
        if bell:
            quiet.ring(self.evening, bell)
