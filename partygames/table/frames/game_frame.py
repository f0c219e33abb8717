"""The game in play, as one screen may see it."""

from collections.abc import Iterator

from msgspec.structs import replace

from partygames.core.audience import Audience, Place
from partygames.core.machine import TABLE
from partygames.core.party import name_to_show
from partygames.core.presentation import Action, Colour, LogLine, Presentation
from partygames.core.translation import either, listed, tr
from partygames.protocol import Curtain, GameFrame, PadFrame
from partygames.table.evening import Evening
from partygames.table.frames import commands
from partygames.table.game.live import LiveGame
from partygames.table.requests.quiet import pointers
from partygames.table.seating.check import Gap
from partygames.table.seating.knowledge import SEEN_SECRET
from partygames.table.seating.link import Link
from partygames.table.seating.roster import Roster


def places(game: LiveGame, roster: Roster) -> tuple[Place, ...]:
    roles, knowledge, found = game.roles, game.roles.knowledge, []
    for role in game.scene.roles:
        holders, at_console = roles.holders(role), roles.is_at_console(role)
        away = not (at_console or role.computer or any(map(roster.is_present, holders)))
        has_looked = knowledge.was_shown_at_console(role)
        if not at_console:
            has_looked = role.secret and any(knowledge.has_seen(each, role) for each in holders)
        names = tuple(str(name_to_show(name)) for name in game.names_of(role))
        found.append(Place(role, names, at_console, away, has_looked))
    return tuple(found)


def game_frame(evening: Evening, link: Link, seated: tuple[Place, ...], record: str) -> GameFrame:
    game, person, gap = evening.playing, evening.seating.person_at(link), evening.seating.gap
    access, scene, benches = game.access, game.scene, game.roles.benches
    seat, is_own = access.acting_seat(link), access.is_own(link)
    role = game.roles.of(person)
    acting = scene.role(seat or "") or role
    audience = Audience(
        benches,
        seated,
        scene.waiting,
        game.match.options,
        game.match.state.turn_id,
        seat,
        moves=() if game.records.paused_by else access.moves(link),
        curtains=tuple(access.curtains(link)),
        revealed=link.revealed is not None,
        passed_around=not is_own and link.person is None,
        shared=link.shared,
        own_bench=acting.bench if acting else None,
        paused=game.clocks.is_stopped,
    )

    def present(viewing: str) -> Presentation:
        view = game.rules.view(game.match.state, viewing, person.name if person else "")
        return game.rules.present(view, audience)

    shows = present(viewing := access.viewing_seat(link))
    shows = replace(
        shows,
        headline=_with_a_capital(shows.headline, seated),
        advice=_with_a_capital(shows.advice, seated),
        log=tuple(_with_the_tables_notes(shows, game)),
    )
    if seat == TABLE:
        shows = replace(shows, actions=tuple(_guarded(each, game) for each in shows.actions))
    elif seat and seat != viewing and not link.shared and _has_read(audience, seat):
        shows = replace(
            shows, remarks=present(seat).remarks
        )  # Near misses, with the prompt hidden.
    own_pads, notice = access.own_pads(link), _gap_in_words(game, gap) if gap else ""
    if game.roles.sits_out(person):
        notice = f"{tr(SEEN_SECRET)} {notice}".strip()
    return GameFrame(
        name=game.rules.name,
        title=tr(game.rules.title),
        id=game.id,
        screens=game.rules.screens,
        shows=shows,
        seat=seat,
        role=""
        if role is None
        else tr("playing")
        if role.bench is None
        else str(game.roles.title(role)),
        your_turn=role is not None and role.seat in scene.waiting,
        curtains=tuple(_curtains(link, game, audience, shows.colour)),
        revealed=link.revealed is not None,
        own_screen=is_own,
        muted=access.is_muted(person),
        notice=notice,
        ways_on=commands.ways_on(evening, link, gap) if gap else (),
        pause=_pause(game),
        clock=game.clocks.dials[0],
        hourglass=game.clocks.dials[1],
        pads=tuple(
            PadFrame(
                replace(pad, viewers=()),
                pad in own_pads,
                str(name_to_show(game.picturist(pad))),
                audience.colour(pad.drawer) if pad.bench is None else benches[pad.bench].colour,
            )
            for pad in access.pads(link)
        ),
        pointers=pointers(game),
        is_over=scene.outcome is not None,
        record=record,
    )


