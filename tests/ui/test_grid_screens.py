"""Codenames and Duet on one laptop."""

import asyncio

import pytest
from msgspec.structs import replace
from textual.events import Resize
from textual.geometry import Size

from partygames import protocol as m
from partygames.core.machine import Timeout
from partygames.core.party import Party, Team
from partygames.ui.app import IDLE_SECONDS
from tests.support.screens import console
from tests.support.seats import Player
from tests.support.ui_games import cover, words_of


def codenames(**more):
    """Red starts."""
    return console("codenames", **more)


async def test_the_public_grid_is_the_same_whatever_the_key():
    async with codenames() as screen:
        before, steps = screen.rows, screen.table.game.match.steps
        steps[0] = replace(steps[0], state=replace(screen.state, key=screen.state.key[::-1]))
        screen.table.publish()
        await screen.settle()
        assert [[(c, s.color, s.bgcolor) for c, s in row] for row in screen.rows] == [
            [(c, s.color, s.bgcolor) for c, s in row] for row in before
        ]


async def test_the_key_lies_behind_an_opaque_curtain_that_says_who_may_look():
    async with codenames() as screen:
        await screen.press("s")
        assert "For Red spymaster only" in screen.text and "look away" in screen.text
        assert words_of(screen, "red")[0] not in screen.text
        await screen.press("space")
        assert words_of(screen, "red")[0] in screen.text and "ASSASSIN" not in screen.text


async def test_the_curtain_can_be_lifted_by_clicks_alone():
    async with codenames() as screen:
        await screen.click("See the key")
        await screen.wait(0.6)
        await screen.click("enter Show")
        assert "ASSASSIN" in screen.text


async def test_a_held_or_mashed_key_does_not_lift_the_curtain():
    async with codenames() as screen:
        await screen.press("s")
        for _ in range(9):
            await screen.wait(0.1)
            await screen.land("enter")
        assert "Too quick" in screen.text and "ASSASSIN" not in screen.text


@pytest.mark.parametrize("key", ["space", "escape", "tab", "ctrl+s"])
async def test_one_key_hides_the_key_and_its_screen_is_gone_with_its_view(key):
    async with codenames() as screen:
        await screen.lift_curtain()
        secret = screen.page
        assert "ASSASSIN" in screen.text
        await screen.press(key)
        assert "ASSASSIN" not in screen.text and not secret.is_running
        assert not any(tile.meaning for tile in screen.app.session.game.shows.board.tiles)


async def test_the_key_hides_after_an_idle_minute_and_keeps_a_half_typed_clue():
    async with codenames() as screen:
        await screen.lift_curtain()
        await screen.wait(IDLE_SECONDS - 5)
        await screen.type("zebr")
        await screen.press("f1")
        await screen.wait(IDLE_SECONDS - 5)
        assert screen.app.session.game.revealed
        await screen.wait(10)
        assert "ASSASSIN" not in screen.text and "zebr" not in screen.text
        await screen.lift_curtain()
        assert "zebr" in screen.text


async def test_a_half_typed_clue_does_not_survive_into_the_next_game():
    async with codenames() as screen:
        await screen.lift_curtain()
        await screen.type("zebr")
        await screen.press("tab")
        screen.app.session.send(m.Start("codenames"))
        await screen.settle()
        for seat in ("red-spymaster", "blue-spymaster"):
            screen.app.session.send(m.Reveal(seat))
            await screen.settle()
            assert "ASSASSIN" in screen.text and "zebr" not in screen.text


@pytest.mark.parametrize(("typed", "word", "count"), [("3 ocean", "ocean", 3), ("2", None, 2)])
async def test_a_clue_typed_ahead_in_one_burst_reaches_the_key_screen(typed, word, count):
    async with codenames() as screen:
        await screen.press("s")
        await screen.wait(0.6)
        await screen.press("enter", *("space" if c == " " else c for c in typed), "enter")
        assert (screen.state.clue.word, screen.state.clue.count) == (word, count)
        assert "ASSASSIN" not in screen.text
        await screen.lift_curtain()
        assert screen.page.line.value == ""


