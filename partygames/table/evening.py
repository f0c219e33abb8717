"""Everything that a request can change: the people, the chat, the set-up and the game in play."""

from collections.abc import Callable

from partygames.core.errors import PlayerError
from partygames.core.party import Party
from partygames.core.translation import tr
from partygames.match.dealer import Dealer
from partygames.store.store import Store
from partygames.table.current import CurrentGame
from partygames.table.doors import Doors
from partygames.table.feed import Feed
from partygames.table.game.live import LiveGame
from partygames.table.seating.roster import Roster
from partygames.table.seating.seating import Seating
from partygames.table.setup.offers import Offers


class Evening:
    def __init__(
        self,
        store: Store,
        dealer: Dealer,
        now: Callable[[], float],
        has_console: bool,
        always_shared: bool,
        is_attached: Callable[[str], bool],
    ) -> None:
        """An `always_shared` console, such as a tmux pane, never gets a secret."""
        self.store = store
        self.dealer = dealer
        self.always_shared = always_shared
        last_party = store.setting("party", Party()) if has_console else Party(0)
        self.roster = Roster(last_party, now, is_attached, has_console)
        self.feed = Feed()
        self.seating = Seating(self.roster, self.feed, dealer.games.values(), now)
        self.offers = Offers(store, dealer)
        self.current = CurrentGame(store, dealer, self.offers, self.seating)
        self.doors: Doors | None = None
        self._to_undo: object = None  # The move that a request to undo is about.

    @property
    def game(self) -> LiveGame | None:
        return self.current.game

    @property
    def playing(self) -> LiveGame:
        if self.current.game is None:
            raise PlayerError(tr("No game is being played."))
        return self.current.game

    @property
    def moment(self) -> str:
        return f"{self.game.id}-{self.game.records.moment}" if self.game else "lobby"

    @property
    def is_ending(self) -> bool:
        return self.game is not None and self.game.rules is self.dealer.finale

    @property
    def has_a_story(self) -> bool:
        """Whether enough has happened for a finale."""
        pictures = self.current.illustrated or (self.game and self.game.pictures)
        return not self.is_ending and bool(pictures or self.store.scores.played())

    def secret_name(self, id_: str) -> str:
        """For a line of chat that is kept from some until that secret is out."""
        return f"{self.playing.id}/{id_}"

    def read_clocks(self) -> None:
        if self.game:
            self.game.clocks.advance(self.seating.now())

    def settle(self) -> None:
        """Works out all that follows from a change, or from the time that has passed."""
        self.read_clocks()
        self.seating.follow_time()
        host = self.seating.console or next((x for x in self.seating.links if x.is_host), None)
        if host and not (self.game or self.has_a_story):
            self.offers.follow_host(host.language)
        if game := self.game:
            game.settle()
            before, self._to_undo = self._to_undo, game.match.last_own_move
            if before is not self._to_undo:
                self.seating.proposals.drop(lambda each: each.kind == "undo" or each.passes)
            secrets = {self.secret_name(secret.id) for secret in game.scene.secrets}
            for entry in self.feed.entries:
                if entry.secret.startswith(game.id) and entry.secret not in secrets:
                    entry.secret = ""
        self.feed.for_the_log.clear()
