"""The picturist's page: the prompt, behind the curtain."""

from functools import partial

from rich.cells import cell_len
from textual.geometry import Region

from partygames.core.text import listed
from partygames.games.pictionary.moves import Redeal, Second
from partygames.games.pictionary.state import Category
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.pictionary.common import PictionaryPage
from partygames.ui.pictionary.labels import CATEGORIES
from partygames.ui.session import Session

_DONTS = "No letters, numbers, speaking or signs."


class PromptPage(PictionaryPage):
    title = "PROMPT"
    footer_rows = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._menu = Menu()

    def keys(self) -> list[Key]:
        hide = self.hide_key("space escape tab s")
        if self.view.card:
            others = self._others()
            pick = partial(self.session.play, Second(others[self._menu.at(len(others))]))
            return [self.calmly(Key("enter", "Draw this too", pick)), hide, *self._menu.keys(4)]
        if self.view.phase != "study":
            return [self.hide_key("space escape tab s enter")]
        keys = [
            self.go_key(),
            hide,
            self.move_key("n", "New prompt", Redeal()),
            self.foul_key(),
        ]
        return keys if self.frame.borrows else keys + self.table_keys()

    def paint_body(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        team = self.own_team or view.turn
        reader = self.who(self.frame.seat or self.picturist(team))
        self.paint_banner(surface, area, self.colour(team), f"{reader}: for your eyes only")
        card = centred(inset(area, top=2, sides=1), 100, 22)
        inside = surface.box(inset(card, bottom=5), look.text("line"))
        surface.line(row(card, 0), self.kind(), align=0.5)
        if view.card:
            self._paint_card(surface, inside, view.card)
        else:
            self._paint_prompts(surface, inside, view.prompts or ())
        notes = row(card, -5, 5)
        surface.centre(notes, self.challenge(), look.text("accent", bold=True))
        surface.paragraph(row(notes, 1, 2), self._company(), look.text(), 0.5)
        surface.centre(row(notes, 3), self._advice(), look.text(bold=True))
        surface.centre(row(notes, 4), _DONTS, look.text("quiet"))

    def _paint_prompts(self, surface: Surface, area: Region, prompts: tuple[str, ...]) -> None:
        """In ordinary letters: large ones could be read from across the room."""
        area = centred(area, 64, 2 + 4 * len(prompts))
        surface.centre(area, "Draw this:" if len(prompts) == 1 else "Draw both:", self.look.text())
        for index, prompt in enumerate(prompts):
            card = centred(row(area, 2 + 4 * index, 3), max(30, cell_len(prompt) + 4), 3)
            surface.fill(card, self.look.chip("card"))
            surface.centre(row(card, 1), prompt, self.look.chip("card"))

    def _paint_card(self, surface: Surface, area: Region, card: dict[Category, str]) -> None:
        look, others = self.look, self._others()
        area = centred(area, 70, 9)
        first = (card[self.view.category], look.text("accent", bold=True))
        surface.line(area, [("Your first image: ", look.text()), first], align=0.5)
        surface.centre(row(area, 2), "Pick the second:", look.text())
        for index, line in self._menu.rows(surface, inset(area, top=4), len(others)):
            square = CATEGORIES[others[index]]
            label = (f" {square.mark} {square.name:<20}", look.chip(square.colour))
            surface.line(line, [label, (f"  {card[others[index]]}", look.text(bold=True))])

    def _others(self) -> list[Category]:
        return [category for category in CATEGORIES if category != self.view.category]

    def _company(self) -> str:
        now = self.view.round
        if now is None or len(now.teams) == 1:
            return ""
        if len(now.drawing) == 1:
            return "ALL PLAY: you draw for everybody. The first team to guess it gets the roll."
        rivals = [t for t in now.drawing if self.picturist(t) != self.frame.seat]
        names = listed([self.who(self.picturist(team)) for team in rivals])
        if now.recording in ("due", "running"):
            recorder = self.who(self.picturist(now.drawing[1]))
            return f"A race: show this to {recorder} too, who records a sketch first, in secret."
        if now.form == "race":
            return "The recording replays beside your pad, and both teams guess."
        if now.form == "paper":
            return f"ALL PLAY on paper: {names} must read this too. All draw at once."
        slow = self.yet_to_read()
        wait = f" {listed(slow)} must still read it." * bool(slow)
        return f"ALL PLAY: you draw against {names}, all at once.{wait}"

    def _advice(self) -> str:
        if self.view.card:
            return "Choose with the arrows, then press Enter."
        if self.view.phase != "study":
            return "The clock waits while you read. Space goes back."
        if not self.go_key().live:
            return f"Waiting for {self.who(self.picturist(self.view.turn))} to start the clock."
        hides = "hides this and " * self.frame.borrows
        starts = "recording" if self.go_key().label.endswith("recording") else "clock"
        return f"Take your time. Enter {hides}starts the {starts}."
