import string

import pytest

from tests.support.screens import console
from tests.support.ui_games import begin_sketch, ink, prompts, seed_for

STROKE = [(10, 8), (30, 8)]


async def test_a_round_from_curtain_to_roll():
    async with console("pictionary") as screen:
        await screen.lift_curtain()
        (prompt,) = prompts(screen)
        assert prompt in screen.text
        await screen.wait(300)  # Reading is free; the page only hides itself.
        assert prompt not in screen.text
        await screen.press("enter")
        assert "1:00" in screen.text
        assert prompt not in screen.text
        await screen.press("2")
        assert f"It was {prompt.upper()}" in screen.text
        await screen.press("enter")
        await screen.wait(2)
        assert f"Team 2 rolled {screen.state.positions[1]}." in screen.text
        assert screen.text.count("●") == screen.state.last_roll.die


async def test_any_key_skips_the_walk():
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        await screen.press("1", "enter")
        assert "(1)(2)" in screen.text
        await screen.press("x")
        assert "(1)(2)" not in screen.text


async def test_the_enter_that_lifts_the_curtain_does_not_start_the_clock_too():
    async with console("pictionary") as screen:
        await screen.press("s")
        await screen.wait(1)
        await screen.press("enter", "enter", "enter")
        assert screen.state.phase == "study"


async def test_reading_the_prompt_again_pauses_the_clock():
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        await screen.wait(9.5)
        await screen.lift_curtain()
        assert prompts(screen)[0] in screen.text
        await screen.wait(100)
        await screen.press("space")
        assert "0:50" in screen.text


async def test_the_bell_warns_and_ends_and_a_guess_at_the_buzzer_counts(monkeypatch):
    async with console("pictionary") as screen:
        bells = []
        monkeypatch.setattr(screen.app, "bell", lambda: bells.append(screen.timing.now()))
        await begin_sketch(screen)
        await screen.drag(STROKE)
        await screen.wait(50.2)
        assert len(bells) == 1
        await screen.wait(10)
        assert len(bells) == 2
        assert "TIME IS UP" in screen.text
        assert (20, 8) in ink(screen)
        await screen.press("1")
        assert screen.state.phase == "roll"


async def test_nothing_is_drawn_while_the_clock_is_paused():
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        await screen.press("p")
        await screen.drag(STROKE)
        assert ink(screen) == {}
        await screen.press("p")
        await screen.drag(STROKE)
        assert len(ink(screen)) == 21


async def test_no_drawing_key_ends_the_round_or_shows_the_prompt():
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        moves = [*"hjklyubnHJKLYUBN", "left", "right", "up", "down", "space", "enter"]
        for key in [*moves, *"./[]o=-cCzZxim", "tab", "backspace", "enter"]:
            await screen.wait(0.6)
            await screen.press(key)
            assert prompts(screen)[0] not in screen.text
        assert screen.state.phase == "sketch"


async def test_a_spoiled_prompt_is_dealt_again_and_a_fun_phrase_adds_two():
    async with console("pictionary") as screen:
        await screen.press("f")
        await screen.wait(1)
        await screen.press("enter")
        first = prompts(screen)
        await screen.press("n")
        assert prompts(screen) != first
        assert "FUN PHRASE" in screen.text
        await screen.press("enter", "1", "enter", "x")
        assert f"rolled {screen.state.last_roll.die} +2" in screen.text


async def test_a_foul_forfeits_the_round_once_confirmed():
    async with console("pictionary") as screen:
        holder = screen.state.turn
        await begin_sketch(screen)
        await screen.press("f", "j")
        assert screen.state.phase == "sketch"
        await screen.press("f", "enter")
        assert f"Team {holder} forfeited." in screen.text
        assert screen.state.turn != holder


async def test_a_guess_can_be_typed_at_the_table_for_either_team():
    async with console("pictionary") as screen:
        rival = 3 - screen.state.turn
        await begin_sketch(screen)
        await screen.type("g[b]zzz")
        await screen.press("enter")
        assert "[b]zzz" in screen.text
        await screen.press("down")  # The field stays open for the next guess.
        await screen.type(prompts(screen)[0].upper())
        await screen.press("enter")
        assert (screen.state.phase, screen.state.turn) == ("roll", rival)


async def test_the_rest_of_a_guess_that_the_buzzer_cuts_off_presses_no_keys():
    async with console("pictionary", timer=5) as screen:
        await begin_sketch(screen)
        await screen.wait(4.8)
        await screen.type("gcat")
        await screen.wait(0.3)
        await screen.press(*"s1", "enter")
        assert screen.state.phase == "buzzer"


