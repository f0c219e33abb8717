"""Doodle at a live table: clocks, coming and going, own prompts, chat and the computer."""

from itertools import pairwise

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.computer.sketching import artist
from partygames.computer.sketching.vocabulary import label_of
from partygames.sketch.ops import Begin, End, Extend
from partygames.words.languages import LANGUAGES
from tests.support.processes import stored
from tests.support.seats import GUEST, Party, Restartable

STROKE = (Begin("pen", 0, 100, 100), Extend(900, 500), End())


@pytest.fixture
def three(headless):
    players = headless.gather(3, GUEST)
    players[0].does(m.Start("doodle"))
    return players


def begin(drawer, index=0):
    drawer.plays("choose", index=index)
    return drawer.view.prompt.partition("/")[0]


def draw(player, ops=STROKE):
    player.does(m.Draw(player.game.pads[0].pad.id, tuple(ops)))


def feed(player):
    return [f"{line.author}: {line.text}" for line in player.frame.feed if line.author]


def test_with_nobody_doing_anything_a_turn_goes_round_by_the_clock(headless, three):
    for seconds, screens in [
        (14, ["choose", "standings", "standings"]),
        (80, ["sketch"] * 3),
        (7, ["reveal"] * 3),
        (2, ["standings", "choose", "standings"]),
    ]:
        headless.timing.advance(seconds)
        assert [each.shows.screen for each in three] == screens


def test_those_who_know_talk_only_with_each_other(headless, three):
    ann, bo, cy = three
    watcher = headless.guest("Wat")
    watcher.does(m.Sit())
    prompt = begin(ann)
    bo.does(m.Say(prompt))
    bo.does(m.Say("that was easy"))
    watcher.does(m.Say(prompt))
    assert (bo.shows.moment.text, feed(ann)[1]) == ("+500", "P1: that was easy")
    assert feed(cy) == ["P1: got it! ✓ +500"]


def test_a_latecomer_guesses_at_once_and_draws_last(headless, three):
    prompt = begin(three[0])
    draw(three[0])
    late = headless.guest("Late")
    assert len(late.heard(m.Inked)[-1].ops) == 3
    late.plays("guess", text=prompt)
    assert (headless.state.scores[late.seat], headless.state.order[-1]) == (500, late.seat)


def test_the_turn_ends_when_the_last_who_lacks_it_leaves(headless, three):
    ann, bo, cy = three
    bo.plays("guess", text=begin(ann))
    cy.does(m.Goodbye())
    assert ann.shows.screen == "reveal"


@pytest.mark.parametrize("has_chosen", [False, True])
def test_a_drawer_who_is_away_with_nothing_drawn_is_skipped(headless, three, has_chosen):
    if has_chosen:
        begin(three[0])
    three[0].drops()
    before = headless.state.phase, 1
    headless.timing.advance(9.5)
    assert (headless.state.phase, headless.state.turn_id) == before
    headless.timing.advance(1.5)
    assert three[1].shows.screen == ("reveal" if has_chosen else "choose")


def test_a_drawing_can_be_guessed_after_its_drawer_has_gone(headless, three):
    prompt = begin(three[0])
    draw(three[0])
    three[0].drops()
    headless.timing.advance(40)
    three[1].plays("guess", text=prompt)


def test_the_game_does_not_run_on_when_everybody_is_cut_off(headless, three):
    for player in three:
        player.drops()
    headless.timing.advance(100)
    assert (headless.state.turn_id, headless.state.phase) == (1, "choose")


def test_an_own_prompt_is_unseen_until_offered_and_scores_nothing_for_its_author(headless, three):
    ann, bo, cy = three
    cy.plays("add-prompt", text="Grandma's hat")
    begin(ann)
    ann.plays("give-up")
    bo.plays("next")
    assert begin(bo, 2) == "Grandma's hat" and "grandma" not in ann.everything.lower()
    cy.does(m.Rename("Cyrus"))
    for player in (cy, ann):
        player.plays("guess", text="grandmas hat")
    assert list(headless.state.scores.values()) == [500, 150, 0]
    assert headless.state.options.added == ()


def test_own_prompts_are_capped_and_last_through_a_rematch(headless, three):
    ann, bo, cy = three
    for bad in ("x" * 31, "?!", "a\x1b[2J"):
        assert not cy.tries("add-prompt", text=bad)
    assert [cy.tries("add-prompt", text=f"thing {n}") for n in "112345x"].count(True) == 5
    assert bo.tries("add-prompt", text="thing 1")
    while not ann.game.is_over:
        drawer = next(each for each in three if each.view.choices)
        begin(drawer)
        drawer.plays("give-up")
        drawer.plays("next")
    headless.timing.advance(10)
    ann.does(m.Rematch(ann.game.id))
    assert (len(cy.view.added), len(bo.view.added), ann.view.added) == (5, 1, ())
    assert bo.view.choices[2].text.startswith("thing")


def test_a_turn_survives_a_restart_and_the_end_reaches_the_gallery_and_the_score():
    with Restartable(headless=True) as party:
        players = party.gather(3, GUEST)
        players[0].does(m.SetRules("doodle", {"rounds": 1, "timer": 10}), m.Start("doodle"))
        prompt = begin(players[0])
        draw(players[0])
        players[1].plays("guess", text=prompt)
        party.restart()
        ann, bo, cy = (party.guest(token=each.token) for each in players)
        assert (bool(bo.view.prompt), cy.view.prompt) == (True, None)
        ann.does(m.Pause(False))
        party.timing.advance(85)
        cy.does(m.AskPictures())
        (picture,) = cy.heard(m.Pictures)[0].pictures
        assert (picture.prompt, picture.picturist, picture.guessed) == (prompt, "P0", True)
        rows = stored("SELECT name, place, points FROM standings ORDER BY place")
        assert rows == [("P1", 1, 500), ("P0", 2, 150), ("P2", 3, 0)]


