"""The game that is on the table, if any: dealing one, resuming one, and putting it away."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Sequence

import msgspec
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.party import Party
from partygames.store.store import Store
from partygames.table import saves, scoreboard
from partygames.table.game.live import LiveGame
from partygames.table.game.match import Match
from partygames.table.game.plan import Plan
from partygames.table.game.records import Origins, Records
from partygames.table.people.reunion import Reunion, reunite
from partygames.table.people.roster import Person, Roster
from partygames.table.people.teams import rooms_in
from partygames.table.setup.dealer import Dealer

SEATS_GAMES_KEPT = 10  # Of the unfinished games that were started from seats, and then replaced.


class CurrentGame:
    def __init__(
        self,
        store: Store,
        dealer: Dealer,
        roster: Roster,
        now: Callable[[], float],
    ) -> None:
        self._store = store
        self._dealer = dealer
        self._roster = roster
        self._now = now
        self.game: LiveGame | None = None
        self._save: saves.Save | None = None
        self._starter: Person | None = None  # If it was started from a seat.
        self._seats_games: dict[str, Person] = {}  # Those that were replaced, with their starters.

    @property
    def playing(self) -> LiveGame:
        if self.game is None:
            raise PlayerError("No game is being played.")
        return self.game

    @property
    def is_unfinished(self) -> bool:
        return self.game is not None and self.game.scene.outcome is None

    @property
    def record(self) -> str:
        if self.game is None or self._save is None:
            return ""
        return scoreboard.record(self._store.scores, self.game.rules.name, self._save.outcome)

    def deal(self, plan: Plan, seed: str | None = None) -> None:
        """As the command line asks: with the last party's names, if they fit."""
        roster, deck = self._roster, self._dealer.deck(plan)
        benches = self._dealer.game(plan.game).benches(self._dealer.options(plan))
        if plan.party.players == 1 or len({each.bench for each in roster}) != len(benches):
            roster.forget_last_party()
            roster.is_presumed = True  # Nor has anything shown how many are here.
        roster.expect(plan.party.players)
        plan = replace(plan, party=Party(roster.headcount()))
        self._begin(plan, deck, seed, 0, roster.next_players())

    def start(self, plan: Plan, people: Sequence[Person], starter: Person | None) -> None:
        plan = self.next_up(plan, people)
        self._begin(plan, self._dealer.deck(plan), None, 0, people)
        self._starter = starter

    def rematch(self) -> None:
        """For whoever is here now, and from the same deck, since its word file may be gone."""
        game, roster = self.playing, self._roster
        plan, options, rules = game.origins.plan, game.options, game.rules
        people, count = roster.next_players(), roster.headcount()
        if game.is_alone and options != rules.suit(options, max(count, rules.min_players)):
            people, count = [each for each in people if each.plays], 1
        shapes = [
            rules.suit(options, max(n, rules.min_players)) for n in (plan.party.players, count)
        ]
        if shapes[0] != shapes[1]:
            options = shapes[1]
        elif len({bench.is_team for bench in game.benches}) > 1:
            _move_round([person for person in people if not game.roles.pinned(person)])
        plan = replace(plan, options=msgspec.to_builtins(options), party=Party(count))
        deck, origins = game.match.state.deck, game.origins
        self._begin(
            self.next_up(plan, people), deck, origins.chosen_seed, origins.rematches + 1, people
        )

    def next_up(self, plan: Plan, people: Sequence[Person]) -> Plan:
        """The plan, moved on by how far these people have got in a game that remembers that."""

        names = [person.name for person in people]

        def best(contest: str) -> int | None:
            return self._store.scores.best(plan.game, scoreboard.personal(contest, names))

        options = self._dealer.game(plan.game).next_up(self._dealer.options(plan), best)
        return replace(plan, options=msgspec.to_builtins(options))

    def resume(self, game_id: str) -> Reunion:
        if self.game and self.game.origins.id == game_id:
            return Reunion()
        stored = saves.load(self._store, game_id, self._dealer)
        self._seats_games.pop(game_id, None)
        self._make_way()
        self._store.scores.go_on_with(stored.origins.evening)
        reunion = reunite(self._roster, stored.people, self._now())
        self._roster.name_teams(stored.records.team_names or ())
        self._roster.unnamed = stored.records.unnamed if self._roster.has_console else 0
        game = LiveGame(stored.origins, stored.match, stored.records, self._roster, self._now)
        for pad, ops in stored.ink.items():
            for op in ops:
                game.pads.sketches[pad].apply(op)
        game.pads.pictures = {picture.pad: picture for picture in stored.pictures}
        game.clocks.set_back(game.scene.timer, self._now(), stored.elapsed, grace=1)
        for old, new in reunion.renamed.items():
            game.roles.rename(old, new)
        game.settle()
        for person in reunion.others:
            if person.online and not person.watching:
                game.add_latecomer(person)
        self._put_on_the_table(game, is_stored=True)
        return reunion

    def put_away(self, keep_finished: bool = False) -> None:
        if self.game and self._save:
            self.game.roles.remember_turns()
            self._save.close(keep_finished)
        self.game, self._save, self._starter = None, None, None
        for person in self._roster:
            person.left_out = False

    def store(self, viewers: Collection[str]) -> None:
        if self._save:
            self._save.write(viewers)
        elif self._store.database.failure:
            self._store.database.flush()

    def _begin(
        self, plan: Plan, deck: Deck, seed: str | None, rematches: int, people: Sequence[Person]
    ) -> None:
        match = self._dealer.deal(plan, deck, seed, self._store.seen_words, rematches)
        if not self._roster.has_console:
            _check_enough_players(match, len(people))
        evening, names = self._store.scores.tonight(), tuple(person.name for person in people)
        origins = Origins(os.urandom(8).hex(), plan, evening, seed, rematches, names)
        self._make_way()
        self._store.games.delete_finished()
        self._roster.settle_who_is_here()
        game = LiveGame(origins, match, Records(), self._roster, self._now)
        game.deal_in(people)
        self._put_on_the_table(game, is_stored=False)

    def _put_on_the_table(self, game: LiveGame, is_stored: bool) -> None:
        game.settle()
        self.game, self._save = game, saves.Save(self._store, game, self._roster, is_stored)

    def _make_way(self) -> None:
        game, starter, is_unfinished = self.game, self._starter, self.is_unfinished
        self.put_away()
        if game and starter and is_unfinished:
            self._limit_seats_games(game, starter)

    def _limit_seats_games(self, game: LiveGame, starter: Person) -> None:
        """Or one seat could fill the host's store. Whoever has left most behind loses one."""
        if game.is_untouched:
            self._store.games.delete(game.origins.id)
            return
        games = self._seats_games
        games[game.origins.id] = starter
        if len(games) > SEATS_GAMES_KEPT:
            busiest, _ = Counter(reversed(games.values())).most_common(1)[0]
            oldest = next(game_id for game_id, person in games.items() if person is busiest)
            del games[oldest]
            if not self._store.locks.is_taken_by_another(oldest):
                self._store.games.delete(oldest)


def _check_enough_players(match: Match, players: int) -> None:
    """With no console, every role needs somebody's screen."""
    rules, state = match.game, match.state
    if players < rules.min_players:
        raise PlayerError(f"{rules.title} needs at least {rules.min_players} players.")
    needed = sum(room.least for room in rooms_in(rules.scene(state), rules.benches(state.options)))
    if players < needed:
        raise PlayerError(f"With these house rules, {rules.title} needs {needed} players.")


def _move_round(people: Sequence[Person]) -> None:
    """Where one plays for both teams, taking turns means changing benches."""
    benches = [person.bench for person in people]
    for person, bench in zip(people, benches[1:] + benches[:1], strict=True):
        person.bench = bench
