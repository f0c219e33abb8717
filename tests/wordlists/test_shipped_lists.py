import csv
import re
import unicodedata
from collections import Counter, defaultdict
from typing import NamedTuple

import pytest
import snowballstemmer
from rich.cells import cell_len

from partygames.games.telephone.state import TEXT_LIMIT
from partygames.language.spelling import names
from partygames.words.languages import LANGUAGES, language_of
from partygames.words.library import Library, shipped_folder


class Standard(NamedTuple):
    letters: str  # In lower case, as the inside of a character class.
    stemmer: str = ""
    articles: str = ""
    verb_ending: str = ""  # English actions end in -ing, and the others are infinitives.


STANDARDS = {
    "en": Standard("a-z", "english", "a|an|the", "ing"),
    "de": Standard("a-zäöüß", "german", "der|die|das|ein|eine", "en|eln|ern"),
    "fr": Standard("a-zàâçéèêëîïôœùû", "french", "le|la|les|un|une", "er|ir|re"),
    "es": Standard("a-záéíñóúü", "spanish", "el|la|los|las|un|una", "[aeií]r(se)?"),
    "it": Standard("a-zàèéìòù", "italian", "il|lo|la|i|gli|le|un|uno|una", "[aei]r(e|si)"),
    "pt": Standard("a-záàâãçéêíóôõú", "portuguese", "o|a|os|as|um|uma", "[aeiô]r"),
    "nl": Standard("a-zéèêëïöü", "dutch", "de|het|een", "[eë]n|aan"),
    "pl": Standard("a-ząćęłńóśźż", "polish", verb_ending="ć|c"),
    "ru": Standard("а-яё", "russian", verb_ending="(ть|чь)(ся)?|ти(сь)?"),
    "ja": Standard("ぁ-ゖァ-ヺー々\u4e00-\u9fff"),
    "zh": Standard("\u4e00-\u9fff"),
}
OTHER_LANGUAGES = [language for language in STANDARDS if language != "en"]

CODENAMES_MINIMUMS = {"codenames": 800, "codenames-kids": 200, "codenames-computing": 200} | {
    f"codenames-{language}": 400 for language in OTHER_LANGUAGES
}
OTHER_DECKS = [f"pictionary-{language}" for language in OTHER_LANGUAGES]
PICTIONARY_FILES = ["pictionary-red", "pictionary-blue", "pictionary-kids", *OTHER_DECKS]
ENDINGS = ["", *(f"-{language}" for language in OTHER_LANGUAGES)]
PROMPT_MINIMUMS = {
    family + ending: minimum
    for family, minimum in (("doodle", 350), ("pictionary-computer", 250))
    for ending in ENDINGS
}
PHRASE_FILES = [f"telephone{ending}" for ending in ENDINGS]
FILES = [*CODENAMES_MINIMUMS, *PICTIONARY_FILES, *PROMPT_MINIMUMS, *PHRASE_FILES]

CATEGORIES = ["all-play", "difficult", "action", "person-place-animal", "object"]
HEADER = ["All play", "Difficult", "Action", "Person/Place/Animal", "Object", "Fun phrase"]


@pytest.fixture
def load(tmp_path):
    return lambda name: Library(tmp_path).load(name).entries


def text_of(name):
    [path] = shipped_folder().glob(f"{name}.*")
    return path.read_text(encoding="utf-8")


def rows_of(name):
    """Read apart from the library, which would tidy away the faults that these tests look for."""
    lines = re.sub(r"\([ぁ-ゖー/]+\)", "", text_of(name)).splitlines()  # Without readings.
    return list(csv.reader(line for line in lines if line[:1] != "#"))


def written_in(name):
    rows = rows_of(name)
    if name in PICTIONARY_FILES:
        return [cell for row in rows[1:] for cell in row if cell]
    return [cell for row in rows for cell in row]


def standard_of(name):
    return STANDARDS[language_of(name)]


def repeats(texts, language="en"):
    """Groups that differ only in case, spaces, punctuation, a leading article or word endings.

    Two words that merely share a stem count too, because typed clues and guesses confuse them.
    """
    standard = STANDARDS[language]
    stem = snowballstemmer.stemmer(standard.stemmer).stemWord if standard.stemmer else str
    groups = defaultdict(list)
    for text in texts:
        words = re.findall(r"\w+", re.sub(f"^({standard.articles}) |'", "", text.lower()))
        for key in {"".join(map(stem, words)), stem("".join(words))}:
            groups[key].append(text)
    return [group for group in groups.values() if len(group) > 1]


@pytest.mark.parametrize(
    ("language", "pair"),
    [
        ("en", ["kite", "kite"]),
        ("en", ["Ice-cream", "ice creams"]),
        ("en", ["tree house", "treehouse"]),
        ("en", ["the last straw", "last straw"]),
        ("en", ["swim", "swimming"]),
        ("de", ["das Haus", "Häuser"]),
        ("fr", ["cheval", "les chevaux"]),
        ("es", ["canción", "canciones"]),
        ("it", ["il gatto", "gatti"]),
        ("pt", ["guarda-chuva", "guarda chuvas"]),
        ("nl", ["het boek", "boeken"]),
        ("pl", ["lampa", "lampy"]),
        ("ru", ["книга", "книги"]),
        ("ja", ["パンダ", "パンダ"]),
        ("zh", ["熊猫", "熊猫"]),
    ],
)
def test_the_search_for_repeats_sees_through_spelling(language, pair):
    assert pair in repeats([*pair, "anchor"], language)


