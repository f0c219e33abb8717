import pytest

from partygames.games.codenames.state import other
from tests.support.screens import console
from tests.support.ui_games import cover, words_of


async def test_the_public_grid_is_the_same_whatever_the_key():
    async with console("codenames") as screen:
        first_key, starts, before = screen.state.key, screen.state.starts, screen.rows[5:20]
        await screen.press("n", "enter")
        assert screen.state.key != first_key
        assert screen.rows[5:20] == before
        assert starts.title() in screen.text


async def test_the_key_lies_behind_a_curtain_that_says_who_may_look():
    async with console("codenames") as screen:
        await screen.press("s")
        assert f"{screen.state.turn.title()} spymaster only" in screen.text
        assert not any(word.upper() in screen.text.split() for word in screen.state.words)
        await screen.wait(0.5)
        await screen.press("enter")
        x, y = screen.find("ASSASSIN")
        assert words_of(screen, "assassin")[0] in screen.text.splitlines()[y + 1][x - 4 : x + 12]
        assert ", ".join(words_of(screen, screen.state.turn)[:3]) in screen.text
        assert "photo" in screen.text


@pytest.mark.parametrize("keys", [["enter"] * 30, list("asdf") + ["enter"] * 3])
async def test_a_held_or_mashed_key_does_not_lift_the_curtain(keys):
    async with console("codenames") as screen:
        await screen.press("s")
        for key in keys:
            await screen.wait(0.3)
            await screen.press(key)
        assert "ASSASSIN" not in screen.text
        assert not screen.app.session.frame.revealed


@pytest.mark.parametrize("key", ["space", "escape", "tab"])
async def test_one_key_hides_the_key_and_the_screen_drops_its_view(key):
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.press(key)
        assert "ASSASSIN" not in screen.text
        assert {card.identity for card in screen.app.session.game.view.cards} == {None}


async def test_the_key_hides_after_three_idle_minutes_and_keeps_a_half_typed_clue():
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.wait(170)
        await screen.type("volc")
        await screen.wait(179)
        assert "ASSASSIN" in screen.text
        await screen.wait(2)
        assert "ASSASSIN" not in screen.text
        assert "volc" not in screen.text
        await screen.lift_curtain()
        assert "volc" in screen.text


@pytest.mark.parametrize(
    ("typed", "word", "count"),
    [
        ("zephyr 3", "zephyr", 3),
        ("zephyr3", "zephyr", 3),
        ("zephyr, 0", "zephyr", 0),
        ("zephyr *", "zephyr", "unlimited"),
        ("zephyr Unlimited", "zephyr", "unlimited"),
        ('"007" 2', "007", 2),
        ("q[/]q 1", None, None),
        ("zephyr 12", None, None),
        ("zephyr", None, None),
    ],
)
async def test_a_typed_clue_is_a_word_and_a_number(typed, word, count):
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.type(typed)
        await screen.press("enter")
        clue = screen.state.clue
        assert ((clue.word, clue.count) if clue else (None, None)) == (word, count)
        assert ("ASSASSIN" in screen.text) == (word is None)


async def test_a_given_clue_is_not_left_in_the_field_for_next_time():
    async with console("codenames", mode="coop") as screen:
        await screen.lift_curtain()
        await screen.type("zephyr 1")
        await screen.press("enter")
        await cover(screen, words_of(screen, "bystander")[0])
        await screen.lift_curtain()
        await cover(screen, words_of(screen, "blue")[0])
        assert screen.state.phase == "clue"
        assert "Type one word" in screen.text  # Still behind the curtain: one visit does both.
        assert "zephyr" not in screen.text


async def test_a_showing_word_is_refused_and_a_doubtful_one_can_be_insisted_on():
    async with console("codenames") as screen:
        word = screen.state.words[0]
        await screen.lift_curtain()
        await screen.type(f"{word} 1")
        await screen.press("enter")
        assert f"{word.upper()} is showing on the grid." in screen.text
        await screen.press("ctrl+u")
        await screen.type(f"{word}zilla 1")
        await screen.press("enter")
        assert screen.state.phase == "clue"
        await screen.press("enter")
        assert f"{word.upper()}ZILLA 1 (doubtful)" in screen.text


async def test_a_click_only_chooses_a_card_and_so_does_a_double_click():
    async with console("codenames") as screen:
        await screen.press("2")
        spot = screen.find(words_of(screen, screen.state.turn)[0])
        await screen.drag([spot])
        await screen.drag([spot])
        assert screen.state.covered == ()
        await screen.wait(1)
        await screen.drag([spot])
        assert len(screen.state.covered) == 1
        assert "2 guesses left" in screen.text


async def test_the_footer_offers_ending_the_turn_only_after_a_guess_and_says_why():
    async with console("codenames") as screen:
        team = screen.state.turn
        await screen.press("2", "e")
        assert "End turn" not in screen.text
        assert "at least one guess" in screen.text
        await cover(screen, words_of(screen, team)[0])
        await screen.click("End turn")
        assert screen.state.turn == other(team)


async def test_a_foul_lets_the_other_spymaster_cover_an_agent_on_the_key_page():
    async with console("codenames") as screen:
        rival = other(screen.state.turn)
        await screen.press("2", "f", "enter")
        await screen.lift_curtain()
        await cover(screen, words_of(screen, "bystander")[0])
        assert f"must be a {rival} agent" in screen.text
        await cover(screen, words_of(screen, rival)[0])
        assert (screen.state.phase, screen.state.agents_left(rival)) == ("clue", 7)


