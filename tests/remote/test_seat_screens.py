"""The pages of a seat, at a table that the test plays."""

from contextlib import asynccontextmanager

import pytest

from partygames.cli import options
from partygames.table import door, requests
from partygames.table import protocol as m
from partygames.table.connection import Link
from partygames.ui.app import PartyApp
from partygames.ui.surroundings import Surroundings
from tests.support.screens import Screen
from tests.support.seats import Party
from tests.support.ui_games import ink, seed_for


@pytest.fixture
def party():
    with Party() as party:
        yield party


class SeatConnection:
    def __init__(self, room, hello):
        self._room, self._hello = room, hello

    async def open(self, listener):
        self._link = Link(listener)
        requests.arrive(self._room, self._link, self._hello)

    def send(self, request):
        requests.handle(self._room, self._link, request)

    def close(self):
        door.depart(self._room, self._link)


@asynccontextmanager
async def seat(party, name="", role="", **where):
    surroundings = Surroundings(None, party.room.dealer, party.timing, is_seat=True, **where)
    app = PartyApp(SeatConnection(party.room, m.Hello(name, role)), surroundings)
    async with app.run_test(size=(80, 23)) as pilot:
        screen = Screen(app, pilot, party.room)
        await screen.settle()
        yield screen


async def test_a_half_typed_name_outlasts_the_start_of_a_game(party):
    async with seat(party) as screen:
        await screen.type("An")
        party.deal("codenames")
        await screen.press("n", "enter")
        assert "Ann (you)" in screen.text


