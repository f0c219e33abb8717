"""The 5x5 grid of cards. Solid colour means covered; on a key, the others are only edged."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.message import Message

from partygames.core.translation import tr
from partygames.games.wordgrid.board import Tile
from partygames.ui import palette
from partygames.ui.text import showable, wrap
from partygames.ui.widgets.big_text import EASY_SIZES, SIZES, fits, lettering, spaced, stamp
from partygames.ui.widgets.cached import HBox
from partygames.ui.widgets.painted import Cells, Painted, centred

SIDE = 5
TURN = (0.6, 0.2, -0.2, -0.6)  # A turning card's width at each beat; negative shows its back.
_USUAL_WORD = "ELEPHANT"  # Few cards are longer.
_ROOMY = 7  # Rows of a card, in a window that may be read from across a room.


def step(place: int | None, dx: int, dy: int) -> int:
    """The cursor starts in the middle, and wraps round the edges."""
    if place is None:
        return SIDE * SIDE // 2
    y, x = divmod(place, SIDE)
    return (y + dy) % SIDE * SIDE + (x + dx) % SIDE


def usual_size(grid: Size, ascii_only: bool) -> str | None:
    """Of the lettering on a grid's cards. It goes by the room alone, whatever their words."""
    width, height = grid.width // SIDE - 2, grid.height // SIDE - 2
    return next((s for s in EASY_SIZES if fits(_USUAL_WORD, s, width, height, ascii_only)), None)


def card_lettering(word: str, grid: Size, ascii_only: bool) -> tuple[str, ...]:
    """A long word is narrower than the rest, and accents may cross their card's edge."""
    width, height = grid.width // SIDE - 2, grid.height // SIDE
    usual = usual_size(grid, ascii_only)
    for size in SIZES[SIZES.index(usual) :] if usual else ():
        for room in (height - 2, height):
            if fits(word, size, width, room, ascii_only):
                return lettering(word, size, ascii_only, room)
    return ()


class Look(NamedTuple):
    tiles: tuple[Tile, ...]
    cursor: int | None
    pointers: dict[int, str]
    turning: tuple[int, float] | None  # A card's place, and one of TURN.


class CardGrid(HBox):
    """Each column is a widget, since Textual writes a changed row from its widget's left edge."""

    class Clicked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def compose(self) -> ComposeResult:
        yield from (CardColumn(self, column) for column in range(SIDE))

    def show(self, look: Look) -> None:
        for column in self.query(CardColumn):
            column.show(look)


class CardColumn(Painted[Look]):
    def __init__(self, grid: CardGrid, column: int) -> None:
        super().__init__()
        self._grid, self._column = grid, column
        self._spots: list[tuple[int, Region]] = []

    def on_mouse_down(self, event: events.MouseDown) -> None:
        for place, spot in self._spots:
            if spot.contains(event.x, event.y) and event.button == 1:
                self.post_message(CardGrid.Clicked(place))

    def paint(self, cells: Cells, look: Look, /) -> None:
        bigs = [card_lettering(tile.word, self._grid.size, cells.ascii_only) for tile in look.tiles]
        self._spots = self._lay_out(look.tiles, any(bigs))
        for place, spot in self._spots:
            tile = look.tiles[place]
            if look.turning and look.turning[0] == place:
                edge = centred(spot, max(2, round(spot.width * abs(look.turning[1]))), spot.height)
                _paint_card(cells, edge, Tile("", look.turning[1] < 0, tile.colour), (), False, "")
                continue
            pointing = look.pointers.get(place, "")
            _paint_card(cells, spot, tile, bigs[place], place == look.cursor, pointing)

    def _lay_out(self, tiles: tuple[Tile, ...], is_lettered: bool) -> list[tuple[int, Region]]:
        height, width = self.size.height // SIDE, self._grid.size.width // SIDE
        is_wrapped = any(cell_len(showable(tile.word)) > width for tile in tiles)
        if height > 3 and height % 2 == 0 and not (is_wrapped or is_lettered):
            height -= 1  # Only an odd number of rows has a middle one for the word.
        top = (self.size.height - height * SIDE) // 2
        return [
            (row * SIDE + self._column, Region(0, top + row * height, self.size.width, height))
            for row in range(SIDE)
        ]


def _paint_card(
    cells: Cells, spot: Region, tile: Tile, big: tuple[str, ...], chosen: bool, pointing: str
) -> None:
    is_marked = tile.colour != "plain"
    if tile.covered:
        style = edge = palette.solid("line" if tile.colour == "black" else tile.colour)
        cells.fill(spot.shrink((0, 1, 0, 1)) if spot.width > 4 else spot, style)
        # Half a row less, so that it stands apart from a covered card below.
        lip = Style(color=style.bgcolor, bgcolor=palette.ground("page"))
        cells.put(spot.x + 1, spot.bottom - 1, "▀" * (spot.width - 2), lip)
    else:
        style = palette.text(tile.colour, bold=tile.colour != "sand")
        edge = palette.text(tile.colour if is_marked else "line")
        is_loud = chosen and (bool(big) or spot.height >= _ROOMY)
        heavy = is_loud or (is_marked and tile.colour != "sand")
        cells.box(spot, palette.text("accent") if is_loud else edge, heavy)
    if big:
        is_lit = chosen and not tile.covered
        stamp(cells, spot, big, palette.text("accent", bold=True) if is_lit else style)
    label = f" {tile.mark} "
    if tile.colour == "black":
        name = tr("ASSASSIN")
        label = f"X {name} X" if cell_len(name) + 4 <= spot.width else name
    if tile.mark:
        cells.centre(spot, spot.y, label, style if tile.covered else edge)
    if pointing or tile.note:
        below = f"▲ {pointing}" if pointing else ""
        cells.centre(
            spot,
            spot.bottom - 1,
            f" {tile.note} {below} ".replace("  ", " "),
            palette.text("magenta" if pointing else "accent", bold=True),
        )
    if big:
        return
    word, inner = showable(tile.word), spot.width - 2
    if spot.height >= _ROOMY and 0 < cell_len(word) <= inner - 4:
        # The best that one cell can do from afar: dark on light, with room around it.
        word = spaced(word, inner - 4)
        face = palette.solid("accent") if chosen else style if is_marked else palette.solid("plain")
        plate = centred(spot, cell_len(word) + 4, 3)
        cells.fill(plate, face)
        cells.block(plate, [word], face)
        return
    # A word that is only just too long takes the card's edges, rather than be broken.
    width = spot.width if inner < cell_len(word) <= spot.width else inner
    lines = wrap(word, max(width, 2), max(spot.height - 2, min(spot.height, 3))) if word else ()
    top = spot.y + (spot.height - len(lines) + (len(lines) == 2)) // 2
    for y, line in enumerate(lines, top):
        face = palette.solid("accent") if chosen else style
        cells.put(spot.x + 1, y, " " * inner, face)
        cells.centre(spot, y, line, face)
    if tile.mark and top == spot.y:
        cells.put(spot.x, spot.y, tile.mark, style)
    if chosen and lines and cell_len(lines[0]) <= inner - 2:
        cells.put(spot.x + 1, top, "▶", palette.solid("accent"))
