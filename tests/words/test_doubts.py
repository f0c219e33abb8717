"""Where a file is ambiguous, the reader says so, and a person can choose."""

import json

import pytest

from partygames.words.entries import Reading, WordListError
from partygames.words.reader import read_bytes

LEGACY = {
    "cp1250": "żółw źrebię łódź gęś świeca książka pająk ćma",
    "windows-1250": "pająk wełna szkło bałwan",
    "cp1251": "фонарь выдра чайник вулкан гавань морж",
    "cp1252": "œuf bœuf £1 château",
    "windows-1252": "apple bridge castle café dragon engine forest garden harbour Santa’s island",
    "mac-roman": "château forêt école fenêtre garçon théâtre rivière étoile",
    "cp850": "Brücke Schlüssel Löwe Käse Straße Mühle Bär König",
    "cp1253": "γάτα σκύλος θάλασσα ήλιος βιβλίο",
    "cp1254": "ışık ağaç kuş çiçek güneş yıldız",
    "cp1255": "שלום כלב חתול שולחן מים",
    "cp1256": "سيارة طريق شارع مدينة قطار",
    "koi8-r": "фонарь выдра чайник вулкан гавань морж",
    "gbk": "灯笼 水獭 茶壶 火山 木 风筝 港口 海象",
    "big5": "燈籠 水獺 茶壺 火山 風箏 港口",
    "shift_jis": "りんご 電車 パンダ 学校 さくら 時計",
    "euc-jp": "りんご 電車 パンダ 学校 さくら 時計",
    "iso2022_jp": "りんご 電車 パンダ",
    "euc-kr": "사과 고양이 학교 바다 자동차",
}
ENGLISH = ["cat", "dog", "apple", "horse", "bridge", "moon"]
GERMAN = ["Katze", "Hund", "Apfel", "Pferd", "Brücke", "Mond"]
CHINESE = ["猫", "狗", "苹果", "马", "桥", "月亮"]
PAIRS = list(zip(ENGLISH, GERMAN, strict=True))


def read(data, **reading):
    return read_bytes(data.encode() if isinstance(data, str) else data, "mine", Reading(**reading))


def texts(data, **reading):
    return [entry.text for entry in read(data, **reading).entries]


def table(*rows, separator=","):
    return "\n".join(separator.join(row) for row in rows)


@pytest.mark.parametrize("encoding", LEGACY)
def test_an_old_encoding_is_detected_and_named(encoding):
    expected = LEGACY[encoding].split()
    data = "\r\n".join(expected).encode(encoding)
    words = read(data)
    [doubt] = words.doubts
    assert [entry.text for entry in words.entries] == expected
    assert any(doubt.choices[0] in note and "--encoding" in note for note in words.notes)
    assert texts(data, encoding=doubt.choices[0]) == expected


def test_a_wrong_guess_offers_the_right_encoding():
    data = "kůň\nřeka\nčaj".encode("cp1250")
    assert "Windows-1250" in read(data).doubts[0].choices
    assert texts(data, encoding="Windows-1250") == ["kůň", "řeka", "čaj"]
    assert read(data, encoding="Windows-1250").doubts == ()


def test_a_file_in_two_encodings_is_told_which_lines_are_wrong():
    data = "café\n".encode() + "forêt\nchâteau\nécole\n".encode("cp1252")
    assert any(note.startswith("Line 1: kept text that") for note in read(data).notes)
    with pytest.raises(WordListError, match="text on line 2"):
        read(b"\xef\xbb\xbf" + data)