async def test_the_clue_field_has_ordinary_editing():
    async with codenames() as screen:
        await screen.lift_curtain()
        await screen.type("ocean wrong")
        await screen.press("ctrl+left", "ctrl+k", "2", "enter")
        assert (screen.state.clue.word, screen.state.clue.count) == ("ocean", 2)


async def test_a_showing_word_is_refused_and_a_doubtful_one_can_be_insisted_on():
    async with codenames() as screen:
        await screen.lift_curtain()
        word = words_of(screen, "red")[0].lower()
        await screen.enter(f"{word} 2")
        assert "is showing on the grid" in screen.text and screen.page.line.value == f"{word} 2"
        await screen.press("ctrl+u")
        await screen.enter(f"super{word} 2")
        assert "Insist" in screen.text
        await screen.press("enter")
        assert screen.state.clue.doubtful and "(doubtful)" in screen.text


async def test_a_second_space_hides_the_key_even_with_a_word_typed():
    async with codenames() as screen:
        await screen.lift_curtain()
        await screen.type("zebra  ")
        assert "ASSASSIN" not in screen.text and "zebra" not in screen.text


async def test_a_click_only_chooses_a_card_and_so_does_a_double_click():
    async with codenames() as screen:
        await screen.press("2")
        word = words_of(screen, "red")[0]
        await screen.land(screen.find(word))
        await screen.land(screen.find(word))
        assert screen.state.covered == ()
        await screen.wait(0.6)
        await screen.click(word)
        assert len(screen.state.covered) == 1


async def test_typing_the_start_of_a_word_chooses_its_card_and_an_unclear_start_guesses_nothing():
    async with codenames() as screen:
        await screen.press("2")
        await screen.enter("gl")
        assert "Type more: GLUE or GLITTER?" in screen.text and screen.state.covered == ()
        await screen.type("u")
        assert screen.find("▶ +GLUE")
        await screen.press("enter")
        assert [screen.state.words[at] for at in screen.state.covered] == ["glue"]


async def test_the_arrows_choose_a_card_and_enter_guesses_it():
    async with codenames() as screen:
        await screen.press("2", "up", "up", "left", "enter")
        assert screen.state.covered == (6,)


async def test_the_footer_offers_ending_the_turn_only_after_a_guess_and_it_can_be_clicked():
    async with codenames() as screen:
        await screen.press("2", "ctrl+e")
        assert "End turn" not in screen.text and screen.state.turn == "red"
        await cover(screen, words_of(screen, "red")[0])
        await screen.click("End turn")
        assert screen.state.turn == "blue"


@pytest.mark.parametrize("identity", ["bystander", "blue"])
async def test_a_miss_is_made_big_for_a_moment_and_any_key_skips_that(identity):
    async with codenames() as screen:
        await screen.press("2")
        await screen.enter(words_of(screen, identity)[0])
        await screen.wait(1)
        assert "█" in screen.text and "The turn ends." in screen.text
        await screen.press("left")
        assert "The turn ends." not in screen.text and " was a b" in screen.text


async def test_animations_can_be_turned_off_for_good():
    async with codenames() as screen:
        await screen.pick("animations off")
    async with codenames() as screen:
        await screen.press("2")
        await screen.enter(words_of(screen, "assassin")[0])
        await screen.wait(1)
        assert "█" not in screen.text and "Red picked the assassin" in screen.text


async def test_a_foul_lets_the_other_spymaster_cover_an_agent_on_the_key():
    async with codenames() as screen:
        await screen.press("2", "ctrl+f", "enter")
        await screen.lift_curtain()
        assert "cover one of your agents" in screen.text
        await cover(screen, words_of(screen, "blue")[0])
        assert (screen.state.agents_left("blue"), screen.state.phase) == (7, "clue")


async def test_undo_asks_first_and_is_noted_in_the_log():
    async with codenames() as screen:
        await screen.press("2", "ctrl+z", "escape")
        assert screen.state.phase == "guess"
        await screen.press("ctrl+z", "enter", "ctrl+l")
        assert screen.state.phase == "clue" and "Undo took back the clue" in screen.text


