"""Plays the real program in pseudo-terminals, and saves the manual's pictures in docs/images.

It needs the DejaVu Sans Mono and Droid Sans Fallback fonts, `ssh` and Chromium.
Everything listens on loopback only.
"""

import argparse
import asyncio
import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from partygames.core.party import Party, Team
from partygames.sketch.ops import COLOURS
from partygames.store.store import Store
from scripts.pictures import cactus
from scripts.pictures.film import Film
from scripts.pictures.screen import MARGIN, paint
from tests.hosting.hosts import ssh_line
from tests.support.terminal import PARTYGAMES, Terminal
from tests.web.phones import HOST, UPRIGHT, Phones, launched

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
WINDOW = (100, 32)
CODE = "amber-otter-42"
# `--code` refuses that code, because these pictures show it.
_WITH_ANY_CODE = (
    "from partygames.remote import room_code as r; r.EXAMPLES = (); import partygames.__main__"
)
ADDRESS = "192.0.2.10"  # Kept for documentation. It is only shown, and never connected to.
SSH_PORT, WEB_PORT = 2222, 8222  # The manual shows the usual ones, so they must be free.
PARTY = Party(4, (Team("", ("Mira", "Theo")), Team("", ("Juno", "Omar"))))
GRID_SEED = "readme"  # Red has HAT and JESTER, and BANNER is a bystander.
CHAIN_SEED = "2"  # The first chain goes to the computer, and then to the second person.
_ENV = {"PARTYGAMES_LISTEN": "127.0.0.1"} | dict.fromkeys(("TMUX", "STY", "ZELLIJ", "NO_COLOR"))


@contextmanager
def console(*arguments: object, party: Party | None = PARTY) -> Iterator[Terminal]:
    with TemporaryDirectory() as home:
        if party:
            store = Store(Path(home))
            store.set_setting("party", party)
            store.close()
        env = _ENV | {"PARTYGAMES_HOME": home}
        with Terminal(
            [PARTYGAMES[0], "-c", _WITH_ANY_CODE, *arguments], *WINDOW, env=env
        ) as terminal:
            terminal.wait_for("Help")
            yield terminal


def still(terminal: Terminal) -> Image.Image:
    terminal.settle(0.5, limit=5)
    return paint(terminal.screen)


def save(image: Image.Image, name: str) -> None:
    image.quantize(255).save(FOLDER / f"{name}.png", optimize=True)


def enter_after_a_pause(terminal: Terminal, shown: str) -> None:
    terminal.wait_for(shown)
    terminal.keep_still(1)
    terminal.press("enter")


def home() -> None:
    with console() as terminal:
        save(still(terminal), "home")
        terminal.press("u")
        terminal.wait_for("(?s)Mira.*Shuffle")
        save(still(terminal), "set-up")


def play() -> None:
    film = Film()
    with console("codenames", "--seed", GRID_SEED) as terminal:
        _codenames(terminal, film)
    with console("pictionary", "--seed", cactus.SEED, "--timer", 90) as terminal:
        _pictionary(terminal, film)
    seats = ("--players", PARTY.players, "--computer", f"player-{PARTY.players + 1}")
    with console("telephone", "--seed", CHAIN_SEED, "--steps", 3, *seats) as terminal:
        _telephone(terminal, film)
    film.save(FOLDER / "play.gif")


def _type(terminal: Terminal, film: Film, text: str, label: str) -> None:
    for length, letter in enumerate(text, 1):
        terminal.send(letter)
        terminal.wait_for(f"{label}: +{text[:length]}")
        film.hold(terminal, 0.1 if length < len(text) else 0.4)
    terminal.press("enter")


def _codenames(terminal: Terminal, film: Film) -> None:
    film.hold(terminal, 1)
    terminal.press("s")
    terminal.wait_for("look away")
    save(still(terminal), "curtain")
    enter_after_a_pause(terminal, "Show the key")
    terminal.wait_for("Yours:")
    save(still(terminal), "key")
    film.hold(terminal, 1)
    _type(terminal, film, "clown 2", "Your clue")
    terminal.wait_for("CLOWN 2")
    film.hold(terminal, 1)
    _type(terminal, film, "jester", "Guess")
    film.follow(terminal, "Red: 8 left", 1)
    save(still(terminal), "codenames")
    _type(terminal, film, "banner", "Guess")
    film.follow(terminal, "Juno gives", 1)


def _pictionary(terminal: Terminal, film: Film) -> None:
    terminal.press("s")
    enter_after_a_pause(terminal, "Show the prompt")
    enter_after_a_pause(terminal, "cactus")
    terminal.wait_for("Erase")
    film.hold(terminal, 0.4)
    (left, top), colour = cactus.paper_corner(terminal), 0
    for name, tool, corners in cactus.STROKES:
        terminal.press("c" * ((COLOURS.index(name) - colour) % len(COLOURS)), tool)
        colour = COLOURS.index(name)
        way = [(left + x, top + y) for x, y in cactus.cell_by_cell(corners)]
        terminal.mouse("press", *way[0])
        for number, point in enumerate(way[1:], 1):
            terminal.mouse("drag", *point)
            if number % 8 == 0:
                film.hold(terminal, 0.08)
        terminal.mouse("release", *way[-1])
        film.hold(terminal, 0.15)
    save(still(terminal), "sketch")
    film.hold(terminal, 0.6)
    terminal.press("2")
    terminal.wait_for("Roll the die")
    save(still(terminal), "reveal")
    film.hold(terminal, 1.8)
    terminal.press("enter")
    film.follow(terminal, "FINISH", 1.8)
    save(still(terminal), "board")


