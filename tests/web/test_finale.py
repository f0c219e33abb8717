"""The finale on a phone and on the big screen."""

import pytest

from partygames import protocol as m
from partygames.games.finale import game as finale
from tests.support.evening import play_codenames, play_doodle
from tests.support.seats import GUEST, Party
from tests.web.phones import CODE, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]


@pytest.fixture
def an_evening_so_far(monkeypatch):
    """Its finale waits for the host, since the pages run on the real clock."""
    monkeypatch.setattr(finale, "SECONDS_ON_SHOW", {"standings": 3600, "award": 3600})
    monkeypatch.setattr(finale, "VOTE_SECONDS", 3600)
    with Party() as party:
        players = party.gather(4, GUEST)
        play_codenames(party, players)
        play_doodle(party, players)
        party.console.does(m.EndEvening())
        return party.table.game.id


async def test_a_phone_votes_and_every_screen_shows_the_award(an_evening_so_far, evening, phones):
    evening.console.does(m.Resume(an_evening_so_far))
    (phone,) = await phones.join(evening.url, ["Ann"])
    tv = await phones.new((1280, 720), has_touch=False, is_mobile=False)
    await tv.page.goto(f"{evening.address}tv#{CODE}")
    for screen in (phone, tv):
        await screen.sees("in 2 games")
    evening.console.plays("next")
    favourite = evening.state.options.finalists[1]
    await phone.taps(favourite.prompt.upper())
    await until(lambda: evening.state.votes)
    await tv.sees("1 of 4 have voted")
    evening.console.plays("next")
    for screen in (phone, tv):
        await screen.sees(f"{favourite.prompt.upper()}, with 1 vote")
