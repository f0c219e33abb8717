"""Puts a frame together for each screen."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from partygames.store.games import Saved
from partygames.store.store import Store
from partygames.table import permissions, scoreboard
from partygames.table.arrivals import Arrivals
from partygames.table.current import CurrentGame
from partygames.table.doors import Doors
from partygames.table.feed import Feed
from partygames.table.frames import commands, lobby, set_up
from partygames.table.frames.game_frame import game_frame, places
from partygames.table.link import Link
from partygames.table.people.proposals import Proposals
from partygames.table.people.roster import Roster
from partygames.table.protocol import Ask, Frame, Offer
from partygames.table.setup.dealer import Dealer
from partygames.table.setup.offers import Offers

_RESUMES_OFFERED = 3


class Framer(Struct, frozen=True):
    store: Store
    dealer: Dealer
    offers: Offers
    roster: Roster
    current: CurrentGame
    arrivals: Arrivals
    proposals: Proposals
    feed: Feed

    def frames(self, doors: Doors | None, shared: bool) -> Iterator[tuple[Link, Frame]]:
        roster, game, record = self.roster, self.current.game, self.current.record
        seated = places(game) if game else ()
        invitation = doors.invitation if doors else None
        common = Frame(
            "stranger",
            doors_open=invitation is not None,
            benches=lobby.benches(roster, game),
            people=tuple(lobby.members(roster, game, self.arrivals.is_briefly_away)),
        )
        offers, score = tuple(self._offers()), scoreboard.tonight(self.store.scores, roster)
        for link in list(self.arrivals.links):
            if link.is_stranger:
                yield link, replace(common, asks=tuple(self._asks(link)))
                continue
            person, manages = self.arrivals.person_at(link), permissions.manages(link)
            you, is_host = person.name if person else "", permissions.is_host(link)
            shown = game_frame(link, person, game, seated, record) if game else None
            offered = list(commands.in_game(link, person, game)) if game else []
            if is_host:
                saved = [] if game or link.is_console else self._saved()
                doors_are = doors is not None, invitation is not None
                offered += commands.for_the_host(link, roster.locked, *doors_are, saved)
            frame = replace(
                common,
                kind="console" if link.is_console else "visitor" if link.visiting else "seat",
                you=you,
                is_host=is_host,
                manages=manages,
                shared=shared and link.is_console,
                openings=tuple(lobby.openings(you, common.people, common.benches, game, seated)),
                feed=self.feed.lines(link.origin.guest, shown.shows.remarks if shown else ()),
                asks=tuple(self._asks(link)),
                commands=commands.allowed(link, offered),
                offers=offers,
                invitation=invitation if manages else None,
                score=score,
                warning=self.store.database.warning,
                game=shown,
            )
            if link.is_console:
                pairs = zip(common.people, roster, strict=True)
                frame = replace(frame, people=tuple(replace(m, client=p.client) for m, p in pairs))
            if link.setting_up and manages:
                plan = self.offers.plan(link.setting_up, roster.headcount())
                form = set_up.set_up(plan, self.dealer, self.offers, roster, link.origin.guest)
                frame = replace(frame, set_up=form)
            yield link, frame

    def _offers(self) -> Iterator[Offer]:
        players, people = self.roster.headcount(), self.roster.next_players()
        for name, game in self.dealer.games.items():
            options = self.dealer.options(
                self.current.next_up(self.offers.plan(name, players), people)
            )
            yield set_up.offer(game, options, players, self.current.is_unfinished)

    def _asks(self, link: Link) -> Iterator[Ask]:
        for proposal in self.proposals:
            if proposal.asker is link:
                yield Ask(proposal.id, "Waiting for somebody else to agree.", may_answer=False)
            elif link.may_answer(proposal):
                yield Ask(proposal.id, proposal.text, may_answer=True)

    def _saved(self) -> list[Saved]:
        return [game for game in self.store.games.latest(_RESUMES_OFFERED) if not game.in_use]
