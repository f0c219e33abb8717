"""The grid, public or with a key on it. Typing a card's word, or its start, chooses that card."""

from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Input

from partygames import protocol as p
from partygames.core.house_rules import Section
from partygames.core.presentation import Action
from partygames.core.translation import either, marked, tr
from partygames.games.wordgrid.board import Grid
from partygames.games.wordgrid.typed_card import nearest_card
from partygames.ui.screens.dialogs import Item
from partygames.ui.screens.game import SIDE_PANEL, GameScreen
from partygames.ui.session import Session
from partygames.ui.text import minutes
from partygames.ui.widgets.big_text import BigText, lettering
from partygames.ui.widgets.label import Label, Span, chip, width_of
from partygames.ui.widgets.turn_banner import ACROSS_A_ROOM, TurnBanner, is_far
from partygames.ui.wordgrid.grid import TURN, CardGrid, Look, step, usual_size

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROOM_FOR_ANY_WORD = 200  # Columns of grid.
# Translators: "it" is the card that has been chosen.
_ON_THE_CHOSEN_CARD = {
    "guess": marked("Guess it"),
    "cover": marked("Cover it"),
    "swap": marked("Swap it"),
}
_GUIDE = Section(
    marked("At this screen"),
    (
        marked(
            "To guess, type a card's word or its start, or choose it with the arrows or a click. "
            "Then press Enter. With others on screens of their own, only a whole word guesses at "
            "once: anything else is chat, and a card that it begins waits for another Enter."
        ),
        marked(
            "Type a clue as a word and a number, such as `ocean 3`; * or `inf` is unlimited. For a "
            "spoken clue, press its number on the grid, or type the number alone beside the key."
        ),
        marked(
            "Tab or Esc hides the key at once, and so does Space (twice, after a word). On a "
            "shared laptop it also hides after an idle minute. A half-typed clue is kept."
        ),
    ),
)


