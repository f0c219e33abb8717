"""The game that is on the table, if any: dealing one, resuming one, and putting it away."""

import os
from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.party import Party
from partygames.core.recap import Highlight
from partygames.core.translation import tr, tr_n
from partygames.match.dealer import Dealer
from partygames.match.match import Match
from partygames.match.plan import Plan
from partygames.store.store import Store
from partygames.table import scoreboard
from partygames.table.game.live import LiveGame
from partygames.table.game.records import Dealt, Records
from partygames.table.seating import saved_people
from partygames.table.seating.dealing import deal_in
from partygames.table.seating.person import Person
from partygames.table.seating.seating import Seating
from partygames.table.seating.teams import rooms_in
from partygames.table.setup.offers import Offers
from partygames.table.storage import saves

SEATS_GAMES_KEPT = 10  # Of the unfinished games that were started from seats, and then replaced.


class CurrentGame:
    def __init__(self, store: Store, dealer: Dealer, offers: Offers, seating: Seating) -> None:
        self._store = store
        self._dealer = dealer
        self._offers = offers
        self._seating = seating
        self._roster = seating.roster
        self.game: LiveGame | None = None
        self.save: saves.Save | None = None
        self.illustrated: list[str] = []  # Tonight's earlier games that have pictures.
        self.highlights: list[Highlight] = []  # Of those games: each person's best of each kind.
        self._starter: Person | None = None  # If it was started from a seat.
        # Those that were replaced, each with its starter and when it was last played.
        self._seats_games: dict[str, tuple[Person, float]] = {}

    @property
    def is_unfinished(self) -> bool:
        return self.game is not None and self.game.scene.outcome is None

    def deal(self, plan: Plan, seed: str | None = None) -> None:
        """As the command line asks: with the last party's names, if they fit."""
        roster, deck = self._roster, self._dealer.deck(plan)
        benches = self._dealer.game(plan.game).benches(self._dealer.options(plan))
        teams_fit = len({each.bench for each in roster}) == len(benches)
        fits = teams_fit if benches else len(roster.next_players()) == plan.party.players
        if plan.party.players == 1 or not fits:
            roster.forget_last_party()
            roster.is_presumed = True  # Nor has anything shown how many are here.
        roster.expect(plan.party.players)
        plan = replace(plan, party=Party(roster.headcount()))
        self._begin(plan, deck, seed, 0, roster.next_players())

    def start(self, plan: Plan, people: Sequence[Person], starter: Person | None) -> None:
        plan = self.next_up(plan, people)
        self._begin(plan, self._dealer.deck(plan), None, 0, people)
        self._starter = starter

    def rematch(self, game: LiveGame) -> None:
        """For whoever is here now, and from the same deck, since its word file may be gone."""
        plan, options, rules = game.dealt.plan, game.match.options, game.rules
        people, count = self._roster.next_players(), self._roster.headcount()
        if game.roles.is_alone and options != rules.suit(options, max(count, rules.min_players)):
            people, count = [each for each in people if each.plays], 1
        usual = [
            rules.suit(options, max(n, rules.min_players)) for n in (plan.party.players, count)
        ]
        if usual[0] != usual[1]:
            options = self._offers.suited(rules, options, count)
        elif len({bench.is_team for bench in game.roles.benches}) > 1:
            _move_round([person for person in people if not game.roles.pinned(person)])
        plan = replace(plan, options=msgspec.to_builtins(options), party=Party(count))
        seed, rematches = game.dealt.chosen_seed, game.dealt.rematches + 1
        deck = game.match.state.deck
        if plan.options.get("computer") and not game.dealt.plan.options.get("computer"):
            deck = self._dealer.deck(plan)  # Of words that it knows.
        self._begin(self.next_up(plan, people), deck, seed, rematches, people)

    def next_up(self, plan: Plan, people: Sequence[Person]) -> Plan:
        """The plan, moved on by how far these people have got in a game that remembers that."""
        names = [person.name for person in people]

        def best(contest: str) -> int | None:
            return self._store.scores.best(plan.game, scoreboard.personal(contest, names))

        options = self._dealer.game(plan.game).next_up(self._dealer.options(plan), best)
        return replace(plan, options=msgspec.to_builtins(options))

    def resume(self, game_id: str) -> None:
        if self.game and self.game.id == game_id:
            return
        stored, roster = saves.load(self._store, game_id, self._dealer), self._roster
        self._seats_games.pop(game_id, None)
        self._make_way()
        self._store.scores.go_on_with(stored.dealt.evening)
        matches = saved_people.bring_back(roster, stored.people, self._seating.now(), False)
        roster.name_teams(stored.records.team_names)
        roster.unnamed = stored.records.unnamed if roster.has_console else 0
        game = LiveGame(stored.dealt, stored.match, stored.records, self._seating)
        game.pictures = {picture.pad: picture for picture in stored.pictures}
        game.clocks.set_back(game.scene.timer, self._seating.now(), stored.elapsed, grace=1)
        self._put_on_the_table(game, is_stored=True)
        saved_people.seat_again(self._seating, game.roles, matches)

    def put_away(self, keep_finished: bool = False) -> None:
        if self.game and self.save:
            self.game.roles.remember_turns()
            self.highlights = scoreboard.with_highlights_of(self.game, self.highlights)
            self.save.close(keep_finished)
            if self.game.pictures and self.game.id not in self.illustrated:
                self.illustrated.append(self.game.id)
        self.game, self.save, self._starter = None, None, None
        self._seating.begin_game(None)
        for person in self._roster:
            person.left_out = False

    def _begin(
        self, plan: Plan, deck: Deck, seed: str | None, rematches: int, people: Sequence[Person]
    ) -> None:
        match = self._dealer.deal(plan, deck, seed, self._store.seen_words, rematches)
        if not self._roster.has_console:
            _check_enough_players(match, len(people))
        evening, names = self._store.scores.tonight(), tuple(person.name for person in people)
        dealt = Dealt(os.urandom(8).hex(), plan, evening, seed, rematches, names)
        self._make_way()
        self._store.games.delete_finished()
        self._roster.settle_who_is_here()
        game = LiveGame(dealt, match, Records(), self._seating)
        deal_in(game.roles, self._roster, people)
        self._put_on_the_table(game, is_stored=False)

    def _put_on_the_table(self, game: LiveGame, is_stored: bool) -> None:
        self.game, self.save = game, saves.Save(self._store, game, self._roster, is_stored)
        self._seating.begin_game(game.roles)
        self._seating.settle()

    def _make_way(self) -> None:
        game, starter, is_unfinished = self.game, self._starter, self.is_unfinished
        self.put_away()
        if game and starter and is_unfinished:
            self._limit_seats_games(game, starter)

    def _limit_seats_games(self, game: LiveGame, starter: Person) -> None:
        """Or one seat could fill the host's store. Whoever has left most behind loses one."""
        if game.match.steps[-1].number == 0:
            self._store.games.delete(game.id)
            return
        games = self._seats_games
        games[game.id] = starter, self._store.games.played_at(game.id)
        if len(games) > SEATS_GAMES_KEPT:
            busiest, _ = Counter(who for who, _ in reversed(games.values())).most_common(1)[0]
            oldest = next(game_id for game_id, (who, _) in games.items() if who is busiest)
            _, played_at = games.pop(oldest)
            self._store.games.delete(oldest, if_played_at=played_at)


def _check_enough_players(match: Match, players: int) -> None:
    """With no console, every role needs somebody's screen."""
    rules = match.game
    if players < rules.min_players:
        raise PlayerError(
            tr_n(
                "{game} needs at least {count} player.",
                "{game} needs at least {count} players.",
                rules.min_players,
                game=tr(rules.title),
            )
        )
    needed = sum(room.least for room in rooms_in(match.scene, rules.benches(match.options)))
    if players < needed:
        raise PlayerError(
            tr_n(
                "With these house rules, {game} needs {count} player.",
                "With these house rules, {game} needs {count} players.",
                needed,
                game=tr(rules.title),
            )
        )


def _move_round(people: Sequence[Person]) -> None:
    """Where one plays for both teams, taking turns means changing benches."""
    benches = [person.bench for person in people]
    for person, bench in zip(people, benches[1:] + benches[:1], strict=True):
        person.bench = bench
