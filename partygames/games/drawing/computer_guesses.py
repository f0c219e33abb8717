"""The computer as a guesser: how quick it is, and how its guesses read aloud."""

from typing import Literal

from partygames.core.house_rules import Option
from partygames.core.machine import Move
from partygames.core.translation import marked, tr
from partygames.games.drawing.guesses import Verdict

Level = Literal["easy", "fair", "hard"]

LEVEL_OPTION = Option(
    "level",
    marked("Computer's level"),
    marked("How quickly the computer guesses and draws."),
    {
        "easy": marked("Easy"),
        # Translators: the middle of three settings, both of difficulty and of strictness.
        "fair": marked("Fair"),
        "hard": marked("Hard"),
    },
    lambda options: bool(options.computer),
)
_TRIES = (
    # Translators: the computer guesses at a drawing. Give the word no article.
    marked("Hmm… {word}?"),
    marked("Maybe {word}?"),
    marked("{word}, then?"),
    marked("Or {word}?"),
    marked("How about {word}?"),
)
_STUMPED = (
    marked("I'm stumped. Draw a bit more?"),
    marked("No idea yet!"),
    marked("You've lost me. Another detail?"),
)


class Shrug(Move, frozen=True, tag="shrug"):
    """The computer says that it is stumped. It is kept as a guess with no text."""

    at: float = 0.0  # Set by the table.


def aloud(text: str, verdict: Verdict, number: int) -> str:
    """With no article, since the word may be in any language."""
    if not text:
        return tr(_STUMPED[number % len(_STUMPED)])
    if verdict == "right":
        return tr("Oh, {word}!", word=text.upper())
    return tr(_TRIES[number % len(_TRIES)], word=text)
