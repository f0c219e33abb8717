"""Each game's rules, and its computer player if it has one."""

from collections.abc import Collection, Sequence

from partygames.core.game import Computer, Game
from partygames.core.machine import Move
from partygames.games.codenames import state as codenames_state
from partygames.games.codenames import view as codenames_view
from partygames.games.codenames.game import Codenames
from partygames.games.duet import state as duet_state
from partygames.games.duet import view as duet_view
from partygames.games.duet.game import Duet
from partygames.games.pictionary.game import Pictionary


class WordGridComputer:
    """Imports the players, and so NumPy, only when a computer sits down."""

    def is_wanted(self, options: codenames_state.Options | duet_state.Options) -> bool:
        return bool(options.computer)

    def unknown_words(self, words: Sequence[str]) -> Collection[str]:
        from partygames.computer.lexicon import unknown_words

        return unknown_words(words)


class CodenamesComputer(WordGridComputer):
    def choose(
        self, view: codenames_view.View, seat: str, options: codenames_state.Options, may_ask: bool
    ) -> Move:
        from partygames.computer.codenames import choose_move

        return choose_move(view, seat, options.level, options.style, may_ask)


class DuetComputer(WordGridComputer):
    def choose(
        self, view: duet_view.View, seat: str, options: duet_state.Options, may_ask: bool
    ) -> Move:
        from partygames.computer.duet import choose_move

        return choose_move(view, seat, may_ask)


GAMES: dict[str, Game] = {"codenames": Codenames(), "pictionary": Pictionary(), "duet": Duet()}
COMPUTERS: dict[str, Computer] = {"codenames": CodenamesComputer(), "duet": DuetComputer()}
