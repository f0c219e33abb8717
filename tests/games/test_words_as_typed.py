"""Cards and prompts, typed as people write them."""

import pytest
from msgspec.structs import replace

from partygames.catalog.games import GAMES
from partygames.core.deck import Deck
from partygames.core.machine import DOUBTFUL, Refusal
from partygames.core.party import Team
from partygames.games.drawing.guesses import judge
from partygames.games.wordgrid import cards, clues
from tests.support.rules import pictionary
from tests.support.screens import console

FILLER = [f"{a}{b}z" for a in "bdfgm" for b in "aeouy"]


def deck_of(*words, size=25, **more):
    texts = (*words, *FILLER)[:size]
    return Deck(texts, (None,) * len(texts), **more)


def dealt(deck, game="codenames", seed="1"):
    return GAMES[game].start(GAMES[game].options_type(), seed, deck, 0)


def found(state, text):
    place = cards.find(state, text)
    return place.reason if isinstance(place, Refusal) else state.words[place]


@pytest.mark.parametrize("game", ["codenames", "duet"])
@pytest.mark.parametrize(
    ("typed", "card"),
    [("kır", "kır"), ("kir", "kir"), ("KIR", "kır"), ("KİR", "kir"), ("Kir", "kir"), ("10", "on")],
)
def test_turkish_cards_are_told_apart(game, typed, card):
    assert found(dealt(deck_of("kır", "kir", "on"), game), typed) == card


@pytest.mark.parametrize("twins", [("top", "тор"), ("kır", "KIR"), ("kir", "KİR")])
def test_cards_that_look_alike_are_not_dealt_together(twins):
    for seed in range(20):
        state = dealt(deck_of(*twins, size=27), seed=str(seed))
        assert len(set(state.words)) == 25
        assert not set(twins) <= set(state.words)


def test_a_card_is_found_by_its_reading_its_other_kana_or_its_number():
    readings = {"羊": ("ひつじ",), "花": ("はな",), "鼻": ("はな",), "雨": ("あめ",)}
    state = dealt(deck_of(*readings, "あめ", "パンダ", "十", language="ja", readings=readings))
    typed = {"ひつじ": "羊", "ヒツジ": "羊", "ぱんだ": "パンダ", "あめ": "あめ", "１０": "十"}
    assert {text: found(state, text) for text in typed} == typed
    assert found(state, "はな").startswith("That could be")


def test_a_covered_card_does_not_stand_for_its_twin():
    state = dealt(deck_of("kır", "kir"))
    state = replace(state, covered=(state.words.index("kir"),))
    assert found(state, "kir") == "KİR is already covered."


@pytest.mark.parametrize(
    ("language", "guess", "prompt"),
    [
        ("en", "10", "ten"),
        ("en", "7 dwarfs", "seven dwarfs"),
        ("en", "a hundred and one dalmatians", "101 Dalmatians"),
        ("en", "nineteen eighty-four", "1984"),
        ("en", "２１", "twenty-one"),
        ("de", "7 Zwerge", "die sieben Zwerge"),
        ("fr", "80 jours", "quatre-vingts jours"),
        ("es", "3 cerditos", "los tres cerditos"),
        ("it", "4 stagioni", "quattro stagioni"),
        ("pt", "2 irmãs", "duas irmãs"),
        ("nl", "12 uur", "twaalf uur"),
        ("pl", "4 pory roku", "cztery pory roku"),
        ("ru", "3 медведя", "три медведя"),
        ("ja", "７人の侍", "七人の侍"),
        ("zh", "3只小猪", "三只小猪"),
        ("ja", "自販機", "自動販売機、自販機"),
    ],
)
def test_another_way_to_write_it_wins(language, guess, prompt):
    assert judge(guess, prompt, "exact", language) == "right"


@pytest.mark.parametrize(
    ("language", "guess", "prompt"),
    [
        ("en", "11", "elf"),
        ("en", "B1", "bone"),
        ("en", "8 dwarfs", "seven dwarfs"),
        ("ru", "40", "сорока"),
        ("ja", "猿も", "猿も、木から落ちる"),
    ],
)
def test_what_only_resembles_it_does_not_win(language, guess, prompt):
    assert judge(guess, prompt, "fair", language) != "right"


def test_a_reading_wins_the_round():
    deck = deck_of(*["眼鏡"] * 25, language="ja", readings={"眼鏡": ("めがね",)})
    game = pictionary(deck=deck).sketch()
    assert game.do("guesser-2", "guess", text="かがみ").phase == "sketch"
    assert game.do("guesser-2", "guess", text="めがね").phase == "roll"


def test_a_clue_may_not_be_a_cards_number_and_its_reading_is_doubtful():
    assert clues.judge("10", ["ten"]).reason == "TEN is showing on the grid."
    readings = {"羊": ("ひつじ",)}
    assert clues.judge("ヒツジ", ["羊"], False, "ja", readings).kind == DOUBTFUL
    assert clues.judge("ひ", ["羊"], False, "ja", readings) is None


def test_a_japanese_comma_separates_players():
    assert Team.typed("", "さくら、けん，Ann").players == ("さくら", "けん", "Ann")


@pytest.mark.parametrize(
    ("words", "typed", "shown"),
    [
        ("kır kir", "kir", "KİR"),
        ("kır kir", "kır", "KIR"),
        ("羊(ひつじ) パンダ", "ひつじ", "羊"),
        ("羊(ひつじ) パンダ", "ぱんだ", "パンダ"),
        ("ten tent", "10", "TEN"),
    ],
)
async def test_typing_on_the_grid_covers_the_card_that_is_meant(tmp_path, words, typed, shown):
    path = tmp_path / "mine.txt"
    path.write_text("\n".join([*words.split(), *FILLER][:25]), "utf-8")
    async with console("codenames", words=[str(path)]) as screen:
        await screen.press("２")  # A spoken clue's number, from a Japanese keyboard.
        await screen.enter(typed)
        tiles = screen.page.session.game.shows.board.tiles
        assert [tile.word for tile in tiles if tile.covered] == [shown]
        assert screen.state.log[-1].kind == "guess"
