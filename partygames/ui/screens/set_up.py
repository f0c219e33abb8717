"""Names, teams and house rules. Each edit goes to the table at once, so none is ever dropped."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Input, Select

from partygames import protocol as p
from partygames.core.house_rules import SWITCH, Section
from partygames.core.party import NAME_LIMIT, Party, Team
from partygames.core.scene import Bench
from partygames.core.translation import marked, tr
from partygames.ui.screens.base import BACK, TableScreen
from partygames.ui.session import Session
from partygames.ui.widgets.field import Field
from partygames.ui.widgets.label import Label, Span, content, picked_out

_NAMES_LIMIT = 700
_ON_NAMES = marked(
    "Names are optional. Type them with commas between; they take turns in that order."
)
_ON_A_TITLE = marked(
    "A name for the team itself, if you want one. Its players go on the row below."
)
_GUIDE = Section(
    marked("Setting up"),
    (
        marked(
            "Up and Down move between the rows. Left and Right change a rule, and Enter lists its "
            "choices. Every change is kept at once, for this game and the next."
        ),
    ),
)


class Rule(NamedTuple):
    label: str
    meaning: str
    choices: Sequence[tuple[str, Callable[[], object]]]
    chosen: int


class RuleSelect(Select[int], inherit_bindings=False):
    BINDINGS = [
        Binding("left", "turn(-1)", marked("Change"), key_display="←→"),
        Binding("right", "turn(1)", show=False),
        Binding("enter,space", "show_overlay", marked("List the choices"), show=False),
    ]

    def __init__(self, rule: Rule, id: str) -> None:
        options = [(content(name), at) for at, (name, _) in enumerate(rule.choices)]
        super().__init__(options, allow_blank=False, value=rule.chosen, id=id, compact=True)
        self.rule = rule

    def action_turn(self, by: int) -> None:
        self.rule.choices[(self.rule.chosen + by) % len(self.rule.choices)][1]()

    def show(self, rule: Rule) -> None:
        with self.prevent(Select.Changed):  # A late echo would undo the next change.
            self.rule, self.value = rule, rule.chosen

    def on_select_changed(self, event: Select.Changed) -> None:
        if isinstance(event.value, int) and event.value != self.rule.chosen:
            self.rule.choices[event.value][1]()


class Form(Horizontal):
    benches: Sequence[Bench] = ()
    rules: Sequence[Rule] = ()

    @property
    def teams(self) -> list[tuple[Field, Field]]:
        """Each one's fields: for its title, and for its players."""
        fields = list(self.query(Field))
        return list(zip(fields[::2], fields[1::2], strict=False))

    def is_title(self, widget: Widget | None) -> bool:
        return any(widget is title for title, _ in self.teams)

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="team-fields", can_focus=False):
            for at, bench in enumerate(self.benches):
                hint = tr("{team} (team name)", team=bench.title) if bench.is_team else bench.title
                title = Field(NAME_LIMIT, placeholder=hint, id=f"title-{at}")
                title.disabled = not bench.is_team
                yield Horizontal(Label(Span(bench.mark, bench.colour), classes="mark"), title)
                yield Field(_NAMES_LIMIT, placeholder=tr("names, with commas"), id=f"names-{at}")
            yield Label(id="words")
        with VerticalScroll(id="rules", can_focus=False):
            for at, rule in enumerate(self.rules):
                yield Horizontal(Label(rule.label), RuleSelect(rule, f"rule-{at}"))


