"""An evening that release 1.1 was hosting, in mid-sketch. Mend the code, never the fixture."""

import shutil
import time
from pathlib import Path

import pytest

from partygames import protocol as m
from partygames.store.database import FILE_NAME
from tests.support.seats import Restartable

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-2-evening.sqlite3"
WRITTEN_AT = 1798681414
TOKENS = {
    "Ann": "25526d4380caf51ad572a3ac3871decf",
    "Bo": "78f44510d177bb1d06ef9bb5ed7a06bd",
    "Cy": "1c8f21499a6fbad036cdf7710af8eb0a",
    "Di": "f734c6e026f18b64eb5a077060e64622",
}


@pytest.fixture
def party(home, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: WRITTEN_AT + 600.0)
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)
    with Restartable(headless=True) as party:
        yield party


def test_its_people_lock_score_and_sketch_come_back(party):
    ann, bo, cy, di = (party.guest(token=token) for token in TOKENS.values())
    seats = [each.seat for each in (ann, bo, cy, di)]
    assert seats == ["guesser-1", "guesser-2", "picturist-1", "picturist-2"]
    assert (ann.frame.is_host, ann.frame.score) == (True, "◆ Owls 0  ● Blue 1")
    assert (di.view.prompts, bo.view.prompts, bo.game.clock.left) == (("Stonehenge",), None, 77)
    assert [len(ink.ops) for ink in bo.heard(m.Inked)] == [3]
    assert "locked" in party.guest("Eve").refusal
    bo.does(m.Pause(False))
    bo.plays("guess", text="stonehenge")
    ann.does(m.AskPictures())
    pictures = ann.heard(m.Pictures)[0].pictures
    assert [(p.prompt, p.picturist) for p in pictures] == [("Stonehenge", "Di"), ("gravy", "Bo")]


def test_its_house_rules_deal_the_next_game(party):
    ann, *_ = [party.guest(token=token) for token in TOKENS.values()]
    ann.does(m.Start("pictionary"))
    assert (party.state.options.squares, party.state.options.timer) == (15, 90)
