"""Letting a person choose the column of entries: by its name, by its number, or all of them."""

from collections.abc import Mapping, Sequence

from partygames.core.translation import either
from partygames.words.entries import Doubt, WordListError, entry_key
from partygames.words.notes import Notes, printable, quoted

ALL = "all"
_MOST_CHOICES = 40


def find_column(wanted: str, names: Mapping[int, str]) -> int | None:
    """`names` has each column, counted from 0. A name may be empty."""
    wanted = entry_key(wanted.strip())
    numbered = [at for at in names if str(at + 1) == wanted]
    named = [at for at, name in names.items() if name and entry_key(name) == wanted]
    return next(iter(numbered + named), None)


def offer(columns: Sequence[int | None], names: Mapping[int, str], notes: Notes) -> None:
    """Say that the first of these was read, and that another may be meant. None is all."""
    choices = tuple(ALL if at is None else _label(at, names) for at in columns[:_MOST_CHOICES])
    read = "every cell as an entry" if columns[0] is None else f"only column {quoted(choices[0])}"
    notes.assume(Doubt("column", "Which column holds the words?", choices), f"Read {read}.")


def no_such_column(wanted: str, names: Mapping[int, str], notes: Notes) -> WordListError:
    known = [quoted(_label(at, names)) for at in list(names)[:10]]
    remedy = f"Give --column {either(known)}." if known else "Leave out --column."
    return notes.refusal(f"has no column {quoted(wanted)}. {remedy}")


def _label(at: int, names: Mapping[int, str]) -> str:
    name = names[at]
    will_do = name == printable(name, 40) and name.lower() != ALL and find_column(name, names) == at
    return name if will_do else str(at + 1)
