import pytest

from partygames import protocol as m
from partygames.computer.small_talk import remark
from partygames.games.codenames.moves import Clue
from tests.support.made_up import MADE_UP, installed, made_up
from tests.support.screens import console
from tests.support.seats import Party


def test_a_remark_does_not_depend_on_what_a_clue_means():
    for turn in range(20):
        clues = Clue(2, "sea", meant=("ship", "whale")), Clue(2, "sky", meant=("moon", "jet"))
        assert len({remark(clue, [True] * turn, 0, ["ship", "moon"], "en") for clue in clues}) == 1


def said(word, language="en"):
    return " ".join(remark(Clue(3, "x"), [True] * turn, 0, [word], language) for turn in range(40))


def test_no_remark_holds_a_word_of_the_grid():
    assert "Bear" in said("lion") and "Bear" not in said("BEAR")


def test_nor_does_its_translation_into_the_language_of_the_grid():
    word = made_up("Bear with me on this.").split()[0].strip("«")
    with installed():
        assert "Bear" in said(word) and "Bear" not in said(word, MADE_UP)
        assert "brave" in said(word, MADE_UP)


def test_somebody_who_plays_alone_hears_from_the_computer_and_gets_the_praise():
    with Party(headless=True) as party:
        ann = party.guest("Ann")
        party.deal("codenames", 1)
        party.timing.advance(2)
        assert [line.author for line in ann.frame.feed if line.author] == ["Computer"]
        while party.state.phase != "over":
            ann.plays("guess", word=party.word("red"))
            party.timing.advance(4)
        assert ann.shows.headline.endswith("Well played, Ann.")


@pytest.mark.parametrize("game", ["codenames", "duet"])
async def test_a_console_with_no_chat_shows_the_remark(game):
    async with console(game, players=1) as screen:
        if game == "duet":
            screen.app.session.send(m.Play({"move": "clue", "count": 1, "word": "animal"}))
        await screen.wait(1.6)
        (line,) = [line for line in screen.app.session.frame.feed if line.author]
        assert f"Computer: {line.text}" in screen.text
