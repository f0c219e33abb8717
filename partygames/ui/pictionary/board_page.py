"""The public page between sketches: the board, the last answer and the die."""

from functools import partial

from textual.geometry import Region

from partygames.games.pictionary.moves import Deal, Redeal, RollDie
from partygames.games.pictionary.state import CHALLENGE_DIE, Event
from partygames.table.timing import Alarm
from partygames.ui.kit.cells import fit
from partygames.ui.kit.feed import paint_feed
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Span, Surface, centred, inset, row
from partygames.ui.page import Gesture
from partygames.ui.pictionary.board import (
    DIE_HEIGHT,
    DIE_WIDTH,
    paint_challenge_die,
    paint_die,
    paint_legend,
    paint_track,
)
from partygames.ui.pictionary.common import PictionaryPage
from partygames.ui.pictionary.labels import CATEGORIES, CHALLENGES
from partygames.ui.session import Session

_BEAT_SECONDS = 0.09
_TUMBLE = (3, 6, 2, 5, 1, 4)


class BoardPage(PictionaryPage):
    footer_rows = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._before = self.view
        # What is left of the animation: each beat has a die's face, or None, and the pawns.
        self._beats: list[tuple[int | None, tuple[int, ...]]] = []
        self._alarm = Alarm(session.where.timing, self._next_beat)
        if self.view.phase == "ready" and self.view.challenge:
            self._animate([(None, self.view.positions)] * len(_TUMBLE))

    def follow(self) -> None:
        super().follow()
        before, view = self._before, self.view
        self._before = view
        if before.phase == "roll" and view.phase == "ready" and view.last_roll:
            at, places = before.turn - 1, before.positions
            walk = range(places[at], view.positions[at] + 1)
            steps = [(*places[:at], place, *places[at + 1 :]) for place in walk]
            tumbling = [(face, places) for face in _TUMBLE]
            self._animate([*tumbling, *((view.last_roll.die, step) for step in steps)])
        elif before.phase != view.phase:
            self._beats = []

    def stop(self) -> None:
        self._alarm.cancel()

    def take_key(self, key: str) -> bool:
        self._beats = []
        return False

    def take_mouse(self, gesture: Gesture, x: int, y: int) -> None:
        if gesture == "press" and self._beats:
            self._beats = []
            self.session.host.touch()

    def keys(self) -> list[Key]:
        phase, moves = self.view.phase, self.game.moves
        keys = [self.secret_key("See the prompt")]
        if phase == "roll":
            keys.insert(0, self.move_key("enter r", "Roll the die", RollDie()))
        elif phase == "ready":
            if self.frame.revealed:
                keys = [self.move_key("s enter", "See the prompt", Deal())]
            keys.append(Key("f", "Fun phrase (+2)", self._deal_fun, "deal" in moves))
        else:
            spoiled = "Was the prompt glimpsed? Deal another."
            keys = [self.go_key(), *keys, self.move_key("n", "New prompt", Redeal(), spoiled)]
            keys.append(self.foul_key())
        return [*keys, self.undo_key(), *self.table_keys()]

    def title_left(self) -> list[Span]:
        view, quiet = self.view, self.look.text("quiet", "panel")
        if len(view.positions) == 1:
            return [
                (f" Cards used: {view.cards_played}. Reach FINISH in as few as you can.", quiet)
            ]
        spans: list[Span] = []
        for team in range(1, len(view.positions) + 1) if self.is_table else ():
            name = fit(self.game.benches[team - 1].title, 52 // len(view.positions) - 6)
            pawn = (f"({team})", self.look.chip(self.colour(team)))
            spans += [("  ", quiet), pawn, (f" {name}", quiet)]
        return spans

    def paint_body(self, surface: Surface, area: Region) -> None:
        view = self.view
        self.paint_banner(surface, area, self.colour(view.turn), *self._banner())
        gap = int(area.height >= 30)
        area = inset(area, top=3, bottom=gap, sides=gap)
        chat = 5 if gap and self.frame.people else 0
        if chat:
            inside = surface.box(row(area, -chat, chat), self.look.text("line"), title="Talk")
            paint_feed(surface, inside, self.frame.feed)
        area = inset(area, bottom=chat)
        positions = self._beats[0][1] if self._beats else view.positions
        paint_track(surface, inset(area, bottom=DIE_HEIGHT + 1 + 2 * gap), view.track, positions)
        paint_legend(surface, row(area, -DIE_HEIGHT - 1 - gap))
        self._paint_panel(surface, centred(row(area, -DIE_HEIGHT, DIE_HEIGHT), 100, DIE_HEIGHT))

    def _paint_panel(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        die = Region(area.x + 1, area.y, DIE_WIDTH, DIE_HEIGHT)
        settled = view.last_roll.die if view.last_roll and view.phase != "roll" else None
        paint_die(surface, die, (self._beats[0][0] if self._beats else None) or settled)
        if view.phase == "roll":
            surface.button(die, partial(self.session.play, RollDie()))
        if view.challenge and view.phase != "roll":
            rolling = CHALLENGE_DIE[len(self._beats) % len(CHALLENGE_DIE)]
            spot = die.translate((area.width - DIE_WIDTH - 2, 0))
            paint_challenge_die(surface, spot, rolling if self._beats else view.challenge)
        text = inset(area, sides=DIE_WIDTH + 2)
        for offset, line in enumerate(self._story(), 1):
            surface.line(row(text, offset), line, align=0.5)
        if view.challenge and view.phase != "roll" and not self._beats:
            face = CHALLENGES[view.challenge]
            rule = f"{face.name}: {face.rule}."
            surface.centre(row(text, 4), rule, look.text("accent", bold=True))

    def _story(self) -> list[list[Span]]:
        """How the last round ended, and what has happened since."""
        log = self.view.log
        ends = [at for at, event in enumerate(log) if event.kind in ("guessed", "missed")]
        start = ends[-1] if ends else 0
        start -= bool(start and log[start - 1].kind == "forfeit")
        events = [event for event in log[start:] if not (event.kind == "roll" and self._beats)]
        if not events:
            goal = "Guess a sketch to roll. Reach FINISH,", "then guess one more to win."
            return [[(line, self.look.text("quiet"))] for line in goal]
        lines = [line for event in events for line in self._tell(event)]
        return lines if len(lines) <= 3 else [*lines[:2], lines[-1]]

    def _tell(self, event: Event) -> list[list[Span]]:
        look, team = self.look, self.team_name(event.team)
        if event.prompts:
            answer = (" + ".join(event.prompts).upper(), look.text("accent", bold=True))
            guesser = self.view.guessed_by or team
            who = f"{guesser if event.kind == 'guessed' else 'Nobody'} guessed it."
            return [[("It was ", look.text()), answer], [(who, look.text())]]
        if event.roll:
            bonus = f" +{event.roll.bonus} for the Fun phrase" * bool(event.roll.bonus)
            return [[(f"{team} rolled {event.roll.die}{bonus}.", look.text(bold=True))]]
        notices = {
            "forfeit": f"{team} forfeited.",
            "redeal": "The prompt was dealt again.",
            "reshuffle": "The deck was used up, and is reshuffled.",
        }
        return [[(notices[event.kind], look.text("quiet"))]]

    def _banner(self) -> tuple[str, str]:
        view, team = self.view, self.team_name(self.view.turn)
        if view.phase == "roll":
            bonus = f" It gets +{view.bonus} for the Fun phrase." * bool(view.bonus)
            rolls = "roll" in self.game.moves
            return f"{team} guessed it!", (
                "Press Enter to roll." if rolls else "They roll."
            ) + bonus
        kind = "a FUN PHRASE" if view.round and view.round.fun else CATEGORIES[view.category].name
        kind += " for ALL PLAY" * (view.all_play and kind != "ALL PLAY")
        wins = " · to win!" * (view.positions[view.turn - 1] == len(view.track) - 1)
        due = self.game.waiting[0]
        holder = self.picturist(view.turn)
        names = self.game.place(holder).names
        turn = f"{team}: {names[0]} draws" if names else f"{team} draws"
        if view.phase == "study" and self.go_key().live:
            records = view.round is not None and view.round.recording == "due"
            advice = f"Guessers, look away. {self.who(due)}: press Enter to record a sketch."
            advice = advice if records else f"{self.who(holder)}: press Enter to start the clock."
        elif (
            view.phase == "ready" and self.is_table and not names and not self.session.where.shared
        ):
            one = self.game.options["one_picturist"]
            who = "One of you draws for both teams." if one else "Pick someone new to draw."
            advice = f"{who} They press s to see the prompt, in secret."
        else:
            advice = self.how_to_look(due)
        return f"{turn} · {kind}{wins}", advice

    def _deal_fun(self) -> None:
        opens = "deal" in self.game.moves and not self.frame.revealed
        self.session.play(Deal(fun=True))
        if opens and self.game.curtain:
            self.open_curtain()

    def _animate(self, beats: list[tuple[int | None, tuple[int, ...]]]) -> None:
        self._beats = beats
        self._alarm.reset(_BEAT_SECONDS)

    def _next_beat(self) -> None:
        self._beats = self._beats[1:]
        if self._beats:
            self._alarm.set(_BEAT_SECONDS)
        self.session.host.touch()
