"""`partygames words`: see, check and keep word lists."""

import sys
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from partygames.words.entries import WordList
    from partygames.words.library import Library

app = typer.Typer(help="See, check and keep word lists.", rich_markup_mode=None)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The file's encoding, such as windows-1250.")
]
Column = Annotated[
    str | None, typer.Option(metavar="NAME|NUMBER", help="The column of words, or `all`.")
]

_ENTRIES_SHOWN = 8


@app.command("list")
def list_lists(as_json: AsJson = False) -> None:
    """Show the lists at hand."""
    from rich.cells import cell_len, set_cell_size

    listings = _library().listings()
    if as_json:
        _say_json(listings)
        return
    width = max(map(cell_len, ["Name", *(each.name for each in listings)]))
    _say(f"{'Name':{width}}  {'Game':10}  Entries")
    for each in listings:
        count = f"{each.count:7}" if each.count else "cannot be read; `words check` says why"
        _say(f"{set_cell_size(each.name, width)}  {each.game:10}  {count}")


@app.command()
def check(
    source: Annotated[str, typer.Argument(metavar="FILE|NAME", help="A file, or a list's name.")],
    as_json: AsJson = False,
    encoding: Encoding = None,
    column: Column = None,
) -> None:
    """Show how a list is read, and what is skipped or assumed."""
    from partygames.words.entries import Reading

    words = _library().load(source, Reading(encoding, column))
    if as_json:
        entries = [
            {"text": e.text, "category": e.category}
            | ({"readings": e.readings} if e.readings else {})
            for e in words.entries
        ]
        _say_json({"entries": entries, "notes": words.notes})
    else:
        _describe(words)


@app.command()
def add(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The list to keep.")],
    name: Annotated[
        str | None, typer.Option(metavar="NAME", help="What to call it, if not after the file.")
    ] = None,
    encoding: Encoding = None,
    column: Column = None,
) -> None:
    """Keep a list, so that it is offered by name."""
    from msgspec.structs import replace

    from partygames.words.entries import Reading
    from partygames.words.notes import printable

    library = _library()
    words = library.load(file, Reading(encoding, column))
    kept = library.keep(replace(words, name=name or words.name))
    _describe(words)
    _say(f"\nKept as {kept}, in {printable(str(library.folder))}")
    _say(f"Play it with --words {kept}")


def _library() -> "Library":
    from partygames.store.folders import lists_folder
    from partygames.words.library import Library

    return Library(lists_folder())


def _describe(words: "WordList") -> None:
    from partygames.catalog.games import GAMES
    from partygames.core.text import counted
    from partygames.words.categories import TITLES

    count = len(words.entries)
    size = counted(count, "entry", "entries")
    _say(f"{words.name}: {size}")
    shown = [entry.written for entry in words.entries[:_ENTRIES_SHOWN]]
    if count > len(shown):
        shown.append(f"and {count - len(shown)} more (--json prints them all)")
    _say("  " + " | ".join(shown))
    tally = Counter(entry.category for entry in words.entries)
    if parts := [f"{title} {tally[name]}" for name, title in TITLES.items() if tally[name]]:
        _say("  " + ", ".join(parts))
    _say("")
    for note in words.notes:
        _say(f"- {note}")
    for game in GAMES.values():
        if count >= game.min_words:
            _say(f"Long enough for {game.title}.")
        else:
            _say(f"Too short for {game.title}: it has {size} and needs {game.min_words}.")


def _say(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))


def _say_json(value: object) -> None:
    import json

    from msgspec import to_builtins

    # Escaped JSON means the same in every encoding; only UTF-8 is sure to manage without.
    is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    print(json.dumps(to_builtins(value), ensure_ascii=not is_utf8))
