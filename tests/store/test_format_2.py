"""A store of the second format must open in every release. Mend the code, never the fixture."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from partygames import protocol as m
from partygames.match.stored_steps import encode_step
from partygames.store.database import FILE_NAME
from partygames.table.seating.saved_people import as_stored
from tests.support.formats import holds, take_converted
from tests.support.processes import stored
from tests.support.seats import Party

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-2.sqlite3"
PICTIONARY, CODENAMES, DUET = "48771ebcc384dea8", "6793fe9071b9bf0a", "34fd45acd414f3ef"
ANNS_TOKEN = "588d675f517408f259e1455d60128fa8"


@pytest.fixture
def party(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)
    with Party() as party:
        yield party


def ann_in(party, game_id):
    party.console.does(m.Resume(game_id))
    ann = party.guest(token=ANNS_TOKEN)
    ann.does(m.Reveal())
    return ann


def test_its_game_of_pictionary_plays_on(party):
    ann = ann_in(party, PICTIONARY)
    assert (ann.seat, ann.view.prompts, ann.game.clock.left) == ("picturist-1", ("backflip",), 45)
    assert sum(len(each.ops) for each in party.table.game.match.sketches.values()) == 3
    party.console.plays("guessed", team=1)
    assert party.console.view.answer == ("backflip",)


def test_its_game_of_codenames_plays_on(party):
    ann = ann_in(party, CODENAMES)
    assert (ann.seat, ann.view.clue.word, ann.game.clock.left) == ("red-spymaster", "voyage", 100)
    assert [card.word for card in ann.view.cards if card.covered] == ["baton"]
    party.console.plays("guess", word="scarecrow")
    assert party.state.ending == "assassin"


def test_its_game_of_duet_plays_on(party):
    ann = ann_in(party, DUET)
    assert (ann.seat, ann.asks(m.Sit("side-b"))) == ("side-a", False)
    assert [party.state.words[at] for at in party.state.covered] == ["wire"]
    party.console.plays("guess", word="baton")
    assert party.state.ending == "assassin"


@pytest.mark.parametrize("game_id", [PICTIONARY, CODENAMES, DUET])
def test_every_field_that_it_holds_is_still_read(party, game_id):
    parts = stored("SELECT name, value FROM parts WHERE game_id = ?", game_id)
    steps = stored("SELECT step FROM steps WHERE game_id = ? ORDER BY number", game_id)
    old = {name: json.loads(value) for name, value in parts}
    old["steps"] = [json.loads(step) for (step,) in steps]
    party.console.does(m.Resume(game_id))
    live = party.table.game
    pairs = zip(live.match.steps, [None, *live.match.steps], strict=False)
    new = {
        "opening": live.dealt,
        "deck": party.state.deck,
        "records": live.records,
        "members": list(map(as_stored, party.table.roster)),
        "elapsed": live.clocks.elapsed,
        "steps": [json.loads(encode_step(step, before)) for step, before in pairs],
    }
    for who in old["records"]["ledger"]["knows"].values():
        who.sort()  # A set, in no order.
    for who in old["records"]["ledger"]["declined"].values():
        who.sort()
    old["records"]["ledger"]["volunteered"].sort()
    assert take_converted(old).items() <= live.records.artists.items()
    assert holds(json.loads(msgspec.json.encode(new, order="deterministic")), old)