async def test_a_short_log_starts_at_the_top_and_a_long_one_shows_its_end():
    async with codenames() as screen:
        await screen.press("2", "ctrl+l")
        assert screen.find("spoken")[1] == 1
        await screen.press("escape")
        for _ in range(15):
            screen.table.game.play("table", Timeout())
            screen.table.publish()
            await screen.press("2")
        await screen.press("ctrl+l")
        assert "spoken" in screen.text.splitlines()[-2], screen.text


@pytest.mark.parametrize("form", ["the {}", "{}!", "{}e"])
async def test_a_guess_that_is_nearly_a_card_is_offered_and_played_by_another_enter(form):
    async with codenames() as screen:
        word = max(words_of(screen, screen.state.turn), key=len)
        await screen.press("2")
        await screen.enter(form.format(word.lower()))
        assert f"Did you mean {word.upper()}?" in screen.text and not screen.state.guesses_made
        await screen.wait(1)
        await screen.press("enter")
        assert screen.state.guesses_made == 1


async def test_left_and_right_edit_a_half_typed_guess():
    async with codenames() as screen:
        await screen.press("2", *"xq", "left", "z", "right", "k")
        assert screen.page.line.value == "xzqk"


async def test_a_question_lapses_when_the_game_moves_on():
    async with codenames(timer=30) as screen:
        await screen.press("2", "ctrl+f")
        await screen.wait(31)
        assert "invalid" not in screen.text and "Time is up." in screen.text


async def test_a_word_can_be_swapped_before_the_first_clue():
    async with codenames() as screen:
        word = screen.state.words[0]
        await screen.pick("Swap a word")
        await screen.enter(word)
        assert word not in screen.state.words and "was swapped for" in screen.text


async def test_the_timer_pauses_and_passes_the_turn_and_the_hourglass_only_rings():
    async with codenames(timer=30) as screen:
        await screen.wait(5.1)
        await screen.press("ctrl+p")
        await screen.wait(100)
        assert "PAUSED 0:25" in screen.text
        await screen.press("ctrl+p")
        await screen.wait(26)
        assert screen.state.turn == "blue"
    async with codenames() as screen:
        await screen.pick("hourglass")
        await screen.wait(61)
        assert "has run out" in screen.text and screen.state.turn == "red"


async def test_the_end_names_the_winners_keeps_score_shows_the_key_and_offers_a_rematch():
    async with console() as screen:
        teams = (Team("Owls", ("Ann", "Bo")), Team("Foxes", ("Cy", "Di")))
        screen.app.session.send(m.SetTeams(Party(4, teams)))
        await screen.press("c", "1")
        winners = teams[screen.state.turn == "red"]
        await cover(screen, words_of(screen, "assassin")[0])
        assert f"{winners.name} wins! Well played, {' and '.join(winners.players)}." in screen.text
        assert f"{winners.name} 1" in screen.text and "○" in screen.text
        await screen.press("ctrl+r")
        assert "Bo gives a clue" in screen.text or "Di gives a clue" in screen.text


async def test_the_log_is_beside_the_grid_only_in_a_wide_window():
    async with codenames() as screen:
        await screen.press("2")
        assert "─ Log" not in screen.text
        await screen.resize(120, 40)
        assert "─ Log" in screen.text and "◆ (spoken) 2" in screen.text


@pytest.mark.parametrize("where", [{"shared": True}, {"shared": True, "popups": True}])
async def test_a_shared_screen_never_shows_the_key_and_says_where_to_see_it(where):
    async with codenames(where=where) as screen:
        await screen.lift_curtain()
        assert "ASSASSIN" not in screen.text and "QR code" in screen.text
        assert ("Press F2" if "popups" in where else "Press F5") in screen.text


