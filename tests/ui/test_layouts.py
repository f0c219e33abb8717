"""Commands work on a Cyrillic layout and from an input method, and text stays as it is typed."""

import pytest

from tests.support.screens import console, console_of, seat
from tests.support.seats import GUEST, Party


@pytest.mark.parametrize(
    ("key", "opens"),
    [("г", "SET UP"), ("ц", "WORD LISTS"), ("ｕ", "SET UP"), ("？", "HELP"), ("с", "Press s")],
)
async def test_a_letter_is_the_command_of_its_key(key, opens):
    async with console() as screen:
        await screen.press(key)
        assert opens in screen.text


@pytest.mark.parametrize("key", ["ы", "ｓ", "ctrl+ы"])
async def test_the_curtain_opens(key):
    async with console("codenames") as screen:
        await screen.press(key)
        assert "SECRET" in screen.text


async def test_where_letters_type_the_lone_letter_and_enter_is_the_command():
    with Party() as party:
        party.guest("Ann")
        party.deal("codenames")
        async with console_of(party) as screen:
            await screen.press("ы")
            assert screen.page.line.value == "ы"
            await screen.press("enter")
            assert "SECRET" in screen.text


async def test_a_word_that_begins_with_the_curtains_key_keeps_its_letters():
    async with console("codenames") as screen:
        await screen.type("ыка")
        assert screen.page.line.value == "ыка"


async def test_a_field_takes_the_characters_as_they_come():
    with Party() as party:
        async with seat(party.table, origin=GUEST) as screen:
            await screen.type("Ыы ｓ１？")
            assert screen.page.query_one("Field").value == "Ыы ｓ１？"
