"""An evening with enough in it for a finale."""

from partygames import protocol as m
from partygames.cli import options
from partygames.sketch.polylines import to_ops
from partygames.table.requests.games import ENDING_SECONDS

HOUSE = [[[900, 900, 1900, 2900, 2900, 900], [1600, 700, 150, 700, 1600, 1600]]]


def play_codenames(party, players):
    """Red finds two agents with OCEANIC, and Blue then picks the assassin."""
    party.deal("codenames", len(players))
    by_seat = {each.seat: each for each in players}
    by_seat["red-spymaster"].plays("clue", word="oceanic", count=2, insist=True)
    for identity in ("red", "red", "bystander"):
        by_seat["red-operative"].plays("guess", word=party.word(identity))
    by_seat["blue-spymaster"].plays("clue", count=1)
    by_seat["blue-operative"].plays("guess", word=party.word("assassin"))
    party.timing.advance(ENDING_SECONDS)


def play_doodle(party, players, words=None):
    """Each draws once. The next in line gets it, a second later each turn, and then the rest."""
    party.table.evening.current.deal(options.plan("doodle", len(players), words, rounds=1), "1")
    party.table.publish()
    for turn in range(len(players)):
        drawer = next(each for each in players if each.seat == party.state.turn.drawer)
        drawer.plays("choose", index=0)
        party.timing.advance(3 + turn)
        drawer.does(m.Draw(drawer.game.pads[0].pad.id, tuple(to_ops(HOUSE))))
        at, prompt = players.index(drawer), party.state.turn.prompt.text
        for guesser in players[at + 1 :] + players[:at]:
            guesser.plays("guess", text=prompt)
            party.timing.advance(0.6)
        party.timing.advance(party.state.options.pause)
    party.timing.advance(ENDING_SECONDS)
