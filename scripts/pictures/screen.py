"""Paints a terminal's screen. Fonts leave seams in boxes and blocks, so those are drawn."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from pyte import Screen
from rich.cells import cell_len

CELL_WIDTH, CELL_HEIGHT = 10, 20
MARGIN = 10
PAGE = "#121212"
_SMOOTHING = 4  # Shapes are drawn this many times too large, and then reduced.
# Left, top, right and bottom, as shares of the cell.
_BLOCKS = {
    "█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▌": (0, 0, 0.5, 1), "▐": (0.5, 0, 1, 1),
    **{char: (0, 1 - eighths / 8, 1, 1) for eighths, char in enumerate("▁▂▃▄▅▆▇", 1)},
}  # fmt: skip
_QUARTERS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"  # In binary order: top left, top right, bottom left, bottom right.
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_ARMS = ("lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud")
_LIGHT = dict(zip("─│┌┐└┘├┤┬┴┼", _ARMS, strict=True))
_HEAVY = dict(zip("━┃┏┓┗┛┣┫┳┻╋", _ARMS, strict=True))
_ROUNDED = dict(zip("╭╮╰╯", _ARMS[2:6], strict=True))


def paint(screen: Screen) -> Image.Image:
    size = (screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, PAGE)
    for y in range(screen.lines):
        for x in reversed(range(screen.columns)):  # A wide letter covers the next cell.
            cell = screen.buffer[y][x]
            ink, ground = _colour(cell.fg, "#eeeeee"), _colour(cell.bg, PAGE)
            if cell.reverse:
                ink, ground = ground, ink
            corner = (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT)
            if cell_len(cell.data) == 2:
                image.paste(_tile(" ", False, ink, ground), corner)
                font = ImageFont.truetype("DroidSansFallbackFull.ttf", 16)
                ImageDraw.Draw(image).text(corner, cell.data, ink, font)
            else:
                image.paste(_tile(cell.data, cell.bold, ink, ground), corner)
    return image


def _colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


@cache
def _tile(char: str, bold: bool, ink: str, ground: str) -> Image.Image:
    tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), ground)
    tile.paste(ink, mask=_shape(char) or _letter(char, bold))
    return tile


def _letter(char: str, bold: bool) -> Image.Image:
    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 16)
    ImageDraw.Draw(mask).text((0, 0), char, 255, font)
    return mask


def _shape(char: str) -> Image.Image | None:
    width, height = CELL_WIDTH * _SMOOTHING, CELL_HEIGHT * _SMOOTHING
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    if char in _BLOCKS:
        left, top, right, bottom = _BLOCKS[char]
        pen.rectangle((left * width, top * height, right * width - 1, bottom * height - 1), 255)
    elif char.strip() and char in _QUARTERS:
        for at, bit in enumerate(f"{_QUARTERS.index(char):04b}"):
            x, y = at % 2 * width // 2, at // 2 * height // 2
            pen.rectangle((x, y, x + width // 2 - 1, y + height // 2 - 1), 255 * int(bit))
    elif "\u2800" <= char <= "\u28ff":
        for at, (column, row) in enumerate(_BRAILLE_DOTS):
            if ord(char) >> at & 1:
                pen.circle(((column + 0.5) * width / 2, (row + 0.5) * height / 4), width / 6, 255)
    elif char in _LIGHT or char in _HEAVY:
        half, x, y = _SMOOTHING * (2 if char in _HEAVY else 1), width // 2, height // 2
        for arm in (_LIGHT | _HEAVY)[char]:
            left, right = 0 if arm == "l" else x - half, width if arm == "r" else x + half - 1
            top, bottom = 0 if arm == "u" else y - half, height if arm == "d" else y + half - 1
            pen.rectangle((left, top, right, bottom), 255)
    elif char in _ROUNDED:  # The corner of a box that goes on well beyond the cell.
        x = width // 2 - _SMOOTHING if "r" in _ROUNDED[char] else _SMOOTHING - 3 * width // 2
        y = height // 2 - _SMOOTHING if "d" in _ROUNDED[char] else _SMOOTHING - 3 * height // 2
        box = (x, y, x + 2 * width - 1, y + 2 * height - 1)
        pen.rounded_rectangle(box, width // 2 + _SMOOTHING, outline=255, width=2 * _SMOOTHING)
    else:
        return None
    return mask.reduce(_SMOOTHING)
