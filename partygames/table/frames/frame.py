"""Puts a frame together for each screen."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from partygames.core.audience import Place
from partygames.core.translation import speaking, tr
from partygames.protocol import Ask, Frame, Offer, Opening
from partygames.table import scoreboard
from partygames.table.evening import Evening
from partygames.table.feed import Entry
from partygames.table.frames import commands, lobby, set_up
from partygames.table.frames.game_frame import game_frame, places
from partygames.table.seating.link import Link


class _Common(Struct, frozen=True):
    """What is the same for every screen that reads one language."""

    frame: Frame
    places: tuple[Place, ...]
    record: str
    openings: tuple[Opening, ...]
    offers: tuple[Offer, ...]
    score_rows: tuple[str, ...]


def frames(evening: Evening) -> Iterator[tuple[Link, Frame]]:
    by_language: dict[str, _Common] = {}
    for link in list(evening.seating.links):
        with speaking(link.language):
            if link.language not in by_language:
                by_language[link.language] = _common(evening)
            frame = _frame(evening, link, by_language[link.language])
        yield link, frame


def _common(evening: Evening) -> _Common:
    roster, game, scores = evening.roster, evening.game, evening.store.scores
    seated, record = (places(game, roster), scoreboard.record(scores, game)) if game else ((), "")
    doors_open = bool(evening.doors and evening.doors.invitation)
    benches, people = lobby.benches(roster, game), tuple(lobby.members(evening))
    return _Common(
        Frame("stranger", doors_open=doors_open, benches=benches, people=people),
        seated,
        record,
        tuple(lobby.openings(evening, people, benches, seated)),
        tuple(set_up.offers(evening)),
        scoreboard.tonight(scores, roster),
    )


def _frame(evening: Evening, link: Link, common: _Common) -> Frame:
    frame = replace(common.frame, asks=tuple(_asks(evening, link)), shared=link.shared)
    if link.is_stranger:
        return frame
    game, person = evening.game, evening.seating.person_at(link)
    invitation = evening.doors.invitation if evening.doors and link.manages else None
    you = person.name if person else ""
    shown = game_frame(evening, link, common.places, common.record) if game else None
    frame = replace(
        frame,
        kind="console" if link.is_console else "visitor" if link.visiting else "seat",
        moment=evening.moment,
        you=you,
        is_host=link.is_host,
        manages=link.manages,
        openings=tuple(replace(row, yours=you in row.names) for row in common.openings),
        feed=evening.feed.lines(_reader(evening, link), shown.shows.remarks if shown else ()),
        commands=commands.on_offer(evening, link),
        offers=common.offers,
        invitation=invitation and replace(invitation, notes=tuple(map(tr, invitation.notes))),
        score="  ".join(common.score_rows),
        score_rows=common.score_rows,
        has_pictures=bool(evening.current.illustrated or (game and game.pictures)),
        warning=evening.store.database.warning,
        game=shown,
    )
    if link.origin.big_screen:
        # Changing the code must shut out whoever had the old one, so it is not told the new.
        code = evening.seating.big_screens.get(link.proof.token)
        invitation = evening.doors.invitation if evening.doors else None
        told = replace(invitation, notes=()) if invitation and invitation.code == code else None
        frame = replace(frame, kind="big-screen", invitation=told)
    if link.is_console:
        pairs = zip(frame.people, evening.roster, strict=True)
        frame = replace(frame, people=tuple(replace(m, client=p.client) for m, p in pairs))
    if link.setting_up and link.manages:
        frame = replace(frame, set_up=set_up.set_up(evening, link.setting_up, link.origin.guest))
    return frame


def _asks(evening: Evening, link: Link) -> Iterator[Ask]:
    for proposal in evening.seating.proposals:
        if proposal.asker is link:
            figure = str(proposal.waiting.values.get("code", ""))
            yield Ask(proposal.id, str(proposal.waiting), may_answer=False, figure=figure)
        elif proposal.may_answer(link):
            yield Ask(proposal.id, str(proposal.question), may_answer=True)


def _reader(evening: Evening, link: Link) -> Callable[[Entry], bool]:
    """Which lines of the chat this screen may be sent."""
    game, known, author = evening.game, set(), None
    if game and (link.revealed or game.access.is_own(link)):
        secrets = game.roles.knowledge.known_to(link.person) if link.person else []
        shown = game.scene.secret_of(link.revealed)
        known = {evening.secret_name(each.id) for each in [*secrets, shown] if each}
        author = link.person.name if link.person else None

    def may_read(entry: Entry) -> bool:
        is_open = not entry.secret or entry.secret in known or entry.author == author
        return is_open and not (entry.private and link.origin.guest)

    return may_read
