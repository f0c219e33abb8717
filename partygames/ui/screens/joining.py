"""A seat's first pages: waiting for the console, and giving a name."""

from functools import partial

from textual.geometry import Region

from partygames.core.party import NAME_LIMIT
from partygames.core.text import listed
from partygames.table.messages import Hello, Refused
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, centred, row
from partygames.ui.page import Page
from partygames.ui.session import Session


class WaitingPage(Page):
    title = "PARTYGAMES"

    def keys(self) -> list[Key]:
        return [Key("ctrl+q", "Leave", self.session.host.leave)]

    def paint_body(self, surface: Surface, area: Region) -> None:
        text = "Finding the table…"
        if self.session.is_lost:
            text = (
                "The console has gone away. The game is saved, and this seat reconnects by itself "
                "when somebody runs `partygames resume`."
            )
        surface.paragraph(centred(area, 56, 3), text, self.look.text(bold=True), 0.5)

    def take_refusal(self, refusal: Refused) -> None:
        advice = " If that is you, run `partygames join` and type the name there."
        self.session.host.leave(refusal.reason + advice * (refusal.kind == "name-taken"))


class NamePage(Page):
    title = "TAKE A SEAT"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._name = Field(NAME_LIMIT)

    def follow(self) -> None:
        if self.session.frame.you and not self.session.frame.borrows:
            self.close()

    def keys(self) -> list[Key]:
        leave = Key("ctrl+q", "Leave", self.session.host.leave)
        return [Key("enter", "Join", self._join), Key("escape", "Back", self._go_back), leave]

    def take_key(self, key: str) -> bool:
        return key != "?" and self._name.press(key)

    def take_paste(self, text: str) -> None:
        self._name.insert(text.strip())

    def take_refusal(self, refusal: Refused) -> None:
        if refusal.kind == "name-taken":
            question = f"{refusal.reason} Is that you, on a connection that dropped?"
            self.ask(question, "Yes, take my seat back", partial(self._join, take_over=True))
        else:
            super().take_refusal(refusal)

    def paint_body(self, surface: Surface, area: Region) -> None:
        inside = surface.box(centred(area, 60, 12), self.look.text("line"))
        surface.centre(row(inside, 1), "What is your name?", self.look.text("accent", bold=True))
        self._name.paint(surface, centred(row(inside, 3), NAME_LIMIT + 4, 1))
        people = [person for person in self.session.frame.people if not person.is_visitor]
        here, away = ([p.name for p in people if p.online == online] for online in (True, False))
        if here:
            surface.centre(row(inside, 5), f"Here: {listed(here)}", self.look.text("quiet"))
        if away:
            advice = f"Away: {listed(away)}. The same name gets its seat back."
            surface.paragraph(row(inside, 7, 2), advice, self.look.text("quiet"), 0.5)

    def _go_back(self) -> None:
        if self in self.session.overlays:
            self.close()
        else:
            self.session.host.leave()

    def _join(self, take_over: bool = False) -> None:
        if name := self._name.text.strip():
            self.session.send(Hello(name, client=self.session.where.client, take_over=take_over))
        else:
            self.warn("Type a name first.")
