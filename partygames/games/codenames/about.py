"""Codenames for set-up and help: its rules in brief, and its options."""

from functools import partial

from partygames.core.house_rules import Choice, Option, Section, SoloWay
from partygames.core.sentence import Sentence
from partygames.core.translation import (
    marked,
    tr,
)
from partygames.games.codenames.state import Options
from partygames.games.wordgrid.common import CLUE_OPTIONS

GUIDE = (
    Section(
        marked("How to play"),
        (
            marked(
                "Red and Blue each have one spymaster; the rest are operatives. Only spymasters "
                "see the key: it makes each word a red agent, a blue agent, a bystander or the "
                "assassin."
            ),
            marked(
                "The spymaster gives one word and a number: OCEAN 2 says that two of the team's "
                "words have to do with the ocean. Type it beside the key, or say it and enter its "
                "number."
            ),
            marked(
                "The operatives cover cards one at a time: at least one, and at most the number "
                "plus one. A clue of 0 or unlimited (*) has no limit."
            ),
            marked(
                "Your own agent lets you go on. A bystander or the other team's agent ends the "
                "turn. The assassin loses the game at once."
            ),
            marked(
                "The first team to have all its agents covered wins. Who starts has 9, the other 8."
            ),
        ),
    ),
    Section(
        marked("Clues and fouls"),
        (
            marked(
                "A clue is about meaning. It may not be, or contain, a word that is still showing."
            ),
            marked(
                "A clue that only resembles a showing word is doubtful. The spymaster may insist, "
                "and it is then marked for all to see."
            ),
            marked(
                "If a clue is invalid, the other spymaster calls a foul. The turn ends, and they "
                "may cover one of their own agents."
            ),
            marked(
                "Before the first clue, a word that nobody knows can be swapped. Before the first "
                "guess, a key that was glimpsed can be dealt again."
            ),
        ),
    ),
    Section(
        marked("Small groups"),
        (
            marked(
                "Co-op: you are all Red. After each turn the spymaster covers one blue agent. Find "
                "your nine before they run out; the blue agents left are your score."
            ),
            marked("Three players: two spymasters, and one operative who guesses for both."),
        ),
    ),
)
SOLO_WAYS = (
    SoloWay(
        "guess",
        marked("Guess words"),
        marked("The computer gives the clues, and you find the agents."),
        {"mode": "coop", "computer": ["red-spymaster"]},
    ),
    SoloWay(
        "clues",
        marked("Give clues"),
        marked("You see the key, and the computer guesses."),
        {"mode": "coop", "computer": ["red-operative"]},
    ),
)
_MODES = {"classic": marked("Two teams"), "three": marked("Three players"), "coop": marked("Co-op")}


def describe(options: Options) -> str:
    modes = {"classic": tr("two teams"), "three": tr("two teams, one guesser"), "coop": tr("co-op")}
    mode = modes[options.mode]
    return tr("{rules}, with the computer", rules=mode) if options.computer else mode


def _modes(options: Options, _players: int) -> list[Choice]:
    """Only two whole teams have a blue seat for the computer."""
    red_only = [seat for seat in options.computer if seat.startswith("red")]
    without_blue = {"computer": red_only} if len(red_only) < len(options.computer) else {}
    return [
        (
            Sentence(name),
            {"mode": mode} | ({} if mode in ("classic", options.mode) else without_blue),
        )
        for mode, name in _MODES.items()
    ]


def _computer_seats(team: str, options: Options, _players: int) -> list[Choice]:
    kept = [seat for seat in options.computer if not seat.startswith(team)]
    spymaster, operative = f"{team}-spymaster", f"{team}-operative"
    # Translators: who plays for a team: people, or the computer gives its clues.
    choices = {marked("People"): [], marked("Computer clues"): [spymaster]}
    if options.mode != "three" or team == "red":
        # Translators: the computer makes the team's guesses.
        choices |= {
            marked("Computer guesses"): [operative],
            marked("All computer"): [spymaster, operative],
        }
    mode = {"mode": options.mode} if team == "blue" else {}  # Co-op has no blue seats.
    return [
        (Sentence(name), {"computer": kept + seats} | (mode if seats else {}))
        for name, seats in choices.items()
    ]


_COMPUTER = marked("The computer can give a team's clues, make its guesses, or both.")
OPTIONS = (
    Option(
        "mode",
        marked("Mode"),
        marked(
            "Two teams race each other. With three players, one operative guesses for both "
            "spymasters. In co-op you are one team against the game."
        ),
        _modes,
    ),
    *CLUE_OPTIONS,
    Option(
        "computer",
        # Translators: a row in set-up, followed by "People" or "All computer".
        marked("Red is"),
        _COMPUTER,
        partial(_computer_seats, "red"),
        metavar="SEAT",
    ),
    Option(
        "computer",
        marked("Blue is"),
        _COMPUTER,
        partial(_computer_seats, "blue"),
        lambda options: options.mode != "coop",
        is_flag=False,
    ),
    Option(
        "style",
        # Translators: the computer's.
        marked("Its clues"),
        marked("The computer's bold clues reach for more cards, at more risk."),
        {"careful": marked("Careful"), "bold": marked("Bold")},
        lambda options: bool(options.computer),
    ),
    Option(
        "level",
        # Translators: the computer's.
        marked("Its level"),
        marked("How well the computer guesses its own clues."),
        {"easy": marked("Easy"), "fair": marked("Fair"), "hard": marked("Hard")},
        lambda options: bool(options.computer),
    ),
)
