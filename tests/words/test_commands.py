import json

import pytest
from typer.testing import CliRunner

from partygames.cli.words import app
from partygames.words.entries import WordListError


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYGAMES_HOME", str(tmp_path / "home"))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "Our Pets.csv"
    rows = ["word,category", "猫,animal", *(f"[b]pet{n}," for n in range(11)), "猫,animal"]
    path.write_text("\n".join(rows), encoding="utf-8")
    return str(path)


def run(*arguments, charset="utf-8"):
    return CliRunner(charset=charset).invoke(app, arguments, catch_exceptions=False).stdout


def test_check_says_what_was_read_and_which_games_it_is_long_enough_for(file):
    output = run("check", file)
    assert "Our Pets: 12 entries\n  猫 | [b]pet0 |" in output
    assert 'Line 14: skipped a duplicate ("猫").' in output
    assert "Too short for Codenames: it has 12 entries and needs 25." in output
    assert "Long enough for Pictionary." in output


@pytest.mark.parametrize("charset", ["utf-8", "ascii", "cp1252"])
def test_check_prints_the_same_json_in_any_encoding(file, charset):
    report = json.loads(run("check", file, "--json", charset=charset))
    assert list(report) == ["entries", "notes"]
    assert report["entries"][:2] == [
        {"text": "猫", "category": "person-place-animal"},
        {"text": "[b]pet0", "category": None},
    ]


def test_what_the_terminal_cannot_show_is_escaped(file):
    assert "\\u732b | [b]pet0" in run("check", file, charset="ascii")


def test_an_added_list_is_offered_by_name(file):
    assert "--words our-pets" in run("add", file)
    assert "--words zoo" in run("add", file, "--name", "Zoo")
    assert json.loads(run("list", "--json"))[-1] == {"name": "zoo", "game": "any", "count": 12}
    assert run("list").splitlines()[-1].split() == ["zoo", "any", "12"]
    assert run("check", "zoo").startswith("zoo: 12 entries")


def test_check_and_add_take_an_encoding_and_a_column(tmp_path):
    path = tmp_path / "pets.csv"
    path.write_bytes("English,Czech\nhorse,kůň\nhen,slepice".encode("cp1250"))
    assert "--column" in run("check", str(path))
    assert "--encoding" in run("check", str(path))
    options = (str(path), "--encoding", "windows-1250", "--column", "czech")
    assert "kůň | slepice" in run("check", *options)
    run("add", *options)
    assert "kůň | slepice" in run("check", "pets")


def test_a_bad_file_is_left_for_the_main_command_to_report(tmp_path):
    with pytest.raises(WordListError, match="does not exist"):
        run("add", str(tmp_path / "gone.txt"))
