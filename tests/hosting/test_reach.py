"""Which address guests are told, who may use plain http, and what the host is told to try."""

import asyncio
import threading
from contextlib import contextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from partygames import protocol as p
from partygames.remote import addresses, hosting, ports, routes
from tests.hosting.hosts import until

INTERFACES = [
    ("lo", "127.0.0.1/8"),
    ("lo", "10.255.255.254/32"),
    ("docker0", "172.17.0.1/16"),
    ("vboxnet0", "192.168.56.1/24"),
    ("tailscale0", "100.64.0.7/32"),
    ("wlan0", "fe80::1/64"),
    ("wlan0", "2001:db8::7/64"),
    ("eth1", "169.254.3.4/16"),
    ("en0", "192.0.0.2/32"),
    ("eth0", "10.0.0.5/8"),
    ("wlan0", "192.168.1.20/24"),
]


def test_a_real_network_comes_before_a_vpn_and_a_containers_last():
    assert addresses.ranked(INTERFACES) == [
        "192.168.1.20", "10.0.0.5", "100.64.0.7", "2001:db8::7", "192.168.56.1", "172.17.0.1",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("extra", "route", "first"),
    [
        (("unheard-of0", "192.168.99.1/24"), "eth0", "10.0.0.5"),
        (("Hyper-V Virtual Ethernet Adapter", "10.1.1.9/24"), "10.1.1.9", "10.1.1.9"),
        (("utun3", "10.8.0.2/24"), "utun3", "192.168.1.20"),
        (("unheard-of0", "10.8.0.2/32"), "unheard-of0", "192.168.1.20"),
    ],
)
def test_the_default_route_comes_first_unless_it_is_a_tunnel(extra, route, first):
    assert addresses.ranked([extra, *INTERFACES], route)[0] == first


def test_the_address_by_which_the_host_logged_in_comes_first():
    assert addresses.ranked(INTERFACES, "wlan0", reached_at="100.64.0.7")[0] == "100.64.0.7"


def test_this_machines_own_addresses_can_be_listed():
    assert "127.0.0.1" not in addresses.own_addresses(with_ipv6=True)


def test_each_systems_route_table_is_read():
    linux = (
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
        "wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
        "eth0\t00000000\t0100000A\t0003\t0\t0\t90\t00000000\t0\t0\t0\n"
    )
    windows = (
        "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r\n"
        "          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5    281\r\n"
        "          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35\r\n"
        "        127.0.0.0        255.0.0.0   Auf Verbindung        127.0.0.1    331\r\n"
    )
    macos = "   route to: default\n    gateway: 192.168.1.1\n  interface: en0\n      flags: <UP>\n"
    readers = (routes.from_linux, routes.from_windows, routes.from_macos)
    found = [read(text) for read, text in zip(readers, (linux, windows, macos), strict=True)]
    assert found == ["eth0", "192.168.1.20", "en0"]
    assert [read("") for read in readers] == ["", "", ""]


@pytest.fixture
def everywhere(monkeypatch):
    """Loopback stands in for every interface, so that the test listens nowhere else."""
    found = []
    monkeypatch.setattr(ports, "EVERY_INTERFACE", ("127.0.0.1",))
    monkeypatch.setattr(addresses, "own_addresses", lambda with_ipv6: list(found))
    monkeypatch.setattr(addresses, "is_wsl", lambda: False)
    monkeypatch.delenv("PARTYGAMES_LISTEN")
    return found


async def test_the_host_steps_round_the_addresses(hosts, everywhere):
    everywhere += ["192.168.1.20", "2001:db8::7"]
    host = await hosts().open()
    shown = []
    for _ in range(3):
        assert host.console.frame.invitation.has_other_addresses
        shown.append(host.console.frame.invitation.address.rpartition(":")[0])
        host.console.does(p.ChangeDoors("next-address"))
    assert shown == ["192.168.1.20", "[2001:db8::7]", "192.168.1.20"]


async def test_a_machine_with_no_network_says_so_until_it_has_one(hosts, everywhere):
    host = await hosts().open()
    assert "no network address" in host.invitation.notes[-1]
    everywhere.append("192.168.1.20")
    host.console.does(p.ChangeDoors("next-address"))
    assert host.invitation.address.startswith("192.168.1.20:")
    assert "no network address" not in str(host.invitation.notes)


def page_socket(host):
    place = f"127.0.0.1:{host.hosting._port('web')}"
    return connect(f"ws://{place}/table", origin=f"http://{place}", proxy=None)


async def phone_in(host):
    page = await page_socket(host)
    await page.send(f'{{"type": "Login", "code": "{host.invitation.code}"}}')
    await page.recv()
    return page


