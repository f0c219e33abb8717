import pytest
from rich.cells import cell_len

from partygames.ui.kit.cells import cells, wrap
from partygames.ui.surroundings import terminal_has_utf8
from partygames.words.library import Library
from tests.support.screens import console
from tests.support.terminal import PARTYGAMES, Terminal
from tests.support.ui_games import begin_sketch, cover, words_of


async def tour(screen):
    """Yields on each of the table's pages."""
    for key in "udgwv?":
        await screen.press(key)
        yield
        await screen.press("escape")
    yield
    await screen.press("c")
    yield
    await screen.press("s")
    yield
    await screen.wait(1)
    await screen.press("enter")
    yield
    await screen.press("1")
    await cover(screen, words_of(screen, "assassin")[0])
    await screen.press("s")
    yield
    await screen.press("q", "p")
    yield
    await begin_sketch(screen)
    await screen.press("space", "L", "N", "i")
    yield
    await screen.press("1", "enter", "x")
    yield


@pytest.mark.parametrize("size", [(80, 23), (120, 40), (200, 50)])
async def test_with_ascii_every_page_is_ascii_and_has_a_stand_in_for_every_mark(size):
    async with console(size=size, where={"ascii_only": True}) as screen:
        async for _ in tour(screen):
            assert screen.text.isascii()
            assert "??" not in screen.text


async def test_at_80_by_23_no_page_cuts_its_own_words_short():
    async with console() as screen:
        async for _ in tour(screen):
            assert "…" not in screen.text


async def test_without_colour_no_cell_has_any_and_the_key_is_still_labelled(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    labelled = False
    async with console() as screen:
        async for _ in tour(screen):
            assert not any(style.color or style.bgcolor for row in screen.rows for _, style in row)
            labelled |= screen.text.count("RED") + screen.text.count("BLUE") >= 17
    assert labelled


async def test_the_grid_stays_aligned_with_wide_and_combining_characters(tmp_path):
    entries = [f"{'東京' * (n % 9)}e\u0301{n} 👩‍🚀" for n in range(25)]
    (tmp_path / "wide.txt").write_text("\n".join(entries), encoding="utf-8")
    async with console("codenames", words=[str(tmp_path / "wide.txt")]) as screen:
        await screen.press("1", "down")
        assert {cell_len(line) for line in screen.text.splitlines()} == {80}
        assert all(row[x][0] == " " for row in screen.rows[5:20] for x in (15, 31, 47, 63))


async def test_a_phrase_on_two_lines_leaves_the_gap_below_its_card(tmp_path):
    (tmp_path / "long.txt").write_text("\n".join(f"lighthouse keeper {n}" for n in range(25)))
    async with console("codenames", words=[str(tmp_path / "long.txt")]) as screen:
        _, top = screen.find("LIGHTHOUSE")
        _, second_line, gap = screen.text.splitlines()[top : top + 3]
        assert second_line.count("KEEPER") == 5
        assert set(gap) == {"▂", " "}


def test_none_of_our_codenames_breaks_on_the_narrowest_card(tmp_path):
    names = ["codenames", "codenames-kids", "codenames-computing"]
    assert all(len(wrap(e.text, 13)) == 1 for e in Library(tmp_path).mix(names).entries)


def test_ascii_keeps_the_width_of_what_it_replaces():
    assert "".join(cells("café 東 ◆", True)) == "cafe ?? #"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [({"LANG": "en_GB.UTF-8"}, True), ({"LANG": "en_GB.UTF-8", "LC_ALL": "C"}, False), ({}, False)],
)
def test_the_locale_says_whether_the_terminal_has_utf8(monkeypatch, variables, expected):
    for name in ("LANG", "LC_ALL", "LC_CTYPE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert terminal_has_utf8() is expected


@pytest.mark.slow
@pytest.mark.parametrize("lang", [None, "C"])
def test_a_terminal_without_utf8_is_sent_only_ascii(lang):
    with Terminal([*PARTYGAMES, "pictionary"], env={"LANG": lang}) as terminal:
        terminal.wait_for("Help")
        assert terminal.raw.isascii()
