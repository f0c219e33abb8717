"""The public page: the grid with its colours hidden."""

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from partygames.core.text import counted
from partygames.games.codenames.moves import Clue, Foul, Guess, Pass, Rekey, Swap
from partygames.games.codenames.state import Count, other
from partygames.table.messages import Point
from partygames.ui.codenames.common import COUNTS, CodenamesPage
from partygames.ui.codenames.grid import paint_grid, shown
from partygames.ui.codenames.log import clue_text, sentence, team_title
from partygames.ui.kit.big_text import paint_big
from partygames.ui.kit.keys import Key
from partygames.ui.kit.surface import Surface, inset, row
from partygames.ui.page import Section
from partygames.ui.session import Session

_FOUL = "Was the clue invalid? Its turn ends, and the other spymaster covers one of their agents."
_REKEY = "Did somebody glimpse the key? Deal a new one, and start again on the same words."
_SMALL_GROUPS = {
    "coop": "You are Red. Find your agents first: a blue one goes after each turn.",
    "three": "Two spymasters compete, and one operative guesses for both.",
}


class GridPage(CodenamesPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shows_key = self._is_swapping = False
        self._turn_id = self.view.turn_id

    def follow(self) -> None:
        super().follow()
        if self.view.turn_id != self._turn_id:
            self._turn_id, self.cursor = self.view.turn_id, None
        self._shows_key &= self.view.phase == "over"
        self._is_swapping &= "swap" in self.game.moves

    def guide(self) -> Sequence[Section]:
        rules = super().guide()
        return rules if self.view.mode == "classic" else [rules[-1], *rules[:-1]]

    def take_stray_letter(self) -> None:
        self.session.lost_field = True  # The rest of the word may hold an s, or a digit.
        clues = " For a clue, press s." * (self.game.curtain is not None)
        self.say(f"Nothing is typed here. Choose with the arrows or a click.{clues}")

    def choose(self, place: int | None) -> None:
        super().choose(place)
        if self.frame.you and not self.game.muted:
            self.session.send(Point(place))

    def keys(self) -> list[Key]:
        view, moves = self.view, self.game.moves
        if view.phase == "over":
            key = Key("s k", "Hide the key" if self._shows_key else "Show the key", self._flip)
            return [self.rematch_key(), key, *self.shared_keys()]
        stop = "Cover nothing" if view.phase == "cover" else "End turn"
        return [
            *self.cursor_keys("guess" in moves or self._is_swapping),
            Key("enter", "Swap it", self._swap, self._is_swapping and bool(self.chosen_word))
            if self._is_swapping
            else Key("enter", "Guess it", self._guess, "guess" in moves and bool(self.chosen_word)),
            self.move_key("e", stop, Pass()),
            self.secret_key("Spymaster's key"),
            Key("0-9", "Spoken clue", live=self._takes_spoken_clue()),
            *(Key(key, "", partial(self._speak, count)) for key, count in COUNTS.items()),
            self.move_key("f", "Foul", Foul(), _FOUL),
            Key("w", "Swap a word", self._swap, "swap" in moves),
            self.move_key("n", "New key", Rekey(), _REKEY),
            *self.shared_keys(),
        ]

    def paint_body(self, surface: Surface, area: Region) -> None:
        view, look = self.view, self.look
        headline, advice = self._banner()
        self.paint_banner(surface, area, view.winner or view.turn, headline)
        area = self.paint_sidebar(surface, inset(area, top=1))
        surface.centre(area, advice, look.text(bold=True))
        area = inset(area, top=1)
        tall = 3 if area.height >= 30 else 0
        if tall:
            self._paint_large(surface, row(area, 0, 4))
        line = row(area, tall + bool(tall))
        if view.clue:
            left = view.guesses_left
            allowed = "no limit" if left is None else f"{counted(left, 'guess', 'guesses')} left"
            allowed += " (the number, plus one)" * bool(left and not view.guesses_made)
            clue = (f" Clue: {clue_text(view.clue)} ", look.chip("accent"))
            surface.line(line, [clue, (f"  {allowed}", look.text(bold=True))], align=0.5)
        elif view.phase == "over":
            surface.centre(line, self.evening(), look.text("accent", bold=True))
        elif self._takes_spoken_clue():
            self.paint_counts(surface, line, "Spoken clue: ", self._speak)
        last = line.translate((0, 1))
        clocks = surface.line(inset(last, sides=1), self.clock_spans(), align=1)
        surface.centre(inset(last, sides=clocks.width), self._latest(), look.text("quiet"))
        paint_grid(
            surface,
            inset(area, top=last.bottom - area.y),
            view.cards,
            view.winner if self._shows_key else None,
            None if view.phase == "over" else self.cursor,
            self.pointers(),
            partial(self.click_card, confirm=self._guess if "guess" in self.game.moves else None),
        )

    def _paint_large(self, surface: Surface, area: Region) -> None:
        view = self.view
        team = view.winner or view.turn
        # The colour stands in for a name that the big letters cannot show.
        names = (team_title(self.game, team), team)
        texts = [f"{name} wins!" if view.winner else f"{name} to play" for name in names]
        if view.mode == "coop" and view.winner:
            texts = ["you lose" if view.score is None else "you win!"]
        if view.clue:
            count = "" if view.clue.count == "unlimited" else view.clue.count
            texts = [f"{view.clue.word or 'clue'} {count}"]
        style = self.look.text(team, bold=True)
        for text in texts:
            if paint_big(surface, inset(area, top=1), text.upper().strip(), style):
                break

    def _latest(self) -> str:
        word = self.chosen_word
        if word and len(word) > 26:
            return shown(word)  # Its card may be too small for all of it.
        log = self.view.log
        if self._is_swapping:
            return "Choose the word that nobody knows, then press Enter."
        if self.view.phase == "over":
            other_game = "q for another game" if self.is_table else "v for other roles or games"
            return f"Press r for a rematch, s for the whole key, or {other_game}."
        if self.view.clue and self.view.clue.by_computer and log[-1].kind == "clue":
            log = log[:-1]  # It came before anybody could read how the last turn ended.
        if log and log[-1].kind != "clue":
            latest = log[-2:] if log[-1].kind == "cover" else log[-1:]
            return " ".join(sentence(self.game, event) for event in latest)
        return _SMALL_GROUPS.get(self.view.mode, "") * (self.view.turn_id == 1)

    def _banner(self) -> tuple[str, str]:
        view = self.view
        if view.phase == "over":
            return self._result()
        team, (due,) = self.side(view.turn), self.game.waiting
        names = self.game.place(due).names
        if view.phase == "guess":
            if not names and view.mode == "coop" and not self.game.place(due).role.computer:
                return f"{team}: time to guess", self._advice_on_guessing(due)
            who = self.who(due) if names else "the operatives"
            return (
                f"{team}: {who} {'guesses' if len(names) == 1 else 'guess'}",
                self._advice_on_guessing(due),
            )
        who = self.who(due) if names else "the spymaster"
        if view.phase == "cover":
            if view.mode == "coop":
                return f"In place of Blue's turn, {who} covers a blue agent", self.how_to_look(due)
            return f"{team}: {who} covers one of their agents", self.how_to_look(due)
        in_earshot = self._takes_spoken_clue() and not self.game.place(due).holder
        aloud = " Or say a clue, and press its number." * in_earshot
        advice = self.how_to_look(due)
        return f"{team}: {who} gives a clue", advice + aloud * (len(advice + aloud) <= 80)

    def _advice_on_guessing(self, due: str) -> str:
        if self.game.place(due).role.computer:
            return self.computer_is("guessing")
        if "guess" not in self.game.moves:
            return f"Waiting for {self.who(due)}."
        stop = " Or press e to end the turn." * ("pass" in self.game.moves)
        if self.chosen_word:
            return f"Enter, or another click, guesses this card.{stop}"
        return f"Choose a card with the arrows or a click.{stop}"

    def _result(self) -> tuple[str, str]:
        view = self.view
        assert view.winner is not None
        loser = self.side(other(view.winner))
        if view.mode != "coop":
            found = "All of its agents are found."
            why = f"{loser} picked the assassin." if view.ending == "assassin" else found
            return f"★ ★ ★  {self.side(view.winner)} wins!  ★ ★ ★", why
        if view.score is not None:
            return (
                f"★ ★ ★  You win! Score: {view.score}  ★ ★ ★",
                "Your score is the blue agents that are left.",
            )
        ran_out = "The blue agents ran out first."
        return "You lose", "You picked the assassin." if view.ending == "assassin" else ran_out

    def _takes_spoken_clue(self) -> bool:
        listener = self.game.place(f"{self.view.turn}-operative")
        return "clue" in self.game.moves and not listener.role.computer

    def _speak(self, count: Count) -> None:
        self.session.play(Clue(count))

    def _guess(self) -> None:
        if self.cursor is None:
            self.say("Choose a card first, with the arrows or a click.")
        else:
            self.session.play(Guess(self.view.cards[self.cursor].word))

    def _swap(self) -> None:
        if self.chosen_word or "swap" not in self.game.moves:
            self._is_swapping = False
            self.session.play(Swap(self.chosen_word or ""))
        else:
            self._is_swapping = not self._is_swapping

    def _flip(self) -> None:
        self._shows_key = not self._shows_key
