"""Roundabout ways to a secret, to somebody's seat, or to a game that cannot go on."""

import pytest

from partygames import protocol as m
from partygames.table.current import SEATS_GAMES_KEPT
from partygames.table.seating.roster import MOST_PEOPLE
from partygames.table.seating.seating import UNLOCK_SECONDS
from tests.support.consoles import Console
from tests.support.seats import GUEST, PHONE, Party

SEATS = ("red-operative", "red-spymaster", "blue-spymaster", "blue-operative")


def codenames(party, origin=GUEST):
    """The host, P0, is Red's operative, and Red goes first."""
    players = [party.joins(f"P{number}", origin=origin) for number in range(4)]
    party.deal("codenames", 4)
    for player, seat in zip(players, SEATS, strict=True):
        player.does(m.Sit(seat))
    return players


def lose(party):
    operative, spymaster, *others = codenames(party)
    spymaster.does(m.Reveal())
    spymaster.plays("clue", count=1)
    operative.plays("guess", word=party.word("assassin"))
    return operative, spymaster, *others


def saved_game():
    with Party(headless=True) as before:
        players = codenames(before)
        players[1].does(m.Reveal())
        return players[0].game.id, players[1].token


@pytest.mark.parametrize("is_agreed", [False, True])
def test_a_name_alone_gets_no_key_from_a_resumed_game(is_agreed):
    game_id, token = saved_game()
    with Party() as party:
        operative, namesake = party.guest("P0"), party.guest("P1")
        party.console.does(m.Resume(game_id))
        assert (operative.seat, namesake.frame.kind) == ("red-operative", "stranger")
        assert not namesake.asks(m.Reveal())
        party.console.answers(yes=is_agreed)
        owner = namesake if is_agreed else party.guest(token=token)
        assert owner.seat == "red-spymaster"


def test_a_phone_that_blinked_during_a_resume_keeps_its_seat():
    game_id, _ = saved_game()
    with Party() as party:
        phone = party.joins("P0", origin=PHONE)
        phone.drops()
        party.console.does(m.Resume(game_id))
        assert party.joins(origin=PHONE, token=phone.token).seat == "red-operative"


def test_a_resume_follows_a_new_name_and_does_not_bring_back_somebody_removed(party):
    _, red, blue, _ = codenames(party)
    game_id = red.game.id
    party.console.does(m.PutAway(), m.Remove("P1"), m.Lock(True))
    blue.does(m.Rename("Annie"))
    party.console.does(m.Resume(game_id))
    assert (blue.frame.you, blue.seat) == ("Annie", "blue-spymaster")
    assert party.guest(token=red.token).frame.kind == "stranger"


def test_at_a_locked_table_a_console_players_name_needs_the_consoles_word(party):
    party.console.does(*map(m.AddPlayer, "ABCD"), m.Start("codenames"), m.Lock(True))
    assert party.guest(party.holder("red-spymaster")).frame.kind == "stranger"
    assert len(party.console.frame.asks) == 1


def test_a_host_who_only_watches_is_asked_about_a_claim(headless):
    host, ann = headless.gather(2, GUEST)
    host.does(m.Sit())
    ann.drops()
    back = headless.guest("P1")
    assert back.frame.kind == "stranger"
    host.answers()
    assert back.frame.you == "P1"


def test_the_guest_who_agrees_is_not_told_of_the_hosts_missing_file(party, tmp_path):
    words = tmp_path / "private.txt"
    words.write_text("\n".join(f"entry{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"))
    party.console.does(m.SetLists("codenames", (str(words),)))
    own, (guest, *_) = party.joins("Own"), party.gather(3, GUEST)
    party.console.does(m.Start("pictionary"))
    words.unlink()
    own.does(m.Start("codenames"))
    assert not guest.asks(m.Answer(guest.frame.asks[0].id, True))
    assert "private" in own.refusal and "private" not in guest.everything


def test_changing_teams_does_not_make_a_teammate_the_other_team(headless):
    operative, spymaster, rival, _ = lose(headless)
    operative.does(m.Sit(bench=1), m.TakeBack())
    assert (len(spymaster.frame.asks), len(rival.frame.asks)) == (0, 1)


