"""What the pages of every game have in common."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.geometry import Region

from partygames.core.machine import Move, move_name
from partygames.core.text import counted, listed
from partygames.table import messages as m
from partygames.ui.game_ui import GameUI
from partygames.ui.kit.cells import fit, minutes
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Action, Span, Surface, inset, row
from partygames.ui.page import Page, Section
from partygames.ui.session import Session

WARNING_SECONDS = 10


class GamePage(Page):
    footer_rows = 2

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._spoke_at: object = None

    @property
    def frame(self) -> m.Frame:
        return self.session.frame

    @property
    def game(self) -> m.GameFrame:
        return self.session.game

    @property
    def ui(self) -> GameUI:
        from partygames.ui.games import GAME_UIS  # The games' pages are built on this one.

        return GAME_UIS[self.game.name]

    @property
    def is_table(self) -> bool:
        return self.frame.you == ""

    def guide(self) -> Sequence[Section]:
        return self.ui.rules

    def follow(self) -> None:
        if self._moment() != self._spoke_at:
            self.question = self.message = None  # They were about a moment that has passed.
        self._spoke_at = self._moment()

    def say(self, text: str) -> None:
        self._spoke_at = self._moment()
        super().say(text)

    def team(self, bench: int) -> str:
        return self.ui.team(self.game, bench)

    def title_of(self, seat: str) -> str:
        role = self.game.place(seat).role
        bench = self.game.benches[role.bench]
        return f"{bench.title} {role.title}" if bench.is_team else f"The {role.title}"

    def who(self, seat: str) -> str:
        """By name where it is known, and by role otherwise."""
        return listed(self.game.place(seat).names) or self.title_of(seat)

    def how_to_look(self, seat: str) -> str:
        """Tells the holder of a secret seat how to see the secret, or others whom they wait for."""
        who, place, where = self.who(seat), self.game.place(seat), self.session.where
        if self.game.curtain == seat and self.is_table and where.shared:
            way = "press s, then F2," if where.popups else "run `partygames join`"
            return f"{who}: {way} to see {self.ui.secret}."
        if self.game.curtain == seat:
            return f"{who if self.is_table else 'Your turn'}: press s to see {self.ui.secret}."
        if place.role.computer:
            return self.computer_is("thinking")
        if any(person.name == place.holder and not person.online for person in self.frame.people):
            back = "F2 returns to a seat" if where.popups or where.in_popup else "They can rejoin"
            return f"{who} is away. {back}; v frees it for somebody else."
        if place.holder:
            return f"Waiting for {who}."
        if not place.names:
            return f"The seat of {who} is free: press v to take it."
        return f"Waiting for {who}, at the table. Or press v to take that seat."

    def computer_is(self, doing: str) -> str:
        paused = self.game.clock is not None and not self.game.clock.running
        return "The computer waits: press p to go on." if paused else f"The computer is {doing}…"

    def move_key(self, names: str, label: str, move: Move, question: str = "") -> Key:
        """Listed only while the rules allow it; otherwise the table says why not."""
        live = move_name(type(move)) in self.game.moves
        play: Action = partial(self.session.play, move)
        confirmed = partial(self.ask, question, label, play)
        return Key(names, label, confirmed if question and live else play, live)

    def calmly(self, key: Key) -> Key:
        """For an Enter that follows another, and must not be the same one still held."""

        def act() -> None:
            if key.action and not self.session.is_repeat:
                key.action()
            else:
                self.say("Too quick. Press Enter again when you are ready.")

        return replace(key, action=act)

    def secret_key(self, label: str) -> Key:
        return Key("s", label, self.open_curtain, live=self.game.curtain is not None)

    def hide_key(self, names: str = "space escape tab") -> Key:
        return Key(names, "Hide", partial(self.session.send, m.Conceal()))

    def pause_key(self) -> Key:
        clock = self.game.clock
        running = bool(clock and clock.running)
        toggle = partial(self.session.send, m.Pause(running))
        return Key("p", "Pause" if running else "Resume", toggle, bool(clock and clock.seconds))

    def rematch_key(self) -> Key:
        return Key("r", "Rematch", partial(self.session.send, m.Rematch(self.game.id)))

    def undo_key(self, names: str = "z ctrl+z") -> Key:
        game, undo = self.game, partial(self.session.send, m.TakeBack())
        live = game.undoable is not None
        if not self.is_table and game.undo_asked_by in (None, self.frame.you):
            return Key(names, "Ask to undo", undo, live)  # Whoever agrees confirms it.
        confirm = partial(self.ask, f"Take back the last move ({game.undoable})?", "Undo", undo)
        return Key(names, "Undo", confirm if live else undo, live)

    def table_keys(self) -> list[Key]:
        """For company, and for leaving."""
        company = bool(self.frame.people)
        return [
            *[Key("t", "Talk", self.talk, live=not self.game.muted)] * company,
            Key("v", "Seats", self._open_lobby, in_footer=company),
            Key("F2", "Your own seat", live=self.session.where.popups),
            Key("q", "Home", self._go_home, live=self.is_table),
            Key("ctrl+q", "Leave", self.session.host.leave, live=not self.is_table),
        ]

    def open_curtain(self) -> None:
        from partygames.ui.screens.curtain import CurtainPage

        seat, where = self.game.curtain, self.session.where
        if seat is None:
            self.warn(f"Nobody at this screen may see {self.ui.secret} now.")
        elif not where.shared:
            self.session.open(CurtainPage(self.session))
        elif where.popups:
            self.session.send(m.Summon())
            self.say(f"{self.who(seat)}: press F2 (or ctrl+g) to see {self.ui.secret} in private.")
        else:
            join = f"partygames join --seat {seat}"
            self.say(f"To see {self.ui.secret} in private, run: {join}")

    def title_right(self) -> list[Span]:
        spans: list[Span] = []
        if self.frame.you and not self.frame.borrows and self.frame.seat:
            you = fit(f"{self.frame.you}, {self.title_of(self.frame.seat)}", 30)
            spans.append((f" {you} ", self.look.text("quiet", "panel")))
        return spans + super().title_right()

    def clock_spans(self) -> list[Span]:
        spans: list[Span] = []
        for name, dial in (("Time", self.game.clock), ("Hourglass", self.game.hourglass)):
            if dial and dial.seconds:
                late = dial.left <= WARNING_SECONDS
                text = f" {name if dial.running else 'PAUSED'} {minutes(dial.left)}{'!' * late} "
                spans += [
                    (" ", self.look.text()),
                    (text, self.look.chip("red" if late else "card")),
                ]
        return spans

    def paint_banner(self, surface: Surface, area: Region, colour: str, *lines: str) -> None:
        """Whose turn it is, and under that what to do next."""
        headline, *advice = lines
        surface.fill(row(area, 0), self.look.chip(colour))
        surface.centre(inset(area, sides=1), headline, self.look.chip(colour))
        for offset, line in enumerate(advice, 1):
            surface.centre(row(area, offset), line, self.look.text(bold=offset == 1))

    def evening(self) -> str:
        game = self.game
        teams = [bench for bench, each in enumerate(game.benches) if each.is_team]
        if len(teams) == 1:
            best = "" if game.best is None else f" Best score ever: {game.best}."
            return f"Tonight: won {game.wins[0]} of {counted(game.played, 'game')}.{best}"
        return "Wins tonight:  " + "   ".join(f"{self.team(b)}: {game.wins[b]}" for b in teams)

    def _moment(self) -> object:
        view = self.game.view
        return view.turn_id, view.phase, len(view.log), self.game.undoable

    def _open_lobby(self) -> None:
        from partygames.ui.screens.lobby import LobbyPage

        self.session.open(LobbyPage(self.session))

    def _go_home(self) -> None:
        leave = partial(self.session.send, m.Leave())
        if self.game.waiting and self.is_table:
            kept = "NOT saved, and lasts only until you quit" if self.frame.warning else "saved"
            self.ask(f"Go to the home screen? This game is {kept}.", "Home", leave)
        else:
            leave()
