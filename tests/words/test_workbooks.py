import pytest

from partygames.words.entries import Entry, Reading, WordListError
from partygames.words.formats.workbook import MAX_UNPACKED
from partygames.words.reader import read_bytes
from tests.words.workbooks import ods, xlsx

either = pytest.mark.parametrize("saved", [xlsx, ods])


def texts(data, **reading):
    return [entry.text for entry in read_bytes(data, "book", Reading(**reading)).entries]


@either
def test_a_workbook_is_read_like_a_csv(saved):
    rows = [["Our party"], [], ["No", "Word", "Category", "Level"], [1, "run", "Action", "easy"]]
    words = read_bytes(saved([*rows, [2, "echo", "", "hard"], [3, "RUN", "Action"]]), "book")
    assert words.entries == (Entry("run", "action"), Entry("echo", "difficult"))
    assert 'Line 6: skipped a duplicate ("RUN").' in words.notes


@either
def test_a_cell_is_one_entry_as_the_sheet_shows_it(saved):
    cells = ["Salt, pepper", "a; b", '"Jaws"', "ice\ncream", 1984, 3.14]
    expected = ["Salt, pepper", "a; b", '"Jaws"', "ice cream", "1984", "3.14"]
    assert texts(saved([[cell] for cell in cells])) == expected


@either
def test_a_column_of_a_workbook_can_be_chosen(saved):
    assert texts(saved([["en", "de"], ["cat", "Katze"]]), column="de") == ["Katze"]


@either
def test_the_first_sheet_that_is_more_than_a_cover_is_read_and_another_is_named(saved):
    first, second = ([[f"{stem}{n}"] for n in range(size)] for stem, size in [("a", 10), ("b", 20)])
    words = read_bytes(saved([], [["Made on Friday"]], first, second), "book")
    assert [[entry.text] for entry in words.entries] == first
    assert words.notes[0].startswith(
        'Read only the sheet "Tab 2". To play another, such as "Tab 1"'
    )


@either
def test_a_small_file_that_unpacks_past_the_limit_is_refused(saved):
    with pytest.raises(WordListError, match="unpacks to more than the limit of 50 MB"):
        texts(saved([["cat"]], extra=" " * MAX_UNPACKED))


def far_rows(cell):
    repeated = f'<table:table-cell table:number-columns-repeated="1000" {cell}/>'
    return f'<table:table-row table:number-rows-repeated="3000">{repeated}</table:table-row>'


@pytest.mark.parametrize(
    "data",
    [
        xlsx([["cat"]], extra='<row r="3000"><c r="ALL3000"><v>1</v></c></row>'),
        ods([["cat"]], extra=far_rows('office:value-type="float" office:value="1"')),
    ],
    ids=["xlsx", "ods"],
)
def test_a_value_in_a_far_corner_is_refused_before_room_is_made_for_it(data):
    with pytest.raises(WordListError, match="limit of 2,000,000 cells"):
        texts(data)


def test_empty_cells_that_only_have_a_style_do_not_count():
    assert texts(xlsx([["cat"]], extra='<row r="3000"><c r="ALL3000" s="1"/></row>')) == ["cat"]
    assert texts(ods([["cat"]], extra=far_rows(""))) == ["cat"]


@pytest.mark.parametrize("days", ["1e10", "-1e300"])
def test_a_cell_that_overflows_as_a_duration_is_refused(days):
    with pytest.raises(WordListError, match="too large for a date or a duration"):
        texts(xlsx([["cat"]], extra=f'<row><c s="1"><v>{days}</v></c></row>'))


@either
def test_a_cell_with_two_names_gets_a_note(saved):
    notes = read_bytes(saved([["猫"], ["自転車,チャリ"], ["犬"]]), "book").notes
    assert any(note.startswith("Line 2: kept as one entry; if these are two") for note in notes)