def _with_a_capital(text: str, seated: tuple[Place, ...]) -> str:
    """In many languages a role's title has none. A player's name stays as they wrote it."""
    names = tuple(name for place in seated for name in place.names)
    roles = tuple(tr(place.role.title) for place in seated if place.role.bench is not None)
    return (
        text[0].upper() + text[1:]
        if text.startswith(roles) and not text.startswith(names)
        else text
    )


def _has_read(audience: Audience, seat: str) -> bool:
    place = audience.place(seat)
    return place.role.rotates and place.has_looked


def _gap_in_words(game: LiveGame, gap: Gap) -> str:
    title = game.roles.title(gap.role)
    if not gap.away:
        return tr("Nobody is left to play {role}.", role=title)
    names = listed([person.name for person in gap.away][:4])
    if len(gap.away) == 1:
        return tr("The game needs {role}, and {name} is away.", role=title, name=names)
    return tr("The game needs {role}, and {names} are away.", role=title, names=names)


def _pause(game: LiveGame) -> str:
    if game.records.paused_by:
        return tr("Paused by {name}.", name=name_to_show(game.records.paused_by))
    if game.waits_for:
        return tr(
            "The clock waits for {who}.", who=listed([person.name for person in game.waits_for])
        )
    return tr("The clock is paused.") if game.clocks.turn and game.clocks.turn.paused else ""


def _with_the_tables_notes(shows: Presentation, game: LiveGame) -> Iterator[LogLine]:
    notes, makers = list(reversed(game.records.notes)), dict(game.records.makers)
    for line in shows.log:
        while notes and notes[-1].after <= line.event:
            yield LogLine(str(notes.pop()))
        maker = makers.get(line.event)
        yield replace(line, text=f"{line.text} · {name_to_show(maker)}") if maker else line
    yield from (LogLine(str(note)) for note in reversed(notes))


def _guarded(action: Action, game: LiveGame) -> Action:
    """The console asks before it moves for somebody who has a screen of their own."""
    if action.choices:
        return replace(action, choices=tuple(_guarded(each, game) for each in action.choices))
    move = action.move["move"] if action.move and not action.typed else ""
    owners = game.access.owners_of(move) if move else []
    if not owners or game.access.needs_no_seat(move):
        return action
    names = either([person.name for person in owners][:4])
    question = tr(
        "{action}? That is for {names} to do, from a screen of their own.",
        action=action.label,
        names=names,
    )
    return replace(action, question=f"{question} {action.question}".strip())


def _curtains(link: Link, game: LiveGame, audience: Audience, in_play: Colour) -> Iterator[Curtain]:
    elsewhere = {each.colour for each in audience.benches} - {
        *map(audience.colour, audience.curtains)
    }
    is_out_of_turn = link.is_console and in_play in elsewhere
    # Their holders look whenever they like, and a wrong look would spoil the whole game.
    secrets = map(game.scene.secret_of, audience.curtains)
    is_guesswork = len({each.id for each in secrets if each and each.asks_first}) > 1
    for seat in audience.curtains:
        secret, place = game.scene.secret_of(seat), audience.place(seat)
        assert secret is not None
        who, bench, title = audience.who(seat), place.role.bench, str(secret.title)
        is_due = not is_out_of_turn or seat in audience.waiting
        if bench is not None and place.names:
            who += f" ({audience.title(seat)})"
        # Translators: {secret} is the object of the verb, such as "the key" or "the prompt".
        label = tr("See {secret}", secret=title)
        names_its_owner = secret.asks_first and len(secret.holders) == 1
        if bench is not None and not is_due and not names_its_owner:
            label = tr("{team}: see {secret}", team=audience.benches[bench].title, secret=title)
        is_overlooked = audience.passed_around and not link.shared
        advice = tr("Everybody else: look away.") if is_overlooked else ""
        reader, colour = tr("For {who} only", who=who), audience.colour(seat)
        yield Curtain(seat, title, who, reader, colour, advice, label, is_due, is_guesswork)
