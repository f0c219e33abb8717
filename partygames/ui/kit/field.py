"""One line of typing. Nothing that a terminal would obey can get into it."""

from rich.cells import cell_len
from textual.geometry import Region

from partygames.core.text import is_control
from partygames.ui.kit.surface import Surface


class Field:
    def __init__(self, limit: int, text: str = "", placeholder: str = "") -> None:
        self.limit = limit
        self.placeholder = placeholder
        self.text = ""
        self._at = 0
        self.insert(text)

    def clear(self) -> None:
        self.text, self._at = "", 0

    def insert(self, text: str) -> None:
        room = self.limit - len(self.text)
        spaced = (" " if char.isspace() else char for char in text[: room * 4])
        new = "".join(char for char in spaced if not is_control(char))[:room]
        self.text = self.text[: self._at] + new + self.text[self._at :]
        self._at += len(new)

    def press(self, key: str) -> bool:
        """Whether the key was one that edits."""
        before, after = self.text[: self._at], self.text[self._at :]
        match key:
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "ctrl+u":
                before = ""
            case "ctrl+w":
                before = before[: before.rstrip().rfind(" ") + 1]
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl+a":
                before, after = "", self.text
            case "end" | "ctrl+e":
                before, after = self.text, ""
            case _ if key == "space" or len(key) == 1:
                self.insert(" " if key == "space" else key)
                return True
            case _:
                return False
        self.text, self._at = before + after, len(before)
        return True

    def paint(self, surface: Surface, area: Region, focused: bool = True) -> None:
        look = surface.look
        plain, quiet = look.text(on="panel", bold=focused), look.text("quiet", "panel")
        surface.fill(area, quiet, " " if look.depth == "full" else "_")
        if not focused:
            surface.line(area, [(self.text, plain) if self.text else (self.placeholder, quiet)])
            return
        before, after = self.text[: self._at], self.text[self._at :]
        while before and cell_len(before) >= area.width - 1:
            before = before[1:]
        rest = (after[1:], plain) if self.text else (self.placeholder, quiet)
        surface.line(area, [(before, plain), (after[:1] or " ", look.chip("cursor")), rest])
