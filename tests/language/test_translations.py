"""The catalogues' check, and what a faulty or missing translation does."""

import gettext
from io import BytesIO

import msgspec
import pytest
from babel.messages.catalog import Catalog

from partygames.core import translation
from partygames.core.translation import language_of, speaking, tr, tr_n
from partygames.words.reader import read_text
from scripts.translations import compiled, faults, for_the_page

GUESSES = ("{count} guess left", "{count} guesses left")


def catalog_of(code, english, translated, file="page/main.js"):
    catalog = Catalog(code, fuzzy=False)
    catalog.add(english, translated, [(file, 0)])
    return catalog


@pytest.mark.parametrize(
    ("code", "english", "translated", "is_faulty"),
    [
        ("de", "Skip {name}", "{name} überspringen", False),
        ("de", "Skip {name}", "{Name} überspringen", True),
        ("de", "Skip {name}", "Überspringen", True),
        ("de", "Skip {name}", "{name überspringen", True),
        ("de", "Skip {name}", "{name.__class__} überspringen", True),
        ("de", "Rematch", "Revanche {name}", True),
        ("de", GUESSES, ("Noch ein Versuch", "Noch {count} Versuche"), False),
        ("de", GUESSES, ("Noch ein Versuch", "Noch Versuche"), True),
        ("de", GUESSES, ("Noch ein Versuch", ""), True),
        ("ru", GUESSES, ("{count} попытка", "{count} попытки"), True),
        (
            "ru",
            GUESSES,
            ("одна попытка", "{count} попытки", "{count} попыток"),
            True,
        ),  # For 21 too.
    ],
)
def test_the_check_finds_a_wrong_placeholder_or_plural(code, english, translated, is_faulty):
    assert bool(list(faults(catalog_of(code, english, translated)))) == is_faulty


def test_a_faulty_or_missing_translation_shows_english(monkeypatch):
    faulty = compiled(catalog_of("de", "Skip {name}", "{Name} überspringen"))
    monkeypatch.setattr(
        translation, "catalogue", lambda _: gettext.GNUTranslations(BytesIO(faulty))
    )
    with speaking("de"):
        assert (tr("Skip {name}", name="Ann"), tr_n(*GUESSES, 1)) == ("Skip Ann", "1 guess left")


def test_the_page_gets_its_own_messages_with_their_plurals_by_name():
    forms = ("{count} попытка", "{count} попытки", "{count} попыток")
    found = msgspec.json.decode(for_the_page(catalog_of("ru", GUESSES, forms)))
    assert found == {GUESSES[0]: dict(zip(["one", "few", "many"], forms, strict=True))}
    for file in ("ui/app.py", "page/tv/main.js"):
        assert for_the_page(catalog_of("ru", GUESSES, forms, file)) == b"{}"


def test_russian_counts_in_three_forms():
    with speaking("ru"):
        said = [tr_n("{count} second", "{count} seconds", n) for n in (1, 2, 5, 21)]
    assert said == ["1 секунда", "2 секунды", "5 секунд", "21 секунда"]


@pytest.mark.parametrize(
    ("locale", "code"),
    [("de_AT.UTF-8", "de"), ("pt-BR", "pt"), ("fr@euro", "fr"), ("C.UTF-8", None), ("sv_SE", None)],
)
def test_a_locale_names_its_language(locale, code):
    assert language_of(locale) == code


def test_notes_on_a_word_file_stay_in_english():
    text = "cat\ncat\ndog\nowl\nowl\n"
    with speaking("de"):
        notes = read_text(text, "pets").notes
    assert notes == read_text(text, "pets").notes and " and " in " ".join(notes)
