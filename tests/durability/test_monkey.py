"""The monkey plays for MONKEY_EVENTS events. It is then led to the pages that chance seldom finds,
and plays on until it has been on every page.
"""

import os
import random
from contextlib import nullcontext
from itertools import cycle

import pytest

from tests.support.consoles import Console
from tests.support.faults import held_by_another
from tests.support.monkey import Monkey
from tests.support.seed import SEED
from tests.support.walk import every_page

pytestmark = pytest.mark.slow

EVENTS = int(os.environ.get("MONKEY_EVENTS", "2000"))
EVENTS_A_VISIT = 200
EVENTS_AFTER_A_PATH = 20

# A game, the phase that the monkey finds it in, and its house rules.
TABLES = (
    (None, None, {}),
    ("codenames", "clue", {}),
    ("pictionary", "study", {"challenge": True, "squares": 10}),
    ("codenames", "guess", {"timer": 30, "strict": True, "mode": "three"}),
    ("doodle", "sketch", {"players": 3}),
    ("pictionary", "over", {"squares": 10, "own_turn": True}),
    ("telephone", "work", {"players": 3}),
    (None, None, {}),
    ("codenames", "cover", {"mode": "coop", "phrases": True}),
    ("pictionary", "sketch", {"all_play": "race", "precision": "loose", "squares": 10}),
    ("codenames", "clue", {"players": 1}),
    ("pictionary", "choose", {"challenge": True, "teams": 4, "timer": 0, "squares": 60}),
    ("codenames", "over", {}),
    ("duet", "clue", {"turns": 6}),
    ("codenames", "clue", {"computer": ["blue-spymaster", "blue-operative"], "level": "easy"}),
    ("pictionary", "buzzer", {"players": 3, "precision": "exact", "challenge": True}),
    ("codenames", "clue", {"computer": ["red-operative"], "timer": 60, "style": "bold"}),
    (None, None, {}),
    ("pictionary", "roll", {"teams": 3, "all_play": "paper", "squares": 10}),
    ("pictionary", "sketch", {"teams": 1, "squares": 10, "challenge": True}),
    ("pictionary", "ready", {"paper": True, "timer": 30}),
    ("pictionary", "study", {"all_play": "race", "challenge": True}),
    ("doodle", "choose", {"players": 1}),
    ("telephone", "show", {"players": 4}),
    ("finale", "vote", {}),
)
# A game, its phase, and the keys from there. A new screen that is hard to find needs a line here.
PATHS = {
    "PictureScreen": (None, None, "g enter"),
    "GalleryScreen": (None, None, "g"),
    "SavesScreen": (None, None, "m"),
    "SetUpScreen": (None, None, "u"),
    "WordListsScreen": (None, None, "w"),
    "Prompt": (None, None, "w a"),
    "FreePadScreen": (None, None, "f"),
    "WaitingScreen": (None, None, "lost"),
    "UnsavedMenu": ("codenames", "clue", "2 ctrl+q"),
    "LogScreen": ("codenames", "guess", "ctrl+l"),
    "PromptScreen": ("pictionary", "study", "ctrl+s wait enter"),
    "SketchScreen": ("pictionary", "sketch", "wait"),
    "RevealScreen": ("pictionary", "sketch", "1"),
    "StandingsScreen": ("doodle", "choose", "wait"),
    "ChooseScreen": ("doodle", "choose", "ctrl+s wait enter"),
    "DoodleSketchScreen": ("doodle", "sketch", "wait"),
    "AnswerScreen": ("doodle", "reveal", "wait"),
    "PodiumScreen": ("doodle", "over", "wait"),
    "WaitScreen": ("telephone", "work", "wait"),
    "WriteScreen": ("telephone", "work", "ctrl+s wait enter"),
    "DrawScreen": ("telephone", "draw", "ctrl+s wait enter"),
    "ShowScreen": ("telephone", "show", "wait"),
    "AlbumScreen": ("telephone", "over", "wait"),
    "RowsScreen": ("finale", "standings", "wait"),
    "VoteScreen": ("finale", "vote", "wait"),
    "AwardScreen": ("finale", "award", "wait"),
    "TonightsPicturesScreen": ("doodle", "over", "wait f6"),
}
ENVIRONMENTS = (
    {}, {"ascii_only": True}, {}, {"shared": True}, {}, {"shared": True, "popups": True}, {},
)  # fmt: skip


async def test_a_monkey_crashes_no_page_and_loses_no_move(monkeypatch, tmp_path):
    monkey, pages = Monkey(random.Random(SEED)), every_page()
    monkeypatch.setattr(random, "sample", random.Random(SEED).sample)
    monkeypatch.chdir(tmp_path)  # It types names of files.
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    tables, environments = cycle(TABLES), cycle(ENVIRONMENTS)
    paths = dict(PATHS)
    for visit in range((EVENTS + 14_000) // EVENTS_A_VISIT):
        if monkey.events >= EVENTS and pages <= set(monkey.pages):
            break
        unmet = {page.__name__ for page in pages - set(monkey.pages)}
        if monkey.events >= EVENTS and (name := next((n for n in paths if n in unmet), None)):
            (game, phase, path), rules, where = paths.pop(name), {}, {}
        else:
            (game, phase, rules), where, path = next(tables), next(environments), None
        monkeypatch.delenv("NO_COLOR", raising=False)
        if visit % 3 == 2:
            monkeypatch.setenv("NO_COLOR", "1")
        with Console(shared=where.get("shared", False)) as console:
            if game:
                console.start(game, f"{SEED}/{visit}", **rules).play_to(phase)
            try:
                is_unsaved = path == PATHS["UnsavedMenu"][2]
                with held_by_another(console.store) if is_unsaved else nullcontext():
                    await monkey.visit(
                        console, EVENTS_AFTER_A_PATH if path else EVENTS_A_VISIT, where, path
                    )
            except Exception as error:
                error.add_note(f"Visit {visit}: {game} {rules} {where}, after {[*monkey.trail]}")
                raise
            _check_what_is_stored(console)
    assert pages - set(monkey.pages) == set()
    print(monkey.events, "events:", {page.__name__: n for page, n in monkey.pages.items()})


def _check_what_is_stored(console):
    """Read through a second connection, so only what was really written counts."""
    if game := console.live:
        console.timing.advance(2)  # A write that failed is tried again by then.
        console.store.locks.release(game.id)
        with Console() as second:
            second.table.evening.current.resume(game.id)
            assert second.live.match.steps == game.match.steps
            assert second.live.records.notes == game.records.notes
            ink = {pad: sketch.ops for pad, sketch in game.match.sketches.items()}
            assert {pad: sketch.ops for pad, sketch in second.live.match.sketches.items()} == ink
