"""The game in play, as one screen may see it."""

from collections.abc import Iterator

from msgspec.structs import replace

from partygames.core.audience import Audience, Place, role_title
from partygames.core.machine import TABLE
from partygames.core.presentation import Action, Colour, LogLine, Presentation
from partygames.core.text import listed
from partygames.table.game.live import LiveGame
from partygames.table.link import Link
from partygames.table.people.roster import Person
from partygames.table.protocol import Curtain, GameFrame, PadFrame


def places(game: LiveGame) -> tuple[Place, ...]:
    found = []
    for role in game.scene.roles:
        holders = game.roles.holders(role)
        found.append(
            Place(
                role,
                ("Computer",) if role.computer else tuple(person.name for person in holders),
                at_console=game.roles.is_at_console(role),
                away=bool(holders) and all(person.is_away for person in holders),
                has_looked=role.secret and game.secrets.has_looked(role),
            )
        )
    return tuple(found)


def game_frame(
    link: Link, person: Person | None, game: LiveGame, seated: tuple[Place, ...], record: str
) -> GameFrame:
    """`person` is whoever is known to be at that screen."""
    secrets, state = game.secrets, game.match.state
    role, seat = game.roles.of(person), secrets.acting_seat(link)
    audience = Audience(
        game.benches,
        seated,
        game.scene.waiting,
        game.options,
        state.turn_id,
        seat,
        moves=game.moves_of(link),
        curtains=tuple(secrets.curtains(link)),
        revealed=link.revealed is not None,
        passed_around=link.passed_around,
        own_bench=role.bench if role else None,
        paused=game.clocks.is_stopped,
        exposed=game.is_exposed,
    )
    view = game.rules.view(state, secrets.viewing_seat(link), person.name if person else "")
    shows = game.rules.present(view, audience)
    shows = replace(shows, log=tuple(_with_the_tables_notes(shows, game)))
    if seat == TABLE:
        shows = replace(shows, actions=tuple(_guarded(each, game) for each in shows.actions))
    clock, hourglass = game.clocks.dials
    return GameFrame(
        name=game.rules.name,
        title=game.rules.title,
        id=game.origins.id,
        shows=shows,
        seat=seat,
        role=role_title(role, game.benches) if role else "",
        your_turn=role is not None and role.seat in game.scene.waiting,
        curtains=tuple(_curtains(link, game, audience, shows.colour)),
        revealed=link.revealed is not None,
        muted=secrets.is_muted(person),
        clock=clock,
        hourglass=hourglass,
        pads=tuple(
            PadFrame(
                pad,
                game.draws_on(link, pad),
                game.pads.sheets[pad.id].picturist,
                game.benches[pad.bench].colour,
            )
            for pad in secrets.pads(link)
        ),
        pointers=pointers(game),
        is_over=game.scene.outcome is not None,
        record=record,
    )


def pointers(game: LiveGame) -> dict[str, int]:
    return {person.name: place for person, place in game.pointers.items()}


def _with_the_tables_notes(shows: Presentation, game: LiveGame) -> Iterator[LogLine]:
    notes, makers = list(reversed(game.records.notes)), dict(game.records.makers)
    for line in shows.log:
        while notes and notes[-1].after <= line.event:
            yield LogLine(notes.pop().text)
        maker = makers.get(line.event)
        yield replace(line, text=f"{line.text} · {maker}") if maker else line
    yield from (LogLine(note.text) for note in reversed(notes))


def _guarded(action: Action, game: LiveGame) -> Action:
    """The console asks before it moves for somebody who has a screen of their own."""
    if action.choices:
        return replace(action, choices=tuple(_guarded(each, game) for each in action.choices))
    owners = game.seats_that_own(action.move["move"]) if action.move and not action.typed else []
    if not owners:
        return action
    names = listed([person.name for person in owners][:4], "or")
    question = f"{action.label}? That is for {names} to do, from a screen of their own."
    return replace(action, question=f"{question} {action.question}".strip())


def _curtains(link: Link, game: LiveGame, audience: Audience, in_play: Colour) -> Iterator[Curtain]:
    if game.scene.exposes == "on-request" and not game.is_exposed and audience.seat:
        advice = "Everybody sees it, and an undo will say so."
        yield Curtain("", "the whole key", "For everybody", "accent", advice, "See the whole key")
    elsewhere = {bench.colour for bench in game.benches}
    elsewhere -= {game.benches[audience.place(x).role.bench].colour for x in audience.curtains}
    is_out_of_turn = link.is_console and in_play in elsewhere and game.scene.outcome is None
    for seat in audience.curtains:
        secret, place = game.scene.secret_of(seat), audience.place(seat)
        assert secret is not None
        title = audience.title(seat)
        reader = f"{listed(place.names)} ({title})" if place.names else title
        advice = "Everybody else: look away." if link.passed_around and not game.is_alone else ""
        bench, label = game.benches[place.role.bench], f"See {secret.title}"
        is_due = not is_out_of_turn or seat in audience.waiting
        if not is_due and bench.title not in secret.title:
            label = f"{bench.title}: see {secret.title}"
        yield Curtain(seat, secret.title, f"For {reader} only", bench.colour, advice, label, is_due)
