"""Each game as it would be started now: its house rules, lists and language, all remembered."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

import msgspec
from msgspec.structs import replace

from partygames.core.errors import PlayerError
from partygames.core.party import NAME_LIMIT, Party
from partygames.core.text import one_line
from partygames.store.store import Store
from partygames.table.game.plan import Plan
from partygames.table.setup.dealer import Dealer
from partygames.words.languages import LANGUAGES

HOSTS_OWN = "the host's own list"


class Offers:
    def __init__(self, store: Store, dealer: Dealer) -> None:
        self._store = store
        self._dealer = dealer
        self._brought: dict[str, str] = {}  # Lists for this table, by the names that guests see.
        self._tonight: dict[str, tuple[str, ...]] = {}  # Those of them in use, by game.

    @property
    def language(self) -> str:
        language = self._store.setting("language", "en")
        return language if language in LANGUAGES else "en"

    def plan(self, name: str, players: int) -> Plan:
        """Somebody alone has house rules of their own, and so not the party's timer."""
        game = self._dealer.game(name)
        stored = self._store.setting(_setting(name, players), Plan(name))
        try:
            options = self._dealer.options(replace(stored, game=name))
        except PlayerError:
            options = game.options_type()
        if players != stored.party.players:
            options = game.suit(options, max(players, game.min_players))
        lists = self._tonight.get(name) or self._party_plan(name).lists
        return Plan(name, msgspec.to_builtins(options), lists, Party(players), self.language)

    def plan_alone(self, name: str, way_id: str) -> Plan:
        """In English, which is all that the computer knows."""
        game, plan = self._dealer.game(name), self.plan(name, 1)
        way = next((way for way in game.solo_ways if way.id == way_id), None)
        if way is None:
            raise PlayerError(f"{game.title} cannot be played alone in that way.")
        lists = plan.lists if plan.language == "en" else ()
        return Plan(name, plan.options | way.options, lists, Party(1))

    def set_rules(self, name: str, players: int, changes: Mapping[str, Any]) -> None:
        plan = self.plan(name, players)
        options = self._dealer.options(replace(plan, options={**plan.options, **changes}))
        lists = self._party_plan(name).lists
        kept = replace(plan, options=msgspec.to_builtins(options), lists=lists)
        self._store.set_setting(_setting(name, players), kept)

    def set_lists(self, name: str, players: int, labels: Sequence[str], is_guest: bool) -> None:
        """A guest must not be able to name a file, and read it off the grid."""
        plan = self.plan(name, players)
        lists: list[str] = []
        for label in dict.fromkeys(labels):
            if label == HOSTS_OWN:
                lists += [each for each in plan.lists if self._label(each) == HOSTS_OWN]
            elif is_guest and label not in self.on_offer(name, is_guest):
                raise PlayerError("A guest can choose only among the table's own word lists.")
            else:
                lists.append(self._brought.get(label, label))
        with self.discreetly(replace(plan, lists=tuple(lists)), is_guest):
            self._dealer.words(replace(plan, lists=tuple(lists)))
        if self._dealer.lists(replace(plan, lists=())) == tuple(lists):
            lists = []  # So that it follows the language.
        self._keep_lists(name, tuple(lists))

    def set_language(self, language: str) -> None:
        if language not in LANGUAGES:
            raise PlayerError("There are no word lists in that language.")
        with self._store.database.batch():
            self._store.set_setting("language", language)
            for name in self._dealer.games:
                self._keep_lists(name, ())

    def bring(self, sources: Sequence[str]) -> None:
        """Offers these lists at this table, and deals from them wherever they will do."""
        for source in sources:
            self._dealer.library.load(source)
            label = one_line(PurePath(source).stem, 2 * NAME_LIMIT)
            while self._brought.setdefault(label, source) != source:
                label += "+"
        for name in self._dealer.games if sources else ():
            try:
                self._dealer.words(Plan(name, lists=tuple(sources)))
            except PlayerError:
                continue
            self._tonight[name] = tuple(sources)

    @contextmanager
    def discreetly(self, plan: Plan, is_guest: bool) -> Iterator[None]:
        """An error about one of the host's files would name it."""
        try:
            yield
        except PlayerError:
            if is_guest and not set(plan.lists) <= set(self._dealer.library.shipped_names()):
                raise PlayerError("That cannot be played with the host's word list.") from None
            raise

    def labels(self, plan: Plan, is_guest: bool) -> tuple[str, ...]:
        """The plan's lists by name. A guest learns nothing of the host's machine."""
        brought = {source: label for label, source in self._brought.items()}
        lists = self._dealer.lists(plan)
        labels = (self._label(each) if is_guest else brought.get(each, each) for each in lists)
        return tuple(dict.fromkeys(labels))

    def on_offer(self, name: str, is_guest: bool) -> tuple[str, ...]:
        library, family = self._dealer.library, self._dealer.game(name).word_lists
        ours = library.shipped_names()
        own = [] if is_guest else [each for each in library.names() if each not in ours]
        suited = [each for each in ours if each.startswith(family)]
        return tuple(dict.fromkeys([*self._brought, *own, *suited]))

    def _label(self, source: str) -> str:
        if source in self._dealer.library.shipped_names():
            return source
        return next((label for label, each in self._brought.items() if each == source), HOSTS_OWN)

    def _party_plan(self, name: str) -> Plan:
        return self._store.setting(f"plan-{name}", Plan(name))

    def _keep_lists(self, name: str, lists: tuple[str, ...]) -> None:
        self._tonight.pop(name, None)
        self._store.set_setting(f"plan-{name}", replace(self._party_plan(name), lists=lists))


def _setting(game: str, players: int) -> str:
    return f"plan-{game}-alone" if players == 1 else f"plan-{game}"
