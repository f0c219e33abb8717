"""The page of a running round: the pads, the clock and the guesses."""

from dataclasses import replace
from functools import partial

from partygames.core.machine import Timeout
from partygames.core.text import listed
from partygames.games.pictionary.moves import Guess, Guessed, Next, Record
from partygames.games.pictionary.rules import LONGEST_GUESS
from partygames.table.messages import Conceal
from partygames.ui.kit.cells import fit
from partygames.ui.kit.field import Field
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Span, Surface, inset, row
from partygames.ui.pad.drawing import GUIDE
from partygames.ui.pad.easel import ink_key
from partygames.ui.page import Gesture, Section
from partygames.ui.pictionary.countdown import is_late, paint_digits, paint_sand
from partygames.ui.pictionary.pads import Pads
from partygames.ui.pictionary.round_page import RoundPage
from partygames.ui.session import Session


class SketchPage(RoundPage):
    footer_rows = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pads = Pads(self)
        self._guess = Field(LONGEST_GUESS)
        self._guess_team = self.view.turn
        self._is_typing = not self.is_table  # A seated guesser has nothing else to do.
        self._warned = is_late(self.game.clock)
        self._was_paused = False

    def guide(self) -> list[Section]:
        return [*([GUIDE] if self._pads.drawing else []), *reversed(super().guide())]

    def follow(self) -> None:
        super().follow()
        self._pads.follow()
        if not self._types():
            self._drop_guess()
        clock = self.game.clock
        if clock and is_late(clock) and not self._warned:
            self.session.host.bell()
        self._warned = is_late(clock)
        is_paused = clock is not None and not clock.running
        self._is_typing |= self._was_paused and not is_paused and not self.is_table
        self._was_paused = is_paused

    def stop(self) -> None:
        self._pads.stop()
        self._drop_guess()

    def keys(self) -> list[Key]:
        if self._types():
            other = Key("up down", "Other team", self._next_team, self.is_table and self._is_open())
            stop = Key("escape tab", "Stop typing", partial(self._set_typing, False))
            return [Key("enter", "Guess", self._send_guess), other, stop]
        drawing, moves = self._pads.drawing, self.game.moves
        keys = self._award_keys()
        if self.view.phase == "study":
            keys.append(self.calmly(self.move_key("enter", "Done", Record())))
        elif self.view.phase == "buzzer":
            keys.append(self.calmly(self.move_key("enter", "Nobody got it", Next())))
        elif self._holds_the_turn() and self.game.clock and not self.game.clock.seconds:
            give_up = partial(self.session.play, Timeout())
            keys.append(Key("e", "Give up", partial(self.ask, "End the round?", "End it", give_up)))
        hide = Key("s", "Hide prompt", partial(self.session.send, Conceal()))
        keys += [self.pause_key(), hide if self.view.prompts else self.secret_key("Prompt")]
        keys += drawing.pen_keys() if drawing else []
        keys += [
            self.foul_key(),
            Key("g", "Type a guess", partial(self._set_typing, True), "guess" in moves),
        ]
        if drawing:
            undo = replace(self.undo_key("ctrl+u"), label="Undo the last move", in_footer=False)
            return [*keys, *drawing.other_keys(), undo, *self.table_keys()]
        keys += [ink_key(self)] if self.game.pads else []
        return [*keys, self.undo_key(), *self.table_keys()]

    def take_key(self, key: str) -> bool:
        if self._types():
            if not self._guess.text and self.is_table and key in ("1", "2", "3", "4"):
                self._award(int(key))
                return True
            return (key != "?" or bool(self._guess.text)) and self._guess.press(key)
        return self._pads.drawing is not None and self._pads.drawing.take_key(key)

    def take_stray_letter(self) -> None:
        if "guess" in self.game.moves and not self._pads.drawing:
            self.session.lost_field = True  # The rest of the word may hold a p, or an f.
            self.say("Nothing is being typed. Press g to type a guess.")

    def take_paste(self, text: str) -> None:
        if self._types():
            self._guess.insert(text.strip())
        else:
            super().take_paste(text)

    def take_mouse(self, gesture: Gesture, x: int, y: int) -> None:
        if self._pads.drawing:
            self._pads.drawing.take_mouse(gesture, x, y)

    def take_ink(self) -> None:
        self._pads.catch_up()

    def paint(self, surface: Surface) -> None:
        area, drawing = surface.area, self._pads.drawing
        spare = area.height - 2 - round((area.width - 4) * 18 / 76)
        head = 7 if spare >= 7 or area.height >= 45 else 5 if spare >= 5 else 3
        body, below = inset(area, top=head, bottom=2), row(area, -2)
        if self.round.form == "paper":
            self.paint_heading(surface, row(area, 0, 3))
            paint_digits(surface, inset(area, top=4, bottom=3, sides=2), self.game.clock)
        else:
            text, digits = row(area, 0, head).split_vertical(-16 if head == 3 else -30)
            self.paint_heading(surface, text)
            paint_digits(surface, digits, self.game.clock)
            paper = self._pads.paint(surface, body, self._pad_label)
            paint_sand(surface, paper, self.game.clock)
        if self._types():
            team = f" for {self.team_name(self._guess_team)}" * self.is_table
            label = surface.line(below, [(f" Guess{team}: ", self.look.text("accent", bold=True))])
            self._guess.paint(surface, below.shrink((0, 1, 0, label.width)))
        elif drawing:
            drawing.paint_toolbar(surface, below)
        self.paint_foot(surface)
        if drawing and self.view.challenge == "eyes-closed" and not drawing.is_frozen:
            surface.drop_buttons()  # A picturist who is not looking will miss the pad.

    def advice(self) -> str:
        view, clock, judges = self.view, self.game.clock, "guessed" in self.game.moves
        if clock and not clock.running:
            return self._why_paused()
        if view.phase == "study":
            return "Guessers, look away: this is being recorded."
        if view.phase == "buzzer":
            late = "Guessed at the buzzer? Press the team's number."
            return late if judges else f"Waiting for {self.who(self.game.waiting[0])}."
        if self.own_team in self.round.out:
            return "Your team has forfeited this round."
        if "guess" in self.game.moves and not self.is_table:
            typing = "Type your guesses, as many as you like."
            return typing if self._types() else "Press g to type a guess."
        if not judges:
            return f"Only {self.team_name(view.turn)} may guess this one."
        if view.challenge == "eyes-closed" and self._pads.drawing:
            return "Look away now, and keep drawing!"
        faces = [key.face for key in self._award_keys() if key.live]
        guessed = f"Guessed? Press {listed(faces, 'or') if len(faces) < 3 else '/'.join(faces)}."
        if view.prompts or self.round.images > 1:
            return guessed
        if self._pads.drawing:
            return f"Drag to draw, or use arrows and Space. {guessed}"
        return "Draw on paper. " * (not self.game.pads) + guessed

    def _why_paused(self) -> str:
        drawers = {self.game.place(self.picturist(team)).holder for team in self.round.drawing}
        away = [p.name for p in self.frame.people if p.name in drawers and not p.online]
        if any(p.name in drawers and p.is_visitor for p in self.frame.people):
            return "The picturist is reading the prompt again."
        way = "Press Tab, then p, to go on." if self._types() else "Press p to go on."
        if away and self.session.where.popups:
            way = "F2 returns to a seat."
        return f"{listed(away)} is away. {way}" if away else way

    def _pad_label(self, bench: int) -> Span:
        out = " is out" * (bench + 1 in self.round.out)
        return self.team(bench) + out, self.look.chip(self.colour(bench + 1))

    def _award_keys(self) -> list[Key]:
        now, judges = self.round, "guessed" in self.game.moves
        playing = [team for team in now.teams if team not in now.out]
        mine = [self.own_team] if self.own_team and len(now.drawing) > 1 else playing
        keys = []
        for team in range(1, 5):
            live = judges and team in playing and team in mine
            title = self.game.benches[team - 1].title if live else ""
            label = fit(title, 8) + " got it" * (len(mine) == 1)
            keys.append(Key(str(team), label, partial(self._award, team), live))
        return keys

    def _award(self, team: int) -> None:
        now = self.round
        missing = [index for index in range(now.images) if (team, index) not in now.found]
        if len(missing) < 2 or "guessed" not in self.game.moves:
            self.session.play(Guessed(team))
            return
        names = self.view.prompts or ("The first", "The second")
        award = [partial(self.session.play, Guessed(team, index)) for index in (*missing, None)]
        answers = [Key(str(index + 1), fit(names[index], 20), award[index]) for index in missing]
        self.offer("Which image was guessed?", [*answers, Key("enter", "Both", award[-1])])

    def _holds_the_turn(self) -> bool:
        return self.is_table or self.frame.seat == self.picturist(self.view.turn)

    def _types(self) -> bool:
        return self._is_typing and "guess" in self.game.moves

    def _is_open(self) -> bool:
        return len(self.round.teams) > 1

    def _set_typing(self, typing: bool) -> None:
        self._is_typing = typing
        self._guess.clear()

    def _drop_guess(self) -> None:
        self.session.lost_field |= bool(self._guess.text)
        self._guess.clear()

    def _next_team(self) -> None:
        teams = self.round.teams
        self._guess_team = teams[(teams.index(self._guess_team) + 1) % len(teams)]

    def _send_guess(self) -> None:
        text = self._guess.text
        self._guess.clear()
        if text.strip():
            self.session.play(Guess(text, self._guess_team if self.is_table else None))
        elif self.is_table:
            self._set_typing(False)
