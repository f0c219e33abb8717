"""What the pages of Pictionary share."""

from functools import partial

from partygames.core.text import listed
from partygames.games.pictionary.moves import Forfeit, Record, Start
from partygames.games.pictionary.view import View
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Span
from partygames.ui.pictionary.labels import CATEGORIES, CHALLENGES, TEAM_COLOURS
from partygames.ui.screens.game_page import GamePage


class PictionaryPage(GamePage):
    title = "PICTIONARY"

    @property
    def view(self) -> View:
        view: View = self.game.view
        return view

    @property
    def own_team(self) -> int | None:
        """None at the table, and for the one who draws for both teams."""
        if self.is_table or self.frame.seat is None:
            return None
        bench = self.game.place(self.frame.seat).role.bench
        return bench + 1 if self.game.benches[bench].is_team else None

    def team_name(self, team: int) -> str:
        return self.team(team - 1)

    def colour(self, team: int) -> str:
        return TEAM_COLOURS[team - 1]

    def picturist(self, team: int) -> str:
        return self.game.place(f"picturist-{team}").role.seat

    def artist(self, team: int) -> str:
        """Who draws for this team: by name, or else the team."""
        place = self.game.place(self.picturist(team))
        return place.names[0] if place.names else self.game.benches[team - 1].title

    def kind(self) -> list[Span]:
        """The category, and whether everybody plays."""
        view, look = self.view, self.look
        square, every = CATEGORIES[view.category], CATEGORIES["all-play"]
        fun = view.round is not None and view.round.fun
        spans = [(" FUN PHRASE +2 ", look.chip("accent"))] if fun else []
        if not fun and square != every:
            spans.append((f" {square.mark} {square.name} ", look.chip(square.colour)))
        if view.all_play:
            spans.append((f" {every.mark} {every.name} ", look.chip(every.colour)))
        return spans

    def challenge(self) -> str:
        face = (
            CHALLENGES[self.view.challenge] if self.view.challenge not in (None, "none") else None
        )
        return f"{face.name}: {face.rule}." if face else ""

    def go_key(self) -> Key:
        """Enter starts the clock or, in a race, the recording that comes first."""
        if self.view.round and self.view.round.recording == "due":
            return self.calmly(self.move_key("enter", "Start recording", Record()))
        slow = self.yet_to_read()
        question = f"{listed(slow)} must still read the prompt. Start anyway?" * bool(slow)
        return self.calmly(self.move_key("enter", "Start the clock", Start(), question))

    def yet_to_read(self) -> list[str]:
        """The round's picturists who have seats, and have not looked at the prompt."""
        teams = self.view.round.drawing if self.view.round else ()
        holders = {self.game.place(self.picturist(team)).holder for team in teams}
        return [p.name for p in self.frame.people if p.name in holders and not p.has_looked]

    def foul_key(self) -> Key:
        return Key("f", "Foul", self._call_foul, "forfeit" in self.game.moves)

    def _call_foul(self) -> None:
        now = self.view.round
        if now is None or "forfeit" not in self.game.moves:
            self.session.play(Forfeit())
            return
        teams = [self.own_team] if self.own_team else [t for t in now.drawing if t not in now.out]
        keys = [
            Key(
                "enter" if len(teams) == 1 else str(team),
                f"{self.game.benches[team - 1].title} forfeits",
                partial(self.session.play, Forfeit(team)),
            )
            for team in teams
        ]
        self.offer(
            "A foul (letters, numbers, speaking, signs or peeking) forfeits the round.", keys
        )
