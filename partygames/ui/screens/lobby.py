"""Who is on which team, the chat, and starting a game. Here, typing is chat."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.party import NAME_LIMIT
from partygames.core.scene import TEAMS
from partygames.core.translation import marked, tr, with_commas
from partygames.ui.screens.chat import ChatScreen
from partygames.ui.screens.dialogs import Item, Menu, Prompt
from partygames.ui.text import fit
from partygames.ui.widgets.item_list import ItemList, Row
from partygames.ui.widgets.label import Label, Span
from partygames.ui.widgets.tail import Tail, feed_entries

_GUIDE = Section(
    marked("Teams and seats"),
    (
        marked(
            "You are put on a team as you arrive, and each game hands out its own roles. To "
            "change, choose a row and press Enter. Whatever you type is chat."
        ),
        marked(
            "A secret role has one holder, and taking one is announced. Whoever has seen the "
            "secret cannot guess until it is out."
        ),
        marked("If your connection drops, come back the same way. Your seat is kept."),
    ),
)
_OWN_COMMANDS = (
    "resume", "put-away", "lock", "new-code", "shut-doors", "skip", "stay", "timer",
    "big-screens",
    "host", "end-evening",
)  # fmt: skip


class LobbyScreen(ChatScreen):
    HEADING = marked("TEAMS")
    IS_STICKY = True
    BINDINGS = [
        Binding("up", "step(-1)", marked("Choose"), key_display="↑↓"),
        Binding("down", "step(1)", show=False),
        Binding("escape,ctrl+t", "back", marked("Back")),
    ]

    def compose_body(self) -> ComposeResult:
        yield Label(id="advice")
        yield ItemList()
        yield Tail(marked("Talk"), id="lobby-talk")
        yield from self.compose_line()

    def guide(self) -> Sequence[Section]:
        games = self.session.games.values()
        return [_GUIDE, *(replace(g.guide[0], heading=g.title) for g in games if g.guide)]

    def title_spans(self) -> list[Span]:
        score = self.session.frame.score
        tonight = "  " + tr("Tonight: {score}", score=score) if score else ""
        return [*super().title_spans(), Span(tonight, bold=True)]

    def show(self) -> None:
        frame = self.session.frame
        advice = tr("Choose a row with the arrows, and press Enter.")
        if frame.kind == "seat" and frame.game is None:
            advice = tr(
                "Welcome, {name}. Type to chat. When all are here, choose a game to start.",
                name=frame.you,
            )
        self.query_one("#advice", Label).show(advice)
        own = next((at for at, row in enumerate(frame.openings) if row.yours), 0)
        self.query_one(ItemList).show([*self.team_rows(), ("", None), *self.other_rows()], own)
        self.query_one(Tail).show(feed_entries(frame.feed))
        self.show_line(tr("Say"), tr("type to chat"))

    def team_rows(self) -> Iterator[Row]:
        frame = self.session.frame
        notes = {each.name: each.note for each in frame.people if each.has_screen}
        notes[frame.you] = tr("you")
        width = max(cell_len(row.label) for row in frame.openings) + 2
        for row in frame.openings:
            names = [f"{name} ({notes[name]})" if notes.get(name) else name for name in row.names]
            text = with_commas([*names, *filter(None, [row.note])])
            spans = (
                Span(set_cell_size(row.label, width), row.colour, solid=row.colour != "quiet"),
                Span(f" {text}"),
            )
            yield spans, partial(self._sit, row, row.take) if row.take else None

    def game_rows(self, room: int = 1000) -> Iterator[Row]:
        """The summaries give way, to keep each within `room` cells."""
        frame = self.session.frame
        for offer in sorted(frame.offers, key=lambda each: not each.suggested):
            about = (
                with_commas([offer.summary, tr("suggested")]) if offer.suggested else offer.summary
            )
            about = fit(about, room - cell_len(offer.start.label) - 2)
            yield (
                (Span(offer.start.label, bold=True), Span(f"  {about}")),
                partial(self.choose, offer.start),
            )
        if frame.manages:
            yield tr("Set up rules, words and language"), partial(self.open, "set_up")

    def other_rows(self) -> Iterator[Row]:
        frame, send = self.session.frame, self.session.send
        ways_on = frame.game.ways_on if frame.game else ()
        changes: list[Row] = [
            (way.label, partial(self.choose, way)) for way in ways_on if way not in frame.commands
        ]
        if frame.kind == "console":
            add = Prompt(
                tr("Who is joining at this screen?"), NAME_LIMIT, lambda x: send(p.AddPlayer(x))
            )
            changes.append((tr("Add a player"), partial(self.ask, add)))
        if frame.manages and frame.people:
            changes.append((tr("Rename, move or remove somebody"), self._change_somebody))
        elif frame.you:
            changes.append((tr("Change my name"), partial(self._rename, "")))
        if frame.manages and any(each.is_team for each in frame.benches):
            changes.append((tr("Name a team"), self._name_a_team))
        commands = (each for each in frame.commands if each.id in _OWN_COMMANDS)
        changes += [(each.label, partial(self.choose, each)) for each in commands]
        yield from [*changes, *self.game_rows()] if frame.game else [*self.game_rows(), *changes]
        if frame.is_host:
            yield tr("Invite players"), self.action_invite
        own = () if frame.game else self.own_items()  # A game's menu has these.
        items = (*self.answers(), *own, *self.ways_out())
        yield from ((item.label, item.run) for item in items)

    def label_back(self) -> str | None:
        return tr("Back") if self.is_overlay else "" if self.line.value else None

    def action_back(self) -> None:
        if self.is_overlay:
            super().action_back()
        else:
            self.take_line()

    def label_enter(self) -> str:
        return tr("Send") if self.line.value else tr("Do it")

    def action_enter(self) -> None:
        if self.line.value:
            if text := self.take_line_to_send():
                self.chat(text)
        elif run := self.query_one(ItemList).chosen:
            run()

    def _sit(self, row: p.Opening, take: p.Command) -> None:
        """The console moves whoever it chooses; a seat moves itself."""
        frame = self.session.frame
        if frame.kind == "seat":
            # Whoever has asked to be spymaster is on two rows, and may go back to the team's.
            if not row.yours or sum(each.yours for each in frame.openings) > 1:
                self.choose(take)
        elif frame.people:
            items = [Item(x.name, partial(self._move, x.name, take)) for x in frame.people]
            self.ask(Menu(tr("Who moves to {place}?", place=row.label), items))
        else:
            self.say(tr("Nobody has a name yet. Choose Add a player."))

    def _move(self, name: str, take: p.Command) -> None:
        assert isinstance(take.request, p.Sit)
        self.choose(replace(take, request=replace(take.request, who=name)))

    def _change_somebody(self) -> None:
        people = self.session.frame.people
        self.ask(
            Menu(tr("Who?"), [Item(each.name, partial(self._change, each.name)) for each in people])
        )

    def _change(self, name: str) -> None:
        question = tr("Remove {name} from the table?", name=name)
        remove = p.Command("remove", tr("Remove"), p.Remove(name), question)
        items = [Item(tr("Rename"), partial(self._rename, name))]
        for row in self.session.frame.openings:
            if row.take and name not in row.names:
                items.append(
                    Item(
                        tr("Move to {place}", place=row.label), partial(self._move, name, row.take)
                    )
                )
        self.ask(
            Menu(name, [*items, Item(tr("Remove from the table"), partial(self.choose, remove))])
        )

    def _name_a_team(self) -> None:
        teams = [(at, each) for at, each in enumerate(self.session.frame.benches) if each.is_team]
        items = [Item(team.label, partial(self._name_team, at, team.title)) for at, team in teams]
        self.ask(Menu(tr("Which team?"), items))

    def _name_team(self, bench: int, title: str) -> None:
        def name(text: str) -> None:
            self.session.send(p.NameTeam(bench, text))

        usual = tr(TEAMS[bench].title)
        question = tr("The team's name? Leave it empty for {team}.", team=usual)
        self.ask(Prompt(question, NAME_LIMIT, name, "" if title == usual else title, True))

    def _rename(self, who: str) -> None:
        send, old = self.session.send, who or self.session.frame.you
        self.ask(
            Prompt(tr("The name should be:"), NAME_LIMIT, lambda x: send(p.Rename(x, who)), old)
        )
