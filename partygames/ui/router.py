"""Which page is showing. It follows from the latest frame, so a secret page cannot outstay it."""

from partygames.table.messages import Conceal
from partygames.table.timing import Alarm
from partygames.ui.games import GAME_UIS
from partygames.ui.pad.free_pad import FreePadPage
from partygames.ui.page import Page
from partygames.ui.screens.curtain import CurtainPage
from partygames.ui.screens.home import HomePage
from partygames.ui.screens.joining import NamePage, WaitingPage
from partygames.ui.screens.lobby import LobbyPage
from partygames.ui.session import Session

IDLE_SECONDS = 180


class Router:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._base: Page = WaitingPage(session)
        self._game_id: str | None = None
        self._curtain_offered: object = None
        self._was_revealed = False
        self._idle = Alarm(session.where.timing, lambda: session.send(Conceal()))

    @property
    def page(self) -> Page:
        return self._session.overlays[-1] if self._session.overlays else self._base

    def follow(self) -> None:
        session, frame = self._session, self._session.latest
        wanted = self._wanted()
        game_id = frame.game.id if frame and frame.game else None
        if type(self._base) is not wanted or (game_id != self._game_id and wanted is not NamePage):
            same_game = game_id is not None and game_id == self._game_id and not session.is_lost
            for overlay in list(session.overlays):
                if not (same_game and overlay.is_sticky):
                    overlay.close()
                    if isinstance(overlay, CurtainPage):
                        self._curtain_offered = None
            self._base.stop()
            half_said = self._base.entry
            self._base, self._game_id = wanted(session), game_id
            self._base.entry = half_said
        if frame and not session.is_lost:
            self._mind_the_curtain()
        elif frame and frame.is_visitor:
            session.host.leave()  # A visitor has no seat to wait for.
        else:
            self._curtain_offered = None
        for page in (self._base, *session.overlays):
            page.follow()

    def note_input(self) -> None:
        self._idle.cancel()

    def stop(self) -> None:
        self._idle.cancel()
        for page in (self._base, *self._session.overlays):
            page.stop()

    def _wanted(self) -> type[Page]:
        session, frame = self._session, self._session.latest
        if session.where.sketch_only:
            return FreePadPage
        if frame is None or session.is_lost:
            return WaitingPage
        if frame.you is None:
            return NamePage
        if frame.game is None:
            return LobbyPage if frame.you else HomePage
        return LobbyPage if frame.seat is None else GAME_UIS[frame.game.name].page_for(frame)

    def _mind_the_curtain(self) -> None:
        session, frame = self._session, self._session.frame
        if frame.revealed and frame.borrows:
            self._idle.set(IDLE_SECONDS)
        else:
            self._idle.cancel()
        curtain = frame.game.curtain if frame.game else None
        if frame.is_visitor and not frame.revealed and (self._was_revealed or not curtain):
            session.host.leave()  # The public screen is the pane beneath this popup.
        self._was_revealed = frame.revealed
        # A seat opens on the curtain when a secret becomes its own to see.
        offer = (self._game_id, curtain) if frame.you and curtain else None
        if offer and offer != self._curtain_offered and not frame.revealed:
            session.open(CurtainPage(session))
        self._curtain_offered = offer
