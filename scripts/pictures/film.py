"""An animated picture. It is timed by the script, so a slow machine gives the same film."""

from pathlib import Path

from PIL import Image

from scripts.pictures.screen import paint
from tests.support.terminal import Terminal

_BEAT_SECONDS = 0.1
_MOST_BEATS = 60
_COLOURS = 128


class Film:
    def __init__(self) -> None:
        self._frames: list[Image.Image] = []
        self._seconds: list[float] = []

    def hold(self, terminal: Terminal, seconds: float) -> None:
        """Shows the screen, once it is still, for that long."""
        terminal.settle(0.15)
        self._add(terminal, seconds)

    def follow(self, terminal: Terminal, until: str, seconds: float) -> None:
        """Shows each step of the console's own animation, and then holds its last picture."""
        terminal.wait_for(until)
        for _ in range(_MOST_BEATS):
            terminal.settle(0.015)
            self._add(terminal, _BEAT_SECONDS)
            if not terminal.read(2):
                break
        self._add(terminal, seconds)

    def save(self, path: Path) -> None:
        """With one palette, so that each frame holds only what has changed."""
        width, height = self._frames[0].size
        samples = self._frames[::8]
        sheet = Image.new("RGB", (width, height * len(samples)))
        for number, frame in enumerate(samples):
            sheet.paste(frame, (0, number * height))
        palette = sheet.quantize(_COLOURS)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self._frames
        )
        durations = [round(seconds * 1000) for seconds in self._seconds]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)

    def _add(self, terminal: Terminal, seconds: float) -> None:
        self._frames.append(paint(terminal.screen))
        self._seconds.append(seconds)
