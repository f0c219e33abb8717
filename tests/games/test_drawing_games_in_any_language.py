"""The drawing games and the finale leave no English on a screen, and no language in a state."""

import re
from random import Random

import msgspec
import pytest
from msgspec.structs import asdict, replace

from partygames.core.audience import Audience, Place
from partygames.core.deck import Deck
from partygames.core.game import Facts
from partygames.core.machine import TABLE, Attendance, Join, Refusal, Timeout
from partygames.core.recap import Finalist, Highlight, Recap, Total
from partygames.core.sentence import verbatim
from partygames.core.translation import ENGLISH, speaking, tr
from partygames.games.doodle import moves as doodle
from partygames.games.doodle.game import Doodle
from partygames.games.doodle.state import PROMPTS_EACH
from partygames.games.drawing.computer_guesses import Shrug
from partygames.games.finale import rules as finale
from partygames.games.finale.game import Finale
from partygames.games.pictionary import moves as pictionary
from partygames.games.pictionary.game import Pictionary
from partygames.games.pictionary.state import CATEGORIES
from partygames.games.telephone import moves as telephone
from partygames.games.telephone.game import Telephone
from partygames.sketch.ops import WIDE
from partygames.sketch.page import to_page
from partygames.sketch.sketch import Sketch
from tests.support.made_up import MADE_UP, english_in, installed
from tests.support.presenting import Scenario

PICTIONARY, DOODLE, TELEPHONE, FINALE = Pictionary(), Doodle(), Telephone(), Finale()
# All that players bring is Greek, so that any Latin word is ours.
WORDS = ("φάρος", "καράβι", "ομπρέλα", "κιθάρα", "δέντρο", "σπίτι", "γέφυρα", "ρολόι", "ψάρι")
NAMES = ("Άννα", "Νίκος", "Ζωή", "Πέτρος", "Ελένη", "Θάνος")
DECK = Deck(WORDS, (None,) * len(WORDS), drawable=tuple(range(len(WORDS))))
NOT_SHOWN = {"id", "colour", "screen", "kind", "move", "draft", "status", "state", "pad"}
SEAT_NAMES = ["player"]  # Two refusals tell a script how to name a seat.


def recap(*wins):
    names = ("Player 3", *NAMES)
    totals = (
        Total(name, won, at % 3) for at, (name, won) in enumerate(zip(names, wins, strict=False))
    )
    highlights = (Highlight("Fastest guess", names[at], -at, verbatim(WORDS[at])) for at in (0, 1))
    finalists = (Finalist(str(at), WORDS[at], names[at]) for at in range(3))
    return asdict(Recap(tuple(totals), tuple(highlights), tuple(finalists), 3))


MODES = [
    *(
        (PICTIONARY, {"squares": 10, **options})
        for options in (
            {"teams": 1},
            {"teams": 1, "computer": ("guesser-1",)},
            {"computer": ("guesser-2",), "challenge": True},
            {"one_picturist": True},
            {"all_play": "race"},
            {"all_play": "together", "teams": 3, "challenge": True},
            {"all_play": "paper", "teams": 4},
            {"paper": True, "own_turn": True},
        )
    ),
    (DOODLE, {"people": 1, "computer": ("player-2",), "record": 100}),
    (DOODLE, {"people": 2, "rounds": 2, "own_prompts": False}),
    (DOODLE, {"people": 6, "rounds": 1, "hints": "none"}),
    (TELEPHONE, {"players": 1}),
    (TELEPHONE, {"players": 4}),
    (TELEPHONE, {"players": 6, "steps": 3}),
    (FINALE, recap(2, 0, 1, 0, 0, 1)),
    (FINALE, recap(1, 1, 0)),
    (FINALE, recap(0, 0)),
]


@pytest.fixture(autouse=True)
def made_up_language():
    with installed():
        yield


