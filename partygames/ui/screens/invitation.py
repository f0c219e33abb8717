"""How to get in, and who has. The host gives a name here, and plays on this screen."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.party import NAME_LIMIT
from partygames.core.translation import marked, tr, with_commas
from partygames.ui.screens.base import translated
from partygames.ui.screens.lobby import LobbyScreen
from partygames.ui.widgets.item_list import ItemList, Row
from partygames.ui.widgets.label import Label, Span, on_lines, picked_out
from partygames.ui.widgets.qr_code import A_TV, QrCode
from partygames.ui.widgets.tail import Tail, feed_entries

_GUIDE = Section(
    marked("Inviting players"),
    (
        marked(
            "A phone on the same network scans the QR code, or opens the address and types the "
            "code. A terminal anywhere that can reach this machine runs the ssh line."
        ),
        marked("To copy the ssh line, hold Shift while you drag over it, or choose Copy."),
        marked(
            "If phones cannot connect, try another address, and let Python in through the "
            "firewall. Windows blocks it on a network that is marked Public. Guest Wi-Fi often "
            "keeps devices apart; a phone's hotspot gets round that."
        ),
        marked(
            "Type your own name to play on this screen. If it is only the board, leave that out."
        ),
    ),
)


class InvitationScreen(LobbyScreen):
    HEADING = marked("INVITE")
    _asked_at: object = None  # The talk as it was then, since a failure would be told there.

    def compose_body(self) -> ComposeResult:
        yield Label(id="ssh")
        with Horizontal(id="ways-in"):
            yield QrCode()
            with Vertical():
                yield Label(id="address")
                yield Label(id="arrivals")
                yield ItemList()
                yield Tail(id="invitation-talk")
        yield from self.compose_line()

    def on_mount(self) -> None:
        if command := self.session.command("open-doors"):
            self._asked_at = self.session.frame.feed
            self.carry_out(command)

    def translated_guide(self) -> Sequence[Section]:
        return [translated(_GUIDE)]

    @property
    def _asks_for_name(self) -> bool:
        frame = self.session.frame
        return frame.kind == "console" and not any(each.is_host for each in frame.people)

    def show(self) -> None:
        frame = self.session.frame
        way = frame.invitation or p.Invitation("")
        ssh = (
            picked_out(tr("In a terminal:  {command}"), way.ssh_command) if way.ssh_command else []
        )
        self.query_one("#ssh", Label).show(*ssh)
        self.query_one(QrCode).display = way.url is not None
        self.query_one(QrCode).styles.width = self._code_width(way)
        self.query_one(QrCode).show(way.url or "")
        self.query_one("#address", Label).show(*on_lines(self._address(way)))
        lines = [
            [Span(f"{row.label}: ", row.colour, bold=True), Span(with_commas(row.names))]
            for row in frame.openings
            if row.names
        ]
        nobody = [Span(tr("Nobody is here yet."), "quiet")]
        self.query_one("#arrivals", Label).show(*on_lines(lines) or nobody)
        self.query_one(ItemList).show(list(self._rows(way)))
        self.query_one(Tail).show(feed_entries(frame.feed))
        if self._asks_for_name:
            self.show_line(tr("Your name"), tr("to play on this screen"), NAME_LIMIT)
        else:
            self.show_line(tr("Say"), tr("type to chat"))

    def label_invite(self) -> None:
        return None

    def chat(self, text: str) -> None:
        self.session.send(p.Rename(text) if self._asks_for_name else p.Say(text), typed=text)

    def _code_width(self, way: p.Invitation) -> int:
        if way.url is None:
            return 0
        if self.app.size.region.contains_region(A_TV):
            return 86
        return 45 if self.app.size.width >= 110 else 37

    def _address(self, way: p.Invitation) -> Iterator[list[Span]]:
        if way.code or self._asked_at != self.session.frame.feed:
            self._asked_at = None
        if not way.code:
            is_opening = self._asked_at is not None
            yield [
                Span(
                    tr("Opening the doors…") if is_opening else tr("The doors are shut."), bold=True
                )
            ]
        if way.address:
            yield picked_out(tr("Scan, or open {address}"), way.address)
        if way.code:
            yield picked_out(tr("Code: {code}"), way.code)
        if way.tv_address:
            yield picked_out(tr("On a TV, open {address}"), way.tv_address)
        if way.fingerprint:
            yield [Span(tr("Host key {fingerprint}", fingerprint=way.fingerprint), "quiet")]
        yield from ([Span(note, "orange")] for note in way.notes)

    def _rows(self, way: p.Invitation) -> Iterator[Row]:
        frame = self.session.frame
        if frame.game:
            yield tr("Back to the game"), self.action_back
        else:
            yield from self.game_rows(self.app.size.width - self._code_width(way) - 2)
        yield tr("Teams and players"), partial(self.open, "people")
        if way.ssh_command:
            yield tr("Copy the ssh line"), partial(self._copy, way.ssh_command)
        if way.has_other_addresses and frame.kind == "console":
            yield (
                tr("Try another address"),
                partial(self.session.send, p.ChangeDoors("next-address")),
            )
        for each in frame.commands:
            if each.id in ("open-doors", "new-code", "lock", "big-screens", "shut-doors"):
                yield each.label, partial(self.choose, each)

    def _copy(self, line: str) -> None:
        self.app.copy_to_clipboard(line)
        self.say(
            tr("Copied, if this terminal allows it. If not, hold Shift and drag over the line.")
        )
