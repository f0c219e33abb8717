"""Finding a port for a door, and listening on it."""

import errno
import socket
from collections.abc import Iterable
from contextlib import ExitStack

from partygames.core.errors import PlayerError
from partygames.core.text import one_line
from partygames.core.translation import tr

EVERY_INTERFACE = ("0.0.0.0", "::")
_BACKLOG = 128
_TAKEN = (errno.EADDRINUSE, errno.EACCES)


def listen(address: str, ports: Iterable[int]) -> list[socket.socket]:
    """On the first of these ports that is free, where 0 is any. No address is every interface."""
    hosts = _resolve(address) if address else EVERY_INTERFACE
    problem = ""
    for port in ports:
        try:
            return _listen_on_all(hosts, port)
        except OSError as error:
            problem = _explain(error, address, port)
            if error.errno not in _TAKEN:
                break
    raise PlayerError(problem)


def port_of(sockets: list[socket.socket]) -> int:
    return int(sockets[0].getsockname()[1])


def _resolve(address: str) -> tuple[str, ...]:
    try:
        found = socket.getaddrinfo(address.strip("[]"), 0, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise PlayerError(_not_ours(address)) from None
    hosts = dict.fromkeys(str(place[0]) for *_, place in found)
    return tuple(sorted(hosts, key=lambda host: ":" in host))


def _listen_on_all(hosts: tuple[str, ...], port: int) -> list[socket.socket]:
    """Only the first must exist, since many machines have no IPv6."""
    sockets: list[socket.socket] = []
    with ExitStack() as on_failure:
        for host in hosts:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            place = host, port_of(sockets) if sockets else port
            try:
                listener = socket.create_server(place, family=family, backlog=_BACKLOG)
            except OSError as error:
                if not sockets or (port and error.errno in _TAKEN):
                    raise
            else:
                sockets.append(on_failure.enter_context(listener))
        on_failure.pop_all()
    return sockets


def _explain(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr("Port {port} is in use. Choose another, or 0 for any free one.", port=port)
    if error.errno == errno.EACCES:
        return tr("This account may not listen on port {port}. Choose one above 1023.", port=port)
    if error.errno == errno.EADDRNOTAVAIL and address:
        return _not_ours(address)
    reason = errno.errorcode.get(error.errno or 0, "an unknown error")
    return tr("This machine would not listen on the network ({error}).", error=reason)


def _not_ours(address: str) -> str:
    return (
        f"{one_line(address, 60)} is not an address of this machine, so nothing can listen there."
    )
