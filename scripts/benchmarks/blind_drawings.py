"""Makes contact sheets of the computer's drawings, as an 80x23 window shows them in ASCII ink.

By default they are 60 random drawings with numbers only, for somebody to name blind. With
`--words`, each has its word, for whoever mends them. It needs the DejaVu fonts.
"""

import argparse
import secrets
from collections.abc import Sequence
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from partygames.computer.sketching.artist import draw, subjects
from partygames.sketch.ops import GRAIN, HEIGHT, WIDE
from partygames.sketch.raster import Raster
from partygames.sketch.sketch import Sketch
from partygames.sketch.viewport import Viewport
from partygames.ui import palette
from partygames.ui.pad.view import PAINTS

PAD = Viewport(WIDE, WIDE // GRAIN, HEIGHT // GRAIN // 2)
COUNT = 60
CELL_WIDTH, CELL_HEIGHT = 8, 16
GAP = 22


def picture(word: str, seed: int, font: ImageFont.FreeTypeFont) -> Image.Image:
    raster = Raster(Sketch.from_ops(draw(word, seed)), PAD, "ascii")
    size = (PAD.cols * CELL_WIDTH, PAD.rows * CELL_HEIGHT)
    image = Image.new("RGB", size, palette.ground("panel"))
    pen = ImageDraw.Draw(image)
    for row in range(PAD.rows):
        for col, (char, colour, ground) in enumerate(raster.row(row)):
            x, y = col * CELL_WIDTH, row * CELL_HEIGHT
            if ground is not None:
                cell = (x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1)
                pen.rectangle(cell, palette.ink(PAINTS[ground]))
            if char != " ":
                pen.text((x, y), char, palette.ink(PAINTS[colour]), font)
    return image


def write_sheets(titles: dict[str, str], seed: int, folder: Path, across: int, down: int) -> None:
    font = ImageFont.truetype("DejaVuSansMono-Bold.ttf", 14)
    width, height = PAD.cols * CELL_WIDTH + GAP, PAD.rows * CELL_HEIGHT + GAP
    words, each = list(titles), across * down
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(words), each):
        sheet = Image.new("RGB", (across * width, down * height), palette.ground("page"))
        for n, word in enumerate(words[first : first + each]):
            x, y = n % across * width + GAP // 2, n // across * height
            ImageDraw.Draw(sheet).text((x, y + 4), titles[word], palette.ink("quiet"), font)
            sheet.paste(picture(word, seed, font), (x, y + GAP))
        sheet.save(folder / f"sheet-{first // each + 1:02}.png")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m scripts.benchmarks.blind_drawings", description=__doc__
    )
    parser.add_argument("folder", type=Path, help="where the sheets go")
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument("--answers", type=Path, help="where the answers and the seed go")
    kind.add_argument("--words", nargs="*", help="show these with their names; default: all")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="default: random")
    options = parser.parse_args(arguments)
    if options.answers:
        words = Random(options.seed).sample(sorted(subjects()), COUNT)
        numbers = {word: str(number) for number, word in enumerate(words, 1)}
        write_sheets(numbers, options.seed, options.folder, across=2, down=3)
        answers = [f"{number}\t{word}\n" for word, number in numbers.items()]
        options.answers.write_text("".join([f"# seed {options.seed}\n", *answers]), "utf-8")
    elif unknown := set(options.words) - subjects():
        parser.error(f"the computer cannot draw {', '.join(sorted(unknown))}")
    else:
        names = {word: word for word in options.words or sorted(subjects())}
        write_sheets(names, options.seed, options.folder, across=3, down=6)


if __name__ == "__main__":
    main()
