"""Duet at the table, which knows nothing of it."""

import pytest

from partygames import protocol as m
from partygames.core.party import Party as Names
from partygames.core.party import Team
from partygames.games.duet.state import other
from partygames.table.seating.knowledge import SEEN_SECRET
from partygames.table.storage.saves import latest_game
from tests.support.duet import A, B, on_key
from tests.support.seats import Party

MARKS = {"agent": "◆", "bystander": "○", "assassin": "X"}


def key_on(player):
    """The marks on the cards that are showing."""
    return [tile.mark for tile in player.shows.board.tiles if tile.mark and not tile.covered]


def key_of(party, side):
    state = party.state
    return [MARKS[who] for at, who in enumerate(state.key[side]) if at not in state.covered]


def word(party, side, identity):
    return on_key(party.state, side, identity)[0]


def press(player, action, *picks):
    """Picks a card by its word, and any other choice by its label."""
    chosen = player.actions[action]
    for pick in picks:
        labels = (pick, f"{chosen.label} {pick.upper()}")
        chosen = next(choice for choice in chosen.choices if choice.label in labels)
    player.does(m.Play(chosen.move))


def win(party):
    for giver in (A, B):
        party.console.plays("clue", word="qqq", count=9, side=giver)
        for each in on_key(party.state, giver, "agent"):
            party.console.plays("guess", word=each)


def lose(party):
    party.console.plays("clue", count=1, side=A)
    party.console.plays("guess", word=word(party, A, "assassin"))


def to_sudden_death(party):
    party.console.plays("clue", count=1)
    while party.state.turns_left:
        party.console.plays("foul")


def seated(party, players=2, **rules):
    ann, bo = party.joins("Ann"), party.joins("Bo")
    party.deal("duet", players, **rules)
    assert (ann.seat, bo.seat) == (A, B)
    return ann, bo


def start_with(party, *names):
    teams = (Team("", names[::2]), Team("", names[1::2]))
    party.console.does(m.PutAway(), m.SetTeams(Names(len(names), teams)), m.Start("duet"))
    return party.state.options.rung


def offer(player):
    return next(each for each in player.frame.offers if each.game == "duet")


def settings(console):
    return {each.label: each for each in console.frame.set_up.settings}


def choose(console, label, choice):
    (command,) = [each for each in settings(console)[label].choices if each.label == choice]
    console.does(command.request)


def test_one_laptop_has_a_curtain_for_each_key_and_both_guess_in_the_open(party):
    party.deal("duet")
    console = party.console
    assert (console.curtains, key_on(console)) == ([A, B], [])
    for side in (A, B):
        console.does(m.Reveal(side))
        assert (console.shows.screen, key_on(console)) == ("key", key_of(party, side))
    console.does(m.Play(console.actions["clue"].move, "qqq 2"))
    assert (party.state.giver, console.shows.screen, key_on(console)) == (B, "grid", [])
    press(console, "guess", word(party, B, "agent"))
    console.does(m.Reveal(A))
    assert list(console.actions) == ["foul"] and "hide your key" in console.shows.headline
    console.does(m.Conceal())
    press(console, "pass")
    assert (console.curtains, console.shows.headline) == ([A, B], "▲ Side A gives a clue")
    press(console, "spoken", "1")
    press(console, "guess", word(party, A, "bystander"))
    assert console.curtains == [B, A]


def test_behind_one_curtain_nobody_gives_the_other_sides_clue(party):
    party.deal("duet")
    press(party.console, "spoken", "1", "▲ Side A")
    press(party.console, "guess", word(party, A, "bystander"))
    party.console.does(m.Reveal(A))
    assert "clue" not in party.console.actions and not party.console.tries("clue", count=1)


def test_a_doubtful_clue_can_be_insisted_on_from_behind_the_curtain(party):
    party.deal("duet")
    console = party.console
    console.does(m.Reveal(B))
    near = next(each for each in party.state.words if each.isalpha()) + "like"
    assert not console.asks(m.Play(console.actions["clue"].move, f"{near} 1"))
    console.does(console.heard(m.Refused)[-1].insist.request)
    assert (party.state.giver, party.state.clue.doubtful) == (B, True)


def test_at_the_console_sudden_death_is_played_by_naming_the_side(party):
    party.deal("duet")
    to_sudden_death(party)
    for side, label in ((B, "■ Side B"), (A, "▲ Side A")):
        press(party.console, "guess", word(party, other(side), "agent"), label)
        assert (party.state.log[-1].side, party.state.log[-1].identity) == (side, "agent")


