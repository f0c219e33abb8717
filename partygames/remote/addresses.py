"""This machine's networks, and which of its addresses guests are most likely to reach."""

import os
import platform
import re
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address, ip_interface, ip_network

from partygames.remote.routes import default_route

LOOPBACK = "127.0.0.1"

# An interface's name is the only sign of its kind that needs no traffic.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|flannel|podman|bridge1\d\d|awdl|llw"
    r"|.*(hyper-v|virtualbox|vmware)",
    re.IGNORECASE,
)
_VPN = re.compile(r"u?tun|tap|wg|zt|ppp|ipsec|.*(tailscale|wireguard|zerotier|vpn)", re.IGNORECASE)
_LOOPBACK_NAME = re.compile(r"lo\d*(:|$)")  # WSL gives it an address that looks like a network's.
_TRANSLATOR = ip_network("192.0.0.0/29")  # A Mac has one of these on a hotspot with only IPv6.
# Python's `is_private` leaves out Tailscale's range, and takes in IPv6's public tunnels.
PRIVATE_NETWORKS = (
    "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
    "192.168.0.0/16", "::1/128", "fc00::/7", "fe80::/10",
)  # fmt: skip


def interfaces() -> list[tuple[str, str]]:
    """Pairs such as ("wlan0", "192.168.1.20/24")."""
    import ifaddr

    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    return [
        (adapter.nice_name, f"{ip.ip if isinstance(ip.ip, str) else ip.ip[0]}/{ip.network_prefix}")
        for adapter in adapters
        for ip in adapter.ips
    ]


def own_addresses(with_ipv6: bool) -> list[str]:
    login = os.environ.get("SSH_CONNECTION", "").split()
    found = ranked(interfaces(), default_route(), reached_at=login[2] if len(login) == 4 else "")
    return [each for each in found if with_ipv6 or ":" not in each]


def ranked(found: Iterable[tuple[str, str]], route: str = "", reached_at: str = "") -> list[str]:
    """The usable addresses of these interfaces. The host came in by `reached_at`.

    `route` is the name or the address of the interface that has the default route.
    """
    ranks: dict[str, tuple[bool, ...]] = {}
    for name, place in found:
        address, _, prefix = place.partition("/")
        if _LOOPBACK_NAME.match(name) or not _is_usable(address):
            continue
        # A VPN can take the default route, but phones in the room are not on it. An address with
        # no neighbours is a tunnel's, whatever its name.
        is_vpn = bool(_VPN.match(name)) or (prefix == "32" and ":" not in address)
        is_main = route in (name, address) and not is_vpn
        ranks[address] = (
            address != reached_at,
            bool(_VIRTUAL.match(name)) and not is_main,
            ":" in address,
            not is_main,
            is_vpn,
            not address.startswith("192.168."),
        )
    return sorted(ranks, key=ranks.__getitem__)


def is_nearby(address: str) -> bool:
    """Whether it is a private or VPN address, or on one of this machine's own networks."""
    peer = ip_address(address.partition("%")[0])
    if isinstance(peer, IPv6Address):
        peer = peer.ipv4_mapped or peer
    if any(peer in ip_network(each) for each in PRIVATE_NETWORKS):
        return True
    own = (ip_interface(place).network for _, place in interfaces())
    return any(peer in network for network in own if network.prefixlen)  # /0 is everybody.


def is_wsl() -> bool:
    """WSL 2, which by default has a network of its own. WSL 1 shares Windows' network."""
    return "microsoft-standard" in platform.release().lower()


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def _is_usable(address: str) -> bool:
    parsed = ip_address(address)
    is_special = parsed.is_loopback or parsed.is_link_local or parsed.is_unspecified
    return not (is_special or parsed in _TRANSLATOR)