def pictionary_moves(state, chance):
    team = chance.choice([None, 0, *state.teams, *state.teams])
    prompts = state.texts(state.round.prompts) if state.round else ()
    text = chance.choice(["ωωω", "", "ω" * 99, "\a", *prompts, *(each + "ξ" for each in prompts)])
    return [
        *[pictionary.Guess(text, team)] * 6,
        *[pictionary.Start(), pictionary.Record(), Shrug()] * 2,
        pictionary.Guessed(team, chance.choice([None, 0, 1])),
        pictionary.Deal(chance.random() < 0.3),
        pictionary.Second(chance.choice(CATEGORIES)),
        chance.choice([pictionary.Forfeit(team), pictionary.GiveUp(team), Timeout()]),
        *(pictionary.Redeal(), pictionary.Next(), pictionary.RollDie()),
    ]


def doodle_moves(state, chance):
    seats, prompt = list(state.scores), state.turn.prompt.text
    gone = tuple(chance.sample(seats, chance.randrange(2)))
    player = chance.choice(["", "", "nobody", *seats])
    return [
        *(doodle.Guess(text, player) for text in (prompt, prompt[:-1], "ωωω") * 4),
        doodle.Choose(chance.randrange(4)),
        doodle.AddPrompt(chance.choice([*NAMES, "", "ω" * 99])),
        Attendance(gone, gone, tuple(seats[: chance.randrange(3)])),
        chance.choice([doodle.GiveUp(), doodle.SkipDrawer(), doodle.Guessed(player), Timeout()]),
        Join() if len(seats) == 6 else doodle.Hint(),
        *(doodle.Next(), Shrug()),
    ]


def telephone_moves(state, chance):
    people = state.options.people
    gone = tuple(chance.sample(people, chance.randrange(2)))
    return [
        *(telephone.Write(text) for text in (*WORDS[:2], " ".join(WORDS[:2]), "", "ω" * 99)),
        *[telephone.Done(), telephone.Next(), telephone.Unveil(), telephone.Laugh()] * 3,
        Attendance(gone, gone, people[: chance.randrange(3)]),
        chance.choice([Timeout(), *[telephone.Reopen()] * 3]),
        *(telephone.Suggest(), telephone.Begin()),
    ]


def finale_moves(state, chance):
    return [finale.Next(), *(finale.Vote(at) for at in range(4) for _ in range(3))]


MOVES = {
    "pictionary": pictionary_moves,
    "doodle": doodle_moves,
    "telephone": telephone_moves,
    "finale": finale_moves,
}


def play(game, options, seed):
    """Yields each state before a move, and the state or refusal that came of the move."""
    chance, state = Random(seed), game.start(game.options_type(**options), str(seed), DECK)
    for _ in range(5000):
        if (scene := game.scene(state)).outcome:
            return
        moves = MOVES[game.name](state, chance)
        live = [move for move in moves if game.machine.rule_for(state, move)]
        move = chance.choice(live if chance.random() < 0.9 else moves)
        seat = chance.choice([TABLE, *scene.waiting, chance.choice(game.seats(state))])
        inked = [pad.id for pad in scene.pads if chance.random() < 0.8]
        facts = Facts(chance.choice(["", "Player 3", *NAMES]), chance.uniform(0, 60), inked=inked)
        if isinstance(move, Shrug) and seat not in state.options.computer:
            continue
        after = game.machine.apply(state, seat, game.arrange(state, move, facts))
        yield state, after
        state = state if isinstance(after, Refusal) else after
    pytest.fail("The game did not end.")


def presentations(game, state, chance):
    """For the console, a watcher and every seat, among people who come and go."""
    scene = game.scene(state)
    benches = tuple(replace(each, title=tr(each.title)) for each in game.benches(state.options))
    holders = [seat for secret in scene.secrets for seat in secret.holders]
    for seat in (TABLE, None, *game.seats(state)):
        places = tuple(
            Place(
                role, NAMES[: chance.randrange(2)], *(chance.random() < p for p in (0.5, 0.2, 0.6))
            )
            for role in scene.roles
        )
        role = scene.role(seat)
        audience = Audience(
            benches,
            places,
            scene.waiting,
            state.options,
            state.turn_id,
            seat,
            game.machine.live_moves(state, seat) if seat else (),
            curtains=tuple(each for each in holders if seat in (each, TABLE)),
            revealed=seat in holders,
            passed_around=seat == TABLE or (seat in holders and chance.random() < 0.3),
            shared=seat is None and chance.random() < 0.5,
            own_bench=role.bench if role else None,
            paused=chance.random() < 0.1,
        )
        yield game.present(game.view(state, seat or TABLE), audience)


