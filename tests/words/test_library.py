import csv
import os
import stat
import subprocess
import sys

import pytest

from partygames.words.entries import Entry, WordList, WordListError
from partygames.words.languages import LANGUAGES
from partygames.words.library import Library, Listing, shipped_folder
from partygames.words.reader import read_text

OURS = sorted(["pictionary", *(path.stem for path in shipped_folder().iterdir())])


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "home" / "lists"


@pytest.fixture
def library(folder):
    return Library(folder)


def test_our_lists_come_first_and_know_their_game(library):
    library.keep(read_text("cat\ndog", "animals"))
    listings = library.listings()
    assert [each.name for each in listings] == library.names() == [*OURS, "animals"]
    games = {each.name: each.game for each in listings}
    assert (games["codenames-kids"], games["pictionary"]) == ("codenames", "pictionary")
    assert library.shipped_names() == OURS
    assert listings[-1] == Listing("animals", "any", 2)


def test_pictionary_is_the_red_side_and_the_blue(library):
    red, blue = library.load("pictionary-red"), library.load("pictionary-blue")
    assert library.load("pictionary").entries == red.entries + blue.entries


def test_a_name_may_be_typed_in_any_case(library):
    assert library.load("Codenames-KIDS").name == "codenames-kids"


def test_a_name_wins_over_a_file_unless_it_is_written_as_a_path(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "codenames").write_text("cat")
    assert len(library.load("codenames").entries) > 1
    assert library.load("./codenames").entries == (Entry("cat", None),)


@pytest.mark.parametrize("name", ["nope", "", "~nobody-at-all", "a\0\x1b"])
def test_an_unknown_name_is_answered_with_the_known_ones(library, name):
    if name.startswith("~") and os.name == "nt":
        pytest.skip("Windows has a home folder for any name")
    with pytest.raises(
        WordListError, match=r"no word list or file named .*codenames-kids"
    ) as error:
        library.load(name)
    assert str(error.value).isprintable()


def test_a_missing_path_is_reported_as_a_file(library):
    with pytest.raises(WordListError, match=r"gone\.csv does not exist"):
        library.load("gone.csv")


def test_a_mix_drops_shared_entries_and_keeps_each_list_s_notes(library, tmp_path):
    (tmp_path / "a.txt").write_text("# mine\ncat\ndog")
    (tmp_path / "b.csv").write_text("Action,Object\nrun,CAT")
    mixed = library.mix([str(tmp_path / "a.txt"), str(tmp_path / "b.csv")])
    assert mixed.name == "a + b"
    assert mixed.entries == (Entry("cat", None), Entry("dog", None), Entry("run", "action"))
    assert "a: Line 1: skipped a comment." in mixed.notes
    assert "Skipped 1 duplicate between a and b." in mixed.notes
    assert not any("borrow" in note for note in mixed.notes)


def test_a_mix_of_one_list_is_that_list(library):
    assert library.mix(["codenames", "codenames"]) == library.load("codenames")


def test_a_kept_list_reads_back_exactly(library):
    texts = ["Word", "# one", "1. two", '"three"', "- four", "a, b; c", "sep=;", "---", ",", "Go:"]
    categories = [None, "action", "fun-phrase", "person-place-animal", None] * 2
    entries = tuple(map(Entry, texts, categories))
    assert library.load(library.keep(WordList("odd", entries, ()))).entries == entries


def test_a_kept_list_can_be_edited(library, folder):
    library.keep(read_text("cat", "pets"))
    with (folder / "pets.csv").open("a") as file:
        file.write("dog\nowl\nhen\nfetch,action\n")
    assert library.load("pets").entries[3:] == (Entry("hen", None), Entry("fetch", "action"))


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Our Party!", "our-party"),
        ("../../up", "up"),
        ("地名", "地名"),
        ("???", "my-words"),
        ("NUL", "nul-words"),
        ("x" * 300, "x" * 40),
        ("Codenames", "codenames-2"),
        ("pictionary", "pictionary-2"),
    ],
)
def test_a_list_is_kept_under_a_safe_name_that_is_not_ours(library, folder, name, kept):
    assert library.keep(read_text("cat", name)) == kept
    assert [path.name for path in folder.glob("[!.]*")] == [f"{kept}.csv"]


def test_keeping_never_overwrites_and_never_doubles(library):
    names = [library.keep(read_text(text, "pets")) for text in ("cat", "dog", "cat", "dog")]
    assert names == ["pets", "pets-2", "pets", "pets-2"]
    assert library.load("pets").entries == (Entry("cat", None),)


def test_a_name_taken_at_the_last_moment_is_not_overwritten(library, monkeypatch):
    library.keep(read_text("cat", "pets"))
    monkeypatch.setattr(library, "names", list)
    assert library.keep(read_text("dog", "pets")) == "pets-2"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes")
def test_a_kept_list_is_private(library, folder):
    library.keep(read_text("cat", "pets"))
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert stat.S_IMODE((folder / "pets.csv").stat().st_mode) == 0o600


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "lists").write_text("a file is in the way")
    with pytest.raises(WordListError, match="cannot be kept in"):
        Library(tmp_path / "lists").keep(read_text("cat", "pets"))


def test_a_damaged_kept_list_hides_no_other(library, folder):
    library.keep(read_text("cat", "pets"))
    (folder / "broken.csv").write_bytes(bytes(10))
    assert library.listings()[-2:] == [Listing("broken", "any", 0), Listing("pets", "any", 1)]


