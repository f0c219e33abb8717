"""The screens of a seat."""

import re

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.sketch.ops import Begin, End, Extend
from partygames.store.gallery import Picture
from partygames.ui.app import IDLE_SECONDS
from tests.support.screens import console_of, seat
from tests.support.seats import GUEST, Party
from tests.support.ui_games import ink, seed_for


@pytest.fixture
def party():
    with Party() as party:
        yield party


def start_round(party, *picturists):
    for each in picturists:
        each.does(m.Reveal())
    picturists[0].plays("start")
    return party.state.texts(party.state.in_play.prompts)[0]


async def test_a_half_typed_name_outlasts_the_start_of_a_game_and_takes_a_question_mark(party):
    async with seat(party.table) as screen:
        await screen.type("?A")
        party.deal("codenames")
        await screen.enter("nn")
        assert party.holder("red-spymaster") == "?Ann"


async def test_a_name_that_seems_connected_is_taken_back_after_a_question(party):
    stale = party.joins("Ann")
    async with seat(party.table) as screen:
        await screen.enter("Ann")
        assert "Is that you" in screen.text
        await screen.press("enter")
        assert isinstance(stale.events[-1], m.Dismissed) and "Ann (you)" in screen.text


async def test_a_guest_who_asks_for_a_seat_back_waits_for_another_to_agree_and_may_cancel(party):
    party.guest("Ann").drops()
    async with seat(party.table, "Bo") as bo, seat(party.table, origin=GUEST) as ann:
        await ann.enter("Ann")
        await bo.settle()
        await ann.press("escape")
        await bo.settle()
        assert "Your number" not in ann.text and "really Ann?" not in bo.text
        await ann.press("enter")
        await bo.settle()
        number = re.search(r"Your number is (\d+)", ann.text)[1]
        assert f"shows {number}" in bo.text and "Cancel" in ann.text
        await bo.press("ctrl+y")
        await ann.settle()
        assert "Ann (you)" in ann.text


async def test_a_name_alone_puts_a_newcomer_in_the_game_on_the_smaller_team(party):
    party.deal("codenames")
    party.gather(3)
    async with seat(party.table, "Di") as screen:
        assert screen.app.session.game.role == "Blue operative" and "gives a clue" in screen.text


async def test_one_click_picks_a_team_and_the_consoles_secret_role_asks_first(party):
    async with seat(party.table, "Ann") as screen:
        await screen.click("● Blue")
        assert screen.find(r"Blue +Ann \(you\)")
        await screen.click("Watching")
        party.deal("codenames")
        party.console.does(m.Reveal())
        await screen.press("ctrl+t")
        await screen.click("Red spymaster")
        assert "being played at the console" in screen.text and not party.holder("red-spymaster")
        await screen.press("enter")
        assert party.holder("red-spymaster") == "Ann"


async def test_a_game_in_play_is_not_replaced_without_a_question_and_an_agreement(party):
    party.deal("codenames")
    async with seat(party.table, "Ann", origin=GUEST) as screen:
        await screen.press("ctrl+t")
        await screen.click("Start Pictionary")
        await screen.press("enter")
        assert party.console.game.name == "codenames"
        party.console.answers()
        await screen.settle()
        assert "PICTIONARY" in screen.text


async def test_a_picturist_presses_enter_twice_and_the_rival_is_shown_the_prompt_with_no_key(party):
    party.deal("pictionary")
    async with (
        seat(party.table, "Ann", "picturist-1") as ann,
        seat(party.table, "Bo", "picturist-2") as bo,
    ):
        await ann.press("enter")
        await bo.settle()
        (prompt,) = party.state.texts(party.state.in_play.prompts)
        assert prompt in ann.text and prompt in bo.text
        await ann.press("enter")
        await bo.settle()
        assert all(prompt in each.text and "Pen" in each.text for each in (ann, bo))


async def test_a_fun_phrase_is_a_free_choice_that_no_line_of_chat_makes(party):
    party.deal("pictionary")
    async with seat(party.table, "Ann", "picturist-1") as ann:
        await ann.enter("+1")
        assert (party.console.news, party.state.round) == ("+1", None)
        await ann.press("ctrl+f")
        assert party.state.round.fun and "FUN PHRASE" in ann.text


