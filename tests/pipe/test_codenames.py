import pytest

SEATS = ("table", "red-spymaster", "red-operative", "blue-spymaster", "blue-operative")


@pytest.fixture
def deal(pipe, words):
    """With this seed, red starts."""
    return lambda *options: pipe("codenames", *words, "--seed", "0", *options)


def showing(game, identity):
    cards = game.look("red-spymaster")["cards"]
    return [card["word"] for card in cards if card["identity"] == identity and not card["covered"]]


def now(view):
    return view["turn"], view["phase"]


@pytest.mark.parametrize("seat", SEATS)
def test_any_seat_may_look_and_only_a_spymaster_sees_identities(deal, seat):
    view = deal().look(seat)
    assert now(view) == ("red", "clue")
    assert (view["clue"], view["guesses_left"], view["winner"]) == (None, None, None)
    assert [sorted(card) for card in view["cards"]] == [["covered", "identity", "word"]] * 25
    secret = {"red", "blue", "bystander", "assassin"} if "spymaster" in seat else {None}
    assert {card["identity"] for card in view["cards"]} == secret


@pytest.mark.parametrize(
    ("clue", "left"), [({"word": "ocean", "count": 3}, 4), ({"count": "unlimited"}, None)]
)
def test_a_clue_comes_back_as_its_word_and_count(deal, clue, left):
    view = deal().do("red-spymaster", "clue", **clue)
    assert (view["clue"], view["guesses_left"]) == ({"word": None, **clue}, left)


def test_a_refusal_is_a_sentence(deal):
    game = deal()
    word = showing(game, "red")[0]
    error = game.error("red-spymaster", "clue", word=word, count=3)
    assert error == f"{word.upper()} is showing on the grid."


def test_a_doubtful_clue_needs_insist_and_strict_refuses_it_even_so(deal):
    game = deal()
    assert game.ask("red-spymaster", "clue", word="word", count=1)["kind"] == "doubtful"
    assert game.do("red-spymaster", "clue", word="word", count=1, insist=True)["clue"]["doubtful"]
    assert "strict" in deal("--strict").error("table", "clue", word="word", count=1, insist=True)


def test_phrases_allows_several_words(deal):
    deal().error("table", "clue", word="deep sea", count=1)
    deal("--phrases").do("table", "clue", word="deep sea", count=1)


def test_a_seat_makes_only_its_own_moves_in_its_own_turn(deal):
    game = deal()
    for seat in ("blue-spymaster", "red-operative"):
        game.error(seat, "clue", count=1)
    game.do("red-spymaster", "clue", count=1)
    for seat in ("red-spymaster", "blue-operative"):
        game.error(seat, "guess", word=showing(game, "red")[0])


@pytest.mark.parametrize("move", ["timeout", "undo"])
def test_timeout_and_undo_are_the_tables_and_need_no_timer(deal, move):
    game = deal()
    game.do("table", "clue", count=1)
    for seat in SEATS[1:]:
        assert "Only the table" in game.error(seat, move)
    assert game.do("table", move)["phase"] == "clue"


def test_a_whole_game_with_every_move_is_played_and_then_undone_step_by_step(deal):
    game = deal()
    views = [game.look()]

    def play(seat, move, **fields):
        game.do(seat, move, **fields)
        views.append(game.look())
        return now(views[-1])

    play("blue-spymaster", "swap", word=showing(game, "red")[0])
    play("red-spymaster", "rekey")
    if views[-1]["turn"] == "blue":
        play("table", "timeout")
    assert play("red-spymaster", "clue", count=2) == ("red", "guess")
    assert play("blue-spymaster", "foul") == ("blue", "cover")
    assert play("blue-spymaster", "cover", word=showing(game, "blue")[0]) == ("blue", "clue")
    play("blue-spymaster", "clue", count=2)
    play("blue-operative", "guess", word=showing(game, "blue")[0])
    assert play("blue-operative", "pass") == ("red", "clue")
    play("red-spymaster", "clue", count=2)
    play("blue-spymaster", "foul")
    assert play("blue-spymaster", "pass") == ("blue", "clue")
    play("blue-spymaster", "clue", count=0)
    for word in showing(game, "blue"):
        play("blue-operative", "guess", word=word)

    assert (views[-1]["phase"], views[-1]["winner"]) == ("over", "blue")
    assert all(card["identity"] for card in views[-1]["cards"])
    assert "over" in game.error("table", "timeout")
    for earlier in reversed(views[:-1]):
        assert game.do("table", "undo") == earlier
    game.error("table", "undo")


@pytest.mark.parametrize("move", ["timeout", "undo", "computer"])
def test_a_move_that_names_an_earlier_turn_is_refused(deal, move):
    game = deal()
    first = game.look()["turn_id"]
    game.do("table", "timeout", turn_id=first)
    assert "too late" in game.error("table", move, turn_id=first)


@pytest.mark.parametrize(
    ("options", "mode"),
    [("--players 2", "coop"), ("--players 3", "three"), ("--players 6 --mode coop", "coop")],
)
def test_the_number_of_players_picks_the_mode_unless_one_is_named(deal, options, mode):
    assert deal(*options.split()).look()["mode"] == mode


def test_in_coop_the_turn_stays_with_the_players_and_a_loss_names_the_other_colour(deal):
    game = deal("--mode", "coop")
    for word in showing(game, "blue"):
        assert now(game.do("table", "timeout")) == ("red", "cover")
        game.error("red-spymaster", "pass")
        view = game.do("red-spymaster", "cover", word=word)
    assert (now(view), view["winner"]) == (("red", "over"), "blue")


def test_a_seed_fixes_the_deal_and_without_one_each_deal_is_new(pipe, words):
    def key(*options):
        return pipe("codenames", *words, *options).look("red-spymaster")

    assert key("--seed", "any text, é") == key("--seed", "any text, é") != key("--seed", "")
    assert key("--seed", "") == key("--seed", "")
    assert key() != key()


def test_every_accepted_reply_names_the_moves_that_its_seat_may_make(pipe):
    script = pipe("codenames", "--seed", 1)
    turn = script.look()["turn"]
    assert script.ask(f"{turn}-operative", "look")["moves"] == []
    assert script.ask(f"{turn}-spymaster", "look")["moves"] == ["clue", "swap", "rekey"]
    assert script.ask("table", "clue", count=1)["moves"] == ["guess", "foul", "rekey", "timeout"]
