"""Brings the template and the catalogues up to date with the source, and compiles them.

With --check it writes nothing, and fails if anything is stale or a translation is faulty.
"""

import ast
import json
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from gettext import c2py
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from string import Formatter
from typing import Any, BinaryIO

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from partygames.core.translation import ENGLISH, LANGUAGES

PACKAGE = Path(__file__).resolve().parent.parent / "partygames"
LOCALES = PACKAGE / "locales"
FOR_THE_PAGE = PACKAGE / "page" / "languages"
FOR_THE_BIG_SCREEN = PACKAGE / "page" / "tv" / "languages"

_HEADER = "# See docs/translations.md."
_KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(["tr", "marked", "sentence", "announce", "log"]),
    **dict.fromkeys(["tr_n", "trN", "sentence_n"], (1, 2)),
    **dict.fromkeys(["tr_in", "trIn"], ((1, "c"), 2)),
}
_OPTIONS = {"**.js": {"parse_template_string": True, "jsx": False}}


def _calls_in_python(
    file: BinaryIO, keywords: Collection[str], tags: Sequence[str], options: object
) -> Iterator[tuple[int, str, tuple[str | None, ...], list[str]]]:
    """Babel's own reader goes by tokens, and silently loses a call that follows a nested one."""
    source = file.read().decode()
    lines = [line.strip() for line in source.splitlines()]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        values = (getattr(each, "value", None) for each in call.args)
        texts = tuple(value if isinstance(value, str) else None for value in values)
        if name in keywords and any(texts):
            above = takewhile(lambda line: line.startswith("#"), lines[: call.lineno - 1][::-1])
            note = " ".join(line.lstrip("# ") for line in [*above][::-1]).partition(tags[0])[2]
            yield call.lineno, name, texts, [note.strip()] if note else []


def template() -> Catalog:
    sources: Any = [("**.py", _calls_in_python), ("**.js", "javascript")]
    catalog = Catalog(header_comment=_HEADER, fuzzy=False)
    found = extract_from_dir(PACKAGE, sources, _OPTIONS, _KEYWORDS, ["Translators:"], None, True)
    for file, _line, text, comments, context in found:
        catalog.add(text, None, [(Path(file).as_posix(), 0)], (), comments, context=context)
    return catalog


def updated(code: str, source: Catalog) -> Catalog:
    """The language's translations of the messages in use. Those of reworded ones are dropped."""
    path, catalog = LOCALES / f"{code}.po", Catalog(code, fuzzy=False)
    known = read_po(BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=True)
    catalog.header_comment = known.header_comment if path.exists() else _HEADER  # The glossary.
    for message in messages(source):
        old = known.get(message.id, message.context)
        new = message.clone()
        if old and old.id == message.id and not old.fuzzy:
            new.string, new.user_comments = old.string, old.user_comments
        catalog[message.id] = new
    return catalog


def messages(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def faults(catalog: Catalog) -> Iterator[str]:
    """Babel does not look at `{name}`. A form for one number alone may leave out the count."""
    choose = c2py(catalog.plural_expr)
    for message in filter(is_translated, messages(catalog)):
        english, forms = _forms(message.id), _forms(message.string)
        wanted = set().union(*map(_placeholders, english))
        if len(forms) != (catalog.num_plurals if message.pluralizable else 1) or not all(forms):
            yield f"{english[0]!r} needs {catalog.num_plurals} plural forms"
            continue
        for at, form in enumerate(forms):
            is_exact = message.pluralizable and sum(choose(n) == at for n in range(1, 200)) == 1
            optional = {"count"} if is_exact or "count" not in _placeholders(english[-1]) else set()
            if _placeholders(form) - optional != wanted - optional:
                yield f"{form!r} must have the placeholders of {english[-1]!r}"


def is_translated(message: Message) -> bool:
    return any(_forms(message.string))


def for_the_page(catalog: Catalog, big_screen: bool = False) -> bytes:
    """Only what the page itself says. Plural forms are named as `Intl.PluralRules` names them."""
    category, choose = Locale.parse(catalog.locale).plural_form, c2py(catalog.plural_expr)
    names = {category(n): choose(n) for n in range(200, 0, -1)}  # They differ over 0.
    found: dict[str, object] = {}
    for message in filter(is_translated, messages(catalog)):
        files = [file for file, _ in message.locations if file.startswith("page/")]
        if any(big_screen or not file.startswith("page/tv/") for file in files):
            english, forms = _forms(message.id)[0], _forms(message.string)
            key = f"{message.context}\x04{english}" if message.context else english
            plurals = {name: forms[at] for name, at in names.items() if message.pluralizable}
            found[key] = plurals or forms[0]
    return json.dumps(found, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), _undated(catalog, filter(is_translated, messages(catalog))))
    return file.getvalue()


def _as_text(catalog: Catalog) -> bytes:
    write_po(
        file := BytesIO(), _undated(catalog, messages(catalog)), width=None, include_lineno=False
    )
    return file.getvalue()


def _undated(catalog: Catalog, kept: Iterable[Message]) -> Catalog:
    """Babel's own header has dates and its version, which would make every file look stale."""
    fields = {"Content-Type": "text/plain; charset=utf-8"}
    if catalog.locale:
        fields |= {"Language": str(catalog.locale), "Plural-Forms": catalog.plural_forms}

    class Undated(Catalog):
        mime_headers = property(lambda _: list(fields.items()), lambda *_: None)

    plain = Undated(catalog.locale, header_comment=catalog.header_comment, fuzzy=False)
    for message in kept:
        message.flags.clear()
        plain[message.id] = message
    return plain


def _forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, list | tuple) else (text or "",)


def _placeholders(text: str) -> set[str]:
    try:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError as error:
        return {str(error)}


def main(only_check: bool) -> int:
    source, problems = template(), []
    files = {LOCALES / "template.pot": _as_text(source)}
    for code in sorted(LANGUAGES.keys() - {ENGLISH}):
        catalog = updated(code, source)
        done = sum(map(is_translated, messages(catalog)))
        print(f"{code}: {done} of {len(catalog)} ({100 * done // len(catalog)}%)")
        if found := [f"{code}.po: {fault}" for fault in faults(catalog)]:
            problems += found
            continue
        files[LOCALES / f"{code}.po"] = _as_text(catalog)
        files[LOCALES / f"{code}.mo"] = compiled(catalog)
        files[FOR_THE_PAGE / f"{code}.json"] = for_the_page(catalog)
        files[FOR_THE_BIG_SCREEN / f"{code}.json"] = for_the_page(catalog, big_screen=True)
    for path, content in files.items():
        if not only_check:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            problems.append(f"{path.name} is stale. Run: python -m scripts.translations")
    print(*problems, sep="\n", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv[1:]))
