"""Doodle for set-up and help: its rules in brief, and its options."""

from partygames.core.house_rules import (
    SWITCH,
    Choice,
    Option,
    Section,
    SoloWay,
    duration,
    timer_option,
)
from partygames.core.scene import PLAYER_SEATS
from partygames.core.sentence import sentence, verbatim
from partygames.core.translation import marked
from partygames.games.doodle.state import Options
from partygames.games.drawing.computer_guesses import LEVEL_OPTION
from partygames.games.drawing.guesses import PRECISION_OPTION

GUIDE = (
    Section(
        marked("How to play"),
        (
            marked(
                "The drawer picks one of three prompts, and draws it with no letters or numbers. "
                "Everybody else guesses, as often as they like. Each person draws once a round."
            ),
            marked(
                "Blanks show how long the prompt is, and a few letters fill in as time runs out."
            ),
            marked("Only you and the drawer see your near miss, and the drawer may accept it."),
            marked("Around one laptop, shout. The drawer says who got it, and that ends the turn."),
            marked(
                "You can add 5 prompts of your own, which nobody else sees until one is "
                "offered to them. Guessing your own scores nothing."
            ),
        ),
    ),
    Section(
        marked("Points"),
        (
            marked(
                "A right guess earns 100, up to 300 more for speed, and 100 more for being first."
            ),
            marked(
                "The drawer earns 150 for the first to get it and 50 for each after that, up to "
                "400."
            ),
        ),
    ),
)
ALONE = SoloWay(
    "doodle",
    marked("Doodle"),
    marked("You and the computer take turns to draw and to guess."),
    {},
    is_english_only=False,
)


def _rivals(options: Options, players: int) -> list[Choice]:
    counts = range(1 if players == 1 else 0, min(3, len(PLAYER_SEATS) - players) + 1)
    seats = {count: PLAYER_SEATS[players : players + count] for count in counts}
    seats |= {len(options.computer): options.computer} if len(options.computer) in seats else {}
    return [
        (verbatim(str(count)) if count else sentence("None"), {"computer": list(each)})
        for count, each in seats.items()
    ]


OPTIONS = (
    Option(
        "rounds",
        marked("Rounds"),
        marked("How often each person draws. By default, a game has about ten turns."),
        {
            None: marked("About ten turns"),
            **{count: verbatim(str(count)) for count in range(1, 11)},
        },
    ),
    timer_option(marked("The time for each drawing."), (40, 60, 80, 120, 0)),
    Option(
        "hints",
        marked("Hints"),
        marked(
            "Blanks show the prompt's length, and letters fill in during the second half of the "
            "time."
        ),
        {"letters": marked("Letters"), "length": marked("Length only"), "none": marked("None")},
    ),
    PRECISION_OPTION,
    Option(
        "pause",
        marked("Between turns"),
        marked(
            "How long the answer shows. With 0, or around one laptop, it waits for somebody to go "
            "on."
        ),
        {7: duration(7), 15: duration(15), 0: marked("Until somebody goes on")},
        metavar="SECONDS",
    ),
    Option(
        "own_prompts",
        marked("Own prompts"),
        marked("Players can add prompts, unseen by the others."),
        SWITCH,
    ),
    Option(
        "computer",
        marked("Computer rivals"),
        marked("The computer guesses from the ink and the hints alone, and draws in its turn."),
        _rivals,
        metavar="SEAT",
    ),
    LEVEL_OPTION,
)
