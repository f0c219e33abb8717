"""Requests that come often, or change little, and so are answered without a new frame for all."""

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.house_rules import Section
from partygames.core.sentence import Sentence
from partygames.core.translation import tr
from partygames.table.evening import Evening
from partygames.table.game.live import LiveGame
from partygames.table.refusals import RefusedError
from partygames.table.seating.link import Link


def draw(evening: Evening, link: Link, request: p.Draw) -> None:
    """The drawer has shown the ops already, so they are sent only to the others."""
    game = evening.game
    pad = game.scene.pad(request.pad) if game else None
    taken = []
    if game and pad and pad in game.access.own_pads(link):
        # Ink that was drawn before its author saw the pause still counts.
        is_stopped = bool(game.records.paused_by) and request.moment in (None, evening.moment)
        taken = game.draw(pad, request.ops, is_stopped)
        ink = p.Inked(pad.id, tuple(taken))
        for other in list(evening.seating.links) if taken else ():
            if other is not link and pad.id in other.pads_sent:
                other.deliver(ink)
    if len(taken) < len(request.ops):
        if game and request.pad in link.pads_sent:
            link.deliver(whole_pad(game, request.pad, link))
        raise RefusedError(tr("Your last strokes came after the pad had closed."), "ink")


def point(evening: Evening, link: Link, request: p.Point) -> None:
    game, person = evening.playing, evening.seating.person_at(link)
    if person is None or game.access.is_muted(person):
        raise PlayerError(tr("Whoever knows the secret may not point."))
    game.pointers.pop(person, None)
    if request.at is not None:
        game.pointers[person] = request.at
    broadcast(evening, p.Pointed(pointers(game)))


def ask_pictures(evening: Evening, link: Link, request: p.AskPictures) -> None:
    games = [*evening.current.illustrated, *([evening.game.id] if evening.game else [])]
    page, total = evening.store.gallery.page(games, request.skip, p.PICTURES_A_PAGE)
    link.deliver(p.Pictures(tuple(page), request.skip, total))


def ask_guide(evening: Evening, link: Link, request: p.AskGuide) -> None:
    guide = evening.dealer.game(request.game).guide
    link.deliver(
        p.Guide(tuple(Section(tr(x.heading), tuple(map(tr, x.paragraphs))) for x in guide))
    )


def broadcast(evening: Evening, event: p.Event) -> None:
    for link in list(evening.seating.links):
        if not link.is_stranger:
            link.deliver(event)


def ring(evening: Evening, bell: Sentence) -> None:
    for link in list(evening.seating.links):
        if not link.is_stranger:
            link.deliver(p.Rang(link.worded(bell)))


def whole_pad(game: LiveGame, pad: str, link: Link) -> p.Inked:
    return p.Inked(pad, tuple(game.match.sketches[pad].ops), True, link.screen.handled)


def pointers(game: LiveGame) -> dict[str, int]:
    return {person.name: place for person, place in game.pointers.items()}
