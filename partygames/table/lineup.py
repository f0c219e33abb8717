"""Changing who plays where, during a game or between games, and telling everybody."""

from collections.abc import Iterator
from contextlib import contextmanager

from partygames.core.audience import role_title
from partygames.core.errors import PlayerError
from partygames.core.party import MOST_PLAYERS, Party
from partygames.core.scene import Role
from partygames.table.current import CurrentGame
from partygames.table.feed import Feed
from partygames.table.game.live import LiveGame
from partygames.table.people.identity import checked_name
from partygames.table.people.roster import Person, Roster
from partygames.table.people.teams import Room, emptiest
from partygames.table.protocol import SetPlayers, SetTeams, Sit
from partygames.table.secrets import SEEN_SECRET
from partygames.table.setup.dealer import Dealer

NO_CONSOLE = "This table has no console, so everybody needs a screen."


class Lineup:
    def __init__(self, roster: Roster, current: CurrentGame, feed: Feed, dealer: Dealer) -> None:
        self._roster = roster
        self._current = current
        self._feed = feed
        self._dealer = dealer

    def tell(self, text: str, logged: bool = False) -> None:
        self._feed.announce(text)
        if logged and self._current.game:
            self._current.game.note(text)

    def tell_role(self, person: Person, verb: str) -> bool:
        """Says what role they have, if any. The taking of a secret one is logged too."""
        game = self._current.game
        if game:
            game.settle()
        role = game.roles.of(person) if game else None
        if game and role:
            self.tell(f"{person.name} {verb} {role_title(role, game.benches)}.", role.secret)
        return role is not None

    @contextmanager
    def telling_who_moved(self) -> Iterator[None]:
        """Dealing may even out the teams."""
        before = {person: person.bench for person in self._roster}
        yield
        benches = self._current.playing.benches
        teams = {at: bench.title for at, bench in enumerate(benches) if bench.is_team}
        moves = [
            f"{person.name} now plays for {teams[person.bench]}."
            for person in self._roster.players
            if person.bench in teams and before[person] in teams.keys() - {person.bench}
        ]
        if moves:
            self.tell(" ".join(moves))

    def add(self, person: Person) -> Person:
        keep: list[Person] = []
        if game := self._current.game:
            keep = [p for role in game.scene.roles if role.secret for p in game.roles.holders(role)]
        self._roster.add(person, keep)
        self.place(person)
        return person

    def place(self, person: Person) -> None:
        """On the smallest team, so that people who come together land evenly."""
        if game := self._current.game:
            game.add_latecomer(person)
        if person.bench is None:
            benches = [each.bench for each in self._roster.next_players() if each is not person]
            teams = max(2, 1 + max((bench or 0 for bench in benches), default=0))
            person.bench = emptiest(benches, [Room(0)] * teams)

    def sit(self, person: Person, wish: Sit) -> None:
        game = self._current.game
        if not wish.seat and wish.bench is None:
            self._watch(person)
        elif game:
            self._sit_in(game, person, wish)
        else:
            self._reserve(person, wish)

    def rename(self, person: Person, typed: str) -> None:
        old, name, game = person.name, checked_name(typed), self._current.game
        if game:
            game.secrets.carry_over(person, lambda: self._roster.rename(person, name))
            game.roles.rename(old, name)
        else:
            self._roster.rename(person, name)
        if name != old:
            self.tell(f"{old} is now called {name}.")

    def remove(self, person: Person, by: str) -> None:
        game = self._current.game
        role = game.roles.of(person) if game else None
        self._take_out_of_play(person)
        self._roster.expel(person)
        news = f"{by} removed {person.name} from the table."
        if game and role and role.has_one_holder:
            game.settle()
            if not game.roles.holders(role):
                news += f" Choose who is {role_title(role, game.benches)} now, under Teams."
        self.tell(news, logged=True)

    def name_host(self, typed: str) -> None:
        """The console's own person, who may be one of those already playing there."""
        name, old = checked_name(typed), self._roster.host
        person = self._roster.get(name) or self.add(Person(name, has_screen=False))
        if person.online:
            raise PlayerError(f"Somebody called {person.name} is already here. Pick another name.")
        if old:
            old.is_host = False
        person.is_host, person.has_screen, person.token, person.key = True, False, "", ""

    def arrange(self, request: SetPlayers | SetTeams) -> None:
        roster = self._roster
        roster.settle_who_is_here()
        if isinstance(request, SetPlayers):
            roster.is_presumed = False
            roster.expect(request.players if roster.has_console else 0)
        elif roster.has_console or all(map(roster.get, request.party.names)):
            players = min(request.party.players, MOST_PLAYERS) if roster.has_console else 0
            roster.take_teams(Party(players, request.party.teams))
        else:
            raise PlayerError(NO_CONSOLE)

    def holder_to_skip(self, seat: str) -> Person:
        game = self._current.playing
        role = game.scene.role(seat)
        holders = game.roles.holders(role) if role and role.has_one_holder else []
        if not holders:
            raise PlayerError("Nobody has a turn at that role.")
        self._check_somebody_could_guess(game, holders[0])
        return holders[0]

    def skip(self, person: Person) -> None:
        game = self._current.playing
        role = game.roles.of(person)
        if role is None or not role.has_one_holder:
            raise PlayerError(f"{person.name}'s turn is over.")
        self._check_somebody_could_guess(game, person)
        game.roles.skip(role, game.secrets)
        if game.clocks.turn and role.rotates and game.clocks.turn.seconds:
            game.clocks.turn.paused = True  # The next must read the secret first.
        game.settle()
        title, holders = role_title(role, game.benches), game.roles.holders(role)
        after = f"{holders[0].name} is now {title}" if holders else f"The console now plays {title}"
        self.tell(f"{person.name} was skipped. {after}.", logged=True)

    def _check_somebody_could_guess(self, game: LiveGame, skipped: Person) -> None:
        """In a team of two, both would know the secret for the rest of the game."""
        role, roster = game.roles.of(skipped), self._roster
        if role is None or role.rotates or not roster.is_here(skipped):
            return
        team = [each for each in roster.players if each.bench == role.bench]
        unknowing = [each for each in team if not game.secrets.known_to(each)]
        if not roster.has_console and skipped not in unknowing and len(unknowing) == 1:
            raise PlayerError(f"{skipped.name} has looked, so nobody would be left to guess.")

    def _take_out_of_play(self, person: Person) -> None:
        if game := self._current.game:
            game.pause_for(person)
            game.roles.stand_up(person)
            game.pointers.pop(person, None)

    def _watch(self, person: Person) -> None:
        self._take_out_of_play(person)
        if not person.watching:
            self.tell(f"{person.name} is just watching.")
        self._roster.set_watching(person, True)
        person.pins = []

    def _reserve(self, person: Person, wish: Sit) -> None:
        games = self._dealer.games.values()
        if wish.seat and not any(wish.seat in game.all_seats for game in games):
            raise PlayerError("There is no such seat in any game.")
        holder = next((p for p in self._roster if wish.seat in p.pins and p is not person), None)
        if holder and any(wish.seat in game.secret_seats for game in games):
            if self._roster.is_here(holder):
                raise PlayerError(f"{holder.name} has that seat.")
            holder.pins.remove(wish.seat)
        person.pins = [wish.seat] if wish.seat else []
        if wish.bench is not None:
            person.bench, person.chose_team = wish.bench, True
        self._join_in(person)

    def _sit_in(self, game: LiveGame, person: Person, wish: Sit) -> None:
        role, before = _role_wished_for(game, wish), game.roles.of(person)
        if person.watching and any(pad.open for pad in game.scene.pads):
            raise PlayerError("Watchers see every pad, so join a team when this round is over.")
        if not game.secrets.may_take(person, role):
            raise PlayerError(SEEN_SECRET)
        if wish.seat or role.secret:
            game.roles.take(person, role, game.secrets, wish.stay)
        elif person.bench != role.bench:
            game.roles.stand_up(person)
            person.bench, person.chose_team = role.bench, True
        self._join_in(person)
        game.pointers.pop(person, None)
        game.settle()
        if game.roles.of(person) != before:
            self.tell_role(person, "took the seat of")

    def _join_in(self, person: Person) -> None:
        if not person.plays:
            person.seated_at = self._roster.next_number()
        self._roster.set_watching(person, False)
        person.left_out = False


def _role_wished_for(game: LiveGame, wish: Sit) -> Role:
    """Joining a team means its plainest role."""
    roles = game.scene.roles
    if wish.seat:
        if role := game.scene.role(wish.seat):
            return role
        seats = ", ".join(role.seat for role in roles)
        raise PlayerError(f"This game has no such seat. It has {seats}.")
    free = [role for role in roles if role.bench == wish.bench and not role.computer]
    if not free:
        raise PlayerError("This game has no place for people on that team.")
    return min(free, key=lambda role: role.secret)
