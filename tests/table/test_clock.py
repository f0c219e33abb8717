import os
import time

import pytest

from partygames import protocol as m
from partygames.games.codenames.moves import Clue
from partygames.games.pictionary.moves import Guessed
from partygames.scheduler import LoopScheduler
from tests.support.consoles import Console


def dial(console):
    console.live.clocks.advance(console.timing.now())
    return console.live.clocks.turn.dial.left, console.live.clocks.turn.running


def sketching(console):
    console.start("pictionary").play_to("sketch")
    return console


def test_time_runs_out_on_the_second_and_rings():
    with Console() as console:
        sketching(console).timing.advance(59.9)
        assert console.state.phase == "sketch"
        console.timing.advance(0.2)
        assert console.state.phase == "buzzer"
        assert console.heard[-1] == m.Rang("Time is up.")


def test_screens_hear_of_each_second_once():
    with Console() as console:
        sketching(console).timing.advance(3.2)
        ticks = [event.clock.left for event in console.heard if isinstance(event, m.Ticked)]
        assert ticks == [59, 58, 57]


def test_a_pause_and_a_look_at_the_prompt_cost_no_time():
    with Console() as console:
        sketching(console)
        for stop, go in ((m.Pause(True), m.Pause(False)), (m.Reveal(), m.Conceal())):
            console.send(stop)
            console.timing.advance(100)
            console.send(go)
            console.timing.advance(10.1)
        assert dial(console) == (40, True)


def test_a_suspended_process_comes_back_paused_and_not_timed_out():
    with Console() as console:
        sketching(console).timing.advance(10.2)
        console.timing.sleep_through(3600)
        assert console.state.phase == "sketch"
        assert dial(console) == (50, False)
        assert console.frame.game.clock.running is False


def test_a_key_that_comes_before_the_first_tick_after_a_sleep_finds_it_paused_too():
    with Console() as console:
        sketching(console).timing.time += 3600
        console.send(m.Say("back"))
        console.timing.advance(5)
        assert dial(console) == (60, False)


@pytest.mark.skipif(os.name == "nt", reason="needs clock_gettime")
def test_the_real_clock_does_not_follow_the_system_time(monkeypatch):
    asked = []
    monkeypatch.delattr(time, "time")
    monkeypatch.setattr(time, "clock_gettime", asked.append)
    LoopScheduler().now()
    assert asked == [getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)]


def test_setting_the_system_time_does_not_touch_a_round(monkeypatch):
    with Console() as console:
        sketching(console)
        for jump in (1e6, -1e6):
            monkeypatch.setattr(time, "time", lambda at=2e9 + jump: at)
            console.timing.advance(5.1)
        assert dial(console) == (50, True)


def test_undo_gives_back_the_time_that_was_left_paused():
    with Console() as console:
        sketching(console).timing.advance(20.2)
        console.play(Guessed(console.state.turn))
        console.timing.advance(30)
        console.send(m.TakeBack())
        assert dial(console) == (40, False)


def test_undoing_a_timeout_leaves_a_few_seconds():
    with Console() as console:
        console.start("codenames", timer=30).play(Clue(1))
        console.timing.advance(31)
        console.send(m.TakeBack())
        assert (console.state.phase, dial(console)) == ("guess", (5, False))


def test_the_hourglass_rings_and_ends_no_turn():
    with Console() as console:
        state = console.start("codenames").state
        console.send(m.TurnHourglass())
        console.timing.advance(61)
        assert isinstance(console.heard[-1], m.Rang)
        assert (console.state, console.frame.game.hourglass) == (state, None)
