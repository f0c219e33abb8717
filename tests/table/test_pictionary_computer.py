"""The computer as a team's guesser in Pictionary."""

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.computer.sketching import artist
from partygames.core.errors import PlayerError
from partygames.games.pictionary.game import Pictionary
from partygames.games.pictionary.state import Options
from tests.support.seats import GUEST

EASY = "sun house ladder envelope umbrella star fish snowman t-shirt bicycle"


def test_somebody_alone_draws_for_it_and_then_rolls(party, tmp_path):
    (tmp_path / "easy.txt").write_text(EASY.replace(" ", "\n"))
    plan = options.plan("pictionary", 1, [str(tmp_path / "easy.txt")])
    party.table.evening.current.deal(plan, "1")
    party.table.publish()
    console = party.console
    console.does(m.Reveal())
    console.plays("start")
    (prompt,) = console.view.prompts
    console.does(m.Draw(console.game.pads[0].pad.id, tuple(artist.draw(prompt, 1))))
    party.timing.advance(3)
    assert party.state.in_play.guesses == ()
    party.timing.advance(50)
    assert console.shows.board.answer.credit == "Computer (Red) guessed it!"
    console.plays("roll")


@pytest.mark.parametrize(
    ("people", "choice", "seats"),
    [
        (1, "You", ["picturist-1"]),
        (2, "Everybody", ["picturist-1", "picturist-2"]),
        (3, "The last team", ["guesser-1", "picturist-1", "picturist-2"]),
    ],
)
def test_set_up_seats_it_beside_one_two_or_three_people(headless, people, choice, seats):
    players = headless.gather(people, GUEST)
    players[0].does(m.OpenSetUp("pictionary"))
    row = next(x for x in players[0].frame.set_up.settings if x.label == "Computer guesses for")
    players[0].does(next(each.request for each in row.choices if each.label == choice))
    assert players[0].frame.set_up.lists == ("pictionary-computer",)
    players[0].does(m.Start("pictionary"))
    assert sorted(each.seat for each in players) == seats


def test_it_gives_way_to_people_for_whom_its_teams_have_no_room():
    two = Options(computer=("guesser-1", "guesser-2"))
    assert [Pictionary().suits(two, players) for players in (1, 2, 3)] == [False, True, False]


def test_it_cannot_see_paper_or_draw(party):
    with pytest.raises(PlayerError, match="paper"):
        Pictionary().from_flags({"computer": ["guesser-1"], "paper": True}, 1, False)
    with pytest.raises(PlayerError, match="guesser-1 or guesser-2"):
        party.deal("pictionary", computer=["picturist-1"])
