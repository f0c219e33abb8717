"""The register of games. Each computer player is imported only once it sits down."""

from collections.abc import Collection, Sequence
from importlib import import_module

from partygames.computer.player import Act, Computer, Sight
from partygames.core.game import AnyGame
from partygames.games.codenames.game import Codenames
from partygames.games.doodle.game import Doodle
from partygames.games.duet.game import Duet
from partygames.games.finale.game import Finale
from partygames.games.pictionary.game import Pictionary
from partygames.games.telephone.game import Telephone

# Each game, with the module in `computer/` that plays it, if one does.
_REGISTER: list[tuple[AnyGame, str]] = [
    (Codenames(), "codenames"),
    (Pictionary(), "pictionary"),
    (Duet(), "duet"),
    (Doodle(), "doodle"),
    (Telephone(), "telephone"),
]


class _LazyComputer:
    def __init__(self, module: str) -> None:
        self._module = f"partygames.computer.{module}"

    def unknown_words(self, words: Sequence[str], language: str) -> Collection[str]:
        return self._player().unknown_words(words, language)

    def drawable(self, words: Sequence[str], language: str) -> Collection[str]:
        return self._player().drawable(words, language)

    def act(self, sight: Sight) -> Act:
        return self._player().act(sight)

    def _player(self) -> Computer:
        player: Computer = import_module(self._module).PLAYER
        return player


GAMES: dict[str, AnyGame] = {game.name: game for game, _ in _REGISTER}
FINALE: AnyGame = Finale()
COMPUTERS: dict[str, Computer] = {
    game.name: _LazyComputer(module) for game, module in _REGISTER if module
}
