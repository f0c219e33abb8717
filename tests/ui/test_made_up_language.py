"""Every screen in a language that is 40% longer, and in one whose characters are two cells wide."""

import re

import pytest
from textual.geometry import Size

from partygames.core.translation import LANGUAGES, set_language
from partygames.ui import palette
from partygames.ui.widgets.painted import Cells
from tests.support import walk
from tests.support.made_up import MADE_UP, english_in, installed

_KEYS = ("enter", "esc", "tab", "ctrl", "backspace")
# "Language" is for somebody who cannot read this one. The last three are Duet's marks.
_ANYWHERE = (*_KEYS, "PARTYGAMES", "ASCII", "Language", "AX", "BX", "XX")
_ONLY_ON = {
    "LanguageMenu": tuple(LANGUAGES.values()),
    "InvitationScreen": (walk.INVITATION.ssh_command, walk.INVITATION.url, "SHA"),
}
_LISTS_AND_FINGERPRINT = re.compile(r"\b(codenames|pictionary|doodle|telephone)(-[a-z]+)?\b|x{2,}")


async def test_no_screen_shows_english_or_loses_the_end_of_a_message(tmp_path, monkeypatch):
    met, faults = set(), []
    with installed():
        set_language(MADE_UP)
        for part in walk.PARTS:
            monkeypatch.setenv("PARTYGAMES_HOME", str(tmp_path / part.__name__))
            async for name, screen in part((80, 23)):
                met.add(page := type(screen.page))
                text, allowed = screen.text, (*_ANYWHERE, *_ONLY_ON.get(page.__name__, ()))
                english = english_in(_LISTS_AND_FINGERPRINT.sub("", text), allowed)
                if found := english + walk.cut_off(screen):
                    faults.append(f"{part.__name__}, {name}: {found}\n{text}")
    assert not faults, "\n".join(faults)
    assert not walk.every_page() - met


@pytest.mark.parametrize(
    ("x", "text", "expected"),
    [(1, "a", " a京都"), (2, "a", "東a 都"), (1, "猫", " 猫 都"), (-1, "猫a", " a京都")],
)
def test_writing_over_half_of_a_wide_character_shifts_nothing(x, text, expected):
    cells = Cells(Size(6, 1), ascii_only=False)
    cells.put(0, 0, "東京都", palette.text())
    cells.put(x, 0, text, palette.text())
    assert cells.line(0).text == expected
