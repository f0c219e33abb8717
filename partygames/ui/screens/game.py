"""What the screens of every game have in common: the headline, the talk and the keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.presentation import Action, Moment
from partygames.ui.screens.dialogs import Dialog, Item, Menu
from partygames.ui.screens.game_line import GameLineScreen
from partygames.ui.session import Session
from partygames.ui.text import key_name
from partygames.ui.widgets.fanfare import BEATS, Fanfare
from partygames.ui.widgets.label import Label, Span, chip, set_look
from partygames.ui.widgets.side_panel import SidePanel
from partygames.ui.widgets.steady import Across, Down
from partygames.ui.widgets.tail import Tail, feed_entries

SIDE_PANEL = 32  # Columns, as in app.tcss.
_DIGITS = {str(n): f"{n},{wide}" for n, wide in enumerate("０１２３４５６７８９")} | {
    "*": "asterisk"
}
_KEYS = {
    "rematch": "ctrl+r", "pass": "ctrl+e", "give-up": "ctrl+e", "pause": "ctrl+p", "undo": "ctrl+z",
    "foul": "ctrl+f", "forfeit": "ctrl+f", "rekey": "ctrl+n", "redeal": "ctrl+n",
}  # fmt: skip


class GameScreen(GameLineScreen):
    BINDINGS = [
        Binding("s", "curtain('s')", "See the secret", priority=True),
        Binding("space", "hide", "Hide", priority=True),
        Binding("ctrl+s", "curtain", "See or hide the secret", priority=True),
        Binding("plus", "curtain_action", "Another way to lift the curtain", priority=True),
        *(
            Binding(key, f"digit('{digit}')", "Number", priority=True)
            for digit, key in _DIGITS.items()
        ),
        *(
            Binding(key, f"shortcut('{key}')", "Shortcut", priority=True)
            for key in dict.fromkeys(_KEYS.values())
        ),
        Binding("tab", "tab", "Type something else", priority=True),
        Binding("ctrl+t", "app.open('people')", "Teams"),
        Binding("ctrl+l", "app.open('log')", "Log"),
        Binding("ctrl+o", "menu", "Menu", priority=True),
        Binding("escape", "escape", "Clear the line, hide a secret, or open the menu", show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._headline = ""
        self._fanfare = self.animation(self._show_fanfare)  # Of a moment, and its beat.

    def compose_body(self) -> ComposeResult:
        self._follow_layout()  # Before there are widgets to be styled again.
        yield Label(id="headline", classes=f"-on-{self.session.game.shows.colour}")
        with Across(id="stage"):
            with Down(id="play"):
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
        game = self.session.game
        badges = [Span(f"  {badge.text}", badge.colour, bold=True) for badge in game.shows.badges]
        seat = [Span("  F2: your own seat", "accent")] if self.session.where.popups else []
        return [chip(game.title.upper(), "accent"), *badges, *seat]

    def guide(self) -> Sequence[Section]:
        return [*self.session.games[self.session.game.name].guide, *self.GUIDE]

    def show(self) -> None:
        frame, shows = self.session.frame, self.session.game.shows
        has_side = self._follow_layout()
        headline = self.query_one("#headline", Label)
        set_look(headline, f"-on-{shows.colour}")
        headline.show(shows.headline)
        if self._headline not in ("", shows.headline):
            self.drop_notice()  # It was about the turn before.
        self._headline = shows.headline
        self.query_one("#advice", Label).show(shows.advice, Span(f"  {self.how_to()}", "accent"))
        if has_side:
            self.query_one(SidePanel).show(frame)
        else:
            self.query_one("#talk", Tail).show(feed_entries(frame.feed))
        self.follow_line()
        self.show_play()
        self._tell_unread_news()

    def _follow_layout(self) -> bool:
        """Returns whether there is a side panel."""
        has_side = self.app.size.width >= 110 and self.wants_side_panel()
        self.update_classes({"-has-side": has_side, "-has-company": self.session.has_company})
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
        asked_at = self._moment()
        dialog.is_moot = lambda: self._moment() != asked_at
        super().ask(dialog)

    # The keys.

    def primary(self) -> Item | None:
        """What Enter does when nothing is typed."""
        game = self.session.game
        if action := next((each for each in game.shows.actions if each.primary), None):
            return Item(action.label, partial(self.choose, action))
        return None

    def how_to(self) -> str:
        """How to do what the advice says."""
        game = self.session.game
        if primary := self.primary():
            return f"Press Enter to {primary.label.lower()}."
        if game.is_over:
            return "Press ctrl+r for a rematch." if self.session.command("rematch") else ""
        may_look = not game.revealed and any(each.is_due for each in game.curtains)
        is_due = game.your_turn or self.session.frame.kind == "console"
        return "Press s." if may_look and is_due and not self.takes_guesses else ""

    def label_enter(self) -> str:
        primary, typed = self.primary(), self.typed_action
        if self.line.value:
            return typed.label if typed else "Send"
        return primary.label if primary else ""

    def action_enter(self) -> None:
        if self.line.value:
            if text := self.take_line():
                self.submit(text)
        elif (primary := self.primary()) and not self.session.is_mid_word:
            if self.session.is_repeat:
                self.say("Too quick. Press Enter again when you are ready.")
            else:
                primary.run()

    def label_curtain(self, letter: str = "") -> str | None:
        """Where two keys do the same, the footer lists the shorter."""
        label = self._curtain_label()
        if self.session.game.revealed:
            letter_works, has_shorter_key = False, bool(self.label_hide())
        else:
            letter_works = has_shorter_key = not (self.takes_guesses or self.line.value)
        if letter:
            return label if letter_works else None
        return "" if label and has_shorter_key else label

    def action_curtain(self, letter: str = "") -> None:
        if self.session.game.revealed:
            self.action_hide()
        else:
            self.open("curtain", None, letter)

    def label_curtain_action(self) -> str | None:
        return next((each.label for each in self.session.game.shows.curtain_actions), None)

    def action_curtain_action(self) -> None:
        self.open("curtain", self.session.game.shows.curtain_actions[0], "+")

    def label_hide(self) -> str | None:
        """Of the spaces, only the one after a word is part of what is typed."""
        is_between_words = self.line.value.endswith(" ") and self.session.is_passed_around_open
        is_free = self.focused is self.line and (not self.line.value or is_between_words)
        return "Hide" if self.session.game.revealed and is_free else None

    def action_hide(self) -> None:
        self.session.send(p.Conceal())

    def label_tab(self) -> str | None:
        if self.session.is_passed_around_open:
            return ""
        return self.next_use if self.focused is self.line else None

    def action_tab(self) -> None:
        if self.session.is_passed_around_open:
            self.action_hide()
        else:
            self.switch_use()

    def label_digit(self, digit: str) -> str | None:
        action = self._for_digit(digit)
        if action is None or (self.typed_action and self.session.game.revealed):
            return None
        return action.label if action in self.session.game.shows.actions else ""

    def action_digit(self, digit: str) -> None:
        if action := self._for_digit(digit):
            self.choose(action)

    def label_shortcut(self, key: str) -> str | None:
        option = self._shortcut(key)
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
        if label := self._curtain_label():
            yield Item(label, self.action_curtain, "^s")
        commands = [each for each in session.frame.commands if each.id != "open-doors"]
        actions = [each for each in game.shows.actions if not each.typed]
        options: list[Action | p.Command] = [*actions, *commands]
        for option in options:
            key = key_name(_KEYS.get(option.id, ""))
            yield Item(option.label, partial(self.choose, option), key)
        yield Item("Teams, players and other games", partial(self.open, "people"), "^t")
        yield Item("Log", partial(self.open, "log"), "^l")
        if session.frame.is_host:
            yield Item("Invite players", self.action_invite, "F5")
        switch = partial(session.set_animations, not session.animates)
        yield Item(f"Turn animations {'off' if session.animates else 'on'}", switch)
        yield Item("Rules and keys", self.action_help, "F1")
        yield from self.ways_out()

    def _moment(self) -> object:
        game = self.session.latest_game
        return game and (game.shows.headline, [line for line in game.shows.log if line.event >= 0])

    def _curtain_label(self) -> str | None:
        game = self.session.game
        return "Hide" if game.revealed else next((each.label for each in game.curtains), None)

    def _for_digit(self, digit: str) -> Action | None:
        actions = self.session.game.shows.actions
        nested = (choice for action in actions for choice in action.choices)
        return next((action for action in (*actions, *nested) if action.digit == digit), None)

    def _shortcut(self, key: str) -> Action | p.Command | None:
        if key == "ctrl+e" and self.line.value:
            return None  # It goes to the end of the line.
        ids = [id_ for id_, each in _KEYS.items() if each == key]
        return self.session.action(*ids) or self.session.command(*ids)

    def _tell_unread_news(self) -> None:
        """With nobody to talk to there is no talk in view, so an announcement is a notice."""
        session, feed = self.session, self.session.frame.feed
        unread = [line for line in feed if line.number > session.feed_read]
        session.feed_read = max((line.number for line in feed), default=0)
        if unread and not session.has_company:
            self.say(f"{unread[-1].author}: {unread[-1].text}".removeprefix(": "))
