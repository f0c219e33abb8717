"""Which screen a frame calls for. Each is imported when first shown, to keep start-up quick."""

from importlib import import_module
from typing import NamedTuple

from partygames.ui.screens.base import TableScreen
from partygames.ui.session import Session

_PLAIN = "screens.plain_game.PlainGameScreen"
# Those that are opened over another, by the action `app.open`.
OVERLAYS = {
    "people": "screens.lobby.LobbyScreen",
    "invitation": "screens.invitation.InvitationScreen",
    "set_up": "screens.set_up.SetUpScreen",
    "word_lists": "screens.word_lists.WordListsScreen",
    "gallery": "screens.gallery.GalleryScreen",
    "tonights_pictures": "screens.gallery.TonightsPicturesScreen",
    "saves": "screens.saves.SavesScreen",
    "free_pad": "screens.free_pad.FreePadScreen",
    "curtain": "screens.curtain.CurtainScreen",
    "name": "screens.joining.NameScreen",
    "help": "screens.reading.HelpScreen",
    "log": "screens.reading.LogScreen",
    "too_small": "screens.joining.TooSmallScreen",
}


class Route(NamedTuple):
    """When any of this changes, the screen is made afresh, so no secret outstays its view."""

    screen: str
    game_id: str = ""
    secret_seat: str | None = None


def route_for(session: Session) -> Route:
    frame = session.latest
    if session.where.opens_on == "sketch":
        return Route(OVERLAYS["free_pad"])
    if frame is None or session.is_lost:
        return Route("screens.joining.WaitingScreen")
    if frame.kind == "stranger":
        return Route(OVERLAYS["name"])
    if frame.game is None:
        return Route("screens.home.HomeScreen" if frame.kind == "console" else OVERLAYS["people"])
    game = frame.game
    if frame.kind == "visitor" and not game.revealed:
        return Route(OVERLAYS["curtain"], game.id)
    # A game's package names its screens. A game that has none gets a plain one.
    own = import_module(f"partygames.ui.{game.screens}").SCREENS if game.screens else {}
    screen = f"{game.screens}.{own[game.shows.screen]}" if game.shows.screen in own else _PLAIN
    return Route(screen, game.id, game.seat if game.revealed else None)


def build(path: str, session: Session, *arguments: object) -> TableScreen:
    module, _, name = f"partygames.ui.{path}".rpartition(".")
    screen: TableScreen = getattr(import_module(module), name)(session, *arguments)
    return screen
