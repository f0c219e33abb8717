"""Phones that play any game to its end, by pressing whatever its frames offer."""

import re
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from partygames import protocol as m
from partygames.catalog.games import GAMES
from partygames.cli import options
from partygames.core.house_rules import Section
from partygames.sketch.ops import Begin, End, Extend
from partygames.table.frames.frame import frames
from partygames.table.seating.link import Link
from tests.support.quick_draw import QuickDraw
from tests.web.phones import PATIENCE, Phone

EVERY_GAME = [*GAMES.values(), QuickDraw()]
# A new game needs a line here only if its usual length is many turns.
SHORT = {"pictionary": {"squares": 10}, "doodle": {"rounds": 1}, "telephone": {"steps": 3}}
# Actions that a board leaves out, by game and screen.
LEFT_OUT = {("doodle", screen, "add-prompt") for screen in ("choose", "prompt", "reveal")}
SIZE = (360, 640)

_NOT_PRESSED = ("host", "put-away", "rematch", "end-evening")  # They would cut a game short.
_STEPS_IN_A_MOMENT = 8
_MOST_STEPS = 400

_WAITS = f"""const until = async (what, condition) => {{
  for (const end = Date.now() + {PATIENCE * 1000}; Date.now() < end; ) {{
    const value = condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }}
  throw new Error(`No ${{what}} in: ${{document.body.innerText}}`);
}};"""
_FINDS = f"""async ([selector, names]) => {{
  {_WAITS}
  const nameOf = (each) => each.ariaLabel ?? each.textContent.replace(/^\\p{{ExtPict}} /u, "");
  return until(names.join(" or "), () => {{
    const within = document.querySelector("dialog") ?? document.querySelector("#app");
    const all = [...within.querySelectorAll(selector)];
    for (const name of names) {{
      const found = typeof name === "number" ? all[name]
        : all.find((each) => nameOf(each) === name && !each.disabled);
      if (!found) continue;
      found.scrollIntoView({{ block: "nearest" }});
      const {{ x, y, width, height }} = found.getBoundingClientRect();
      return {{ name, x: x + width / 2, y: y + height / 2, width, height }};
    }}
  }});
}}"""
_CATCHES_UP = f"""async (mark) => {{
  {_WAITS}
  const [{{ state }}, {{ outbox }}] = [await import("/state.js"), await import("/outbox.js")];
  await until("answer", () => state.status === "online" && !outbox.waiting.length);
  const {{ boardFor }} = await import("/boards/index.js");
  if (mark) await until("news", () => state.guide?.[0].heading === mark);
  if (mark) await until("board", () => !boardFor(state.frame.game)?.isLoading);
  await new Promise(requestAnimationFrame);
}}"""
_CLICKED = f"""async () => {{
  {_WAITS}
  await until("click", () => window.clicks >= window.clicksDue);
  await new Promise(requestAnimationFrame);
}}"""
# A disabled button and a pad take a touch, but make no click of it.
_EXPECT_CLICKS = """() => {
  window.clicksDue = window.clicks;
  addEventListener("touchend", ({ target }) => {
    window.clicksDue = window.clicks + !target.closest(":disabled, [aria-label='Your pad']");
  }, true);
}"""
# Nobody looks at these pages, and painting them is most of a browser's work.
_PAINT_NOTHING = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("#app, dialog { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""


@dataclass
class Step:
    phone: Phone
    link: Link
    frame: m.Frame
    kind: str
    item: object  # An action, a command, a curtain, or a question to agree to.
    weight: int = 0  # With none, it is pressed once in the whole evening.
    is_new: bool = False  # Nothing of its kind has been pressed yet.
    labels: tuple = ()  # To press, in order.
    place: int | None = None  # Of the card to tap first.
    made: object = None  # The request that it should lead to.

    @property
    def pad(self):
        """The phone's own, if any stroke could be drawn on it now."""
        game = self.frame.game
        own = (each.pad for each in game.pads if each.mine and not game.pause)
        return next((pad for pad in own if not pad.one_line), None)


class Players:
    def __init__(self, evening, phones, seed, words="en", letters="jkqvxz"):
        """`words` is the language of the word lists, and what is typed is made of `letters`."""
        self.words, self.letters = words, letters
        self.evening, self.table, self.phones = evening, evening.table, phones
        self.not_pressed = set(_NOT_PRESSED)
        self.random = Random(seed)
        self.offered, self.pressed = set(), Counter()

    async def sit_down(self, *others, is_watched=False):
        for screen in (*self.phones, *others):
            await screen.page.evaluate(_EXPECT_CLICKS)
            if not is_watched:
                await screen.page.evaluate(_PAINT_NOTHING)

    async def play(self, rules):
        """Deals a game, and yields each step for the caller to take, until it is over."""
        if rules.name in GAMES:
            plan = options.plan(rules.name, len(self.phones), None, **SHORT.get(rules.name, {}))
        else:
            plan = self.table.evening.offers.plan(rules.name, len(self.phones))
        self.table.evening.current.deal(
            replace(plan, language=self.words), str(self.random.random())
        )
        self.table.publish()
        steps_in = Counter()
        while not self.table.game.scene.outcome:
            assert steps_in.total() < _MOST_STEPS, f"{rules.title} does not end."
            moment = self.table.evening.moment
            steps_in[moment] += 1
            step = self._choose(is_slow=steps_in[moment] > _STEPS_IN_A_MOMENT)
            if step is None:
                self._let_time_pass()
                continue
            step.is_new = not self.pressed[step.kind]
            self.pressed[step.kind] += 1
            self._work_out(step)
            yield step

    async def catches_up(self, phone, is_current=False):
        """Until the table has answered it, and with `is_current` until it has heard all else."""
        if is_current:
            mark = str(time.monotonic())
            for link in self.table.links:
                if link.person.name == phone.name:
                    link.deliver(m.Guide((Section(mark, ()),)))  # It arrives after all the rest.
        await phone.page.evaluate(_CATCHES_UP, mark if is_current else "")

    async def take(self, step):
        """By every tap that it needs: a card, the menu, a choice, and the answer to a question."""
        phone, (first, *rest) = step.phone, step.labels
        if typed := getattr(step.item, "typed", None):
            field = phone.page.get_by_role("textbox", name=typed.label, exact=True)
            await self.finds(phone, first)
            if not await field.count():  # It has a sheet of its own.
                await self.taps(phone, first)
            await field.fill(step.made.text)
        if step.place is not None:
            await self.taps(phone, step.place, among=".card")
        if await self.taps(phone, first, "Menu") == "Menu":
            await self.taps(phone, first)
        for label in rest:
            await self.taps(phone, label)

    def draws_at_the_table(self, step):
        """A game may take no blank pad."""
        if step.pad and not self.table.game.match.sketches[step.pad.id].strokes:
            line = (Begin("pen", 0, 400, 400), Extend(1400, 900), End())
            self.table.handle(step.link, m.Draw(step.pad.id, line))
            step.link.pads_sent.discard(step.pad.id)  # Or its own page would not be sent the ink.
            self.table.publish()

    def takes_at_the_table(self, step):
        """Without the page, which is far quicker."""
        self.draws_at_the_table(step)
        self.table.handle(step.link, step.made)

    async def finds(self, phone, *names, among="button"):
        return await phone.page.evaluate(_FINDS, [among, names])

    async def taps(self, phone, *names, among="button"):
        """The first of them that is on the page. Returns its name."""
        place = await self.finds(phone, *names, among=among)
        await self.taps_at(phone, place)
        return place["name"]

    async def taps_at(self, phone, place):
        await phone.page.touchscreen.tap(place["x"], place["y"])
        await phone.page.evaluate(_CLICKED)

    async def closes_any_sheet(self, phone):
        if await phone.page.evaluate("document.querySelector('dialog') !== null"):
            await self.taps(phone, "Close")

    def _work_out(self, step):
        item = step.item
        if isinstance(item, m.Ask):
            step.labels, step.made = ["Yes"], m.Answer(item.id, True)
        elif isinstance(item, m.Curtain):
            step.labels, step.made = [item.label], m.Reveal(item.seat)
        elif step.kind.endswith("at the curtain"):
            seat = step.frame.game.curtains[0].seat
            step.labels, step.made = [item.label], m.Reveal(seat, item.move)
        elif getattr(item, "typed", None):
            text = f"{''.join(self.random.choices(self.letters, k=7))} 2"
            step.labels, step.made = [item.label], m.Play(item.move, text)
        else:
            path = [item]
            while item.choices:
                path.append(item := self.random.choice(item.choices))
            step.place = getattr(path[1], "place", None) if len(path) > 1 else None
            shown = path if step.place is None else path[1:]
            step.labels = [each.label for each in shown] + [item.label] * bool(item.question)
            step.made = getattr(item, "request", None) or m.Play(item.move)

    def _choose(self, is_slow):
        steps = list(self._on_offer())
        self.offered |= {step.kind for step in steps}
        urgent = [s for s in steps if s.kind in ("agree", "the table's resume")]
        new = [step for step in steps if not self.pressed[step.kind]]
        if urgent or new:
            # Whatever keeps the game where it is comes first.
            return min(urgent or new, key=lambda step: step.weight)
        steps = [step for step in steps if step.weight]
        if not steps or (is_slow and self._next_time()):
            return None
        return self.random.choices(steps, [step.weight for step in steps])[0]

    def _on_offer(self):
        for link, frame in frames(self.table.evening):
            if link.origin.big_screen:
                continue
            phone = next(each for each in self.phones if each.name == link.person.name)
            game, shows = frame.game, frame.game.shows

            def step(kind, item, weight=0, where=(phone, link, frame)):
                return Step(*where, re.sub(r"\d", "", kind), item, weight)

            yield from (step("agree", ask) for ask in frame.asks if ask.may_answer)
            for command in (each for each in frame.commands if each.id not in self.not_pressed):
                kind = "resume" if command.request == m.Pause(False) else command.id
                yield step(f"the table's {kind}", command)
            for curtain in () if game.revealed else game.curtains:
                yield step(f"{game.name}: curtain", curtain, 20)
                for action in shows.curtain_actions:
                    yield step(f"{game.name}: {action.id} at the curtain", action, 10)
            for action in shows.actions:
                if (game.name, shows.screen, action.id) in LEFT_OUT:
                    continue
                is_usual = (
                    action.primary or action.digit or (action.id, action.typed) == ("guess", None)
                )
                weight = 20 if is_usual else 5 if action.typed else 1
                yield step(f"{game.name}: {action.id}", action, weight)

    def _next_time(self):
        timer, clock = self.table.game.scene.timer, self.table.game.clocks.turn
        times = [timer.seconds, *(cue.seconds for cue in timer.cues)] if timer else []
        return min((each for each in times if each > clock.elapsed), default=None)

    def _let_time_pass(self):
        game, due = self.table.game, self._next_time()
        assert due, f"Nobody can act in {game.rules.title}: {game.scene.summary}."
        game.clocks.turn.elapsed = due
        game.keep_time()
        self.table.publish()
