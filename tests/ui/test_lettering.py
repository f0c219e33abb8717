"""Large letters, and the grid on a TV."""

import re
from types import SimpleNamespace

import pytest

from partygames import protocol as m
from partygames.cli import options
from partygames.games.wordgrid.board import shown
from partygames.ui.widgets.big_text import EASY_SIZES, SIZES, biggest, lettering, paragraph
from partygames.ui.wordgrid.grid import CardGrid, card_lettering
from tests.support.screens import console
from tests.support.seats import Player

TV = (200, 55)
INVITATION = m.Invitation(
    "a-b-c", url="http://192.0.2.10:8222/#a-b-c", tv_address="192.0.2.10:8222/tv"
)
ALPHABETS = [
    "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÇÈÉÊËÍÎÏÑÒÓÔÕÖÙÚÛÜĄĆĘŁŃŒŚŹŻß",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
]


def is_lettered(screen, text, sizes=SIZES):
    """At one of these sizes, and starting in either half of a row."""
    rows, ascii_only = screen.text.split("\n"), screen.app.session.ascii_only

    def is_there(lines):
        strokes = [line.strip() for line in lines if line.strip()]
        return strokes and any(
            all(stroke in row for stroke, row in zip(strokes, rows[top:], strict=False))
            for top in range(len(rows) - len(strokes) + 1)
        )

    return any(is_there(lettering(text, s, ascii_only, h)) for s in sizes for h in (0, 5, 6))


def list_of(tmp_path, *words):
    fillers = [f"{first}{last}" for first in "bdfgk" for last in ("an", "el", "ip", "ox", "um")]
    (tmp_path / "words.txt").write_text("\n".join([*words, *fillers][:25]), "utf-8")
    return [str(tmp_path / "words.txt")]


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("size", SIZES)
def test_no_two_letters_of_an_alphabet_look_alike(alphabet, size):
    drawn = {lettering(letter, size, False) for letter in alphabet}
    assert len(drawn) == len(alphabet) and () not in drawn


def test_a_word_is_the_same_in_any_case_and_however_its_accents_are_encoded():
    assert biggest("e\u0301te\u0301", 40, 5, False) == biggest("ÉTÉ", 40, 5, False) != ()


@pytest.mark.parametrize("text", ["", "猫", "CAT猫", "VIỆT", "\u0301", "A\nB"])
def test_text_with_any_character_that_has_no_shape_gets_no_lettering(text):
    assert biggest(text, 200, 50, False) == biggest(text, 200, 50, True) == ()


def test_accents_do_not_lift_a_word_off_its_neighbours_line():
    def first_column(word):
        return [line[0] for line in lettering(word, "tall", False, 6)]

    assert first_column("BÄR") == first_column("BAR") == first_column("BĄK")


