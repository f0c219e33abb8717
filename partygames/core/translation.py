"""Putting words into the reader's language.

A process speaks the language of its own screen. The table speaks each screen's in turn, while it
handles that screen's request or builds its frame. So call `tr` where text is shown, never at import
and never for something that is kept: `marked` and `Sentence` are for those.
"""

import gettext
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from pkgutil import get_data

ENGLISH = "en"
# Each is named in itself. All but English have a catalogue in `partygames/locales`.
LANGUAGES = {
    "en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano",
    "nl": "Nederlands", "pl": "Polski", "pt": "Português", "ru": "Русский", "ja": "日本語",
    "zh": "中文",
}  # fmt: skip


class _Speaker(threading.local):
    # Not a ContextVar, which every timer that is set meanwhile would inherit.
    language = ENGLISH


_speaker = _Speaker()


def language() -> str:
    return _speaker.language


def set_language(code: str) -> None:
    """For this process's own screen."""
    _speaker.language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Nothing may be awaited inside, as other tasks would speak it too."""
    before, _speaker.language = _speaker.language, code
    try:
        yield
    finally:
        _speaker.language = before


def language_of(locale: str) -> str | None:
    """Ours, if we have one, for a name such as `de_AT.UTF-8` or `pt-BR`."""
    code = locale.lower().replace("-", "_").partition(".")[0].partition("_")[0].partition("@")[0]
    return code if code in LANGUAGES else None


def tr(text: str, /, **values: object) -> str:
    """A whole sentence or label, with its `{named}` values."""
    return _filled(catalogue(language()).gettext(text), text, values) if text else ""


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which is also the value `{count}`."""
    translated = catalogue(language()).ngettext(one, many, count)
    return _filled(translated, one if count == 1 else many, {"count": count, **values})


def tr_in(context: str, text: str, /, **values: object) -> str:
    """For English that means different things in different places, such as "Back"."""
    return _filled(catalogue(language()).pgettext(context, text), text, values)


def marked(text: str) -> str:
    """Puts a constant in the catalogues, and leaves it in English until it is given to `tr`."""
    return text


def listed(names: Sequence[str]) -> str:
    """Names as a sentence has them: "Ann, Bo and Cy"."""
    if len(names) < 2:
        return "".join(names)
    return tr("{names} and {last}", names=with_commas(names[:-1]), last=names[-1])


def either(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return tr("{names} or {last}", names=with_commas(names[:-1]), last=names[-1])


def with_commas(names: Sequence[str]) -> str:
    return tr_in("between the items of a list", ", ").join(names)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH or code not in LANGUAGES:
        return gettext.NullTranslations()

    return gettext.GNUTranslations(BytesIO(get_data("partygames", f"locales/{code}.mo") or b""))


def _filled(translated: str, english: str, values: Mapping[str, object]) -> str:
    if not values:
        return translated
    with suppress(LookupError, ValueError):  # A faulty translation must not stop a game.
        return translated.format_map(values)
    return english.format_map(values)
