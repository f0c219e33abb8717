"""The spymaster's page: the key, and the place to type a clue."""

import re
from functools import partial

from msgspec.structs import replace
from textual.geometry import Region

from partygames.games.codenames.moves import Clue, Cover, Foul, Pass
from partygames.games.codenames.state import Count, Team
from partygames.games.wordgrid.clues import DOUBTFUL, LONGEST_CLUE
from partygames.table.messages import Refused
from partygames.ui.codenames.common import COUNTS, CodenamesPage
from partygames.ui.codenames.grid import paint_grid, shown
from partygames.ui.codenames.log import clue_text
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, centred, inset, row
from partygames.ui.page import Section
from partygames.ui.session import Session

_NUMBER = re.compile(r"(.*?)(?:[\s,:]+(-?\d+|\*|∞|unlimited)|(?<=[^\W\d])(\d|\*))", re.IGNORECASE)
_TYPING = (
    "Type a word and a number, such as `ocean 3`, and press Enter. Use * for unlimited.",
    "With nothing typed, a digit gives a spoken clue. Put a clue that starts with a digit in "
    'quotes: "007" 2.',
    "Tab or Esc hides the key at once, and so does Space (twice, after a word). On a shared "
    "laptop it also hides after three idle minutes. A half-typed clue is kept.",
)


class KeyPage(CodenamesPage):
    title = "KEY"
    footer_rows = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seat = self.frame.seat or ""
        self._team: Team = "red" if self._seat.startswith("red") else "blue"
        self._clue = Field(LONGEST_CLUE + 12, session.drafts.get(self._seat, ""), "(like: ocean 3)")
        self._had_field = False
        self._sent: Clue | None = None
        self._log_length = len(self.view.log)

    def follow(self) -> None:
        super().follow()
        self._drop_given_clue()
        gives_clue = "clue" in self.game.moves
        self.session.lost_field |= bool(self._clue.text) and self._had_field and not gives_clue
        self._had_field = gives_clue

    def stop(self) -> None:
        if self.session.latest and self.session.latest.game and self.game.name == "codenames":
            self._drop_given_clue()
            self.session.drafts[self._seat] = self._clue.text

    def guide(self) -> list[Section]:
        return [("Typing a clue", _TYPING), *super().guide()]

    def keys(self) -> list[Key]:
        moves = self.game.moves
        if "clue" in moves:
            typed = bool(self._clue.text)
            return [
                Key("enter", "Give the clue", self._give, typed),
                self.hide_key("space escape tab" if self._space_hides() else "tab escape"),
                Key("0-9", "Spoken clue", live=not typed),
            ]
        return [
            *self.cursor_keys("cover" in moves),
            Key("enter", "Cover it", self._cover, "cover" in moves and bool(self.chosen_word)),
            self.hide_key("space escape tab s"),
            self.move_key("e", "Waive", Pass()),
            self.move_key("f", "Foul", Foul(), "Was the other team's clue invalid?"),
            *([] if self.frame.borrows else self.shared_keys()),
        ]

    def take_key(self, key: str) -> bool:
        if "clue" not in self.game.moves or key == "?":
            return False
        if key == "space" and self._space_hides():
            return False
        if self._clue.text or key not in COUNTS:
            return self._clue.press(key)
        self._give(COUNTS[key])
        return True

    def take_paste(self, text: str) -> None:
        if "clue" in self.game.moves:
            self._clue.insert(text.strip())

    def take_refusal(self, refusal: Refused) -> None:
        if refusal.kind == DOUBTFUL and self._sent:
            insist = partial(self.session.play, replace(self._sent, insist=True))
            self.ask(refusal.reason, "Insist", insist)
        else:
            super().take_refusal(refusal)

    def news(self) -> tuple[str, str] | None:
        tip = "Tip: take a photo of this key. Then the grid can stay up all game."
        return super().news() or ((tip, "quiet") if self.frame.borrows else None)

    def paint_body(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        starts = "starts" if view.turn_id == 1 else "started"
        headline = f"{self._headline()}  ·  {self.side(view.starts)} {starts}"
        self.paint_banner(surface, area, self._team, headline)
        area = self.paint_sidebar(surface, inset(area, top=1))
        gap = int(area.height >= 30)
        confirm = self._cover if "cover" in self.game.moves else None
        paint_grid(
            surface,
            inset(area, top=2 + gap, bottom=2 + gap),
            view.cards,
            self._team,
            self.cursor if confirm else None,
            self.pointers(),
            partial(self.click_card, confirm=confirm),
        )
        own = [shown(c.word) for c in view.cards if c.identity == self._team and not c.covered]
        words = inset(row(area, gap, 2), sides=1)
        surface.paragraph(words, f"Yours: {', '.join(own)}", look.text(self._team, bold=True), 0.5)
        self._paint_task(surface, inset(row(area, -2, 2), sides=1))

    def _paint_task(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        surface.line(row(area, 1), self.clock_spans(), align=1)
        if "clue" in self.game.moves:
            line = centred(row(area, 0), 62, 1)
            label = surface.line(line, [("Type one word and a number: ", look.text(bold=True))])
            self._clue.paint(surface, line.shrink((0, 0, 0, label.width)))
            self.paint_counts(surface, row(area, 1), "", self._give)
        elif "cover" in self.game.moves:
            whose = "a blue agent" if view.mode == "coop" else "one of your own agents"
            surface.centre(area, f"Choose {whose}, then press Enter.", look.text(bold=True))
        elif view.clue:
            text = f" {self.side(view.turn)} is guessing. Clue: {clue_text(view.clue)} "
            surface.centre(area, text, look.chip("accent"))
        else:
            surface.centre(area, f"Waiting for {self.who(self.game.waiting[0])}.", look.text())

    def _space_hides(self) -> bool:
        """Only the one after a word is part of a clue."""
        return self._clue.text[-1:] in ("", " ")

    def _headline(self) -> str:
        ours = "your team is guessing" if self.view.turn == self._team else "not your turn"
        return f"{self.who(self._seat)}: {'your turn' if self._seat in self.game.waiting else ours}"

    def _give(self, count: Count | None = None) -> None:
        word = self._clue.text.strip()
        if found := _NUMBER.fullmatch(word):
            number = found[2] or found[3]
            if count is None or found[2]:
                word = found[1]
            count = (
                (int(number) if number[-1].isdigit() else "unlimited") if count is None else count
            )
        if count is None:
            self.say(f"Add how many cards it points to, as in: {word or 'ocean'} 3")
            return
        self._sent = Clue(count, word.strip('"“”') if word else None)
        self.session.play(self._sent)

    def _drop_given_clue(self) -> None:
        fresh, self._log_length = self.view.log[self._log_length :], len(self.view.log)
        if any(event.kind == "clue" and event.team == self._team for event in fresh):
            self._clue.clear()

    def _cover(self) -> None:
        if self.chosen_word:
            self.session.play(Cover(self.chosen_word))
