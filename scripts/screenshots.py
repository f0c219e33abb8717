"""Plays the real console in a pseudo-terminal, and saves the README's pictures."""

import math
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.support.terminal import PARTYGAMES, Terminal

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
CELL_WIDTH, CELL_HEIGHT = 10, 20
# Fonts leave seams between blocks, so those are drawn: each from and to a share of the height.
BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 1), "▂": (0.75, 1)}


def save(terminal: Terminal, name: str) -> None:
    terminal.settle(0.3)
    screen = terminal.screen
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 16) for face in ("", "-Bold")]
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            left, top = x * CELL_WIDTH, y * CELL_HEIGHT
            right = left + CELL_WIDTH - 1
            pen.rectangle((left, top, right, top + CELL_HEIGHT - 1), f"#{cell.bg}")
            if cell.data in BLOCKS:
                start, end = (top + share * CELL_HEIGHT for share in BLOCKS[cell.data])
                pen.rectangle((left, start, right, end - 1), f"#{cell.fg}")
            else:
                pen.text((left, top), cell.data, f"#{cell.fg}", fonts[cell.bold])
    image.quantize(128).save(FOLDER / f"{name}.png", optimize=True)


def lift_curtain(terminal: Terminal) -> None:
    terminal.press("s")
    terminal.keep_still(1)
    terminal.press("enter")
    terminal.keep_still(1)


def codenames(terminal: Terminal) -> None:
    terminal.wait_for("Help")
    lift_curtain(terminal)
    own = terminal.wait_for(r"Yours: (\w+), (\w+), (\w+)").groups()
    save(terminal, "key")
    terminal.press("3")
    for word in own:
        terminal.wait_for("guess")
        terminal.settle()
        terminal.click(*terminal.find(rf"(?<=  ){word}(?=  )"))
        if word != own[-1]:
            terminal.press("enter")
    save(terminal, "codenames")


def pictionary(terminal: Terminal) -> None:
    terminal.wait_for("Help")
    lift_curtain(terminal)
    terminal.press("enter")
    terminal.wait_for("Guessed")
    turns = (math.radians(degrees) for degrees in range(-50, 231, 20))
    face = [(round(40 + 15 * math.cos(t)), round(13 + 6 * math.sin(t))) for t in turns]
    strokes = [
        face,
        [(30, 8), (29, 4), (36, 7), (44, 7), (51, 4), (50, 8)],
        [(33, 12), (35, 11), (37, 12)],
        [(43, 12), (45, 11), (47, 12)],
        [(36, 16), (38, 17), (40, 15), (42, 17), (44, 16)],
        [(32, 14), (17, 12)],
        [(32, 15), (17, 17)],
        [(48, 14), (63, 12)],
        [(48, 15), (63, 17)],
    ]
    for stroke in strokes:
        terminal.drag(stroke)
    terminal.wait_for("0:52")
    save(terminal, "sketch")
    terminal.press("1", "enter")
    terminal.wait_for("rolled")
    save(terminal, "board")


if __name__ == "__main__":
    for play in (codenames, pictionary):
        with tempfile.TemporaryDirectory() as home:
            command = [*PARTYGAMES, play.__name__, "--seed", "readme"]
            with Terminal(command, env={"PARTYGAMES_HOME": home}) as terminal:
                play(terminal)
