"""What the grid page and the key page share."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from partygames.games.codenames.state import TEAMS, Count, Team
from partygames.games.codenames.view import View
from partygames.table.messages import TurnHourglass
from partygames.ui.codenames import grid
from partygames.ui.codenames.log import LogPage, log_lines
from partygames.ui.kit.cells import fit
from partygames.ui.kit.feed import paint_feed
from partygames.ui.kit.keys import ARROWS, Key
from partygames.ui.kit.surface import Action, Span, Surface, inset, row
from partygames.ui.screens.game_page import GamePage
from partygames.ui.session import Session

COUNTS: dict[str, Count] = {**{str(number): number for number in range(10)}, "*": "unlimited"}
_WIDE = 108


class CodenamesPage(GamePage):
    title = "CODENAMES"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor: int | None = None
        self._log_is_beside = False

    @property
    def view(self) -> View:
        view: View = self.game.view
        return view

    @property
    def chosen_word(self) -> str | None:
        card = None if self.cursor is None else self.view.cards[self.cursor]
        return card.word if card and not card.covered else None

    def side(self, team: Team) -> str:
        bench = TEAMS.index(team)
        return self.team(bench) if bench < len(self.game.benches) else "● Blue"

    def title_left(self) -> list[Span]:
        spans: list[Span] = []
        for team in TEAMS:
            name = fit(self.side(team), 18 if self.is_table else 9)
            left = f"  {name}: {self.view.agents_left[team]} left"
            spans.append((left, self.look.text(team, "panel", bold=True)))
        return spans

    def choose(self, place: int | None) -> None:
        self.cursor = place

    def cursor_keys(self, live: bool) -> list[Key]:
        def move(dx: int, dy: int) -> None:
            self.choose(grid.step(self.cursor, dx, dy))

        moves = [Key(name, "", partial(move, *way)) for name, way in ARROWS.items()]
        return [Key("arrows", "Choose", live=live), *moves]

    def click_card(self, place: int, confirm: Action | None) -> None:
        """The second step may be a second click, but not a double click."""
        if place == self.cursor and confirm and self.session.was_still:
            confirm()
        else:
            self.choose(place)

    def shared_keys(self) -> list[Key]:
        playing, send = self.view.phase != "over", self.session.send
        hourglass = "Stop hourglass" if self.game.hourglass else "Hourglass"
        return [
            self.pause_key(),
            Key("l", "Log", self._open_log, in_footer=not self._log_is_beside),
            self.undo_key(),
            Key("h", hourglass, partial(send, TurnHourglass()), playing),
            *self.table_keys(),
        ]

    def paint_counts(
        self, surface: Surface, area: Region, label: str, pick: Callable[[Count], object]
    ) -> None:
        """The clue's number, for the mouse."""
        look = self.look
        x = area.x + (area.width - len(label) - 3 * len(COUNTS) - 9) // 2
        x = surface.put(x, area.y, label, look.text("quiet"))
        for key, count in COUNTS.items():
            surface.button(Region(x, area.y, 3, 1), partial(pick, count))
            x = surface.put(x, area.y, f" {key} ", look.text("accent", "panel", bold=True))
        surface.put(x, area.y, "no limit ", look.text("quiet", "panel"))

    def paint_sidebar(self, surface: Surface, area: Region) -> Region:
        """In a wide window, the log and the chat. Returns the room that is left."""
        self._log_is_beside = area.width >= _WIDE
        if not self._log_is_beside:
            return area
        rest, side = area.split_vertical(-max(28, area.width // 5))
        if self.frame.people:
            side, chat = side.split_horizontal(-max(6, side.height // 3))
            inside = surface.box(chat, self.look.text("line"), title="Talk")
            paint_feed(surface, inside, self.frame.feed)
        inside = surface.box(side, self.look.text("line"), title="Log")
        lines = log_lines(self.game, self.look, inside.width)
        for offset, span in enumerate(lines[max(0, len(lines) - inside.height) :]):
            surface.line(row(inside, offset), [span])
        return inset(rest, sides=1)

    def pointers(self) -> dict[int, str]:
        names: dict[int, list[str]] = {}
        for person in self.frame.people:
            if person.points_at is not None:
                names.setdefault(person.points_at, []).append(person.name)
        return {place: ",".join(pointing) for place, pointing in names.items()}

    def _open_log(self) -> None:
        self.session.open(LogPage(self.session))
