"""A made-up language, 40% longer than English, which shows what is untranslated or cut off.

It is written in Cyrillic, so any Latin word on a screen was not translated. Each message stands
between « and », so one that has lost its end can be seen.
"""

import gettext
import re
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from math import ceil
from unittest.mock import patch

from babel.messages.catalog import Catalog

from partygames.core import translation
from scripts import translations

MADE_UP = "ru"  # It takes this language's place, so that it can be chosen like any other.
_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())
_VALUE = re.compile(r"(\{[^{}]*\})")


def made_up(text):
    if not re.search("[A-Za-z]", _VALUE.sub("", text)):
        return text
    parts = _VALUE.split(text)
    extra = max(0, ceil(0.4 * len(_VALUE.sub("", text))) - 2)
    letters = sum(char.isalpha() for part in parts[::2] for char in part)
    seen = 0

    def stretch(match):
        nonlocal seen
        seen += 1
        repeats = seen * extra // letters - (seen - 1) * extra // letters
        return match[0].translate(_LETTERS) * (1 + repeats)

    parts[::2] = [re.sub("[A-Za-z]", stretch, part) for part in parts[::2]]
    return f"«{''.join(parts)}»"


@cache
def _catalog():
    catalog = Catalog(MADE_UP, fuzzy=False)
    for message in translations.messages(translations.template()):
        if message.pluralizable:
            message.string = tuple(made_up(message.id[at]) for at in (0, 1, 1))
        else:
            message.string = made_up(message.id)
        catalog[message.id] = message
    return catalog


def page_catalogue(big_screen=False):
    """To serve in place of `languages/ru.json`."""
    return translations.for_the_page(_catalog(), big_screen)


@contextmanager
def installed():
    """In this process, Russian is the made-up language."""
    ours, real = (
        gettext.GNUTranslations(BytesIO(translations.compiled(_catalog()))),
        translation.catalogue,
    )
    with patch.object(
        translation, "catalogue", lambda code: ours if code == MADE_UP else real(code)
    ):
        yield


def english_in(text, allowed=()):
    """Its Latin words of two letters or more, other than those allowed."""
    allowed = {word.lower() for each in allowed for word in re.findall("[A-Za-z]+", each)}
    return sorted(
        {word for word in re.findall("[A-Za-z]{2,}", text) if word.lower() not in allowed}
    )
