from random import Random

import pyte
import pytest
from rich.console import Console
from textual.app import App

from partygames.ui.canvas import Canvas
from partygames.ui.kit.look import Look
from partygames.ui.kit.surface import Surface

WIDTH, HEIGHT = 30, 4


class Viewer(App):
    """Shows what the canvas sends on an emulated terminal."""

    def __init__(self, colours="truecolor"):
        super().__init__()
        self.canvas, self.sent = Canvas(), []
        self.terminal = Console(color_system=colours, force_terminal=True)

    def compose(self):
        yield self.canvas

    def _display(self, screen, update):
        if update:
            self.sent.append(update.render_segments(self.terminal))


def emulate(text):
    screen = pyte.Screen(WIDTH, HEIGHT)
    pyte.Stream(screen).feed(text)
    cells = [screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH)]
    return [cell if cell.data else None for cell in cells]


def painted_whole(surface):
    return "".join(
        f"\x1b[{y + 1};1H" + "".join(style.render(text) for text, style in row)
        for y, row in enumerate(surface.rows)
    )


@pytest.mark.parametrize("depth", ["full", "sixteen", "none"])
async def test_the_changes_add_up_to_the_latest_surface(depth):
    look, chance, app = Look(depth, False), Random(0), Viewer()
    styles = [look.text(), look.text("red", bold=True), look.chip("red"), look.chip("card", False)]
    surface = Surface(WIDTH, HEIGHT, look)
    async with app.run_test(size=(WIDTH, HEIGHT)) as pilot:
        app.canvas.show(surface)
        await pilot.pause()
        app.sent[:] = [painted_whole(surface)]
        for _ in range(60):
            rows, surface = surface.rows, Surface(WIDTH, HEIGHT, look)
            surface.rows = [list(row) for row in rows]
            for text in chance.choices(["a b", "ice cream", "█", "   ", "猫"], k=3):
                x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
                surface.put(x, y, text, chance.choice(styles))
            app.canvas.show(surface)
            assert emulate("".join(app.sent)) == emulate(painted_whole(surface))


async def test_a_patch_sends_only_its_changed_cell():
    look, app = Look("none", False), Viewer()
    async with app.run_test(size=(WIDTH, HEIGHT)) as pilot:
        app.canvas.show(Surface(WIDTH, HEIGHT, look))
        await pilot.pause()
        app.sent.clear()
        app.canvas.patch([(20, 2, ("#", look.text())), (5, 2, (" ", look.text()))])
        assert app.sent == ["\x1b[3;21H\x1b[0m#\x1b[0m"]


async def test_a_repaint_by_textual_does_not_bring_back_what_was_hidden():
    look, app = Look("full", False), Viewer()
    secret = Surface(WIDTH, HEIGHT, look)
    secret.put(0, 0, "ASSASSIN", look.text())
    async with app.run_test(size=(WIDTH, HEIGHT)) as pilot:
        app.canvas.show(secret)
        await pilot.pause()
        assert "ASSASSIN" in app.export_screenshot()
        app.canvas.show(Surface(WIDTH, HEIGHT, look))
        assert "ASSASSIN" not in app.export_screenshot()
