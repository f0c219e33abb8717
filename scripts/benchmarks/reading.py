"""How much longer 100,000 entries take to read than 10,000. Linear growth is a ratio of 10."""

import json
import time

from partygames.words.categories import TITLES
from partygames.words.reader import read_bytes

SMALL, LARGE = 10_000, 100_000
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
    }
    files = {name: text.encode() for name, text in texts.items()}
    return files | {"UTF-16 lines": "\r\n".join(f"猫 {word}" for word in words).encode("utf-16")}


def seconds(data: bytes, count: int) -> float:
    """Processor time, which other work on the machine disturbs less than it does the clock."""
    repeats = LARGE // count  # Equal work on both sides, so a coarse timer favours neither.
    start = time.process_time()
    for _ in range(repeats):
        assert len(read_bytes(data, "benchmark").entries) == count
    return (time.process_time() - start) / repeats


def measure() -> dict[str, float]:
    small, large = forms(SMALL), forms(LARGE)
    ratios = {}
    for name in small:
        rounds = [(seconds(small[name], SMALL), seconds(large[name], LARGE)) for _ in range(ROUNDS)]
        ratios[name] = min(slow for _, slow in rounds) / min(quick for quick, _ in rounds)
    return ratios


if __name__ == "__main__":
    print(__doc__)
    for form, ratio in measure().items():
        print(f"{form:26}{ratio:5.1f}")
