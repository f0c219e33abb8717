"""Ending the evening: gathering what happened, and handing it to the finale."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec

from partygames.core.errors import PlayerError
from partygames.core.party import Party, is_computer
from partygames.core.recap import Finalist, Highlight, Recap, Total
from partygames.core.sentence import sentence_n
from partygames.core.translation import marked, tr
from partygames.match.plan import Plan
from partygames.sketch.ops import WIDE
from partygames.store.gallery import Picture
from partygames.table.evening import Evening

MOST_FINALISTS = 6
_PICTURES_READ = 300


def end_evening(evening: Evening) -> None:
    finale, roster, current = evening.dealer.finale, evening.roster, evening.current
    if finale is None or not evening.has_a_story:
        raise PlayerError(tr("Play a game first."))
    current.put_away()
    pictures, _ = evening.store.gallery.page(current.illustrated, 0, _PICTURES_READ)
    pictures = [each for each in pictures if each.ops and not is_computer(each.picturist)]
    chosen = {f"{each.game_id}-{each.pad}": each for each in _finalists(pictures)}
    totals = {person.name: Total(person.name) for person in roster} | evening.store.scores.totals()
    unnamed = evening.store.scores.wins()[1]
    teams = [Total(roster.titled()[bench].title, wins) for bench, wins in unnamed.items()]
    recap = Recap(
        (*totals.values(), *teams),
        (*current.highlights, *_of_drawing(pictures)),
        tuple(Finalist(pad, x.prompt, x.picturist, x.width < WIDE) for pad, x in chosen.items()),
        roster.headcount() + sum(person.watching and person.online for person in roster),
    )
    plan = Plan(finale.name, msgspec.to_builtins(recap), party=Party(roster.headcount()))
    current.start(plan, roster.next_players(), None)
    for pad, picture in chosen.items():
        evening.playing.match.sketches[pad] = picture.sketch()
        evening.playing.records.artists[pad] = [picture.picturist]


def _finalists(pictures: Sequence[Picture]) -> list[Picture]:
    """Everybody's most worked drawing comes before anybody's second."""
    drawn: Counter[str] = Counter()
    rank = {}
    for at, each in sorted(enumerate(pictures), key=lambda pair: -len(pair[1].ops)):
        drawn[each.picturist] += 1
        rank[at] = drawn[each.picturist]
    return [pictures[at] for at in sorted(rank, key=rank.__getitem__)[:MOST_FINALISTS]]


def _of_drawing(pictures: Sequence[Picture]) -> Iterator[Highlight]:
    for each in pictures:
        if each.guessed and (seconds := round(each.ops[-1].t / 1000)):
            detail = sentence_n(
                "Drew {prompt} in {count} second",
                "Drew {prompt} in {count} seconds",
                seconds,
                prompt=each.prompt.upper(),
            )
            yield Highlight(marked("Quickest pen"), each.picturist, -seconds, detail)
