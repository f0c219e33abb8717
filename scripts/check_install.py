"""Checks an installed `partygames` from outside the checkout. Takes its virtual environment."""

import json
import os
import re
import select
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

from tests.support.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "partygames/page"
PAGES = {"index.html": "", "tv/index.html": "tv"}
PATIENCE_SECONDS = 60


def tracked(folder: Path) -> list[str]:
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=folder, encoding="utf-8")
    names = listed.split("\0")[:-1]
    assert names, f"git knows no file in {folder}."
    return names


def check_files(environment: Path) -> None:
    """The code, the web page, the computer's data and every list arrive unchanged."""
    (package,) = environment.glob("lib/python*/site-packages/partygames")
    copies = {ROOT / "partygames": package, ROOT / "wordlists": package / "wordlists"}
    for source, installed in copies.items():
        for name in tracked(source):
            assert (installed / name).is_file(), f"{source.name}/{name} was not installed."
            assert (installed / name).read_bytes() == (source / name).read_bytes(), name


def check_lists(command: Path) -> None:
    offered = subprocess.check_output([command, "words", "list"], timeout=PATIENCE_SECONDS)
    for name in tracked(ROOT / "wordlists"):
        assert Path(name).stem in offered.decode().split(), f"{name} is not offered."


def check_computer(command: Path) -> None:
    request = json.dumps({"seat": "table", "move": "computer"})
    reply = subprocess.check_output(
        [command, "pipe", "codenames"], input=request, text=True, timeout=PATIENCE_SECONDS
    )
    assert json.loads(reply)["view"]["phase"] == "guess", reply


def check_screens(command: Path) -> None:
    for game, expected in (("codenames", "(?i)clue"), ("pictionary", "FINISH")):
        with Terminal([command, game]) as terminal:
            terminal.wait_for(expected)


def check_host(command: Path) -> None:
    arguments = ["host", "--headless", "--json", "--ssh-port", "0", "--web-port", "0"]
    with subprocess.Popen([command, *arguments], stdout=subprocess.PIPE) as host:
        try:
            assert select.select([host.stdout], [], [], PATIENCE_SECONDS)[0], "`host` said nothing."
            invitation = json.loads(host.stdout.readline())
            check_page(invitation["url"])
            address = ("127.0.0.1", invitation["ssh_port"])
            with socket.create_connection(address, PATIENCE_SECONDS) as ssh:
                assert ssh.recv(8) == b"SSH-2.0-"
            host.terminate()
            host.wait(PATIENCE_SECONDS)
        finally:
            host.kill()


def check_page(url: str) -> None:
    assert urlsplit(url).hostname == "127.0.0.1", url
    browser = build_opener(ProxyHandler({}))
    for name in tracked(PAGE):
        wanted = (PAGE / name).read_bytes()
        with browser.open(urljoin(url, PAGES.get(name, name)), timeout=PATIENCE_SECONDS) as answer:
            served = answer.read()
        if name in PAGES:  # The door fills in their blanks.
            parts = re.split(rb"\$\w+", wanted)
            assert all(part in served for part in parts), f"{name} is not served whole."
        else:
            assert served == wanted, f"{name} is not served as it is."


def main(environment: Path) -> None:
    check_files(environment)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PARTYGAMES_HOME=folder, PARTYGAMES_LISTEN="127.0.0.1")
        for name in ("PYTHONPATH", "TMUX", "STY", "ZELLIJ"):
            os.environ.pop(name, None)
        os.chdir(folder)
        for check in (check_lists, check_computer, check_screens, check_host):
            check(environment / "bin/partygames")
    print("The installed console has all its files, deals the games and serves its page.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
