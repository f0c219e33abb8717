"""Pictionary on one laptop."""

from tests.support.screens import console
from tests.support.ui_games import begin_sketch, ink, prompts, seed_for


def pictionary(**more):
    return console("pictionary", **more)


def challenged(face, **more):
    return pictionary(challenge=True, seed=seed_for(face), **more)


async def award(screen):
    """With no pad to draw on, the digit is typed, as it may begin a guess."""
    await screen.press(str(screen.state.turn))
    if screen.page.query("TypingLine") and screen.page.line.value:
        await screen.press("enter")
    await screen.wait(0.6)


async def test_a_round_from_curtain_to_reveal_to_roll():
    async with pictionary(size=(80, 23)) as screen:
        await screen.lift_curtain()
        (prompt,) = prompts(screen)
        assert prompt in screen.text
        await screen.press("enter")
        assert prompt not in screen.text and "1:00" in screen.text
        await screen.drag([(20, 10), (60, 10)])
        await award(screen)
        assert screen.app.session.game.shows.board.answer.text == prompt.upper()
        assert "█" in screen.text or prompt.upper() in screen.text
        assert "guessed it!" in screen.text and "Drawn by" in screen.text
        assert ink(screen, rows=range(8, 21))
        await screen.press("enter")
        await screen.wait(3)
        assert f"rolled {screen.state.last_roll.die}" in screen.text and "FINISH" in screen.text


async def test_any_key_skips_the_walk():
    async with pictionary() as screen:
        await begin_sketch(screen)
        await award(screen)
        await screen.press("enter")
        assert "rolled" not in screen.text
        await screen.press("left")
        assert "rolled" in screen.text


async def test_the_enter_that_lifts_the_curtain_does_not_start_the_clock_too():
    async with pictionary() as screen:
        await screen.press("s")
        await screen.wait(0.6)
        await screen.land("enter")
        await screen.land("enter")
        assert screen.state.phase == "study"


async def test_reading_the_prompt_again_pauses_the_clock():
    async with pictionary() as screen:
        await begin_sketch(screen)
        await screen.press("s")
        await screen.wait(0.6)
        await screen.press("enter")
        await screen.wait(50)
        assert prompts(screen)[0] in screen.text
        await screen.press("space")
        assert "1:00" in screen.text and screen.state.phase == "sketch"


async def test_the_bell_warns_and_ends_and_a_guess_at_the_buzzer_counts():
    async with pictionary() as screen:
        bells = []
        screen.app.bell = lambda: bells.append(screen.state.phase)
        await begin_sketch(screen)
        await screen.wait(51)
        await screen.wait(10)
        assert bells == ["sketch", "buzzer"] and "Time is up" in screen.text
        await award(screen)
        assert screen.state.phase == "roll"


async def test_nothing_is_drawn_while_the_clock_is_paused():
    async with pictionary() as screen:
        await begin_sketch(screen)
        await screen.press("ctrl+p")
        await screen.drag([(10, 8), (20, 8)])
        assert not ink(screen, rows=range(3, 19)) and "PAUSED" in screen.text


async def test_no_drawing_key_ends_the_round_or_shows_the_prompt():
    async with pictionary() as screen:
        await begin_sketch(screen)
        await screen.press(*"hjklyubnHJKLcCzZxmmio./[]=-", "space", "tab", "backspace", "ctrl+z")
        await screen.press("enter")
        assert screen.state.phase == "sketch" and prompts(screen)[0] not in screen.text


async def test_a_spoiled_prompt_is_dealt_again():
    async with pictionary() as screen:
        await screen.lift_curtain()
        first = prompts(screen)
        await screen.press("ctrl+n", "enter")
        assert prompts(screen) != first and prompts(screen)[0] in screen.text


async def test_backing_out_of_the_curtain_cancels_a_fun_phrase_and_taking_it_adds_two():
    async with pictionary() as screen:
        await screen.press("+", "space", "enter")
        assert (screen.state.phase, screen.state.round) == ("ready", None)
        await screen.press("+")
        await screen.wait(0.6)
        await screen.press("enter")
        await screen.wait(0.6)
        await screen.press("enter")
        await award(screen)
        assert "adds 2" in screen.text


async def test_a_foul_and_giving_up_each_ask_first_and_lead_to_the_reveal():
    async with pictionary() as screen:
        for key, told in (("ctrl+f", "forfeited."), ("ctrl+e", "gave up.")):
            await begin_sketch(screen)
            await screen.press(key)
            assert screen.state.phase == "sketch"
            await screen.press("enter")
            assert f"{told} Nobody guessed it." in screen.text


