"""How much longer ten times the entries take to read. Linear growth is a ratio of 10."""

import json
import time

from partygames.words.categories import TITLES
from partygames.words.reader import read_bytes
from scripts.benchmarks.report import Row
from tests.words.workbooks import ods, xlsx

SMALL, LARGE = 10_000, 100_000
ABOUT_TEN = 12  # A fifth over, since the larger list fits the processor's caches less well.
ROUNDS = 3
CATEGORIES = list(TITLES.values())[:5]


def forms(count: int) -> dict[str, bytes]:
    words = [f"thing {number}" for number in range(count)]
    pairs = [(word, CATEGORIES[number % 5]) for number, word in enumerate(words)]
    cards = [CATEGORIES, *(words[start : start + 5] for start in range(0, count, 5))]
    texts = {
        "lines": "\n".join(words),
        "numbered lines": "\n".join(f"{number}. {word}" for number, word in enumerate(words)),
        "one line of commas": ", ".join(words),
        "category column": "word,category\n" + "\n".join(f'"{w}",{c}' for w, c in pairs),
        "no header": "\n".join(f"{word};{category}" for word, category in pairs),
        "column for each category": "\n".join("\t".join(card) for card in cards),
        "JSON texts": json.dumps(words),
        "JSON objects": json.dumps([{"word": w, "category": c} for w, c in pairs], indent=1),
        "JSON keyed by word": json.dumps({word: {"picked": 0} for word in words}),
        "YAML": "topics:\n" + "".join(f"- word: {w}\n  category: {c}\n" for w, c in pairs),
        "source code": f"export const words = {json.dumps(words, indent=1)};",
        "Markdown table": "| Word | No |\n|:--|:--|\n" + "".join(f"| {w} | 1 |\n" for w in words),
        "levels": "\n".join(f"{word}#m" for word in words),
        "marks": "\n".join(f"={word}" for word in words),
        "spaces": " ".join(word.replace(" ", "") for word in words),
    }
    files = {name: text.encode() for name, text in texts.items()}
    return files | {
        "UTF-16 lines": "\r\n".join(f"猫 {word}" for word in words).encode("utf-16"),
        "Windows-1251": "\n".join(f"кошка {word}" for word in words).encode("cp1251"),
        "Excel": xlsx([("Word", "Category"), *pairs]),
        "OpenDocument": ods([("Word", "Category"), *pairs]),
    }


def seconds(data: bytes, count: int) -> float:
    """Processor time, which other work on the machine disturbs less than it does the clock."""
    repeats = LARGE // count  # Equal work on both sides, so a coarse timer favours neither.
    start = time.process_time()
    for _ in range(repeats):
        assert len(read_bytes(data, "benchmark").entries) == count
    return (time.process_time() - start) / repeats


def measure() -> list[Row]:
    """The form that grows the most. One round of each finds the few that are worth more."""
    small, large = forms(SMALL), forms(LARGE)

    def row(form: str, count: int) -> Row:
        rounds = [(seconds(large[form], LARGE), seconds(small[form], SMALL)) for _ in range(count)]
        slow, quick = (min(times) * 1000 for times in zip(*rounds, strict=True))
        name = f"Reading {LARGE:,} words against {SMALL:,}, worst form ({form})"
        return Row(name, "{:,.0f} ms", slow, quick, times=ABOUT_TEN)

    def growth(row: Row) -> float:
        return row.value / row.baseline

    suspects = sorted(small, key=lambda form: growth(row(form, 1)))[-2:]
    return [max((row(form, ROUNDS) for form in suspects), key=growth)]
