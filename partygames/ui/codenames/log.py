"""Every clue with its guesses, and all else that has happened."""

from collections.abc import Iterator

from partygames.games.codenames.state import TEAMS, Event, GivenClue, Team
from partygames.games.codenames.view import View
from partygames.table.messages import GameFrame
from partygames.ui.codenames.grid import COLOURS, MARKS, shown
from partygames.ui.kit.cells import wrap
from partygames.ui.kit.look import Look
from partygames.ui.kit.surface import Span
from partygames.ui.screens.reading import Line, ReadingPage
from partygames.ui.session import Session

_IS = {
    "red": "a red agent",
    "blue": "a blue agent",
    "bystander": "a bystander",
    "assassin": "the assassin",
}


def clue_text(clue: GivenClue) -> str:
    word = shown(clue.word) if clue.word else "(spoken)"
    return f"{word} {clue.count}{' (doubtful)' * clue.doubtful}"


def team_title(game: GameFrame, team: Team) -> str:
    """In co-op, Blue has no bench."""
    bench = TEAMS.index(team)
    return game.benches[bench].title if bench < len(game.benches) else team.title()


def sentence(game: GameFrame, event: Event) -> str:
    team, word = team_title(game, event.team), shown(event.word or "")
    clue = clue_text(event.clue) if event.clue else ""
    return {
        "clue": f"The clue for {team}: {clue}",
        "guess": f"{word} was {_IS.get(event.identity or '')}.",
        "cover": f"The spymaster covered {word}, {_IS.get(event.identity or '')}.",
        "pass": f"{team} stopped guessing.",
        "foul": f"Foul! The clue for {team} was invalid.",
        "waive": f"{team} waived the penalty.",
        "timeout": f"{team} ran out of time.",
        "swap": f"{word} was swapped for {shown(event.new_word or '')}.",
        "rekey": f"A new key was dealt. {team} starts.",
        "stumped": f"The computer does not know {clue.rpartition(' ')[0]}. Give another clue.",
    }[event.kind]


def log_lines(game: GameFrame, look: Look, width: int) -> list[Span]:
    return [
        (" " * indent + part, look.text(colour, bold=indent == 0 and colour != "quiet"))
        for text, colour, indent in _entries(game)
        for part in wrap(text, width - indent)
    ] or [("No clue yet.", look.text("quiet"))]


def _entries(game: GameFrame) -> Iterator[tuple[str, str, int]]:
    view: View = game.view
    for position, event in enumerate((*view.log, None)):
        yield from ((note.text, "quiet", 0) for note in game.notes if note.after == position)
        if event is None:
            return
        if event.kind == "clue" and event.clue:
            yield f"{MARKS[event.team]} {clue_text(event.clue)}", event.team, 0
            if event.meant:
                yield "meant " + ", ".join(map(shown, event.meant)), "accent", 2
        elif event.kind == "guess" and event.identity:
            result = "✓" if event.identity == event.team else f"({event.identity})"
            text = f"{MARKS[event.identity]} {shown(event.word or '')} {result}"
            yield text, COLOURS[event.identity], 2
        else:
            yield sentence(game, event), "quiet", 0 if event.kind in ("swap", "rekey") else 2


class LogPage(ReadingPage):
    title = "LOG"

    def __init__(self, session: Session) -> None:
        super().__init__(session, at_end=True)

    def lines(self, width: int) -> list[Line]:
        return [[(span, None)] for span in log_lines(self.session.game, self.look, width)]
