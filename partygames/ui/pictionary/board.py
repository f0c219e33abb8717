"""The winding track with its pawns, the legend, and the dice."""

from collections.abc import Sequence

from textual.geometry import Region

from partygames.games.pictionary.state import Category, Challenge
from partygames.ui.kit.surface import Span, Surface, centred, inset, row
from partygames.ui.pictionary.labels import CATEGORIES, CHALLENGES, TEAM_COLOURS

_PIPS = {
    1: ("", "●", ""),
    2: ("●    ", "", "    ●"),
    3: ("●    ", "●", "    ●"),
    4: ("●   ●", "", "●   ●"),
    5: ("●   ●", "●", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
DIE_WIDTH, DIE_HEIGHT = 11, 5


def paint_track(
    surface: Surface, area: Region, track: Sequence[Category], positions: Sequence[int]
) -> None:
    across, pitch, height = _layout(len(track), area)
    rows = -(-len(track) // across)
    board = centred(area, across * pitch - 1, rows * (height + 1) - 1)
    arrow = surface.look.text("quiet", bold=True)
    for at, category in enumerate(track):
        y, x = divmod(at, across)
        column = across - 1 - x if y % 2 else x
        spot = Region(board.x + column * pitch, board.y + y * (height + 1), pitch - 1, height)
        ends = {0: "START" if pitch > 5 else "GO", len(track) - 1: "FINISH" if pitch > 6 else "END"}
        pawns = [team for team, position in enumerate(positions) if position == at]
        _paint_square(surface, spot, category, ends.get(at, ""), pawns)
        if at == len(track) - 1:
            break
        if x == across - 1:
            surface.centre(row(spot, height), "▼", arrow)
        else:
            beside = spot.x - 1 if y % 2 else spot.right
            surface.put(beside, spot.y + (height - 1) // 2, "‹" if y % 2 else "›", arrow)


def paint_legend(surface: Surface, area: Region) -> None:
    spans: list[Span] = []
    for square in CATEGORIES.values():
        chip = (f" {square.mark} ", surface.look.chip(square.colour))
        spans += [chip, (f" {square.name.title()} ", surface.look.text("quiet"))]
    surface.line(area, spans, align=0.5)


def paint_die(surface: Surface, spot: Region, number: int | None) -> None:
    _paint_face(surface, spot, _PIPS[number] if number else ("", "?", ""), "card")


def paint_challenge_die(surface: Surface, spot: Region, challenge: Challenge) -> None:
    _paint_face(surface, spot, CHALLENGES[challenge].picture, "accent")


def _paint_face(surface: Surface, spot: Region, lines: Sequence[str], colour: str) -> None:
    look = surface.look
    style = look.chip(colour)
    if look.ascii_only or look.depth != "full":
        style = look.text(colour, bold=True)
        surface.box(spot, style)
    else:
        surface.fill(row(inset(spot, sides=1), 0), look.text(colour), "▄")
        surface.fill(inset(spot, top=1, bottom=1, sides=1), style)
        surface.fill(row(inset(spot, sides=1), -1), look.text(colour), "▀")
    for offset, line in enumerate(lines, 1):
        surface.centre(row(spot, offset), line, style)


def _layout(squares: int, area: Region) -> tuple[int, int, int]:
    """The squares in a row, their pitch and their height: as large and as square as fits."""

    def shape(across: int) -> tuple[int, int, int]:
        rows = -(-squares // across)
        pitch = min((area.width + 1) // across, 20)
        return across, pitch, min((area.height + 1) // rows - 1, max(2, pitch // 2))

    def merit(option: tuple[int, int, int]) -> tuple[bool, bool, int, bool]:
        across, pitch, height = option
        return height >= 2 and pitch >= 5, pitch >= 7, min(pitch, 3 * height), squares % across == 0

    across, pitch, height = max(map(shape, range(4, min(squares, 21))), key=merit)
    return across, min(pitch, 4 * height + 1), height


def _paint_square(
    surface: Surface, spot: Region, category: Category, name: str, pawns: Sequence[int]
) -> None:
    look, square = surface.look, CATEGORIES[category]
    style = look.chip(square.colour)
    surface.fill(spot, style)
    surface.centre(spot, name or square.mark, style)
    if spot.height >= 5 and spot.width >= 12:
        lines = square.name.replace("/", "/\n", 1).splitlines()
        for offset, line in enumerate(lines, -len(lines)):
            surface.centre(row(spot, offset), line, look.chip(square.colour, bold=False))
    if not pawns:
        return
    shape = "({})" if 3 * len(pawns) <= spot.width else "{}"
    # The dark strip sets the pawns off from the square, with or without colours.
    strip = row(spot, spot.height // 2)
    surface.fill(strip, look.text(on="black"))
    plain = look.text(bold=True) if look.depth == "none" else None
    spans = [(shape.format(team + 1), plain or look.chip(TEAM_COLOURS[team])) for team in pawns]
    surface.line(strip, spans, align=0.5)
