"""Who may ask the table for what. What a role may play is for the game's rules to say."""

from partygames.table import protocol as p
from partygames.table.link import Link

_FOR_STRANGERS = (p.Hello, p.Goodbye, p.AskGuide)
_FOR_VISITORS = (*_FOR_STRANGERS, p.Play, p.Reveal, p.Conceal, p.Draw, p.Pause)
_FOR_PLAYERS = (p.TakeBack, p.Pause, p.TurnHourglass, p.Point, p.Skip, p.Start, p.Rematch)
_FOR_MANAGERS = (
    p.AddPlayer, p.Remove, p.SetTimer, p.SetRules, p.SetLists, p.SetLanguage, p.SetPlayers,
    p.SetTeams, p.NameTeam,
)  # fmt: skip
_FOR_THE_HOST = (p.Lock, p.Resume, p.PutAway, p.WorkDoors)
_FOR_THE_CONSOLE = (p.Summon, p.ShareScreen)


def is_host(link: Link) -> bool:
    return link.is_console or (link.person is not None and link.person.is_host)


def manages(link: Link) -> bool:
    """Whoever is on the host's own account could read its files anyway."""
    return is_host(link) or (link.person is not None and not link.origin.guest)


def refusal(link: Link, request: p.Request) -> str | None:
    """Why this screen may not ask that, if it may not."""
    if link.person is None and not link.is_console:
        allowed = _FOR_VISITORS if link.visiting else _FOR_STRANGERS
        return None if isinstance(request, allowed) else "Give your name first."
    works_doors = isinstance(request, p.WorkDoors) and request.do != "new-code"
    if (works_doors or isinstance(request, _FOR_THE_CONSOLE)) and not link.is_console:
        return "Only the console can do that."
    if isinstance(request, _FOR_THE_HOST) and not is_host(link):
        return "Only the host can do that."
    if _needs_a_manager(request) and not manages(link):
        return "Only the host can do that."
    is_watcher = link.person is not None and not link.person.plays and not is_host(link)
    if isinstance(request, _FOR_PLAYERS) and is_watcher:
        return "You are only watching. Join a team first."
    return None


def _needs_a_manager(request: p.Request) -> bool:
    if isinstance(request, p.Sit | p.Rename):
        return bool(request.who)
    if isinstance(request, p.OpenSetUp):
        return bool(request.game)
    return isinstance(request, _FOR_MANAGERS)