def test_every_language_on_offer_has_its_standard():
    assert set(STANDARDS) == set(LANGUAGES)


def test_every_shipped_list_is_covered_here(tmp_path):
    assert sorted(Library(tmp_path).names()) == sorted([*FILES, "pictionary"])


@pytest.mark.parametrize("name", FILES)
def test_a_list_says_that_it_is_model_written(name):
    assert re.search("^#.*Model-written", text_of(name), re.MULTILINE)


@pytest.mark.parametrize("name", [name for name in FILES if language_of(name) == "en"])
def test_an_english_list_is_ascii_and_its_codenames_are_in_lower_case(name):
    assert text_of(name).isascii()
    if name in CODENAMES_MINIMUMS:
        assert [word for word in written_in(name) if not word.islower()] == []


@pytest.mark.parametrize("name", [name for name in FILES if language_of(name) != "en"])
def test_another_languages_list_has_composed_accents_and_says_that_it_is_unchecked(name):
    assert unicodedata.is_normalized("NFC", text_of(name))
    assert re.search("^#.*no native speaker has checked", text_of(name), re.MULTILINE)


@pytest.mark.parametrize("name", FILES)
def test_a_list_loads_with_nothing_skipped_or_changed(load, name):
    assert sorted(entry.text for entry in load(name)) == sorted(written_in(name))


@pytest.mark.parametrize(("name", "minimum"), CODENAMES_MINIMUMS.items())
def test_a_codenames_list_has_enough_words(load, name, minimum):
    assert len(load(name)) >= minimum


@pytest.mark.parametrize("name", CODENAMES_MINIMUMS)
def test_a_codename_is_one_word_in_its_languages_letters(name):
    plain = re.compile(f"[{standard_of(name).letters}]+")
    # A name, or a German noun, starts with a capital.
    assert [w for w in written_in(name) if not plain.fullmatch(w[0].lower() + w[1:])] == []


@pytest.mark.parametrize("name", CODENAMES_MINIMUMS)
def test_a_codename_takes_two_to_twelve_cells_in_capitals(name):
    assert [word for word in written_in(name) if not 2 <= cell_len(word.upper()) <= 12] == []


@pytest.mark.parametrize("name", CODENAMES_MINIMUMS)
def test_a_codenames_list_has_no_two_forms_of_one_word(name):
    assert repeats(written_in(name), language_of(name)) == []


@pytest.mark.parametrize(
    ("name", "cards", "phrases"),
    [
        ("pictionary", 600, 80),
        ("pictionary-red", 300, 40),
        ("pictionary-blue", 300, 40),
        ("pictionary-kids", 80, 20),
        *((name, 90, 20) for name in OTHER_DECKS),
    ],
)
def test_a_pictionary_deck_has_its_count_in_every_category(load, name, cards, phrases):
    counts = Counter(entry.category for entry in load(name))
    assert counts == dict.fromkeys(CATEGORIES, cards) | {"fun-phrase": phrases}


@pytest.mark.parametrize("name", PICTIONARY_FILES)
def test_every_row_under_the_header_is_a_whole_card(name):
    header, *cards = rows_of(name)
    assert header == HEADER
    assert [card for card in cards if len(card) != len(HEADER) or not all(card[:-1])] == []


def test_no_prompt_comes_twice_on_the_red_and_blue_sides_together():
    assert repeats(written_in("pictionary-red") + written_in("pictionary-blue")) == []


@pytest.mark.parametrize("name", ["pictionary-kids", *OTHER_DECKS])
def test_no_prompt_comes_twice_in_a_deck(name):
    assert repeats(written_in(name), language_of(name)) == []


@pytest.mark.parametrize("name", PICTIONARY_FILES)
def test_a_prompt_is_plain_words_of_at_most_forty_cells(name):
    word = f"[{standard_of(name).letters}]+"
    plain = re.compile(f"{word}([ '-]{word})*", re.IGNORECASE)
    assert [t for t in written_in(name) if cell_len(t) > 40 or not plain.fullmatch(t)] == []


@pytest.mark.parametrize("name", [n for n in PICTIONARY_FILES if standard_of(n).verb_ending])
def test_every_action_has_a_verb_in_the_usual_form(load, name):
    verb = re.compile(rf"({standard_of(name).verb_ending})\b")
    actions = [entry.text for entry in load(name) if entry.category == "action"]
    assert [text for text in actions if not verb.search(text)] == []


@pytest.mark.parametrize(
    "name", [n for n in FILES if language_of(n) == "ja" and n not in PHRASE_FILES]
)
def test_every_japanese_entry_with_a_kanji_has_a_reading(load, name):
    assert [e.text for e in load(name) if re.search("[一-鿿]", e.text) and not e.readings] == []


@pytest.mark.parametrize(("name", "minimum"), PROMPT_MINIMUMS.items())
def test_a_list_of_easy_prompts_has_enough_and_each_goes_first_by_its_main_name(name, minimum):
    prompts = written_in(name)
    assert len({names(prompt)[0] for prompt in prompts}) == len(prompts) >= minimum
    assert [each for each in prompts if names(each)[0] != each.partition("/")[0]] == []


@pytest.mark.parametrize("name", PHRASE_FILES)
def test_telephone_has_hundreds_of_phrases_that_fit_its_field_and_bring_no_note(tmp_path, name):
    phrases = Library(tmp_path).load(name)
    assert len(phrases.entries) >= 250 and phrases.notes == ()
    assert max(len(entry.text) for entry in phrases.entries) <= TEXT_LIMIT
