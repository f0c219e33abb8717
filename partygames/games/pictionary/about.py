"""Pictionary for set-up and help: its names for things, its rules in brief, and its options."""

from typing import Any, NamedTuple

from partygames.core.house_rules import SWITCH, Choice, Option, Section, SoloWay, timer_option
from partygames.core.presentation import Colour
from partygames.core.sentence import sentence, sentence_n, verbatim
from partygames.core.translation import marked, tr, tr_n
from partygames.games.drawing.computer_guesses import LEVEL_OPTION
from partygames.games.drawing.guesses import PRECISION_OPTION
from partygames.games.pictionary.state import Category, Challenge, Options


class Kind(NamedTuple):
    mark: str
    name: str
    colour: Colour


CATEGORIES: dict[Category, Kind] = {
    # Translators: a round of Pictionary in which every team guesses.
    "all-play": Kind("★", marked("ALL PLAY"), "red"),
    "difficult": Kind("D", marked("DIFFICULT"), "green"),
    "action": Kind("A", marked("ACTION"), "orange"),
    "person-place-animal": Kind("P", marked("PERSON/PLACE/ANIMAL"), "yellow"),
    "object": Kind("O", marked("OBJECT"), "blue"),
}
CHALLENGES: dict[Challenge, str] = {
    "none": marked("No challenge: an ordinary round."),
    "off-hand": marked("Off hand: draw with your other hand."),
    "eyes-closed": marked("Eyes closed: look away as you draw."),
    "one-line": marked("One line: never lift the pen."),
    "two-images": marked("Two images: draw two prompts."),
}
GUIDE = (
    Section(
        marked("How to play"),
        (
            marked(
                "One player of the team, the picturist, reads the prompt in secret and has a "
                "minute to draw it while the team guesses. A team has a new picturist for every "
                "sketch."
            ),
            marked("Guess it, and you roll, move and go again. Miss it, and the next team plays."),
            marked(
                "In an ALL PLAY every team guesses, and the first to get it takes the roll and the "
                "turn. START and FINISH are ALL PLAY squares, and one other prompt in five is too."
            ),
            marked("To win, reach FINISH and then be first to guess one more sketch."),
            marked("A picturist may take a Fun phrase in place of a card. It adds 2 to the roll."),
            marked(
                "Two players are one team, and score how few cards they need. With three, one "
                "draws for both of the others. The computer can be a team's guesser."
            ),
        ),
    ),
    Section(
        marked("Do's and don'ts"),
        (
            marked(
                "Do draw anything related, break the word into syllables, or draw a sound-alike, "
                "such as a knight for NIGHT."
            ),
            marked(
                "Don't use letters or numbers, ears for 'sounds like', dashes for the word's "
                "length, speech or sign language. A foul forfeits the round."
            ),
        ),
    ),
    Section(
        marked("Categories"),
        (
            marked("★ ALL PLAY: any kind of word, and every team guesses."),
            # Translators: keep the first letter, which marks these squares on the track.
            marked("D DIFFICULT: a word that is hard to draw."),
            # Translators: keep the first letter, which marks these squares on the track.
            marked("A ACTION: something that one does."),
            # Translators: keep the first letter, which marks these squares on the track.
            marked("P PERSON/PLACE/ANIMAL: any of those, names too."),
            # Translators: keep the first letter, which marks these squares on the track.
            marked("O OBJECT: a thing to see or touch."),
        ),
    ),
    Section(marked("The Challenge die"), tuple(CHALLENGES.values())),
)
ALONE = SoloWay(
    "pictionary",
    marked("Pictionary"),
    marked("You draw, and the computer guesses."),
    {},
    is_english_only=False,
)


def describe(options: Options) -> str:
    if options.computer:
        return tr_n(
            "{count} team, with the computer", "{count} teams, with the computer", options.teams
        )
    if options.one_picturist:
        return tr("two teams, one picturist")
    return (tr("one team, for a score"), tr("two teams"), tr("three teams"), tr("four teams"))[
        options.teams - 1
    ]


def _teams(_options: Options, players: int) -> list[Choice]:
    teams: list[Choice] = [
        (verbatim(str(count)), {"teams": count, "one_picturist": False}) for count in range(1, 5)
    ]
    if players <= 3:
        teams.append((sentence("2, one picturist"), {"teams": 2, "one_picturist": True}))
    return teams


def _computer_guessers(options: Options, players: int) -> list[Choice]:
    """Each choice brings the teams that it needs."""

    def seated(teams: int, computers: int, one_picturist: bool = False) -> dict[str, Any]:
        seats = [f"guesser-{team}" for team in range(teams - computers + 1, teams + 1)]
        return {"computer": seats, "teams": teams, "one_picturist": one_picturist}

    without: dict[str, Any] = {"computer": []}
    if options.computer and players <= 3:
        without = seated(players - 1, 0, players == 3)
    choices: list[Choice] = [(sentence("Nobody"), without)] if players > 1 else []
    if players > 2:
        choices.append((sentence("The last team"), seated(min((players + 1) // 2, 4), 1)))
    if players <= 4:
        choices.append(
            (sentence("Everybody") if players > 1 else sentence("You"), seated(players, players))
        )
    return choices


OPTIONS = (
    Option(
        "teams",
        marked("Teams"),
        marked("A team has two or more players. One team plays for a score."),
        _teams,
        lambda options: not options.computer,
    ),
    Option(
        "computer",
        # Translators: its choices are Nobody, The last team, Everybody and You.
        marked("Computer guesses for"),
        marked("A team can be one person, who draws for the computer. It sees only the pad."),
        _computer_guessers,
        metavar="SEAT",
    ),
    LEVEL_OPTION,
    Option(
        "squares",
        # Translators: the row of squares that the pawns move along.
        marked("Track"),
        marked("How far it is to FINISH. A shorter track makes a shorter game."),
        {
            count: sentence_n("{count} square", "{count} squares", count)
            for count in (10, 15, 20, 30, 45, 60)
        },
    ),
    timer_option(marked("The time for each sketch."), (30, 60, 90, 120, 0)),
    Option(
        "all_play",
        marked("ALL PLAY"),
        marked(
            "Picturists who have their own screens draw at once, on a pad each. Without those, one "
            "person draws for everybody on a shared pad, or two teams race: a sketch is recorded "
            "first, and replays beside the other's. Paper: all use paper."
        ),
        {
            "one-pad": marked("Own pads, or share"),
            "race": marked("Own pads, or race"),
            "paper": marked("Paper"),
        },
    ),
    Option(
        "paper",
        marked("Always paper"),
        marked("You draw every round on real paper. The screen deals, keeps time and rolls."),
        SWITCH,
        lambda options: not options.computer,
    ),
    Option(
        "challenge",
        marked("Challenge die"),
        marked(
            "A die may make you draw with the other hand, with eyes closed, in one line, or two "
            "things at once."
        ),
        SWITCH,
    ),
    PRECISION_OPTION,
    Option(
        "own_turn",
        marked("Own turn"),
        marked(
            "A team on FINISH can win only in a turn of its own, and not in another's ALL PLAY."
        ),
        SWITCH,
    ),
)
