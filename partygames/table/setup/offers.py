"""Each game as it would be started now: its house rules, lists and language."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from partygames.core import translation
from partygames.core.errors import PlayerError
from partygames.core.game import AnyGame
from partygames.core.house_rules import Choice
from partygames.core.party import NAME_LIMIT, Party
from partygames.core.sentence import Sentence, sentence_n
from partygames.core.text import one_line
from partygames.core.translation import marked, tr
from partygames.match.dealer import Dealer
from partygames.match.plan import Plan
from partygames.store.store import Store
from partygames.words.languages import LANGUAGES

HOSTS_OWN = marked("the host's own list")
_ALONE = "-alone"
_UNSET = Plan("", party=Party(0))


class Choices(Struct):
    """The evening's own. Each is also remembered, for the next evening to start from."""

    language: str
    plans: dict[str, Plan]  # As last changed, for the number who were there then.
    chosen: dict[str, set[str]] = {}  # The options that were set tonight, by game.


class Offers:
    def __init__(self, store: Store, dealer: Dealer) -> None:
        self._store = store
        self._dealer = dealer
        self._brought: dict[str, str] = {}  # Lists for this table, by the names that guests see.
        self._tonight: dict[str, tuple[str, ...]] = {}  # Those of them in use, by game.
        names = [f"{game}{ending}" for game in dealer.games for ending in ("", _ALONE)]
        plans = {name: store.setting(f"plan-{name}", _UNSET) for name in names}
        language = store.setting("language", translation.language())
        self._is_language_chosen = bool(store.setting("language", ""))
        set_before = {name: plan for name, plan in plans.items() if plan is not _UNSET}
        self.choices = Choices(language if language in LANGUAGES else "en", set_before)

    def wished(self, name: str, players: int, ending: str = "") -> Any:
        """The options that suit this many, but for those that were chosen tonight."""
        game, stored = self._dealer.on_offer(name), self.choices.plans.get(name + ending, _UNSET)
        try:
            options = self._dealer.options(replace(stored, game=name))
        except PlayerError:
            options = game.options_type()
        return options if players == stored.party.players else self._kept(game, options, players)

    def suited(self, game: AnyGame, options: Any, players: int) -> Any:
        """For another number of people, keeping every choice that still suits."""
        return _or_usual(game, self._kept(game, options, players), players)

    def plan(self, name: str, players: int) -> Plan:
        options = _or_usual(self._dealer.game(name), self.wished(name, players), players)
        lists = self._tonight.get(name) or self.choices.plans.get(name, _UNSET).lists
        return Plan(
            name, msgspec.to_builtins(options), lists, Party(players), self.choices.language
        )

    def unsuited(self, name: str, players: int) -> list[Sentence]:
        """What to say of each choice that this many cannot play."""
        game, wished = self._dealer.game(name), self.wished(name, players)
        usual, found = _or_usual(game, wished, players), []
        for option in game.options if usual != wished else ():
            choices = [*option.on_offer(wished, players), *option.on_offer(usual, players)]
            was, now = (chosen_among(choices, each) for each in (wished, usual))
            if was is not None and now is not None and choices[was][0] != choices[now][0]:
                words = sentence_n(
                    "{rule}: {was} does not suit {count} player, who gets: {now}.",
                    "{rule}: {was} does not suit {count} players, who get: {now}.",
                    players,
                    rule=Sentence(option.label),
                    was=choices[was][0],
                    now=choices[now][0],
                )
                found.append(words)
        return found[:1]

    def plan_alone(self, name: str, way_id: str) -> Plan:
        """With the rules that were set by somebody alone, and so not the party's timer."""
        game, plan = self._dealer.game(name), self.plan(name, 1)
        way = next((way for way in game.solo_ways if way.id == way_id), None)
        if way is None:
            raise PlayerError(tr("{game} cannot be played alone in that way.", game=tr(game.title)))
        options = msgspec.to_builtins(game.suit(self.wished(name, 1, _ALONE), 1)) | way.options
        if way.is_english_only and plan.language != "en":
            return Plan(name, options, party=Party(1))
        return replace(plan, options=options)

    def set_rules(
        self, name: str, players: int, changes: Mapping[str, Any], is_guest: bool = False
    ) -> None:
        if changes.get("computer") and (plan := self.plan(name, players)).lists:
            with self.discreetly(plan, is_guest):  # It says so if the computer lacks the words.
                self._dealer.words(replace(plan, options={**plan.options, **changes}))
        for ending in ("", _ALONE) if players == 1 else ("",):
            wished = msgspec.to_builtins(self.wished(name, players, ending))
            options = msgspec.to_builtins(self._dealer.options(Plan(name, {**wished, **changes})))
            self._keep(name + ending, game=name, options=options, party=Party(players))
        self.choices.chosen.setdefault(name, set()).update(changes)

    def set_lists(self, name: str, players: int, labels: Sequence[str], is_guest: bool) -> None:
        """A guest must not be able to name a file, and read it off the grid."""
        plan = self.plan(name, players)
        lists: list[str] = []
        for label in dict.fromkeys(labels):
            if label == tr(HOSTS_OWN):
                lists += [each for each in plan.lists if self._label(each) == label]
            elif is_guest and label not in self.on_offer(name, is_guest):
                raise PlayerError(tr("A guest can choose only among the table's own word lists."))
            else:
                lists.append(self._brought.get(label, label))
        with self.discreetly(replace(plan, lists=tuple(lists)), is_guest):
            self._dealer.words(replace(plan, lists=tuple(lists)))
        if self._dealer.lists(replace(plan, lists=())) == tuple(lists):
            lists = []  # So that it follows the language.
        self._keep_lists(name, tuple(lists))

    def set_language(self, language: str) -> None:
        if language not in LANGUAGES:
            raise PlayerError(tr("There are no word lists in that language."))
        with self._store.database.batch():
            self.choices.language, self._is_language_chosen = language, True
            self._store.set_setting("language", language)
            for name in self._dealer.games:
                self._keep_lists(name, ())

    def follow_host(self, language: str) -> None:
        """Until somebody chooses, the words are in the language of the host's screen."""
        if not self._is_language_chosen:
            self.choices.language = language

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
                raise PlayerError(tr("That cannot be played with the host's word list.")) from None
            raise

    def labels(self, plan: Plan, is_guest: bool) -> tuple[str, ...]:
        """The plan's lists by name. A guest learns nothing of the host's machine."""
        brought = {source: label for label, source in self._brought.items()}
        lists = self._dealer.lists(plan)
        labels = (self._label(each) if is_guest else brought.get(each, each) for each in lists)
        return tuple(dict.fromkeys(labels))

    def use_tonight(self, language: str) -> None:
        """As the command line asks, and so without making it the usual one."""
        self.choices.language, self._is_language_chosen = language, True
        for name, plan in self.choices.plans.items():
            self.choices.plans[name] = replace(plan, lists=())

    def on_offer(self, name: str, is_guest: bool) -> tuple[str, ...]:
        library, game = self._dealer.library, self._dealer.game(name)
        families = (game.word_lists, game.computer_lists or game.word_lists)
        ours = library.shipped_names()
        own = [] if is_guest else [each for each in library.names() if each not in ours]
        suited = [each for each in ours if each.startswith(families)]
        return tuple(dict.fromkeys([*self._brought, *own, *suited]))

    def _label(self, source: str) -> str:
        if source in self._dealer.library.shipped_names():
            return source
        return next(
            (label for label, each in self._brought.items() if each == source), tr(HOSTS_OWN)
        )

    def _kept(self, game: AnyGame, options: Any, players: int) -> Any:
        chosen = {each: getattr(options, each) for each in self.choices.chosen.get(game.name, ())}
        return replace(game.suit(options, max(players, game.min_players)), **chosen)

    def _keep_lists(self, name: str, lists: tuple[str, ...]) -> None:
        self._tonight.pop(name, None)
        self._keep(name, game=name, lists=lists)

    def _keep(self, name: str, **changes: object) -> None:
        plan = self.choices.plans[name] = replace(self.choices.plans.get(name, _UNSET), **changes)
        self._store.set_setting(f"plan-{name}", plan)


def chosen_among(choices: Sequence[Choice], options: Any) -> int | None:
    """Which is in force. The command line can set what none of them does."""

    def plain(value: object) -> object:
        return set(value) if isinstance(value, list | tuple) else value

    for at, (_, sets) in enumerate(choices):
        if all(plain(getattr(options, name)) == plain(value) for name, value in sets.items()):
            return at
    return None


def _or_usual(game: AnyGame, options: Any, players: int) -> Any:
    count = max(players, game.min_players)
    return options if game.suits(options, count) else game.suit(options, count)
