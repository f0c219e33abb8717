import asyncio
import sys
from pathlib import Path

import pytest

from tests.hosting.hosts import Host, Ssh, ssh_line
from tests.remote.conftest import crowd, modern_tmux, short_folder, socket_folder, sshd

__all__ = ["crowd", "modern_tmux", "short_folder", "socket_folder", "sshd"]


@pytest.fixture
async def hosts(home):
    """Makes tables. No fault may be left in the loop, or in the crash log."""
    made, faults = [], []
    asyncio.get_running_loop().set_exception_handler(lambda _, context: faults.append(context))

    def make(**options):
        made.append(Host(**options))
        return made[-1]

    yield make
    for host in made:
        host.quit()
        host.timing.advance(5)
    await asyncio.sleep(0.02)
    assert not faults
    assert not (home / "crash.log").exists()


@pytest.fixture
def plain_seats(monkeypatch):
    from partygames.remote.ssh import seat_process

    command = [sys.executable, "-S", str(Path(__file__).with_name("plain_seat.py"))]
    monkeypatch.setattr(seat_process, "SEAT_COMMAND", command)


@pytest.fixture
async def host(plain_seats, hosts):
    return await hosts(web=False).open()


@pytest.fixture
def ssh(host, tmp_path):
    clients = []

    def connect(user=None, keys=(), flags=("-tt",), command=(), answers=(), env=None, at=host):
        line = ssh_line(tmp_path, at.invitation.ssh_port, user or at.invitation.code, keys, flags)
        askpass = tmp_path / f"client-{len(clients)}"
        clients.append(Ssh([*line, *command], askpass, answers, env or {}))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()
