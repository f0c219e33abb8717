"""The heading of a running round: who draws, the prompt or its ticks, and the guesses."""

from functools import partial

from textual.geometry import Region

from partygames.core.text import listed
from partygames.games.pictionary.moves import Guessed
from partygames.games.pictionary.view import RoundView, SeenGuess
from partygames.ui.kit.cells import fit, minutes
from partygames.ui.kit.surface import Span, Surface, inset, row
from partygames.ui.pictionary.common import PictionaryPage


class RoundPage(PictionaryPage):
    @property
    def round(self) -> RoundView:
        assert self.view.round is not None
        return self.view.round

    def advice(self) -> str:
        raise NotImplementedError

    def news(self) -> tuple[str, str] | None:
        return None  # The line above the footer is the toolbar; news goes in the heading.

    def paint_heading(self, surface: Surface, area: Region) -> None:
        look = self.look
        self._paint_headline(surface, area)
        area = inset(area, sides=1)
        gap = int(area.height >= 7)
        self._paint_task(surface, row(area, 1 + gap))
        rule = [(f"{self.challenge()}  ", look.text("accent", bold=True))] * bool(self.challenge())
        guesses = [self._guess_span(guess) for guess in reversed(self.round.guesses)]
        latest = super().news()
        news = [(latest[0], look.text(latest[1]))] if latest else []
        lines = [rule, guesses, news] if area.height >= 5 else [rule + (guesses or news)]
        for offset, line in enumerate(filter(None, lines), 2 + gap):
            surface.line(row(area, offset), line)

    def _paint_headline(self, surface: Surface, area: Region) -> None:
        look, clock = self.look, self.game.clock
        teams = self.round.drawing[1:] if self.view.phase == "study" else self.round.drawing
        drawers = list(dict.fromkeys(map(self.artist, teams)))
        who = f" {listed(drawers)} {'draws' if len(drawers) == 1 else 'draw'} "
        rest = self.kind()
        if clock and clock.seconds:
            rest.append((f" {minutes(clock.left)} ", look.text("quiet")))
        if self.frame.warning:
            rest.append(self.title_right()[-1])
        room = area.width - sum(len(text) for text, _ in rest)
        colour = self.colour(self.own_team or teams[0])
        surface.line(area, [(fit(who, room), look.chip(colour)), *rest])

    def _paint_task(self, surface: Surface, line: Region) -> None:
        look, view, now, clock = self.look, self.view, self.round, self.game.clock

        def add(text: str, colour: str) -> Region:
            nonlocal line
            drawn = surface.line(line, [(f" {text} ", look.chip(colour))])
            line = line.shrink((0, 0, 0, drawn.width + 1))
            return drawn

        if clock and not clock.running:
            add("PAUSED", "accent")
        elif view.phase == "buzzer":
            add("TIME IS UP", "red")
        if now.images == 1 and view.prompts:
            add(view.prompts[0], "card")
        for index in range(now.images) if now.images > 1 else ():
            name = fit(view.prompts[index], 26) if view.prompts else f"image {index + 1}"
            finders = "".join(str(team) for team, at in now.found if at == index)
            tick = "✓" + finders * (len(now.teams) > 1) if finders else " "
            drawn = add(f"[{tick}] {name}", "card")
            if "guessed" in self.game.moves:
                award = Guessed(self.own_team or view.turn, index)
                surface.button(drawn, partial(self.session.play, award))
        surface.line(line, [(self.advice(), look.text(bold=True))])

    def _guess_span(self, guess: SeenGuess) -> Span:
        who = guess.by or self.team_name(guess.team)
        note, colour = {
            "wrong": ("", "quiet"),
            "close": (" (close!)", "accent"),
            "right": (" ✓", "green"),
        }[guess.verdict]
        return f"{who}: {guess.text or 'got one'}{note}  ", self.look.text(colour)
