"""A console without a screen, and a quick way to any phase of a game."""

from partygames import protocol as m
from partygames.cli import options
from partygames.core.machine import TABLE, Timeout
from partygames.games.codenames import moves as codenames
from partygames.games.doodle import moves as doodle
from partygames.games.finale import rules as finale
from partygames.games.pictionary import moves as pictionary
from partygames.games.pictionary.state import CATEGORIES
from partygames.games.telephone import moves as telephone
from partygames.games.telephone.scene import TEASE_SECONDS
from partygames.sketch.ops import Begin, End, Extend
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.table.storage.saves import latest_game
from partygames.table.table import Table
from tests.support.timing import HandTurnedTiming


class Console:
    def __init__(self, shared=False):
        self.store, self.timing = Store(home()), HandTurnedTiming()
        self.table = Table(self.store, options.dealer(), self.timing, always_shared=shared)
        self.heard = []
        self.link = None

    def __enter__(self):
        self.link = self.table.connect(self.heard.append)
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.table.close(keep_finished=True)
        self.store.close()

    @property
    def live(self):
        return self.table.game

    @property
    def state(self):
        return self.live.match.state

    @property
    def view(self):
        seat = self.live.access.viewing_seat(self.link) if self.link else TABLE
        return self.live.rules.view(self.state, seat)

    @property
    def frame(self):
        return next(event for event in reversed(self.heard) if isinstance(event, m.Frame))

    def start(self, game, seed="1", players=None, words=None, **rules):
        if game == "finale":
            self.start("doodle", seed, 3, rounds=1).play_to("over")
            self.send(m.EndEvening())
            return self
        self.table.evening.current.deal(options.plan(game, players, words, **rules), seed)
        self.table.publish()
        return self

    def resume(self):
        self.send(m.Resume(latest_game(self.store)))
        return self

    def send(self, request):
        assert self.table.handle(self.link, request), self.heard[-1]

    def play(self, *moves):
        for move in moves:
            refusal = self.live.play(TABLE, move)
            assert refusal is None, refusal
            self.table.publish()

    def draw(self, y=500):
        pad = next(each.pad for each in self.frame.game.pads if each.mine)
        self.send(m.Draw(pad.id, (Begin("pen", 0, 200, y), Extend(1500, y), End())))

    def word(self, identity):
        """A word that is still showing."""
        cards = zip(self.state.words, self.state.key, strict=True)
        return next(word for word, kind in cards if kind == identity and word in self.state.showing)

    def play_to(self, phase):
        """Plays on by the shortest way, drawing on each pad that it passes."""
        if phase == "draw":  # Telephone's second step.
            self.play_until(lambda state: state.step == 1)
        else:
            self.play_until(lambda state: state.phase == phase, phase)

    def play_until(self, has_arrived, phase=""):
        for _ in range(500):
            if has_arrived(self.state):
                return
            self.play(getattr(self, f"_in_{self.live.rules.name}")(phase))
        raise AssertionError("The game never got there.")

    def _in_codenames(self, goal):
        state = self.state
        if state.phase == "clue":
            return codenames.Clue(9)
        if state.phase == "cover":
            coop = state.options.mode == "coop"
            return codenames.Cover(self.word("blue" if coop else state.turn))
        if goal != "cover":
            return codenames.Guess(self.word(state.turn))
        if state.options.mode == "coop":
            return codenames.Guess(self.word("bystander"))
        return codenames.Foul()

    def _in_pictionary(self, goal):
        state = self.state
        match state.phase:
            case "ready":
                return pictionary.Deal()
            case "choose":
                return pictionary.Second(next(c for c in CATEGORIES if c != state.category))
            case "study":
                records = state.round.recording in ("due", "running")
                return pictionary.Record() if records else pictionary.Start()
            case "sketch":
                if any(each.mine for each in self.frame.game.pads):
                    self.draw()
                return Timeout() if goal in ("buzzer", "choose") else pictionary.Guessed(state.turn)
            case "buzzer":
                return pictionary.Next()
        return pictionary.RollDie()

    def _in_doodle(self, _goal):
        if self.state.phase == "sketch":
            self.draw()
        return doodle.Next() if self.state.phase == "reveal" else Timeout()

    def _in_telephone(self, _goal):
        if self.state.phase == "show":
            self.timing.advance(TEASE_SECONDS + 0.1)
            return telephone.Next()
        if self.state.task(seat := self.state.console_turn) == "draw":
            self.send(m.Reveal(seat))
            self.draw()
        return Timeout()

    def _in_finale(self, _goal):
        return finale.Vote(0) if self.state.phase == "vote" else finale.Next()