async def test_one_pad_all_play_is_judged_for_any_team():
    async with console("pictionary", teams=4) as screen:
        await begin_sketch(screen)
        assert len(screen.app.session.game.pads) == 1
        await screen.click("4 Team 4")
        assert screen.state.turn == 4


async def test_a_race_replays_the_recording_at_its_own_pace_beside_the_live_pad():
    async with console("pictionary", all_play="race") as screen:
        holder = screen.state.turn
        await begin_sketch(screen)
        assert "look away" in screen.text
        await screen.wait(5)
        await screen.drag([(30, 10), (45, 10)])
        await screen.wait(25.2)
        assert "FINISH" in screen.text  # The recording is over, and out of sight.
        await screen.press("enter")
        left, right = range(1, 39), range(41, 79)
        live, replay = (left, right) if holder == 1 else (right, left)
        await screen.drag([(live[5], 12), (live[15], 12)])
        await screen.wait(4)
        assert len(ink(screen, range(4, 21), live)) == 11
        assert ink(screen, range(4, 21), replay) == {}
        await screen.wait(2)
        assert set(ink(screen, range(4, 21), replay).values()) <= set('-_"')
        assert len(ink(screen, range(4, 21), replay)) >= 13
        await screen.press(str(3 - holder))
        assert len(screen.room.sitting.pictures) == 2


@pytest.mark.parametrize("rules", [{"paper": True}, {"all_play": "paper"}])
async def test_on_paper_there_is_a_clock_and_no_pad(rules):
    async with console("pictionary", **rules) as screen:
        await screen.lift_curtain()
        assert "must read this too" in screen.text
        await screen.press("enter")
        assert "Draw on paper" in screen.text
        await screen.press("f", "2")
        assert (screen.state.phase, screen.state.in_play.out) == ("sketch", (2,))


async def test_off_hand_is_a_reminder_that_stays_in_view():
    async with console("pictionary", challenge=True, seed=seed_for("off-hand")) as screen:
        await screen.wait(1)
        assert "other hand" in screen.text
        await begin_sketch(screen)
        assert "other hand" in screen.text


async def test_eyes_closed_ignores_clicks_outside_the_pad():
    async with console("pictionary", challenge=True, seed=seed_for("eyes-closed")) as screen:
        await begin_sketch(screen)
        assert "look away" in screen.text
        await screen.click("1 Team 1")
        await screen.click("/ Line")
        await screen.drag([(10, 8), (20, 8), (20, 14)])
        assert screen.state.phase == "sketch"
        assert (20, 11) in ink(screen)


async def test_one_line_takes_one_stroke_that_a_slip_does_not_lose():
    async with console("pictionary", challenge=True, seed=seed_for("one-line")) as screen:
        await begin_sketch(screen)
        await screen.drag(STROKE)
        await screen.drag([(10, 16), (30, 16)])
        await screen.press("z", "x", "[", "-")
        await screen.drag([(31, 8), (40, 8)])
        assert set(ink(screen)) == {(x, 8) for x in range(10, 41)}
        assert "Erase" not in screen.text


async def test_two_images_lets_the_picturist_pick_and_ticks_each_off():
    async with console("pictionary", challenge=True, seed=seed_for("two-images")) as screen:
        await screen.lift_curtain()
        card = screen.state.texts(screen.state.in_play.card)
        await screen.press("down", "enter")
        assert prompts(screen) == (card[0], card[2])
        await screen.wait(1)
        await screen.press("enter", "1", "2")
        assert "[✓1] image 2" in screen.text
        assert not any(prompt in screen.text for prompt in prompts(screen))
        await screen.press("1")
        assert screen.state.phase == "roll"


async def test_three_players_share_one_picturist():
    async with console("pictionary", players=3) as screen:
        await screen.press("s")
        assert "The picturist only" in screen.text


async def test_two_players_score_their_cards_and_the_end_shows_their_sketches():
    async with console("pictionary", players=2, squares=10) as screen:
        cards = 0
        while screen.state.phase != "over":
            await begin_sketch(screen)
            (prompt,) = prompts(screen)
            await screen.drag(STROKE)
            await screen.press("1", "enter")
            cards += 1
        assert f"You made it in {cards} cards!" in screen.text
        assert f"Best score ever: {cards}." in screen.text
        assert screen.text.count(prompt.upper()) == 2
        assert not set(string.digits) & set("".join(screen.text.splitlines()[9:17]))


async def test_a_double_click_on_start_does_not_award_the_round():
    async with console("pictionary") as screen:
        await screen.lift_curtain()
        start = screen.find("enter Start the clock")
        await screen.drag([start])
        assert screen.find("1 Team 1") == start
        await screen.drag([start])
        assert screen.state.phase == "sketch"
        await screen.wait(1)
        await screen.drag([start])
        assert screen.state.phase == "roll"