def test_two_seats_play_a_whole_game_each_on_its_own_key(headless):
    ann, bo = seated(headless)
    for giver, guesser in ((bo, ann), (ann, bo)):
        assert giver.curtains == [giver.seat] and giver.game.your_turn
        giver.does(m.Reveal())
        guesser.does(m.Reveal())
        giver.does(m.Play(giver.actions["clue"].move, "qqq 9"))
        for each in on_key(headless.state, giver.seat, "agent"):
            assert [key_on(p) for p in (ann, bo)] == [key_of(headless, side) for side in (A, B)]
            press(guesser, "guess", each)
    assert ann.shows.headline == "You win! Well played, Ann and Bo."
    assert ann.shows.board == bo.shows.board and all(t.note for t in bo.shows.board.tiles)


def test_the_console_and_a_watcher_get_no_key_that_is_on_a_seat(party):
    ann, bo = seated(party)
    cy = party.joins("Cy")
    cy.does(m.Sit())
    ann.does(m.Reveal())
    for screen in (party.console, cy, bo):
        assert not screen.asks(m.Reveal(A))
        assert "for Bo to find" not in screen.everything
    assert "for Bo to find" in ann.everything


def test_one_side_can_be_at_the_console_and_the_other_on_a_phone(party):
    party.deal("duet")
    bo = party.guest("Bo", B)
    assert party.console.curtains == [A]
    assert party.console.actions["spoken"].choices[1].move["side"] == A
    to_sudden_death(party)
    assert {each.move["side"] for each in party.console.actions["guess"].choices} == {A}
    press(bo, "guess", word(party, A, "agent"))
    assert party.state.agents_left == 14


@pytest.mark.parametrize(("count", "sides"), [(3, [A, A, B]), (4, [A, A, B, B])])
def test_three_or_four_people_share_the_sides_and_each_sees_that_key(headless, count, sides):
    players = headless.gather(count)
    players[0].does(m.Start("duet"))
    assert sorted(player.seat for player in players) == sides
    for player in players:
        player.does(m.Reveal())
        assert key_on(player) == key_of(headless, player.seat)
    next(player for player in players if player.seat == B).plays("clue", count=2)
    for player in [each for each in players if each.seat == A]:
        press(player, "guess", word(headless, B, "agent"))
    assert headless.state.agents_left == 13


def test_whoever_has_seen_one_key_can_neither_get_nor_take_the_other(party):
    ann, _ = seated(party)
    ann.does(m.Sit(B), m.Sit(A), m.Reveal(), m.Conceal())
    assert not ann.asks(m.Reveal(B))
    ann.does(m.Sit(), m.Rename("Anna"))
    for wish in (m.Sit(B), m.Sit(bench=1)):
        assert not ann.asks(wish) and ann.refusal == SEEN_SECRET
    assert not party.console.asks(m.Sit(B, who="Anna"))
    ann.drops()
    back = party.joins("Anna", B, token=ann.token)
    assert back.link.person is ann.link.person and back.seat != B and not back.asks(m.Reveal(B))


def test_whoever_read_a_key_at_the_console_cannot_take_the_other_on_a_seat(party):
    start_with(party, "Ann", "Bo")
    party.console.does(m.Reveal(A), m.Conceal())
    ann = party.joins("Ann")
    assert ann.seat == A and not ann.asks(m.Sit(B))


def test_a_new_key_lets_people_change_sides_and_its_undo_does_not_show_them_both(party):
    ann, _ = seated(party)
    ann.does(m.Reveal(), m.Conceal())
    ann.plays("rekey")
    ann.does(m.Sit(B), m.Reveal())
    party.console.does(m.TakeBack())
    assert (key_on(ann), ann.curtains, ann.actions) == ([], [], {})


def test_partners_chat_and_point_but_not_in_sudden_death(party):
    ann, bo = seated(party)
    ann.does(m.Reveal(), m.Say("good luck"), m.Point(3))
    assert (bo.news, bo.heard(m.Pointed)[-1].pointers) == ("good luck", {"Ann": 3})
    to_sudden_death(party)
    assert bo.game.pointers == {}
    for player in (ann, bo):
        assert player.game.muted and not player.asks(m.Say("hm")) and not player.asks(m.Point(3))
    ann.plays("guess", word=word(party, B, "assassin"))
    bo.does(m.Say("oh no"))


def test_the_timer_spends_a_turn(party):
    party.deal("duet", timer=30)
    party.console.plays("clue", count=1)
    party.timing.advance(31)
    assert (party.state.giver, party.state.turns_left) == (B, 8)


def test_a_seat_undoes_a_guess_once_the_partner_agrees(headless):
    ann, bo = seated(headless)
    ann.plays("clue", count=1)
    before = headless.state
    bo.plays("guess", word=word(headless, A, "bystander"))
    bo.does(m.TakeBack())
    assert headless.state != before
    ann.answers()
    assert headless.state == before


