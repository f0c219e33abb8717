"""Keeps the stack of screens in step with the table: one that the frame calls for, and overlays."""

import gc
from collections.abc import Awaitable, Callable
from contextlib import nullcontext

from textual.app import App
from textual.screen import Screen

from partygames.ui import routes
from partygames.ui.internals import forget_old_screens
from partygames.ui.screens.base import SMALLEST, TableScreen
from partygames.ui.screens.dialogs import Dialog
from partygames.ui.session import Session


class Navigator:
    def __init__(self, app: App[None], session: Session, drain: Callable[[], Awaitable[None]]):
        self._app = app
        self._session = session
        self._drain = drain
        self._route: routes.Route | None = None
        self._too_small: TableScreen | None = None

    @property
    def top(self) -> TableScreen:
        return [each for each in self._app.screen_stack if isinstance(each, TableScreen)][-1]

    @property
    def is_behind(self) -> bool:
        """An overlay that the game moved on beneath has closed."""
        return not self._overlays and not self._is_on_route()

    def open(self, name: str, *arguments: object) -> None:
        self._app.push_screen(routes.build(routes.OVERLAYS[name], self._session, *arguments))

    async def follow(self) -> None:
        await self._follow_route()
        if self._app.return_code is not None:
            return
        for screen in self._app.screen_stack:
            if isinstance(screen, TableScreen | Dialog) and screen.is_mounted:
                screen.follow()
        await self._follow_size()

    @property
    def _overlays(self) -> list[Screen[object]]:
        """Beneath them lie Textual's own blank screen, and the routed one."""
        return self._app.screen_stack[2:]

    def _is_on_route(self) -> bool:
        return self._route == routes.route_for(self._session)

    async def _follow_route(self) -> None:
        app, session = self._app, self._session
        old, new = self._route, routes.route_for(session)
        if old == new or (old and self._may_wait(old, new)):
            return
        if old and old.secret_seat and session.where.client and session.frame.kind != "seat":
            app.exit()  # A visitor's look is over, and the public screen is the pane beneath.
            return
        invites = old is None and session.where.opens_on == "invitation"
        # A batch hides the screens on the way. With none, it would only delay the first.
        with app.batch_update() if old or invites else nullcontext():
            while len(app.screen_stack) > 1:
                await app.pop_screen()
            self._too_small = None
            if old:  # A screen is all cycles, and the next should have its memory.
                forget_old_screens()
                gc.collect()
            # The table may have moved on meanwhile, and the screen must suit the latest frame.
            self._route = new = routes.route_for(session)
            screen = routes.build(new.screen, session)
            screen.route_is_current = lambda: routes.route_for(session) == new
            await app.push_screen(screen)
        if invites and not new.game_id:
            self.open("invitation")
        await self._drain()

    def _may_wait(self, old: routes.Route, new: routes.Route) -> bool:
        """Somebody reading an overlay is left in peace, unless a secret comes or goes."""
        is_same_game = old.game_id == new.game_id and not self._session.is_lost
        is_sticky = any(getattr(each, "IS_STICKY", False) for each in self._overlays[:1])
        return is_same_game and is_sticky and not (old.secret_seat or new.secret_seat)

    async def _follow_size(self) -> None:
        app = self._app
        if app.size.width >= SMALLEST[0] and app.size.height >= SMALLEST[1]:
            while self._too_small in app.screen_stack:
                await app.pop_screen()
            self._too_small = None
        elif self._too_small is None:
            self._too_small = routes.build(routes.OVERLAYS["too_small"], self._session)
            await app.push_screen(self._too_small)
