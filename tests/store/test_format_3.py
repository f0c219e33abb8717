"""An evening of the third format, with a game of each kind. Mend the code, never the fixture."""

import json
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from partygames import protocol as m
from partygames.match.stored_steps import encode_step
from partygames.store.database import FILE_NAME
from partygames.table.seating.saved_people import as_stored
from partygames.table.storage import saves
from partygames.table.stored_evenings import StoredEvening
from tests.support.formats import holds
from tests.support.processes import stored
from tests.support.seats import Party, Restartable

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-3.sqlite3"
WRITTEN_AT = 1798686370
GAMES = {
    "codenames": "88ec3537e9c28b0d",
    "duet": "091b89a378b420a3",
    "pictionary": "51cdf562e0d6c873",
    "doodle": "eb4237790f4abcf6",
    "finale": "dc257877a4cb8fcf",
    "telephone": "f563e127789859af",  # In play.
}
TOKENS = {
    "Ann": "28d5dd00d633eebdbd9a3a283a424e98",
    "Bo": "fab1255b1db17924e98f2752d8a22f52",
    "Cy": "bd6e300fa67ebe52b38c1f9c2dcbef57",
    "Di": "9de1ee657958c4324f61371c4f5c9d02",
}
BIG_SCREENS_TOKEN = "80eee0cb57f5575a293549b5aae01edc"


@pytest.fixture(autouse=True)
def data(home, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: WRITTEN_AT + 600.0)
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)


@pytest.fixture
def party():
    with Restartable(headless=True) as party:
        yield party


def everybody(party):
    return [party.guest(token=token) for token in TOKENS.values()]


def as_json(value):
    return json.loads(msgspec.json.encode(value, order="deterministic"))


def test_its_evening_comes_back_with_telephone_in_mid_step(party):
    ann, bo, *others = everybody(party)
    assert (ann.frame.is_host, ann.frame.score) == (True, "Bo and Di: 1")
    lines = [line.text for line in ann.frame.feed]
    assert "Watching {you}" in lines and "Ann started Telephone." in lines
    assert "locked" in party.guest("Eve").refusal
    assert party.big_screen(BIG_SCREENS_TOKEN).frame.kind == "big-screen"
    assert bo.actions["write"].typed.text == "half a phr"
    assert [len(ink.ops) for ink in bo.heard(m.Inked)] == [3]
    ann.does(m.Pause(False))
    for player in (ann, bo, *others):
        player.plays("write", text="a ladder")
    party.timing.advance(5)
    assert party.state.step == 3


def test_its_game_of_doodle_plays_on(party):
    ann, bo, *_ = everybody(party)
    ann.does(m.Resume(GAMES["doodle"]), m.Pause(False))
    assert (bo.view.prompt, list(party.state.scores.values())) == ("bow", [250, 481, 381, 381])
    ann.does(m.Say("bow"), m.AskPictures())
    assert party.state.scores["player-1"] > 250
    assert "puzzle" in [each.prompt for each in ann.heard(m.Pictures)[0].pictures]


def test_every_field_of_its_evening_is_still_read():
    ((old,),) = stored("SELECT value FROM settings WHERE name = 'table-1'")
    assert holds(as_json(msgspec.json.decode(old, type=StoredEvening)), json.loads(old))


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_its_games_is_still_read(game):
    parts = stored("SELECT name, value FROM parts WHERE game_id = ?", GAMES[game])
    steps = stored("SELECT step FROM steps WHERE game_id = ? ORDER BY number", GAMES[game])
    old = {name: json.loads(value) for name, value in parts}
    old["steps"] = [json.loads(step) for (step,) in steps]
    with Party(headless=True) as party:
        kept = saves.load(party.store, GAMES[game], party.table.dealer)
    match = kept.match
    pairs = zip(match.steps, [None, *match.steps], strict=False)
    new = {
        "opening": kept.dealt,
        "deck": match.state.deck,
        "records": kept.records,
        "members": list(map(as_stored, kept.people)),
        "elapsed": kept.elapsed,
        "steps": [json.loads(encode_step(step, before)) for step, before in pairs],
    }
    del old["summary"]  # It is worded afresh with each move.
    for who in old["records"]["ledger"]["knows"].values():
        who.sort()  # A set, in no order.
    assert holds(as_json(new), old)
