"""A drawing, as the keys and mouse strokes that make it on a pad of 98 by 23 cells."""

from tests.support.terminal import Terminal

SEED = "141"  # Its first prompt is "cactus".
Cell = tuple[int, int]

_CACTUS = [
    (42, 20), (42, 14), (33, 14), (29, 13), (28, 11), (28, 7), (31, 6), (34, 7), (34, 10), (36, 11),
    (42, 11), (42, 4), (44, 2), (47, 1), (50, 2), (52, 4), (52, 9), (58, 9), (60, 8), (60, 5),
    (63, 4), (66, 5), (66, 9), (65, 11), (61, 12), (52, 12), (52, 20),
]  # fmt: skip
# Each has a colour, a tool's key and the mouse's way.
STROKES: list[tuple[str, str, list[Cell]]] = [
    ("orange", ".", [(3, 20), (94, 20)]),
    ("green", ".", _CACTUS),
    ("green", "=", [(47, 10)]),
    ("yellow", "o", [(77, 2), (89, 7)]),
    ("yellow", "=", [(83, 4)]),
    ("orange", ".", [(3, 19), (11, 15), (16, 18), (19, 16), (26, 19)]),
    ("orange", ".", [(68, 19), (78, 14), (84, 17), (87, 16), (94, 19)]),
    ("cyan", ".", [(8, 4), (11, 3), (13, 5), (15, 3), (18, 4)]),
]


def cell_by_cell(corners: list[Cell]) -> list[Cell]:
    """As a mouse reports it."""
    way = corners[:1]
    for x, y in corners[1:]:
        (from_x, from_y), steps = way[-1], max(abs(x - way[-1][0]), abs(y - way[-1][1]))
        way += [
            (round(from_x + (x - from_x) * n / steps), round(from_y + (y - from_y) * n / steps))
            for n in range(1, steps + 1)
        ]
    return way


def paper_corner(terminal: Terminal) -> Cell:
    rows, page = terminal.screen.buffer, terminal.screen.buffer[10][0].bg
    middle = terminal.screen.columns // 2
    paper = rows[10][middle].bg
    left = next(x for x in range(middle) if rows[10][x].bg != page)
    return left, next(y for y in range(2, 10) if rows[y][left].bg == paper)