def test_an_accent_far_down_a_long_file_is_found():
    data = ("# a comment\n" * 20_000 + "château\nforêt\nécole").encode("cp1252")
    assert texts(data) == ["château", "forêt", "école"]


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("klingon", "no such encoding"), ("hex", "no such encoding"), ("utf-8", 'is not "utf-8"')],
)
def test_an_encoding_that_will_not_do_is_refused(encoding, message):
    with pytest.raises(WordListError, match=message):
        read(b"caf\xe9", encoding=encoding)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        (table(("English", "Deutsch"), *PAIRS), ("English", "Deutsch", "all")),
        (table(("word_en", "word_de"), *PAIRS, separator=";"), ("word_en", "word_de", "all")),
        (table(("Word", "Translation"), *PAIRS), ("Word", "Translation", "all")),
        (table(*PAIRS), ("1", "2", "all")),
        (json.dumps([{"en": en, "de": de} for en, de in PAIRS]), ("en", "de", "all")),
        (json.dumps({"en": ENGLISH, "de": GERMAN}), ("en", "de", "all")),
    ],
)
def test_of_a_column_for_each_language_the_first_is_read_and_another_can_be_chosen(text, choices):
    words = read(text)
    assert texts(text) == ENGLISH
    assert [doubt.choices for doubt in words.doubts] == [choices]
    assert any("--column" in note for note in words.notes)
    assert texts(text, column=choices[1].upper()) == texts(text, column="2") == GERMAN
    assert sorted(texts(text, column="all")) == sorted(ENGLISH + GERMAN)


def test_columns_in_two_scripts_are_two_languages():
    assert (
        texts(table(*zip(CHINESE, ["zib", "zab", "zob", "zub", "zeb", "zyb"], strict=True)))
        == CHINESE
    )


def test_a_list_of_languages_has_no_header():
    assert len(texts("English,French\nDutch,German\nPolish,Czech")) == 6


@pytest.mark.parametrize("separator", [", ", ",", ";", "\t"])
@pytest.mark.parametrize("first", [("card", "note", "bank"), ("title", "score", "bank")])
def test_a_list_that_starts_with_words_like_headings_is_read_whole(first, separator):
    rest = [[f"{a}{b}{c}" for c in "xyz"] for a in "bcdfg" for b in "aeiouy"][:29]
    text = table(first, *rest, separator=separator)
    assert len(texts(text)) == 90
    assert read(text).doubts[0].choices == ("all", *first)
    assert texts(text, column=first[0]) == [row[0] for row in rest]


def test_such_words_are_a_header_if_the_rows_beneath_bear_them_out():
    text = "card, score, bank\ncat, 1, x\ndog, 2, y\nowl, 3, z"
    assert texts(text) == ["cat", "dog", "owl"]


def test_a_likely_header_can_be_overruled():
    text = "word,bank\ncat,dog\nowl,hen"
    assert texts(text) == ["cat", "owl"]
    assert texts(text, column="all") == ["word", "bank", "cat", "dog", "owl", "hen"]


def test_a_spreadsheets_header_needs_only_one_sure_name_and_a_typed_row_is_none():
    assert texts("word,foo,bar\ncat,x,y\ndog,z,w") == ["cat", "dog"]
    assert len(texts("word, cat, dog\nowl, hen, fox")) == 6


def test_with_no_better_column_the_entries_are_the_descriptions():
    assert texts("No,Description,Level\n1,cat,easy\n2,dog,hard") == ["cat", "dog"]


def test_naming_a_column_makes_its_row_the_header():
    assert texts("Pets,Food\ncat,pie\ndog,jam", column="food") == ["pie", "jam"]


@pytest.mark.parametrize("text", ["cat\ndog", "Word,Category\ncat,animal", '["cat"]', "cat, dog"])
def test_a_plain_file_leaves_no_doubt(text):
    assert read(text).doubts == ()


@pytest.mark.parametrize("column", ["fr", "3", "0", ""])
@pytest.mark.parametrize("text", ["en,de\ncat,Katze", '[{"en": "cat", "de": "Katze"}]'])
def test_a_missing_column_is_answered_with_those_that_are_there(text, column):
    with pytest.raises(WordListError, match=f'no column "{column}". Give --column "en" or "de"'):
        read(text, column=column)


@pytest.mark.parametrize(
    ("column", "expected"),
    [("hint", ["pet", "bird"]), ("banned", ["fur", "paw", "hoot"]), ("level", ["1", "2"])],
)
@pytest.mark.parametrize("form", ["{}", '{{"cards": {}}}', "export const cards = {};"])
def test_any_field_can_be_chosen(form, column, expected):
    cards = [
        {"word": "cat", "hint": "pet", "banned": ["fur", "paw"], "level": 1},
        {"word": "owl", "hint": "bird", "banned": ["hoot"], "level": 2},
    ]
    text = form.format(json.dumps(cards))
    assert texts(text) == ["cat", "owl"]
    assert texts(text, column=column) == expected
