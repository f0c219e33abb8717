"""The way in to the computer players. Importing this loads NumPy."""

from collections.abc import Sequence

from partygames.computer.codenames import choose_move
from partygames.computer.lexicon import lexicon

__all__ = ["choose_move", "unknown_words"]


def unknown_words(words: Sequence[str]) -> list[str]:
    """The entries whose meaning the computer does not know, as they were given."""
    return [word for word in words if not lexicon().knows(word)]
