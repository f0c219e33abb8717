"""Requests to set up, start, leave and resume games, and to open and shut the doors."""

from collections.abc import Callable

from partygames import protocol as p
from partygames.core.errors import PlayerError
from partygames.core.sentence import Sentence, sentence
from partygames.core.translation import marked, tr
from partygames.table import finale
from partygames.table.evening import Evening
from partygames.table.refusals import too_late
from partygames.table.seating.link import Link

ENDING_SECONDS = 10  # For this long, it takes two to leave a game's ending.
SHARED_SETTING = "shared-screen"


def start(evening: Evening, link: Link, request: p.Start) -> None:
    name, title = evening.seating.named(link), Sentence(evening.dealer.on_offer(request.game).title)
    text = (
        marked("{name} asks to play {game} alone, on every screen.")
        if request.alone
        else marked("{name} asks to start {game}.")
    )
    question = sentence(text, name=name, game=title)
    is_theirs = not (evening.current.is_unfinished or request.alone) or link.is_console
    if is_theirs or (link.is_host and not request.alone):
        _after_the_ending(evening, link, question, lambda: _start(evening, link, request))
    else:
        evening.seating.ask(link, "start", question, lambda _: _start(evening, link, request))


def rematch(evening: Evening, link: Link, request: p.Rematch) -> None:
    game, seating = evening.playing, evening.seating
    if request.game_id != game.id or evening.is_ending:
        raise too_late()

    def deal() -> None:
        if evening.current.is_unfinished:
            raise PlayerError(tr("This game is not over yet."))
        _telling_who_moved(evening, lambda: evening.current.rematch(game))

    question = sentence("{name} asks for a rematch.", name=seating.named(link))
    for asked in seating.proposals:
        if asked.question.text == question.text and asked.may_answer(link):
            return seating.proposals.answer(link, seating.name_at(link), asked.id, yes=True)
    _after_the_ending(evening, link, question, deal)


def put_away(evening: Evening, link: Link, _request: p.PutAway) -> None:
    question = sentence("{name} asks to go to the lobby.", name=evening.seating.named(link))
    _after_the_ending(evening, link, question, evening.current.put_away)


def end_evening(evening: Evening, link: Link, _request: p.EndEvening) -> None:
    question = sentence("{name} asks to end the evening.", name=evening.seating.named(link))
    _after_the_ending(evening, link, question, lambda: finale.end_evening(evening))


def open_set_up(evening: Evening, link: Link, request: p.OpenSetUp) -> None:
    link.setting_up = evening.dealer.on_offer(request.game).name if request.game else ""


def set_rules(evening: Evening, link: Link, request: p.SetRules) -> None:
    players = evening.roster.headcount()
    evening.offers.set_rules(request.game, players, request.options, link.origin.guest)


def set_lists(evening: Evening, link: Link, request: p.SetLists) -> None:
    players = evening.roster.headcount()
    evening.offers.set_lists(request.game, players, request.lists, link.origin.guest)


def set_language(evening: Evening, _link: Link, request: p.SetLanguage) -> None:
    evening.offers.set_language(request.language)


def share_screen(evening: Evening, link: Link, request: p.ShareScreen) -> None:
    if link.is_console and evening.always_shared and not request.shared:
        raise PlayerError(tr("Everybody sees this screen, so it stays shared."))
    link.shared = request.shared
    if link.is_console:
        evening.store.set_setting(SHARED_SETTING, request.shared)


def change_doors(evening: Evening, _link: Link, request: p.ChangeDoors) -> None:
    if (doors := evening.doors) is None:
        raise PlayerError(tr("This table has no doors to the network."))
    changes = {"open": doors.open, "shut": doors.shut, "new-code": doors.new_code}
    changes.get(request.do, doors.next_address)()


def _after_the_ending(
    evening: Evening, link: Link, question: Sentence, leave: Callable[[], None]
) -> None:
    """At once, unless other screens are still showing how the game ended."""
    game, seating = evening.game, evening.seating
    left = game.ended_at + ENDING_SECONDS - seating.now() if game and game.ended_at else 0
    others = [each for each in evening.roster.players if each.online and each is not link.person]
    if left > 0 and others:
        seating.ask(link, "start", question, lambda _: leave(), passes_in=left)
    else:
        leave()


def _start(evening: Evening, link: Link, request: p.Start) -> None:
    offers, roster = evening.offers, evening.roster
    people, unsuited = roster.next_players(), []
    if request.alone:
        plan = offers.plan_alone(request.game, request.alone)
        if len(people) > 1 or link.person:
            people = [link.person] if link.person else []
    else:
        plan = offers.plan(request.game, roster.headcount())
        unsuited = offers.unsuited(request.game, roster.headcount())
    with offers.discreetly(plan, link.origin.guest):
        _telling_who_moved(evening, lambda: evening.current.start(plan, people, link.person))
    if link.person:
        title = Sentence(evening.playing.rules.title)
        evening.feed.announce("{name} started {game}.", name=link.person.name, game=title)
    for each in unsuited:
        evening.feed.add("", each)


def _telling_who_moved(evening: Evening, deal: Callable[[], None]) -> None:
    """Dealing may even out the teams."""
    before = {person: person.bench for person in evening.roster}
    deal()
    roles = evening.playing.roles
    teams = {at: roles.team_title(at) for at, each in enumerate(roles.benches) if each.is_team}
    for person in evening.roster.players:
        if person.bench in teams and before[person] in teams.keys() - {person.bench}:
            text = marked("{name} now plays for {team}.")
            evening.feed.announce(text, name=person.name, team=teams[person.bench])
