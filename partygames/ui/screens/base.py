"""What every screen has: a title bar, a notice, a footer, and a way to act on what is offered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from textual import on
from textual.actions import parse
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.events import Mount, Resize, ScreenResume
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import Input

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.presentation import Action
from partygames.core.translation import marked, tr
from partygames.scheduler import Alarm
from partygames.ui.animation import Animation
from partygames.ui.internals import keep_wide_letters
from partygames.ui.screens.dialogs import Dialog, Item, Menu, Question
from partygames.ui.screens.languages import LanguageMenu
from partygames.ui.screens.sized import SizedScreen
from partygames.ui.session import Session
from partygames.ui.widgets.cached import CachedWidget
from partygames.ui.widgets.fanfare import Fanfare
from partygames.ui.widgets.footer import CachedFooter
from partygames.ui.widgets.item_list import ItemList
from partygames.ui.widgets.label import Label, Span, chip, set_look
from partygames.ui.widgets.title_bar import TitleBar

SMALLEST = (80, 23)
BACK = Binding("escape", "back", marked("Back"))
ONLY_I_SEE = marked("Only I see this screen now")
_ALWAYS_IN_THE_FOOTER = ("menu", "help", "back")
_NO_POPUP = marked(
    "F2 needs a tmux that can open a private popup. For a seat of your own, run "
    "`partygames join` in another window, or press F5 to use a phone."
)


def translated(section: Section) -> Section:
    return Section(tr(section.heading), tuple(map(tr, section.paragraphs)))


class TableScreen(SizedScreen, CachedWidget, inherit_bindings=False):
    """Its HEADING, its GUIDE and its bindings' descriptions are `marked`, and translated here."""

    HEADING = ""
    STYLE_SHEET = "screens/screens.tcss"
    GUIDE: Sequence[Section] = ()  # What the help screen says, below the keys.
    IS_STICKY = False  # Opened over a game, it stays while the game moves on.
    BINDINGS = [
        Binding("question_mark,f1", "help", marked("Help"), priority=True),
        Binding("f2,ctrl+g", "own_seat", marked("A seat of your own, under tmux"), show=False),
        Binding("f7", "language", marked("Language"), show=False),
        Binding("f5", "invite", marked("Invite players"), show=False),
        Binding("ctrl+y", "agree", marked("Agree"), priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        keep_wide_letters(self, Label, Fanfare)
        self.session = session
        self.route_is_current: Callable[[], bool] = lambda: True
        self._alarms: list[Alarm] = []
        self._animations: list[Animation[Any]] = []
        # With CSS_PATH, Textual would parse every other sheet again as well.
        sheet = Path(__file__).parents[1] / self.STYLE_SHEET
        if not self.app.stylesheet.has_source(str(sheet)):
            self.app.stylesheet.add_source(sheet.read_text("utf-8"), (str(sheet), ""))
        # Textual sets these after the first painting, and then styles and paints it all again.
        width, height = self.app.size
        for points, length in (
            (self.app.HORIZONTAL_BREAKPOINTS, width),
            (self.app.VERTICAL_BREAKPOINTS, height),
        ):
            self.add_class(max(each for each in points or () if each[0] <= length)[1], update=False)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield from self.compose_body()
        yield Label(id="ask")
        yield Label(id="notice")

    def compose_body(self) -> ComposeResult:
        yield from ()

    @on(Mount)
    async def _fill(self) -> None:
        self.follow()
        # Last, since its keys depend on the rest. `mount` would raise if the app were leaving.
        await self.mount_all([CachedFooter(compact=True)])

    def fresh_lines(self, crop: Region) -> list[Strip]:
        """It is plain ground, so one line of it does for all."""
        return super().fresh_lines(Region(crop.x, 0, crop.width, 1)) * crop.height

    def on_unmount(self) -> None:
        for alarm in self._alarms:
            alarm.cancel()

    def alarm(self, action: Callable[[], None]) -> Alarm:
        """One that ends with this screen."""
        self._alarms.append(Alarm(self.session.where.scheduler, action))
        return self._alarms[-1]

    def animation(self, show: Callable[[], None]) -> Animation[Any]:
        self._animations.append(Animation(self.alarm, show))
        return self._animations[-1]

    @on(ScreenResume)
    def _keep_styles(self, event: ScreenResume) -> None:
        event.refresh_styles = False  # The theme never changes, so they are still right.

    @on(Resize)
    def _follow_size(self) -> None:
        self.follow()

    def follow(self) -> None:
        """Called whenever the table has said something new."""
        if self.app.return_code is not None:  # Textual stops mounting widgets once it is leaving.
            return
        if self.route_is_current() and self.query(TitleBar):
            self.show()
            self.query_one(TitleBar).show(self.title_spans(), self.session.latest)
            banner, spans = self.query_one("#ask", Label), self.banner()
            banner.display = bool(spans)
            banner.show(*spans)
            self.refresh_bindings()

    def show(self) -> None:
        """Brings the widgets up to date with the session."""

    def title_spans(self) -> list[Span]:
        return [chip(tr(self.HEADING), "accent")]

    def banner(self) -> list[Span]:
        """What waits for this screen's answer, or holds the game up."""
        frame = None if self.session.is_lost else self.session.latest
        for ask in frame.asks[-1:] if frame else ():
            if not ask.may_answer:
                cancel = chip("^y " + tr("Cancel"), "line", "screen.agree(False)")
                return [Span(f"{ask.text} "), cancel]
            yes = chip("^y " + tr("Agree"), "green", "screen.agree(True)")
            no = chip(tr("No"), "red", "screen.agree(False)")
            return [Span(f"{ask.text} "), yes, Span(" "), no]
        texts = [frame.game.notice, frame.game.pause] if frame and frame.game else []
        return [Span(f"{text} ") for text in texts if text]

    @property
    def draws(self) -> bool:
        """Whether a pad has the keys, and so Tab, ctrl+y and ctrl+z for its own."""
        return self.focused is not None and self.focused.has_class("-drawing")

    def guide(self) -> Sequence[Section]:
        return self.GUIDE

    def translated_guide(self) -> Sequence[Section]:
        return [translated(section) for section in self.guide()]

    def take_ink(self) -> None:
        """A sketch of the session's has grown."""

    def objects_to_leaving(self, leave: Callable[[], object]) -> bool:
        """Whether it has work that would be lost, and has asked about that."""
        return False

    # The footer.

    def key_label(self, binding: Binding) -> str | None:
        """Where an action's meaning changes, `label_x` says what `action_x` does just now.

        It returns translated text; None if that is nothing; or "" if the key is not to be listed.
        """
        namespace, action, parameters = parse(binding.action)
        label = None if namespace else getattr(self, f"label_{action}", None)
        return label(*parameters) if label else tr(binding.description)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        label = getattr(self, f"label_{action}", None)
        return self.route_is_current() and (label is None or label(*parameters) is not None)

    def keys_now(self) -> list[ActiveBinding]:
        """The bindings that work now, each under its present label, with the way out last."""
        found = []
        for active in super().active_bindings.values() if self.route_is_current() else ():
            binding = active.binding
            label = self.key_label(binding) if active.node is self else tr(binding.description)
            if label:
                found.append(active._replace(binding=replace(binding, description=label)))
        return sorted(found, key=lambda each: each.binding.action in _ALWAYS_IN_THE_FOOTER)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """For the footer: as many as fit. The help screen has them all."""
        by_action: dict[str, ActiveBinding] = {}
        for each in self.keys_now():
            if each.binding.show:
                by_action.setdefault(each.binding.action, each)
        keys = list(by_action.values())

        def width(each: ActiveBinding) -> int:
            return cell_len(self.app.get_key_display(each.binding) + each.binding.description) + 3

        while sum(map(width, keys)) > self.app.size.width + 1:
            spare = [each for each in keys if each.binding.action not in _ALWAYS_IN_THE_FOOTER]
            if not spare:
                break
            keys.remove(spare[-1])
        return {each.binding.key: each for each in keys}

    # Notices.

    def say(self, text: str, colour: str = "accent") -> None:
        """Until the next key."""
        notice = self.query_one("#notice", Label)
        set_look(notice, f"-on-{colour}")
        notice.show(text)
        notice.display = True

    def warn(self, text: str) -> None:
        self.say(text, "red")

    def note_input(self) -> None:
        """Any key or click ends a notice, and skips an animation."""
        self.drop_notice()
        for animation in self._animations:
            animation.skip()

    def drop_notice(self) -> None:
        for notice in self.query("#notice"):
            notice.display = False

    def take_news(self, event: p.Refused | p.Rang) -> None:
        if isinstance(event, p.Rang):
            self.app.bell()
            self.say(event.text)
        elif event.insist:
            self.ask(
                Question(event.reason, event.insist.label, partial(self.carry_out, event.insist))
            )
        else:
            self.warn(event.reason)

    # Acting.

    def ask(self, dialog: Dialog) -> None:
        self.app.push_screen(dialog)

    def choose(self, option: Action | p.Command) -> None:
        """Does what a presenter or the table offered, after any question or choice that it has."""
        if option.choices:
            items = [Item(each.label, partial(self.choose, each)) for each in option.choices]
            self.ask(Menu(option.question or option.label, items))
        elif option.question:
            self.ask(Question(option.question, option.label, partial(self.carry_out, option)))
        else:
            self.carry_out(option)

    def carry_out(self, option: Action | p.Command) -> None:
        if isinstance(option, Action) and option.move:
            self.session.send(p.Play(option.move))
        elif isinstance(option, p.Command) and option.request:
            self.session.send(option.request)

    def open(self, name: str, *arguments: object) -> None:
        self.app.action_open(name, *arguments)  # type: ignore[attr-defined]

    @property
    def is_overlay(self) -> bool:
        return self in self.app.screen_stack[2:]

    def action_back(self) -> None:
        if self.is_overlay and self.app.screen is self:
            self.app.pop_screen()

    def action_step(self, by: int) -> None:
        self.query_one(ItemList).step(by)
        self.follow()

    def keys_for_help(self) -> list[Binding]:
        ours = (each for each in self.keys_now() if each.node.__module__.startswith("partygames"))
        return [each.binding for each in ours if not isinstance(each.node, Input)]

    def action_help(self) -> None:
        self.open("help", self)

    def label_agree(self, *clicked: bool) -> str | None:
        asks = self.session.latest.asks if self.session.latest else ()
        if not asks or (self.draws and not clicked):
            return None
        return tr("Agree") if asks[-1].may_answer else tr("Cancel my request")

    def action_agree(self, yes: bool = True) -> None:
        for ask in self.session.frame.asks[-1:]:
            self.session.send(p.Answer(ask.id, yes and ask.may_answer))

    def action_own_seat(self) -> None:
        """tmux takes this key for itself when it can, so here it has not."""
        if self.session.latest and self.session.frame.kind == "console":
            self.say(tr(_NO_POPUP))

    def action_language(self) -> None:
        self.app.push_screen(LanguageMenu(self.session))

    def label_invite(self) -> str | None:
        return tr("Invite players") if self.session.latest and self.session.frame.is_host else None

    def action_invite(self) -> None:
        self.open("invitation")
