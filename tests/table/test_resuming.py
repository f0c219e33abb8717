import time

import pytest

from partygames import protocol as m
from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE, Machine, Timeout
from partygames.games.codenames.moves import Clue, Guess, Pass
from partygames.table.storage.saves import latest_game
from tests.support.consoles import Console
from tests.support.processes import stored, stored_state


def test_the_deal_and_every_move_are_stored_before_they_are_shown():
    phases = []

    def compare(event):
        if isinstance(event, m.Frame) and event.game:
            phases.append(console.state.phase)
            assert stored_state()["phase"] == console.state.phase

    with Console() as console:
        console.link.deliver = lambda event: (console.heard.append(event), compare(event))
        console.start("pictionary", squares=10).play_to("over")
    assert set(phases) == {"ready", "study", "sketch", "roll", "over"}


def test_ink_is_stored_within_a_second_even_while_the_pen_never_rests():
    with Console() as console:
        console.start("pictionary", timer=0).play_to("sketch")
        (sketch,) = console.live.match.sketches.values()
        drawn = []
        for tenth in range(30):
            console.draw(50 * tenth)
            drawn.append(len(sketch.ops))
            console.timing.advance(0.1)
            ((kept,),) = stored("SELECT total(json_array_length(ops)) FROM ink")
            assert kept >= (drawn[-10] if tenth >= 9 else 0)
    with Console() as console:
        assert [each.ops for each in console.resume().live.match.sketches.values()] == [sketch.ops]


def test_a_game_resumes_in_public_and_paused_with_its_log_and_undo():
    with Console() as console:
        console.start("codenames", timer=60).play(Clue(2))
        console.play(Guess(console.word(console.state.turn)), Pass())
        console.send(m.TakeBack())
        console.send(m.Pause(False))
        console.timing.advance(12.2)
        console.send(m.Reveal())
        before, dealt = console.frame.game, console.live.match.steps[0].state
    with Console() as console:
        game = console.resume().frame.game
        assert (game.seat, game.revealed) == (TABLE, False)
        assert {tile.meaning for tile in game.shows.board.tiles if not tile.covered} == {""}
        assert game.shows.log == before.shows.log
        console.timing.advance(100)
        assert (console.live.clocks.turn.dial.left, game.clock.running) == (48, False)
        console.send(m.TakeBack())
        console.send(m.TakeBack())
        assert console.state == dealt


def test_resuming_and_a_rematch_need_no_word_file(tmp_path):
    words = tmp_path / "mine.txt"
    words.write_text("\n".join(f"mine{number}" for number in range(30)))
    with Console() as console:
        state = console.start("codenames", words=[str(words)]).state
    words.unlink()
    with Console() as console:
        assert console.resume().state == state
        console.play_to("over")
        console.send(m.Rematch(console.frame.game.id))
        assert console.state.phase == "clue"
        assert all(word.startswith("mine") for word in console.state.words)


def test_no_old_move_is_replayed_through_the_rules(monkeypatch):
    with Console() as console:
        console.start("codenames").play_to("cover")
        state = console.state
    monkeypatch.delattr(Machine, "apply")
    with Console() as console:
        assert console.resume().state == state
        console.send(m.TakeBack())
        assert console.state.phase == "guess"


def test_a_new_game_overwrites_none_and_the_latest_resumes_whatever_the_date(monkeypatch):
    with Console() as console:
        first = console.start("codenames").live.id
        monkeypatch.setattr(time, "time", lambda: 1000.0)
        second = console.start("codenames").live.id
        console.send(m.PutAway())
        assert [game.id for game in console.store.games.latest(9)] == [second, first]


def test_a_finished_game_is_dropped_once_its_result_has_been_left():
    with Console() as console:
        console.start("codenames").play_to("over")
        console.send(m.PutAway())
        with pytest.raises(PlayerError, match="no unfinished game"):
            latest_game(console.store)
    assert stored("SELECT count(*) FROM steps") == [(0,)]


def test_a_result_that_was_never_left_is_kept_until_the_next_deal():
    with Console() as console:
        console.start("codenames").play_to("over")
    with Console() as console:
        assert console.resume().state.phase == "over"
    with Console() as console:
        console.start("pictionary")
    assert stored("SELECT game FROM games") == [("pictionary",)]


def test_storage_grows_in_step_with_the_game():
    sizes = []
    with Console() as console:
        console.start("codenames")
        for moves in (150, 150, 300):
            for _ in range(moves // 2):
                console.play(Clue(1), Timeout())
            ((size,),) = stored("SELECT total(length(step)) FROM steps")
            sizes.append(size)
        steps = list(console.live.match.steps)
    assert sizes[2] < 4.1 * sizes[0] < 600 * 300
    with Console() as console:
        assert console.resume().live.match.steps == steps