async def test_undo_asks_first_and_is_noted_in_the_log():
    async with console("codenames") as screen:
        await screen.press("2", "z", "x")
        assert screen.state.phase == "guess"
        await screen.press("z", "enter", "l")
        assert screen.state.phase == "clue"
        assert "Undo took back" in screen.text


async def test_a_word_can_be_swapped_before_the_first_clue():
    async with console("codenames") as screen:
        old = screen.state.words[12]
        await screen.press("w", "down", "enter")
        assert f"{old.upper()} was swapped for {screen.state.words[12].upper()}" in screen.text


async def test_the_timer_pauses_and_passes_the_turn_and_the_hourglass_only_rings():
    async with console("codenames", timer=90) as screen:
        team = screen.state.turn
        await screen.press("h")
        await screen.wait(60.5)
        assert "The hourglass has run out." in screen.text
        await screen.press("p")
        await screen.wait(100)
        assert "PAUSED 0:30" in screen.text
        await screen.press("p")
        await screen.wait(30)
        assert screen.state.turn == other(team)


async def test_the_end_names_winner_and_reason_keeps_score_and_offers_a_rematch():
    async with console("codenames", strict=True) as screen:
        loser, words = screen.state.turn, screen.state.words
        await screen.press("1")
        await cover(screen, words_of(screen, "assassin")[0])
        assert f"{other(loser).title()} wins!" in screen.text
        assert f"{loser.title()} picked the assassin." in screen.text
        assert "BYSTANDER" not in screen.text
        await screen.press("s")
        assert screen.text.count("BYSTANDER") == 7
        await screen.press("r")
        assert screen.state.options.strict
        assert screen.state.words != words
        await screen.press("1")
        await cover(screen, words_of(screen, "assassin")[0])
        assert sum(screen.app.session.game.wins) == 2


async def test_the_log_is_beside_the_grid_only_in_a_wide_window():
    async with console("codenames") as screen:
        await screen.press("3")
        assert screen.text.count("(spoken) 3") == 1
        await screen.resize(120, 40)
        assert screen.text.count("(spoken) 3") == 2


@pytest.mark.parametrize("typed", ["moss 2", "sea 2"])
async def test_typing_a_word_at_the_grid_neither_shows_the_key_nor_gives_a_clue(typed):
    async with console("codenames") as screen:
        await screen.type(typed)
        await screen.wait(1)
        await screen.press("enter")
        assert "ASSASSIN" not in screen.text
        assert screen.state.phase == "clue"


@pytest.mark.parametrize(("players", "offered"), [(4, True), (1, False)])
async def test_a_stray_letter_points_to_s_only_where_a_person_gives_clues(players, offered):
    async with console("codenames", players=players) as screen:
        await screen.press("m")
        assert "Nothing is typed here." in screen.text
        assert ("For a clue, press s." in screen.text) == offered


async def test_a_second_space_hides_the_key_even_with_a_word_typed():
    async with console("codenames") as screen:
        await screen.lift_curtain()
        await screen.type("s  ")
        assert "ASSASSIN" not in screen.text


async def test_the_table_cannot_make_the_computers_move():
    async with console("codenames", players=1) as screen:
        await screen.press("5")
        assert "That is the computer's move." in screen.text
        assert screen.state.clue is None


async def test_a_refusal_goes_when_the_game_moves_on():
    async with console("codenames", timer=30) as screen:
        await screen.press("e")
        assert "Not now" in screen.text
        await screen.wait(31)
        assert "Not now" not in screen.text


async def test_a_shared_screen_never_shows_the_key():
    async with console("codenames", where={"shared": True}) as screen:
        await screen.lift_curtain()
        assert "ASSASSIN" not in screen.text
        await screen.press("s")
        assert f"partygames join --seat {screen.state.turn}-spymaster" in screen.text


async def test_alone_the_computer_gives_the_clues_and_explains_them_afterwards():
    async with console(size=(120, 40)) as screen:
        await screen.press("a")
        await screen.wait(2)
        assert f"Clue: {screen.state.clue.word.upper()}" in screen.text
        assert "meant" not in screen.text
        await screen.lift_curtain()
        assert "ASSASSIN" not in screen.text
        await cover(screen, words_of(screen, "assassin")[0])
        assert f"meant {screen.state.log[0].meant[0].upper()}" in screen.text


async def test_alone_the_end_of_the_last_turn_still_shows_beside_the_next_clue():
    async with console("codenames", players=1) as screen:
        await screen.wait(2)
        word = words_of(screen, "bystander")[0]
        await cover(screen, word)
        await screen.wait(10)
        assert screen.state.phase == "guess"
        assert f"{word.upper()} was a bystander. The spymaster covered" in screen.text
        assert ", a blue agent." in screen.text


async def test_a_teams_own_name_is_used_in_what_happened():
    async with console() as screen:
        await screen.press("u", "down", "down")
        await screen.type("Foxes")
        await screen.press("down", "down")
        await screen.type("Owls")
        await screen.click("Start Codenames")
        team = screen.state.turn
        await screen.press("1")
        await cover(screen, words_of(screen, team)[0])
        await screen.press("e")
        assert f"{'Foxes' if team == 'red' else 'Owls'} stopped guessing." in screen.text