class SetUpScreen(TableScreen):
    HEADING = marked("SET UP")
    IS_STICKY = True
    BINDINGS = [
        Binding("up,shift+tab", "move(-1)", marked("Row"), key_display="↑↓", priority=True),
        Binding("down,tab", "move(1)", show=False, priority=True),
        Binding("ctrl+s", "start", marked("Start")),
        Binding("ctrl+r", "shuffle", marked("Shuffle teams")),
        Binding("ctrl+l", "word_lists", marked("Word lists")),
        BACK,
    ]

    def __init__(self, session: Session, game: str = "") -> None:
        super().__init__(session)
        playing = session.frame.game
        self._game = game or (playing.name if playing else session.frame.offers[0].game)
        self._form = Form(id="form")
        self._shape: object = None
        self.is_rebuilding = False  # Keys wait meanwhile.
        self._party = Party()  # As the fields last showed it.

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield Label(id="meaning")

    @property
    def _is_mid_game(self) -> bool:
        game = self.session.frame.game
        return game is not None and not game.is_over

    def guide(self) -> Sequence[Section]:
        return [_GUIDE, *self.session.games[self._game].guide]

    def on_screen_resume(self) -> None:
        self.session.send(p.OpenSetUp(self._game))

    def show(self) -> None:
        form = self.session.frame.set_up
        if form is None or form.game != self._game or self.is_rebuilding:
            return
        rules = self._rules(form)
        shape = (form.benches, [(rule.label, [name for name, _ in rule.choices]) for rule in rules])
        if shape != self._shape:
            self._shape, self.is_rebuilding = shape, True
            self.call_next(self._rebuild, form, rules)
            return
        for select, rule in zip(self.query(RuleSelect), rules, strict=False):
            select.show(rule)
        self._lock_names()
        if form.party != self._party and self._typed_party() == self._party:
            self._fill_in(form.party)
        self._explain()

    def on_descendant_focus(self, _event: events.DescendantFocus) -> None:
        self._explain()

    def on_input_blurred(self, _event: Input.Blurred) -> None:
        self._after_keeping_names(lambda: None)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.has_focus and self._form.is_title(event.input) and "," in event.value:
            self.say(tr(_ON_A_TITLE))

    def on_input_submitted(self, _event: Input.Submitted) -> None:
        self.action_move(1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "shuffle":
            return bool(self._party.teams) and not self._is_mid_game
        is_listing = any(select.expanded for select in self.query(RuleSelect))
        return not (is_listing and action == "move") and super().check_action(action, parameters)

    def action_move(self, by: int) -> None:
        self._after_keeping_names(self.focus_next if by > 0 else self.focus_previous)

    def action_back(self) -> None:
        self._after_keeping_names(partial(self.session.send, p.OpenSetUp(""), super().action_back))

    def action_start(self) -> None:
        offer = next(each for each in self.session.frame.offers if each.game == self._game)
        self._after_keeping_names(partial(self.choose, offer.start))

    def action_word_lists(self) -> None:
        self._after_keeping_names(partial(self.open, "word_lists", self._game))

    def action_shuffle(self) -> None:
        self._party = self._typed_party()
        self.session.send(p.SetTeams(self._party.shuffled(os.urandom(8).hex())))

    def _rules(self, form: p.SetUp) -> list[Rule]:
        session, frame, send = self.session, self.session.frame, self.session.send
        games = [(offer.title, partial(self._switch_to, offer.game)) for offer in frame.offers]
        chosen = [offer.game for offer in frame.offers].index(form.game)
        rules = [Rule(tr("Game"), frame.offers[chosen].pitch, games, chosen)]
        for each in form.settings:
            choices = [(choice.label, partial(self.carry_out, choice)) for choice in each.choices]
            rules.append(Rule(each.label, each.meaning, choices, each.chosen))
        if frame.kind == "console":
            meaning = tr(
                "Everybody sees this screen, so it shows no secret. Those go to phones or seats."
            )
            choices = [
                (tr("Yes") if x else tr("No"), partial(send, p.ShareScreen(x))) for x in SWITCH
            ]
            rules.append(Rule(tr("This screen is on a TV"), meaning, choices, int(frame.shared)))
        choices = [(tr(name), partial(self._set_animations, x)) for x, name in SWITCH.items()]
        meaning = tr("Cards turn, dice tumble and winners get confetti. Any key skips them.")
        return [*rules, Rule(tr("Animations"), meaning, choices, int(session.animates))]

    async def _rebuild(self, form: p.SetUp, rules: list[Rule]) -> None:
        focused = self.focused.id if self.focused else None
        typed = self._typed_party()
        is_unsent = typed != self._party == form.party  # As when the language changes mid-name.
        self._party, self._form.benches, self._form.rules = Party(), form.benches, rules
        await self._form.recompose()
        self.is_rebuilding = False
        if self.is_overlay and (selects := self.query(RuleSelect)):  # It may have closed meanwhile.
            self._fill_in(typed if is_unsent else form.party)
            self._party = form.party
            self._lock_names()
            again = self.query(f"#{focused or 'names-0'}:enabled")
            self.set_focus(again.first() if again else selects.first())
            self.follow()

    def _lock_names(self) -> None:
        """During a game, it is the Teams screen that moves people."""
        for _, names in self._form.teams:
            names.disabled = self._is_mid_game

    def _fill_in(self, party: Party) -> None:
        for (title, names), team in zip(self._form.teams, party.teams, strict=False):
            title.put(team.name)
            names.put(", ".join(team.players))
        self._party = party

    def _typed_party(self) -> Party:
        teams = (Team.typed(title.value, names.value) for title, names in self._form.teams)
        return Party(self._party.players, tuple(teams))

    def _after_keeping_names(self, then: Callable[[], object]) -> None:
        """If the table refuses them, they stay in their fields, to be mended."""
        typed = self._typed_party()
        if typed == self._party or not self._party.teams:
            then()
            return

        def kept() -> None:
            self._party = typed
            then()

        pairs = enumerate(zip(typed.teams, self._party.teams, strict=False))
        renames = [p.NameTeam(at, new.name) for at, (new, old) in pairs if new.name != old.name]
        if not self._is_mid_game:
            self.session.send(p.SetTeams(typed), kept)
        elif renames:
            for rename in renames:
                self.session.send(rename, kept)
        else:  # Players were typed just as a game began, and their fields are now locked.
            self._fill_in(self._party)
            then()

    def _explain(self) -> None:
        form, focused = self.session.frame.set_up, self.focused
        owners = focused.ancestors_with_self if focused else []
        select = next((each for each in owners if isinstance(each, RuleSelect)), None)
        advice = Span(f"\n{form.advice}" if form else "", "orange")
        meaning = tr(_ON_A_TITLE if self._form.is_title(focused) else _ON_NAMES)
        self.query_one("#meaning", Label).show(select.rule.meaning if select else meaning, advice)
        lists = " + ".join(form.lists if form else ())
        for label in self.query("#words").results(Label):
            label.show(*picked_out(tr("Words: {lists}"), lists, "screen.word_lists"))

    def _switch_to(self, game: str) -> None:
        self._game = game
        self.session.send(p.OpenSetUp(game))

    def _set_animations(self, animates: bool) -> None:
        self.session.set_animations(animates)
        self.follow()
