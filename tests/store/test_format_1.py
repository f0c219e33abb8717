"""A store of the first format must open in every release. Mend the code, never the fixture."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from partygames import protocol as m
from partygames.games.codenames.moves import Guess
from partygames.games.pictionary.moves import Guessed
from partygames.sketch.ops import Begin, End, Extend
from partygames.store.database import FILE_NAME
from tests.support.consoles import Console
from tests.support.formats import holds, take_converted
from tests.support.processes import stored
from tests.support.seats import Party

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1.sqlite3"
CODENAMES, PICTIONARY = "553223a63841460d", "efe26c07ff0d21d7"


@pytest.fixture(autouse=True)
def old_store(home):
    home.mkdir()
    shutil.copyfile(FIXTURE, home / FILE_NAME)


def test_its_settings_memory_and_gallery_are_whole():
    with Console() as console:
        store, plan = console.store, console.table.evening.offers.plan("pictionary", 4)
        names = [person.name for person in console.frame.people]
        assert (console.frame.warning, console.frame.feed) == (None, ())
        assert [game.id for game in store.games.latest(9)] == [CODENAMES, PICTIONARY]
        assert store.setting("ink", "") == "braille"
        assert (names, plan.options["squares"]) == (["Ann", "Bo", "Cy", "Di"], 10)
        assert len(store.seen_words("codenames")) == 50
        assert store.seen_words("pictionary") == {"limbo"}
        picture = store.gallery.newest(0, 1)[0]
        assert (picture.prompt, picture.picturist, picture.guessed) == ("limbo", "Cy", True)
        assert picture.ops == (Begin("pen", 0, 200, 500), Extend(1500, 500), End())


def test_its_game_of_codenames_plays_on():
    with Console() as console:
        game = console.resume().frame.game
        assert (console.view.clue.word, console.view.guesses_left) == ("voyage", 2)
        assert [card.word for card in console.view.cards if card.covered] == ["bun"]
        assert (game.clock.left, game.clock.running) == (100, False)
        assert console.frame.score == "◆ Owls 1  ● Foxes 0"
        assert [row.names for row in console.frame.openings[:4]] == [
            ("Ann",),
            ("Bo",),
            ("Cy",),
            ("Di",),
        ]
        assert game.shows.log[0].text == "Ann took the seat of Owls spymaster."
        console.send(m.TakeBack())
        assert console.view.guesses_left == 3
        console.play(Guess("salmon"))
        assert (console.state.ending, console.frame.score) == ("assassin", "◆ Owls 1  ● Foxes 1")


def test_its_game_of_pictionary_plays_on():
    with Console() as console:
        console.send(m.Resume(PICTIONARY))
        game, (sketch,) = console.frame.game, console.live.match.sketches.values()
        assert (console.view.phase, console.view.challenge) == ("sketch", "two-images")
        assert (console.view.positions, console.view.prompts) == ((0, 4), None)
        assert (game.clock.left, game.clock.running, len(sketch.ops)) == (45, False, 10)
        console.play(Guessed(2))
        assert console.view.answer == ("bikini", "nose")
        console.play_to("over")


@pytest.mark.parametrize("game_id", [CODENAMES, PICTIONARY])
def test_every_field_that_it_holds_is_still_read(game_id):
    parts = dict(stored("SELECT name, value FROM parts WHERE game_id = ?", game_id))
    steps = stored("SELECT step FROM steps WHERE game_id = ? ORDER BY number", game_id)
    old = {name: json.loads(value) for name, value in parts.items()}
    old["steps"] = [json.loads(step) for (step,) in steps]
    for step in old["steps"]:
        del step["state"]["deck"]
    pads = take_converted(old)
    for member in old["members"]:  # These were always stored as false and null.
        assert (member.pop("visitor"), member.pop("points_at")) == (False, None)
    with Console() as console:
        console.send(m.Resume(game_id))
        live = console.live
        new = {
            "opening": live.dealt,
            "deck": console.state.deck,
            "records": live.records,
            "members": list(console.table.roster),
            "elapsed": live.clocks.elapsed,
            "steps": live.match.steps,
        }
        assert pads.items() <= live.records.artists.items()
        assert holds(json.loads(msgspec.json.encode(new, order="deterministic")), old)


def test_it_is_stamped_so_that_the_first_release_leaves_it_alone_and_its_games_go_on_mixed():
    with Console() as console:
        console.resume().play(Guess(console.word(console.state.turn)))
        steps = list(console.live.match.steps)
    assert stored("PRAGMA user_version") == [(3,)]
    with Console() as console:
        assert console.resume().live.match.steps == steps


def test_a_latecomer_is_not_handed_the_key_of_a_game_that_was_under_way():
    with Party() as party:
        party.console.does(m.Resume(CODENAMES))
        assert [party.guest(name).seat[-9:] for name in ("Ed", "Flo")] == ["operative"] * 2
