import pytest

SEATS = ["player-1", "player-2", "player-3"]


def line(y):
    return [[[100, 900], [y, y]]]


@pytest.fixture
def game(pipe):
    return pipe("telephone", "--players", 3, "--seed", "s")


def play_to_the_show(game):
    for seat in SEATS:
        game.do(seat, "write", text=f"by {seat}")
    for y, seat in enumerate(SEATS):
        game.do(seat, "draw", strokes=line(y))
        game.do(seat, "done")
    for seat in SEATS:
        view = game.do(seat, "write", text=f"line {game.look(seat)['given']['strokes'][0][1][0]}")
    return view


def test_a_whole_game_is_shown_one_entry_at_a_time(game):
    start = game.look()
    assert (start["step"], start["steps"], start["task"], start["given"]) == (1, 3, None, None)
    assert (start["waiting"], start["chains"]) == (SEATS, [])
    view, counts = play_to_the_show(game), []
    assert view["chains"] == [[{"seat": "player-1", "text": "by player-1"}]]
    assert "author" in game.error("player-2", "next")
    while view["phase"] == "show":
        counts.append(sum(map(len, view["chains"])))
        view = game.do(view["chains"][-1][0]["seat"], "next")
    assert counts == [1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9]
    for _, drawing, guess in view["chains"]:
        y = SEATS.index(drawing["seat"])
        assert (drawing["strokes"], guess["text"]) == (line(y), f"line {y}")
    assert game.ask("table", "look")["moves"] == []


def test_done_can_be_taken_back_until_the_step_ends(game):
    assert game.do("player-1", "write", text="oops")["waiting"] == SEATS[1:]
    assert "writing" in game.error("player-1", "write", text="again")
    assert game.do("player-1", "reopen")["waiting"] == SEATS
    game.do("player-1", "write", text="meant")
    game.do("table", "timeout")
    assert {"text": "meant"} in [game.look(seat)["given"] for seat in SEATS]
    assert "done" in game.error("player-1", "reopen")
    assert "late" in game.error("player-1", "done", turn_id=1)


def test_what_cannot_be_handed_in_is_refused_with_its_cause(game):
    assert game.error("player-1", "write", text=" \n") == "Write something first."
    assert "81 characters" in game.error("player-1", "write", text="x" * 81)
    assert "Only a player" in game.error("table", "write", text="for whom?")
    assert "host" in game.error("player-1", "timeout")
    game.do("table", "timeout")
    assert game.error("player-1", "done", inked=["player-1-step-2"]) == "Draw something first."
    assert "writing" in game.error("player-1", "write", text="a drawing is due")


def test_everybody_laughs_once_and_never_at_their_own(game):
    play_to_the_show(game)
    assert "your own" in game.error("player-1", "laugh")
    assert game.do("player-2", "laugh")["laughs"] == [[1]]
    assert "have laughed" in game.error("player-2", "laugh")


@pytest.mark.parametrize(
    ("arguments", "steps"),
    [((), 4), (("--players", 20), 7), (("--players", 20, "--steps", 20), 20), (("--steps", 9), 4)],
)
def test_there_are_as_many_steps_as_players_up_to_a_limit(pipe, arguments, steps):
    assert pipe("telephone", *arguments).look()["steps"] == steps


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--players", 2), "add --computer player-3"),
        (("--players", 21), "at most 20"),
        (("--players", 3, "--computer", "player-9"), "cannot sit in player-9"),
    ],
)
def test_numbers_that_cannot_play_are_refused(command, capsys, arguments, cause):
    assert command("telephone", *arguments) != 0
    assert cause in capsys.readouterr().err


def test_the_computer_makes_up_the_numbers_and_can_be_borrowed(pipe):
    game = pipe("telephone", "--players", 2, "--computer", "player-3", "--words", "telephone-de")
    for step in (1, 2, 3):
        assert (game.look()["step"], game.look()["waiting"]) == (step, SEATS[:2])
        for seat in SEATS[:2]:
            game.do(seat, "computer")
    while (view := game.do("table", "next"))["phase"] == "show":
        pass
    assert all(a["text"] and b["strokes"] and c["text"] for a, b, c in view["chains"])