def words_of(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from words_of(each)
    elif isinstance(value, msgspec.Struct):
        yield from words_of(tuple(v for name, v in asdict(value).items() if name not in NOT_SHOWN))


def titles_of(game, state):
    scene = game.scene(state)
    yield from map(str, [scene.summary, *(secret.title for secret in scene.secrets)])
    yield from (tr(role.title) for role in scene.roles if role.bench is not None)
    if scene.outcome:
        yield str(scene.outcome.title)
    for each in game.highlights(state):
        yield from (tr(each.award), str(each.detail))


def with_english(texts, allowed=()):
    return sorted(text for text in set(texts) if english_in(text, allowed))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game", "options"), MODES, ids=[game.name for game, _ in MODES])
def test_a_game_in_another_language_shows_no_english_and_is_the_same_game(game, options, seed):
    shown, refusals, chance = set(), set(), Random(seed)
    with speaking(ENGLISH):
        in_english = list(play(game, options, seed))
    with speaking(MADE_UP):
        shown.update(words_of(tuple(presentations(game, in_english[0][0], chance))))
        for (before, after), english in zip(play(game, options, seed), in_english, strict=True):
            assert (before, game.scene(before)) == (english[0], game.scene(english[0]))
            if isinstance(after, Refusal):
                assert after.kind == english[1].kind
                refusals.add(after.reason)
                continue
            assert after == english[1]
            shown.update(words_of(tuple(presentations(game, after, chance))))
            shown.update([*titles_of(game, after), str(game.name_move(before, after) or "")])
    assert any("«" in text for text in shown)
    assert with_english(shown) == []
    assert with_english(refusals, SEAT_NAMES) == []


@pytest.mark.parametrize("game", [PICTIONARY, DOODLE, TELEPHONE, FINALE], ids=lambda x: x.name)
def test_set_up_and_help_have_no_english(game):
    constants, said = [game.title, game.pitch, game.suits_whom], []
    constants += [text for each in game.guide for text in (each.heading, *each.paragraphs)]
    constants += [text for way in game.solo_ways for text in (way.title, way.pitch)]
    with speaking(MADE_UP):
        for players in range(1, 13):
            options = game.suit(game.options_type(), players)
            constants += [bench.title for bench in game.benches(options)]
            for option in game.options:
                for name, changes in option.on_offer(options, players):
                    constants += [option.label, option.meaning]
                    said += [str(name), game.describe(replace(options, **changes))]
        assert with_english([*map(tr, constants), *said]) == []


@pytest.mark.parametrize(
    ("winners", "headline"),
    [
        (2, "Player 1 and Player 2 share the win, with 1 point each."),
        (4, "4 players share the win, with 1 point each."),
    ],
)
def test_a_tie_in_doodle_is_worded_for_few_and_for_many(winners, headline):
    tied = Scenario("doodle", people=winners)
    tied.state = replace(tied.state, phase="over", scores=dict.fromkeys(tied.state.scores, 1))
    assert tied.shows().headline == headline
    with speaking(MADE_UP):
        assert with_english(words_of(tied.shows())) == []


def test_the_guide_to_doodle_gives_the_real_number_of_own_prompts():
    assert f"add {PROMPTS_EACH} prompts" in " ".join(DOODLE.guide[0].paragraphs)


def test_the_album_is_in_the_language_of_the_screen_that_saves_it():
    with speaking(MADE_UP):
        page = to_page(NAMES[0], [(Sketch(WIDE), "", NAMES[1])])
    assert f'<html lang="{MADE_UP}">' in page
    words = re.search(r'<p>(.*?)</p>.*aria-label="(.*?)"', page, re.DOTALL).groups()
    assert all(text.startswith("«") for text in words)
    assert with_english(words) == []
