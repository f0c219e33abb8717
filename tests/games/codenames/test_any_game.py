"""What holds after any moves from any seats, under any options."""

from random import Random

import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from partygames.core.machine import TABLE, Timeout
from partygames.games.codenames import moves
from partygames.games.codenames.state import Options, State
from partygames.games.codenames.view import View
from tests.support.rules import CODENAMES, CodenamesPlay, numbered_deck, round_trip, seeded, wander

MACHINE = CODENAMES.machine
OPTIONS = st.builds(
    Options,
    mode=st.sampled_from(["classic", "three", "coop"]),
    timer=st.sampled_from([0, 30]),
    strict=st.booleans(),
    phrases=st.booleans(),
)
# The options, the size of the deck, and the number that seeds the deal and the players.
GAMES = st.tuples(OPTIONS, st.sampled_from([25, 26, 60]), st.integers(0, 10**6))


def some_moves(state, rng):
    def card():
        return rng.choice(state.words)

    word = rng.choice([None, None, "fruit", "two words", card(), card() + "ish"])
    meant = tuple(rng.sample(state.words, rng.randrange(3)))
    clue = moves.Clue(rng.choice([0, 1, 2, 10, "unlimited"]), word, rng.random() < 0.5, meant)
    often = [clue, moves.Guess(card()), moves.Cover(card())]
    seldom = [moves.Swap(card()), moves.Rekey(), moves.Pass(), moves.Foul()]
    seldom += [moves.Stumped(), moves.Unsure()]
    return [*often * 3, *seldom, Timeout()]


def begin(options, size, number, steps=80):
    game = CodenamesPlay(CODENAMES, CODENAMES.start(options, f"seed-{number}", numbered_deck(size)))
    return game, wander(game, some_moves, Random(number), steps)


@seeded(40)
@given(GAMES, st.integers(0, 60))
def test_every_game_can_be_played_to_its_end_by_the_seats_it_waits_for(deal, steps):
    game, tries = begin(*deal, steps)
    list(tries)
    for _ in range(60):
        if game.state.phase == "over":
            break
        (seat,) = game.scene.waiting
        if game.state.phase == "clue":
            game.do(seat, "clue", count=1)
            continue
        rivals = game.state.phase == "cover" and game.state.options.mode == "coop"
        due = "blue" if rivals else game.state.turn
        cards = game.view("red-spymaster").cards
        word = next(card.word for card in cards if card.identity == due and not card.covered)
        game.do(seat, game.state.phase, word=word)
    assert game.view().winner in ("red", "blue")
    assert game.scene.outcome is not None


@seeded(40)
@given(GAMES)
def test_a_refusal_changes_nothing_and_undo_restores_a_move_that_then_does_the_same(deal):
    game, tries = begin(*deal)
    for before, seat, move, refusal in tries:
        if refusal:
            assert game.state == before
            assert refusal.reason.endswith(".")
            continue
        if game.match.steps[-1].by_computer:  # It is undone only with the move that it answers.
            continue
        after = game.state
        game.do(TABLE, "undo")
        assert game.state == before
        game.match.play(seat, move, automatic=game.match.rule_for(move).automatic)
        assert game.state == after


def test_every_move_leads_where_the_table_of_rules_says_and_nowhere_else():
    taken = set()
    for number in range(60):
        game, tries = begin(Options(("classic", "three", "coop")[number % 3]), 30, number, 150)
        for before, _, move, refusal in tries:
            if not refusal:
                taken.add((before.phase, type(move), game.state.phase))
    assert taken == {(r.phase, r.move, phase) for r in MACHINE.rules for phase in r.leads_to}


def with_other_secrets(state, rng):
    hidden = [at for at in range(25) if at not in state.covered]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    spare = (word if at in state.grid else "?" for at, word in enumerate(state.deck.texts))
    return replace(
        state,
        seed="another",
        deck=replace(state.deck, texts=(*spare, "one more")),
        key=tuple(state.key[moved.get(at, at)] for at in range(25)),
        log=tuple(replace(event, meant=("other",)) for event in state.log),
    )


@seeded(25)
@given(GAMES)
def test_games_that_differ_only_in_secrets_look_alike_to_the_table_and_the_operatives(deal):
    game, tries = begin(*deal)
    for state, *_ in tries:
        twin = with_other_secrets(state, Random(0))
        assert CODENAMES.scene(twin) == CODENAMES.scene(state)
        for seat in (TABLE, "red-operative", "blue-operative"):
            assert CODENAMES.view(twin, seat) == CODENAMES.view(state, seat)
    assert game.state.seed != twin.seed


@seeded(25)
@given(GAMES)
def test_no_view_holds_the_seed_or_an_undealt_word(deal):
    game, tries = begin(*deal)
    list(tries)
    state = game.state
    dealt = {*state.grid, *state.swapped_out}
    secrets = [state.seed, *(word for at, word in enumerate(state.deck.texts) if at not in dealt)]
    for seat in (TABLE, *CODENAMES.all_seats):
        text = msgspec.json.encode(game.view(seat)).decode()
        assert not [secret for secret in secrets if secret in text]


@seeded(20)
@given(GAMES)
def test_states_views_and_moves_survive_json(deal):
    game, tries = begin(*deal)
    for _, seat, move, _ in tries:
        assert round_trip(game.state, State) == game.state
        assert round_trip(game.view(seat), View) == game.view(seat)
        assert MACHINE.parse(round_trip(move, dict)) == move
