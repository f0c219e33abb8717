"""Redraws the phase diagrams in the manual from the games' transition tables."""

import re
from pathlib import Path

from partygames.catalog.games import GAMES

PAGE = Path(__file__).resolve().parent.parent / "docs" / "architecture.md"


def redrawn(page: str) -> str:
    diagrams = "\n".join(
        f"### {game.title}\n\n```mermaid\n{game.machine.diagram()}\n```\n"
        for game in GAMES.values()
    )
    marked = f"<!-- diagrams -->\n{diagrams}<!-- /diagrams -->"
    return re.sub("<!-- diagrams -->.*<!-- /diagrams -->", marked, page, flags=re.DOTALL)


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
