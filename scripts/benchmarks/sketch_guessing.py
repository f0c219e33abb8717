"""How well the computer names people's drawings, which are replayed through the real pad.

It uses the test part of the file that the network was trained from.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from partygames.computer.sketching.guesser import PACE, Guess, Level, Remark, respond
from partygames.computer.sketching.reader import read
from partygames.computer.sketching.vocabulary import Word, prompt_labels, vocabulary
from partygames.sketch.ops import GRAIN, HEIGHT, WIDE, Begin, End, Extend, Op
from partygames.sketch.sketch import Sketch
from partygames.sketch.stylus import Stylus
from partygames.sketch.viewport import Viewport
from scripts.benchmarks.ink import bare_milliseconds
from scripts.benchmarks.lab import Lab
from scripts.sketch_reader.drawings import SOURCE, Drawing, read_parts

PAD = Viewport(WIDE, WIDE // GRAIN, HEIGHT // GRAIN // 2)  # in an 80x23 window
FINGER_GRAIN = 8
STEP = 45  # canvas units between a pointer's reports; less than a cell, so that it misses none
DRAWING_SECONDS, TURN_SECONDS, GUESSES = 20, 80, 10


def placed(drawing: Drawing, size: float, chance: Random) -> Iterator[list[tuple[int, int]]]:
    """The pointer's way, anywhere on the pad. The longer side is `size` of the pad's height."""
    points = [point for line in drawing.lines for point in line.tolist()]
    width, height = max(at.real for at in points), max(at.imag for at in points)
    scale = size * (HEIGHT - 1) / max(width, height, 1)
    corner = complex(
        chance.uniform(0, WIDE - 1 - scale * width), chance.uniform(0, HEIGHT - 1 - scale * height)
    )
    for line in drawing.lines:
        knots = [corner + scale * at for at in line.tolist()]
        way = knots[:1]
        for start, end in pairwise(knots):
            count = ceil(abs(end - start) / STEP)
            way += (start + (end - start) * (n + 1) / count for n in range(count))
        yield [(int(at.real), int(at.imag)) for at in way]


def by_finger(drawing: Drawing, chance: Random) -> list[Op]:
    ops: list[Op] = []
    for first, *others in placed(drawing, chance.uniform(0.5, 1), chance):
        ops += [Begin("pen", 0, *first, FINGER_GRAIN), *(Extend(*at) for at in others), End()]
    return ops


def by_mouse(drawing: Drawing, chance: Random, size: float = 1) -> list[Op]:
    sketch = Sketch()
    stylus = Stylus(sketch, PAD, sketch.apply)
    for way in placed(drawing, size, chance):
        stylus.press(*PAD.to_cell(*way[0]))
        for at in way:
            stylus.move(*PAD.to_cell(*at), held=True)
        stylus.lift()
    return sketch.ops


def part_of(ops: list[Op], share: float) -> list[Op]:
    return ops[: ceil(share * len(ops))]


WAYS = {
    "By finger": by_finger,
    "By mouse, in the cells of 80x23": by_mouse,
    "By mouse, 11 rows high": lambda drawing, chance: by_mouse(drawing, chance, 11 / PAD.rows),
    "By mouse, half finished": lambda drawing, chance: part_of(by_mouse(drawing, chance), 0.5),
}


class Turn:
    """One drawing, made at an even pace, and what the reader sees in it second by second."""

    def __init__(self, label: str, ops: Sequence[Op]) -> None:
        self.label = label
        each = 1000 * DRAWING_SECONDS / len(ops)
        self._ops = [replace(op, t=round(n * each)) for n, op in enumerate(ops)]
        self._seen: dict[int, dict[str, float]] = {}

    def solved_at(self, words: Sequence[Word], level: Level) -> int | None:
        right = next(word.names for word in words if word.label == self.label)
        sketch, to_come = Sketch(), self._ops[::-1]
        said: list[Remark] = []
        for second in range(TURN_SECONDS):
            while to_come and to_come[-1].t <= 1000 * second:
                sketch.apply(to_come.pop())
            if remark := respond(sketch, second, words, said=said, level=level, read=self._read):
                said.append(remark)
                if isinstance(remark, Guess) and remark.text in right:
                    return second
                if sum(isinstance(each, Guess) for each in said) == GUESSES:
                    break
        return None

    def _read(self, sketch: Sketch) -> dict[str, float]:
        if len(sketch.ops) not in self._seen:
            self._seen[len(sketch.ops)] = read(sketch)
        return self._seen[len(sketch.ops)]


def share(hits: Sequence[bool]) -> str:
    """With its 95% interval."""
    mean = fmean(hits)
    return f"{mean:.1%} ± {196 * sqrt(mean * (1 - mean) / len(hits)):.1f}"


def measure_naming(drawings: Sequence[Drawing]) -> None:
    prompts = set(prompt_labels())
    print("| Drawn | All words: first | in three | The prompts: first | in three |")
    for name, way in WAYS.items():
        chance, among_all, among_prompts = Random(0), [], []
        for drawing in drawings:
            ranked = list(read(way(drawing, chance)))
            among_all.append(ranked.index(drawing.word))
            if drawing.word in prompts:
                among_prompts.append(
                    [each for each in ranked if each in prompts].index(drawing.word)
                )
        shares = (
            share([rank < most for rank in ranks])
            for ranks in (among_all, among_prompts)
            for most in (1, 3)
        )
        print(f"| {name} | {' | '.join(shares)} |", flush=True)


def measure_play(drawings: Sequence[Drawing], levels: Sequence[Level]) -> None:
    everything, prompts = vocabulary("en"), set(prompt_labels())
    listed = vocabulary("en", (word.names[0] for word in everything if word.label in prompts))
    print(f"| In play | Within {GUESSES} guesses | Median time |")
    for name, way in list(WAYS.items())[:2]:
        chance, times = Random(0), defaultdict(list)
        for drawing in drawings:
            turn = Turn(drawing.word, way(drawing, chance))
            for level in levels:
                times[f"{level}, all words"].append(turn.solved_at(everything, level))
                if drawing.word in prompts:
                    times[f"{level}, the prompts"].append(turn.solved_at(listed, level))
        for case, seconds in sorted(times.items()):
            solved = share([each is not None for each in seconds])
            print(
                f"| {name}, {case} | {solved} | {median(filter(None, seconds)):.0f} s |", flush=True
            )


def measure_look(drawings: Sequence[Drawing]) -> None:
    """From a pad's ops to a remark, with a hint to match."""
    words, chance, times = vocabulary("en"), Random(0), []
    for drawing in chance.sample(drawings, min(300, len(drawings))):
        ops, began = by_mouse(drawing, chance), time.perf_counter()
        respond(ops, TURN_SECONDS, words, hint="_" * len(drawing.word))
        times.append(1000 * (time.perf_counter() - began))
    with TemporaryDirectory() as folder, Lab(Path(folder), None) as lab:
        bare = bare_milliseconds(lab)
    look = median(times)
    print(
        f"One look: {look:.1f} ms, {look / bare:.1f}× the bare app's ink latency of {bare:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m scripts.benchmarks.sketch_guessing", description=__doc__, epilog=SOURCE
    )
    measures = ["naming", "play", "look"]
    parser.add_argument("drawings", type=Path, help="the file that the network was trained from")
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    parser.add_argument("--levels", nargs="+", choices=list(PACE), default=["fair"])
    parser.add_argument("--tuning", action="store_true", help="use that part, to try out a change")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth drawing")
    options = parser.parse_args()
    if not options.drawings.is_file():
        parser.error(f"there is no file {options.drawings}. {SOURCE}")
    parts = read_parts(options.drawings)
    drawings = (parts.tuning if options.tuning else parts.test)[:: options.every]
    print(f"{len(drawings):,} drawings")
    if "naming" in options.only:
        measure_naming(drawings)
    if "play" in options.only:
        measure_play(drawings, options.levels)
    if "look" in options.only:
        measure_look(drawings)


if __name__ == "__main__":
    main()
