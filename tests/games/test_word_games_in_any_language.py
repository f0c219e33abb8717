"""Codenames and Duet leave no English on a screen, and play alike in every language."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from partygames.core.audience import Audience, Place
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.machine import TABLE, Refusal, Timeout
from partygames.core.sentence import Sentence
from partygames.core.translation import speaking, tr
from partygames.games.codenames import moves as codenames_moves
from partygames.games.duet import ladder
from partygames.games.duet import moves as duet_moves
from partygames.games.duet.state import AGENTS, SIDES, other
from tests.support.duet import DUET, on_key
from tests.support.made_up import MADE_UP, english_in, installed
from tests.support.rules import CODENAMES

# Cards and names are in Greek, so that every Latin word is the game's own.
DECK = Deck(tuple(f"λεξ{a}{b}" for a in "αβγδεζ" for b in "κλμνπ"), (None,) * 30)
COMPANIES = ((), ("Ζωή",), ("Ζωή", "Άρης"))
TEAM_NAMES = ("Λύκοι", "Γάτες")
MODES = [
    (CODENAMES, {"mode": "classic"}),
    (CODENAMES, {"mode": "classic", "strict": True, "computer": ("blue-operative",)}),
    (CODENAMES, {"mode": "classic", "computer": ("blue-spymaster", "blue-operative")}),
    (CODENAMES, {"mode": "three"}),
    (CODENAMES, {"mode": "coop"}),
    (CODENAMES, {"mode": "coop", "computer": ("red-spymaster",)}),
    (CODENAMES, {"mode": "coop", "computer": ("red-operative",)}),
    (DUET, {"turns": 11}),
    (DUET, {"turns": 6, "mistakes": 0, "rung": 10}),
    (DUET, {"turns": 9, "mistakes": 1, "rung": 4, "strict": True}),
    (DUET, {"turns": 6, "computer": ("side-b",)}),
]
every_mode = pytest.mark.parametrize(
    ("game", "options"), [(game, game.options_type(**options)) for game, options in MODES]
)
both_games = pytest.mark.parametrize("game", [CODENAMES, DUET], ids=lambda game: game.name)
_NOT_SHOWN = {"id", "move", "screen", "colour", "kind", "language"}
_NOT_WORDS = (*SIDES, "AX", "BX")  # Seats, and the marks of an assassin on each key.


@pytest.fixture(autouse=True)
def _made_up_language():
    with installed(), speaking(MADE_UP):
        yield


def some_move(game, state, rng, skill):
    """`skill` is how often a guess is right."""
    moves, card = codenames_moves if game is CODENAMES else duet_moves, rng.choice(state.words)
    word = rng.choice([None, None, "καρπός", "δύο λέξεις", card, f"{card}ος", card[1:], "?"])
    count, meant = rng.choice([0, 1, 2, 10, "unlimited"]), rng.sample(state.words, rng.randrange(3))
    often = [moves.Clue(count, word, rng.random() < 0.5, tuple(meant))]
    if game is CODENAMES:
        own = [word for word, who in zip(state.words, state.key, strict=True) if who == state.turn]
        often += [moves.Guess(rng.choice(own) if rng.random() < skill else card), moves.Cover(card)]
    else:
        side = rng.choice(state.guessers or SIDES)
        agents = on_key(state, other(side), "agent") or state.words
        often += [moves.Guess(rng.choice(agents) if rng.random() < skill else card, side)]
    seldom = [moves.Swap(rng.choice([card, "κανένα", ""])), moves.Rekey(), moves.Pass()]
    seldom += [moves.Foul(), moves.Stumped(), moves.Unsure(), Timeout()]
    return rng.choice([*often * 6, *seldom])


def played(game, options, number):
    """A random game to its end: the state before each try, and what came of the try."""
    rng, state = Random(number), game.start(options, f"seed-{number}", DECK)
    while state.phase != "over":
        seat = rng.choice([TABLE, *game.scene(state).waiting * 3, rng.choice(game.all_seats)])
        result = game.machine.apply(state, seat, some_move(game, state, rng, (0.6, 1)[number % 2]))
        yield state, result
        state = state if isinstance(result, Refusal) else result


def presented(game, state, seat, names=(), team_names=(), passed_around=False):
    scene, benches = game.scene(state), game.benches(state.options)
    titles = [tr(bench.title) for bench in benches]
    if game is CODENAMES:
        titles[: len(team_names)] = team_names
    holders = [each for secret in scene.secrets for each in secret.holders]
    audience = Audience(
        tuple(replace(bench, title=title) for bench, title in zip(benches, titles, strict=False)),
        tuple(Place(role, names) for role in scene.roles),
        scene.waiting,
        state.options,
        state.turn_id,
        seat,
        game.machine.live_moves(state, seat),
        curtains=tuple(each for each in holders if seat in (each, TABLE)),
        revealed=seat in holders,
        passed_around=passed_around,
    )
    return game.present(game.view(state, seat), audience)


def texts_in(value):
    if isinstance(value, str | Sentence):
        yield str(value)
    elif isinstance(value, msgspec.Struct):
        for field in set(value.__struct_fields__) - _NOT_SHOWN:
            yield from texts_in(getattr(value, field))
    elif isinstance(value, tuple | list):
        for each in value:
            yield from texts_in(each)


def assert_translated(*values):
    texts = set(texts_in(values))
    assert not [text for text in texts if english_in(text, _NOT_WORDS) or "{" in text]


@every_mode
def test_no_screen_or_refusal_has_english_left(game, options):
    for number in range(4):
        rng = Random(number)
        for before, after in played(game, options, number):
            if isinstance(after, Refusal):
                assert_translated(after.reason)
                continue
            scene = game.scene(after)
            assert_translated(
                scene.summary,
                [secret.title for secret in scene.secrets],
                scene.outcome and scene.outcome.title,
                [tr(role.title) for role in scene.roles],
                game.name_move(before, after),
            )
            for seat in (TABLE, rng.choice(scene.roles).seat, *scene.waiting):
                looks = rng.choice(COMPANIES), rng.choice([(), TEAM_NAMES]), rng.random() < 0.5
                assert_translated(presented(game, after, seat, *looks))
        assert_translated([(tr(each.award), each.detail) for each in game.highlights(after)])


@every_mode
def test_states_scenes_and_views_are_the_same_as_in_english(game, options):
    def record(number):
        return [
            after.kind
            if isinstance(after, Refusal)
            else (after, game.scene(after), game.view(after, TABLE), game.name_move(before, after))
            for before, after in played(game, options, number)
        ]

    for number in range(4):
        with speaking("en"):
            in_english = record(number)
        assert record(number) == in_english


@every_mode
def test_set_up_has_no_english_left(game, options):
    for each in (options, replace(options, ladder=False)) if game is DUET else (options,):
        assert_translated(game.describe(each), [tr(bench.title) for bench in game.benches(each)])
        for option in game.options:
            names = [name for name, _ in option.on_offer(each, 4)]
            assert all(isinstance(name, Sentence) for name in names)
            assert_translated(tr(option.label), tr(option.meaning), names)


@both_games
def test_nor_has_what_a_game_says_of_itself(game):
    texts = [game.title, game.pitch, game.suits_whom, *(role.title for role in game.lobby_roles)]
    texts += [text for section in game.guide for text in (section.heading, *section.paragraphs)]
    texts += [text for way in game.solo_ways for text in (way.title, way.pitch)]
    with pytest.raises(PlayerError) as nobody:
        game.suit(game.options_type(), 0)
    assert_translated([*map(tr, texts)], str(nobody.value))


@pytest.mark.parametrize("typed", ["", "καρπός", "- 3", "κ" * 41 + " 3", "κ\x07κ 3"])
def test_nor_has_the_refusal_of_a_badly_typed_clue(typed):
    result = CODENAMES.read(codenames_moves.Clue(0), typed)
    if not isinstance(result, Refusal):
        state = CODENAMES.start(CODENAMES.options_type(), "1", DECK)
        result = CODENAMES.machine.apply(state, TABLE, result)
    assert_translated(result.reason)


def test_a_team_without_a_name_of_its_own_keeps_the_words_for_its_colour():
    state = CODENAMES.start(CODENAMES.options_type(), "1", DECK)

    def red_legend(*team_names):
        return presented(CODENAMES, state, "red-spymaster", (), team_names).board.legend[0].text

    assert red_legend() == "◆ " + tr("a red agent")
    assert red_legend("Λύκοι") == "◆ " + tr("an agent of {team}", team="Λύκοι")


def test_the_numbers_that_are_written_into_duets_messages_are_true():
    guide = " ".join(text for section in DUET.guide for text in section.paragraphs)
    assert f"The ladder has {len(ladder.RUNGS)} levels" in guide
    assert f"{AGENTS} agents" in guide
