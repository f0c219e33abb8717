"""Eight people on SSH, phones and the console play Telephone, and the host is killed."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.hosting.guests import SSH_LINE, take_seats
from tests.hosting.headless import ANY_PORTS
from tests.hosting.hosts import make_key, ssh_line
from tests.support.processes import stored, stored_state
from tests.support.seats import Party
from tests.support.terminal import PARTYGAMES
from tests.web.conftest import browser, phones
from tests.web.phones import HOST, until

__all__ = ["browser", "phones"]
pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]
ON_SSH, ON_PHONES = ("Ann", "Bo", "Cy"), ("Di", "Eve", "Flo", "Gus")
EVERYBODY = ("Mira", *ON_SSH, *ON_PHONES)
NEXT_WITHOUT_THE_BEATS = """async (count) => {
  const { send } = await import(new URL("line.js", document.querySelector("[type=module]").src));
  for (let n = 0; n < count; n++) send("Play", { move: { move: "next" }, moment: null });
}"""


def phrase(name, step):
    return f"zq{name.lower()}{step}x"


def lift_curtain(console, pattern):
    console.wait_for("Mira: it is your turn")
    console.lift_curtain(pattern)


def pads_sent(phone):
    events = map(json.loads, phone.messages)
    return {event["pad"] for event in events if event["type"] == "Inked"}


async def test_no_entry_is_lost_or_seen_before_its_time(crowd, phones, tmp_path, home):
    with Party() as earlier:
        earlier.table.evening.offers.set_rules("telephone", 8, {"timer": 0, "steps": 3}, False)
    console = first_console = crowd.open([*PARTYGAMES, "host", *ANY_PORTS])
    port, code = console.wait_for(SSH_LINE).groups()
    url = f"http://{HOST}:{console.wait_for(r'or open 127.0.0.1:([0-9]+)')[1]}/#{code}"
    console.send("Mira\r")
    console.wait_for("(?s)Mira.*Mira")
    lines = {name: ssh_line(tmp_path, port, code, [make_key(tmp_path, name)]) for name in ON_SSH}
    # One at a time, since a busy machine may not start three before the table stops waiting.
    guests = first_guests = {name: take_seats(crowd, {name: lines[name]})[name] for name in lines}
    di, eve, flo, gus = mobiles = await phones.join(url, ON_PHONES)
    await di.taps("Start Telephone")

    # Everybody writes.
    for phone in mobiles:
        await phone.types("Your phrase", phrase(phone.name, 1))
    lift_curtain(console, "Write something")
    for name, terminal in {**guests, "Mira": console}.items():
        terminal.wait_for("Your phrase")
        terminal.send(f"{phrase(name, 1)}\r")

    # Everybody draws. Gus leaves with nothing drawn, Hal arrives, and the host is killed.
    lift_curtain(console, "Draw: zq")
    for terminal in (*guests.values(), console):
        terminal.wait_for("(?s)Draw: zq.*Pen")
        terminal.drag([(x, 8) for x in range(10, 70, 10)])
    for phone in (di, eve, flo):
        await phone.has_a_pad()
        await phone.draws([(400, 400), (3400, 1400)])
    await di.taps("Done")
    seats = {member["name"]: member["seat"] for member in di.frame["people"]}
    await gus.taps("Menu", "Leave the table", "Leave the table")
    (hal,) = await phones.join(url, ["Hal"])
    await hal.sees(re.compile("You are watching.*Gusaway"))
    crowd.until(lambda: len(stored("SELECT DISTINCT pad FROM ink")) == 7, "the ink to be stored")
    console.process.kill()
    await eve.sees("Reconnecting")
    console = crowd.open([*PARTYGAMES, "host", *ANY_PORTS])
    console.wait_for("Step 2 of 3.*OPEN")
    guests = {}
    for name, line in lines.items():
        guests[name] = crowd.open(line)
        guests[name].wait_for("(?s)Draw: zq.*[-_]{30}.*Pen")
    for phone in (di, eve, flo, hal):
        await expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
    for phone in (eve, flo):
        await phone.taps("Done")
    for guest in guests.values():
        guest.insist("enter", "handed in")
    lift_curtain(console, "Draw: zq")
    console.insist("enter", "Step 3")

    # They say what they see, but for whoever gets the phrase that Gus never drew.
    def given(name, step):
        state = stored_state()
        return state["chains"][state["routes"][step - 1][seats[name]]][: step - 1][-1]

    drawers = [name for name in EVERYBODY[:-1] if "text" in given(name, 3)]
    assert len(drawers) == 1
    lift_curtain(console, "What is this|Draw: zq")
    for phone in (di, eve, flo):
        if phone.name in drawers:
            await phone.has_a_pad()
            await phone.draws([(400, 1400), (3400, 400)])
            await phone.taps("Done")
        else:
            await phone.types("It is", phrase(phone.name, 3))
        await phone.sees("handed in")
    for name, terminal in {**guests, "Mira": console}.items():
        terminal.wait_for("What is this|(?s:Draw: zq.*Pen)")
        if name in drawers:
            terminal.drag([(x, 12) for x in range(10, 70, 10)])
        else:
            terminal.send(phrase(name, 3))
        if terminal is not console:
            terminal.insist("enter", "handed in")

    written = [phrase(name, step) for name in EVERYBODY for step in (1, 3)]
    screens = {name: (first_guests[name], guests[name]) for name in ON_SSH}
    screens |= {"Mira": (first_console, console)} | {each.name: (each,) for each in mobiles[:3]}
    for name, own in screens.items():
        worked_from = [given(name, step) for step in (2, 3)]
        sent = {text for text in written if any(screen.was_sent(text) for screen in own)}
        expected = {entry["text"] for entry in worked_from if "text" in entry}
        assert sent - {phrase(name, 1), phrase(name, 3)} == expected
        if name in ON_PHONES:
            others = {pad for pad in pads_sent(own[0]) if not pad.startswith(f"{seats[name]}-")}
            assert others == {entry["pad"] for entry in worked_from if "pad" in entry}
    await hal.sees("Waiting for Mira")
    assert not pads_sent(hal) and not any(map(hal.was_sent, written))

    # The show.
    console.insist("enter", "Chain 1 of 8")
    await hal.taps(re.compile("Laugh"))
    for terminal in (console, *guests.values()):
        terminal.wait_for("HA")
    console.press("ctrl+o")
    console.click(*console.find("Hand over hosting"))
    console.wait_for("Who hosts")
    console.keep_still()
    console.click(*console.find(r"\bFlo\b"))
    await flo.sees("Next")
    await flo.page.evaluate(NEXT_WITHOUT_THE_BEATS, 23 + 8)  # Each entry, and each chain's close.
    for terminal in (console, *guests.values()):
        terminal.wait_for("Most laughed at: Mira")
    await hal.sees("The biggest laugh")
    await until(lambda: len(pads_sent(hal)) == 8)
    panels = [p for strip in hal.frame["game"]["shows"]["board"]["strips"] for p in strip["panels"]]
    missing = {phrase("Gus", 3), phrase(drawers[0], 3)}
    assert {panel["text"] for panel in panels} - {""} == set(written) - missing
    assert len({panel["pad"] for panel in panels} & pads_sent(hal)) == 8
    assert not (home / "crash.log").exists()
