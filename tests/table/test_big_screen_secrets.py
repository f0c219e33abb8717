"""Games and the finale at random, with a search of everything that the big screen is sent.

What is public is worked out from the state alone. The players' own screens get the same search,
which must find there the secrets that players are sent, or it would prove nothing.
"""

import random
import re

import msgspec
import pytest

from partygames import protocol as m
from partygames.catalog.games import FINALE, GAMES
from partygames.cli import options
from partygames.sketch.ops import Begin, End
from tests.support.evening import play_doodle
from tests.support.seats import GUEST, Party

SEED = "a-seed-that-is-secret"
SECRETS = {
    "codenames": {"key", "token"},
    "duet": {"key", "token"},
    "pictionary": {"word", "near miss", "token"},
    "doodle": {"word", "near miss", "written", "token"},
    "telephone": {"word", "written", "ink", "token"},
}
SHORT = {"pictionary": {"squares": 10}, "doodle": {"rounds": 1}}
MOST_STEPS = 3000

# Each word of the deck, a near miss of one, and whatever is written has a stem of its own.
STEM = re.compile(r"(zq[a-z]{6})([a-z]{2})")
KINDS = {"ra": "word", "rx": "near miss", "wx": "near miss", "wr": "written"}


def stem(rng):
    return "zq" + "".join(rng.choice("bdfgklmnpt") + rng.choice("aeiou") for _ in range(3))


def made_public(name, state):
    """The texts and the pads that this state shows to everybody. None stands for every pad."""
    if name == "pictionary":
        return state.texts(state.last_round.prompts) if state.last_round else (), None
    if name == "doodle":
        return [state.turn.prompt.text] * (state.phase == "reveal"), None
    if name == "telephone":
        shown = [entry for chain in state.shown for entry in chain]
        if state.phase == "show" and state.teasing and state.place < len(state.shown[-1]):
            shown.pop()
        return [entry.text for entry in shown], {entry.pad for entry in shown}
    return () if name == FINALE.name else state.words, ()


class Search:
    def __init__(self, table):
        self._table = table
        self.public, self.public_pads, self.tokens = set(), set(), set()

    def watch(self, screen):
        found = set()

        def deliver(event):
            screen.events.append(event)
            found.update(self._secrets_in(event))

        screen.link.deliver = deliver
        return found

    def _secrets_in(self, event):
        text, game = msgspec.json.encode(event).decode().lower(), self._table.game
        state = game.match.state
        texts, pads = made_public(game.rules.name, state)
        self.public |= {each[0] for each in STEM.findall(" ".join(texts).lower())}
        # The finale names an earlier game's pad in the same way.
        self.public_pads |= {
            f"{game.id}-{pad}" for pad in (game.match.sketches if pads is None else pads) if pad
        }
        if SEED in text:
            yield "seed"
        if any(token in text for token in self.tokens):
            yield "token"
        for start, end in STEM.findall(text):
            if start not in self.public or end.endswith("x"):
                yield KINDS[end]
        if isinstance(event, m.Inked):
            yield from ["ink"] * self.public_pads.isdisjoint({event.pad, f"{game.id}-{event.pad}"})
        if isinstance(event, m.Pictures):
            yield from ["ink"] * (event.total > len(self.public_pads))
        board = event.game.shows.board if isinstance(event, m.Frame) else None
        for tile in getattr(board, "tiles", ()) if state.phase != "over" else ():
            if not tile.covered and (tile.mark or tile.colour != "plain" or board.yours):
                yield "key"
        if any("✓" in caption for caption in getattr(board, "captions", ())):
            yield "vote"
        letters = [each for each in getattr(board, "blanks", ()) if each != "_"]
        if letters and state.phase == "sketch" and len(letters) > state.turn.hints:
            yield "hidden letter"


def something_to_do(rng, screen, state):
    game = screen.game
    if game.curtains and not game.revealed and rng.random() < 0.7:
        return m.Reveal(rng.choice(game.curtains).seat)
    if (pads := [each.pad for each in game.pads if each.mine]) and rng.random() < 0.4:
        return m.Draw(rng.choice(pads).id, (Begin("pen", 0, 9, 9), End()))
    actions = [each for each in game.shows.actions if each.id != "rekey" or rng.random() < 0.1]
    if not actions:
        return m.Conceal()
    action = rng.choice(actions)
    while action.choices:
        action = rng.choice(action.choices)
    if not action.typed:
        return m.Play(action.move)
    text = {"clue": "ocean 2"}.get(action.id, f"{stem(rng)}wr")
    if action.move["move"] == "guess":
        is_doodle = game.name == "doodle"
        prompt = state.turn.prompt.text if is_doodle else state.texts(state.round.prompts)[0]
        text = rng.choice(["teapot", f"{prompt[:-1]}x", f"{prompt[:-1]}x", prompt])
    if action.typed.draft and rng.random() < 0.3:
        return m.Draft(action.typed.draft, text)
    return m.Play(action.move, text)


def play_on(rng, party, screens, tv, most_steps):
    """How many steps it took."""
    for step in range(most_steps):
        if tv.game.is_over:
            return step
        screen = rng.choice(screens)
        screen.asks(something_to_do(rng, screen, party.state))
        if rng.random() < 0.1:
            party.timing.advance(4)
            tv.does(m.AskPictures())
    return most_steps


@pytest.mark.parametrize("at_console", [0, 2], ids=["all on phones", "two at the console"])
@pytest.mark.parametrize("name", [name for name in GAMES if name in SECRETS])
def test_nothing_that_it_is_sent_holds_a_secret(name, at_console, tmp_path):
    rng, words = random.Random(1), tmp_path / "words.txt"
    words.write_text("\n".join(f"{stem(rng)}ra" for _ in range(150)))
    with Party(headless=not at_console) as party:
        tv, phones = party.big_screen(), [party.guest(f"P{n}") for n in range(5 - at_console)]
        for number in range(at_console):
            party.console.does(m.AddPlayer(f"C{number}"))
        search, screens = Search(party.table), [*phones, *filter(None, [party.console])]
        search.tokens = {phone.token for phone in phones}
        on_the_tv, elsewhere = search.watch(tv), [search.watch(each) for each in screens]
        plan = options.plan(name, 5, [str(words)], **SHORT.get(name, {}))
        party.table.evening.current.deal(plan, SEED)
        party.table.publish()
        phones[0].link.deliver(phones[0].heard(m.Seated)[0])
        steps = play_on(rng, party, screens, tv, MOST_STEPS)
        assert tv.game.is_over and search.public
        # The finale must not tell what a game that was cut short had yet to show.
        party.table.evening.current.deal(plan, f"{SEED} too")
        party.table.publish()
        play_on(rng, party, screens, tv, steps // 2)
        (party.console or phones[0]).does(m.EndEvening())
        play_on(rng, party, screens, tv, MOST_STEPS)
        assert tv.game.is_over and tv.game.name == FINALE.name
    assert on_the_tv == set()
    assert set().union(*elsewhere) - {"vote"} == SECRETS[name]


def test_a_vote_in_the_finale_is_shown_to_its_voter_alone():
    with Party() as party:
        tv, players = party.big_screen(), party.gather(3, GUEST)
        play_doodle(party, players)
        party.console.does(m.EndEvening())
        party.console.plays("next")
        search = Search(party.table)
        found = [search.watch(each) for each in (*players, tv)]
        players[0].plays("vote", finalist=players[0].actions["vote"].move["finalist"])
        assert found == [{"vote"}, set(), set(), set()] and "1 of 3" in tv.shows.advice


def test_every_game_is_searched():
    assert set(SECRETS) == set(GAMES)
