"""The gallery's pictures as files, which never replace one another."""

import time
from itertools import count
from pathlib import Path

from partygames.core.translation import tr_n
from partygames.sketch.export import safe_file_name, to_svg, to_text
from partygames.sketch.page import to_page
from partygames.sketch.raster import Ink
from partygames.store.gallery import Picture


def write_text(picture: Picture, ink: Ink, folder: Path) -> Path:
    drawing = to_text(picture.sketch(), ink).rstrip()
    text = f"{drawing}\n\n{picture.prompt}, {picture.caption}\n"
    return write_new(folder, picture.prompt, "txt", text)


def write_svg(picture: Picture, folder: Path) -> Path:
    svg = to_svg(picture.sketch(), picture.prompt, picture.caption)
    return write_new(folder, picture.prompt, "svg", svg)


def write_page(pictures: list[Picture], folder: Path) -> Path:
    day = time.strftime("%Y-%m-%d", time.localtime(pictures[0].drawn_at))
    title = tr_n("{count} sketch from {day}", "{count} sketches from {day}", len(pictures), day=day)
    page = to_page(title, ((each.sketch(), each.prompt, each.caption) for each in pictures))
    return write_new(folder, f"evening {day}", "html", page)


def write_new(folder: Path, title: str, suffix: str, text: str) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem = safe_file_name(title)
    names = (f"{stem}.{suffix}" if n == 1 else f"{stem}-{n}.{suffix}" for n in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    path.write_text(text, encoding="utf-8")
    return path
