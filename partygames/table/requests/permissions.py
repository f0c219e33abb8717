"""Who may ask the table for what. What a role may play is for the game's rules to say."""

from partygames import protocol as p
from partygames.core.translation import tr
from partygames.table.seating.link import Link

_FOR_STRANGERS = (p.Hello, p.Beat, p.Goodbye, p.AskGuide, p.Answer, p.ShareScreen)
_FOR_VISITORS = (*_FOR_STRANGERS, p.Play, p.Draft, p.Reveal, p.Conceal, p.Draw, p.Pause)
_FOR_PLAYERS = (p.TakeBack, p.Pause, p.TurnHourglass, p.Point, p.Skip, p.Start, p.Rematch)
_FOR_MANAGERS = (
    p.AddPlayer, p.Remove, p.SetTimer, p.SetRules, p.SetLists, p.SetLanguage, p.SetPlayers,
    p.SetTeams, p.NameTeam,
)  # fmt: skip
_FOR_THE_HOST = (
    p.Lock,
    p.Resume,
    p.PutAway,
    p.EndEvening,
    p.ChangeDoors,
    p.HandOver,
    p.RemoveBigScreens,
)


def refusal(link: Link, request: p.Request) -> str | None:
    """Why this screen may not ask that, if it may not."""
    if link.is_console or link.computer or isinstance(request, p.Speak):
        return None
    if link.origin.big_screen:
        reads = (p.AskGuide, p.AskPictures) if link.proof.token else (p.Hello,)
        return None if isinstance(request, reads) else tr("A big screen only shows the game.")
    if link.person is None:
        allowed = _FOR_VISITORS if link.visiting else _FOR_STRANGERS
        return None if isinstance(request, allowed) else tr("Give your name first.")
    changes_doors = isinstance(request, p.ChangeDoors) and request.do != "new-code"
    if changes_doors or isinstance(request, p.Summon):
        return tr("Only the console can do that.")
    if isinstance(request, _FOR_THE_HOST) and not link.is_host:
        return tr("Only the host can do that.")
    if _needs_a_manager(request) and not link.manages:
        return tr("Only the host can do that.")
    if isinstance(request, _FOR_PLAYERS) and not link.person.plays and not link.is_host:
        return tr("You are only watching. Join a team first.")
    return None


def _needs_a_manager(request: p.Request) -> bool:
    if isinstance(request, p.Sit | p.Rename | p.StandIn):
        return bool(request.who)
    if isinstance(request, p.OpenSetUp):
        return bool(request.game)
    return isinstance(request, _FOR_MANAGERS)
