"""What the screens of every game have in common: the headline, the talk and the keys."""

from collections.abc import Iterator, Sequence
from functools import partial
from unicodedata import normalize

from textual.app import ComposeResult
from textual.binding import Binding

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.presentation import Action, Moment
from partygames.core.translation import marked, tr
from partygames.ui.layouts import latin
from partygames.ui.screens.dialogs import Dialog, Item, Menu
from partygames.ui.screens.game_line import GameLineScreen
from partygames.ui.session import Session
from partygames.ui.text import key_name
from partygames.ui.unsent import PUBLIC
from partygames.ui.widgets.cached import HBox, VBox
from partygames.ui.widgets.fanfare import BEATS, Fanfare
from partygames.ui.widgets.label import Label, Span, chip, set_look, width_of
from partygames.ui.widgets.side_panel import SidePanel
from partygames.ui.widgets.tail import Tail, round_entries
from partygames.ui.widgets.title_bar import room_for_a_title

SIDE_PANEL = 32  # Columns, as in app.tcss.
_WRAPPING = 12  # Columns that may be lost where a line breaks.
_DIGITS = {str(n): f"{n},{wide}" for n, wide in enumerate("０１２３４５６７８９")} | {
    "*": "asterisk"
}
_KEYS = {
    "rematch": "ctrl+r", "pass": "ctrl+e", "give-up": "ctrl+e", "pause": "ctrl+p", "undo": "ctrl+z",
    "foul": "ctrl+f", "forfeit": "ctrl+f", "rekey": "ctrl+n", "redeal": "ctrl+n",
    "fun": "ctrl+f",
}  # fmt: skip


def key_does(key: str, action: str) -> str:
    # Translators: a key and the label of what it does, as in "Enter: Roll the die."
    return tr("{key}: {action}.", key=key, action=action)


