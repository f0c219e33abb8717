"""The table: it takes a request, stores what came of it, and shows that to every screen."""

from collections.abc import Callable
from functools import partial

from partygames.core.errors import PlayerError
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
from partygames.table.moves import Moves
from partygames.table.people.identity import CONSOLE, Origin
from partygames.table.people.proposals import Proposals
from partygames.table.people.roster import Roster
from partygames.table.people_changes import PeopleChanges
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
        self.current = CurrentGame(store, dealer, self.roster, scheduler.now)
        self._lineup = Lineup(self.roster, self.current, self.feed, dealer)
        proposals = Proposals()
        self.arrivals = Arrivals(
            self.roster, self.current, self._lineup, proposals, scheduler, self.publish
        )
        self._agreements = Agreements(
            proposals, self.roster, self.arrivals, self.feed, scheduler, self.publish
        )
        parts = (self.current, self.roster, self._lineup, self.arrivals, self._agreements)
        self._moves = Moves(*parts, scheduler.now)
        self._people = PeopleChanges(*parts)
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
                return self._moves.play(link, request)
            case p.Reveal():
                return self._moves.reveal(link, request, self.shared)
            case p.Hello():
                return self.arrivals.greet(link, request)
            case p.Goodbye():
                self.arrivals.depart(link, for_good=True)
                link.deliver(p.Dismissed(""))
            case p.Answer():
                self._agreements.answer(link, request.id, request.yes)
            case p.Say():
                self._say(link, request.text)
            case p.Sit() | p.Rename() | p.AddPlayer() | p.Remove():
                self._people.carry_out(link, request)
                if link.is_console:
                    self._remember_party()
            case p.NameTeam():
                self._people.carry_out(link, request)
                self._remember_party()
            case p.Skip() | p.Lock():
                self._people.carry_out(link, request)
            case p.Start() | p.Rematch() | p.Resume() | p.PutAway():
                self._change_game(link, request)
            case p.TakeBack():
                self._moves.take_back(link)
            case p.Conceal():
                link.revealed = None
            case p.Summon():
                seat = self.current.playing.secrets.curtain_to_lift(link, request.seat)
                self.arrivals.visits.summon(seat)
            case p.Pause() | p.TurnHourglass() | p.SetTimer():
                self._moves.work_clocks(request)
            case p.WorkDoors():
                self._work_doors(request)
            case _:
                self._set_up(link, request)
        return None

    def _say(self, link: Link, text: str) -> None:
        person = self.arrivals.person_at(link)
        if self.game and self.game.secrets.is_muted(person):
            raise PlayerError("You may see the secret, so your chat is muted.")
        if line := one_line(text, p.CHAT_LIMIT):
            self.feed.say(person.name if person else "Table", line)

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
                with self._lineup.telling_who_moved():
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
        with self.offers.discreetly(plan, link.origin.guest), self._lineup.telling_who_moved():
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
                raise PlayerError("During a game, move people one at a time, under Teams.")
            case p.SetPlayers() | p.SetTeams():
                self._lineup.arrange(request)
                self._remember_party()

    def _remember_party(self) -> None:
        if self.has_console:
            self.store.set_setting("party", self.roster.as_party())

    def _work_doors(self, request: p.WorkDoors) -> None:
        if self.doors is None:
            raise PlayerError("This table has no doors to the network.")
        match request.do:
            case "open":
                self.doors.open()
            case "shut":
                self.doors.shut()
            case "new-code":
                self.doors.new_code()
            case "next-address":
                self.doors.next_address()
