"""What Telephone's screens say and offer."""

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.machine import WATCHER, Timeout
from partygames.core.presentation import Action, Badge, Moment, Presentation, Typed
from partygames.core.text import counted, letters
from partygames.core.translation import listed
from partygames.games.telephone import moves
from partygames.games.telephone.board import REPLAY_SECONDS, Board, Panel, Strip, Worker
from partygames.games.telephone.state import TEXT_LIMIT, Chain
from partygames.games.telephone.view import View

_NAMES_SAID = 3


def present(view: View, audience: Audience) -> Presentation:
    return {"work": _work, "show": _show, "over": _album}[view.phase](view, audience)


def _work(view: View, audience: Audience) -> Presentation:
    badges = (Badge(f"Step {view.step} of {view.steps}"),)
    if view.task is None or audience.seat in view.done:
        return replace(_waiting(view, audience), badges=badges)
    given = (Panel(text=view.given.text, pad=view.given.pad),) if view.given else ()
    colour = audience.colour(audience.seat or "")
    shows = Presentation("write", "", colour=colour, badges=badges, board=Board(given))
    if view.given and view.given.text:
        done = audience.offer(moves.Done(), "Done", primary=True)
        return replace(shows, screen="draw", headline=f"Draw: {view.given.text}", actions=(*done,))
    draft = next((each.move for each in audience.offer(moves.Draft(), "")), None)
    field = Typed("It is" if given else "Your phrase", "", TEXT_LIMIT, draft, view.draft)
    actions = audience.offer(moves.Write(), "Done", primary=True, typed=field)
    if view.suggestion is None:
        return replace(shows, headline="What is this?", actions=tuple(actions))
    actions += audience.offer(moves.Write(view.suggestion), "Take this idea", id="take")
    actions += audience.offer(moves.Suggest(), "Another idea")
    return replace(
        shows,
        headline="Write something for the next person to draw",
        actions=tuple(actions),
        board=Board((Panel("Stuck? How about", "quiet", view.suggestion),)),
    )


def _waiting(view: View, audience: Audience) -> Presentation:
    def worker(seat: str) -> Worker:
        name, colour = audience.who(seat), audience.colour(seat)
        if seat in view.waiting:
            return Worker(name, colour, "working")
        return Worker(name, colour, "done" if seat in view.done else "away")

    names = [audience.who(seat) for seat in view.waiting]
    if len(names) > _NAMES_SAID + 1:
        names[_NAMES_SAID:] = [f"{len(names) - _NAMES_SAID} others"]
    is_watcher = audience.seat is None and not audience.shared
    advice = "You are watching. You can laugh in the show." if is_watcher else ""
    if view.console_turn in audience.curtains and not view.task:
        advice = f"{audience.who(view.console_turn)}: it is your turn at this screen."
    actions: list[Action] = []
    if view.task:
        advice, actions = "Yours is handed in.", audience.offer(moves.Reopen(), "Take it back")
    question = "Stop waiting? Whatever they have so far is handed in."
    actions += audience.offer(Timeout(), "Stop waiting", question=question)
    return Presentation(
        "wait",
        f"Waiting for {listed(names) or 'those who are away'}",
        advice,
        actions=tuple(actions),
        board=Board(workers=tuple(worker(place.role.seat) for place in audience.places)),
    )


def _show(view: View, audience: Audience) -> Presentation:
    chain, strip = view.chains[-1], _strip(view.chains[-1], audience)
    *before, last = strip.panels
    author, headline, stage = chain[0].seat, strip.title, [*before[-1:], last]
    if view.closing:
        stage = [replace(strip.panels[0], caption="It began as")]
        stage.append(replace(last, caption="and ended as"))
        headline = f"{strip.title}: {_verdict(chain)}"
    if view.teasing:
        stage[-1] = Panel(stage[-1].caption, last.colour)
        strip = strip if view.closing else replace(strip, panels=tuple(before))
    actions: list[Action] = []
    if not view.teasing:  # So a second tap on Next cannot skip an entry.
        is_last = len(view.chains) == len(audience.places)
        label = ("Finish" if is_last else "Next chain") if view.closing else "Next"
        actions += audience.offer(moves.Next(), label, primary=True)
        if (audience.seat or WATCHER) in view.may_laugh:
            actions += audience.offer(moves.Laugh(), "Laugh")
    is_new = last.pad and not view.closing
    return Presentation(
        "show",
        strip.title if view.teasing else headline,
        "" if "next" in audience.moves else f"{_stepper(audience)} steps the show on.",
        audience.colour(author),
        (Badge(f"Chain {len(view.chains)} of {len(audience.places)}"),),
        tuple(actions),
        board=Board(tuple(stage), (), (strip,), REPLAY_SECONDS if is_new else 0.0, view.closing),
    )


def _stepper(audience: Audience) -> str:
    return audience.who(audience.waiting[0]) if len(audience.waiting) == 1 else "A player"


def _verdict(chain: Chain) -> str:
    if len(chain) == 1:
        return "nobody touched it"
    if chain[-1].pad:
        return "the finished masterpiece"
    if letters(chain[0].text) == letters(chain[-1].text) != "":
        return "it survived!"
    first, last = ({*map(letters, each.text.split())} for each in (chain[0], chain[-1]))
    return "well, nearly" if any(len(word) > 3 for word in first & last) else "what happened?"


def _album(view: View, audience: Audience) -> Presentation:
    strips = tuple(_strip(chain, audience) for chain in view.chains)
    most = max(panel.laughs for strip in strips for panel in strip.panels)
    if not most:
        return Presentation(
            "album", "That was every chain", "", "accent", board=Board(strips=strips)
        )
    best = [
        (entry.seat, strip.panels[: at + 1][-2:])  # With what it was made from.
        for chain, strip in zip(view.chains, strips, strict=True)
        for at, entry in enumerate(chain)
        if len(entry.laughs) == most
    ]
    names = listed(list(dict.fromkeys(audience.who(seat) for seat, _ in best)))
    headline = f"Most laughed at: {names}, with {counted(most, 'laugh')}"
    moment = Moment("end", "win", "HA HA!", headline, "yellow")
    board = Board(best[0][1], strips=strips)
    return Presentation("album", headline, "", "accent", moment=moment, board=board)


def _strip(chain: Chain, audience: Audience) -> Strip:
    panels = []
    for at, entry in enumerate(chain):
        verb = "drew" if entry.pad else "saw" if at else "was dealt" if entry.dealt else "wrote"
        caption, colour = f"{audience.who(entry.seat)} {verb}", audience.colour(entry.seat)
        panels.append(Panel(caption, colour, entry.text, entry.pad, len(entry.laughs)))
    return Strip(f"{audience.who(chain[0].seat)}'s chain", tuple(panels))
