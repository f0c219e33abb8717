"""What a grid's language changes on a screen: its capitals, and the ways to type a card."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from partygames.games.wordgrid.board import Grid
from partygames.language.capitals import TURKISH, dotted

AnyView = TypeVar("AnyView", bound=Any)  # Of Codenames, or of Duet.

_WORD_FIELDS = ("cards", "log", "clue", "word", "new_word", "meant")


def with_dots(view: AnyView) -> AnyView:
    """The view with every word spelt so that its capitals come out right."""
    dotted_view: AnyView = _dotted(view) if view.language == TURKISH else view
    return dotted_view


def _dotted(value: Any) -> Any:
    if isinstance(value, Struct):
        names = [name for name in _WORD_FIELDS if name in value.__struct_fields__]
        return replace(value, **{name: _dotted(getattr(value, name)) for name in names})
    if isinstance(value, tuple):
        return tuple(map(_dotted, value))
    return value and dotted(value, TURKISH)


def for_typing(grid: Grid, view: Any) -> Grid:
    """The grid with what a screen needs to tell which card was typed."""
    pairs = zip(grid.tiles, view.cards, strict=True)
    tiles = (replace(tile, readings=view.readings.get(card.word, ())) for tile, card in pairs)
    return replace(grid, tiles=tuple(tiles), language=view.language)
