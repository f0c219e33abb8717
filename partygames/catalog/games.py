"""Each game's rules, and its computer player if it has one."""

from collections.abc import Collection, Sequence

from partygames.core.game import Computer, Game
from partygames.core.machine import Move
from partygames.games.codenames.game import Codenames
from partygames.games.codenames.state import Options
from partygames.games.codenames.view import View
from partygames.games.duet.game import Duet
from partygames.games.pictionary.game import Pictionary


class CodenamesComputer:
    """Imports the player, and so NumPy, only when a computer sits down."""

    def is_wanted(self, options: Options) -> bool:
        return bool(options.computer)

    def unknown_words(self, words: Sequence[str]) -> Collection[str]:
        from partygames.computer.player import unknown_words

        return unknown_words(words)

    def choose(self, view: View, seat: str, options: Options, may_ask: bool) -> Move:
        from partygames.computer.player import choose_move

        return choose_move(view, seat, options.level, options.style)


GAMES: dict[str, Game] = {"codenames": Codenames(), "pictionary": Pictionary(), "duet": Duet()}
COMPUTERS: dict[str, Computer] = {"codenames": CodenamesComputer()}
