"""What holds after any moves from any seats, under any options."""

from random import Random

import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from partygames.core.machine import TABLE, Refusal, Timeout
from partygames.games.duet import moves
from partygames.games.duet.state import SIDES, Options, State, other
from partygames.games.duet.view import View
from tests.support.duet import DUET, DuetPlay, on_key
from tests.support.presenting import Scenario
from tests.support.rules import numbered_deck, round_trip, seeded, wander

MACHINE = DUET.machine
OPTIONS = st.builds(
    Options,
    turns=st.integers(6, 11),
    mistakes=st.sampled_from([None, 0, 2, 11]),
    timer=st.sampled_from([0, 30]),
    strict=st.booleans(),
    phrases=st.booleans(),
)
# The options, the size of the deck, and the number that seeds the deal and the players.
GAMES = st.tuples(OPTIONS, st.sampled_from([25, 26, 60]), st.integers(0, 10**6))


def some_moves(state, rng):
    """Most guesses are right, or few games would last."""

    def card():
        return rng.choice(state.words)

    side, guesser = rng.choice([None, None, *SIDES]), rng.choice(state.guessers or SIDES)
    agent = rng.choice(on_key(state, other(guesser), "agent") or state.words)
    word = rng.choice([None, None, "fruit", "two words", card(), card() + "ish"])
    meant = tuple(rng.sample(state.words, rng.randrange(3)))
    count = rng.choice([0, 1, 2, 10, "unlimited"])
    often = [moves.Clue(count, word, rng.random() < 0.5, meant, side), moves.Guess(agent, guesser)]
    seldom = [moves.Swap(card()), moves.Rekey(), moves.Pass(), moves.Foul()]
    seldom += [moves.Stumped(), moves.Unsure()]
    return [*often * 8, *seldom, moves.Guess(card(), side), moves.Guess(card()), Timeout()]


def begin(options, size, number, steps=120):
    game = DuetPlay(DUET, DUET.start(options, f"seed-{number}", numbered_deck(size)))
    return game, wander(game, some_moves, Random(number), steps)


def seen_from(state, seat):
    scenario = Scenario("duet")
    scenario.state = state
    return DUET.view(state, seat), scenario.shows(seat), MACHINE.live_moves(state, seat)


@seeded(40)
@given(GAMES, st.integers(0, 60))
def test_every_game_that_is_not_lost_can_be_won_by_the_seats_it_waits_for(deal, steps):
    game, tries = begin(*deal, steps)
    list(tries)
    is_lost = game.view().won is False
    for _ in range(20):
        if game.state.phase == "over":
            break
        seat = game.scene.waiting[-1]
        if game.state.phase == "clue":
            game.clue(seat)
        else:
            game.guess(seat, game.agents(other(seat))[0])
    assert game.view().won is not is_lost
    assert game.scene.outcome is not None


@seeded(40)
@given(GAMES)
def test_the_counts_always_agree_with_the_cards_and_the_phase(deal):
    game, tries = begin(*deal)
    for before, _, move, _ in tries:
        view = game.view()
        assert 0 <= view.mistakes_left <= view.turns_left
        assert view.turns_left <= before.turns_left or isinstance(move, moves.Rekey)
        assert view.phase == "over" or (view.phase == "sudden-death") == (view.turns_left == 0)
        assert view.agents_left == len({word for side in SIDES for word in game.agents(side)})
        assert view.giver is None or game.agents(view.giver)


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
    taken, endings = set(), set()
    for number in range(120):
        game, tries = begin(Options(6 + number % 6), 30, number, 150)
        for before, _, move, refusal in tries:
            if not refusal:
                taken.add((before.phase, type(move), game.state.phase))
        endings.add(game.state.ending)
    assert taken == {(r.phase, r.move, phase) for r in MACHINE.rules for phase in r.leads_to}
    assert endings >= {"agents", "assassin", "sudden-death"}


def with_another_key(state, side, rng):
    """As valid a key, in which the other side's is the same."""
    kept, key = state.key[other(side)], list(state.key[side])
    for identity in ("agent", "bystander", "assassin"):
        places = [at for at in range(25) if kept[at] == identity]
        for at, source in zip(places, rng.sample(places, len(places)), strict=True):
            key[at] = state.key[side][source]
    return replace(state, key={**state.key, side: tuple(key)})


def test_games_that_differ_in_one_key_look_alike_to_the_other_side_until_a_guess_parts_them():
    compared, parted = 0, 0
    for number in range(60):
        game, tries = begin(Options(6 + number % 6), 30, number)
        changed, viewer = SIDES[:: 1 if number % 2 else -1]
        twin = with_another_key(game.state, changed, Random(number))
        assert twin.key != game.state.key
        for _, seat, move, refusal in tries:
            result = MACHINE.apply(twin, seat, move)
            assert (result if isinstance(result, Refusal) else None) == refusal
            twin, state = twin if refusal else result, game.state
            if state.phase == "over":
                break
            if isinstance(move, moves.Guess) and not refusal and told_apart(state, twin, changed):
                parted += 1
                break
            assert DUET.scene(twin) == DUET.scene(state)
            for each in (viewer, TABLE):
                assert seen_from(twin, each) == seen_from(state, each)
            compared += 1
            if isinstance(move, moves.Rekey) and not refusal:
                twin = with_another_key(twin, changed, Random(number))
    assert compared > 300 and parted > 20


def told_apart(state, twin, changed):
    """By what the guess met, or by whether that key has any agent left."""
    met = [[event.identity for event in each.log if event.identity] for each in (state, twin)]
    return met[0] != met[1] or state.shows_agents(changed) != twin.shows_agents(changed)


@seeded(15)
@given(GAMES)
def test_the_seed_the_spare_words_and_a_computers_targets_change_nothing_that_is_seen(deal):
    _, tries = begin(*deal, 40)
    for state, *_ in tries:
        spare = (word if at in state.grid else "?" for at, word in enumerate(state.deck.texts))
        twin = replace(
            state,
            seed="another",
            deck=replace(state.deck, texts=tuple(spare)),
            log=tuple(replace(event, meant=("other",)) for event in state.log),
        )
        for seat in (TABLE, *SIDES):
            assert seen_from(twin, seat) == seen_from(state, seat)


@seeded(25)
@given(GAMES)
def test_no_view_holds_the_seed_or_an_undealt_word(deal):
    game, tries = begin(*deal)
    list(tries)
    state = game.state
    dealt = {*state.grid, *state.swapped_out}
    secrets = [state.seed, *(word for at, word in enumerate(state.deck.texts) if at not in dealt)]
    for seat in (TABLE, *SIDES):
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