def test_undoing_the_end_hides_the_keys_again_and_says_that_they_were_shown(party):
    party.deal("duet")
    lose(party)
    assert len(key_on(party.console)) == 25
    party.console.does(m.TakeBack())
    assert key_on(party.console) == [] and "had been shown" in party.console.log[-1]


def test_a_game_is_resumed_with_its_marks_its_undo_and_who_knows_which_key():
    with Party() as party:
        ann, bo = seated(party, mistakes=2)
        ann.does(m.Reveal())
        ann.plays("clue", word="qqq", count=2)
        bo.plays("guess", word=word(party, A, "agent"))
        before = party.state
        bo.plays("guess", word=word(party, A, "bystander"))
        saved = party.state
    with Party() as party:
        assert party.store.games.latest(1)[0].summary == "agents left: 14, turns left: 8"
        party.console.does(m.Resume(latest_game(party.store)))
        ann = party.joins(token=ann.token)
        assert (party.state, ann.seat, ann.asks(m.Sit(B))) == (saved, A, False)
        party.console.does(m.TakeBack())
        assert party.state == before


def test_it_deals_from_codenames_lists_and_shares_their_memory_of_words(party, tmp_path):
    words = [f"word{a}{b}" for a in "abcde" for b in "abcdefghij"]
    (path := tmp_path / "ours.txt").write_text("\n".join(words))
    console, dealt = party.console, []
    console.does(m.OpenSetUp("duet"))
    assert console.frame.set_up.lists == ("codenames",)
    assert "codenames-kids" in console.frame.set_up.lists_on_offer
    for game in ("codenames", "duet"):
        console.does(m.SetLists(game, (str(path),)), m.Start(game))
        dealt += party.state.words
    assert sorted(dealt) == words


def test_it_is_suggested_to_two_people_and_offered_to_one(party):
    console = party.console
    assert not offer(console).suggested
    console.does(m.SetPlayers(2), m.OpenSetUp("codenames"))
    assert offer(console).suggested and console.frame.set_up.advice == "For 2 players, try Duet."
    (alone,) = offer(console).alone
    console.does(alone.request)
    assert (alone.label, console.curtains, party.state.options.computer) == ("Duet", [A], (B,))


def test_set_up_starts_on_the_ladder_and_offers_fixed_turns_and_mistakes(party):
    console = party.console
    console.does(m.SetPlayers(2), m.OpenSetUp("duet"))
    assert offer(console).summary == "2 players, level 1 of 10: 11 turns"
    assert "Turns" not in settings(console)
    for label, choice in (("Difficulty", "Fixed"), ("Turns", "7"), ("Mistakes", "2")):
        choose(console, label, choice)
    assert offer(console).summary == "2 players, 7 turns and 2 mistakes"
    console.does(m.Start("duet"))
    win(party)
    assert console.game.record == "7 turns and 2 mistakes: won 1 of 1 game. Best score: 6."
    console.does(m.Rematch(console.game.id))
    assert (party.state.turns_left, party.state.mistakes_left) == (7, 2)
    choose(console, "Difficulty", "The ladder")
    assert offer(console).summary == "2 players, level 1 of 10: 11 turns"


def test_a_rematch_climbs_a_rung_after_a_win_and_stays_after_a_loss(party):
    console, rungs = party.console, [start_with(party, "Ann", "Bo")]
    for play in (win, lose, win):
        play(party)
        record = console.game.record
        console.does(m.Rematch(console.game.id))
        rungs.append(party.state.options.rung)
    assert (rungs, party.state.turns_left) == ([1, 2, 2, 3], 9)
    assert record == "The ladder: won 2 of 3 games. Best score: 2."
    assert console.frame.score == "Ann and Bo: 2"


def test_a_win_that_is_undone_climbs_nothing(party):
    start_with(party, "Ann", "Bo")
    win(party)
    party.console.does(m.TakeBack())
    assert start_with(party, "Ann", "Bo") == 1


def test_the_ladder_remembers_each_pair_across_restarts_whoever_takes_which_side():
    with Party() as party:
        for _ in range(2):
            start_with(party, "Ann", "Bo")
            win(party)
        assert start_with(party, "Ann", "Cy") == 1
        win(party)
    with Party() as party:
        groups = [("bo", "Ann"), ("Ann", "Cy"), ("Bo", "Cy"), ("Ann", "Bo", "Cy")]
        assert [start_with(party, *names) for names in groups] == [3, 2, 1, 1]


def test_two_people_who_gave_no_names_do_not_climb_the_computers_ladder(party):
    console = party.console
    console.does(m.SetPlayers(2), m.Start("duet"))
    win(party)
    console.does(m.Start("duet", alone="duet"))
    assert party.state.options.rung == 1
    console.does(m.Start("duet"))
    assert party.state.options.rung == 2
