import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from partygames.cli.commands import app_for
from scripts import diagrams

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def offered_options(command):
    for parameter in command.params:
        if not getattr(parameter, "hidden", False):
            yield from (name for name in parameter.opts if name.startswith("--"))
    for child in getattr(command, "commands", {}).values():
        yield from offered_options(child)


def test_the_example_bot_plays_a_game_to_its_end():
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    bot = [sys.executable, ROOT / "docs" / "example_bot.py"]
    output = subprocess.check_output(bot, env={**os.environ, "PATH": path}, text=True, timeout=60)
    assert re.fullmatch(r"((red|blue) clue: \w+ \d\n)+(red|blue) wins\n", output)


def test_the_example_bot_says_when_the_command_is_missing(tmp_path):
    bot = [sys.executable, ROOT / "docs" / "example_bot.py"]
    run = subprocess.run(bot, env={"PATH": str(tmp_path)}, capture_output=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr.startswith(b"partygames is not on PATH.")


def test_the_phase_diagrams_are_those_of_the_transition_tables():
    page = diagrams.PAGE.read_text(encoding="utf-8")
    assert "guess --> over" in page
    assert diagrams.redrawn(page) == page


def test_the_commands_page_names_every_option_and_no_other():
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert set(re.findall(r"--[a-z][a-z-]+", page)) == set(
        offered_options(typer.main.get_command(app_for(["--help"])))
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_anchor_leads_to_a_heading(page):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)", page.read_text(encoding="utf-8")):
        text = (page.parent / (file or page.name)).read_text(encoding="utf-8").lower()
        headings = re.findall("(?m)^#+ (.*)", text)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
