"""A walk through every screen, and each phase of each game, that reads no text to find its way.

Each part yields a name and the screen, in the language that is being spoken, with its word lists.
"""

import importlib
import pkgutil
import re
from contextlib import asynccontextmanager, contextmanager

from msgspec.structs import replace
from textual.widgets import Input, OptionList

from partygames import protocol as m
from partygames import ui
from partygames.cli import options
from partygames.core.machine import TABLE
from partygames.core.translation import language
from partygames.games.codenames import moves as codenames
from partygames.games.duet import moves as duet
from partygames.games.pictionary import moves as pictionary
from partygames.games.telephone.board import REPLAY_SECONDS
from partygames.games.telephone.scene import TEASE_SECONDS
from partygames.sketch.polylines import to_ops
from partygames.table.requests.games import ENDING_SECONDS
from partygames.ui.screens.base import TableScreen
from partygames.ui.screens.dialogs import Dialog
from partygames.ui.screens.plain_game import PlainGameScreen
from partygames.ui.widgets.label import Label
from partygames.ui.widgets.painted import Painted
from tests.support.evening import HOUSE, play_doodle
from tests.support.faults import held_by_another
from tests.support.screens import console_of, seat
from tests.support.seats import GUEST, Party
from tests.support.ui_games import seed_for

INVITATION = m.Invitation(
    "otter-kite-banjo",
    2222,
    "ssh -p 2222 otter-kite-banjo@192.0.2.10",
    "SHA256:" + "x" * 43,
    "http://192.0.2.10:8222/#otter-kite-banjo",
    "192.0.2.10:8222",
)
# Four names, and something to type that is no card and no prompt.
_TYPED = {
    "ru": ("Аня", "Борис", "Вера", "Глеб", "чудеса"),
    "ja": ("さくら", "ひろし", "ゆうこ", "健太", "ふしぎ"),
    "zh": ("小明", "王芳", "李雷", "奶奶", "奇迹"),
}
# What these do comes first. The rest is a summary of a game, which is meant to give way.
_ENDS_IN_DETAIL = {("HomeScreen", "link-r"), ("InvitationScreen", "ItemList")}


class _OpenDoors:
    invitation = INVITATION


def _names():
    return _TYPED.get(language(), ("Anna", "Boris", "Vera", "Hugo"))[:4]


def _word():
    return _TYPED.get(language(), ("abracadabra",))[-1]


@contextmanager
def _party(**settings):
    with Party(**settings) as party:
        party.table.evening.offers.use_tonight(language())
        yield party


def _deal(party, game, players=None, seed="1", **rules):
    plan = replace(options.plan(game, players, None, **rules), language=language())
    party.table.evening.current.deal(plan, seed)
    party.table.publish()


async def _play(screen, *moves):
    """For whoever is due."""
    for move in moves:
        refusal = screen.table.game.play(TABLE, move)
        assert refusal is None, refusal
        screen.table.publish()
    await screen.settle()


async def _send(screen, request):
    screen.app.session.send(request)
    await screen.settle()


async def _enter(screen, text):
    await screen.paste(text)
    await screen.press("enter")
    await screen.wait(0.6)


async def _later(screen, seconds):
    """With any fanfare over, since it hides the screen."""
    await screen.wait(seconds)
    await screen.press("end")


async def _opened(screen, **keys):
    for name, key in keys.items():
        await screen.press(key)
        yield name.replace("_", "-"), screen
        await screen.press("escape")


