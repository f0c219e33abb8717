"""What Telephone's screens say and offer."""

from msgspec.structs import replace

from partygames.core.audience import Audience
from partygames.core.machine import WATCHER, Timeout
from partygames.core.presentation import Action, Badge, Moment, Presentation, Typed
from partygames.core.text import letters
from partygames.core.translation import listed, tr, tr_n
from partygames.games.telephone import moves
from partygames.games.telephone.board import REPLAY_SECONDS, Board, Panel, Strip, Worker
from partygames.games.telephone.state import TEXT_LIMIT, Chain, Entry
from partygames.games.telephone.view import View

_NAMES_SAID = 3


def present(view: View, audience: Audience) -> Presentation:
    return {"work": _work, "show": _show, "over": _album}[view.phase](view, audience)


def _work(view: View, audience: Audience) -> Presentation:
    badges = (Badge(tr("Step {number} of {total}", number=view.step, total=view.steps)),)
    if view.task is None or audience.seat in view.done:
        return replace(_waiting(view, audience), badges=badges)
    given = (Panel(text=view.given.text, pad=view.given.pad),) if view.given else ()
    colour = audience.colour(audience.seat or "")
    shows = Presentation("write", "", colour=colour, badges=badges, board=Board(given))
    if view.given and view.given.text:
        done = audience.offer(moves.Done(), tr("Done"), primary=True)
        headline = tr("Draw: {phrase}", phrase=view.given.text)
        return replace(shows, screen="draw", headline=headline, actions=(*done,))
    draft = next((each.move for each in audience.offer(moves.Draft(), "")), None)
    # Translators: "It is" stands before the field in which one says what a drawing shows.
    field = Typed(tr("It is") if given else tr("Your phrase"), "", TEXT_LIMIT, draft, view.draft)
    actions = audience.offer(moves.Write(), tr("Done"), primary=True, typed=field)
    if view.suggestion is None:
        return replace(shows, headline=tr("What is this?"), actions=tuple(actions))
    actions += audience.offer(moves.Write(view.suggestion), tr("Take this idea"), id="take")
    actions += audience.offer(moves.Suggest(), tr("Another idea"))
    return replace(
        shows,
        headline=tr("Write something for the next person to draw"),
        actions=tuple(actions),
        # Translators: a suggested phrase follows.
        board=Board((Panel(tr("Stuck? How about"), "quiet", view.suggestion),)),
    )


def _waiting(view: View, audience: Audience) -> Presentation:
    def worker(seat: str) -> Worker:
        name, colour = audience.who(seat), audience.colour(seat)
        if seat in view.waiting:
            return Worker(name, colour, "working")
        return Worker(name, colour, "done" if seat in view.done else "away")

    names = [audience.who(seat) for seat in view.waiting]
    if len(names) > _NAMES_SAID + 1:
        names[_NAMES_SAID:] = [tr_n("{count} other", "{count} others", len(names) - _NAMES_SAID)]
    is_watcher = audience.seat is None and not audience.shared
    advice = tr("You are watching. You can laugh in the show.") if is_watcher else ""
    if view.console_turn in audience.curtains and not view.task:
        advice = tr("{name}: it is your turn at this screen.", name=audience.who(view.console_turn))
    actions: list[Action] = []
    if view.task:
        advice, actions = (
            tr("Yours is handed in."),
            audience.offer(moves.Reopen(), tr("Take it back")),
        )
    question = tr("Stop waiting? Whatever they have so far is handed in.")
    actions += audience.offer(Timeout(), tr("Stop waiting"), question=question)
    return Presentation(
        "wait",
        tr("Waiting for {who}", who=listed(names))
        if names
        else tr("Waiting for those who are away"),
        advice,
        actions=tuple(actions),
        board=Board(workers=tuple(worker(place.role.seat) for place in audience.places)),
    )


