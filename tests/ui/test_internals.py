"""What partygames/ui/internals.py needs of Textual. If one of these fails, Textual has moved it."""

import inspect
import re
import sys
from pathlib import Path

import pytest
from textual.app import App
from textual.driver import Driver

from partygames import ui
from tests.support.screens import console

APP = ("_exception", "_exception_event", "_return_code", "_handle_exception")
DRIVER = ("_app", "_loop", "_down_buttons", "_in_band_window_resize", "_get_terminal_size")


@pytest.mark.parametrize("name", [*APP, "_close_messages_no_wait", "panic"])
def test_the_app_still_has(name):
    assert hasattr(App(), name), f"Textual's App no longer has {name}: mend DiscreetApp."


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps Textual's own driver")
@pytest.mark.parametrize(
    "name", [*DRIVER, "getincrementaldecoder", "run_input_thread", "exit_event"]
)
def test_the_driver_still_uses(name):
    from textual.drivers import linux_driver

    source = inspect.getsource(linux_driver) + inspect.getsource(Driver)
    assert re.search(rf"\b{name}\b", source), f"Textual's driver lost {name}: mend SturdyDriver."


def test_the_cache_that_keeps_old_screens_can_still_be_cleared():
    from textual._styles_cache import StylesCache

    assert hasattr(StylesCache.get_inner_outer, "cache_clear"), "Mend forget_old_screens."


def test_nothing_else_reaches_into_textual():
    private = r"textual\._|textual\.drivers|_compositor|\._display\b|_handle_exception|_driver\._"
    sources = Path(ui.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(private, path.read_text("utf-8"))] == [
        "internals.py"
    ]


@pytest.mark.parametrize("shift", ["", "."])
async def test_a_wide_letter_is_whole_where_it_lies_over_another_widgets_edge(shift):
    text = shift + "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほ"
    async with console("codenames") as screen:
        label = screen.page.query_one("#ask")
        label.show(text)
        label.display, label.styles.offset = True, (0, 10)
        await screen.settle()
        assert text in screen.text
