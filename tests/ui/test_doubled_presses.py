"""A doubled Enter, click or command key does what one does."""

import re
from itertools import cycle

import pytest

from partygames import protocol as m
from partygames.core.machine import Timeout
from partygames.games.telephone.scene import TEASE_SECONDS
from partygames.ui.screens.dialogs import Dialog
from tests.support.consoles import Console
from tests.support.quick_draw import QuickDraw
from tests.support.screens import console, console_of, seat
from tests.support.seats import Party, dealer_with
from tests.support.ui_games import begin_sketch, ink, words_of

GAPS = cycle((0.12, 0.3, 0.3))


async def double(screen, press):
    """The first half must do something, and the second nothing."""
    handle, asked = screen.table.handle, []

    def watched(link, request):
        asked.append(request)
        return handle(link, request)

    def effects():
        return len(asked), list(screen.app.screen_stack), screen.app.session.unsent.text

    await screen.wait(0.6)
    screen.table.handle, before = watched, effects()
    await screen.land(press)
    once = effects()
    await screen.wait(next(GAPS))
    await screen.land(press)
    screen.table.handle = handle
    assert before != once == effects(), f"{press}: {asked}\n{screen.text}"


async def answer_twice(screen):
    while isinstance(screen.page, Dialog):
        await double(screen, "enter")


class Dealer(Console):
    """Deals afresh at a running screen's table."""

    def __init__(self, screen):
        self.table, self._session = screen.table, screen.app.session

    @property
    def frame(self):
        return self._session.frame

    def draw(self):
        """No control depends on the ink."""


async def reach(screen, game, step):
    table = Dealer(screen).start(game, **({"timer": 60} if game == "pictionary" else {}))
    if game == "duet" and step != "clue":
        await screen.settle()
        await screen.press("2")
        await screen.wait(0.6)
        await screen.press(*["enter"] * isinstance(screen.page, Dialog))
    else:
        table.play_to({"key": "clue"}.get(step, step))
    await screen.settle()
    if step in ("key", "study"):
        screen.app.session.send(m.Reveal())
    await screen.press("down" if step == "guess" else "end")


def in_the_footer(screen):
    keys = (each.binding for each in screen.page.active_bindings.values())
    return [each for each in keys if re.match("enter|digit|shortcut|curtain|hide", each.action)]


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        ("codenames", ["clue", "key", "guess", "over"]),
        ("duet", ["clue", "guess"]),
        ("pictionary", ["ready", "study", "sketch", "buzzer", "roll", "over"]),
    ],
)
async def test_every_control_of_a_game_by_click_or_by_key_and_then_its_yes(game, steps):
    async with console(game) as screen:
        tried = set()
        for step in steps:
            await reach(screen, game, step)
            for binding in in_the_footer(screen):
                if binding.description not in tried:
                    tried.add(binding.description)
                    await double(screen, screen.find_in_the_footer(binding.description))
                    await answer_twice(screen)
                    await reach(screen, game, step)
            labels = [each.label for each in screen.page.menu_items() if not each.key]
            offered = [*screen.app.session.game.shows.actions, *screen.app.session.frame.commands]
            for label in {each.label for each in offered}.intersection(labels) - tried:
                tried.add(label)
                await screen.go_to_in_the_menu(re.escape(label))
                await answer_twice(screen)
                await reach(screen, game, step)
        assert len(tried) >= 6 and tried & {"Guess", "Roll the die"}, tried


async def test_the_keys_that_move_a_round_on():
    async with console() as screen:
        await double(screen, "p")
        await screen.press("ctrl+s")
        for key in ("enter", "enter", "ctrl+p", "ctrl+p", "1", "enter"):
            await double(screen, key)
        assert (screen.state.phase, screen.state.turn_id) == ("ready", 2)


async def test_guess_by_a_card_and_by_enter():
    async with console("codenames") as screen:
        await screen.press("2")
        first, second, *_ = words_of(screen, "red")
        await screen.click(first)
        await double(screen, screen.find(first))
        await screen.type(second)
        await double(screen, "enter")
        assert (screen.state.guesses_made, screen.state.phase) == (2, "guess")


async def test_start_send_agree_and_done_at_a_seat():
    with Party(dealer=dealer_with(QuickDraw())) as party:
        bo, cy = party.joins("Bo"), party.joins("Cy")
        async with seat(party.table, "Ann", size=(80, 40)) as ann:
            await double(ann, ann.find("Start Quick Draw"))
            await ann.type("a title")
            await double(ann, "enter")
            bo.does(m.Start("duet"))
            cy.does(m.Start("codenames"))
            await ann.settle()
            await double(ann, ann.find("(?<= )No "))
            assert len(ann.app.session.frame.asks) == 1


async def test_a_pad_and_its_toolbar_take_every_click():
    async with console("pictionary") as screen:
        await begin_sketch(screen)
        for spot in ((20, 8), (22, 8), (24, 8)):
            await screen.land(spot)
        assert len(ink(screen, rows=range(2, 19))) == 3
        for _ in range(2):
            await screen.land(screen.find("Undo"))
        assert len(ink(screen, rows=range(2, 19))) == 1


async def test_the_keys_that_move_doodle_on():
    async with console("doodle", players=3) as screen:
        await screen.press("ctrl+s")
        for key in ("enter", "2"):
            await double(screen, key)
        assert screen.state.phase == "sketch"
        await double(screen, "2")
        assert (screen.state.phase, len(screen.state.turn.solved)) == ("reveal", 1)
        await double(screen, "enter")
        assert (screen.state.phase, screen.state.turn_id) == ("choose", 2)


async def test_the_keys_that_move_telephone_on():
    async with console("telephone", players=3) as screen:
        await screen.lift_curtain()
        await screen.type("a cat")
        await double(screen, "enter")
        assert screen.state.done == ("player-1",)
        while screen.state.phase == "work":
            Dealer(screen).play(Timeout())
        await screen.wait(TEASE_SECONDS + 0.1)
        await double(screen, "enter")


async def test_a_doubled_key_is_one_vote_in_the_finale():
    with Console() as host:
        host.start("finale")
        async with console_of(host) as screen:
            for key in ("enter", "1"):
                await double(screen, key)
            assert len(host.state.votes) == 1