async def test_the_firewall_is_mentioned_only_while_nobody_has_come(hosts, everywhere):
    everywhere.append("192.168.1.20")
    host = await hosts(ssh=False).open()
    assert host.console.frame.invitation.notes == ()
    host.timing.advance(hosting.FIREWALL_HINT_SECONDS)
    assert "firewall" in host.console.frame.invitation.notes[0]
    page = await phone_in(host)
    host.timing.advance(2)
    await page.close()
    host.timing.advance(hosting.FIREWALL_HINT_SECONDS)
    assert host.console.frame.invitation.notes == ()


async def test_under_wsl_the_invitation_names_its_limit(hosts, everywhere, monkeypatch):
    everywhere.append("172.20.1.5")
    monkeypatch.setattr(addresses, "is_wsl", lambda: True)
    assert "mirrored" in (await hosts(ssh=False).open()).invitation.notes[0]


@pytest.mark.parametrize(
    ("release", "is_wsl"),
    [("6.6.87.2-microsoft-standard-WSL2", True), ("4.4.0-19041-Microsoft", False), ("6.1", False)],
)
def test_wsl_2_is_known_by_its_kernel(release, is_wsl, monkeypatch):
    monkeypatch.setattr("platform.release", lambda: release)
    assert addresses.is_wsl() == is_wsl


@pytest.mark.parametrize(
    ("peers", "is_nearby"),
    [
        ("192.168.7.7 10.9.9.9 172.31.0.1 100.100.1.1 127.0.0.1 ::1 fd7a::1 fe80::1%wlan0", True),
        ("::ffff:192.168.7.7 203.0.113.77 2001:db8:0:1::99", True),
        ("203.0.114.1 198.51.100.1 ::ffff:198.51.100.1 172.32.0.1 2001:db8:0:2::1 2002::1", False),
    ],
)
def test_who_counts_as_on_the_local_network(peers, is_nearby, monkeypatch):
    own = [("eth0", "203.0.113.5/24"), ("eth0", "2001:db8:0:1::5/64"), ("ppp0", "192.0.2.1/0")]
    monkeypatch.setattr(addresses, "interfaces", lambda: own)
    assert {each: addresses.is_nearby(each) for each in peers.split()} == dict.fromkeys(
        peers.split(), is_nearby
    )


@pytest.fixture
def loopback_is_far(monkeypatch):
    monkeypatch.setattr(addresses, "PRIVATE_NETWORKS", ())
    monkeypatch.setattr(addresses, "interfaces", list)


@pytest.mark.parametrize(
    "options", [{}, {"public_host": "example.org"}, {"public_url": "https://example.org/"}], ids=str
)
async def test_plain_http_is_refused_to_a_far_peer_with_the_remedy(options, hosts, loopback_is_far):
    host = await hosts(ssh=False, **options).open()
    with pytest.raises(InvalidStatus, match="403"):
        await page_socket(host)
    reader, writer = await asyncio.open_connection("127.0.0.1", host.hosting._port("web"))
    writer.write(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    answer = await asyncio.wait_for(reader.read(), 30)
    writer.close()
    assert answer.startswith(b"HTTP/1.1 403") and b"--public-url https://" in answer


async def test_a_public_url_in_plain_http_lets_a_far_peer_in(hosts, loopback_is_far):
    host = await hosts(ssh=False, public_url="http://example.org/").open()
    page = await phone_in(host)
    assert any(door.has_guests for door in host.hosting._doors)
    await page.close()


@pytest.mark.parametrize(("headless", "mode"), [(False, "presenting"), (True, "running")])
async def test_the_machine_is_kept_awake_for_guests_and_for_a_while_after(
    headless, mode, hosts, monkeypatch
):
    from wakepy import current_mode, keep

    awake, real = threading.Event(), getattr(keep, mode)

    @contextmanager
    def watched(**options):
        with real(**options):
            if current_mode().active:
                awake.set()
            yield
        awake.clear()

    monkeypatch.setattr(keep, mode, watched)
    host = await hosts(ssh=False, headless=headless).open()
    host.timing.advance(10)
    await asyncio.sleep(0.05)
    assert not awake.is_set()
    for ending in (lambda: host.timing.advance(10), host.quit):
        page = await phone_in(host)
        host.timing.advance(2)
        await until(awake.is_set, "the machine to be kept awake")
        await page.close()
        await until(lambda: not host.hosting._doors[0].has_guests, "the phone to go")
        host.timing.advance(hosting.AWAKE_AFTER_GUESTS_SECONDS - 10)
        await asyncio.sleep(0.05)
        assert awake.is_set()
        ending()
        await until(lambda: not awake.is_set(), "the machine to be let go")