def play_and_replace(party, starter):
    starter.does(m.Start("pictionary"))
    game = party.table.game
    drawer = next(link for link in party.table.links if game.access.curtains(link))
    assert party.table.handle(drawer, m.Reveal())
    return game.id


def test_resuming_the_oldest_of_the_kept_games_does_not_delete_it(headless):
    host, *_ = headless.gather(4, GUEST)
    first, *_ = (play_and_replace(headless, host) for _ in range(SEATS_GAMES_KEPT + 1))
    host.does(m.Resume(first), m.PutAway(), m.Resume(first))
    assert host.game.id == first


def test_a_kept_game_that_was_played_on_at_another_console_is_not_pushed_out(headless):
    host, *_ = headless.gather(4, GUEST)
    first, _ = (play_and_replace(headless, host) for _ in range(2))
    with Console() as other:
        other.send(m.Resume(first))
        other.play_to("sketch")
        state = other.state
    for _ in range(SEATS_GAMES_KEPT):
        play_and_replace(headless, host)
    with Console() as other:
        other.send(m.Resume(first))
        assert other.state == state


@pytest.mark.parametrize("leaving", [m.PutAway(), m.Start("codenames")])
def test_one_seats_many_games_do_not_push_out_anothers(headless, leaving):
    host, busy, *_ = headless.gather(4, GUEST)
    kept = play_and_replace(headless, host)
    host.does(leaving)
    host.asks(m.PutAway())
    busy.link.person.is_host, host.link.person.is_host = True, False
    for _ in range(SEATS_GAMES_KEPT + 3):
        play_and_replace(headless, busy)
    busy.does(m.Resume(kept))
    assert host.game.id == kept


def test_passers_by_do_not_push_out_a_phone_that_is_offline(headless):
    *_, phone = codenames(headless, PHONE)
    phone.drops()
    headless.timing.advance(1)
    for number in range(MOST_PEOPLE):
        headless.guest(f"Passer {number}").drops()
    assert headless.joins(origin=PHONE, token=phone.token).seat == "blue-operative"


def test_a_rule_that_would_leave_a_role_empty_gives_way_and_says_so(headless):
    host, _ = headless.gather(2, GUEST)
    host.does(m.SetRules("codenames", {"mode": "classic"}), m.Start("codenames"))
    assert (headless.state.options.mode, host.game.notice) == ("coop", "")
    assert host.news == "Mode: Two teams does not suit 2 players, who get: Co-op."


def test_without_a_console_wishes_for_seats_leave_no_role_empty(headless):
    wishes = ("red-operative", "blue-operative", "red-operative", "red-spymaster")
    players = [headless.guest(f"P{number}", seat) for number, seat in enumerate(wishes)]
    players[0].does(m.Start("codenames"))
    assert {player.seat for player in players} == set(SEATS)
    assert players[3].seat == "red-spymaster"


def test_a_spymaster_who_has_looked_is_not_skipped_for_the_only_guesser(headless):
    host, _, blue, _ = codenames(headless)
    blue.does(m.Reveal())
    assert not host.asks(m.Skip("blue-spymaster"))
    blue.drops()
    host.does(m.Skip("blue-spymaster"))
    assert headless.holder("blue-spymaster") == "P3"


def test_a_host_who_says_goodbye_hands_on_at_once(headless):
    host, next_host = headless.gather(2, GUEST)
    host.does(m.Goodbye())
    assert next_host.frame.is_host


def test_a_locked_table_that_everybody_has_left_opens_again(headless):
    host = headless.guest("Ann")
    host.does(m.Lock(True))
    host.drops()
    headless.timing.advance(UNLOCK_SECONDS - 1)
    assert headless.guest("Bo").frame.kind == "stranger"
    headless.timing.advance(1)
    assert headless.guest("Cy").frame.is_host


def test_a_newcomer_fills_the_place_of_somebody_who_left(headless):
    codenames(headless)[3].does(m.Goodbye())
    assert headless.guest("New").seat == "blue-operative"


def test_newcomers_who_only_watch_do_not_shrink_the_party(party):
    party.console.does(m.SetPlayers(6))
    for watcher in party.gather(3, GUEST):
        watcher.does(m.Sit())
    assert party.table.roster.headcount() == 6
