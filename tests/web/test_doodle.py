"""A whole game of Doodle, with real phones and real SSH seats, in which nothing leaks."""

import re
from itertools import islice

import msgspec
import pytest

from partygames import protocol as m
from partygames.table.seating import roster
from tests.hosting.hosts import Host, Ssh, ssh_line
from tests.web.phones import HOST, until

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

SMALL, KEYBOARD_UP = (360, 640), (360, 340)
# No two prompts share a letter, and nothing else at the table is in this script.
LETTER = re.compile("[\u1200-\u1248\u1260-\u1288\u12d8-\u1310]")
_LETTERS = iter(LETTER.findall("".join(map(chr, range(0x1200, 0x1311)))))
PROMPTS = ["".join(islice(_LETTERS, 6)) for _ in range(15)]


class SshSeat:
    """It keeps what the table sent its seat's process, as well as all that reached its terminal."""

    def __init__(self, host, folder, name):
        line = ssh_line(folder, host.invitation.ssh_port, host.invitation.code, flags=["-tt"])
        self.name, self.ssh = name, Ssh(line, folder / name, (), {"LANG": "C.UTF-8"})
        self._host, self._events = host, []

    @property
    def messages(self):
        return [*self._events, self.ssh.text]

    async def sits(self):
        await self.ssh.shows("your name")
        self.presses(f"{self.name}\r")
        link = await until(lambda: link_of(self._host, self.name))
        deliver = link.deliver

        def note(event):
            self._events.append(msgspec.json.encode(event).decode())
            deliver(event)

        link.deliver = note

    def presses(self, keys):
        self.ssh.process.stdin.write(keys.encode())
        self.ssh.process.stdin.flush()

    async def is_shown(self, text, times):
        await until(lambda: self.ssh.text.count(text) >= times)

    async def chooses(self):
        await self.is_shown("pick one to draw", 1)
        self.presses("2")

    async def guesses(self, text):
        self.presses(f"{text}\r")


def link_of(host, name):
    return next((x for x in host.table.links if x.person and x.person.name == name), None)


def letters_sent(player):
    return set(LETTER.findall("".join(player.messages)))


async def test_five_finish_a_game_and_no_guesser_is_sent_a_hidden_letter(
    phones, tmp_path, monkeypatch
):
    monkeypatch.setattr(roster, "SILENCE_SECONDS", float("inf"))  # This test's clock leaps.
    (tmp_path / "prompts.txt").write_text("\n".join(PROMPTS), encoding="utf-8")
    host = await Host(headless=True, words=(str(tmp_path / "prompts.txt"),)).open()
    seats = [SshSeat(host, tmp_path, name) for name in ("Dee", "Eve")]
    try:
        url = host.invitation.url.replace("127.0.0.1", HOST)
        players = [*await phones.join(url, ("Ana", "Ben", "Cy"), size=SMALL), *seats]
        for each in seats:
            await each.sits()
        for request in (m.SetRules("doodle", {"rounds": 1, "timer": 10}), m.Start("doodle")):
            assert host.table.handle(link_of(host, "Ana"), request)
        may_know = {player: set() for player in players}
        for drawer in players:
            await play_a_turn(
                host, drawer, [each for each in players if each is not drawer], may_know
            )
        await players[0].sees(
            "share the win" if len(host.table.game.scene.outcome.winners) > 1 else "wins"
        )
        assert await players[0].page.locator(".podium li").count() == 3
        for each in seats:
            await each.is_shown("Rematch", 1)
        assert [letters_sent(each) - may_know[each] for each in players] == [set()] * 5
    finally:
        for each in seats:
            each.ssh.close()
        host.quit()


async def play_a_turn(host, drawer, guessers, may_know):
    offered = [each.text for each in host.state.turn.choices]
    may_know[drawer].update(*offered)
    asked = {
        each: each.ssh.text.count("what is it?") for each in guessers if isinstance(each, SshSeat)
    }
    await (drawer.chooses() if isinstance(drawer, SshSeat) else drawer.taps(offered[1]))
    await until(lambda: host.state.phase == "sketch")
    prompt = offered[1]
    host.timing.advance(9)
    hint = host.table.game.rules.view(host.state, "table").hint
    assert hint.count("_") == 4
    for guesser in guessers:
        # Each is searched as late as can be: after the others' near misses and right answers.
        may_know[guesser].update(hint.replace("_", ""))
        await until(lambda g=guesser: letters_sent(g) >= set(hint) - {"_"})
        if guesser in asked:
            await guesser.is_shown("hat is it?", asked[guesser] + 1)
        elif host.state.turn_id == 1 and not host.state.turn.solved:
            await sees_all_with_the_keyboard_up(guesser)
        assert letters_sent(guesser) <= may_know[guesser]
        for text in (prompt[:-1], prompt):
            count = len(host.state.turn.guesses)
            await (guesser.guesses(text) if guesser in asked else guesser.types("Guess", text))
            await until(lambda n=count: len(host.state.turn.guesses) > n)
        may_know[guesser].update(prompt)
    assert len(host.state.turn.solved) == 4
    host.timing.advance(7.5)


async def sees_all_with_the_keyboard_up(phone):
    await phone.page.get_by_role("textbox", name="Guess", exact=True).focus()
    await phone.resizes(KEYBOARD_UP)
    for part in (".blanks", ".paper", ".guessers", ".feed", ".dock input", "[role=timer]"):
        box = await phone.page.locator(part).bounding_box()
        assert box["height"] >= 15 and 0 <= box["y"] <= KEYBOARD_UP[1] - box["height"], part
    await phone.resizes(SMALL)
