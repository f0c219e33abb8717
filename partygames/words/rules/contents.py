"""Telling from a column's cells what it holds."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache

from partygames.words import headings
from partygames.words.categories import category_labelled, label_key
from partygames.words.headings import is_level
from partygames.words.languages import language_of, shipped_folder
from partygames.words.shapes import Row

_NUMBER_OR_BULLET = r"[-+#(]?\d[\d.,:/%)-]*+|[-*+–•◦▪●○\uf0b7]"
_FEWEST_REPEATS = 6
_FEWEST_SIGNS = 3


def columns_of(rows: list[Row]) -> dict[int, list[str]]:
    """The filled cells of each column that has any."""
    columns: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns[column].append(cell)
    return dict(sorted(columns.items()))


def roles_of(columns: dict[int, list[str]], height: int, named: dict[int, str]) -> dict[int, str]:
    """The columns that only describe the entries, by their headings or else by their cells."""
    variety = max((len(set(cells)) for cells in columns.values()), default=0)
    roles = {at: _role(cells, height, variety) for at, cells in columns.items() if len(cells) > 1}
    for at, name in named.items():
        is_detail = label_key(name) in headings.DESCRIBING - {"translation"}
        roles[at] = headings.label_headed(name) or roles.get(at) or ("detail" if is_detail else "")
    return {at: role for at, role in roles.items() if role}


def top_is_unlike_the_rest(rows: list[Row]) -> bool:
    """Whether the top row stands out above numbers or labels, as a header in any language does."""
    columns = columns_of(rows) if len(rows[0].cells) > 1 else {}
    roles = roles_of(columns, len(rows), {})
    stands_out = False
    for at in roles:
        top, tally = rows[0].cell(at), Counter(columns[at])
        if category_labelled(top):
            return False
        if top and roles[at] != "category" and not _is_number(top) and not is_level(top):
            is_alone = tally.pop(top) == 1 and min(tally.values(), default=3) > 2
            stands_out |= (
                is_alone or bool(headings.label_headed(top)) or all(map(_is_number, tally))
            )
    return stands_out and len(roles) < len(columns)


def are_translations(columns: list[list[str]]) -> bool:
    """Whether some column is plainly in another script or language than the first."""
    for tell in (_script, _language) if len(columns) > 1 else ():
        if (first := tell(columns[0])) and any(tell(c) not in (first, "") for c in columns[1:]):
            return True
    return False


def share(cells: list[str], test: Callable[[str], object]) -> float:
    sample = _sample(cells)
    return sum(bool(test(cell)) for cell in sample) / max(len(sample), 1)


def _role(cells: list[str], height: int, variety: int) -> str:
    # The ragged end of a plain list of words makes short columns, which prove nothing.
    is_full = len(cells) * 2 > height
    if share(cells, category_labelled) > (0.5 if is_full else 0.9):
        return "category"
    if not is_full:
        return ""
    if all(map(_is_number, cells[1:])) and (len(cells) > 2 or _is_number(cells[0])):
        return "detail"
    if share(cells, is_level) > 0.5:
        return "level"
    repeats = len(cells) >= _FEWEST_REPEATS and len(set(cells)) * 2 <= min(len(cells), variety)
    return "detail" if repeats else ""


def _script(cells: list[str]) -> str:
    starts = [unicodedata.name(cell[0], "") for cell in _sample(cells) if cell[0].isalpha()]
    scripts = [re.sub("HIRAGANA|KATAKANA", "CJK", name.partition(" ")[0]) for name in starts]
    script, count = (Counter(scripts).most_common(1) or [("", 0)])[0]
    return script if count >= max(_FEWEST_SIGNS, 0.8 * len(_sample(cells))) else ""


def _language(cells: list[str]) -> str:
    """The one language whose lists, among ours, have a good part of these words."""
    words = {cell.lower() for cell in _sample(cells)}
    hits = Counter({language: len(words & known) for language, known in _vocabularies().items()})
    (language, most), (_, second) = [*hits.most_common(2), ("", 0)][:2]
    return language if most >= max(_FEWEST_SIGNS, len(words) / 6, 2 * second) else ""


@cache
def _vocabularies() -> dict[str, set[str]]:
    words: dict[str, set[str]] = defaultdict(set)
    for path in shipped_folder().glob("[a-z]*"):
        words[language_of(path.stem)].update(re.split("[,(\n]", path.read_text("utf-8").lower()))
    return words


def _sample(cells: list[str]) -> list[str]:
    return cells[:: len(cells) // 200 + 1]


def _is_number(cell: str) -> bool:
    return re.fullmatch(_NUMBER_OR_BULLET, cell) is not None
