"""Who sits where, which roles are free, the chat, and starting a game from a seat."""

from dataclasses import dataclass
from functools import partial

from textual.geometry import Region

from partygames.core.text import listed
from partygames.table import messages as m
from partygames.ui.games import GAME_UIS
from partygames.ui.kit.feed import paint_feed
from partygames.ui.kit.keys import Key
from partygames.ui.kit.menu import Menu
from partygames.ui.kit.surface import Action, Span, Surface, centred, inset, row
from partygames.ui.page import Page, Section
from partygames.ui.session import Session

_BENCHES = ("Red, or team 1", "Blue, or team 2", "Team 3", "Team 4")
_GUIDE = (
    "A seat is a screen of your own, so secrets stay yours and everybody can play at once.",
    "On this machine, or over SSH, run `partygames join`. In tmux, press F2 or ctrl+g.",
    "A secret role has one holder, and taking one is announced. Whoever has seen the secret "
    "cannot guess or talk until it is out.",
    "In Pictionary, pick your team's guesser seat: the picturist's comes round to you in turn.",
    "If lines and boxes look garbled in tmux, attach again without -u, and you get ASCII.",
    "If you drop out, join again under the same name.",
)


@dataclass(frozen=True)
class _Row:
    title: str
    colour: str
    note: str
    people: list[m.Person]
    request: m.Sit | None


