"""Codenames on the shared pages: its rules in brief, its house rules and its emblem."""

from typing import Any

from textual.geometry import Region

from partygames.table.messages import Frame
from partygames.ui.codenames.grid import COLOURS, MARKS
from partygames.ui.codenames.grid_page import GridPage
from partygames.ui.codenames.key_page import KeyPage
from partygames.ui.game_ui import GameUI, Setting, setting, switch
from partygames.ui.kit.surface import Surface, centred
from partygames.ui.page import Page, Section

_RULES: tuple[Section, ...] = (
    (
        "How to play",
        (
            "Red and Blue each have one spymaster; the rest are operatives. Only spymasters see "
            "the key: it makes each word a red agent, a blue agent, a bystander or the assassin.",
            "The spymaster gives one word and a number: OCEAN 2 says that two of the team's words "
            "have to do with the ocean. Type it on the key screen, or say it and press its number.",
            "The operatives cover cards one at a time: at least one, and at most the number plus "
            "one. A clue of 0 or unlimited (*) has no limit.",
            "Your own agent lets you go on. A bystander or the other team's agent ends the turn. "
            "The assassin loses the game at once.",
            "The first team to have all its agents covered wins. Who starts has 9, the other 8.",
        ),
    ),
    (
        "Clues and fouls",
        (
            "A clue is about meaning. It may not be, or contain, a word that is still showing.",
            "A clue that only resembles a showing word is doubtful. The spymaster may insist, and "
            "it is then marked for all to see.",
            "If a clue is invalid, the other spymaster calls a foul (f). The turn ends, and they "
            "may cover one of their own agents.",
            "Before the first clue, w swaps a word that nobody knows. Before the first guess, n "
            "replaces a key that was glimpsed.",
        ),
    ),
    (
        "Small groups",
        (
            "Co-op: you are all Red. After each turn the spymaster covers one blue agent. Find "
            "your nine before they run out; the blue agents left are your score.",
            "Three players: two spymasters, and one operative who guesses for both.",
        ),
    ),
)
_MODES = {"classic": "Two teams", "three": "Three players", "coop": "Co-op"}
_EMBLEM = (
    ("MOON", None), ("NET", "red"), ("PALM", None), ("KEY", "blue"),
    ("BAT", "blue"), ("FAN", None), ("JAM", "red"), ("ROOT", None),
    ("SEAL", None), ("BOW", "bystander"), ("TAP", None), ("MINT", "red"),
)  # fmt: skip


def _paint_emblem(surface: Surface, area: Region) -> None:
    rows = 2 if area.height < 7 else 3
    spot = centred(area, 4 * 8 - 1, 2 * rows - 1)
    for index, (word, kind) in enumerate(_EMBLEM[: 4 * rows]):
        identity = next((each for each in MARKS if each == kind), None)
        text = f"{MARKS[identity]} {word}" if identity else word
        style = surface.look.chip(COLOURS[identity] if identity else "card")
        surface.put(spot.x + index % 4 * 8, spot.y + index // 4 * 2, text.center(7), style)


def _describe(options: dict[str, Any]) -> str:
    return _MODES[options["mode"]].lower() + ", with the computer" * bool(options["computer"])


def _computer_seats(options: dict[str, Any], team: str) -> Setting:
    kept = [seat for seat in options["computer"] if not seat.startswith(team)]
    spymaster, operative = f"{team}-spymaster", f"{team}-operative"
    choices = {"People": [], "Computer clues": [spymaster]}
    if options["mode"] != "three" or team == "red":
        choices |= {"Computer guesses": [operative], "All computer": [spymaster, operative]}
    return Setting(
        f"{team.title()} is",
        "The computer can give this team's clues, make its guesses, or both.",
        [(name, {"computer": kept + seats}) for name, seats in choices.items()],
    )


def _settings(options: dict[str, Any], _players: int) -> list[Setting]:
    red_only = [seat for seat in options["computer"] if seat.startswith("red")]
    modes = [
        (
            name,
            {"mode": mode}
            | ({} if mode in ("classic", options["mode"]) else {"computer": red_only}),
        )
        for mode, name in _MODES.items()
    ]
    timers = {0: "Off", 30: "30 seconds", 60: "1 minute", 120: "2 minutes", 180: "3 minutes"}
    settings = [
        Setting(
            "Mode", "Co-op is one team against the game. Three players share an operative.", modes
        ),
        setting("Timer", "For each clue, and for each round of guesses.", "timer", timers),
        switch("Strict", "Refuse doubtful clues, such as SEAHORSE with HORSE showing.", "strict"),
        switch("Phrases", "Allow clues of several words.", "phrases"),
        _computer_seats(options, "red"),
        *([] if options["mode"] == "coop" else [_computer_seats(options, "blue")]),
    ]
    if options["computer"]:
        styles = {"careful": "Careful", "bold": "Bold"}
        levels = {"easy": "Easy", "fair": "Fair", "hard": "Hard"}
        settings += [
            setting("Its clues", "Bold clues reach for more cards, at more risk.", "style", styles),
            setting("Its level", "How well the computer guesses its own clues.", "level", levels),
        ]
    return settings


def _page_for(frame: Frame) -> type[Page]:
    holds_key = frame.revealed and frame.game is not None and frame.game.curtain is not None
    return KeyPage if holds_key else GridPage


CODENAMES = GameUI(
    key="c",
    pitch="One-word clues lead your team to its agents. Mind the assassin.",
    secret="the key",
    marks=((MARKS["red"], "red"), (MARKS["blue"], "blue"), ("·", "sand")),
    rules=_RULES,
    paint_emblem=_paint_emblem,
    describe=_describe,
    settings=_settings,
    page_for=_page_for,
)
