"""Home, set-up, word lists, the gallery and help."""

import shutil
from pathlib import Path

import pytest

from partygames import protocol as m
from partygames.store.database import FILE_NAME
from partygames.ui.app import QUIT_QUESTION_SECONDS
from tests.support.consoles import Console
from tests.support.screens import console
from tests.support.seats import Player

WORDS = [f"mine{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


async def name_the_teams(screen, red="Ann, Bo", blue="Cy, Di"):
    await screen.press("u")
    await screen.type(red)
    await screen.press("down", "down")
    await screen.type(blue)


async def go_to_rule(screen, label):
    for _ in range(30):
        if getattr(getattr(screen.page.focused, "rule", None), "label", "") == label:
            return
        await screen.press("down")
    raise LookupError(label)


@pytest.mark.parametrize("game", ["codenames", "pictionary", "duet"])
async def test_one_key_or_one_click_starts_a_game(game):
    for by_click in (False, True):
        async with console() as screen:
            await (screen.click(game.upper()) if by_click else screen.press(game[0]))
            assert screen.table.game.rules.name == game


async def test_the_arrows_and_enter_start_a_game_too():
    async with console() as screen:
        await screen.press("right", "enter")
        assert screen.table.game.rules.name == "pictionary"


@pytest.mark.parametrize("way_out", ["escape", "ctrl+s"])
async def test_set_up_keeps_its_edits_however_it_is_left_and_for_every_game(way_out):
    async with console() as screen:
        await name_the_teams(screen, "Ann?, Bo")
        await screen.press(way_out)
    async with console() as screen:
        await screen.press("p")
        assert "Ann? draws" in screen.text or "Cy draws" in screen.text


async def test_more_names_make_more_players_and_the_number_picks_the_mode():
    async with console() as screen:
        await name_the_teams(screen, "Ann, Bo, Cy", "Di, Ed, Flo")
        await go_to_rule(screen, "Players")
        assert screen.find(r"Players +6")
    async with console() as screen:
        screen.app.session.send(m.SetTeams(m.Party(4)))
        await screen.press("u")
        await go_to_rule(screen, "Players")
        await screen.press("left", "left")
        assert screen.page.focused.rule.label == "Players"
        assert screen.find(r"Mode +Co-op") and "For 2 players, try Duet." in screen.text
        await screen.press("escape")
        assert "suggested" in screen.text


async def test_every_rule_says_what_it_does_whole_in_the_smallest_window():
    async with console() as screen:
        await screen.press("u")
        for _game in range(3):
            for rule in [select.rule for select in screen.page.query("RuleSelect")]:
                await go_to_rule(screen, rule.label)
                assert rule.meaning in " ".join(screen.text.split()) and rule.label in screen.text
            await go_to_rule(screen, "Game")
            await screen.press("right")


async def test_set_up_picks_a_language_and_puts_the_screen_on_a_tv():
    async with console() as screen:
        await screen.press("u")
        await go_to_rule(screen, "Language")
        await screen.press("enter", "down", "enter")
        await go_to_rule(screen, "This screen is on a TV")
        await screen.press("right", "ctrl+s")
        await screen.lift_curtain()
        assert screen.state.deck.language == "de" and "shows no secret" in screen.text


async def test_shuffling_deals_everybody_into_even_teams():
    async with console() as screen:
        await name_the_teams(screen, "Ann, Bo, Cy, Di, Ed", "Flo")
        await screen.press("ctrl+r")
        fields = [field.value for field in screen.page.query("Field")][1::2]
        assert [len(field.split(",")) for field in fields] == [3, 3]


async def test_two_players_of_one_name_are_refused_and_stay_to_be_mended():
    async with console() as screen:
        await name_the_teams(screen, "Ann, Bo", "ann")
        await screen.press("ctrl+s")
        assert "Two players are called Ann" in screen.text and screen.table.game is None
        await screen.press("e", "ctrl+s")
        assert [each.name for each in screen.table.roster] == ["Ann", "Bo", "anne"]


async def test_a_team_is_renamed_in_mid_game():
    async with console("codenames") as screen:
        await screen.press("2", "ctrl+t")
        screen.app.action_open("set_up")
        await screen.settle()
        await screen.click(r"Blue \(team name\)")
        await screen.type("Owls")
        await screen.press("escape")
        assert "Owls operative" in screen.text and screen.state.phase == "guess"


async def test_a_comma_in_a_teams_name_is_told_where_players_go():
    async with console() as screen:
        await screen.press("u", "down")
        await screen.type("Di,")
        assert screen.page.query_one("#notice").display and "on the row below" in screen.text


async def test_players_are_added_renamed_moved_and_removed_without_losing_the_game():
    async with console("codenames") as screen:
        await screen.press("2", "ctrl+t")
        await screen.click("Add a player")
        await screen.enter("Anne")
        for step, typed in (("Rename", "backspace"), ("Move to ● Blue operative", "")):
            await screen.click("Rename, move or remove")
            await screen.press("enter")
            await screen.click(f"{step}(?!,)")
            await screen.press(*[typed, "enter"] if typed else [])
        assert screen.find(r"Blue operative +Ann\b")
        await screen.click("Rename, move or remove")
        await screen.press("enter", "end", "enter", "enter", "escape")
        assert (list(screen.table.roster), screen.state.phase) == ([], "guess")


async def test_playing_alone_offers_guessing_giving_clues_and_duet():
    async with console() as screen:
        await screen.press("a")
        assert all(way in screen.text for way in ("Guess words:", "Give clues:", "Duet:"))
        await screen.press("down", "enter", "s")
        assert (
            screen.state.options.computer == ("red-operative",) and "look away" not in screen.text
        )


async def test_a_game_that_another_console_has_just_opened_is_not_deleted():
    with Console() as other:
        game_id = other.start("codenames").live.id
        other.send(m.PutAway())
        async with console() as screen:
            await screen.press("m", "x")
            other.send(m.Resume(game_id))
            await screen.press("enter")
            assert "That game is open in another console." in screen.text
        assert [game.id for game in other.store.games.latest(9)] == [game_id]


async def test_the_home_screen_continues_an_unfinished_game_and_can_delete_one():
    async with console("codenames") as screen:
        await screen.press("2")
        await screen.pick("Home")
        await screen.press("enter", "r")
        assert screen.state.phase == "guess"
        await screen.pick("Home")
        await screen.press("enter", "m", "x", "enter", "escape")
        assert "Continue" not in screen.text


async def test_the_home_screen_continues_a_game_of_the_first_release(home):
    home.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3", home / FILE_NAME)
    async with console() as screen:
        await screen.click("Continue")
        assert "VOYAGE" in screen.text


async def test_a_pasted_list_is_kept_reported_and_dealt():
    async with console() as screen:
        await screen.press("w")
        await screen.paste("\n".join([*WORDS, WORDS[0]]))
        await screen.press("enter")
        assert "Kept as pasted, and chosen" in screen.text and "26 entries" in screen.text
        await screen.press("escape", "c")
        assert set(screen.state.words) <= set(WORDS)


async def test_a_short_file_is_mixed_with_ours_and_refused_alone(tmp_path):
    (tmp_path / "few.txt").write_text("one\ntwo\nthree")
    async with console() as screen:
        await screen.press("w", "a")
        await screen.paste(f"{tmp_path}/fe")
        await screen.press("enter")
        assert screen.page.query_one("Field").value.endswith("/fe")
        await screen.enter("w.txt")
        assert "codenames + few" in screen.text
        await screen.press("enter")
        assert "needs 25" in screen.text and "codenames + few" in screen.text


async def test_where_a_file_is_ambiguous_the_person_chooses(tmp_path):
    rows = [f"{word},{word}de" for word in WORDS]
    (tmp_path / "two.csv").write_text("\n".join(["English,German", *rows]))
    async with console() as screen:
        await screen.press("w", "a")
        await screen.paste(str(tmp_path / "two.csv"))
        await screen.press("enter")
        await screen.click(r"(?<=  )German +┃")
        await screen.press("escape", "c")
        assert all(word.endswith("de") for word in screen.state.words)


async def test_pasted_words_that_cannot_be_kept_yet_are_not_lost(home):
    async with console() as screen:
        (home / "wordlists").write_text("a file is in the way")
        await screen.press("w")
        await screen.paste("\n".join(WORDS))
        await screen.press("enter")
        assert "cannot be kept" in screen.text
        (home / "wordlists").unlink()
        await screen.press("enter")
        assert "Kept as pasted" in screen.text


async def test_the_gallery_is_a_wall_that_replays_exports_and_deletes(home):
    with Console() as earlier:
        earlier.start("pictionary", squares=10).play_to("over")
        pictures = earlier.store.gallery.newest(0, 99)
    async with console() as screen:
        await screen.press("g")
        assert all(each.prompt.upper()[:18] in screen.text for each in pictures[:9])
        await screen.press("h", "right", "enter")
        await screen.wait(1)
        assert "---" in screen.text or '"""' in screen.text or "___" in screen.text
        await screen.press("e", "v", "escape", "x", "enter")
        assert screen.table.store.gallery.count() == len(pictures) - 1
    files = {path.suffix: path.read_text() for path in (home / "exports").iterdir()}
    assert files.keys() == {".html", ".txt", ".svg"}
    assert files[".html"].count("<svg") == len(pictures) and pictures[1].prompt in files[".txt"]


async def test_help_lists_the_keys_and_the_rules_and_its_keys_can_be_clicked():
    async with console("codenames") as screen:
        await screen.press("?")
        assert "See the key" in screen.text and "How to play" in screen.text
        await screen.click(r"\^l")
        assert "Nothing has happened yet" in screen.text


async def test_the_shared_pane_asks_before_it_quits_under_seated_people():
    async with console("codenames", where={"shared": True, "popups": True}) as screen:
        Player(screen.table, m.Hello("Ann"))
        await screen.press("ctrl+q", "ctrl+q")
        assert "Quit for everybody?" in screen.text and screen.app.is_running
        await screen.wait(QUIT_QUESTION_SECONDS + 1)
        assert "Quit for everybody?" not in screen.text and "F2: your own seat" in screen.text


async def test_f2_that_reaches_the_pane_shows_another_way_in():
    async with console("codenames", where={"shared": True, "popups": True}) as screen:
        await screen.press("s", "f2")
        assert "`partygames join`" in screen.text
