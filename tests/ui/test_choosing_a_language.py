"""A screen changes its language at once, and loses nothing by it."""

import pytest

from partygames.core.translation import LANGUAGES, language
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.ui.environment import Environment
from partygames.ui.text import as_ascii
from tests.hosting.hosts import until
from tests.support.made_up import MADE_UP, english_in, installed, made_up
from tests.support.screens import console, seat
from tests.support.seats import GUEST, Party

KEYS = ["enter", "esc", "Language"]


@pytest.fixture(autouse=True)
def made_up_language():
    with installed():
        yield


async def choose(screen, name, key="f7"):
    await screen.press(key)
    await screen.click(name)


async def has_no_english(screen, *allowed):
    """The footer follows a moment after the rest."""
    await until(lambda: not english_in(screen.text, [*KEYS, *allowed]), screen.text)


async def test_home_leads_to_a_list_that_names_each_language_in_itself():
    async with console() as screen:
        await screen.click("Язык")
        assert all(name in screen.text for name in LANGUAGES.values())
        await screen.click("Русский")
        await has_no_english(screen)
        assert "Language · Язык · 语言" in screen.text
        await screen.press("l", "enter")  # The list opens on the present one.
        assert language() == MADE_UP
        await choose(screen, "English", "l")
        assert "Play alone".upper() in screen.text


async def test_the_next_launch_has_the_language_that_was_chosen():
    async with console() as screen:
        await choose(screen, "Polski")
    where = Environment(store := Store(home()), None)
    where.find_language(None)
    store.close()
    assert where.language == "pl"


async def test_a_guest_chooses_while_typing_a_name():
    with Party() as party:
        async with seat(party.table, origin=GUEST) as screen:
            await screen.type("Bo")
            await screen.click("Язык")
            await screen.click("Русский")
            await has_no_english(screen, "Bo")
            await screen.press("b", "enter")
            assert screen.app.session.frame.you == "Bob"
            await has_no_english(screen, "Bob")


async def test_the_menu_changes_it_in_a_game_and_keeps_the_line_and_the_key():
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.type("ocean")
        before, words = screen.state, screen.state.words
        await screen.pick("Язык")
        await screen.click("Русский")
        await has_no_english(screen, "ocean", *words)
        assert screen.page.line.value == "ocean"
        assert screen.state == before and screen.app.session.game.revealed


@pytest.mark.parametrize(("key", "typed"), [("u", "Ann"), ("?", ""), ("v", "Ann")])
async def test_a_screen_that_lies_over_another_changes_too(key, typed):
    async with console() as screen:
        await screen.press(key)
        await screen.type(typed)
        await choose(screen, "Русский")
        await has_no_english(screen, "codenames-ru", typed)
        assert typed in screen.text


async def test_a_pitch_that_its_tile_cuts_short_is_shown_whole_above():
    async with console(where={"language": MADE_UP}) as screen:
        for offer in screen.app.session.frame.offers:
            assert "".join(offer.pitch.split()) in "".join(screen.text.split())
            await screen.press("right")


async def test_the_way_to_the_list_stays_in_sight_beside_a_saved_game():
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.enter("ocean 2")
    async with console(where={"language": MADE_UP}) as screen:
        assert made_up("Unfinished games") in screen.text and "语言" in screen.text


async def test_ascii_shows_english_for_as_long_as_it_cannot_show_the_script():
    async with console(where={"language": MADE_UP, "ascii_only": True}) as screen:
        assert "PLAY ALONE" in screen.text and "??" not in screen.text
        await screen.press("l")
        assert "Francais" in screen.text and "??" not in screen.text
        await screen.press("f4")
        await has_no_english(screen)
        await screen.press("f4")
        assert "PLAY ALONE" in screen.text and language() == "en"


async def test_in_ascii_a_latin_language_only_loses_its_accents():
    async with console(where={"language": "pl", "ascii_only": True}):
        assert language() == "pl"
    assert as_ascii("Hasło, „Größe“, ¡sí!") == 'Haslo, "Grose", !si!'
