"""The table: it takes a request, stores what came of it, and shows that to every screen."""

from collections.abc import Callable
from functools import partial

import msgspec

from partygames.core.errors import PlayerError
from partygames.core.machine import DOUBTFUL, Move, Refusal
from partygames.core.party import Party
from partygames.core.text import one_line
from partygames.store.store import Store
from partygames.table import permissions
from partygames.table import protocol as p
from partygames.table.agreements import Agreements
from partygames.table.arrivals import Arrivals
from partygames.table.current import CurrentGame
from partygames.table.doors import Doors
from partygames.table.feed import Feed
from partygames.table.frames.framer import Framer
from partygames.table.frames.game_frame import pointers
from partygames.table.game.computer_turns import ComputerTurns
from partygames.table.game.live import LiveGame
from partygames.table.lineup import Lineup
from partygames.table.link import Link, Listener
from partygames.table.people.identity import CONSOLE, Origin, checked_name
from partygames.table.people.proposals import Proposals
from partygames.table.people.roster import Person, Roster
from partygames.table.publisher import Publisher
from partygames.table.scheduler import Scheduler
from partygames.table.setup.dealer import Dealer
from partygames.table.setup.offers import Offers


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
        """An `always_shared` console, such as a tmux pane, never gets a secret."""
        self.store = store
        self.dealer = dealer
        self.scheduler = scheduler
        self.has_console = has_console
        self._always_shared = always_shared
        last_party = store.setting("party", Party()) if has_console else Party(0)
        self.roster = Roster(last_party, scheduler.now, is_attached, has_console)
        self.feed = Feed()
        self.offers = Offers(store, dealer)
        self.current = CurrentGame(store, dealer, self.roster, scheduler.now, has_console)
        self._lineup = Lineup(self.roster, self.current, self.feed, dealer)
        proposals = Proposals()
        self.arrivals = Arrivals(
            self.roster, self.current, self._lineup, proposals, scheduler, has_console, self.publish
        )
        self._agreements = Agreements(
            proposals, self.roster, self.arrivals, self.feed, scheduler, self.publish
        )
        self._computer = ComputerTurns(scheduler, self.publish)
        framer = Framer(
            store,
            dealer,
            self.offers,
            self.roster,
            self.current,
            self.arrivals,
            proposals,
            self.feed,
        )
        self._publisher = Publisher(framer, scheduler, self.publish)
        self.shared = always_shared
        self.doors: Doors | None = None
        self.observers: list[Callable[[], None]] = []  # Called after every change.

    @property
    def game(self) -> LiveGame | None:
        return self.current.game

    def connect(self, deliver: Listener, origin: Origin = CONSOLE) -> Link:
        """A seat is sent nothing until it has said hello."""
        link = Link(deliver, origin)
        self.arrivals.links.append(link)
        if link.is_console:
            self.publish()
        return link

    def disconnect(self, link: Link, notice: str = "") -> None:
        if link in self.arrivals.links:
            self._read_clocks()
            self.arrivals.depart(link)
            if notice and link.person:
                self._lineup.tell(f"{link.person.name} was cut off. {notice}", logged=True)
            if not link.is_stranger:
                self.publish()

    def handle(self, link: Link, request: p.Request) -> bool:
        """Whether the request was granted. Only the screen that asked hears of a refusal."""
        if link not in self.arrivals.links:
            return False
        self._read_clocks()
        try:
            if reason := permissions.refusal(link, request):
                link.deliver(p.Refused(reason, "seat"))
                return False
            if (granted := self._in_passing(link, request)) is not None:
                return granted
            refused = self._carry_out(link, request)
        except PlayerError as error:
            refused = p.Refused(str(error))
        if refused:
            link.deliver(refused)
        if not refused or isinstance(request, p.Hello | p.Answer):
            self.publish()
        return refused is None

    def publish(self) -> None:
        """Stores the table as it stands, and only then shows it."""
        game = self.game
        self._read_clocks()
        self.arrivals.follow()
        self._agreements.follow(game, game.match.state if game else None)
        self._publisher.publish(self.doors, self.shared)
        self._computer.follow(game)
        for observer in self.observers:
            observer()

    def close(self, keep_finished: bool = False) -> None:
        self._read_clocks()
        self.current.put_away(keep_finished)
        self._computer.follow(None)
        for part in (self.arrivals, self._agreements, self._publisher):
            part.stop()

    def _read_clocks(self) -> None:
        if self.game:
            self.game.clocks.advance(self.scheduler.now())

    def _in_passing(self, link: Link, request: p.Request) -> bool | None:
        """What comes often, or changes nothing, is answered without a new frame for everybody."""
        match request:
            case p.Draw():
                return self._publisher.relay_ink(link, request)
            case p.Point():
                game, person = self.current.playing, self.arrivals.person_at(link)
                if person is None or game.secrets.is_muted(person):
                    raise PlayerError("Whoever knows the secret may not point.")
                game.pointers.pop(person, None)
                if request.at is not None:
                    game.pointers[person] = request.at
                self._publisher.broadcast(p.Pointed(pointers(game)))
            case p.AskPictures():
                link.deliver(p.Pictures(tuple(self.current.playing.pads.pictures.values())))
            case p.AskGuide():
                link.deliver(p.Guide(self.dealer.game(request.game).guide))
            case _:
                return None
        return True

    def _carry_out(self, link: Link, request: p.Request) -> p.Refused | None:
        match request:
            case p.Play():
                return self._play(link, request)
            case p.Reveal():
                return self._reveal(link, request)
            case p.Hello():
                return self.arrivals.greet(link, request)
            case p.Goodbye():
                self.arrivals.depart(link, for_good=True)
                link.deliver(p.Dismissed(""))
            case p.Answer():
                self._agreements.answer(link, request.id, request.yes)
            case p.Say():
                self._say(link, request.text)
            case p.Sit() | p.Rename() | p.AddPlayer() | p.Remove() | p.Skip() | p.Lock():
                self._change_people(link, request)
            case p.Start() | p.Rematch() | p.Resume() | p.PutAway():
                self._change_game(link, request)
            case p.TakeBack():
                self._take_back(link)
            case p.Conceal():
                link.revealed = None
            case p.Summon():
                seat = self.current.playing.secrets.curtain_to_lift(link, request.seat)
                self.arrivals.visits.summon(seat)
            case p.Pause() | p.TurnHourglass() | p.SetTimer():
                self._work_clocks(request)
            case p.WorkDoors():
                self._work_doors(request)
            case _:
                self._set_up(link, request)
        return None

    def _play(self, link: Link, request: p.Play) -> p.Refused | None:
        game = self.current.playing
        move = game.rules.machine.parse(request.move)
        if isinstance(move, Move) and request.text is not None:
            move = game.rules.read(move, request.text)
        if isinstance(move, Refusal):
            return p.Refused(move.reason, move.kind)
        refusal = game.play_from(link, move, self.arrivals.person_at(link))
        if refusal is None:
            return None
        insist = p.Command("insist", "Insist", p.Play(msgspec.to_builtins(move) | {"insist": True}))
        return p.Refused(refusal.reason, refusal.kind, insist if refusal.kind == DOUBTFUL else None)

    def _reveal(self, link: Link, request: p.Reveal) -> p.Refused | None:
        game = self.current.playing
        if game.scene.exposes == "on-request" and game.secrets.acting_seat(link):
            if not game.is_exposed:
                self._lineup.tell("The whole key was shown.", logged=True)
                self._agreements.drop_undos()  # They would now need the other team.
            game.records.exposed = True
            return None
        if link.is_console and self.shared:
            raise PlayerError("Everybody sees this screen, so it shows no secret.")
        seat = game.secrets.curtain_to_lift(link, request.seat)
        move = game.rules.on_reveal(game.match.state)
        first = game.rules.machine.parse(request.move) if move and request.move else move
        refusal = game.play(seat, first) if isinstance(first, Move) else first
        if refusal:
            return p.Refused(refusal.reason, refusal.kind)
        link.revealed = seat
        if link.passed_around:
            self.roster.is_presumed = False  # Somebody is playing at the console.
        return None

    def _say(self, link: Link, text: str) -> None:
        person = self.arrivals.person_at(link)
        if self.game and self.game.secrets.is_muted(person):
            raise PlayerError("You know the secret, so your chat is muted.")
        if line := one_line(text, p.CHAT_LIMIT):
            self.feed.say(person.name if person else "Table", line)

    def _take_back(self, link: Link) -> None:
        game = self.current.playing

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

    def _work_clocks(self, request: p.Pause | p.TurnHourglass | p.SetTimer) -> None:
        game = self.current.playing
        if isinstance(request, p.TurnHourglass):
            game.clocks.turn_hourglass(self.scheduler.now())
        elif isinstance(request, p.SetTimer):
            self._lineup.tell(game.set_timer(request.seconds), logged=True)
        elif game.clocks.turn and game.clocks.turn.seconds:
            game.clocks.turn.paused = request.paused
        else:
            raise PlayerError("No clock is running.")

    def _change_people(self, link: Link, request: p.Request) -> None:
        own, lineup = self.arrivals.person_at(link), self._lineup
        match request:
            case p.Rename(who="") if own is None:
                lineup.name_host(request.name)
            case p.Rename() | p.Sit():
                person = self.roster.named(request.who) if request.who else own
                if person is None:
                    raise PlayerError("Give your name before you take a seat.")
                if isinstance(request, p.Sit):
                    lineup.sit(person, request)
                elif person is link.person and self.game and self.game.secrets.is_muted(person):
                    raise PlayerError("You know the secret, and a new name could give it away.")
                else:
                    lineup.rename(person, request.name)
            case p.AddPlayer():
                if not self.has_console:
                    raise PlayerError("This table has no console, so everybody needs a screen.")
                person = lineup.add(Person(checked_name(request.name), has_screen=False))
                lineup.tell(f"{person.name} is playing at the console.")
            case p.Remove():
                person = self.roster.named(request.who)
                if (person.online or person.is_host) and not permissions.is_host(link):
                    raise PlayerError("Only the host can remove somebody who is here.")
                lineup.remove(person, by=own.name if own else "The host")
                self.arrivals.dismiss(person, "The host removed you from the table.")
            case p.Skip():
                holder = lineup.holder_to_skip(request.seat)
                skip = partial(lineup.skip, holder)
                if permissions.manages(link) or holder is own:
                    skip()
                else:
                    self._agreements.ask(link, "skip", f"skip {holder.name}", skip)
            case p.Lock():
                self.roster.locked = request.locked
                lineup.tell("The table is locked." if request.locked else "The table is unlocked.")
        if link.is_console and isinstance(request, p.AddPlayer | p.Remove | p.Rename | p.Sit):
            self._remember_party()

    def _change_game(self, link: Link, request: p.Request) -> None:
        match request:
            case p.Start() if self.current.is_unfinished and not permissions.is_host(link):
                wish = f"leave this game and start {self.dealer.game(request.game).title}"
                self._agreements.ask(link, "start", wish, partial(self._start, link, request))
            case p.Start():
                self._start(link, request)
            case p.Rematch() if request.game_id == self.current.playing.origins.id:
                if self.current.is_unfinished:
                    raise PlayerError("This game is not over yet.")
                self.current.rematch()
            case p.Resume():
                self.arrivals.doubt(self.current.resume(request.game_id).unproven)
            case p.PutAway():
                self.current.put_away()

    def _start(self, link: Link, request: p.Start) -> None:
        if request.alone:
            plan = self.offers.plan_alone(request.game, request.alone)
            people = self.roster.next_players()
            if len(people) > 1 or link.person:
                people = [link.person] if link.person else []
        else:
            plan = self.offers.plan(request.game, self.roster.headcount())
            people = self.roster.next_players()
        with self.offers.discreetly(plan, link.origin.guest):
            self.current.start(plan, people, starter=link.person)
        if link.person:
            self._lineup.tell(f"{link.person.name} started {self.dealer.game(plan.game).title}.")

    def _set_up(self, link: Link, request: p.Request) -> None:
        players = self.roster.headcount()
        match request:
            case p.OpenSetUp():
                link.setting_up = self.dealer.game(request.game).name if request.game else ""
            case p.SetRules():
                self.offers.set_rules(request.game, players, request.options)
            case p.SetLists():
                self.offers.set_lists(request.game, players, request.lists, link.origin.guest)
            case p.SetLanguage():
                self.offers.set_language(request.language)
            case p.ShareScreen():
                if self._always_shared and not request.shared:
                    raise PlayerError(
                        "Everybody attached to tmux sees this pane, so it stays shared."
                    )
                self.shared, link.revealed = request.shared, None
            case p.SetPlayers() | p.SetTeams() if self.current.is_unfinished:
                raise PlayerError("A game is being played. Change the teams on its list of people.")
            case p.SetPlayers() | p.SetTeams():
                self._lineup.arrange(request, self.has_console)
                self._remember_party()

    def _remember_party(self) -> None:
        if self.has_console:
            self.store.set_setting("party", self.roster.as_party())

    def _work_doors(self, request: p.WorkDoors) -> None:
        if self.doors is None:
            raise PlayerError("This table has no doors to the network.")
        doors = self.doors
        work = {"open": doors.open, "shut": doors.shut, "new-code": doors.new_code}
        work.get(request.do, doors.next_address)()


class LocalConnection:
    """The console's own screen."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._link: Link | None = None

    async def open(self, listener: Listener) -> None:
        self._link = self._table.connect(listener)

    def send(self, request: p.Request) -> None:
        if self._link:
            self._table.handle(self._link, request)

    def close(self) -> None:
        if self._link:
            self._table.disconnect(self._link)
