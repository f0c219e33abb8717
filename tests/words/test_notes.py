"""Nothing is dropped or guessed silently."""

import pytest

from partygames.words.reader import read_text


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("# a\n# b\ncat\n# c", "Lines 1-2 and 4: skipped a comment."),
        ("cat\n\ndog\nCAT", 'Line 4: skipped a duplicate ("CAT").'),
        ('[\n"cat",\n"Cat"\n]', 'Line 3: skipped a duplicate ("Cat").'),
        ('["cat",\nnull]', 'Line 2: skipped a value that is not a word ("null").'),
        ('[{"word": "cat",\n"hint": "pet"}]', 'Line 2: ignored the field ("hint").'),
        ("Word\ncat", 'Line 1: took this for a header ("Word").'),
        ("Party\nword,level\ncat,1", 'Line 1: skipped a title ("Party").'),
        ("word,hint\ncat,pet", 'Line 1: ignored the column ("hint").'),
        ("word,level\ncat,1", 'Line 1: took each level from the column ("level").'),
        ("cat#e\ndog#h", "Lines 1-2: took the end of an entry for its level or category"),
        ("Seaside\n===\ncat\ndog", 'Line 1: skipped a title ("Seaside").'),
        ("-cat\n-dog\nowl\n=hen\n=fox", "Lines 1-2 and 4-5: removed the number or mark"),
        ("cat\nconst more = [\ndog\n];", "Lines 2 and 4: kept what looks like a program's code"),
        ('a = ["cat", "dog"]\nb = "owl"', 'Line 2: skipped a text outside that list ("owl").'),
        ("// mine\nlet a = `\ncat\nCat`", 'Line 4: skipped a duplicate ("Cat").'),
        ("a:\n  b:\n  - cat\n  - Cat", 'Line 4: skipped a duplicate ("Cat").'),
        ("a:\n  b: cat\n c: dog", "The file is not valid YAML on line 3, so it was read as plain"),
        ("word,level\ncat,1\n,2", 'Line 3: skipped a row that has no entry ("2").'),
        ("cat,1\ndog,2", 'Line 1: ignored the column ("2").'),
        ("word,category\nSalt, pepper,object", "Line 2: ignored a cell that has no heading"),
        ("word,category\npie,Food", 'Line 2: ignored a category that the game does not have ("F'),
        ("cat\n1. dog", "Line 2: removed a bullet or a number."),
        ("cat\nSalt, pepper\ndog", "Line 2: kept as one entry; if these are two names"),
        ("Friday night\n\ncat\ndog", "Line 1: kept as an entry; if it is a title"),
        ("Pets,Food\ncat,pie\ndog,jam", "Line 1: found no header, so every cell is an entry"),
        ("cat\nd\x07og", "Line 2: removed control or invisible characters."),
        ("cat\ncafÃ©", "Line 2: kept text that an earlier save seems to have garbled"),
        ("a b c\nd e f\ng h i\nj k l\nm n o", "Nearly every line holds several words"),
        ("cat\ndog", "The list has no categories, so it serves every category."),
        ("word,category\nrun,action\ncat,", "Some entries have no category"),
        (
            "Action,Object,Difficult\nrun,cup,echo",
            "The list has nothing for All play and Person/Place/Animal, which borrow from",
        ),
    ],
)
def test_a_note_says_what_was_done_and_where(text, note):
    notes = read_text(text, "list").notes
    assert any(each.startswith(note) for each in notes), notes


def test_a_huge_messy_file_has_a_few_short_notes():
    text = "word,category\n" + "".join(f"# no\nw{n},c{n}\nW{n},d{n},x{n}\n" for n in range(3000))
    words = read_text(text, "list")
    assert len(words.entries) == 3000
    assert len(words.notes) < 12
    assert max(map(len, words.notes)) < 300
    assert (
        "Lines 2, 5, 8, 11, 14, 17, 20, 23, 26, 29 and 2990 more: skipped a comment." in words.notes
    )


@pytest.mark.parametrize(
    "text",
    [
        "\x1b[1;31mcat\x1b[0m\n\x1b]0;title\x07d\u202eo\x00g\x9b",
        '["\\u001b[31mcat", "do\\ud800g\\u0007"]',
    ],
)
def test_control_characters_and_colour_codes_are_removed(text):
    assert [entry.text for entry in read_text(text, "list").entries] == ["cat", "dog"]
