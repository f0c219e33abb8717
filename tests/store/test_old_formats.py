"""A store of the first format must open in every release. Mend the code, never the fixture."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from partygames.games.codenames.moves import Guess
from partygames.games.pictionary.moves import Guessed
from partygames.sketch.ops import Begin, End, Extend
from partygames.store.database import FILE_NAME
from partygames.table import messages as m
from tests.support.consoles import Console
from tests.support.processes import stored
from tests.support.screens import console as screen_console

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3"
CODENAMES, PICTIONARY = "553223a63841460d", "efe26c07ff0d21d7"


@pytest.fixture(autouse=True)
def old_store(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)


def holds(new, old):
    """Whether nothing of the `old` JSON is missing from the `new`."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) >= len(old) and all(map(holds, new, old))
    return new == old


def test_its_settings_memory_and_gallery_are_whole():
    with Console() as console:
        store, plan = console.store, console.frame.plans["pictionary"]
        assert (console.frame.warning, console.frame.feed) == (None, ())
        assert [game.id for game in store.games.latest(9)] == [CODENAMES, PICTIONARY]
        assert store.setting("ink", "") == "braille"
        assert (plan.party.names, plan.options["squares"]) == (["Ann", "Bo", "Cy", "Di"], 10)
        assert len(store.seen_words("codenames")) == 50
        assert store.seen_words("pictionary") == {"limbo"}
        picture = store.gallery.newest(0)
        assert (picture.prompt, picture.picturist, picture.guessed) == ("limbo", "Cy", True)
        assert picture.ops == (Begin("pen", 0, 200, 500), Extend(1500, 500), End())


def test_its_game_of_codenames_plays_on():
    with Console() as console:
        game = console.resume().frame.game
        assert (game.view.clue.word, game.view.guesses_left) == ("voyage", 2)
        assert [card.word for card in game.view.cards if card.covered] == ["bun"]
        assert (game.clock.left, game.clock.running, game.wins) == (100, False, (1, 0))
        assert game.place("red-spymaster").holder == "Ann"
        console.send(m.TakeBack())
        assert console.frame.game.view.guesses_left == 3
        console.play(Guess("salmon"))
        assert (console.state.ending, console.frame.game.wins) == ("assassin", (1, 1))


def test_its_game_of_pictionary_plays_on():
    with Console() as console:
        console.send(m.Resume(PICTIONARY))
        game, (sketch,) = console.frame.game, console.sitting.sketches.values()
        assert (game.view.phase, game.view.challenge) == ("sketch", "two-images")
        assert (game.view.positions, game.view.prompts) == ((0, 4), None)
        assert (game.clock.left, game.clock.running, len(sketch.ops)) == (45, False, 10)
        console.play(Guessed(2))
        assert console.frame.game.view.answer == ("bikini", "nose")
        console.play_to("over")


@pytest.mark.parametrize("game_id", [CODENAMES, PICTIONARY])
def test_every_field_that_it_holds_is_still_read(game_id):
    parts = dict(stored("SELECT name, value FROM parts WHERE game_id = ?", game_id))
    steps = stored("SELECT step FROM steps WHERE game_id = ? ORDER BY number", game_id)
    old = {name: json.loads(value) for name, value in parts.items()}
    old["steps"] = [json.loads(step) for (step,) in steps]
    for step in old["steps"]:
        del step["state"]["deck"]
    with Console() as console:
        console.send(m.Resume(game_id))
        sitting = console.sitting
        new = {
            "opening": sitting.opening,
            "deck": console.state.deck,
            "records": sitting.records,
            "members": console.room.members.regulars,
            "elapsed": sitting.clock.elapsed,
            "steps": sitting.match.steps,
        }
        assert holds(json.loads(msgspec.json.encode(new, order="deterministic")), old)


async def test_the_home_page_continues_it():
    async with screen_console() as screen:
        await screen.click("Continue")
        assert "VOYAGE" in screen.text
