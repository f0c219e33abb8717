"""The way in to the computer players. Importing this loads NumPy."""

from collections.abc import Sequence

from partygames.computer import operative, spymaster
from partygames.computer.lexicon import lexicon
from partygames.core.errors import PlayerError
from partygames.core.machine import Move
from partygames.games.codenames.state import Level, Style
from partygames.games.codenames.view import View


def choose_move(view: View, seat: str, level: Level, style: Style) -> Move:
    """The seat's next move, which depends on nothing but these arguments."""
    if view.phase == "over":
        raise PlayerError("The game is over.")
    role = "operative" if view.phase == "guess" else "spymaster"
    guesses_for_both = view.mode == "three" and role == "operative" and seat.endswith(role)
    if seat != f"{view.turn}-{role}" and not guesses_for_both:
        raise PlayerError(f"The next move is the {view.turn} {role}'s.")
    if view.phase == "guess":
        return operative.guess(view, level)
    return spymaster.cover(view) if view.phase == "cover" else spymaster.give_clue(view, style)


def unknown_words(words: Sequence[str]) -> list[str]:
    """The entries whose meaning the computer does not know, as they were given."""
    return [word for word in words if not lexicon().knows(word)]