async def test_on_a_tv_every_word_of_every_shipped_list_gets_tall_letters():
    async with console("codenames", size=TV) as screen:
        Player(screen.table, m.Hello("Ann"))  # The talk takes rows from the grid.
        await screen.settle()
        assert screen.app.session.has_company
        grid = screen.page.query_one(CardGrid).size
    dealer = options.dealer()
    names = [name for name in dealer.library.shipped_names() if name.startswith("codenames")]
    names = [name for name in names if not name.endswith(("-ja", "-zh"))]
    assert len(names) >= 11
    for name in names:
        words = [entry.text for entry in dealer.library.load(name).entries]
        assert len(words) > 300
        for word in map(shown, words):
            readable = ("tall", "tall narrow", "tall tight")
            drawn = [lettering(word, size, False, grid.height // 5 - 2) for size in readable]
            assert card_lettering(word, grid, False) in filter(None, drawn), (name, word)


async def test_a_long_word_or_one_in_another_script_costs_only_its_own_card(tmp_path):
    words = list_of(tmp_path, "marshmallow", "wassermelonenwurmmännchen", "猫舌", "ёжик", "größe")
    async with console("codenames", size=TV, words=words) as screen:
        assert is_lettered(screen, "MARSHMALLOW", ["tall tight"])
        assert "WASSERMELONENWURMMÄNNCHEN" in screen.text and "猫 舌" in screen.text
        usual = [word for word in screen.state.words if 2 < len(word) < 6]
        assert len(usual) == 22 and all(is_lettered(screen, word, ["tall"]) for word in usual)
        assert "─ Log" not in screen.text
        await screen.resize(240, 55)
        assert "─ Log" in screen.text and is_lettered(screen, "MARSHMALLOW")


@pytest.mark.parametrize(("words", "clue"), [("de", "übergröße 2"), ("ru", "въедливый 2")])
async def test_the_clue_and_whose_turn_it_is_are_large(words, clue):
    async with console("codenames", size=TV, words=[f"codenames-{words}"]) as screen:
        assert is_lettered(screen, "◆ Red: the spymaster gives a clue", EASY_SIZES)
        await screen.lift_curtain()
        await screen.enter(clue)
        assert is_lettered(screen, clue, EASY_SIZES) and is_lettered(screen, "◆ Red", EASY_SIZES)


@pytest.mark.parametrize("phrase", ["Ein Bär föhnt Würstchen", "Ёжик едет на велосипеде"])
def test_a_phrase_wraps_in_large_letters(phrase):
    lines = paragraph(phrase, 50, 20, False)
    assert len(lines) <= 20 and max(map(len, lines)) <= 50
    rest = "\n".join(lines)
    for row in (" ".join(phrase.split()[:2]), phrase.split()[-1]):
        assert all(line.strip() in rest for line in lettering(row, "tall", False))
    assert paragraph(phrase, 50, 2, False) == []


def test_an_accent_never_touches_the_line_above():
    word = lettering("BÄR", "tall", False)
    assert paragraph("bär bär", 12, 20, False) == [*word, "", *word]


async def test_pictionary_says_whose_turn_it_is_in_large_letters_only_on_a_tv():
    async with console("pictionary", size=TV) as screen:
        headline = screen.app.session.game.shows.headline
        assert is_lettered(screen, headline)
        await screen.resize(120, 40)
        assert headline in screen.text and not is_lettered(screen, headline)


@pytest.mark.parametrize("language", ["ja", "zh", "ru"])
async def test_a_browser_is_offered_for_words_that_have_no_large_letters(language):
    async with console("codenames", size=TV, words=[f"codenames-{language}"]) as screen:
        assert ("A browser shows these words large: F5" in screen.text) == (language != "ru")
        screen.table.evening.doors = SimpleNamespace(invitation=INVITATION)
        screen.table.publish()
        await screen.settle()
        assert ("open 192.0.2.10:8222/tv on the TV" in screen.text) == (language != "ru")


@pytest.mark.parametrize(
    ("game", "size"), [("codenames", TV), ("duet", (80, 23)), ("pictionary", (80, 23))]
)
async def test_on_a_tv_the_way_to_a_secret_is_the_qr_code(game, size):
    async with console(game, size=size, where={"shared": True}) as screen:
        await screen.press("s")
        assert "Press F5 for a QR code" in screen.text
        screen.table.evening.doors = SimpleNamespace(invitation=INVITATION)
        screen.table.publish()
        await screen.settle()
        code = screen.page.query_one("QrCode").region
        grounds = {tuple(style.bgcolor for _, style in row[: code.right]) for row in screen.rows}
        assert len(grounds) > 12 and "Scan the QR code" in screen.text  # Its rows all differ.
        assert is_lettered(screen, "USE A PHONE")
        assert not re.search("look away|Show |partygames join|Choose", screen.text)


async def test_under_tmux_the_way_to_a_secret_is_f2_and_nothing_offers_to_show_it():
    async with console("codenames", where={"shared": True, "popups": True}) as screen:
        await screen.press("s")
        assert "Press F2" in screen.text and not re.search("look away|Show ", screen.text)


@pytest.mark.parametrize(("prompt", "name"), [("Füße", "Jörg"), ("ёжик", "Юля")])
async def test_doodle_letters_who_draws_the_hint_the_answer_and_the_podium(tmp_path, prompt, name):
    prompts = [f"{prompt}{ending * 3}" for ending in "abcdefghijklmnopqrstuvwxy"]
    async with console(size=TV, where={"shared": True}) as screen:
        players = [Player(screen.table, m.Hello(each)) for each in (name, "Bo")]
        send = screen.app.session.send
        send(m.SetPlayers(2))
        send(m.SetLists("doodle", tuple(list_of(tmp_path, *prompts))))
        send(m.SetRules("doodle", {"rounds": 1}))
        send(m.Start("doodle"))
        for _ in players:
            drawer = next(each for each in players if each.shows.screen == "choose")
            drawer.plays("choose", index=0)
            await screen.wait(70)
            shows, answer = screen.app.session.game.shows, screen.state.turn.prompt.text
            hint = "".join(screen.page.board.blanks)
            assert hint.strip("_") and len(hint) == len(answer)
            assert is_lettered(screen, hint) and is_lettered(screen, shows.headline)
            drawer.plays("give-up")
            await screen.wait(1)
            assert is_lettered(screen, answer.upper())
            await screen.wait(12)
        await screen.wait(4)
        assert screen.app.session.game.is_over and is_lettered(screen, name)


async def test_an_ascii_terminal_gets_large_letters_with_their_accents(tmp_path):
    words = list_of(tmp_path, "bär", "ёжик")
    async with console("codenames", size=TV, words=words, where={"ascii_only": True}) as screen:
        assert screen.text.isascii() and '"' in lettering("BÄR", "half", True)[0]
        assert all(is_lettered(screen, word, ["half"]) for word in screen.state.words)
