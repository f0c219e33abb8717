"""Whatever well-formed requests several seats send, the table neither fails nor leaks."""

import random
import typing
from contextlib import suppress
from itertools import cycle

import msgspec
import pytest

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.cli import options
from partygames.core.errors import PlayerError
from partygames.core.party import Party as Names
from partygames.core.party import Team
from partygames.sketch.ops import Begin, Clear, End, Extend, Undo
from partygames.table.seating.link import Origin
from tests.support.seats import GUEST, OWN_ACCOUNT, PHONE, Party, Player

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "ann", "", "\u202e", "table"]
ORIGINS = [GUEST, PHONE, OWN_ACCOUNT, Origin(guest=True, key="k")]
SEATS = ["", "table", *(seat for game in GAMES.values() for seat in game.all_seats[:4])]
RULES = [
    {"timer": 30},
    {"challenge": True},
    {"all_play": "race"},
    {"mode": "three"},
    {"teams": 3},
    {"x": 1},
]


def any_request(rng, player):
    pick, game = rng.choice, player.frame.game
    name, seat, flag, title = pick(NAMES), pick(SEATS), pick([True, False]), pick([*GAMES, "chess"])
    ops = (Begin(pick(["pen", "fill"]), 0, 9, 9), Extend(99, 99), End(), Undo(), Clear())
    asks = [ask.id for ask in player.frame.asks]
    pads = [each.pad.id for each in game.pads] if game else []
    return pick(
        [
            m.Hello(name, seat, take_over=flag),
            m.Goodbye(),
            m.Say(name),
            m.Remove(name),
            m.Sit(seat, pick([None, 0, 1, 2, 3]), flag, pick(["", "", name])),
            m.Sit(bench=pick([0, 1])),
            m.Rename(name, pick(["", pick(NAMES)])),
            m.AddPlayer(name),
            m.Skip(seat),
            m.Lock(rng.random() < 0.1),
            m.Answer(pick([*asks, 1]), flag),
            m.TakeBack(),
            m.Beat(),
            m.Speak(pick(["de", "ru", "ja", "en", "xx"])),
            m.StandIn(seat, pick(["", name])),
            m.HandOver(name),
            m.Draft({"move": "guess", "text": ""}, name),
            m.Play(
                {"move": pick(["guess", "clue", "deal", "timeout", "start", "x"])},
                pick([None, name]),
            ),
            m.Reveal(),
            m.Reveal(seat, pick([None, {"move": "deal", "fun": True}, {"move": "start"}])),
            m.Conceal(),
            m.Summon(),
            m.Pause(flag),
            m.TurnHourglass(),
            m.SetTimer(pick([0, 1, 60])),
            m.Point(pick([None, 3, 999])),
            m.Draw(pick([*pads, "x"]), tuple(rng.sample(ops, 3))),
            m.AskPictures(),
            m.AskGuide(title),
            m.Start(title, pick(["", "", "", "x"])),
            m.Rematch(game.id if game else ""),
            m.Resume(pick(["", "../x", "abc"])),
            m.PutAway(),
            m.EndEvening(),
            m.OpenSetUp(title),
            m.SetRules(title, pick(RULES)),
            m.SetLists(title, (name,)),
            m.SetLanguage(pick(["en", "xx"])),
            m.SetPlayers(pick([2, 3, 4, 9])),
            m.ShareScreen(flag),
            m.SetTeams(
                Names(pick([-1, 4, 99]), (Team(name, (pick(NAMES),)), Team("", (pick(NAMES),))))
            ),
            m.NameTeam(pick([0, 3]), name),
            m.ChangeDoors("open"),
            m.RemoveBigScreens(),
        ]
    )


