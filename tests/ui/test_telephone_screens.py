from html.parser import HTMLParser

from partygames import protocol as m
from partygames.games.telephone.board import REPLAY_SECONDS
from partygames.games.telephone.scene import TEASE_SECONDS
from partygames.ui.pad.view import PadView
from tests.support.screens import console, seat
from tests.support.seats import Player

HOSTILE = '<script>alert("x")</script> [b]&amp;'
LINE = [(x, 8) for x in range(10, 70, 3)]


async def play_at_the_console(screen):
    for step in range(3):
        for player in range(3):
            await screen.lift_curtain()
            if step == 1:
                await screen.drag(LINE)
                await screen.press("enter")
            else:
                await screen.enter(HOSTILE if step else f"phrase{player}")
            assert "phrase" not in screen.text and "script" not in screen.text
            await screen.wait(0.6)


def ink_on(screen):
    return len(screen.page.query(PadView).last().sketch.ops)


async def test_three_play_at_one_laptop_watch_the_show_and_save_the_album(home):
    async with console("telephone", players=3) as screen:
        await play_at_the_console(screen)
        await screen.press("enter")  # Too soon: the first phrase has yet to be shown.
        assert (screen.state.phase, screen.state.place) == ("show", 0)
        await screen.wait(TEASE_SECONDS)
        for key in ("space", "space", "space", "enter"):
            await screen.press(key)
            await screen.wait(0.6 * (key == "space"))
        assert len(screen.state.chains[0][0].laughs) == 2 and not screen.page.line.value
        await screen.wait(TEASE_SECONDS + 0.1)
        await screen.wait(REPLAY_SECONDS / 2)
        half = ink_on(screen)
        assert "phrase0" in screen.text.replace(" ", "")
        await screen.wait(REPLAY_SECONDS / 2)
        assert 0.4 < half / ink_on(screen) < 0.6
        await screen.press("enter")
        await screen.wait(TEASE_SECONDS + 0.1)
        assert HOSTILE[:25] in screen.text
        while screen.state.phase == "show":
            screen.app.session.send(m.Play({"move": "next"}))
        await screen.settle()
        assert "Most laughed at: Player 1, with 2 laughs" in screen.text
        await screen.press("left", "ctrl+e")
        assert "Player 3's chain, 4 of 4" in screen.text
        await screen.wait(0.1)
    (path,) = (home / "exports").glob("*.html")
    page, tags, texts = HTMLParser(), [], []
    page.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    page.handle_data = texts.append
    page.feed(path.read_text("utf-8"))
    assert texts.count(HOSTILE) == 3
    assert [found["pathlength"] for tag, found in tags if tag == "polyline"] == ["1"] * 3
    assert not [tag for tag, found in tags if tag == "script" or {"src", "href"} & found.keys()]


async def test_a_seat_takes_an_idea_takes_it_back_and_has_its_half_typed_text_handed_in():
    async with (
        console("telephone", players=3, computer=["player-3"]) as host,
        seat(host.table, "Ann", "player-1") as ann,
    ):
        Player(host.table, m.Hello("Bo"))  # The step waits for him.
        first = host.state.idea("player-1")
        await ann.press("ctrl+n", "ctrl+f")
        await ann.wait(0.6)
        await ann.press("ctrl+z")
        assert ann.page.line.value == host.state.idea("player-1") != first
        await ann.type(" at")
        await ann.wait(45)
        assert host.state.chains[0][0].text == f"{host.state.idea('player-1')} at"
        assert "Draw: " in ann.text and "Draw: " not in host.text