def _telephone(terminal: Terminal, film: Film) -> None:
    """Only the first chain's show is filmed."""
    for text in ("a cat on a ladder", "", "a tiger visits the Eiffel Tower"):
        for _ in PARTY.names:
            terminal.wait_for("your turn")
            terminal.keep_still(1)
            terminal.press("s")
            enter_after_a_pause(terminal, "look away")
            if text:
                terminal.wait_for("Type it")
                terminal.send(text)
            else:
                terminal.wait_for("Erase")
                terminal.drag([(20, 10), (60, 15)])
            enter_after_a_pause(terminal, "Done")
    for laughs, seconds in ((0, 1.2), (0, 1), (3, 1.5), (0, 2.5)):
        terminal.wait_for(r"Chain 1 of(?s:(?!.*Enter: ))")  # The beat before the entry.
        film.hold(terminal, 0.6)
        film.follow(terminal, "Enter: ", seconds)
        for _ in range(laughs):
            terminal.keep_still(1)  # Or it would be taken for a doubled press.
            terminal.press("space")
            film.hold(terminal, 0.4)
        enter_after_a_pause(terminal, "Enter: ")


def _doors() -> list[object]:
    public = ("--public-host", ADDRESS, "--public-url", f"http://{ADDRESS}:{WEB_PORT}/")
    return ["host", "--code", CODE, "--ssh-port", SSH_PORT, "--web-port", WEB_PORT, *public]


def guests() -> None:
    with ExitStack() as stack:
        host = stack.enter_context(console(*_doors(), party=None))
        host.wait_for(f"ssh -p {SSH_PORT} ")
        host.send("Mira\r")
        folder = Path(stack.enter_context(TemporaryDirectory()))
        seats = []
        for name in ("Theo", "Juno", "Omar"):
            seat = stack.enter_context(Terminal(ssh_line(folder, SSH_PORT, CODE), *WINDOW))
            seat.wait_for("your name")
            seat.send(f"{name}\r")
            seat.wait_for("Welcome")
            seats.append(seat)
        host.wait_for("Omar")
        save(still(host), "invitation")
        for seat, line in zip(seats, ("Evening, all!", "Codenames first?"), strict=False):
            seat.send(f"{line}\r")
            seats[-1].wait_for(line[:-1])
        save(still(seats[-1]), "lobby")


def phone() -> None:
    asyncio.run(_phone())


async def _phone() -> None:
    with console("codenames", "--seed", GRID_SEED) as terminal:
        terminal.press("\x1b[15~")  # F5
        port, code = terminal.wait_for(r"(?s)127\.0\.0\.1:(\d+).*?Code: (\S+)").groups()
        terminal.press("escape")
        async with launched() as browser:
            mobile = await Phones(browser).new(device_scale_factor=2, color_scheme="dark")
            await mobile.page.goto(f"http://{HOST}:{port}/#{code}")
            await mobile.types("Your name", "Mira")
            terminal.wait_for("Agree")  # That it really is Mira.
            terminal.keep_still(1)
            terminal.press("ctrl+y")
            await mobile.taps("See the key")
            await mobile.sees("Yours")
            shot = Image.open(io.BytesIO(await mobile.page.screenshot()))
            save(_side_by_side(still(terminal), shot), "phone")


def _side_by_side(screen: Image.Image, shot: Image.Image) -> Image.Image:
    height = screen.height - 2 * MARGIN
    shot = shot.resize((height * UPRIGHT[0] // UPRIGHT[1], height), Image.Resampling.LANCZOS)
    left = screen.width + 3 * MARGIN
    both = Image.new("RGB", (left + shot.width + 2 * MARGIN, screen.height), "#585858")
    both.paste(screen)
    case = (left, 0, both.width - 1, both.height - 1)
    ImageDraw.Draw(both).rounded_rectangle(case, 2 * MARGIN, "#000000")
    both.paste(shot, (left + MARGIN, MARGIN))
    return both


SCENES = {scene.__name__: scene for scene in (home, play, guests, phone)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m scripts.screenshots", description=__doc__)
    parser.add_argument("scenes", nargs="*", help=f"any of {', '.join(SCENES)}; default: all")
    names = parser.parse_args().scenes or SCENES
    if unknown := set(names) - SCENES.keys():
        parser.error(f"there is no scene {min(unknown)}; choose from {', '.join(SCENES)}")
    for name in names:
        SCENES[name]()