class LobbyPage(Page):
    title = "SEATS"
    footer_rows = 2
    is_sticky = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._menu = Menu()
        self._seat_before = session.frame.seat
        self._menu.go_to(self._likeliest_row())

    def guide(self) -> list[Section]:
        return [("Seats", _GUIDE)]

    def follow(self) -> None:
        if self.session.frame.seat != self._seat_before:
            self.close()

    def keys(self) -> list[Key]:
        session, frame, rows = self.session, self.session.frame, self._rows()
        chosen = rows[self._menu.at(len(rows))]
        keys = self._menu.keys(len(rows))
        if frame.you and chosen.request:
            keys.append(Key("enter", "Sit here", partial(self._sit, chosen.request)))
        freeable = [p for p in chosen.people if not (frame.you and p.online)]
        if freeable:
            label = f"Free {freeable[0].name if len(freeable) == 1 else 'a seat'}"
            keys.append(Key("x", label, partial(self._free, freeable)))
        for name, ui in GAME_UIS.items():
            title = session.where.dealer.games[name].title
            keys.append(Key(ui.key, f"Start {title}", partial(self._start, name)))
        keys += [Key("u", "Set up", self._set_up), Key("t", "Talk", self.talk)]
        if self in session.overlays:
            return [*keys, Key("escape q v", "Back", self.close)]
        return [*keys, Key("ctrl+q", "Leave", session.host.leave)]

    def news(self) -> tuple[str, str] | None:
        return None  # The whole feed is on the page.

    def paint_body(self, surface: Surface, area: Region) -> None:
        look, rows = self.look, self._rows()
        area = centred(inset(area, sides=1), 110, area.height)
        surface.paragraph(row(area, 1, 2), self._advice(), look.text(bold=True), 0.5)
        inside = surface.box(row(area, 3, len(rows) + 2), look.text("line"), title="Who sits where")
        for index, line in self._menu.rows(surface, inside, len(rows)):
            each = rows[index]
            surface.put(line.x, line.y, each.title, look.text(each.colour, bold=True), 28)
            surface.line(line.shrink((0, 0, 0, 30)), self._occupants(each))
            surface.button(line, partial(self._click, index))
        chat = surface.box(inset(area, top=len(rows) + 5), look.text("line"), title="Talk")
        paint_feed(surface, chat, self.session.frame.feed)

    def _likeliest_row(self) -> int:
        """The role that one's team is waiting for, or one's own, or where people are fewest."""
        frame, game, rows = self.session.frame, self.session.frame.game, self._rows()
        bench = next((person.bench for person in frame.people if person.name == frame.you), None)
        if game is None:
            return min((0, 1), key=lambda at: len(rows[at].people)) if bench is None else bench

        def rank(at: int) -> tuple[bool, bool, int, bool]:
            place, role = game.places[at], game.places[at].role
            is_vacant = role.secret and not place.names and not place.holder
            is_awaited = is_vacant and role.bench == bench and role.seat in game.waiting
            is_open = not role.computer and (not role.secret or (is_vacant and not role.rotates))
            team = sum(person.bench == role.bench for person in frame.people)
            return not is_awaited, role.seat != frame.seat, team, not is_open

        people = [at for at, place in enumerate(game.places) if not place.role.computer]
        return min(people, key=rank, default=0)

    def _click(self, index: int) -> None:
        """A team takes one click. A role takes two, since it may come with a secret."""
        frame, rows = self.session.frame, self._rows()
        is_sure = frame.game is None or index == self._menu.at(len(rows))
        self._menu.go_to(index)
        if is_sure and frame.you and (request := rows[index].request):
            self._sit(request)

    def _sit(self, request: m.Sit) -> None:
        self.session.send(request)
        if request.seat == self._seat_before:
            self.close()

    def _free(self, people: list[m.Person]) -> None:
        answers = [
            Key(
                str(number) if len(people) > 1 else "enter",
                f"Free {person.name}",
                partial(self.session.send, m.Free(person.name)),
            )
            for number, person in enumerate(sorted(people, key=lambda p: p.online)[:9], 1)
        ]
        self.offer("Freeing a seat is announced and logged.", answers)

    def _advice(self) -> str:
        frame = self.session.frame
        if not frame.you:
            way = "press F2 (or ctrl+g)" if self.session.where.popups else "run `partygames join`"
            return f"For a screen of their own, players log in to this machine and {way}."
        if frame.game:
            rotates = any(place.role.rotates for place in frame.game.places)
            turns = " Teammates take turns." * rotates
            return f"{frame.you}, choose a role, then press Enter or click it again.{turns}"
        games = self.session.where.dealer.games
        offers = [
            f"{ui.key} starts {games[name].title} ({ui.describe(frame.plans[name].options)})"
            for name, ui in GAME_UIS.items()
        ]
        kept = next((person.seat for person in frame.people if person.name == frame.you), None)
        first = f"the {kept} seat is kept for you" if kept else "pick a team"
        return f"{frame.you}, {first}. When all are here, {listed(offers, 'or')}."

    def _rows(self) -> list[_Row]:
        frame, game = self.session.frame, self.session.frame.game
        rows = []
        if game is None:
            for bench, title in enumerate(_BENCHES):
                people = [person for person in frame.people if person.bench == bench]
                rows.append(_Row(title, "text", "", people, m.Sit(bench=bench)))
        for place in game.places if game else ():
            assert game is not None
            role = place.role
            ui = GAME_UIS[game.name]
            _, colour = ui.marks[role.bench]
            people = [person for person in frame.people if person.seat == role.seat]
            others = [name for name in place.names if name not in {p.name for p in people}]
            note = f"{listed(others)} (at the table)" if others else "" if people else "free"
            title = f"{ui.team(game, role.bench)}: {role.title}"
            note = "Computer" if role.computer else note
            rows.append(
                _Row(title, colour, note, people, None if role.computer else m.Sit(role.seat))
            )
        standing = [p for p in frame.people if (p.seat if game else p.bench) is None]
        return rows + [_Row("No team yet", "quiet", "", standing, None)] * bool(standing)

    def _occupants(self, each: _Row) -> list[Span]:
        spans: list[Span] = []
        for person in each.people:
            you = person.name == self.session.frame.you
            tag = " (you)" if you else "" if person.online else " (away)"
            tag += f" as {person.seat}" * bool(person.seat and not self.session.frame.game)
            spans.append((f"{person.name}{tag}  ", self.look.text("accent" if you else "text")))
        return [*spans, (each.note, self.look.text("quiet"))]

    def _start(self, name: str) -> None:
        self._confirm(
            "Start", partial(self.session.send, m.NewGame(self.session.frame.plans[name]))
        )

    def _set_up(self) -> None:
        self._confirm("Set up", self._open_set_up)

    def _confirm(self, label: str, action: Action) -> None:
        game = self.session.frame.game
        if game and game.waiting:
            self.ask(f"{label} a new game for everybody? This one stays saved.", label, action)
        else:
            action()

    def _open_set_up(self) -> None:
        from partygames.ui.screens.set_up import SetUpPage

        game = self.session.frame.game
        self.session.open(SetUpPage(self.session, game.name if game else next(iter(GAME_UIS))))