def _show(view: View, audience: Audience) -> Presentation:
    chain, strip = view.chains[-1], _strip(view.chains[-1], audience)
    *before, last = strip.panels
    author, headline, stage = chain[0].seat, strip.title, [*before[-1:], last]
    if view.closing:
        # Translators: a caption above the first phrase. "and ended as" is above the last entry.
        stage = [replace(strip.panels[0], caption=tr("It began as"))]
        stage.append(replace(last, caption=tr("and ended as")))
        headline = _verdict(chain, audience.who(author))
    if view.teasing:
        stage[-1] = Panel(stage[-1].caption, last.colour)
        strip = strip if view.closing else replace(strip, panels=tuple(before))
    actions: list[Action] = []
    if not view.teasing:  # So a second tap on Next cannot skip an entry.
        is_last = len(view.chains) == len(audience.places)
        label = (tr("Finish") if is_last else tr("Next chain")) if view.closing else tr("Next")
        actions += audience.offer(moves.Next(), label, primary=True)
        if (audience.seat or WATCHER) in view.may_laugh:
            # Translators: a verb, on a button.
            actions += audience.offer(moves.Laugh(), tr("Laugh"))
    is_new = last.pad and not view.closing
    return Presentation(
        "show",
        strip.title if view.teasing else headline,
        "" if "next" in audience.moves else _who_steps_on(audience),
        audience.colour(author),
        (
            Badge(
                tr("Chain {number} of {total}", number=len(view.chains), total=len(audience.places))
            ),
        ),
        tuple(actions),
        board=Board(tuple(stage), (), (strip,), REPLAY_SECONDS if is_new else 0.0, view.closing),
    )


def _who_steps_on(audience: Audience) -> str:
    if len(audience.waiting) == 1:
        return tr("{name} steps the show on.", name=audience.who(audience.waiting[0]))
    return tr("A player steps the show on.")


def _verdict(chain: Chain, author: str) -> str:
    if len(chain) == 1:
        return tr("{name}'s chain: nobody touched it", name=author)
    if chain[-1].pad:
        return tr("{name}'s chain: the finished masterpiece", name=author)
    if letters(chain[0].text) == letters(chain[-1].text) != "":
        return tr("{name}'s chain: it survived!", name=author)
    first, last = ({*map(letters, each.text.split())} for each in (chain[0], chain[-1]))
    if any(len(word) > 3 for word in first & last):
        return tr("{name}'s chain: well, nearly", name=author)
    return tr("{name}'s chain: what happened?", name=author)


def _album(view: View, audience: Audience) -> Presentation:
    strips = tuple(_strip(chain, audience) for chain in view.chains)
    most = max(panel.laughs for strip in strips for panel in strip.panels)
    if not most:
        return Presentation(
            "album", tr("That was every chain"), "", "accent", board=Board(strips=strips)
        )
    best = [
        (entry.seat, strip.panels[: at + 1][-2:])  # With what it was made from.
        for chain, strip in zip(view.chains, strips, strict=True)
        for at, entry in enumerate(chain)
        if len(entry.laughs) == most
    ]
    names = listed(list(dict.fromkeys(audience.who(seat) for seat, _ in best)))
    headline = tr_n(
        "Most laughed at: {names}, with {count} laugh",
        "Most laughed at: {names}, with {count} laughs",
        most,
        names=names,
    )
    moment = Moment("end", "win", tr("HA HA!"), headline, "yellow")
    board = Board(best[0][1], strips=strips)
    return Presentation("album", headline, "", "accent", moment=moment, board=board)


def _strip(chain: Chain, audience: Audience) -> Strip:
    panels = []
    for at, entry in enumerate(chain):
        caption = _caption(entry, audience.who(entry.seat), is_first=at == 0)
        colour = audience.colour(entry.seat)
        panels.append(Panel(caption, colour, entry.text, entry.pad, len(entry.laughs)))
    return Strip(tr("{name}'s chain", name=audience.who(chain[0].seat)), tuple(panels))


def _caption(entry: Entry, name: str, is_first: bool) -> str:
    if entry.pad:
        # Translators: a caption above a drawing.
        return tr("{name} drew", name=name)
    if not is_first:
        # Translators: a caption above what this player took a drawing for.
        return tr("{name} saw", name=name)
    if entry.dealt:
        # Translators: a caption above a phrase from the deck.
        return tr("{name} was dealt", name=name)
    # Translators: a caption above a phrase.
    return tr("{name} wrote", name=name)
