"""The lists at hand: ours, and those that the player has kept."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.text import counted
from partygames.core.translation import ENGLISH, listed, speaking
from partygames.words.categories import coverage_notes
from partygames.words.entries import UNAIDED, Entry, Reading, WordList, WordListError, entry_key
from partygames.words.languages import language_of, shipped_folder
from partygames.words.notes import printable, quoted
from partygames.words.reader import MAX_BYTES, read_file

# Of two files with one stem, the earlier here goes by the stem, and the other by its whole name.
_SUFFIXES = (".csv", ".json", ".tsv", ".txt", ".yaml", ".yml", ".xlsx", ".ods")
# These have been ours since the first release.
_NEVER_FREE = {
    "codenames", "codenames-computing", "codenames-kids",
    "pictionary", "pictionary-blue", "pictionary-kids", "pictionary-red",
}  # fmt: skip


class Listing(Struct, frozen=True):
    name: str
    game: str
    count: int


class _Source(Struct, frozen=True):
    paths: tuple[Path, ...]
    ours: str = ""  # The name that we ship it under.


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """Every list's name, ours first. No list is read."""
        return list(self._sources())

    def shipped_names(self) -> list[str]:
        """The names that reach our own lists on this machine."""
        return [name for name, source in self._sources().items() if source.ours]

    def default_name(self, family: str, language: str) -> str:
        """The name that reaches our list of this family, such as `doodle`, in a language."""
        wanted = family if language == "en" else f"{family}-{language}"
        for name, source in self._sources().items():
            if source.ours == wanted:
                return name
        raise WordListError(f"There is no word list named {quoted(wanted)}. Pick another language.")

    def listings(self) -> list[Listing]:
        """A list that cannot be read counts no entries; loading it tells why."""
        return [
            Listing(name, source.ours.partition("-")[0] or "any", len(self._entries(name)))
            for name, source in self._sources().items()
        ]

    def load(self, name_or_path: str, reading: Reading = UNAIDED) -> WordList:
        """A list by name, else a file. `./name` reaches a file that has a list's name."""
        sources = self._sources()
        # Unlike Path's, these two do not raise on an unknown user or an impossible name.
        path = os.path.expanduser(name_or_path)  # noqa: PTH111
        is_file = os.path.lexists(path)
        alike = (n for n in sources if not is_file and entry_key(n) == entry_key(name_or_path))
        if name := name_or_path if name_or_path in sources else next(alike, ""):
            return _read_named(name, sources[name], reading)
        if is_file or Path(path).suffix or Path(path).parent.parts:
            return read_file(Path(path), reading)
        raise WordListError(
            f"There is no word list or file named {quoted(name_or_path)}. "
            f"Give a file's path, or one of: {', '.join(sources)}."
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
            cause = "would be larger than the limit of 10 MB once kept. Split it, or shorten it."
            raise WordListError(f"{printable(words.name)} {cause}")
        taken = {entry_key(name): name for name in self.names()}
        base = keeping.safe_name(words.name)
        for number in itertools.count(1):
            name = base if number == 1 else f"{base}-{number}"
            if holder := taken.get(entry_key(name)):
                if holder not in self.shipped_names() and self._entries(holder) == words.entries:
                    return holder
            elif keeping.create(self.folder / f"{name}.csv", data):
                break
        return name

    def _sources(self) -> dict[str, _Source]:
        """One of ours gives way to a list that the player may have kept under its name."""
        theirs = _lists_in(self.folder)
        taken = {entry_key(path.stem) for path in theirs}
        sources = {}
        shipped: dict[str, tuple[Path, ...]] = {p.stem: (p,) for p in _lists_in(shipped_folder())}
        shipped["pictionary"] = shipped["pictionary-red"] + shipped["pictionary-blue"]
        for ours, paths in sorted(shipped.items()):
            name = ours
            while ours not in _NEVER_FREE and name in taken:
                name += "-builtin"
            sources[name] = _Source(paths, ours)
        for path in theirs:
            stem = printable(path.stem)
            sources.setdefault(printable(path.name) if stem in sources else stem, _Source((path,)))
        return sources

    def _entries(self, name: str) -> tuple[Entry, ...]:
        try:
            return self.load(name).entries
        except WordListError:
            return ()


@speaking(ENGLISH)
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
    entries, names = tuple(distinct.values()), [words.name for words in lists]
    if shared := sum(len(words.entries) for words in lists) - len(entries):
        notes.append(f"Skipped {counted(shared, 'duplicate')} between {listed(names)}.")
    languages = {words.language for words in lists}
    language = languages.pop() if len(languages) == 1 else None
    return WordList(" + ".join(names), entries, (*notes, *coverage_notes(entries)), (), language)


def _read_named(name: str, source: _Source, reading: Reading) -> WordList:
    """How a file was read is no news if we wrote it as it stands."""
    words = merge([read_file(path, reading) for path in source.paths])
    if source.ours:
        return WordList(name, words.entries, language=language_of(source.ours))
    from partygames.words import keeping

    if keeping.wrote(source.paths[0].read_bytes(), words.entries):
        return WordList(name, words.entries)
    return replace(words, name=name)


def _lists_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES]
    except OSError:
        return []
    paths.sort(key=lambda path: (path.stem, _SUFFIXES.index(path.suffix.lower())))
    # Editors and Excel leave their lock files beside a list that is open.
    return [path for path in paths if not path.name.startswith((".", "~$"))]
