"""Pictionary for set-up and help: its names for things, its rules in brief, and its options."""

from typing import Any, NamedTuple

from partygames.core.house_rules import SWITCH, Choice, Option, Section, SoloWay, timer_option
from partygames.core.presentation import Colour
from partygames.core.text import counted
from partygames.games.drawing.computer_guesses import LEVEL_OPTION
from partygames.games.drawing.guesses import PRECISION_OPTION
from partygames.games.pictionary.state import Category, Challenge, Options


class Kind(NamedTuple):
    mark: str
    name: str
    colour: Colour
    holds: str


CATEGORIES: dict[Category, Kind] = {
    "all-play": Kind("★", "ALL PLAY", "red", "any kind of word, and every team guesses"),
    "difficult": Kind("D", "DIFFICULT", "green", "a word that is hard to draw"),
    "action": Kind("A", "ACTION", "orange", "something that one does"),
    "person-place-animal": Kind("P", "PERSON/PLACE/ANIMAL", "yellow", "any of those, names too"),
    "object": Kind("O", "OBJECT", "blue", "a thing to see or touch"),
}
CHALLENGES: dict[Challenge, str] = {
    "none": "No challenge: an ordinary round.",
    "off-hand": "Off hand: draw with your other hand.",
    "eyes-closed": "Eyes closed: look away as you draw.",
    "one-line": "One line: never lift the pen.",
    "two-images": "Two images: draw two prompts.",
}
GUIDE = (
    Section(
        "How to play",
        (
            "One player of the team, the picturist, reads the prompt in secret and has a minute to "
            "draw it while the team guesses. A team has a new picturist for every sketch.",
            "Guess it, and you roll, move and go again. Miss it, and the next team plays.",
            "In an ALL PLAY every team guesses, and the first to get it takes the roll and the "
            "turn. START and FINISH are ALL PLAY squares, and one other prompt in five is too.",
            "To win, reach FINISH and then be first to guess one more sketch.",
            "A picturist may take a Fun phrase in place of a card. It adds 2 to the roll.",
            "Two players are one team, and score how few cards they need. With three, one draws "
            "for both of the others. The computer can be a team's guesser.",
        ),
    ),
    Section(
        "Do's and don'ts",
        (
            "Do draw anything related, break the word into syllables, or draw a sound-alike, "
            "such as a knight for NIGHT.",
            "Don't use letters or numbers, ears for 'sounds like', dashes for the word's length, "
            "speech or sign language. A foul forfeits the round.",
        ),
    ),
    Section("Categories", tuple(f"{k.mark} {k.name}: {k.holds}." for k in CATEGORIES.values())),
    Section("The Challenge die", tuple(CHALLENGES.values())),
)
ALONE = SoloWay(
    "pictionary",
    "Pictionary",
    "You draw, and the computer guesses.",
    {},
    is_english_only=False,
)


def describe(options: Options) -> str:
    if options.computer:
        return f"{counted(options.teams, 'team')}, with the computer"
    if options.one_picturist:
        return "two teams, one picturist"
    return ("one team, for a score", "two teams", "three teams", "four teams")[options.teams - 1]


def _teams(_options: Options, players: int) -> list[Choice]:
    teams: list[Choice] = [
        (str(count), {"teams": count, "one_picturist": False}) for count in range(1, 5)
    ]
    if players <= 3:
        teams.append(("2, one picturist", {"teams": 2, "one_picturist": True}))
    return teams


def _computer_guessers(options: Options, players: int) -> list[Choice]:
    """Each choice brings the teams that it needs."""

    def seated(teams: int, computers: int, one_picturist: bool = False) -> dict[str, Any]:
        seats = [f"guesser-{team}" for team in range(teams - computers + 1, teams + 1)]
        return {"computer": seats, "teams": teams, "one_picturist": one_picturist}

    without: dict[str, Any] = {"computer": []}
    if options.computer and players <= 3:
        without = seated(players - 1, 0, players == 3)
    choices: list[Choice] = [("Nobody", without)] if players > 1 else []
    if players > 2:
        choices.append(("The last team", seated(min((players + 1) // 2, 4), 1)))
    if players <= 4:
        choices.append(("Everybody" if players > 1 else "You", seated(players, players)))
    return choices


OPTIONS = (
    Option(
        "teams",
        "Teams",
        "A team has two or more players. One team plays for a score.",
        _teams,
        lambda options: not options.computer,
    ),
    Option(
        "computer",
        "Computer guesses for",
        "A team can be one person, who draws for the computer. It sees only the pad.",
        _computer_guessers,
        metavar="SEAT",
    ),
    LEVEL_OPTION,
    Option(
        "squares",
        "Track",
        "How far it is to FINISH. A shorter track makes a shorter game.",
        {count: f"{count} squares" for count in (10, 15, 20, 30, 45, 60)},
    ),
    timer_option("The time for each sketch.", (30, 60, 90, 120, 0)),
    Option(
        "all_play",
        "ALL PLAY",
        "Picturists who have their own screens draw at once, on a pad each. Without those, one "
        "person draws for everybody on a shared pad, or two teams race: a sketch is recorded "
        "first, and replays beside the other's. Paper: all use paper.",
        {"one-pad": "Own pads, or share", "race": "Own pads, or race", "paper": "Paper"},
    ),
    Option(
        "paper",
        "Always paper",
        "You draw every round on real paper. The screen deals, keeps time and rolls.",
        SWITCH,
        lambda options: not options.computer,
    ),
    Option(
        "challenge",
        "Challenge die",
        "A die may make you draw with the other hand, with eyes closed, in one line, or two "
        "things at once.",
        SWITCH,
    ),
    PRECISION_OPTION,
    Option(
        "own_turn",
        "Own turn",
        "A team on FINISH can win only in a turn of its own, and not in another's ALL PLAY.",
        SWITCH,
    ),
)
