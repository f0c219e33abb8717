"""Each game's pages. A new game's are registered here."""

from partygames.ui.codenames.game import CODENAMES
from partygames.ui.game_ui import GameUI
from partygames.ui.pictionary.game import PICTIONARY

GAME_UIS: dict[str, GameUI] = {"codenames": CODENAMES, "pictionary": PICTIONARY}
