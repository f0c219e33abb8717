"""How many bytes the table sends: for a move as the table grows, and for the gallery."""

import os
from unittest.mock import patch

import msgspec

from partygames import protocol as p
from partygames.remote.frame_changes import changes
from scripts.benchmarks.lab import Lab
from scripts.benchmarks.report import Row
from scripts.benchmarks.sketches import scribble
from tests.support.seats import GUEST, Party, Player

FEW, MANY = 6, 60
SKETCHES, POINTS = 300, 1000


def measure(lab: Lab) -> list[Row]:
    figures = []
    for work in (lambda: _move(FEW), lambda: _move(MANY), _gallery):
        with patch.dict(os.environ, PARTYGAMES_HOME=str(lab.new_home())):
            figures.append(work())
    few, many, page = figures
    return [
        Row(
            f"Sent for a move, {MANY} seats against {FEW}", "{:,.0f} B", many, few, times=MANY / FEW
        ),
        Row(f"The longest message, with {SKETCHES} sketches", "{:,.0f} B", page, most=250_000),
    ]


def _move(seats: int) -> float:
    """The mean over a turn for each team in Codenames: a clue, two guesses and a stop."""
    with Party() as party:
        players = party.gather(seats, GUEST)
        party.deal("codenames")
        by_seat = {player.seat: player for player in players}
        for team in ("red", "blue"):
            by_seat[f"{team}-spymaster"].does(p.Reveal())
        for player in players:
            player.events[:] = [player.frame]
        for team in ("red", "blue"):
            by_seat[f"{team}-spymaster"].plays("clue", word="zyzzyva", count=2)
            for _ in range(2):
                by_seat[f"{team}-operative"].plays("guess", word=party.word(team))
            by_seat[f"{team}-operative"].plays("pass")
        return sum(map(_bytes_sent, players)) / 8


def _bytes_sent(player: Player) -> int:
    frames = player.heard(p.Frame)
    return sum(len(msgspec.json.encode(each)) for each in map(changes, frames, frames[1:]))


def _gallery() -> int:
    with Party() as party:
        ann, ops = party.guest("Ann", "guesser-1"), tuple(scribble(POINTS))
        party.deal("pictionary", teams=1)
        for _ in range(SKETCHES):
            party.console.plays("deal")
            party.console.plays("start")
            party.console.does(p.Draw(party.console.game.pads[0].pad.id, ops))
            party.console.plays("give-up")
            ann.events[:] = [ann.frame]
        ann.does(*map(p.AskPictures, range(0, SKETCHES, p.PICTURES_A_PAGE)))
        pages = ann.heard(p.Pictures)
        if sum(len(page.pictures) for page in pages) != SKETCHES:
            raise RuntimeError("The pages do not hold every sketch.")
        return max(len(msgspec.json.encode(page)) for page in pages)
