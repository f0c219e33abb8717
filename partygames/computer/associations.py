"""The clues that a person would think of for a word, from the model-written files in data/.

A grade says how readily the clue calls the word to mind, from 0 to 1.
"""

from collections import defaultdict
from collections.abc import Iterator, KeysView
from functools import cache
from importlib.resources import files

# The grades of a column's first and last clue, since each column is roughly best first.
COLUMN_GRADES = {
    "kinds": (0.66, 0.5),
    "plainest": (0.8, 0.7),
    "related": (0.56, 0.44),
    "phrases": (0.56, 0.46),
    "names": (0.6, 0.5),
}
PLAIN_MEMBER = 0.74
LOOSE_MEMBER = 0.46
# SQUIRREL calls ACORN to mind a little less surely than the row for ACORN says that it is a clue.
BACKWARDS = 0.8


class Associations:
    def __init__(self) -> None:
        self._clues: dict[str, dict[str, float]] = defaultdict(dict)
        self._clued: dict[str, dict[str, float]] = defaultdict(dict)
        self.plainest: dict[str, list[str]] = {}
        self._phrases: set[tuple[str, str]] = set()
        for (word,), *rest in rows("associations"):
            columns = dict(zip(COLUMN_GRADES, rest, strict=True))
            self.plainest[word] = columns["plainest"]
            for name, (first, last) in COLUMN_GRADES.items():
                for place, clue in enumerate(columns[name]):
                    grade = first + (last - first) * place / len(columns[name])
                    self._add(word, clue, grade, is_phrase=name == "phrases")
        for clues, plain, loose in rows("themes"):
            for members, grade in ((plain, PLAIN_MEMBER), (loose, LOOSE_MEMBER)):
                for clue in clues:
                    for member in members:
                        self._add(member, clue, grade)

    @property
    def words(self) -> KeysView[str]:
        """The words that have clues of their own, which are those of the bundled English lists."""
        return self._clues.keys()

    def around(self, word: str) -> dict[str, float]:
        """The word's own clues, and the words for which it is a clue."""
        grades = {other: grade * BACKWARDS for other, grade in self._clued.get(word, {}).items()}
        for clue, grade in self._clues.get(word, {}).items():
            grades[clue] = max(grade, grades.get(clue, 0))
        return grades

    def is_only_a_phrase(self, word: str, clue: str) -> bool:
        """Whether the two merely stand together, as in ACID JAZZ."""
        pairs = [(a, b) for a, b in ((word, clue), (clue, word)) if b in self._clues.get(a, ())]
        return bool(pairs) and self._phrases.issuperset(pairs)

    def _add(self, word: str, clue: str, grade: float, is_phrase: bool = False) -> None:
        if is_phrase and clue not in self._clues[word]:
            self._phrases.add((word, clue))
        elif not is_phrase:
            self._phrases.discard((word, clue))
        if grade > self._clues[word].get(clue, 0):
            self._clues[word][clue] = self._clued[clue][word] = grade


@cache
def associations() -> Associations:
    return Associations()


def rows(folder: str) -> Iterator[list[list[str]]]:
    """Each line of the folder's files, as columns of words."""
    for file in sorted(files("partygames.computer").joinpath(f"data/{folder}").iterdir(), key=str):
        for line in file.read_text("utf-8").splitlines():
            if not line.startswith("#"):
                yield [column.split() for column in line.split("\t")]