async def test_a_name_that_seems_connected_is_taken_back_after_a_question(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster")
    async with seat(party) as screen:
        await screen.press(*"Ann", "enter")
        assert "already connected" in screen.text
        await screen.press("enter")
        assert "SECRET" in screen.text


async def test_enter_alone_puts_a_newcomer_on_the_smaller_team(party):
    party.joins("Ann").does(m.Sit(bench=0))
    async with seat(party, "Bo") as screen:
        await screen.press("enter")
        assert [person.bench for person in party.table.frame.people] == [0, 1]


async def test_the_lobby_suggests_the_spymasters_seat_that_ones_team_is_waiting_for(party):
    party.deal("codenames")
    async with seat(party, "Ann", "red-operative") as screen:
        await screen.press("v", "enter")
        assert "Ann (Red spymaster) only" in screen.text


async def test_sitting_where_one_is_closes_the_lobby(party):
    party.deal("codenames")
    async with seat(party, "Ann", "blue-operative") as screen:
        await screen.press("v", "enter")
        assert "Who sits where" not in screen.text


@pytest.mark.parametrize("key", ["p", "u"])
async def test_a_game_in_play_is_not_replaced_without_a_question(party, key):
    party.deal("codenames")
    async with seat(party, "Ann") as screen:
        await screen.press(key)
        assert "a new game for everybody?" in screen.text
        assert party.table.game.name == "codenames"


async def test_the_curtain_stays_for_a_picturist_whose_rival_has_started_the_clock(party):
    party.deal("pictionary")
    ann = party.joins("Ann", "picturist-1")
    async with seat(party, "Bo", "picturist-2") as screen:
        ann.plays("deal")
        await screen.settle()
        ann.plays("start")
        await screen.wait(1)
        await screen.press("enter")
        assert party.state.texts(party.state.round.prompts)[0].lower() in screen.text.lower()


async def test_a_seat_never_hides_the_key_for_being_idle(party):
    party.deal("codenames")
    async with seat(party, "Ann", "red-spymaster") as screen:
        await screen.press("enter")
        await screen.wait(3600)
        assert "ASSASSIN" in screen.text


async def test_a_seat_on_a_shared_screen_does_not_lift_the_curtain(party):
    party.deal("codenames")
    async with seat(party, "Ann", "red-spymaster", shared=True) as screen:
        await screen.press("enter")
        assert "shows no secret" in screen.text and not screen.app.session.frame.revealed


async def test_eyes_closed_hides_the_ink_from_a_seated_picturist_but_not_from_the_table(party):
    plan = options.plan("pictionary", 2, None, challenge=True)
    party.room.start(plan, seed_for("eyes-closed"))
    async with seat(party, "Ann", "picturist-1") as screen:
        await screen.press("enter")
        await screen.wait(1)
        await screen.press("enter")
        await screen.drag([(10, 8), (30, 8)])
        await screen.wait(1)
        assert ink(screen) == {}
        assert [len(event.ops) for event in party.table.heard(m.Inked)] == [0, 1, 1, 1]


async def test_the_holder_is_told_which_picturist_has_yet_to_read_the_prompt(party):
    party.deal("pictionary")
    bo = party.joins("Bo", "picturist-2")
    async with seat(party, "Ann", "picturist-1") as screen:
        await screen.press("enter")
        assert "Bo must still read it." in screen.text
        bo.does(m.Reveal())
        await screen.settle()
        assert "must still read" not in screen.text


async def test_a_half_typed_line_of_chat_outlasts_the_start_of_a_round(party):
    party.deal("pictionary")
    async with seat(party, "Cy", "guesser-1") as screen:
        await screen.type("tgood l")
        party.table.plays("deal")
        party.table.plays("start")
        await screen.type("uck")
        await screen.press("enter")
        assert party.table.news == "good luck"


async def test_one_click_picks_a_team_and_two_take_a_role(party):
    async with seat(party, "Ann") as screen:
        await screen.click("Blue, or team 2")
        assert [person.bench for person in party.table.frame.people] == [1]
        party.deal("codenames")
        await screen.press("escape", "v")
        await screen.click("Red: spymaster")
        assert party.table.frame.people[0].seat.startswith("blue")
        await screen.click("Red: spymaster")
        assert party.table.frame.people[0].seat == "red-spymaster"


def start_round(party):
    party.deal("pictionary")
    party.table.plays("deal")
    party.table.plays("start")


async def test_a_guesser_who_ends_a_pause_is_typing_again(party):
    start_round(party)
    async with seat(party, "Cy", "guesser-1") as screen:
        party.table.does(m.Pause(True))
        await screen.press("tab", "p")
        await screen.type("zzp")
        await screen.press("enter")
        assert [guess.text for guess in party.state.round.guesses] == ["zzp"]
        assert party.table.game.clock.running


async def test_a_word_typed_with_the_guess_box_closed_is_not_taken_for_commands(party):
    start_round(party)
    async with seat(party, "Cy", "guesser-1") as screen:
        await screen.press("tab")
        assert "Press g to type a guess." in screen.text
        await screen.type("map")
        assert party.table.game.clock.running


async def test_the_board_names_whoever_typed_the_winning_guess(party):
    start_round(party)
    async with seat(party, "Cy", "guesser-1") as screen:
        await screen.type(party.state.texts(party.state.round.prompts)[0])
        await screen.press("enter")
        assert "Cy guessed it." in screen.text


async def test_asking_for_an_undo_is_one_key_and_says_how_to_agree(party):
    party.deal("codenames")
    party.table.plays("clue", count=1)
    async with seat(party, "Ann", "red-operative") as screen:
        await screen.press("z")
        assert party.table.news == "Ann asks to undo the last move (clue). To agree, press z."
        assert party.state.phase == "guess"


async def test_two_quick_lines_of_chat_both_show_in_a_small_window(party):
    party.deal("codenames")
    bo = party.joins("Bo", "red-operative")
    async with seat(party, "Ann", "red-operative") as screen:
        bo.does(m.Say("moon?"))
        bo.does(m.Say("or star"))
        await screen.settle()
        assert "Bo: moon? · Bo: or star" in screen.text


async def test_a_seated_spymaster_is_not_told_to_say_the_clue_aloud(party):
    party.deal("codenames")
    async with seat(party, "Ann", "red-spymaster") as screen:
        await screen.press("escape")
        assert "press s to see the key." in screen.text and "say a clue" not in screen.text