async def test_a_seat_never_hides_the_key_for_being_idle_and_is_not_told_to_speak(party):
    party.deal("codenames")
    async with seat(party.table, "Ann", "red-spymaster") as screen:
        assert "say a clue" not in screen.text
        await screen.lift_curtain()
        await screen.wait(2 * IDLE_SECONDS)
        assert "ASSASSIN" in screen.text


async def test_a_seat_on_a_shared_screen_does_not_lift_the_curtain(party):
    party.deal("codenames")
    async with seat(party.table, "Ann", "red-spymaster", where={"shared": True}) as screen:
        await screen.lift_curtain()
        assert "ASSASSIN" not in screen.text and "shows no secret" in screen.text


async def test_eyes_closed_hides_the_ink_from_a_seated_picturist_but_not_from_the_table(party):
    party.table.evening.current.deal(
        options.plan("pictionary", None, None, challenge=True), seed_for("eyes-closed")
    )
    async with seat(party.table, "Ann", f"picturist-{party.state.turn}") as screen:
        await screen.lift_curtain()
        await screen.press("enter")
        await screen.drag([(20, 8), (30, 8)])
        assert not ink(screen, rows=range(2, 17))
        assert any(each.ops for each in party.console.heard(m.Inked))


async def test_a_half_typed_line_of_chat_outlasts_the_start_of_a_game(party):
    async with seat(party.table, "Cy", "red-operative") as screen:
        await screen.type("hi peo")
        party.deal("codenames")
        await screen.enter("ple")
        assert party.console.news == "hi people"


async def test_a_guesser_types_on_through_a_pause_and_is_named_at_the_reveal(party):
    party.deal("pictionary")
    ann, bo = party.joins("Ann", "picturist-1"), party.joins("Bo", "picturist-2")
    async with seat(party.table, "Cy", "guesser-1") as screen:
        prompt = start_round(party, ann, bo)
        await screen.press("ctrl+p", "ctrl+p")
        await screen.enter(prompt)
        assert "Cy (Red) guessed it!" in screen.text
        assert "Drawn by Ann" in screen.text and "Drawn by Bo" in screen.text


async def test_two_lines_of_chat_and_guesses_show_in_a_small_window_while_typing(party):
    party.deal("pictionary")
    ann, di = party.joins("Ann", "picturist-1"), party.joins("Di", "guesser-2")
    async with seat(party.table, "Cy", "guesser-1") as screen:
        start_round(party, ann)
        di.plays("guess", text="xylqk")
        await screen.press("tab")
        await screen.enter("nice try")
        await screen.type("and now")
        assert all(line in screen.text for line in ("Di: xylqk", "Cy: nice try", "and now"))


