"""A page fills the window: a title, a body, a line for messages, and the keys that work now.

A page is painted afresh from the latest frame, and nothing beneath it shows through.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from textual.geometry import Region

from partygames.table.messages import Refused, Say
from partygames.table.requests import CHAT_LIMIT
from partygames.ui.kit.cells import wrap
from partygames.ui.kit.feed import latest_news
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key, paint_footer
from partygames.ui.kit.surface import Action, Span, Surface, inset, row
from partygames.ui.session import Session

Gesture = Literal["press", "drag", "hover", "release"]
Section = tuple[str, Sequence[str]]  # A heading and its paragraphs.


@dataclass
class Question:
    text: str
    answers: Sequence[Key]


@dataclass
class Entry:
    label: str
    field: Field
    submit: Callable[[str], object]
    verb: str = "OK"


class Page:
    title = ""
    footer_rows = 1
    is_sticky = False  # As an overlay, it stays open while the game beneath moves on.

    def __init__(self, session: Session) -> None:
        self.session = session
        self.look = session.look
        self.message: tuple[str, str] | None = None  # Its text and colour.
        self.question: Question | None = None
        self.entry: Entry | None = None

    def keys(self) -> list[Key]:
        return []

    def paint_body(self, surface: Surface, area: Region) -> None:
        raise NotImplementedError

    def guide(self) -> Sequence[Section]:
        """What the help page says, below the keys."""
        return ()

    def follow(self) -> None:
        """Called before painting or handling input, whenever something has changed."""

    def stop(self) -> None:
        """Called when the page is done with, to cancel whatever it has pending."""

    def take_key(self, key: str) -> bool:
        """First refusal of a key, for pages that are typed into."""
        return False

    def take_stray_letter(self) -> None:
        """Somebody seems to be typing a word where there is no field."""

    def take_mouse(self, gesture: Gesture, x: int, y: int) -> None:
        """Any mouse event, before a press is tried on the buttons."""

    def take_wheel(self, rows: int) -> None:
        """The mouse wheel turned; down is positive."""

    def take_ink(self) -> None:
        """A sketch of the session's has grown."""

    def take_paste(self, text: str) -> None:
        if self.entry:
            self.entry.field.insert(text.strip())

    def take_refusal(self, refusal: Refused) -> None:
        self.warn(refusal.reason)

    def say(self, text: str) -> None:
        self.message = (text, "accent")

    def warn(self, text: str) -> None:
        self.message = (text, "red")

    def ask(self, text: str, label: str, action: Action) -> None:
        self.offer(text, [Key("enter", label, action)])

    def offer(self, text: str, answers: Sequence[Key]) -> None:
        """Any other key says no."""
        self.question = Question(text, answers)

    def close(self) -> None:
        if self in self.session.overlays:
            self.session.overlays.remove(self)
            self.stop()

    def open_help(self) -> None:
        from partygames.ui.screens.help import HelpPage

        self.session.open(HelpPage(self.session, self))

    def quit(self) -> None:
        """The key that leaves a popup must not, pressed again in the pane, end everybody's game."""
        frame = self.session.latest
        if self.session.where.popups and frame and any(each.online for each in frame.people):
            question = "Quit for everybody? The game is saved. To go alone, press ctrl+b d."
            self.ask(question, "Quit", self.session.host.leave)
        else:
            self.session.host.leave()

    def talk(self) -> None:
        send = self.session.send
        self.entry = Entry("Say", Field(CHAT_LIMIT), lambda text: send(Say(text)), "Send")

    def back_key(self) -> Key:
        return Key("escape q", "Back", self.close)

    def last_key(self) -> Key:
        return Key("? f1", "Help", self.open_help)

    def press(self, key: str) -> None:
        if self.session.is_typing_blind(key):
            return
        self.message = None
        if not self.question and (self.entry.field.press if self.entry else self.take_key)(key):
            return
        matches = [k for k in (*self._offered(), self._last()) if key in k.names.split()]
        chosen = next((k for k in matches if k.live), next(iter(matches), None))
        if chosen and chosen.action:
            chosen.action()
        elif self.question:
            self.question = None
        elif key.isalpha() and len(key) == 1:
            self.take_stray_letter()

    def paint(self, surface: Surface) -> None:
        self.paint_title(surface, row(surface.area, 0))
        self.paint_body(surface, inset(surface.area, top=1, bottom=self.footer_rows + 1))
        self.paint_foot(surface)

    def paint_title(self, surface: Surface, area: Region) -> None:
        surface.fill(area, self.look.text(on="panel"))
        surface.line(area, [(f" {self.title} ", self.look.chip("accent")), *self.title_left()])
        surface.line(area, self.title_right(), align=1)

    def title_left(self) -> list[Span]:
        return []

    def title_right(self) -> list[Span]:
        frame = self.session.latest
        return [(" NOT SAVED ", self.look.chip("red"))] if frame and frame.warning else []

    def paint_foot(self, surface: Surface) -> None:
        footer = row(surface.area, -self.footer_rows, self.footer_rows)
        paint_footer(surface, footer, self._offered(), self._last())
        line = inset(row(surface.area, -self.footer_rows - 1), sides=1)
        if self.entry:
            surface.fill(row(surface.area, line.y), self.look.text())
            label = surface.line(line, [(f"{self.entry.label}: ", self.look.text("accent"))])
            self.entry.field.paint(surface, line.shrink((0, 0, 0, label.width)))
            line = line.translate((0, -1))
        asked = (self.question.text, "accent") if self.question else None
        if status := asked or self.message or (None if self.entry else self.news()):
            text, colour = status
            lines = wrap(text, line.width, 1 if colour == "quiet" else 3)
            urgent = colour == "red" or asked
            style = self.look.chip(colour) if urgent else self.look.text(colour)
            for y, part in enumerate(lines, line.y + 1 - len(lines)):
                surface.fill(row(surface.area, y), style)
                surface.put(line.x, y, part, style)

    def news(self) -> tuple[str, str] | None:
        """For the message line, when the page has nothing of its own to say."""
        frame = self.session.latest
        unread = [x for x in frame.feed if x.number > self.session.feed_read] if frame else []
        if unread:
            return latest_news(unread)
        return (frame.warning, "accent") if frame and frame.warning else None

    def _offered(self) -> list[Key]:
        if self.question:
            return [Key(k.names, k.label, partial(self._answer, k)) for k in self.question.answers]
        return [Key("enter", self.entry.verb, self._submit)] if self.entry else self.keys()

    def _last(self) -> Key:
        busy = self.question or self.entry
        return Key("escape", "Cancel", self._cancel) if busy else self.last_key()

    def _answer(self, answer: Key) -> None:
        self.question = None
        if answer.action:
            answer.action()

    def _submit(self) -> None:
        entry, self.entry = self.entry, None
        if entry and entry.field.text.strip():
            entry.submit(entry.field.text.strip())

    def _cancel(self) -> None:
        self.question = self.entry = None