def test_a_file_put_in_the_folder_is_offered_and_cannot_shadow_ours(library, folder):
    folder.mkdir(parents=True)
    for name in ("codenames.txt", "Films.json", ".hidden.txt", "~$Films.csv", "Films.bak"):
        (folder / name).write_text('["cat"]')
    assert library.names() == [*OURS, "Films", "codenames.txt"]


FORMULAS = ["=1+1", "@SUM(A1:A2)", "-ism", "+x", "＝1", '=HYPERLINK("a","b")', "007", "3/4"]


def test_a_spreadsheet_would_show_every_kept_entry_as_text(library, folder):
    entries = tuple(map(Entry, [*FORMULAS, "'=1+1", "'tis", "cat"]))
    library.keep(WordList("odd", entries))
    _, *rows = csv.reader((folder / "odd.csv").read_text("utf-8-sig").splitlines())
    assert [row[0] for row in rows] == ["\u200b" + t for t in FORMULAS] + ["'=1+1", "'tis", "cat"]
    assert library.load("odd") == WordList("odd", entries)


def test_a_kept_list_reads_the_same_once_a_spreadsheet_has_dropped_its_quotes(library, folder):
    entries = tuple(map(Entry, ["-ism", "-ology", "=sum", "-ness", "- dash", "+x"]))
    path = folder / f"{library.keep(WordList('odd', entries))}.csv"
    path.write_bytes(path.read_bytes().replace(b'"', b""))
    assert library.load("odd").entries == entries


@pytest.mark.parametrize(
    "texts",
    [
        ["=1+1", "@SUM(A1)", "-ism", "+x", "'=1+1", "'-x", "'tis"],
        ["otter#m", "comet:hard", "kite#e"],
        ["-LANTERN", "-OTTER", "-KETTLE", "-KITE", "=ANVIL"],
        ["export default `lantern", ":--", "main: otter", "`;"],
    ],
)
def test_a_list_that_the_first_release_kept_reads_back_the_same(library, folder, texts):
    folder.mkdir(parents=True)
    rows = "".join(f'"{text}",\n' for text in texts)
    (folder / "old.csv").write_bytes(f"Word,Category\n{rows}run,Action\n".encode("utf-8-sig"))
    assert library.load("old") == WordList("old", (*map(Entry, texts), Entry("run", "action")))


def test_a_listing_counts_what_has_been_added_to_a_kept_list(library, folder):
    library.keep(read_text("cat\ndog", "pets"))
    assert library.listings()[-1].count == 2
    with (folder / "pets.csv").open("a") as file:
        file.write("owl\n")
    assert library.listings()[-1].count == 3


def test_a_reading_does_not_count_towards_an_entrys_length(library):
    words = read_text(f"単語,読み\n{'山' * 30},{'やま' * 30}", "mine")
    assert words.entries == (Entry("山" * 30, readings=("やま" * 30,)),)
    assert library.load(library.keep(words)).entries == words.entries


def test_a_kept_list_keeps_its_readings(library):
    words = read_text("眼鏡（めがね）\n明日(あした/あす)\n角(つの)\n角(かど)", "mine")
    assert library.load(library.keep(words)).entries == words.entries


@pytest.mark.parametrize("family", ["codenames", "pictionary", "doodle", "pictionary-computer"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_has_a_list_in_each_language(library, family, language):
    assert library.load(library.default_name(family, language)).language == language


def test_a_mix_has_a_language_only_if_its_parts_agree(library):
    mine = library.keep(read_text("cat", "pets-de"))
    assert library.load(mine).language is None
    assert library.mix(["codenames", "codenames-kids"]).language == "en"
    assert library.mix(["codenames-de", "pictionary-de"]).language == "de"
    assert library.mix(["codenames", "codenames-de"]).language is None
    assert library.mix(["codenames-de", mine]).language is None


@pytest.mark.parametrize("file", ["codenames-de.csv", "Codenames-DE.txt"])
def test_a_list_that_was_kept_under_the_name_of_a_language_holds_on_to_it(library, folder, file):
    folder.mkdir(parents=True)
    (folder / file).write_text("Katze")
    theirs, ours = library.load("codenames-de"), library.default_name("codenames", "de")
    assert (theirs.entries, theirs.language) == ((Entry("Katze"),), None)
    assert (ours, library.load(ours).language) == ("codenames-de-builtin", "de")
    assert ours in library.shipped_names()
    assert "codenames-de" not in library.shipped_names()
    assert library.keep(read_text("Hund", ours)) == f"{ours}-2"
    assert library.keep(read_text("chien", "codenames-fr")) == "codenames-fr-2"


def test_reading_our_lists_imports_no_other_format(tmp_path):
    program = (
        "import pathlib, sys; from partygames.words.library import Library;"
        "Library(pathlib.Path(sys.argv[1])).listings(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True).split()
    assert "partygames.words.formats.text" in loaded
    heavy = {"yaml", "python_calamine", "chardet", "partygames.words.formats.json_text"}
    assert heavy.isdisjoint(loaded)


def test_a_list_that_was_kept_under_the_name_of_a_newer_game_holds_on_to_it(library, folder):
    folder.mkdir(parents=True)
    (folder / "doodle.txt").write_text("cat")
    assert library.load("doodle").entries == (Entry("cat"),)
    assert library.default_name("doodle", "en") == "doodle-builtin"
