"""Which function handles each request."""

from collections.abc import Callable
from typing import Any

from partygames import protocol as p
from partygames.table.evening import Evening
from partygames.table.requests import games, people, play, quiet
from partygames.table.seating.link import Link

Handler = Callable[[Evening, Link, Any], None]

# These need no new frame.
QUIET: dict[type[p.Request], Handler] = {
    p.Draw: quiet.draw,
    p.Draft: play.play,
    p.Point: quiet.point,
    p.AskPictures: quiet.ask_pictures,
    p.AskGuide: quiet.ask_guide,
}
# These are dropped once the moment that they name has passed. `play` decides that for each move.
OF_THE_MOMENT: dict[type[p.Request], Handler] = {
    p.Reveal: play.reveal,
    p.TakeBack: play.take_back,
    p.Skip: people.skip,
    p.Start: games.start,
    p.PutAway: games.put_away,
    p.EndEvening: games.end_evening,
}
HANDLERS: dict[type[p.Request], Handler] = {
    **QUIET,
    **OF_THE_MOMENT,
    p.Play: play.play,
    p.Conceal: play.conceal,
    p.Summon: play.summon,
    p.Say: play.say,
    p.Pause: play.pause,
    p.TurnHourglass: play.turn_hourglass,
    p.SetTimer: play.set_timer,
    p.Hello: people.hello,
    p.Speak: lambda *_: None,  # The table has noted the language, and a new frame follows.
    p.Goodbye: people.goodbye,
    p.Answer: people.answer,
    p.Sit: people.sit,
    p.StandIn: people.stand_in,
    p.Rename: people.rename,
    p.AddPlayer: people.add_player,
    p.Remove: people.remove,
    p.HandOver: people.hand_over,
    p.Lock: people.lock,
    p.RemoveBigScreens: people.remove_big_screens,
    p.NameTeam: people.name_team,
    p.SetPlayers: people.set_players,
    p.SetTeams: people.set_players,
    p.Rematch: games.rematch,
    p.OpenSetUp: games.open_set_up,
    p.SetRules: games.set_rules,
    p.SetLists: games.set_lists,
    p.SetLanguage: games.set_language,
    p.ShareScreen: games.share_screen,
    p.ChangeDoors: games.change_doors,
}