class GameScreen(GameLineScreen):
    BINDINGS = [
        Binding("s", "curtain('s')", marked("See the secret"), priority=True),
        Binding("space", "hide", marked("Hide"), priority=True),
        Binding("ctrl+s", "curtain", marked("See or hide the secret"), priority=True),
        Binding("plus", "curtain_action", marked("Another way to lift the curtain"), priority=True),
        *(
            Binding(key, f"digit('{digit}')", marked("Number"), priority=True)
            for digit, key in _DIGITS.items()
        ),
        *(
            Binding(key, f"shortcut('{key}')", marked("Shortcut"), priority=True)
            for key in dict.fromkeys(_KEYS.values())
        ),
        Binding("tab", "tab", marked("Type something else"), priority=True),
        Binding("f6", "gallery", marked("Pictures")),
        Binding("ctrl+t", "app.open('people')", marked("Teams")),
        Binding("ctrl+l", "app.open('log')", marked("Log")),
        Binding("ctrl+o", "menu", marked("Menu"), priority=True),
        Binding(
            "escape",
            "escape",
            marked("Clear the line, hide a secret, or open the menu"),
            show=False,
        ),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._moment = session.frame.moment
        self._fanfare = self.animation(self._show_fanfare)  # Of a moment, and its beat.

    def compose_body(self) -> ComposeResult:
        self._follow_layout()  # Before there are widgets to be styled again.
        yield Label(id="headline", classes=f"-on-{self.session.game.shows.colour}")
        with HBox(id="stage"):
            with VBox(id="play"):
                yield Label(id="advice")
                yield from self.compose_play()
                yield Fanfare()
            yield SidePanel()
        yield Tail(id="talk")
        is_unused = not (self.typed_action or self.line_prompt()[0])
        self.line.set_class(is_unused, "-unused", update=False)
        yield from self.compose_line()

    def compose_play(self) -> ComposeResult:
        yield from ()

    def show_play(self) -> None:
        """Brings this game's own widgets up to date."""

    def wants_side_panel(self) -> bool:
        return True

    @property
    def play_width(self) -> int:
        return self.app.size.width - (SIDE_PANEL if self.has_class("-has-side") else 0)

    def title_spans(self) -> list[Span]:
        """The score matters more than the game's name."""
        spans = [chip(self.session.game.title.upper(), "accent"), *self.badge_spans()]
        if width_of(spans) > room_for_a_title(self.session.frame, self.app.size.width):
            del spans[0]
        return [*spans, *self.own_seat_spans()]

    def badge_spans(self) -> list[Span]:
        badges = self.session.game.shows.badges
        return [Span(f"  {badge.text}", badge.colour, bold=True) for badge in badges]

    def own_seat_spans(self) -> list[Span]:
        return [Span("  " + tr("F2: your own seat"), "accent")] if self.session.where.popups else []

    def guide(self) -> Sequence[Section]:
        return [*self.session.where.dealer.game(self.session.game.name).guide, *self.GUIDE]

    def show(self) -> None:
        frame, shows = self.session.frame, self.session.game.shows
        has_side = self._follow_layout()
        headline = self.query_one("#headline", Label)
        set_look(headline, f"-on-{shows.colour}")
        headline.show(shows.headline)
        if self._moment != frame.moment:
            self._moment = frame.moment
            self.drop_notice()  # It was about the turn before.
        self.follow_line()
        if has_side:
            self.query_one(SidePanel).show(frame)
        else:
            talk = self.query_one("#talk", Tail)
            talk.runs_on = any(line.is_guess for line in frame.feed)
            talk.show(round_entries(frame.feed))
        self.show_play()
        advice = self.advice()
        width = width_of(each for each in advice if each.text.strip())
        self.set_class(width > self.play_width, "-long-advice")
        self.query_one("#advice", Label).show(*advice)
        self._tell_unread_news()

    def advice(self) -> list[Span]:
        """It takes a second row if it must. The footer has the keys too, so they give way."""
        spans = [Span(self.session.game.shows.advice), Span(f"  {self.how_to()}", "accent")]
        return spans if width_of(spans) <= 2 * self.play_width - _WRAPPING else spans[:1]

    def banner(self) -> list[Span]:
        spans, game = super().banner(), self.session.game
        if self.session.frame.asks:
            return spans
        if game.ways_on:
            return [*spans, chip("^o " + tr("Ways on"), "green", "screen.menu")]
        if game.pause and (go_on := self.session.command("pause")):
            return [*spans, chip(f"^p {go_on.label}", "green", "screen.shortcut('ctrl+p')")]
        return spans

    def _follow_layout(self) -> bool:
        """Returns whether there is a side panel."""
        has_side = self.app.size.width >= 110 and self.wants_side_panel()
        self.update_classes({"-has-side": has_side, "-has-company": self.session.has_talk})
        return has_side

    def celebrate(self, moment: Moment, after_beats: int = 0) -> None:
        if moment.kind in BEATS:
            self._fanfare.play((moment, beat) for beat in range(-after_beats, BEATS[moment.kind]))
            self._show_fanfare()

    def _show_fanfare(self) -> None:
        frame = self._fanfare.frame
        for fanfare in self.query(Fanfare):
            fanfare.display = frame is not None and frame[1] >= 0
            if frame and fanfare.display:
                set_look(fanfare, f"-{frame[0].kind}")
                fanfare.show(*frame)

    def ask(self, dialog: Dialog) -> None:
        """A question lapses with the moment that it was about."""
        asked_at = self.session.frame.moment
        dialog.is_moot = lambda: self.session.frame.moment != asked_at
        super().ask(dialog)

    def carry_out(self, option: Action | p.Command) -> None:
        if isinstance(option, Action) and option in self.session.game.shows.curtain_actions:
            self.look(option)
        else:
            super().carry_out(option)

    def look(self, wish: Action | None = None, letter: str = "") -> None:
        """At the secret. Only a screen that others use or see has a curtain in front of it."""
        game = self.session.game
        if game.own_screen and len(game.curtains) == 1:
            self.session.send(p.Reveal(game.curtains[0].seat, wish.move if wish else None))
        else:
            self.open("curtain", wish, letter)

    @property
    def keys_type(self) -> bool:
        """Whether `s` and the digits type. Then one of them is a command only with Enter."""
        return self.line.has_a_use and not self.draws

    # The keys.

    def primary(self) -> Item | None:
        """What Enter does when nothing is typed."""
        game = self.session.game
        if action := next((each for each in game.shows.actions if each.primary), None):
            return Item(action.label, partial(self.choose, action))
        is_ones_own = game.own_screen or self.session.frame.kind == "seat"
        if is_ones_own and game.curtains and not game.revealed:
            return Item(game.curtains[0].label, self.look)
        return None

    def how_to(self) -> str:
        """How to do what the advice says."""
        game = self.session.game
        if primary := self.primary():
            is_in_the_advice = primary.run == self.look and game.your_turn
            how = tr("Press Enter.") if is_in_the_advice else key_does("Enter", primary.label)
            other = self._shortcut("ctrl+f") if game.shows.curtain_actions else None
            return f"{how} {key_does('ctrl+f', other.label)}" if other else how
        if game.is_over:
            return tr("Press ctrl+r for a rematch.") if self.session.command("rematch") else ""
        may_look = not game.revealed and any(each.is_due for each in game.curtains)
        is_due = game.your_turn or self.session.frame.kind == "console"
        if not (may_look and is_due) or self.takes_guesses:
            return ""
        return tr("Press ctrl+s.") if self.keys_type else tr("Press s.")

    @property
    def takes_guesses(self) -> bool:
        return self.typed_action is not None

    def label_enter(self) -> str:
        if self.line.value and not self._lone_key():
            return self.typed_action.label if self.typed_action else tr("Send")
        item = self._lone_key() or self.primary()
        return item.label if item else ""

    def action_enter(self) -> None:
        if item := self._lone_key():
            self.take_line()
            item.run()
        elif self.line.value:
            if text := self.take_line_to_send():
                self.submit(text)
        elif (primary := self.primary()) and not self.session.presses.is_mid_word:
            primary.run()

    def label_curtain(self, letter: str = "") -> str | None:
        """Where two keys do the same, the footer lists the shorter."""
        label, game = self._curtain_label(), self.session.game
        if game.revealed:
            letter_works, has_shorter_key = False, bool(self.label_hide())
        else:
            letter_works = not (self.keys_type or self.line.value or game.own_screen)
            has_shorter_key = letter_works or self.label_enter() == label
        if letter:
            return label if letter_works else None
        return "" if label and has_shorter_key else label

    def action_curtain(self, letter: str = "") -> None:
        if self.session.game.revealed:
            self.action_hide()
        else:
            self.look(None, letter and (self.session.presses.character or letter))

    def label_curtain_action(self) -> str | None:
        return "" if self.session.game.shows.curtain_actions else None

    def action_curtain_action(self) -> None:
        self.look(self.session.game.shows.curtain_actions[0], "+")

    def label_hide(self) -> str | None:
        """Of the spaces, only the one after a word is part of what is typed."""
        is_passed_around = self.session.is_passed_around_open
        is_between_words = self.line.value.endswith(" ") and is_passed_around
        is_free = self.focused is self.line and (not self.line.value or is_between_words)
        may_type = self.typed_action is not None and not is_passed_around
        return tr("Hide") if self.session.game.revealed and is_free and not may_type else None

    def action_hide(self) -> None:
        self.session.send(p.Conceal())

    def label_gallery(self) -> str | None:
        """The footer lists it once there is nothing left to draw on the pads."""
        game = self.session.game
        is_finished = game.pads and not any(each.pad.open for each in game.pads)
        is_listed = is_finished or (game.is_over and self.session.has_seen_ink)
        return super().label_gallery() and (tr("Pictures") if is_listed else "")

    def label_tab(self) -> str | None:
        if self.session.is_passed_around_open and not self.draws:
            return ""
        return self.next_use if self.focused is self.line else None

    def action_tab(self) -> None:
        if self.session.is_passed_around_open:
            self.action_hide()
        else:
            self.switch_use()

    def label_digit(self, digit: str) -> str | None:
        action = self._for_digit(digit)
        if action is None:
            return None
        return action.label if action in self.session.game.shows.actions else ""

    def action_digit(self, digit: str) -> None:
        if action := self._for_digit(digit):
            self.choose(action)

    def label_shortcut(self, key: str) -> str | None:
        option = None if self.draws and key == "ctrl+z" else self._shortcut(key)
        return option.label if option else None

    def action_shortcut(self, key: str) -> None:
        if option := self._shortcut(key):
            self.choose(option)

    def action_escape(self) -> None:
        session = self.session
        if session.is_passed_around_open or (session.game.revealed and not self.line.value):
            self.action_hide()
        elif self.line.value:
            self.take_line()
        else:
            self.action_menu()

    def action_invite(self) -> None:
        """Whoever comes to scan the code must not find a secret beneath it."""
        if self.session.is_passed_around_open:
            self.session.send(p.Conceal(), partial(self.open, "invitation"))
        else:
            super().action_invite()

    def action_menu(self) -> None:
        self.app.push_screen(Menu(self.session.game.title, list(self.menu_items())))

    def menu_items(self) -> Iterator[Item]:
        session, game = self.session, self.session.game
        yield from self.answers()
        yield from (Item(way.label, partial(self.choose, way)) for way in game.ways_on)
        if label := self._curtain_label():
            yield Item(label, self.action_curtain, "^s")
        yield from filter(None, map(self.menu_item, self._on_offer()))
        yield Item(tr("Teams, players and other games"), partial(self.open, "people"), "^t")
        yield Item(tr("Log"), partial(self.open, "log"), "^l")
        yield from self.own_items()
        if session.frame.is_host:
            yield Item(tr("Invite players"), self.action_invite, "F5")
        switch = partial(session.set_animations, not session.animates)
        yield Item(
            tr("Turn animations off") if session.animates else tr("Turn animations on"), switch
        )
        yield Item(tr("Rules and keys"), self.action_help, "F1")
        yield from self.ways_out()

    def menu_item(self, option: Action | p.Command) -> Item | None:
        key = key_name(_KEYS.get(option.id, ""))
        return Item(option.label, partial(self._choose_if_on_offer, option), key)

    def _on_offer(self) -> list[Action | p.Command]:
        frame, game = self.session.frame, self.session.game
        actions = [each for each in game.shows.actions if not each.typed]
        commands = [x for x in frame.commands if x.id != "open-doors" and x not in game.ways_on]
        return [*game.shows.curtain_actions, *actions, *commands]

    def _choose_if_on_offer(self, option: Action | p.Command) -> None:
        """The menu stays open while the game moves on."""
        if self.route_is_current() and option in self._on_offer():
            self.choose(option)
        else:
            self.warn(tr("The game had just moved on, so that did nothing."))

    def _lone_key(self) -> Item | None:
        """What the line stands for, if it holds nothing but a command's key."""
        game, key = self.session.game, latin(normalize("NFKC", self.line.value))
        if len(key) != 1 or self.session.unsent.field != PUBLIC:
            return None
        if action := self._for_digit(key):
            owner = next(x for x in game.shows.actions if action == x or action in x.choices)
            label = action.label if owner == action else f"{owner.label}: {action.label}"
            return Item(label, partial(self.choose, action))
        if self.takes_guesses or game.revealed or not game.curtains:
            return None
        if key == "+" and game.shows.curtain_actions:
            return Item(game.shows.curtain_actions[0].label, self.action_curtain_action)
        return Item(self._curtain_label() or "", self.look) if key == "s" else None

    def _curtain_label(self) -> str | None:
        game = self.session.game
        if game.revealed:
            return tr("Hide")
        if any(each.is_guesswork for each in game.curtains):
            return tr("See your secret")
        return next((each.label for each in game.curtains), None)

    def _for_digit(self, digit: str) -> Action | None:
        actions = self.session.game.shows.actions
        nested = (choice for action in actions for choice in action.choices)
        return next((action for action in (*actions, *nested) if action.digit == digit), None)

    def _shortcut(self, key: str) -> Action | p.Command | None:
        if key == "ctrl+e" and self.line.value:
            return None  # It goes to the end of the line.
        ids = [id_ for id_, each in _KEYS.items() if each == key]
        at_the_curtain = (x for x in self.session.game.shows.curtain_actions if x.id in ids)
        return self.session.action(*ids) or self.session.command(*ids) or next(at_the_curtain, None)

    def _tell_unread_news(self) -> None:
        """With nobody to talk to there is no talk in view, so an announcement is a notice."""
        session, feed = self.session, self.session.frame.feed
        unread = [line for line in feed if line.number > session.feed_read]
        session.feed_read = max((line.number for line in feed), default=0)
        if unread and not session.has_talk:
            last = unread[-1]
            self.say(f"{last.author}: {last.text}" if last.author else last.text)
