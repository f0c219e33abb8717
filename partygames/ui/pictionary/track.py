"""The track: a quiet winding path, on which the pawns are the first thing seen."""

from itertools import pairwise

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from partygames.core.translation import tr
from partygames.games.pictionary.board import Pawn, Square
from partygames.ui import palette
from partygames.ui.widgets.big_text import biggest
from partygames.ui.widgets.painted import Cells, Painted, centred

_TELLING = 8  # So many cells of a long name are worth showing.


class Track(Painted[tuple[Square, ...], tuple[Pawn, ...]]):
    def paint(self, cells: Cells, track: tuple[Square, ...], pawns: tuple[Pawn, ...], /) -> None:
        spots = _winding(len(track), cells.area)
        for here, there in pairwise(spots):
            _paint_way(cells, here, there)
        for at, (square, spot) in enumerate(zip(track, spots, strict=True)):
            if at == len(track) - 1:
                _paint_finish(cells, spot)
            else:
                # Translators: the first square of the track. At most 6 cells, if you can.
                _paint_square(cells, spot, square, tr("START") if at == 0 else "")
        for at, spot in enumerate(spots):
            _paint_pawns(cells, spot, [pawn for pawn in pawns if pawn.square == at])


def _paint_pawns(cells: Cells, spot: Region, pawns: list[Pawn]) -> None:
    width = max(1, (spot.width - 1) // max(len(pawns), 1))
    height = spot.height - 1 if spot.height > 3 else spot.height
    for at, pawn in enumerate(pawns):
        face, style = Region(spot.x + at * width, spot.y, width, height), palette.solid(pawn.colour)
        cells.fill(face, style)
        number = biggest(str(pawn.number), width - 1, height - 2, cells.ascii_only)
        has_room = height > 1 and width >= min(max(cell_len(pawn.title), 4), _TELLING)
        name = [pawn.title] if has_room else []
        cells.block(face, [*(number or [str(pawn.number)]), *name], style)


def _winding(count: int, area: Region) -> list[Region]:
    """To and fro, with the largest squares that fit."""

    def size(across: int) -> tuple[int, int]:
        return area.width // across, area.height // -(-count // across)

    across = max(range(4, 21), key=lambda n: min(size(n)[0], 2.6 * size(n)[1]))
    width, height = size(across)
    board = centred(area, width * across, max(1, height) * -(-count // across))
    spots = []
    for at in range(count):
        row, column = divmod(at, across)
        column = across - 1 - column if row % 2 else column
        spots.append(Region(board.x + column * width, board.y + row * height, width, height))
    return spots


def _middle(spot: Region) -> tuple[int, int]:
    return spot.x + (spot.width - 1) // 2, spot.y + (spot.height - 1) // 2


def _paint_way(cells: Cells, here: Region, there: Region) -> None:
    (x, y), (to_x, to_y), style = _middle(here), _middle(there), palette.text("line")
    if y == to_y:
        cells.put(min(x, to_x), y, "━" * abs(to_x - x), style)
        cells.put((x + to_x + 1) // 2, y, "▶" if to_x > x else "◀", style)
    else:
        cells.fill(Region(x, y, 1, to_y - y), style, "┃")


def _paint_square(cells: Cells, spot: Region, square: Square, name: str) -> None:
    x, y = _middle(spot)
    label = name or square.mark
    if spot.height >= 5 and spot.width >= 10:
        face = Region(x - 3, y - 1, 7, 3)
        cells.fill(face, palette.text())
        cells.box(face, palette.text(square.colour))
    else:
        label = label if name else f"({label})"
    _write(cells, x - cell_len(label) // 2, y, label, palette.text(square.colour, bold=True))


def _paint_finish(cells: Cells, spot: Region) -> None:
    face = Region(spot.x, spot.y, (spot.width - 1) // 2 * 2, spot.height - (spot.height > 3))
    for y in face.line_range:
        chequers = "▀▄" * face.width
        if cells.ascii_only or face.height > 3:
            chequers = ("██  " if (y - face.y) % 2 else "  ██") * face.width
        cells.put(face.x, y, chequers[: face.width], palette.text())
    # Translators: the last square of the track. At most 6 cells, if you can.
    label = tr("FINISH")
    x = spot.x + (spot.width - (spot.width > 6) - cell_len(label)) // 2
    _write(cells, x, _middle(spot)[1], label, palette.solid("accent"))


def _write(cells: Cells, x: int, y: int, label: str, style: Style) -> None:
    """A long label may spread beyond its square, but not beyond the board."""
    cells.put(max(0, min(x, cells.area.width - cell_len(label))), y, label, style)
