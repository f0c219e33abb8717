"""Whoever comes, goes, claims or is moved, nobody guesses what they saw, and play can go on."""

import random

import pytest

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.core.machine import TABLE
from partygames.table.computers import COMPUTER_PACE_SECONDS
from tests.support.quick_draw import QuickDraw
from tests.support.seats import GUEST, PHONE, Restartable, dealer_with
from tests.support.seed import SEED

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


class Human:
    """Keeps its token as a browser does, and remembers every secret that it was ever sent."""

    def __init__(self, origin):
        self.origin, self.token, self.player, self.seen = origin, "", None, set()

    def arrives(self, party, name):
        self.player = party.joins(origin=self.origin, token=self.token)
        if self.player.frame.kind == "stranger":
            self.player.asks(m.Hello(name))

    def looks(self, game):
        self.token = next((each.token for each in self.player.heard(m.Seated)[-1:]), self.token)
        for frame in self.player.heard(m.Frame)[-1:]:
            if frame.game and frame.game.revealed:
                self.seen.add((game.id, game.scene.secret_of(frame.game.seat).id))


def change_the_seating(rng, party, here):
    human, roll = rng.choice(here), rng.random()
    player, game = human.player, party.table.game
    seat, name = rng.choice(game.scene.roles).seat, rng.choice(NAMES)
    if roll < 0.15:
        player.drops()
    elif roll < 0.2:
        party.timing.advance(rng.choice([5, 30, 200]))
    elif roll < 0.23:
        party.restart()
    elif roll < 0.45 and (asked := [(h.player, a) for h in here for a in h.player.frame.asks]):
        player, ask = rng.choice(asked)
        player.asks(m.Answer(ask.id, ask.may_answer))
    else:
        wishes = [m.Goodbye(), m.Sit(), m.Sit(seat), m.Sit(seat, stay=True), m.Skip(seat)]
        wishes += [
            m.Sit(bench=rng.randrange(2)),
            m.Remove(name),
            m.Rename(name),
            m.Sit(seat, who=name),
        ]
        ways_on = [each.request for each in player.game.ways_on] if player.game else []
        ways_on = [each for each in ways_on if not isinstance(each, m.PutAway)]
        player.asks(rng.choice(wishes + ways_on * 2))


def play(rng, player):
    game = player.game
    if game.is_over:
        return player.asks(m.Rematch(game.id))
    if game.curtains and not game.revealed:
        return player.asks(m.Reveal())
    if game.pause:
        return player.asks(m.Pause(False))
    action = rng.choice(game.shows.actions or [None])
    while action and action.choices:
        action = rng.choice(action.choices)
    return action and player.asks(m.Play(action.move, "zebra 2" if action.typed else None))


def computer_moves(party):
    """A rematch with only one player left makes the computer their partner."""
    steps = len(party.table.game.match.steps)
    party.timing.advance(COMPUTER_PACE_SECONDS)
    return len(party.table.game.match.steps) > steps


def check(party, here):
    game, seated = party.table.game, [each for each in here if each.player.game]
    for human in seated:
        seat = human.player.seat
        for secret in game.scene.secrets:
            if (game.id, secret.id) in human.seen:
                assert seat is None or seat in secret.holders
    screens = [human.player for human in seated] + [party.console] * bool(party.console)
    can_act = any(
        each.game.is_over
        or (each.game.shows.actions and each.seat != TABLE)
        or (each.game.curtains and not each.game.revealed and each.game.your_turn)
        or (each.seat == TABLE and (each.game.shows.actions or each.game.curtains))
        for each in screens
    )
    is_expected = any(p.is_away and party.table.roster.is_present(p) for p in party.table.roster)
    timer = game.scene.timer
    is_timed = timer and (timer.seconds or timer.cues) and not game.clocks.is_stopped
    is_told = all(each.game.notice or each.game.pause for each in screens)
    assert can_act or is_expected or is_timed or is_told or computer_moves(party)
    if party.table.evening.seating.gap:
        assert all(each.game.ways_on for each in screens if each.frame.is_host)
    return bool(party.table.evening.seating.gap)


@pytest.mark.parametrize("headless", [True, False])
@pytest.mark.parametrize("name", [*GAMES, "quickdraw"])
def test_any_coming_and_going(name, headless):
    rng, met = random.Random(f"{SEED} {name} {headless}"), set()
    with Restartable(headless=headless, dealer=dealer_with(QuickDraw())) as party:
        humans = [Human(rng.choice([GUEST, PHONE])) for _ in NAMES]
        for human, each in zip(humans, NAMES[:5], strict=False):
            human.arrives(party, each)
        humans[0].player.does(m.Start(name))
        for _ in range(500):
            here = [
                each for each in humans if each.player and each.player.link in party.table.links
            ]
            for human in here:
                human.looks(party.table.game)
            met.add(check(party, here))
            seated, roll = [each.player for each in here if each.player.game], rng.random()
            if (absent := [each for each in humans if each not in here]) and roll < 0.3:
                rng.choice(absent).arrives(party, rng.choice(NAMES))
            elif seated and roll < 0.65:
                play(rng, rng.choice([each for each in seated if each.game.your_turn] or seated))
            elif here:
                change_the_seating(rng, party, here)
    assert any(human.seen for human in humans)
    assert met == {True, False} or name not in ("codenames", "pictionary")
