"""Lists that are lines of text."""

import csv

from partygames.words.categories import category_named
from partygames.words.collector import Collector


def read_lines(text: str, collector: Collector) -> None:
    lines = [(n, s) for n, s in enumerate(text.split("\n"), 1) if s.strip() and s[0] != "#"]
    header: list[str | None] = []
    for number, line in lines:
        cells = next(csv.reader([line]))
        if number == lines[0][0] and len(cells) > 1 and all(map(category_named, cells)):
            header = [category_named(cell) for cell in cells]
            continue
        for column, cell in enumerate(cells):
            collector.add(cell, number, header[column] if column < len(header) else None)