async def test_a_team_that_has_a_name_is_called_by_it_in_the_news_the_log_and_the_legend():
    async with codenames(size=(120, 40)) as screen:
        screen.app.session.send(m.NameTeam(1, "Owls"))
        await screen.press("2")
        await cover(screen, words_of(screen, "blue")[0])
        assert "was an agent of Owls." in screen.text and "(Owls)" in screen.text
        await screen.lift_curtain()
        assert "● an agent of Owls" in screen.text and "blue" not in screen.text.lower()


async def test_the_console_cannot_make_the_computers_move():
    async with codenames(players=1) as screen:
        await screen.press("2", "escape")
        assert screen.state.phase == "clue"


async def test_alone_the_computer_gives_the_clues_and_explains_them_afterwards():
    async with codenames(players=1) as screen:
        await screen.wait(2)
        assert f"Clue: {screen.state.clue.word.upper()}" in screen.text
        missed = words_of(screen, "bystander")[0]
        await cover(screen, missed)
        await screen.wait(4)
        assert screen.state.phase == "guess" and f"{missed} was a bystander" in screen.text
        await cover(screen, words_of(screen, "assassin")[0])
        await screen.press("ctrl+l")
        assert "meant " in screen.text


async def test_duet_has_a_curtain_for_each_side_and_both_guess_on_the_public_grid():
    async with console("duet") as screen:
        await screen.press("s", "down", "down")
        await screen.wait(0.6)
        assert "For Side B only" in screen.text
        await screen.press("enter")
        tiles = screen.app.session.game.shows.board.tiles
        agent = next(tile.word for tile in tiles if tile.colour == "green")
        await screen.enter("zyzzyva 1")
        assert "ASSASSIN" not in screen.text and "9 turns left" in screen.text
        await cover(screen, agent)
        assert "14 agents to find" in screen.text


async def test_a_right_guess_takes_the_cursor_away_and_a_covered_card_offers_no_guess():
    async with codenames() as screen:
        word = words_of(screen, "red")[0]
        await screen.press("2")
        await screen.type(word)
        assert "▶" in screen.text
        await screen.press("enter")
        await screen.wait(3)
        assert screen.state.turn == "red" and "▶" not in screen.text
        await screen.click(f"(?<=  ){word}(?=  )")  # The card, and not the news of it.
        assert "enter Guess" not in screen.text


async def test_the_console_asks_nobody_to_look_while_the_spymaster_has_a_screen():
    async with codenames() as screen:
        assert "Press s" in screen.text and "See the key" in screen.text
        Player(screen.table, m.Hello("Mira", "red-spymaster"))
        await screen.settle()
        assert "Waiting for Mira." in screen.text and "Press s" not in screen.text
        assert "Blue: see the key" in screen.text and "See the key" not in screen.text


@pytest.mark.parametrize("rows", [23, 28, 32])
async def test_a_word_stands_midway_between_its_cards_edges(rows):
    async with codenames(size=(100, rows)) as screen:
        lines = screen.text.splitlines()
        top, word, bottom = (
            next(y for y, line in enumerate(lines) if sign in line)
            for sign in ("╭", screen.app.session.game.shows.board.tiles[0].word, "╰")
        )
        assert word - top == bottom - word


@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
async def test_duets_first_advice_is_not_cut(size):
    async with console("duet", size=size) as screen:
        assert "Whoever has a clue begins.  Press s." in screen.text


@pytest.mark.parametrize("turns", [0, 2, 5, 10, 20])
async def test_leaving_while_a_screen_opens_is_no_crash(turns):
    async with console("codenames") as screen:
        with screen.app._context():
            screen.app.action_open("log")
            for _ in range(turns):
                await asyncio.sleep(0)
            screen.app.exit()
        for _ in range(200):  # The screen goes on being built, until the app has left.
            await asyncio.sleep(0)
    assert screen.app.crash is None


async def test_an_older_size_that_arrives_last_stays_on_no_screen():
    async with console("codenames") as screen:
        await screen.press("ctrl+o")
        before = screen.text
        for each in screen.app.screen_stack:
            each.post_message(Resize(Size(57, 9), Size(57, 9)))
        await screen.settle()
        assert [each.outer_size for each in screen.app.screen_stack] == [(80, 23)] * 3
        assert screen.text == before
