from xml.etree import ElementTree

import pytest

from partygames.table.protocol import Hello
from tests.support.screens import console
from tests.support.seats import Player
from tests.support.ui_games import begin_sketch, cover, words_of


async def name_the_table(screen, red="Ann, Bob", blue="Cy, Di"):
    await screen.press("u", "down", "down", "down")
    await screen.type(red)
    await screen.press("down", "down")
    await screen.type(blue)


@pytest.mark.parametrize(("key", "game"), [("c", "codenames"), ("p", "pictionary")])
async def test_one_key_or_one_click_starts_a_game(key, game):
    async with console() as screen:
        await screen.press(key)
        assert screen.room.live.rules.name == game
        await screen.press("q", "enter")
        await screen.click(game.upper())
        assert screen.room.live.rules.name == game


async def test_players_are_named_and_a_rematch_brings_the_next_spymasters():
    async with console() as screen:
        await name_the_table(screen)
        await screen.click("Start Codenames")
        assert {"red": "Ann", "blue": "Cy"}[screen.state.turn] + " gives a clue" in screen.text
        await screen.press("1")
        await cover(screen, words_of(screen, "assassin")[0])
        await screen.press("r")
        assert {"red": "Bob", "blue": "Di"}[screen.state.turn] + " gives a clue" in screen.text


async def test_the_table_is_remembered_for_both_games_and_picturists_rotate():
    async with console() as screen:
        await name_the_table(screen)
        await screen.click("Off")
        await screen.click("Start Codenames")
        timer = screen.state.options.timer
        assert timer > 0
    async with console() as screen:
        await screen.press("c")
        assert screen.state.options.timer == timer
        await screen.press("q", "enter", "p")
        team = screen.state.turn
        first, second = [("Ann", "Bob"), ("Cy", "Di")][team - 1]
        assert f"{first} draws" in screen.text
        await begin_sketch(screen)
        await screen.press(str(team), "enter")
        assert f"{second} draws" in screen.text


@pytest.mark.parametrize(("presses", "mode"), [(1, "three"), (2, "coop")])
async def test_the_number_of_players_picks_the_mode(presses, mode):
    async with console() as screen:
        await screen.press("u", "down", *["left"] * presses, "enter")
        assert screen.state.options.mode == mode


async def test_the_cursor_stays_on_a_rule_that_changes_the_teams():
    async with console() as screen:
        await screen.press("u")
        await screen.click("Two teams")
        await screen.press("right", "enter")
        assert screen.state.options.mode == "coop"


async def test_shuffling_deals_everybody_into_even_teams():
    async with console() as screen:
        await name_the_table(screen, "A, B, C, D, E", "")
        await screen.click("Shuffle teams")
        await screen.click("Start Codenames")
        party = screen.room.live.origins.plan.party
        assert (party.players, sorted(party.names)) == (5, list("ABCDE"))
        assert [len(team.players) for team in party.teams] == [3, 2]


async def test_two_players_of_one_name_are_refused():
    async with console() as screen:
        await name_the_table(screen, "Ann, Bob", "ann, Di")
        await screen.click("Start Codenames")
        assert "Two players are called ann" in screen.text


async def test_the_home_page_continues_an_unfinished_game():
    async with console("codenames") as screen:
        await screen.press("3", "q", "enter", "p", "q", "enter")
        assert "Continue Pictionary" in screen.text
        await screen.press("m", "down", "enter")
        assert "Clue: (spoken) 3" in screen.text


async def test_a_pasted_list_is_kept_reported_and_dealt():
    async with console() as screen:
        await screen.press("w")
        await screen.paste("\n".join([*(f"[b]w{n}[/]" for n in range(25)), "[b]w3[/]"]))
        await screen.press("ctrl+u", *"ours", "enter")
        assert "25 entries" in screen.text
        assert "duplicate" in screen.text
        await screen.press("escape", "u")
        assert "Words: ours, 25 entries." in screen.text
        assert "header" not in screen.text  # The kept file has one, but the paste had none.
        await screen.press("escape", "c")
        assert "[b]w24[/]" in screen.text


async def test_a_short_file_is_mixed_with_ours_and_refused_alone(tmp_path):
    (tmp_path / "few.txt").write_text("alpha\nbeta\n")
    async with console() as screen:
        await screen.press("u")
        await screen.click("Choose lists")
        await screen.press("a")
        await screen.paste(str(tmp_path / "few.txt"))
        await screen.press("enter")
        assert "codenames + few" in screen.text
        await screen.press("enter", "escape")
        assert "few has 2 entries, and Codenames needs 25." in screen.text


async def test_the_gallery_replays_exports_and_deletes(tmp_path, home):
    prompt = "<a&b>/../x"
    (tmp_path / "odd.txt").write_text("\n".join(f"{prompt} {n}" for n in range(10)))
    async with console("pictionary", words=[str(tmp_path / "odd.txt")]) as screen:
        await begin_sketch(screen)
        await screen.drag([(10, 8), (30, 8)])
        await screen.wait(6)
        await screen.drag([(10, 12), (30, 12)])
        await screen.press("1", "q", "enter", "g")
        assert prompt.upper() in screen.text
        assert screen.text.count("-" * 19) == 2
        await screen.press("space")
        assert screen.text.count("-" * 19) == 1
        await screen.wait(3)
        assert screen.text.count("-" * 19) == 2
        await screen.press("e", "v", "x", "enter")
        assert "No sketches yet" in screen.text
    svg, text = sorted((home / "exports").iterdir())
    assert prompt in "".join(ElementTree.parse(svg).getroot().itertext())
    assert text.read_text().count("-" * 19) == 2


async def test_help_lists_the_keys_and_the_rules_and_its_keys_can_be_clicked():
    async with console("codenames") as screen:
        await screen.press("?")
        assert "HOW TO PLAY" in screen.text
        await screen.click("Hourglass")
        assert "Hourglass 1:00" in screen.text


@pytest.mark.parametrize("key", ["ctrl+q", "ctrl+c", "q"])
async def test_the_shared_pane_asks_before_it_quits_under_seated_people(key):
    async with console(where={"shared": True, "popups": True}) as screen:
        assert "Each presses F2 for a seat." in screen.text
        Player(screen.room, Hello("Ann"))
        await screen.press(key, "ctrl+q")
        assert "Quit for everybody?" in screen.text
        assert screen.app.return_code is None
        await screen.press("enter")
        assert screen.app.return_code == 0


async def test_a_path_that_is_refused_stays_in_its_field_to_be_mended(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ours.txt").write_text("moon\nstar")
    async with console() as screen:
        await screen.press("w", "a")
        await screen.type("./ours.tx")
        await screen.press("enter", "t", "enter")
        assert "Kept as ours, and mixed in, so its words will be rare." in screen.text


async def test_pasted_words_that_cannot_be_kept_yet_are_not_lost():
    async with console() as screen:
        obstacle = screen.room.dealer.library.folder
        await screen.press("w")
        await screen.paste("moon\nstar")
        obstacle.symlink_to(obstacle / "nowhere")
        await screen.press("enter")
        assert "cannot be kept" in screen.text
        obstacle.unlink()
        await screen.press("enter")
        assert "Kept as pasted" in screen.text


@pytest.mark.parametrize("way_in", [["u"], ["right", "u"]])
async def test_no_hint_on_the_set_up_page_is_cut_short_in_the_smallest_window(way_in):
    async with console() as screen:
        await screen.press(*way_in)
        for _ in range(20):
            assert "…" not in screen.text
            await screen.press("down")
