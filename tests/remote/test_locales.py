"""Which language a terminal starts in, and what `--language` and the locale do to the words."""

import json
import os
import subprocess

import pytest

from partygames.cli import options
from partygames.games.wordgrid.board import shown
from partygames.remote.locales import language_in
from partygames.store.folders import home
from partygames.store.store import Store
from partygames.ui.environment import Environment
from tests.support.processes import running, wait_until
from tests.support.terminal import PARTYGAMES

GERMAN = {"LANG": "de_DE.UTF-8"}


@pytest.mark.parametrize(
    ("variables", "found"),
    [
        ({}, None),
        ({"LANG": "C.UTF-8"}, None),
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "de_AT", "LC_MESSAGES": "it_IT"}, "it"),
        ({"LC_MESSAGES": "it_IT", "LC_ALL": "C"}, None),
        ({"LANGUAGE": "ca:es:fr", "LC_ALL": "de_DE"}, "es"),
        ({"LANGUAGE": "sv", "LC_ALL": "", "LANG": "nl_BE@euro"}, "nl"),
    ],
)
def test_the_locale_names_a_language(variables, found):
    assert language_in(variables) == found


@pytest.mark.parametrize(
    ("asked", "settings", "client", "found"),
    [
        (None, {}, "", "de"),
        (None, {"screen-language": "fr"}, "", "fr"),
        (None, {"screen-language": "klingon"}, "", "de"),
        ("it", {"screen-language": "fr"}, "", "it"),
        ("it", {"screen-language-7": "ja"}, "7", "ja"),
        (None, {"screen-language-7": "ja"}, "8", "de"),
    ],
)
def test_the_flag_comes_before_the_last_choice_and_that_before_the_locale(
    monkeypatch, asked, settings, client, found
):
    monkeypatch.setenv("LANG", GERMAN["LANG"])
    store = Store(home())
    for name, value in settings.items():
        store.set_setting(name, value)
    where = Environment(store, None, client=client)
    where.find_language(asked)
    store.close()
    assert where.language == found


def run(*arguments, typed="", env=None):
    return subprocess.run(
        [*PARTYGAMES, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=60,
    )


def words_in(name):
    return {entry.text for entry in options.dealer().library.load(name).entries}


@pytest.mark.parametrize(
    ("flags", "dealt_from"),
    [
        ([], "codenames"),
        (["--language", "fr"], "codenames-fr"),
        (["--language", "fr", "--words", "codenames-kids"], "codenames-kids"),
    ],
)
def test_in_pipe_only_the_flag_counts_and_only_for_the_words(flags, dealt_from):
    typed = '{"seat":"table","move":"look"}\n{"seat":"red-operative","move":"pass"}\n'
    answers = run("pipe", "codenames", *flags, typed=typed, env=GERMAN).stdout.splitlines()
    assert {card["word"] for card in json.loads(answers[0])["view"]["cards"]} <= words_in(
        dealt_from
    )
    assert answers[1] == run("pipe", "codenames", typed=typed).stdout.splitlines()[1]


def test_an_unknown_language_is_a_wrong_call():
    result = run("--language", "klingon")
    assert result.returncode == 2 and "Choose from: en, de" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "dealt_from"),
    [
        ([], "codenames-de"),
        (["--seed", "1"], "codenames"),
        (["--computer", "blue-spymaster", "--computer", "red-spymaster"], "codenames"),
        (["--seed", "1", "--language", "pl"], "codenames-pl"),
    ],
)
def test_a_first_game_has_the_screens_words_unless_a_seed_or_the_computer_needs_english(
    flags, dealt_from
):
    with running("codenames", *flags, env=GERMAN) as terminal:
        words = {shown(word) for word in words_in(dealt_from)}

        def cards():
            return [text.strip() for text in terminal.text.split("│") if text.strip() in words]

        wait_until(terminal, lambda: len(cards()) == 25)


@pytest.mark.slow
def test_the_flag_sets_the_words_for_one_evening_only():
    for flags, lists in ((["--language", "it"], "codenames-it"), ([], "codenames ")):
        with running(*flags) as terminal:
            terminal.wait_for("Язык")
            terminal.press("u")
            terminal.wait_for(lists)


@pytest.mark.slow
def test_an_error_before_the_screen_opens_is_in_english():
    with running("resume", env=GERMAN) as terminal:
        terminal.wait_for("partygames: There is no unfinished game")
