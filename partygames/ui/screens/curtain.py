"""What stands in front of every secret, and says who may look."""

from textual.geometry import Region

from partygames.table.messages import Reveal
from partygames.ui.kit.big_text import paint_big
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.screens.game_page import GamePage
from partygames.ui.screens.joining import NamePage
from partygames.ui.session import Session


class CurtainPage(GamePage):
    title = "SECRET"
    footer_rows = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seat = self.game.curtain or ""

    def follow(self) -> None:
        if self.game.curtain != self._seat or self.frame.revealed:
            self.close()

    def keys(self) -> list[Key]:
        back = self.session.host.leave if self.frame.is_visitor else self.close
        keys = [
            Key("enter", f"Show {self.ui.secret}", self._lift),
            Key("escape space", "Back", back),
        ]
        if self.frame.is_visitor:
            keys.append(Key("v", "A seat of my own", self._ask_name))
        return keys

    def take_stray_letter(self) -> None:
        self.session.lost_field = True  # A clue typed here must not reach the public page.

    def paint_body(self, surface: Surface, area: Region) -> None:
        look, bench = self.look, self.game.place(self._seat).role.bench
        colour = self.ui.marks[bench][1]
        for x in range(area.x, area.right):
            fold = Region(x, area.y, 1, area.height + 1)
            surface.fill(fold, look.text(colour), "░" if x % 4 else "│")
        sign = centred(area, 66, 15)
        surface.fill(sign, look.text())
        inside = surface.box(sign, look.text(colour), heavy=True)
        if not paint_big(surface, row(inside, 1, 3), "SECRET", look.text(colour, bold=True)):
            surface.centre(row(inside, 2), "S E C R E T", look.text(colour, bold=True))
        names, title = self.game.place(self._seat).names, self.title_of(self._seat)
        reader = f"{names[0]} ({title})" if names else title
        surface.centre(row(inside, 5), f" {reader} only ", look.chip(colour))
        advice = (
            "Everybody else: look away." if self.frame.borrows else "Only this screen shows it."
        )
        surface.centre(row(inside, 7), advice, look.text(bold=True))
        button = surface.centre(
            row(inside, 9), f" Enter shows {self.ui.secret} ", look.chip("card")
        )
        surface.button(button, self._lift)
        if self.session.where.overlooked:
            warning = "This runs inside tmux or screen: anybody attached to that sees it too."
            surface.paragraph(inset(inside, top=11), warning, look.text("accent", bold=True), 0.5)

    def _lift(self) -> None:
        if self.session.where.shared:
            self.warn("This screen was opened with --shared-screen, so it shows no secret.")
        elif not self.session.was_still:
            self.say("Too quick. Keep still for half a second, then press Enter.")
        else:
            if move := self.ui.first_move(self.game):
                self.session.play(move)
            self.session.send(Reveal())

    def _ask_name(self) -> None:
        self.session.open(NamePage(self.session))
