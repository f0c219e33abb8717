"""Phones at the table of a real `partygames host`, which runs in a pseudo-terminal."""

import asyncio
import re
import signal
from contextlib import contextmanager

import numpy
import pytest
import zxingcpp
from playwright.async_api import expect

from tests.support.processes import wait_until
from tests.support.seats import Party
from tests.support.terminal import PARTYGAMES, Terminal
from tests.web.phones import HOST, until, write_prompts

in_a_browser = pytest.mark.asyncio(loop_scope="module")
pytestmark = pytest.mark.slow

HOSTING = [*PARTYGAMES, "host", "--no-ssh", "--web-port", 0]
BRAILLE = "[\u2801-\u28ff]"


def scan(terminal):
    """What a camera would read. Lines have gaps between them, which show the cells' background."""
    screen, rows = terminal.screen, []
    for y in range(screen.lines):
        cells = [screen.buffer[y][x] for x in range(screen.columns)]
        upper = [_brightness(cell.bg) for cell in cells]
        lower = [_brightness(cell.fg if cell.data == "▄" else cell.bg) for cell in cells]
        rows += [upper] * 9 + [lower] * 7 + [upper]
    picture = numpy.array(rows, numpy.uint8).repeat(8, axis=1)
    code = zxingcpp.read_barcode(picture)
    if code is None:
        return None
    corner = code.position.top_left
    assert picture[corner.y + 4, corner.x + 4] < 128, "Most cameras cannot read it inverted."
    return code.text


def _brightness(colour):
    return max(bytes.fromhex(colour)) if re.fullmatch("[0-9a-f]{6}", colour) else 0


@contextmanager
def hosting(*options):
    """A console whose output is read whenever the test waits."""
    loop = asyncio.get_running_loop()
    with Terminal([*HOSTING, *options]) as console:
        loop.add_reader(console.fd, console.read)
        try:
            yield console
        finally:
            loop.remove_reader(console.fd)


async def address_on(console):
    """From its QR code, but under a name that is not a secure context."""
    await shows(console, "Scan, or open")
    return (await until(lambda: scan(console))).replace("127.0.0.1", HOST)


async def shows(console, pattern):
    await until(lambda: re.search(pattern, console.text))


async def whoever_has_the_turn(everybody):
    def due():
        return [each for each in everybody if (each.frame["game"] or {}).get("your_turn")]

    return (await until(due))[0]


@pytest.mark.parametrize("size", [(80, 23), (200, 50)])
def test_the_qr_code_holds_the_address_and_the_code(size):
    with Terminal(HOSTING, *size) as console:
        lines = r"(?s)Scan, or open (\S+).*Code: (\S+).*Only this machine"  # The note is last.
        address, code = console.wait_for(lines, timeout=60).groups()
        assert wait_until(console, lambda: scan(console)) == f"http://{address}/#{code}"


@in_a_browser
async def test_four_phones_play_codenames_through_a_restart_of_the_host(phones):
    with hosting() as console:
        everybody = await phones.join(await address_on(console))
        await shows(console, "Dee")
        await everybody[0].taps("Start Codenames")
        spymaster = await whoever_has_the_turn(everybody)
        team = spymaster.seat.partition("-")[0]
        operative = await phones.holding(f"{team}-operative")
        await spymaster.taps("See the key")
        await spymaster.types("Your clue", "qqq unlimited")
        await shows(console, "QQQ")
        first, *rest = spymaster.showing(team)
        await operative.guesses(first)
        await shows(console, f"{team.title()}: 8 left")
        assert b"Yours:" not in console.raw
        console.process.send_signal(signal.SIGKILL)
        await operative.sees("Reconnecting")

    with hosting() as console:
        for phone in everybody:
            await expect(phone.page.get_by_text("Reconnecting")).to_have_count(0)
        for word in rest[:-1]:
            await operative.guesses(word)
        assert [phone for phone in everybody if phone.was_sent_a_key] == [spymaster]
        await operative.guesses(rest[-1])  # The ending shows everybody the key.
        await shows(console, f"(?i){team} wins")
        await operative.sees(f"{team.title()} wins!")


@in_a_browser
async def test_four_fingers_play_pictionary_and_the_console_shows_their_ink(phones, tmp_path):
    with Party() as earlier:  # On a slow machine a real clock would run out, or pause itself.
        earlier.table.evening.offers.set_rules("pictionary", 4, {"timer": 0})
    with hosting("--words", write_prompts(tmp_path)) as console:
        everybody = await phones.join(await address_on(console))
        await everybody[0].taps("Start Pictionary")
        holder = await whoever_has_the_turn(everybody)
        team = int(holder.seat[-1])
        rival = await phones.holding(f"picturist-{3 - team}")
        guesser = await phones.holding(f"guesser-{team}")
        await holder.taps("See the prompt")
        await holder.sees(re.compile(r"all at once\. No letters"))
        (prompt,) = holder.frame["game"]["shows"]["board"]["prompts"]
        await holder.taps("Start the clock")
        for picturist in (holder, rival):
            await picturist.has_a_pad()
            ink = len(re.findall(BRAILLE, console.text))
            await picturist.touches("Start", (400, 400))
            await picturist.touches("Move", (3400, 1400))
            await until(lambda ink=ink: len(re.findall(BRAILLE, console.text)) > ink + 20)
            await picturist.touches("End")
        assert {phone for phone in everybody if phone.was_sent(prompt)} == {holder, rival}
        assert prompt.encode() not in console.raw.lower()

        await guesser.types("Guess", prompt)
        await shows(console, f"{guesser.name} .* guessed it")
        await guesser.taps("Roll the die")
        await shows(console, r"rolled \d")
