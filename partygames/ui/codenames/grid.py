"""The 5x5 grid of cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from partygames.games.codenames.state import Identity
from partygames.games.codenames.view import Card
from partygames.ui.kit.cells import wrap
from partygames.ui.kit.surface import Surface, centred, inset, row

SIDE = 5
MARKS: dict[Identity, str] = {"red": "◆", "blue": "●", "bystander": "·", "assassin": "X"}
COLOURS: dict[Identity, str] = {
    "red": "red",
    "blue": "blue",
    "bystander": "sand",
    "assassin": "text",
}
_WIDEST, _TALLEST = 32, 9


def shown(word: str) -> str:
    """Plain words in capitals. Anything else, where case may matter, as it was written."""
    return word.upper() if all(char.isalnum() or char in " -'’" for char in word) else word


def step(place: int | None, dx: int, dy: int) -> int:
    """The cursor starts in the middle, and wraps round the edges."""
    if place is None:
        return SIDE * SIDE // 2
    y, x = divmod(place, SIDE)
    return (y + dy) % SIDE * SIDE + (x + dx) % SIDE


def paint_grid(
    surface: Surface,
    area: Region,
    cards: Sequence[Card],
    key_for: str | None,
    cursor: int | None = None,
    pointers: Mapping[int, str] | None = None,
    on_click: Callable[[int], object] | None = None,
) -> None:
    """With `key_for`, a team, it is the key: every identity shows and covered cards recede."""
    pitch, height = min((area.width + 1) // SIDE, _WIDEST), min(area.height // SIDE, _TALLEST)
    grid = centred(area, pitch * SIDE - 1, height * SIDE)
    for place, card in enumerate(cards):
        y, x = divmod(place, SIDE)
        spot = Region(grid.x + x * pitch, grid.y + y * height, pitch - 1, height)
        _paint_card(surface, spot, card, key_for, place == cursor, (pointers or {}).get(place, ""))
        if on_click:
            surface.button(spot, partial(on_click, place))


def _paint_card(
    surface: Surface, spot: Region, card: Card, key_for: str | None, chosen: bool, pointing: str
) -> None:
    identity = card.identity if key_for or card.covered else None
    spent = bool(key_for and card.covered)
    stands_out = identity == key_for and not spent if key_for else card.covered
    style, face = _paint_blank(surface, spot, identity, spent, stands_out, chosen)
    if identity:
        label = f"{MARKS[identity]} {identity.upper()}"
        label = f"{label} X" if identity == "assassin" else f"{label} ✓" if spent else label
        label = f" {label} " if len(label) + 4 <= spot.width else label
        deadly = surface.look.chip("white") if identity == "assassin" else None
        surface.centre(row(spot, 0), label, deadly or style)
    if pointing:
        surface.centre(row(face, -1), f"▲ {pointing}", surface.look.chip("magenta"))
    word = shown(card.word)
    fits_inside = max(map(cell_len, word.split())) <= spot.width - 2
    room = face.height - bool(identity)
    lines = wrap(word, spot.width - 2 * fits_inside, room)
    top = max(bool(identity), (face.height - len(lines) + 1) // 2 - (face.height % 2 == 0))
    # The spot's last row parts it from the card below, so a word takes that row only if it must.
    top = max(bool(identity), min(top, spot.height - 1 - len(lines)))
    for offset, line in enumerate(lines, top):
        if offset == spot.height - 1:
            surface.fill(row(spot, offset), style)
        surface.centre(row(spot, offset), line, style)
    if chosen and fits_inside:
        surface.put(spot.x, spot.y + top, "▶", surface.look.chip("cursor"))
        surface.put(spot.right - 1, spot.y + top, "◀", surface.look.chip("cursor"))
    elif chosen:
        surface.put(
            spot.x, spot.y + (top == 0) * (spot.height - 1), "▶", surface.look.chip("cursor")
        )


def _paint_blank(
    surface: Surface,
    spot: Region,
    identity: Identity | None,
    spent: bool,
    stands_out: bool,
    chosen: bool,
) -> tuple[Style, Region]:
    """Returns the style for the card's text, and the part of the spot that is card."""
    look = surface.look
    face = spot if spot.height < 6 or spot.height % 2 else inset(spot, bottom=1)
    if identity == "assassin":
        style = look.text("white", "black", bold=True)
        surface.fill(face, style)
        surface.box(face, style, heavy=True)
    elif spent or (look.depth == "none" and not stands_out):
        style = look.text(COLOURS[identity] if identity else "text", bold=chosen)
        if not spent or look.depth == "full":
            surface.box(face, look.text("line") if spent else style, heavy=chosen)
    else:
        colour = COLOURS[identity] if identity else "cursor" if chosen else "card"
        style = look.chip(colour, bold=identity != "bystander")
        surface.fill(face, style)
        if face == spot:
            surface.fill(row(spot, -1), look.text("page", colour), "▂")
    return style, face