class GridScreen(GameScreen):
    STYLE_SHEET = "wordgrid/wordgrid.tcss"
    GUIDE = [_GUIDE]
    BINDINGS = [
        Binding(key, f"move{way}", show=False, priority=True) for key, way in _ARROWS.items()
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._grid = CardGrid()
        self._turning = self.animation(self.follow)
        self._cursor: int | None = None
        self._is_swapping = False
        self._only_chats = False
        self._turn: tuple[str, str | None] = ("", None)

    def compose_play(self) -> ComposeResult:
        with Horizontal(id="marquee"):
            yield BigText(id="figure-0", classes="figure")
            yield TurnBanner(id="big-turn")
            yield BigText(id="big-clue")
            yield BigText(id="big-clock")
            yield BigText(id="figure-1", classes="figure")
        yield Label(id="clue")
        yield self._grid

    def wants_side_panel(self) -> bool:
        """Across a room, big lettering on the cards is worth more."""
        width, height = self.app.size
        has_lettering = usual_size(Size(width, height - 14), self.session.ascii_only)
        is_cramped = ACROSS_A_ROOM.width <= width < _ROOM_FOR_ANY_WORD + SIDE_PANEL
        return not (has_lettering and is_cramped)

    @property
    def on_cards(self) -> Action | None:
        """The action that choosing a card is for."""
        return self.session.action(*["swap"] if self._is_swapping else ["guess", "cover"])

    @property
    def takes_guesses(self) -> bool:
        return super().takes_guesses or self.on_cards is not None

    def show_play(self) -> None:
        session, game, board = self.session, self.session.game, self.session.board(Grid)
        action = self.on_cards
        if (turn := (session.frame.moment, action.id if action else None)) != self._turn:
            self._only_chats &= turn[1] == self._turn[1]
            self._turn, self._cursor = turn, None
            self._is_swapping &= action is not None
        if (moment := session.take_moment()) and moment.place is not None:
            if moment.place == self._cursor:
                self._cursor = None
            self._turning.play((moment.place, width) for width in TURN)
        if moment:
            self.celebrate(moment, after_beats=len(TURN) + 1)
        pointers: dict[int, list[str]] = {}
        for name, place in game.pointers.items():
            if name != session.frame.you:
                pointers.setdefault(place, []).append(name)
        names = {place: ",".join(each) for place, each in pointers.items()}
        self._grid.show(Look(board.tiles, self._cursor, names, self._turning.frame))
        self.query_one("#clue", Label).show(*self._clue_line(board))
        self._show_marquee(board)

    def line_prompt(self) -> tuple[str, str]:
        action = self.on_cards
        if action is None or self._only_chats:
            return super().line_prompt()
        chats = super().line_prompt()[0] and not self._is_swapping
        if chats:
            return action.label, tr("type a card's word; anything else is chat")
        return action.label, tr("type a card's word, or its start")

    def primary(self) -> Item | None:
        if (choice := self._choice(self._cursor)) and self.on_cards:
            return Item(tr(_ON_THE_CHOSEN_CARD[self.on_cards.id]), partial(self.choose, choice))
        return super().primary()

    def how_to(self) -> str:
        game = self.session.game
        if self._is_swapping:
            return tr("Choose the word to swap, then press Enter.")
        if self.on_cards and any(
            each.choices or not each.question for each in self.on_cards.choices
        ):
            return tr("Type it or click it, then press Enter.")
        plain, is_console = super().how_to(), self.session.frame.kind == "console"
        if is_console and game.revealed:
            fuller, plain = tr("F5: on a phone."), ""
        elif is_console and plain and self._may_say_a_clue():
            fuller = tr("Press s, or say a clue and press its number.")
            if self.keys_type:
                fuller = tr("Press ctrl+s, or say a clue and type its number.")
        else:
            return plain
        return fuller if cell_len(f"{game.shows.advice}  {fuller}") <= self.play_width else plain

    def label_enter(self) -> str:
        typed = self.line.value
        if self.on_cards is None or self._only_chats or self.typed_action:
            return super().label_enter()
        if typed and self.session.can_chat and self._card_named(typed) is None:
            return tr("Send")
        is_spent = self._cursor is not None and not self._choice(self._cursor)
        return "" if is_spent and not typed else self.on_cards.label

    def menu_item(self, option: Action | p.Command) -> Item | None:
        if option.id == "swap" and _is_on_cards(option):
            return Item(tr("Swap a word that nobody knows"), self._start_swapping)
        return None if _is_on_cards(option) else super().menu_item(option)

    def carry_out(self, option: Action | p.Command) -> None:
        self._is_swapping = False
        super().carry_out(option)

    def submit(self, text: str) -> None:
        """With company, part of a word may be chat, so it only chooses its card."""
        session, cards = self.session, self._cards()
        places = session.board(Grid).meant(text, cards)
        is_sure = self._card_named(text) is not None or not session.has_company
        if len(places) == 1 and is_sure and (choice := self._choice(places[0])):
            if choice.move and not choice.question:
                self._is_swapping = False
                session.send(p.Play(choice.move), typed=text)
            else:
                self.choose(choice)
        elif not self._line_chooses():
            super().submit(text)
        elif session.can_chat and not self._is_swapping:
            self.chat(text)
            self._point_at(places[0] if len(places) == 1 else None)
            if choice := self._choice(self._cursor):
                self.say(tr("That went to the chat. Another Enter: {action}.", action=choice.label))
        elif len(places) > 1:
            self.line.put(text)
            self.say(tr("Type more: {words}?", words=either([cards[place] for place in places])))
        else:
            self._offer_the_nearest(text, places)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value and self.route_is_current() and self._line_chooses():
            self._point_at(
                next(iter(self.session.board(Grid).meant(event.value, self._cards())), None)
            )

    def on_card_grid_clicked(self, event: CardGrid.Clicked) -> None:
        """The second step may be a second click."""
        primary = self.primary()
        if event.place == self._cursor and self._choice(self._cursor) and primary:
            primary.run()
        elif self.on_cards:
            self._point_at(event.place)

    def label_move(self, dx: int, _dy: int) -> str | None:
        is_editing = dx and self.line.value
        return tr("Choose a card") if self.on_cards and not is_editing else None

    def action_move(self, dx: int, dy: int) -> None:
        if self._line_chooses():
            self.take_line()
        self._point_at(step(self._cursor, dx, dy))

    def label_tab(self) -> str | None:
        if self._can_switch_to_chat():
            return tr("Guess") if self._only_chats else tr("Chat")
        return super().label_tab()

    def action_tab(self) -> None:
        if self._can_switch_to_chat():
            self._only_chats = not self._only_chats
            self.follow()
        else:
            super().action_tab()

    def action_escape(self) -> None:
        if self._is_swapping:
            self._is_swapping = False
            self.follow()
        else:
            super().action_escape()

    def _may_say_a_clue(self) -> bool:
        """Instead of looking at the key."""
        is_public = not self.session.game.own_screen
        return is_public and not self.primary() and self.session.action("spoken") is not None

    def _start_swapping(self) -> None:
        self._is_swapping = True
        self.follow()

    def _can_switch_to_chat(self) -> bool:
        session = self.session
        can_chat = session.can_chat and not session.is_passed_around_open
        return bool(self.on_cards and can_chat and not self.typed_action)

    def _line_chooses(self) -> bool:
        is_free = self._is_swapping or not (self.typed_action or self._only_chats)
        return self.on_cards is not None and is_free

    def _choice(self, place: int | None) -> Action | None:
        choices = self.on_cards.choices if self.on_cards and place is not None else ()
        return next((choice for choice in choices if choice.place == place), None)

    def _cards(self) -> dict[int, str]:
        """Those that typing may choose."""
        tiles = self.session.board(Grid).tiles
        choices = self.on_cards.choices if self.on_cards and self._line_chooses() else ()
        return {each.place: tiles[each.place].word for each in choices if each.place is not None}

    def _card_named(self, text: str) -> int | None:
        named = self.session.board(Grid).named(text)
        return next((place for place in named if place in self._cards()), None)

    def _offer_the_nearest(self, text: str, begun: list[int]) -> None:
        """Only another Enter plays it."""
        if (place := begun[0] if begun else nearest_card(text, self._cards())) is not None:
            self._point_at(place)
            self.say(tr("Did you mean {word}? If so, press Enter.", word=self._cards()[place]))
        else:
            notice = tr("No card to choose begins with {letters}.", letters=text.upper())
            to_end = tr("To end the turn, press ctrl+e.")
            self.say(f"{notice} {to_end}" if self.session.action("pass") else notice)

    def _point_at(self, place: int | None) -> None:
        session = self.session
        if place != self._cursor:
            self._cursor = place
            if session.frame.you and not session.game.muted:
                session.send(p.Point(place))
            self.follow()

    def _clue_line(self, board: Grid) -> list[Span]:
        frame, game = self.session.frame, self.session.game
        spans = []
        if board.clue:
            spans += [
                chip(tr("Clue: {clue}", clue=board.clue), "accent"),
                Span(f"  {board.allowance}  ", bold=True),
            ]
        rows = 1 if self.session.has_company and self.app.size.height < 34 else 2
        room = rows * self.play_width - width_of(spans)
        if board.yours:
            # Half a list would mislead, and the grid marks them all.
            if cell_len(board.yours) <= room:
                spans.append(Span(board.yours, game.shows.colour, bold=True))
        elif game.is_over:
            spans.append(
                Span(game.record or tr("Tonight: {score}", score=frame.score), "accent", bold=True)
            )
        elif board.news:
            moment = game.shows.moment
            news = chip(board.news, moment.colour) if moment else Span(board.news, "quiet")
            if not spans or width_of([news]) <= room:  # The clue comes first, and the log has this.
                spans.append(news)
        if self.app.size.height >= 34 and board.legend:
            spans += [Span("\n"), *(Span(f" {each.text} ", each.colour) for each in board.legend)]
        elif frame.is_host and is_far(self.app.size) and _lacks_lettering(board):
            address = frame.invitation and frame.invitation.tv_address
            way = tr("A browser shows these words large: F5 gives its address.")
            if address:
                way = tr(
                    "A browser shows these words large: open {address} on the TV.", address=address
                )
            spans.append(Span(f"\n{way}", "accent"))
        return spans

    def _show_marquee(self, board: Grid) -> None:
        shows, clock = self.session.game.shows, self.session.game.clock
        figures = [badge for badge in shows.badges if badge.figure]
        for at, badge in enumerate(figures[:2]):
            self.query_one(f"#figure-{at}", BigText).show(badge.figure, badge.colour)
        words = shows.moment.title if self.session.game.is_over and shows.moment else board.big_clue
        self.set_class(is_far(self.app.size), "-far")
        turn, clue = self.query_one(TurnBanner), self.query_one("#big-clue", BigText)
        turn.display = is_far(self.app.size) and not self.session.game.is_over
        turn.show(shows.headline, shows.colour)
        clue.display = bool(words) or not turn.display
        clue.show(words, "accent" if turn.display else shows.colour)
        big_clock = self.query_one("#big-clock", BigText)
        big_clock.display = bool(clock and clock.seconds)
        big_clock.show(minutes(clock.left) if clock else "", "plain")


def _lacks_lettering(board: Grid) -> bool:
    return not all(lettering(tile.word, "half", False) for tile in board.tiles)


def _is_on_cards(option: Action | p.Command) -> bool:
    return isinstance(option, Action) and any(each.place is not None for each in option.choices)