async def _scribble(screen):
    x, y, width, height = screen.page.query_one("DrawingPad").region
    corners = ((1, 1), (3, 1), (2, 3), (1, 1))
    await screen.drag(
        [(x + width * across // 4, y + height * down // 4) for across, down in corners]
    )


def _draw(player):
    pad = next(each.pad for each in player.game.pads if each.mine)
    player.does(m.Draw(pad.id, tuple(to_ops(HOUSE))))


@asynccontextmanager
async def _console(size, game=None, shared=False, **deal):
    with _party(shared=shared) as party:
        if game:
            _deal(party, game, **deal)
        async with console_of(party, size) as screen:
            yield party, screen


@asynccontextmanager
async def _seat(size, game, own, others, **deal):
    """The seat `own`, and a player with no screen for each of the `others`."""
    with _party() as party:
        _deal(party, game, **deal)
        name, *names = _names()
        players = [party.guest(*each) for each in zip(names, others, strict=False)]
        async with seat(party.table, name, own, size, GUEST) as screen:
            yield party, screen, *players


async def at_home(size):
    async with _console(size) as (party, screen):
        yield "home", screen
        keys = {"set_up": "u", "word_lists": "w", "languages": "l", "help": "f1"}
        async for each in _opened(screen, **keys):
            yield each
        await screen.press("f")
        await _scribble(screen)
        yield "free-pad", screen
        async for each in _opened(screen, free_pad_help="f1", leaving="escape", title="ctrl+s"):
            yield each
        await screen.press("ctrl+s", "enter", "escape", "g")
        yield "gallery", screen
        await screen.press("enter", "space")
        yield "picture", screen
        await screen.press("escape", "escape")
        party.table.evening.doors = _OpenDoors()
        party.guest(_names()[0]).does(m.Say(_word()))
        async for each in _opened(screen, invitation="i", teams="v"):
            yield each
        async for each in _opened(screen, quit="ctrl+c"):
            yield each
        with held_by_another(party.store):
            party.store.set_setting("ink", "ascii")
            party.table.publish()
            async for each in _opened(screen, not_saved="ctrl+c"):
                yield each
            yield "warning", screen
        await screen.resize(60, 12)
        yield "too-small", screen
    with _party() as party:
        party.guest(_names()[1])
        async with seat(party.table, size=size, origin=GUEST) as screen:
            yield "name", screen
            await _enter(screen, _names()[0])
            yield "lobby", screen
            screen.app._hear(m.Lost())
            await screen.settle()
            yield "waiting", screen


async def codenames_at_the_console(size):
    async with _console(size, "codenames", timer=120) as (party, screen):
        yield "clue", screen
        async for each in _opened(screen, curtain="s"):
            yield each
        await screen.lift_curtain()
        yield "key", screen
        await _enter(screen, f"{_word()} 2")
        yield "guess", screen
        await _enter(screen, party.word(party.state.turn))
        await _enter(screen, _word())
        yield "no-such-card", screen
        keys = {"menu": "ctrl+o", "undo": "ctrl+z", "log": "ctrl+l", "help": "f1"}
        async for each in _opened(screen, **keys):
            yield each
        await _play(screen, codenames.Foul())
        yield "cover", screen
        await _play(screen, codenames.Pass(), codenames.Clue(1))
        await screen.press("ctrl+p")
        yield "paused", screen
        await screen.press("ctrl+p")
        await _enter(screen, party.word("assassin"))
        yield "assassin", screen
        await _later(screen, 4)
        yield "over", screen
    async with _console(size, "codenames", shared=True) as (party, screen):
        await screen.press("s")
        yield "curtain-on-a-tv", screen
        party.table.evening.doors = _OpenDoors()
        party.table.publish()
        await screen.settle()
        yield "curtain-with-a-qr-code", screen


async def codenames_on_a_seat(size):
    seats = ["red-spymaster", "red-operative", "blue-spymaster", "blue-operative"]
    for own in seats[:2]:
        others = [each for each in seats if each != own]
        async with _seat(size, "codenames", own, others) as (party, screen, _, *rivals):
            if party.state.turn == "blue":
                await _play(screen, codenames.Clue(1), codenames.Guess(party.word("bystander")))
            yield f"{own}-clue", screen
            if own == "red-spymaster":
                await screen.lift_curtain()
                yield f"{own}-key", screen
            await _play(screen, codenames.Clue(2, _word(), insist=True))
            await _play(screen, codenames.Guess(party.word("red")))
            await screen.wait(1)
            yield f"{own}-guess", screen
            await _play(screen, codenames.Guess(party.word("bystander")))
            await _later(screen, 3)
            yield f"{own}-rivals-turn", screen
            if own == "red-operative":
                rivals[0].drops()
                await screen.wait(120)
                yield "somebody-is-away", screen


async def duet_at_the_console(size):
    async with _console(size, "duet", turns=6, ladder=False) as (party, screen):
        yield "clue", screen
        await screen.press("s")
        yield "curtain", screen
        await screen.press("down")
        await screen.wait(0.6)
        await screen.press("enter")
        yield "key", screen
        await _enter(screen, f"{_word()} 2")
        yield "guess", screen
        await _to_sudden_death(screen)
        yield "sudden-death", screen
        side, partner = party.state.key
        await _play(screen, duet.Guess(_on_the_key(party.state, partner, "assassin"), side))
        await _later(screen, 4)
        yield "over", screen


async def duet_on_a_seat(size):
    rules = {"turns": 6, "ladder": False}
    async with _seat(size, "duet", "side-a", ["side-b"], **rules) as (_, screen, partner):
        await screen.lift_curtain()
        yield "clue", screen
        partner.plays("clue", word=_word(), count=2, insist=True)
        await screen.settle()
        yield "guess", screen
        await _to_sudden_death(screen)
        yield "sudden-death", screen


def _on_the_key(state, side, identity):
    cards = zip(state.words, state.key[side], strict=True)
    return next(word for word, kind in cards if kind == identity and word in state.showing)


async def _to_sudden_death(screen):
    game = screen.table.game
    for _ in range(6):
        if screen.state.phase == "clue":
            game.play(TABLE, duet.Clue(1))
        game.play(TABLE, duet.Guess(_on_the_key(screen.state, screen.state.giver, "agent")))
        game.play(TABLE, duet.Pass())
    assert screen.state.phase == "sudden-death"
    screen.table.publish()
    await _later(screen, 3)


async def pictionary_at_the_console(size):
    async with _console(size, "pictionary", squares=10) as (party, screen):
        yield "board", screen
        async for each in _opened(screen, curtain="s"):
            yield each
        await screen.lift_curtain()
        yield "prompt", screen
        await screen.press("enter")
        await _scribble(screen)
        yield "sketch", screen
        await screen.wait(61)
        yield "buzzer", screen
        await screen.press("1")
        yield "reveal", screen
        async for each in _opened(screen, tonights_pictures="f6"):
            yield each
        await screen.press("enter")
        await _later(screen, 3)
        yield "rolled", screen
        await _send(screen, party.console.commands["put-away"].request)
        yield "home-with-a-game", screen
        async for each in _opened(screen, saves="m"):
            yield each
        _deal(party, "pictionary", seed=seed_for("two-images"), challenge=True, squares=10)
        await screen.settle()
        yield "challenge", screen
        await screen.lift_curtain()
        yield "choose", screen
        await screen.press("enter")
        yield "two-prompts", screen
        await screen.press("enter")
        yield "two-images", screen
        _deal(party, "pictionary", squares=10)
        _win_pictionary(party)
        await _later(screen, 5)
        yield "over", screen


def _win_pictionary(party):
    for _ in range(50):
        moves = [pictionary.Deal(), pictionary.Start(), pictionary.Guessed(party.state.turn)]
        for move in (*moves, pictionary.RollDie()):
            party.table.game.play(TABLE, move)
    assert party.state.phase == "over"
    party.table.publish()


async def pictionary_on_a_seat(size):
    others = ["guesser-1", "picturist-2", "guesser-2"]
    async with _seat(size, "pictionary", "picturist-1", others) as (_, screen, *players):
        yield "board", screen
        await screen.lift_curtain()
        yield "prompt", screen
        players[1].does(m.Reveal())
        await screen.press("enter")
        await _scribble(screen)
        players[0].plays("guess", text=_word())
        await screen.settle()
        yield "sketch", screen
        await screen.press("1")
        yield "reveal", screen
        await _play(screen, pictionary.RollDie())
        await _later(screen, 3)
        yield "rolled", screen
        await screen.lift_curtain()
        await screen.press("enter")
        await screen.wait(61)
        yield "buzzer", screen
        await _play(screen, pictionary.Next())
        yield "not-guessed", screen
    others = ["picturist-1", "picturist-2", "guesser-2"]
    async with _seat(size, "pictionary", "guesser-1", others) as (_, screen, *players):
        await _play(screen, pictionary.Deal(own_pads=True), pictionary.Start())
        _draw(players[0])
        await _enter(screen, _word())
        yield "guess", screen


async def doodle_at_the_console(size):
    async with _console(size, "doodle", players=3, rounds=1) as (_, screen):
        yield "standings", screen
        for turn, shouter in enumerate("232"):
            await screen.lift_curtain()
            if not turn:
                yield "choose", screen
            await screen.press("2")
            await _scribble(screen)
            if not turn:
                yield "sketch", screen
            await screen.press(shouter)
            await _later(screen, 3)
            if not turn:
                yield "answer", screen
            await screen.press("enter")
        await _later(screen, 4)
        yield "podium", screen


async def doodle_on_a_seat(size):
    others = ["player-1", "player-3", "player-4"]
    async with _seat(size, "doodle", "player-2", others, players=4) as (party, screen, *players):
        yield "standings", screen
        players[0].plays("choose", index=0)
        _draw(players[0])
        await _enter(screen, _word())
        yield "guess", screen
        await _enter(screen, party.state.turn.prompt.text.partition("/")[0])
        await screen.wait(2)
        yield "solved", screen
        players[0].plays("give-up")
        await _later(screen, 3)
        yield "answer", screen
        for player in players[1:]:
            party.timing.advance(party.state.options.pause + 1)
            player.plays("choose", index=0)
            player.plays("give-up")
        await screen.wait(party.state.options.pause + 1)
        yield "choose", screen
        await screen.press("1")
        await _scribble(screen)
        yield "sketch", screen


async def telephone_at_the_console(size):
    async with _console(size, "telephone", players=3) as (party, screen):
        yield "pass-it-on", screen
        for step in ("write", "draw", "describe"):
            for player in range(3):
                await screen.lift_curtain()
                if not player:
                    yield step, screen
                if step == "draw":
                    await _scribble(screen)
                    await screen.press("enter")
                else:
                    await _enter(screen, _word())
        yield "teased", screen
        await screen.wait(TEASE_SECONDS)
        await screen.press("space")
        yield "show-phrase", screen
        await screen.press("enter")
        await screen.wait(TEASE_SECONDS + 0.1)
        await screen.wait(REPLAY_SECONDS)
        yield "show-drawing", screen
        while party.state.phase == "show":
            party.console.plays("next")
        await _later(screen, 4)
        yield "album", screen
        await screen.press("right")
        yield "album-chain", screen


async def telephone_on_a_seat(size):
    others = ["player-2", "player-3"]
    async with _seat(size, "telephone", "player-1", others, players=3) as (_, screen, *players):
        yield "write", screen
        await _enter(screen, _word())
        yield "wait", screen
        for player in players:
            player.plays("write", text=_word())
        await screen.settle()
        await _scribble(screen)
        yield "draw", screen
        await screen.press("enter")
        for player in players:
            _draw(player)
            player.plays("done")
        await screen.settle()
        yield "describe", screen
        await _enter(screen, _word())
        for player in players:
            player.plays("write", text=_word())
        await screen.wait(TEASE_SECONDS)
        yield "show", screen


async def finale(size):
    for kind in ("console", "seat"):
        with _party() as party:
            players = [party.guest(name) for name in _names()]
            play_doodle(party, players, [f"doodle-{language()}".removesuffix("-en")])
            party.timing.advance(ENDING_SECONDS)
            party.console.does(party.console.commands["put-away"].request)
            party.console.does(party.console.commands["end-evening"].request)
            opened = console_of(party, size)
            if kind == "seat":
                opened = seat(party.table, _word(), size=size, origin=GUEST)
            async with opened as screen:
                for number in range(20):
                    await _later(screen, 3)
                    yield f"{kind}-{number}-{party.state.phase}", screen
                    if party.state.phase == "over":
                        break
                    if party.state.phase == "vote":
                        await screen.press("2")
                    party.console.plays("next")
                assert party.state.phase == "over"


def every_page():
    """The classes that are shown, as against those that are only built on."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)
    pages = [TableScreen, Dialog]
    for page in pages:
        pages += page.__subclasses__()
    # No game in the register is without screens of its own.
    return {page for page in pages if not page.__subclasses__()} - {PlainGameScreen}


def cut_off(screen):
    """The labels that have no room for all their text, and whatever else has been cut with "…"."""
    found = []
    with screen.app._context():
        visible = screen.page._compositor.visible_widgets
        for label in screen.page.query(Label):
            is_wanted = all(each.display and each.visible for each in label.ancestors_with_self)
            is_out = label not in visible or not label.region.area
            if is_wanted and is_out and _letters(label.content.plain) and not _scrolls(label):
                found.append(f"{label.id} is out of sight: {label.content.plain}")
        for widget, (region, clip) in visible.items():
            if not isinstance(widget, Label | Painted | OptionList | Input) or _scrolls(widget):
                continue
            name = widget.id or type(widget).__name__
            crop = region.intersection(clip).translate(-region.offset)
            shown = "\n".join(strip.text for strip in widget.render_lines(crop))
            if isinstance(widget, Label):
                is_cut = _letters(widget.content.plain) not in _letters(shown)
            else:
                is_cut = _is_left_open(shown) or bool(re.search(r"\w…", shown.replace("…»", "")))
            if is_cut and (type(screen.page).__name__, name) not in _ENDS_IN_DETAIL:
                found.append(f"{name}: {' '.join(shown.split())}")
    return found


def _scrolls(widget):
    return any(getattr(each, "show_vertical_scrollbar", False) for each in widget.ancestors)


def _letters(text):
    return "".join(char for char in text if char.isalnum() or char == "»")


def _is_left_open(text):
    """A message of the made-up language has no end. In a list, the first may have no start."""
    depth = 0
    for char in text:
        depth = max(0, depth + (char == "«") - (char == "»"))
    return depth > 0


PARTS = (
    at_home,
    codenames_at_the_console,
    codenames_on_a_seat,
    duet_at_the_console,
    duet_on_a_seat,
    pictionary_at_the_console,
    pictionary_on_a_seat,
    doodle_at_the_console,
    doodle_on_a_seat,
    telephone_at_the_console,
    telephone_on_a_seat,
    finale,
)