def test_around_one_laptop_only_the_drawing_is_timed_and_the_drawer_says_who(party):
    party.console.does(m.SetPlayers(3), m.Start("doodle"))
    console = party.console
    party.timing.advance(100)
    assert (console.shows.screen, console.curtains) == ("standings", ["player-1"])
    console.does(m.Reveal())
    console.plays("choose", index=0)
    assert (console.shows.screen, console.shows.board.prompts) == ("sketch", ())
    draw(console)
    console.does(m.Play(console.actions["guessed"].choices[1].move))
    party.timing.advance(100)
    assert console.shows.board.credit == "Player 3 got it!"


def test_a_console_that_is_slow_to_open_does_not_begin_paused(party):
    party.table.evening.current.deal(options.plan("doodle", 3, None))
    party.timing.sleep_through(5)
    party.console.does(m.Reveal())
    assert (party.console.game.clock, party.console.game.pause) == (None, "")


def test_the_computer_guesses_aloud_at_a_persons_pace_and_says_when_it_is_stumped(party, tmp_path):
    (tmp_path / "animals.txt").write_text("giraffe\nelephant\nkangaroo")
    console = party.console
    console.does(m.SetPlayers(1), m.SetLists("doodle", (str(tmp_path / "animals.txt"),)))
    console.does(m.SetRules("doodle", {"hints": "none"}), m.Start("doodle", "doodle"))
    begin(console)
    draw(console, artist.draw("envelope", 1))
    party.timing.advance(45)
    said = party.state.turn.guesses
    texts = [each.text for each in said if each.text]
    assert len(set(texts)) == len(texts) < len(said)
    assert all(later.at - earlier.at >= 4 for earlier, later in pairwise(said))
    assert (feed(console)[0], said[-1].text) == ("Computer: Hmm… envelope?", "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_computer_is_offered_what_it_can_draw_and_draws_it_bit_by_bit(party, language):
    console = party.console
    console.does(m.SetLanguage(language), m.Start("doodle", "doodle"))
    assert len(party.state.deck.texts) >= 250 and len(party.state.deck.drawable) >= 150
    begin(console)
    console.plays("give-up")
    console.plays("next")
    assert {label_of(x.text, language) for x in party.state.turn.choices} <= artist.subjects()
    counts = []
    for _ in range(3):
        party.timing.advance(9)
        counts.append(len(party.table.game.match.sketches["2"].ops))
    assert 0 < counts[0] < counts[1] < counts[2]
    console.plays("guess", text=party.state.turn.prompt.text)
    assert console.shows.screen == "reveal"


def test_the_last_one_left_gets_a_rematch_with_the_computer_and_its_words(headless):
    ann, bo = headless.gather(2, GUEST)
    ann.does(m.SetRules("doodle", {"rounds": 1}), m.Start("doodle"))
    for drawer in (ann, bo):
        begin(drawer)
        drawer.plays("give-up")
        drawer.plays("next")
    bo.does(m.Goodbye())
    ann.does(m.Rematch(ann.game.id))
    assert headless.state.order == ("player-1", "player-2") and headless.state.deck.drawable


def test_alone_there_is_a_record_to_beat(party):
    console = party.console
    console.does(m.SetPlayers(1), m.SetRules("doodle", {"rounds": 1}), m.Start("doodle", "doodle"))
    begin(console)
    console.plays("give-up")
    console.plays("next")
    party.timing.advance(1.5)
    console.plays("guess", text=party.state.turn.prompt.text)
    console.plays("next")
    assert console.game.record.endswith("Best score: 500.")
    console.does(m.Rematch(console.game.id))
    assert console.shows.badges[-1].text == "Record: 500"


@pytest.mark.parametrize(("game", "seat"), [("doodle", "player-5"), ("pictionary", "guesser-2")])
def test_set_up_says_when_the_computer_does_not_know_the_list(party, game, seat):
    party.console.does(m.SetLists(game, ("pictionary-kids", "codenames")))
    assert not party.console.asks(m.SetRules(game, {"computer": [seat]}))
    assert "The computer knows only" in party.console.refusal


def test_under_tmux_the_drawer_chooses_in_a_popup_and_draws_on_the_shared_pane():
    with Party(shared=True) as party:
        party.table.evening.current.deal(options.plan("doodle", 3, None), "1")
        pane, choices = party.console, [each.text for each in party.state.turn.choices]
        pane.does(m.Summon())
        popup = party.joins(client="7")
        popup.does(m.Reveal())
        popup.plays("choose", index=0)
        popup.drops()
        draw(pane)
        assert all(text.partition("/")[0] in popup.everything for text in choices)
        assert not any(f'"{text.partition("/")[0]}"' in pane.everything for text in choices)
        pane.plays("guessed", player="player-2")
        assert party.state.phase == "reveal" and len(party.table.game.pictures) == 1


@pytest.mark.parametrize("typed_in", ["chat", "guess"])
def test_direction_marks_are_dropped_from_an_answer(headless, three, typed_in):
    ann, bo, _ = three
    text = f"\u200f{begin(ann)}\u200e"
    bo.does(m.Say(text) if typed_in == "chat" else m.Play({"move": "guess", "text": text}))
    assert bo.shows.moment.text == "+500"
