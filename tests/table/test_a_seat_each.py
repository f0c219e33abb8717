"""A game without teams, in which everybody acts and draws at once."""

import pytest

from partygames import protocol as m
from partygames.match.plan import Plan
from partygames.remote.pipe import Pipe
from partygames.sketch.ops import Begin, End, Extend
from tests.support.processes import stored
from tests.support.quick_draw import HURRY_AT, QuickDraw
from tests.support.seats import GUEST, Restartable, dealer_with


@pytest.fixture
def party():
    with Restartable(dealer=dealer_with(QuickDraw())) as party:
        yield party


@pytest.fixture
def eight(party):
    players = party.gather(8, GUEST)
    players[0].does(m.Start("quickdraw"))
    return players


def draw(player, y):
    (own,) = player.game.pads
    player.does(m.Draw(own.pad.id, (Begin("pen", 0, 100, y), Extend(900, y), End())))


def heights(player):
    return {op.y for ink in player.heard(m.Inked) for op in ink.ops if isinstance(op, Begin)}


def test_each_of_eight_sees_only_their_own_word_and_pad(party, eight):
    for number, player in enumerate(eight):
        draw(player, 100 + number)
    watcher = party.guest("Wat")
    watcher.does(m.Sit())
    words = [player.view.word for player in eight]
    assert len(set(words)) == 8 and all(player.game.your_turn for player in eight)
    for screen in (*eight, watcher, party.console):
        told = [word for word in words if f"Draw {word}" in screen.everything]
        assert (told, heights(screen)) == ([screen.view.word] if screen in eight else [], set())
    assert not eight[1].asks(m.Draw("player-1", (Begin("pen", 0, 1, 1),)))


def test_one_persons_move_leaves_the_others_pads_and_moves_alone(party, eight):
    moment = eight[1].frame.moment
    draw(eight[1], 200)
    eight[0].plays("done")
    eight[1].does(m.Play({"move": "done"}, "late, but not too late", moment=moment))
    assert len(party.table.game.match.sketches["player-2"].ops) == 3


def test_the_rules_get_the_time_and_the_scores_are_each_persons(party, eight):
    for player in eight:
        party.timing.advance(6)
        assert player.shows.advice == ("Hurry!" if player is eight[-1] else "")
        player.plays("done")
    assert party.timing.now() - 1000 > HURRY_AT
    rows = stored("SELECT name, place, points FROM standings ORDER BY place")
    assert rows == [(f"P{n}", n + 1, 54 - 6 * n) for n in range(8)]
    assert party.console.frame.score == "P0: 1"


def test_a_latecomer_gets_a_seat_and_a_leaver_is_not_waited_for(party, eight):
    late = party.guest("Late")
    assert (late.seat, [each.pad.id for each in late.game.pads]) == ("player-9", ["player-9"])
    eight[0].does(m.Goodbye())
    assert party.guest("New").seat == "player-10"
    eight[1].drops()
    for link in [link for link in party.table.links if link.person]:
        assert party.table.handle(link, m.Play({"move": "done"}))
    assert party.state.phase == "over"


def test_words_drafts_ink_and_points_survive_a_restart(party, eight):
    words = [player.view.word for player in eight]
    eight[0].plays("done")
    for number, player in enumerate(eight[1:], 1):
        draw(player, 100 + number)
        player.does(m.Draft(player.actions["done"].typed.draft, f"half {number}"))
    party.timing.advance(0.6)
    party.restart()
    back = [party.guest(token=player.token) for player in reversed(eight)][::-1]
    assert ([each.view.word for each in back], party.state.points) == (words, {"player-1": 60})
    for number, player in enumerate(back[1:], 1):
        assert (heights(player), player.view.title) == ({100 + number}, f"half {number}")


def test_people_with_no_screen_draw_in_turn_behind_the_curtain(party):
    party.console.does(m.SetPlayers(3), m.Start("quickdraw"))
    ann = party.guest("Ann")
    assert (party.console.curtains, party.console.game.pads) == (["player-2", "player-3"], ())
    for seat in party.console.curtains:
        party.console.does(m.Reveal(seat))
        draw(party.console, 300)
        party.console.plays("done")
    assert heights(ann) == set()
    ann.plays("done")
    ann.does(m.AskPictures())
    assert [each.picturist for each in ann.heard(m.Pictures)[0].pictures] == [
        "Player 3",
        "Player 2",
    ]


def test_pipe_draws_and_waits_for_it(party):
    dealer, plan = party.table.dealer, Plan("quickdraw")
    answer = Pipe(dealer.deal(plan, dealer.deck(plan), "1")).answer
    drawn = answer(b'{"seat": "player-1", "move": "draw", "strokes": [[[0, 900], [5, 450]]]}')
    assert drawn["view"]["first_pad"] == [[[0, 900], [5, 450]]] and "draw" in drawn["moves"]
    assert answer(b'{"seat": "player-1", "move": "draw", "strokes": [1]}')["kind"] == "malformed"
    assert answer(b'{"seat": "player-1", "move": "wait", "seconds": 1}')["kind"] == "seat"
    assert answer(b'{"seat": "table", "move": "join"}')["kind"] == "seat"
    assert answer(b'{"seat": "table", "move": "wait", "seconds": 50}')["view"]["view"].hurry
    assert answer(b'{"seat": "player-2", "move": "done"}')["view"]["view"].points == {
        "player-2": 10
    }
    assert answer(b'{"seat": "table", "move": "wait", "seconds": 50}')["view"]["view"].is_over
