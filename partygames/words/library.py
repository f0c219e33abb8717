"""The lists at hand: ours, and those that the player has kept."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from partygames.core.text import counted
from partygames.words.categories import coverage_notes
from partygames.words.entries import Entry, WordList, WordListError, entry_key
from partygames.words.notes import listed, printable, quoted
from partygames.words.reader import MAX_BYTES, read_file

ANY_GAME = "any"

_SUFFIXES = (".csv", ".txt", ".tsv", ".json")
_BLENDS = {"pictionary": ("pictionary-red", "pictionary-blue")}


class Listing(Struct, frozen=True):
    name: str
    game: str
    count: int


def shipped_folder() -> Path:
    """Inside the package when it came from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    inside = package / "wordlists"
    return inside if inside.is_dir() else package.parent / "wordlists"


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """Every list's name, ours first. No list is read."""
        return list(self._files())

    def listings(self) -> list[Listing]:
        """A list that cannot be read counts no entries; loading it tells why."""
        ours = _shipped()
        return [
            Listing(name, name.partition("-")[0] if name in ours else ANY_GAME, self._count(name))
            for name in self.names()
        ]

    def load(self, name_or_path: str) -> WordList:
        """A list by name, else a file. `./name` reaches a file that has a list's name."""
        files = self._files()
        if name_or_path in files:
            return _read_named(name_or_path, files[name_or_path])
        # Unlike Path's, these two do not raise on an unknown user or an impossible name.
        path = os.path.expanduser(name_or_path)  # noqa: PTH111
        if os.path.lexists(path):
            return read_file(Path(path))
        for name in files:
            if entry_key(name) == entry_key(name_or_path):
                return _read_named(name, files[name])
        if Path(path).suffix or Path(path).parent.parts:
            return read_file(Path(path))
        raise WordListError(
            f"There is no word list or file named {quoted(name_or_path)}. "
            f"Give a file's path, or one of: {', '.join(files)}."
        )

    def mix(self, names_or_paths: Sequence[str]) -> WordList:
        if not names_or_paths:
            raise WordListError("No word list was chosen. Choose at least one.")
        return merge([self.load(each) for each in dict.fromkeys(names_or_paths)])

    def keep(self, words: WordList) -> str:
        """Store a list under a free name, or find it already stored, and return the name."""
        from partygames.words import keeping  # Brings in tempfile, which no launch needs.

        data = keeping.as_csv(words.entries)
        if len(data) > MAX_BYTES:
            raise WordListError(
                f"{printable(words.name)} would be larger than the limit of 10 MB once kept. "
                "Split it, or shorten it."
            )
        taken = {entry_key(name): name for name in self.names()}
        name = base = keeping.safe_name(words.name)
        number = 1
        while True:
            if holder := taken.get(entry_key(name)):
                if holder not in _shipped() and self._entries(holder) == words.entries:
                    return holder
            else:
                try:
                    if keeping.create(self.folder / f"{name}.csv", data):
                        return name
                except OSError as error:
                    raise WordListError(
                        f"The list cannot be kept in {printable(str(self.folder))}: "
                        f"{error.strerror}. Check that folder's permissions and free space."
                    ) from None
            number += 1
            name = f"{base}-{number}"

    def _files(self) -> dict[str, tuple[Path, ...]]:
        return _with_lists_in(self.folder, _shipped())

    def _entries(self, name: str) -> tuple[Entry, ...]:
        try:
            return self.load(name).entries
        except WordListError:
            return ()

    def _count(self, name: str) -> int:
        return len(self._entries(name))


def merge(lists: Sequence[WordList]) -> WordList:
    """One list of them all, in order and without duplicates. Each note names its own list."""
    if len(lists) == 1:
        return lists[0]
    distinct: dict[str, Entry] = {}
    notes: list[str] = []
    for words in lists:
        # What a part lacks, the whole may have.
        outdated = coverage_notes(words.entries)
        notes += [f"{words.name}: {note}" for note in words.notes if note not in outdated]
        for entry in words.entries:
            distinct.setdefault(entry_key(entry.text), entry)
    entries = tuple(distinct.values())
    names = [words.name for words in lists]
    if shared := sum(len(words.entries) for words in lists) - len(entries):
        notes.append(f"Skipped {counted(shared, 'duplicate')} between {listed(names)}.")
    return WordList(" + ".join(names), entries, (*notes, *coverage_notes(entries)))


def _read_named(name: str, paths: tuple[Path, ...]) -> WordList:
    words = merge([read_file(path) for path in paths])
    return WordList(name, words.entries, () if _is_ours(paths[0], words) else words.notes)


def _is_ours(path: Path, words: WordList) -> bool:
    """Whether we wrote this file as it stands, so that how it was read is no news."""
    if path.parent == shipped_folder():
        return True
    from partygames.words import keeping

    return path.read_bytes() == keeping.as_csv(words.entries)


def _shipped() -> dict[str, tuple[Path, ...]]:
    files = _with_lists_in(shipped_folder(), {})
    for blend, parts in _BLENDS.items():
        if all(part in files for part in parts):
            files[blend] = tuple(path for part in parts for path in files[part])
    return dict(sorted(files.items()))


def _with_lists_in(folder: Path, files: dict[str, tuple[Path, ...]]) -> dict[str, tuple[Path, ...]]:
    """Adds a folder's lists. One whose stem is taken goes by its whole file name."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.stem, path.suffix))
    except OSError:
        return files
    for path in paths:
        # Editors and Excel leave their lock files beside a list that is open.
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~$")):
            name = printable(path.stem)
            files.setdefault(printable(path.name) if name in files else name, (path,))
    return files