async def test_a_guess_can_be_typed_at_the_console_for_either_team():
    async with pictionary() as screen:
        await begin_sketch(screen)
        other = 3 - screen.state.turn
        await screen.press("g")
        await screen.enter("xylqk")
        assert ": xylqk" in screen.text
        await screen.press("g", "tab")
        await screen.enter(prompts(screen)[0])
        assert (screen.state.phase, screen.state.turn) == ("roll", other)


async def test_one_pad_all_play_is_judged_for_any_team():
    async with pictionary(teams=3) as screen:
        await begin_sketch(screen)
        assert "Press 1, 2 or 3" in screen.text
        other = screen.state.turn % 3 + 1
        await screen.press(str(other))
        assert screen.state.turn == other


async def test_a_race_replays_the_recording_at_its_own_pace_and_the_reveal_has_both_pads():
    async with pictionary(all_play="race") as screen:
        await begin_sketch(screen)
        assert "being recorded" in screen.text and "…" not in screen.text
        await screen.wait(5)
        await screen.drag([(30, 8), (45, 8)])
        await screen.press("enter")
        await screen.wait(0.6)
        await screen.press("enter")
        assert screen.state.phase == "sketch" and not ink(screen, rows=range(3, 20))
        await screen.wait(6)
        assert ink(screen, rows=range(3, 20))
        await award(screen)
        assert screen.text.count("Drawn by") == 2


async def test_on_paper_there_is_a_clock_and_no_pad():
    async with pictionary(paper=True) as screen:
        await begin_sketch(screen)
        assert "Draw on paper" in screen.text and "█" in screen.text and "Pen" not in screen.text


async def test_off_hand_is_a_reminder_that_stays_in_view():
    async with challenged("off-hand") as screen:
        assert "other hand" in screen.text
        await begin_sketch(screen)
        assert "other hand" in screen.text


async def test_eyes_closed_ignores_clicks_outside_the_pad():
    async with challenged("eyes-closed") as screen:
        await begin_sketch(screen)
        await screen.drag([(10, 8), (20, 8)])
        await screen.click("Clear")
        await screen.click("got it")
        assert ink(screen) and screen.state.phase == "sketch"


async def test_one_line_takes_one_stroke_that_a_slip_does_not_lose():
    async with challenged("one-line") as screen:
        await begin_sketch(screen)
        await screen.drag([(10, 8), (20, 8)])
        await screen.drag([(50, 15), (60, 15)])
        await screen.drag([(21, 8), (30, 8)])
        await screen.press("z")
        assert set(ink(screen, rows=range(2, 19))) == {(x, 8) for x in range(10, 31)}
        assert "the pen only" in screen.text


async def test_two_images_lets_the_picturist_pick_and_ticks_each_off():
    async with challenged("two-images") as screen:
        await screen.lift_curtain()
        await screen.press("down", "enter")
        await screen.wait(0.6)
        assert (
            all(prompt in screen.text for prompt in prompts(screen)) and len(prompts(screen)) == 2
        )
        await screen.press("enter", str(screen.state.turn), "down", "enter")
        assert "Image 2: ✓" in screen.text and "Image 1: not yet" in screen.text
        await award(screen)
        assert screen.state.phase == "roll"


async def test_three_players_share_one_picturist():
    async with pictionary(players=3) as screen:
        assert "draws for both teams" in screen.text
        await begin_sketch(screen)
        await screen.press("2")
        assert screen.state.turn == 2


async def test_two_players_score_their_cards_and_the_end_shows_their_sketches():
    async with pictionary(players=2, squares=10) as screen:
        while screen.state.phase != "over":
            await begin_sketch(screen)
            await screen.drag([(20, 10), (60, 14)])
            await award(screen)
            await screen.press("enter")
        cards = screen.state.cards_played
        assert f"You made it in {cards} cards!" in screen.text and "won 1 of 1" in screen.text
        shows = screen.app.session.game.shows
        assert shows.colour == shows.moment.colour == "green"
        await screen.press("f6")
        assert f"1 of {cards}" in screen.text


async def test_a_double_click_on_start_does_not_award_the_round():
    async with pictionary() as screen:
        await screen.lift_curtain()
        x, y = screen.find("enter Start")
        await screen.land((x + 20, y))
        await screen.land((x + 20, y))
        assert screen.state.phase == "sketch"


async def test_two_images_at_the_buzzer_fit_the_smallest_window():
    async with challenged("two-images", size=(80, 23)) as screen:
        await screen.lift_curtain()
        await screen.press("down", "enter")
        await screen.wait(0.6)
        await screen.press("enter")
        await screen.wait(screen.app.session.game.clock.left + 1)
        (advice,) = (line for line in screen.text.splitlines() if "Time is up!" in line)
        assert "Image 2: not yet" in advice and "Guessed? Press" in advice and "…" not in advice
