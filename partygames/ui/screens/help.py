"""Every key of the page beneath, and the rules."""

from functools import partial

from rich.cells import set_cell_size

from partygames.table.messages import Pause
from partygames.ui.kit.cells import fit, wrap
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Action
from partygames.ui.page import Page
from partygames.ui.screens.reading import Line, ReadingPage
from partygames.ui.session import Session

_COLUMN = 36


class HelpPage(ReadingPage):
    title = "HELP"

    def __init__(self, session: Session, beneath: Page) -> None:
        super().__init__(session)
        self._beneath = beneath
        game = session.latest.game if session.latest and not session.is_lost else None
        clock = game.clock if game and (session.frame.you == "" or session.frame.revealed) else None
        # Only a clock that runs against this very screen waits while it reads.
        self._paused = bool(clock and clock.seconds and clock.running and game and game.pads)
        if self._paused:
            session.send(Pause(True))

    def stop(self) -> None:
        frame = self.session.latest
        if self._paused and frame and frame.game and frame.game.clock:
            self.session.send(Pause(False))

    def lines(self, width: int) -> list[Line]:
        heading = self.look.text("accent", bold=True)
        offered = self._beneath.keys()
        keys = [key for key in offered if key.is_listed and key.face != "ctrl+q"]
        leaves = "Leave this seat" if self.session.where.is_seat else "Quit; the game is saved"
        keys.append(Key("ctrl+q", leaves, self._beneath.quit))
        across = width // _COLUMN
        down = -(-len(keys) // across)
        lines: list[Line] = [[(("KEYS (or click one)", heading), None)]]
        lines += [[part for k in keys[y::down] for part in self._entry(k)] for y in range(down)]
        for title, paragraphs in self._beneath.guide():
            lines += [[], [((title.upper(), heading), None)]]
            for paragraph in paragraphs:
                for number, text in enumerate(wrap(paragraph, width - 2)):
                    lines.append([((("  " if number else "· ") + text, self.look.text()), None)])
        return lines

    def _entry(self, key: Key) -> Line:
        action = partial(self._use, key.action) if key.action else None
        label = set_cell_size(fit(key.label, _COLUMN - 12), _COLUMN - 11)
        return [
            ((f"{key.face:>10} ", self.look.text("accent", bold=True)), action),
            ((label, self.look.text()), action),
        ]

    def _use(self, action: Action) -> None:
        self.close()
        action()