async def test_while_guessing_part_of_a_word_is_chat_and_only_chooses_its_card(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster").plays("clue", count=1)
    async with seat(party.table, "Bo", "red-operative") as screen:
        word = max(party.state.words, key=len)
        for text in (word[:2], f"{word}?", word[:-1]):
            await screen.enter(text)
            assert (party.console.news, party.state.covered) == (text, ())
        place = party.state.words.index(word)
        assert party.console.heard(m.Pointed)[-1].pointers == {"Bo": place}
        assert f"Another Enter: Guess {word.upper()}" in screen.text
        await screen.press("enter")
        assert party.state.covered == (place,)


@pytest.mark.parametrize("game", ["codenames", "pictionary"])
async def test_no_first_character_of_a_line_is_taken_for_a_command(party, game):
    party.deal(game)
    party.joins("Ann")
    async with console_of(party) as screen:
        for text in ("1st prize", "s t", "+1", "???", "2 go", "*sigh*"):
            await screen.enter(text)
            assert (party.console.news, party.state.log) == (text, ())


async def test_a_word_that_is_typed_at_a_question_reaches_the_line_whole(party):
    party.deal("codenames")
    party.joins("Ann", "red-spymaster").plays("clue", count=1)
    async with seat(party.table, "Bo", "blue-operative") as screen:
        await screen.press("ctrl+z")
        await screen.enter("no thanks")
        assert party.console.news == "no thanks"


async def test_a_pause_says_whose_it_is_on_every_screen_and_keeps_what_is_typed(party):
    party.deal("codenames", timer=60)
    ann = party.joins("Ann", "red-spymaster")
    ann.plays("clue", count=1)
    async with seat(party.table, "Bo", "red-operative") as screen:
        word = party.word("red")
        await screen.type(word)
        ann.does(m.Pause(True))
        await screen.settle()
        assert "Paused by Ann." in screen.text
        await screen.press("ctrl+t")
        assert "Paused by Ann." in screen.text and screen.page.line.value == word


async def test_refused_chat_comes_back_to_the_line(party):
    party.deal("codenames")
    async with seat(party.table, "Ann", "red-spymaster") as screen:
        await screen.enter("hello all")
        assert "muted" in screen.text and screen.page.line.value == "hello all"


async def test_the_lobby_chooses_a_spymaster_names_a_team_and_hands_over_hosting():
    with Party(headless=True) as party:
        async with seat(party.table, "Ann", origin=GUEST, size=(80, 44)) as ann:
            bo = party.guest("Bo")
            await ann.settle()
            await ann.click("Blue spymaster")
            assert ann.find(r"Blue spymaster +Ann")
            for name, title in (("Owls", "Owls"), ("", "Red")):
                await ann.click("Name a team")
                await ann.press("enter", "ctrl+u")
                await ann.enter(name)
                assert bo.frame.benches[0].title == title
            await ann.click("Hand over hosting")
            await ann.press("enter")
            assert bo.frame.is_host and "Hand over hosting" not in ann.text


async def test_a_guest_turns_the_pages_of_tonights_pictures_from_the_lobby(party):
    party.deal("pictionary")
    for number in range(m.PICTURES_A_PAGE + 1):
        game, ops = party.table.game.id, (Begin("pen", 0, 9, 9), Extend(900, 900), End())
        picture = Picture(game, str(number), number, f"thing{number}", "Bo", True, 1800, ops)
        party.store.gallery.put(picture)
    party.table.evening.current.illustrated.append(game)
    party.console.does(m.PutAway())
    async with seat(party.table, "Ann", origin=GUEST) as screen:
        await screen.press("f6")
        assert "1 of 7" in screen.text and "THING6" in screen.text and "THING0" not in screen.text
        await screen.press("pagedown")
        assert "7 of 7" in screen.text and "THING0" in screen.text and "Delete" not in screen.text


async def test_asking_for_an_undo_says_how_to_agree_and_leaves_the_grid_whole(party):
    party.deal("codenames")
    ann = party.joins("Ann", "red-spymaster")
    async with seat(party.table, "Bo", "blue-operative") as screen:
        ann.plays("clue", count=1)
        ann.does(m.TakeBack())
        await screen.settle()
        assert "^y Agree" in screen.text and screen.text.count("╰") == 25
        await screen.press("ctrl+y")
        assert party.state.phase == "clue"


async def test_a_guest_gets_no_screen_that_reads_or_writes_a_file():
    with Party(headless=True) as party:
        async with seat(party.table, "Ann", origin=GUEST) as screen:
            await screen.click("Set up rules")
            await screen.press("ctrl+l", "a")
            await screen.paste("one\ntwo")
            assert (
                "Add a file" not in screen.text and type(screen.page).__name__ == "WordListsScreen"
            )


async def test_a_seat_can_leave_for_good_with_no_error(party):
    async with seat(party.table, "Ann") as screen:
        await screen.press("up", "enter")  # The last row.
        assert (party.console.news, screen.app.farewell) == ("Ann has left.", None)


async def test_a_notice_leaves_the_talk_in_view_and_goes_with_its_turn(party):
    async with seat(party.table, "Ann") as ann:
        party.deal("codenames")
        ann.app.session.send(m.Sit(f"{party.state.turn}-spymaster"))
        party.console.does(m.Say("first"), m.Say("second"))
        await ann.enter("hello")
        assert all(text in ann.text for text in ("muted", "first", "second"))
        party.console.plays("clue", count=1)
        await ann.settle()
        assert "muted" not in ann.text


async def test_an_operative_who_is_away_is_named_with_the_way_on(party):
    async with seat(party.table, "Ann") as ann:
        bo = party.joins("Bo")
        party.deal("codenames")
        team = party.state.turn
        ann.app.session.send(m.Sit())
        bo.does(m.Sit(f"{team}-operative"))
        party.console.plays("clue", count=1)
        bo.drops()
        await ann.settle()
        assert "needs Red operative, and Bo is away." in ann.text and "Ways on" in ann.text
        await ann.pick("Ann becomes")
        assert ann.app.session.game.seat == f"{team}-operative" and "needs Red op" not in ann.text
