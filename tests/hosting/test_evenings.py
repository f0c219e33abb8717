"""A host that is started again."""

import os
import socket
from contextlib import suppress
from itertools import islice

import pytest

from partygames import protocol as p
from partygames.table.requests.games import ENDING_SECONDS
from tests.hosting.hosts import until
from tests.support.seats import Party


async def evening_with_guests(hosts, **options):
    host = await hosts(**options).open()
    guests = [host.guest(name) for name in ("Ann", "Bob", "Cy", "Di")]
    return host, guests


def free_ports():
    """Below those that the system hands out, so that no door or client is given one meanwhile."""
    for port in range(20_000 + os.getpid() % 1000 * 10, 32_000):
        with suppress(OSError):
            socket.create_server(("127.0.0.1", port)).close()
            yield port


@pytest.mark.parametrize("headless", [False, True])
async def test_the_game_the_code_the_ports_and_the_seats_come_back(hosts, headless):
    host, guests = await evening_with_guests(hosts, headless=headless)
    guests[0].does(p.Start("codenames"))
    invitation, state = host.invitation, host.state
    seats = [(guest.frame.you, guest.seat, guest.frame.is_host) for guest in guests]
    host.quit()
    again = await hosts(headless=headless, hours_later=7).open()
    assert (again.invitation, again.state, again.warning) == (invitation, state, "")
    back = [again.guest(token=guest.token) for guest in reversed(guests)][::-1]
    assert [(guest.frame.you, guest.seat, guest.frame.is_host) for guest in back] == seats


async def test_between_games_the_people_the_lock_and_the_score_come_back(hosts):
    host, guests = await evening_with_guests(hosts)
    host.console.does(p.Rename("Hana"), p.Start("codenames"))
    red_or_blue = host.state.turn
    by_seat = {each.seat: each for each in (*guests, host.console)}
    spymaster = by_seat.get(f"{red_or_blue}-spymaster", host.console)
    spymaster.plays("clue", count=1)
    by_seat.get(f"{red_or_blue}-operative", host.console).plays("guess", word=host.word("assassin"))
    host.table.roster.name_teams(["Owls", "Larks"])
    host.timing.advance(ENDING_SECONDS)
    host.console.does(p.PutAway(), p.Lock(True))
    before = host.console.frame
    assert before.score
    host.quit()

    again = await hosts().open()
    for guest in guests:
        again.guest(token=guest.token)
    after = again.console.frame
    assert (after.game, after.you, after.score) == (None, "Hana", before.score)
    assert after.people == before.people
    assert after.benches == before.benches
    assert "locked" in again.guest("Eve").refusal


@pytest.mark.parametrize("later", [{"hours_later": 9}, {"new_evening": True}])
async def test_a_new_evening_has_a_new_code_and_knows_nobody(hosts, later):
    host, guests = await evening_with_guests(hosts)
    guests[0].does(p.Start("codenames"))
    code = host.invitation.code
    host.quit()
    again = await hosts(**later).open()
    assert again.invitation.code != code and again.table.game is None
    assert not again.gate.knows(token=guests[0].token)
    assert len(again.store.games.latest(5)) == 1


async def test_the_evening_lasts_from_its_last_activity(hosts):
    host, guests = await evening_with_guests(hosts)
    host.wall_time += 6 * 3600
    guests[0].does(p.Say("Still here"))
    code = host.invitation.code
    host.quit()
    assert (await hosts(hours_later=13).open()).invitation.code == code


async def test_a_changed_code_is_the_one_that_comes_back(hosts):
    host = await hosts().open()
    host.console.does(p.ChangeDoors("new-code"))
    code = host.invitation.code
    host.quit()
    assert (await hosts().open()).invitation.code == code


async def test_a_chosen_code_replaces_tonights_and_the_guests_stay(hosts):
    host, guests = await evening_with_guests(hosts)
    host.quit()
    again = await hosts(code="otter-kite-banjo").open()
    assert again.invitation.code == "otter-kite-banjo"
    assert again.gate.knows(token=guests[0].token)


async def test_a_running_table_keeps_its_evening_to_itself(hosts):
    first, guests = await evening_with_guests(hosts)
    guests[0].does(p.Start("codenames"))
    second = await hosts().open()
    assert second.invitation.code != first.invitation.code and second.table.game is None
    assert not second.gate.knows(token=guests[0].token)


@pytest.mark.parametrize("order", [1, -1])
async def test_tables_with_fixed_ports_each_get_their_own_evening(hosts, order):
    *ports, third_port = islice(free_ports(), 3)
    tables = [await hosts(web_port=port).open() for port in ports]
    invitations = [table.invitation for table in tables]
    for table in tables:
        table.quit()
    third = await hosts(web_port=third_port).open()
    assert third.invitation.code not in [each.code for each in invitations]
    for each in invitations[::order]:
        again = await hosts(web_port=int(each.address.rpartition(":")[2])).open()
        assert again.invitation.code == each.code


async def test_a_port_that_was_taken_meanwhile_is_given_up_with_a_note(hosts):
    host = await hosts().open()
    port = int(host.invitation.address.rpartition(":")[2])
    host.quit()
    with socket.create_server(("127.0.0.1", port)):
        again = await hosts().open()
    assert f"Port {port} is taken now, so guests need this new line." in again.invitation.notes


async def test_a_game_that_another_console_has_open_is_not_stolen(hosts):
    host, guests = await evening_with_guests(hosts)
    guests[0].does(p.Start("codenames"))
    game_id = guests[0].game.id
    host.quit()
    other = hosts()
    other.table.evening.current.resume(game_id)
    again = await hosts().open()
    assert again.table.game is None and "open in another console" in again.warning


async def test_a_resumed_game_does_not_listen_until_asked_and_then_has_its_old_line(hosts):
    host, guests = await evening_with_guests(hosts)
    guests[0].does(p.Start("codenames"))
    invitation = host.invitation
    host.quit()

    again = hosts()
    again.table.resume(guests[0].game.id)
    again.hosting.offer_to_reopen()
    await again.hosting.start()
    again.table.publish()
    assert again.invitation is None and "Invite players" in again.console.news
    again.console.does(p.ChangeDoors("open"))
    assert (await until(lambda: again.invitation, "the doors")).code == invitation.code
    assert again.guest(token=guests[1].token).frame.you == "Bob"


async def test_inviting_from_the_home_screen_brings_back_the_guests_but_no_game(hosts):
    host, guests = await evening_with_guests(hosts)
    guests[0].does(p.Start("codenames"))
    host.quit()
    again = hosts()
    again.console.does(p.ChangeDoors("open"))
    await until(lambda: again.invitation, "the doors")
    assert again.table.game is None and again.gate.knows(token=guests[0].token)


async def test_a_table_with_no_console_does_not_wait_for_those_who_played_at_one(hosts):
    host, _ = await evening_with_guests(hosts)
    host.console.does(p.Rename("Hana"))
    host.quit()
    again = await hosts(headless=True).open()
    assert [person.name for person in again.table.roster] == ["Ann", "Bob", "Cy", "Di"]


async def test_an_evening_that_cannot_be_read_is_a_new_one(hosts):
    host = await hosts().open()
    code = host.invitation.code
    host.quit()
    with Party() as party:
        party.store.set_setting("table-1", {"people": "scribble"})
    assert (await hosts().open()).invitation.code != code
