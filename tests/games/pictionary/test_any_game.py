"""What holds after any moves from any seats, under any options."""

from random import Random

import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from partygames.core.deck import Deck
from partygames.core.machine import TABLE, Timeout
from partygames.games.pictionary import moves
from partygames.games.pictionary.state import CATEGORIES, Options, State
from partygames.games.pictionary.view import View
from tests.support.rules import (
    PICTIONARY,
    PictionaryPlay,
    card_deck,
    numbered_deck,
    round_trip,
    seeded,
    wander,
)

MACHINE = PICTIONARY.machine
OPTIONS = st.builds(
    Options,
    teams=st.sampled_from([2, 1, 3, 4]),
    one_picturist=st.booleans(),
    squares=st.sampled_from([10, 12, 30, 60]),
    timer=st.sampled_from([0, 10, 60]),
    challenge=st.booleans(),
    paper=st.sampled_from([False, False, True]),
    all_play=st.sampled_from(["together", "one-pad", "race", "paper"]),
    precision=st.sampled_from(["exact", "fair", "loose"]),
    own_turn=st.booleans(),
).map(lambda options: replace(options, teams=2) if options.one_picturist else options)
TEN = numbered_deck(10).texts
DECKS = [card_deck(8), numbered_deck(10), Deck(TEN, ("object",) + ("fun-phrase",) * 9)]
# The options, the deck, and the number that seeds the deal and the players.
GAMES = st.tuples(OPTIONS, st.sampled_from(DECKS), st.integers(0, 10**6))


def some_moves(state, rng):
    team = rng.choice([None, 0, *state.teams, *state.teams])
    prompts = state.texts(state.round.prompts) if state.round else ()
    text = rng.choice(["zzz", "", *prompts, *(prompt + "x" for prompt in prompts)])
    often = [
        moves.Start(),
        moves.Record(),
        moves.Guess(text, team),
        moves.Guessed(team, rng.choice([None, 0, 1])),
        Timeout(),
    ]
    return [
        *often * 2,
        moves.Deal(rng.random() < 0.3, rng.random() < 0.2),
        moves.Second(rng.choice(CATEGORIES)),
        moves.Redeal(),
        moves.Forfeit(team),
        moves.GiveUp(team),
        moves.Next(),
        moves.RollDie(),
    ]


def begin(options, deck, number, steps=80):
    game = PictionaryPlay(PICTIONARY, PICTIONARY.start(options, f"seed-{number}", deck))
    return game, wander(game, some_moves, Random(number), steps)


def onward(state):
    """Moves of which one always brings the end nearer."""
    return [
        moves.Deal(),
        *map(moves.Second, CATEGORIES),
        moves.Start(),
        moves.Record(),
        *map(moves.Guessed, [state.turn, *state.teams]),
        moves.RollDie(),
        moves.Next(),
    ]


@seeded(50)
@given(GAMES, st.integers(0, 60))
def test_every_game_can_be_played_to_its_end_by_the_seats_it_waits_for(deal, steps):
    game, tries = begin(*deal, steps)
    list(tries)
    for _ in range(400):
        if not (seats := game.scene.waiting):
            break
        assert any(not game.match.play(s, move) for move in onward(game.state) for s in seats)
    view = game.view()
    assert view.phase == "over"
    assert view.positions[view.winner - 1] == len(view.track) - 1


@seeded(50)
@given(GAMES)
def test_a_refusal_changes_nothing_and_undo_restores_a_move_that_then_does_the_same(deal):
    game, tries = begin(*deal)
    for before, seat, move, refusal in tries:
        after = game.state
        if refusal:
            assert after == before
            assert refusal.reason.endswith(".")
        elif isinstance(move, moves.Deal | moves.Redeal):
            game.refusal(TABLE, "undo")
        else:
            game.do(TABLE, "undo")
            if before.round and not after.round:  # The answer was shown, and cannot be unseen.
                assert game.state.round.answer_shown
                game.match.steps[-1] = replace(game.match.steps[-1], state=before)
            assert game.state == before
            game.match.play(seat, move)
            assert game.state == after


@seeded(30)
@given(GAMES)
def test_however_a_game_is_played_the_dice_bring_the_same_throws(deal):
    def throws(players):
        game, _ = begin(*deal)
        faces = {game.state.turn_id: game.state.challenge}
        for _ in wander(game, some_moves, Random(players), 80):
            faces[game.state.turn_id] = game.state.challenge
        return list(faces.values()), [event.roll.die for event in game.state.log if event.roll]

    for one, another in zip(throws(1), throws(2), strict=True):
        assert one[: len(another)] == another[: len(one)]


def test_every_move_leads_where_the_table_of_rules_says_and_nowhere_else():
    taken = set()
    for number in range(60):
        form = ("together", "race", "one-pad")[number % 3]
        options = Options(squares=10, challenge=True, all_play=form)
        game, tries = begin(options, DECKS[0], number, 150)
        for before, _, move, refusal in tries:
            if not refusal:
                taken.add((before.phase, type(move), game.state.phase))
    assert taken == {(r.phase, r.move, phase) for r in MACHINE.rules for phase in r.leads_to}


def with_other_secrets(state):
    """Another seed, another card in play, and nothing left in the deck but the last answer."""
    public = state.last_round.prompts if state.last_round else ()
    texts = (*(t if at in public else "?" for at, t in enumerate(state.deck.texts)), *"abcde")
    twin = replace(state, seed="another", deck=Deck(texts, (None,) * len(texts)), used=())
    if not (now := state.round):
        return twin
    card = tuple(range(len(texts) - 5, len(texts)))
    now = replace(now, prompts=card[: len(now.prompts)], card=card[: len(now.card)])
    return replace(twin, round=now)


def outsiders(state):
    if state.round is None:
        return [TABLE, *PICTIONARY.seats(state)]
    reading = [state.turn] if state.phase == "choose" else state.round.drawing
    idle = [] if state.options.one_picturist else set(state.teams) - set(reading)
    return [TABLE, *(f"guesser-{n}" for n in state.teams), *(f"picturist-{n}" for n in idle)]


@seeded(30)
@given(GAMES)
def test_games_that_differ_only_in_secrets_look_alike_to_all_but_the_picturists(deal):
    _, tries = begin(*deal)
    for state, *_ in tries:
        twin = with_other_secrets(state)
        assert PICTIONARY.scene(twin) == PICTIONARY.scene(state)
        for seat in outsiders(state):
            assert PICTIONARY.view(twin, seat) == PICTIONARY.view(state, seat)


@seeded(25)
@given(OPTIONS, st.integers(0, 10**6))
def test_no_view_holds_the_seed_or_an_undealt_prompt(options, number):
    game, tries = begin(options, numbered_deck(60), number, 40)
    dealt = set()
    for _ in tries:
        state = game.state
        dealt.update(state.used)
        secrets = [state.seed, *(t for at, t in enumerate(state.deck.texts) if at not in dealt)]
        views = [game.view(seat) for seat in (TABLE, *PICTIONARY.seats(state))]
        text = msgspec.json.encode(views).decode()
        assert not [secret for secret in secrets if secret in text]


@seeded(25)
@given(GAMES)
def test_states_views_and_moves_survive_json(deal):
    game, tries = begin(*deal)
    for _, seat, move, _ in tries:
        assert round_trip(game.state, State) == game.state
        assert round_trip(game.view(seat), View) == game.view(seat)
        assert MACHINE.parse(round_trip(move, dict)) == move
