"""Turning a plan into the first state of a game."""

import os
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec.structs import replace

from partygames.computer.player import Computer
from partygames.core.deck import Deck
from partygames.core.errors import PlayerError
from partygames.core.game import AnyGame
from partygames.core.text import counted, one_line
from partygames.core.translation import marked, tr, tr_n
from partygames.match.match import Match, Step
from partygames.match.plan import Plan
from partygames.words.entries import WordList, entry_key
from partygames.words.library import Library


@dataclass(frozen=True)
class Dealer:
    games: Mapping[str, AnyGame]
    computers: Mapping[str, Computer]
    library: Library
    finale: AnyGame | None = None  # It is played as a game, but only the table sets it up.

    def game(self, name: str) -> AnyGame:
        return self.finale if self.finale and name == self.finale.name else self.on_offer(name)

    def on_offer(self, name: str) -> AnyGame:
        if name not in self.games:
            raise PlayerError(tr("There is no game called {name}.", name=one_line(name, 30)))
        return self.games[name]

    def options(self, plan: Plan) -> Any:
        options_type = self.game(plan.game).options_type
        if unknown := plan.options.keys() - set(options_type.__struct_fields__):
            raise PlayerError(
                tr("This game has no option called {name}.", name=one_line(min(unknown), 30))
            )
        try:
            return msgspec.convert(plan.options, options_type)
        except msgspec.ValidationError as error:
            raise PlayerError(tr("Bad option: {error}.", error=one_line(str(error), 200))) from None

    def lists(self, plan: Plan) -> tuple[str, ...]:
        game = self.game(plan.game)
        family = (self._computer(plan) and game.computer_lists) or game.word_lists
        return plan.lists or (self.library.default_name(family, plan.language),)

    def words(self, plan: Plan) -> WordList:
        """The words that this plan would deal from. Raises PlayerError if they will not do."""
        game, computer = self.game(plan.game), self._computer(plan)
        words = self.library.mix(self.lists(plan))
        if len(words.entries) < game.min_words:
            raise PlayerError(
                tr_n(
                    "{list} has {count} entry, and {game} needs {least}.",
                    "{list} has {count} entries, and {game} needs {least}.",
                    len(words.entries),
                    list=words.name,
                    game=tr(game.title),
                    least=game.min_words,
                )
            )
        return _known_to(computer, words, game, plan.language) if computer else words

    def report(self, words: WordList) -> list[str]:
        """What to know before choosing a list."""
        count, sample = len(words.entries), ", ".join(entry.text for entry in words.entries[:8])
        short = [
            tr(
                "Alone it is too short for {game}, which needs {least}.",
                game=tr(game.title),
                least=game.min_words,
            )
            for game in self.games.values()
            if count < game.min_words
        ]
        size = tr_n(
            "{count:,} entry, such as: {words}",
            "{count:,} entries, such as: {words}",
            count,
            words=sample,
        )
        return [size, *short, *words.notes]

    def deck(self, plan: Plan) -> Deck:
        if not self.game(plan.game).word_lists:
            return Deck()
        words = self.words(plan)
        texts, categories = zip(*((e.text, e.category) for e in words.entries), strict=True)
        readings = {entry.text: entry.readings for entry in words.entries if entry.readings}
        language, computer = words.language or plan.language, self._computer(plan)
        can_draw = set(computer.drawable(texts, language)) if computer else set()
        drawable = tuple(at for at, text in enumerate(texts) if text in can_draw)
        return Deck(texts, categories, language=language, readings=readings, drawable=drawable)

    def deal(
        self,
        plan: Plan,
        deck: Deck,
        seed: str | None,
        seen: Callable[[str], Collection[str]] = lambda _: (),
        rematches: int = 0,
    ) -> Match:
        """A chosen seed ignores the words `seen` before, so that it deals alike everywhere."""
        game = self.game(plan.game)
        known = seen(game.word_lists) if seed is None else ()
        texts = deck.texts if known else ()
        stale = frozenset(at for at, text in enumerate(texts) if entry_key(text) in known)
        if seed is None:
            seed = new_seed()
        elif rematches:
            seed = f"{seed}/{rematches}"
        state = game.start(self.options(plan), seed, replace(deck, seen=stale), rematches)
        return Match(game, [Step(0, state)], self.computers.get(game.name))

    def _computer(self, plan: Plan) -> Computer | None:
        """If it has a seat."""
        return self.computers.get(plan.game) if plan.options.get("computer") else None


def new_seed() -> str:
    return os.urandom(16).hex()


def _known_to(computer: Computer, words: WordList, game: AnyGame, language: str) -> WordList:
    texts = [entry.text for entry in words.entries]
    unknown = set(computer.unknown_words(texts, words.language or language))
    known = tuple(entry for entry in words.entries if entry.text not in unknown)
    if len(known) < max(game.min_words, len(unknown)):
        text = marked(
            "The computer knows only {known} of the {all} entries in {list}. It needs everyday "
            "English words: pick another list, or play without it."
        )
        if game.computer_lists:
            text = marked(
                "The computer knows only {known} of the {all} entries in {list}. It needs simple "
                "things to draw, as in {example}: pick another list, or play without it."
            )
        sizes = {"known": len(known), "all": len(words.entries)}
        raise PlayerError(tr(text, list=words.name, example=game.computer_lists, **sizes))
    note = f"Left out {counted(len(unknown), 'entry', 'entries')} that the computer does not know."
    return replace(words, entries=known, notes=(*words.notes, note) if unknown else words.notes)
