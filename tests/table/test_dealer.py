import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.core.errors import PlayerError
from partygames.match.plan import Plan
from tests.support.consoles import Console


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        (Plan("chess"), "no game called chess"),
        (Plan("pictionary", {"teams": 9}), "teams"),
        (Plan("codenames", {"colour": [[[]]]}), "no option called colour"),
    ],
)
def test_a_plan_that_cannot_be_dealt_is_refused_and_the_game_in_play_stays(plan, reason):
    with Console() as console:
        state = console.start("codenames").state
        with pytest.raises(PlayerError, match=reason):
            console.table.evening.current.deal(plan)
        assert console.state == state


def test_a_short_list_says_what_it_has_and_needs(tmp_path):
    (tmp_path / "few.txt").write_text("one\ntwo\nthree")
    with pytest.raises(PlayerError, match="has 3 entries, and Codenames needs 25"):
        options.dealer().words(Plan("codenames", lists=(str(tmp_path / "few.txt"),)))


def test_rematches_of_one_seed_differ_from_it_and_deal_alike_every_time():
    grids = []
    for _ in range(2):
        with Console() as console:
            first = console.start("codenames", "9").state.words
            console.play_to("over")
            console.send(m.Rematch(console.frame.game.id))
            grids.append(console.state.words)
    assert first != grids[0] == grids[1]
