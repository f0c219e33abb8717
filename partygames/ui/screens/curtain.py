"""What stands in front of every secret, and says who may look and who else can see."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Middle, Vertical

from partygames import protocol as p
from partygames.core.presentation import Action
from partygames.core.translation import marked, tr
from partygames.ui.screens.base import ONLY_I_SEE, TableScreen
from partygames.ui.session import Session
from partygames.ui.unsent import PUBLIC
from partygames.ui.widgets.big_text import BigText
from partygames.ui.widgets.item_list import ItemList, Row
from partygames.ui.widgets.label import Label, Span, chip, set_look
from partygames.ui.widgets.qr_code import A_TV, QrCode

_F2 = marked("Press F2 (or ctrl+g) to see it in private.")


class CurtainScreen(TableScreen):
    HEADING = marked("SECRET")
    IS_STICKY = True
    BINDINGS = [
        Binding("enter", "lift", marked("Show")),
        Binding("space,escape", "back", marked("Back")),
        Binding("up,shift+tab", "step(-1)", show=False),
        Binding("down,tab", "step(1)", marked("Other choice")),
        Binding("ctrl+t", "sit_down", marked("A seat of my own")),
        Binding("f5", "invite", marked("Use a phone")),
    ]

    def __init__(self, session: Session, wish: Action | None = None, typed: str = "") -> None:
        """`typed` is the letter that opened it, which may yet turn out to begin a word."""
        super().__init__(session)
        self._wish, self._typed = wish, typed
        self._seats = [curtain.seat for curtain in session.game.curtains]
        self._choices: list[tuple[p.Curtain, Action | None]] = []
        self._summoned = ""
        self._opened_on = session.frame.moment

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield QrCode()
            with Middle(id="drape"), Center(), Vertical(id="sign"):
                yield BigText()
                yield Label(id="reader")
                yield ItemList()
                yield Label(id="who-sees")

    def show(self) -> None:
        game = self.session.latest_game
        if game is None or [each.seat for each in game.curtains][:1] != self._seats[:1]:
            self.action_back()  # It was about a turn that has passed.
            return
        if self._summoned and self.session.frame.moment != self._opened_on:
            self.action_back()  # Whoever was called to the popup has played there.
            return
        first, *others = game.curtains
        if first.is_guesswork:  # Each keeps its row all game.
            first, *others = sorted(game.curtains, key=lambda each: each.seat)
        actions = () if self.session.where.shared else game.shows.curtain_actions
        self._choices = [(first, None), *((first, each) for each in actions)]
        self._choices += [(each, None) for each in others]
        self.query_one(ItemList).show(self._rows(), self._likeliest())
        curtain = self._chosen
        colour = curtain.colour if curtain else "accent"
        set_look(self.query_one("#drape"), f"-on-{colour}")
        self.query_one(BigText).show(tr("USE A PHONE") if self._is_a_tv else tr("SECRET"), colour)
        code = self.query_one(QrCode)
        code.display = bool(self._url)
        self.set_class(code.display, "-beside-a-code")
        code.set_class(self.app.size.region.contains_region(A_TV), "-large")
        code.show(self._url)
        whose = (
            tr("Each has their own.") if self._is_a_tv else tr("Who is looking? Choose your own.")
        )
        reader = chip(curtain.reader if curtain else whose, colour)
        self.query_one("#reader", Label).show(reader, Span(f"\n{first.advice}", bold=True))
        self.query_one("#who-sees", Label).show(*self._who_sees())
        if curtain and self.session.frame.shared and self.session.where.popups:
            self._summon(curtain.seat)

    @property
    def _is_a_tv(self) -> bool:
        """Shared by a room, where the way to a secret is a phone, and not by other terminals."""
        where = self.session.where
        is_overlooked = where.popups or (where.multiplexer and not where.shared)
        return self.session.frame.shared and not is_overlooked

    @property
    def _url(self) -> str:
        invitation = self.session.frame.invitation
        return (invitation.url or "") if invitation and self._is_a_tv else ""

    @property
    def _asks_who_sees(self) -> bool:
        """A TV may since have been unplugged, and a multiplexer may have only one user."""
        return self.session.frame.shared and not self.session.where.shared

    @property
    def _is_guesswork(self) -> bool:
        return any(curtain.is_guesswork for curtain, _ in self._choices)

    @property
    def _chosen(self) -> p.Curtain | None:
        at = None if self._asks_who_sees else self.query_one(ItemList).highlighted
        if at is None:
            return None if self._is_guesswork else self._choices[0][0]
        return self._choices[at][0]

    def _likeliest(self) -> int | None:
        """None where the wrong guess would show somebody a secret that is not theirs."""
        wished = [action for _, action in self._choices]
        if self._asks_who_sees or self._is_guesswork:
            return None
        return wished.index(self._wish) if self._wish in wished else 0

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.key != "space":
            event.stop()
            if self.is_overlay:
                texts = self.session.unsent.texts
                texts[PUBLIC] = f"{texts.get(PUBLIC, '')}{self._typed}{event.character}"
            self.action_back()

    def label_lift(self) -> str:
        is_chosen = any(each.chosen for each in self.query(ItemList))
        if not is_chosen or self.session.where.shared:
            return ""
        return tr("Confirm") if self._asks_who_sees else tr("Show")

    def label_step(self, by: int) -> str:
        if by > 0 and not any(each.chosen for each in self.query(ItemList)):
            return tr("Choose") if self._rows() else ""
        return tr("Other choice") if by > 0 and len(self._rows()) > 1 else ""

    def label_invite(self) -> str | None:
        return super().label_invite() and tr("Use a phone")

    def label_sit_down(self) -> str | None:
        return tr("A seat of my own") if self.session.frame.kind == "visitor" else None

    def action_sit_down(self) -> None:
        self.open("name")

    def action_back(self) -> None:
        if not self.is_overlay:
            self.app.exit()  # A visitor's: the public screen is the pane beneath this popup.
        super().action_back()

    def action_lift(self) -> None:
        if lift := self.query_one(ItemList).chosen:
            lift()
        elif self._rows():
            self.say(tr("Nothing is chosen. Choose with the arrows or a click, or press Esc."))

    def _rows(self) -> list[Row]:
        if self._asks_who_sees:
            say_so = partial(self.session.send, p.ShareScreen(False), self._go_on)
            return [("[ " + tr(ONLY_I_SEE) + " ]", say_so)]
        if self.session.frame.shared:  # Nothing can be shown here. A row only says whose F2 is.
            has_choice = len(self._choices) > 1 and not self._is_a_tv
            readers = [curtain.reader for curtain, _ in self._choices if has_choice]
            return [(reader, partial(self.say, tr(_F2))) for reader in readers]
        rows: list[Row] = []
        for number, (curtain, action) in enumerate(self._choices):
            label = action.label if action else tr("Show {secret}", secret=curtain.secret)
            if number and not action and not self._is_guesswork:
                label = tr("For {who}: show {secret}", who=curtain.who, secret=curtain.secret)
            rows.append((label, partial(self._lift, curtain, action)))
        return rows

    def _go_on(self) -> None:
        """An own screen needs no curtain."""
        game = self.session.latest_game
        if game and game.own_screen and game.curtains and not game.revealed:
            move = self._wish.move if self._wish else None
            self.session.send(p.Reveal(game.curtains[0].seat, move))

    def _who_sees(self) -> list[Span]:
        where, frame = self.session.where, self.session.frame
        phone = tr("F5 shows a QR code, to have it on a phone.") if frame.kind == "console" else ""
        if not frame.shared:
            return [Span(phone or tr("Only this screen shows it."), "quiet")]
        if self._is_a_tv:
            return self._to_a_phone()
        if self._asks_who_sees:
            why = tr(
                "Everybody attached to this {program} session sees this screen, so it shows no "
                "secret.",
                program=where.multiplexer or "tmux",
            )
            way = tr("If you are alone, press Down and Enter.")
            return [Span(f"{why} {way}\n", "accent", bold=True), Span(phone, "quiet")]
        way = tr(_F2)
        if not self._chosen:
            way = tr("Choose whose it is, to learn how to see it.")
        why = tr("Everybody sees this screen, so it shows no secret.")
        return [Span(f"{why}\n{way}\n{phone}", "accent", bold=True)]

    def _to_a_phone(self) -> list[Span]:
        way = tr("Ask the host for the QR code, to have it on your phone.")
        if self._url:
            way = tr("Scan the QR code and give your name, to have it on your phone.")
        elif self.session.frame.is_host:
            way = tr("Press F5 for a QR code, to have it on your phone.")
        why = tr("Everybody sees this screen, so it shows no secret.")
        if self._asks_who_sees:
            why += " " + tr("If that is no longer so, choose the line above.")
        return [Span(f"{way}\n", "accent", bold=True), Span(why, "quiet")]

    def _summon(self, seat: str) -> None:
        if seat != self._summoned:
            self._summoned = seat
            self.session.send(p.Summon(seat))

    def _lift(self, curtain: p.Curtain, action: Action | None) -> None:
        if not self.session.presses.was_still:
            self.say(tr("Too quick. Keep still for half a second, then press Enter."))
        else:
            self.session.send(p.Reveal(curtain.seat, action.move if action else None))