def something_offered(rng, player):
    frame, game = player.frame, player.frame.game
    if frame.kind == "stranger":
        return m.Hello(rng.choice(NAMES))
    if game is None:
        return rng.choice(frame.offers).start.request
    if game.curtains and not game.revealed and rng.random() < 0.7:
        return m.Reveal(rng.choice(game.curtains).seat)
    action = rng.choice(
        [
            *game.shows.actions,
            *game.shows.actions,
            *game.ways_on[:2],
            rng.choice(frame.commands or [None]),
        ]
    )
    while action and action.choices:
        action = rng.choice(action.choices)
    if isinstance(action, m.Command):
        return action.request
    return m.Play(action.move, "zebra 2" if action.typed else None) if action else m.Conceal()


class Warden:
    """Keeps its own record of who has been sent what, and judges each frame as it is sent."""

    def __init__(self, table):
        self.table, self.sent, self.secret_frames = table, {}, 0

    def watch(self, player):
        def deliver(event):
            player.events.append(msgspec.json.decode(msgspec.json.encode(event), type=m.Event))
            if isinstance(event, m.Frame) and event.game:
                self.judge(player.link, event)

        player.link.deliver = deliver
        return player

    def judge(self, link, frame):
        game, board = self.table.game, frame.game.shows.board
        tiles = [tile for tile in getattr(board, "tiles", ()) if tile.meaning and not tile.covered]
        told = bool(getattr(board, "prompts", ()) or (tiles and getattr(board, "yours", "")))
        told |= any(action.id == "choose" for action in frame.game.shows.actions)
        if frame.game.name == "codenames":
            assert bool(tiles) == told or game.scene.shows_key
        assert (
            getattr(game.match.state, "seed", "keeps no seed")
            not in msgspec.json.encode(frame).decode()
        )
        known = self.sent.setdefault((game, link.person), set())
        live = {secret.id: secret for secret in game.scene.secrets if secret.id in known}
        if link.person and any(frame.game.seat not in secret.holders for secret in live.values()):
            assert not told and not frame.game.shows.actions
        if told:
            self.secret_frames += 1
            secret, role = game.scene.secret_of(frame.game.seat), game.scene.role(frame.game.seat)
            holders = game.roles.holders(role)
            assert frame.game.revealed and not frame.shared
            assert (
                link.person in holders
                if link.person
                else not any(p.has_screen for p in holders) or role.shared
            )
            assert len(holders) <= 1 or role.shared
            known.add(secret.id)


@pytest.mark.parametrize("seed", range(4))
def test_no_requests_make_the_table_fail_or_send_a_secret_to_the_wrong_seat(seed):
    rng = random.Random(seed)
    with Party(headless=seed % 3 == 0) as party:
        warden, tokens, asked = Warden(party.table), [""], set()
        games = cycle(GAMES)
        players = [warden.watch(party.console)] if party.console else []
        for step in range(1200):
            if step % 200 == 50:  # Left to chance, a whole walk can miss every secret.
                with suppress(PlayerError):  # Too few may be here.
                    party.table.evening.current.deal(options.plan(next(games), None, None))
                party.table.publish()
            players = [each for each in players if each.link in party.table.links]
            if (len(players) < 6 and rng.random() < 0.3) or not players:
                player = warden.watch(
                    Player(party.table, m.AskGuide("codenames"), rng.choice(ORIGINS))
                )
                client, token = rng.choice(["", "7", "8"]), rng.choice(["", rng.choice(tokens)])
                player.asks(m.Hello(rng.choice(NAMES), token=token, client=client))
                tokens += [event.token for event in player.heard(m.Seated)]
                players.append(player)
                continue
            player, roll = rng.choice(players), rng.random()
            if roll < 0.02 and not player.link.is_console:
                player.drops()
            elif roll < 0.06:
                party.timing.advance(rng.choice([0.5, 30]))
            else:
                request = any_request(rng, player) if roll < 0.5 else something_offered(rng, player)
                asked.add(type(request))
                player.asks(request)
        for player in players:
            own = {event.token for event in player.heard(m.Seated)}
            everything = player.everything
            assert not any(token in everything for token in set(tokens) - own - {""})
    assert asked == set(typing.get_args(m.Request))
    assert warden.secret_frames
