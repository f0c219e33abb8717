"""Each screen reads the table in its own language, whoever caused what it reads."""

import random

import msgspec
import pytest

from partygames import protocol as m
from partygames.catalog.games import FINALE, GAMES
from partygames.core.translation import speaking, tr
from partygames.store.folders import home
from partygames.store.store import Store
from tests.support.made_up import MADE_UP, english_in, installed
from tests.support.seats import Party, Restartable
from tests.table import test_any_requests as walk

NAMES = ["Аня", "Боря", "Вера", "Гена", "Даша", "Егор"]
WORDED = {
    "label", "question", "note", "text", "title", "pitch", "summary", "meaning", "advice", "role",
    "reason", "headline", "notice", "pause", "record", "score", "reader", "secret", "heading",
    "paragraphs", "author",
}  # fmt: skip
# Seats, lists and moves have one name in every language, and a program's mistakes stay in English.
NOT_FOR_PLAYERS = ("no such seat", "Bad ", "not a move of", "takes no text")


def words_in(value, is_worded=False):
    if isinstance(value, dict):
        for name, each in value.items():
            if name not in ("request", "move", "draft", "board"):
                yield from words_in(each, name in WORDED)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from words_in(each, is_worded)
    elif is_worded and isinstance(value, str):
        yield value


def all_words(player):
    return set(words_in(msgspec.to_builtins(player.events)))


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_asked_no_screen_gets_anothers_language(game, monkeypatch):
    monkeypatch.setattr(walk, "NAMES", NAMES)
    rng = random.Random(game)
    with installed(), Party(headless=True) as party:
        languages = [MADE_UP, "en", MADE_UP, "en", MADE_UP]
        players = [party.guest(n, language=x) for n, x in zip(NAMES, languages, strict=False)]
        players[0].does(m.SetLanguage("ru"), m.Start(game))
        for _ in range(200):
            player = rng.choice([each for each in players if each.link in party.table.links])
            ask = walk.any_request if rng.random() < 0.4 else walk.something_offered
            request = ask(rng, player)
            if not isinstance(request, m.Speak | m.SetLanguage | m.Hello | m.Goodbye | m.Remove):
                player.asks(request)
            party.timing.advance(rng.choice([0, 0, 20]))
    names = ["zebra", "chess", "x", "ru", *walk.SEATS, *FINALE.all_seats, *GAMES]
    for player, language in zip(players, languages, strict=True):
        texts = [x for x in all_words(player) if not any(map(x.__contains__, NOT_FOR_PLAYERS))]
        if language == MADE_UP:
            assert [text for text in texts if english_in(text, names)] == []
            assert sum("«" in text for text in texts) > 30
        else:
            assert [text for text in texts if "«" in text] == []


def test_four_seats_play_a_game_in_four_languages(headless):
    seats = dict(zip(["de", "ru", "ja", "en"], GAMES["codenames"].all_seats, strict=False))
    players = {code: headless.guest(code.upper(), seats[code], language=code) for code in seats}
    players["de"].does(m.Start("codenames"))
    at = {seats[code]: player for code, player in players.items()}
    team = headless.state.turn
    at[f"{team}-spymaster"].does(m.Reveal())
    at[f"{team}-spymaster"].plays("clue", count=0)
    refusals = set()
    for code, player in players.items():
        assert not player.asks(m.Answer(999, True))
        with speaking(code):
            assert player.refusal == tr("That question is no longer open.")
        refusals.add(player.refusal)
    while headless.state.phase != "over":
        at[f"{team}-operative"].plays("guess", word=headless.word(team))
    for code, player in players.items():
        with speaking(code):
            started = tr("{name} started {game}.", name="DE", game=tr("Codenames"))
        assert player.game.is_over and started in [line.text for line in player.frame.feed]
    assert len(refusals) == 4
    assert len({player.shows.headline for player in players.values()}) == 4
    assert len({tuple(player.log) for player in players.values()}) == 4
    assert len({tuple(x.word for x in each.shows.board.tiles) for each in players.values()}) == 1


def test_what_was_kept_is_read_again_in_a_new_language():
    with installed(), Restartable(headless=True) as party:
        players = [party.guest(name) for name in NAMES[:4]]
        players[0].does(m.SetLanguage("ru"), m.Start("codenames"), m.SetTimer(60))
        party.restart()
        back = party.guest(token=players[0].token)
        assert "The timer is now: 1 minute." in back.log
        back.does(m.Speak(MADE_UP))
        assert not english_in(" ".join([*back.log, *(line.text for line in back.frame.feed)]))
        back.does(m.PutAway())
        assert not english_in(back.commands["resume"].label)


@pytest.mark.parametrize("typed", ["Watching", "{name} is here.", "{0.__class__}"])
def test_what_players_type_is_never_translated(headless, typed):
    with installed():
        ann, bo = headless.guest(typed), headless.guest("Bo", language=MADE_UP)
        ann.does(m.Say(typed), m.NameTeam(0, typed))
        assert (bo.frame.feed[-1].author, bo.news, bo.frame.benches[0].title) == (typed,) * 3


def test_the_words_follow_the_hosts_screen_until_somebody_chooses(headless):
    ann, _ = headless.guest("Ann", language="de"), headless.guest("Bo", language="fr")
    offers = headless.table.evening.offers
    assert offers.plan("doodle", 2).language == "de"
    ann.does(m.SetLanguage("it"), m.Speak("es"))
    assert offers.plan("doodle", 2).language == "it"


@pytest.mark.parametrize(("chosen", "dealt"), [("", "pl"), ("nl", "nl")])
def test_a_first_game_offers_the_words_of_the_consoles_language(chosen, dealt):
    if chosen:
        store = Store(home())
        store.set_setting("language", chosen)
        store.close()
    with speaking("pl"), Party() as party:
        assert party.table.evening.offers.plan("doodle", 2).language == dealt


def test_a_line_that_opens_with_a_role_has_a_capital(party):
    party.deal("codenames", 4)
    party.console.does(m.Speak("fr"), m.Reveal())
    assert party.console.shows.headline.startswith("Espion")
