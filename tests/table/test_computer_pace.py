from partygames import protocol as m
from partygames.games.codenames.moves import Guess, Pass
from partygames.table.computers import COMPUTER_PACE_SECONDS
from tests.support.consoles import Console

BOTH = ["red-spymaster", "red-operative"]


def moves_made(console):
    return console.live.match.steps[-1].number


def test_the_computer_moves_once_a_beat_so_that_people_can_follow():
    with Console() as console:
        console.start("codenames", mode="coop", computer=BOTH)
        console.timing.advance(COMPUTER_PACE_SECONDS - 0.1)
        assert moves_made(console) == 0
        console.timing.advance(2 * COMPUTER_PACE_SECONDS)
        assert moves_made(console) == 2


def test_the_computer_waits_while_a_resumed_game_is_paused():
    with Console() as console:
        console.start("codenames", players=1, timer=60)
    with Console() as console:
        console.resume().timing.advance(30)
        assert moves_made(console) == 0
        console.send(m.Pause(False))
        console.timing.advance(2)
        assert moves_made(console) == 1


def test_undo_takes_back_a_persons_move_with_the_computers_replies():
    with Console() as console:
        console.start("codenames", players=1).timing.advance(2)
        console.play(Guess(console.word("red")))
        before = console.state
        console.play(Pass())
        console.timing.advance(10)
        assert moves_made(console) == 5
        console.send(m.TakeBack())
        assert console.state == before


def test_a_thought_that_ends_after_the_game_has_changed_is_dropped():
    thoughts = []
    with Console() as console:
        console.timing.aside = lambda work, then: thoughts.append(lambda: then(work()))
        console.start("codenames", players=1).timing.advance(2)
        console.start("codenames", "another", players=1)
        (thought,) = thoughts
        thought()
        assert moves_made(console) == 0
