"""The computer as a guesser: how quick it is, and how its guesses read aloud."""

from typing import Literal

from partygames.core.house_rules import Option
from partygames.core.machine import Move
from partygames.games.drawing.guesses import Verdict

Level = Literal["easy", "fair", "hard"]

LEVEL_OPTION = Option(
    "level",
    "Computer's level",
    "How quickly the computer guesses and draws.",
    {"easy": "Easy", "fair": "Fair", "hard": "Hard"},
    lambda options: bool(options.computer),
)
_TRIES = ("Hmm… {}?", "Maybe {}?", "{}, then?", "Or {}?", "How about {}?")
_STUMPED = ("I'm stumped. Draw a bit more?", "No idea yet!", "You've lost me. Another detail?")


class Shrug(Move, frozen=True, tag="shrug"):
    """The computer says that it is stumped. It is kept as a guess with no text."""

    at: float = 0.0  # Set by the table.


def aloud(text: str, verdict: Verdict, number: int) -> str:
    """With no article, since the word may be in any language."""
    if not text:
        return _STUMPED[number % len(_STUMPED)]
    if verdict == "right":
        return f"Oh, {text.upper()}!"
    return _TRIES[number % len(_TRIES)].format(text)
