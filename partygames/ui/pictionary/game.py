"""Pictionary on the shared pages: its rules in brief, its house rules and its emblem."""

from typing import Any

from textual.geometry import Region

from partygames.core.machine import Move
from partygames.games.pictionary.moves import Deal
from partygames.games.pictionary.view import View
from partygames.table.messages import Frame, GameFrame
from partygames.ui.game_ui import GameUI, Setting, setting, switch
from partygames.ui.kit.surface import Surface, centred
from partygames.ui.page import Page, Section
from partygames.ui.pictionary.board_page import BoardPage
from partygames.ui.pictionary.labels import CATEGORIES, CHALLENGES, TEAM_COLOURS
from partygames.ui.pictionary.prompt_page import PromptPage
from partygames.ui.pictionary.result_page import ResultPage
from partygames.ui.pictionary.sketch_page import SketchPage

_RULES: tuple[Section, ...] = (
    (
        "How to play",
        (
            "One player of the team, the picturist, reads the prompt in secret and has a minute to "
            "draw it. The team guesses aloud. A team has a new picturist for every sketch.",
            "Guess it, and you roll, move and go again. Miss it, and the next team plays.",
            "In an ALL PLAY every team guesses, and the first to get it takes the roll and the "
            "turn. START and FINISH are ALL PLAY squares, and one other prompt in five is too.",
            "To win, reach FINISH and then be first to guess one more sketch.",
            "A picturist may take a Fun phrase in place of a card. It adds 2 to the roll.",
            "Two players are one team, and score how few cards they need. With three, one draws "
            "for both of the others.",
        ),
    ),
    ("The Challenge die", [f"{face.name}: {face.rule}." for face in CHALLENGES.values()]),
    ("Categories", [f"{s.mark} {s.name}: {s.holds}." for s in CATEGORIES.values()]),
    (
        "Do's and don'ts",
        (
            "Do draw anything related, break the word into syllables, or draw a sound-alike, "
            "such as a knight for NIGHT.",
            "Don't use letters or numbers, ears for 'sounds like', dashes for the word's length, "
            "speech or sign language. A foul (f) forfeits the round.",
        ),
    ),
)
_NUMBERS = {2: "two", 3: "three", 4: "four"}
_EMBLEM = (
    ("   /\\     ", "  _.-._  ", "  \\ | /  "),
    ("  /__\\    ", " (_____) ", "  -( )-  "),
    ("  |[]|    ", "   |_|   ", "  / | \\  "),
)


def _paint_emblem(surface: Surface, area: Region) -> None:
    spot = centred(area, 28, 3)
    for y, parts in enumerate(_EMBLEM, spot.y):
        x = spot.x
        for part, colour in zip(parts, ("orange", "text", "yellow"), strict=True):
            x = surface.put(x, y, part, surface.look.text(colour, bold=True))


def _describe(options: dict[str, Any]) -> str:
    if options["one_picturist"]:
        return "three players"
    return (
        "one team, for a score" if options["teams"] == 1 else f"{_NUMBERS[options['teams']]} teams"
    )


def _settings(options: dict[str, Any], players: int) -> list[Setting]:
    teams = [
        (str(n), {"teams": n, "one_picturist": False}) for n in range(1, min(players // 2, 4) + 1)
    ]
    teams += [("2, one picturist", {"teams": 2, "one_picturist": True})] * (players == 3)
    forms = {"one-pad": "One pad", "race": "Race", "paper": "Paper"}
    if options["teams"] != 2 or options["one_picturist"]:
        forms["race"] = "Race (2 teams only)"
    timers = {30: "30 seconds", 60: "1 minute", 90: "90 seconds", 120: "2 minutes", 0: "Off"}
    return [
        Setting("Teams", "A team has two or more players. One team plays for a score.", teams),
        setting(
            "Track",
            "How far it is to FINISH. A shorter track makes a shorter game.",
            "squares",
            {n: f"{n} squares" for n in (10, 15, 20, 30, 45, 60)},
        ),
        setting("Timer", "For each sketch.", "timer", timers),
        setting(
            "ALL PLAY",
            "One pad: one picturist draws for all. Race: the other team's sketch is recorded, "
            "then replays. Paper: all draw on paper. Seats all draw at once.",
            "all_play",
            forms,
        ),
        switch(
            "Always paper",
            "Draw every round on real paper. The console deals, times and rolls.",
            "paper",
        ),
        switch("Challenge die", "Off hand, eyes closed, one line or two images.", "challenge"),
        setting(
            "Precision",
            "For typed guesses. Fair takes SWIM for SWIMMING; loose also LIGHT for TRAFFIC LIGHT.",
            "precision",
            {"exact": "Exact", "fair": "Fair", "loose": "Loose"},
        ),
        switch("Own turn", "A team on FINISH can win only in a turn of its own.", "own_turn"),
    ]


def _page_for(frame: Frame) -> type[Page]:
    assert frame.game is not None
    view: View = frame.game.view
    if view.phase == "over":
        return ResultPage
    reads = bool(view.prompts or view.card)
    recording = view.round is not None and view.round.recording == "running"
    draws = view.phase in ("sketch", "buzzer") or (recording and bool(frame.game.pads))
    if reads and (frame.borrows or not draws):
        return PromptPage
    return SketchPage if draws else BoardPage


def _first_move(game: GameFrame) -> Move | None:
    """The card is dealt only as the curtain lifts, so a Fun phrase can be asked for until then."""
    return Deal() if "deal" in game.moves else None


PICTIONARY = GameUI(
    key="p",
    pitch="Draw the word, and your team has one minute to guess it.",
    secret="the prompt",
    marks=[(str(number), colour) for number, colour in enumerate(TEAM_COLOURS, 1)],
    rules=_RULES,
    paint_emblem=_paint_emblem,
    describe=_describe,
    settings=_settings,
    page_for=_page_for,
    first_move=_first_move,
)
