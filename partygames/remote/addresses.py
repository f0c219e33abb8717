"""This machine's addresses, with the one that guests are most likely to reach first."""

import os
import re
from collections.abc import Iterable
from ipaddress import ip_address

LOOPBACK = "127.0.0.1"

# An interface's name is the only sign of its kind that needs no traffic.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|flannel|podman|bridge1\d\d|awdl|llw"
    r"|.*(hyper-v|virtualbox|vmware)",
    re.IGNORECASE,
)
_VPN = re.compile(r"u?tun|tap|wg|zt|ppp|ipsec|.*(tailscale|wireguard|zerotier|vpn)", re.IGNORECASE)


def own_addresses(with_ipv6: bool) -> list[str]:
    import ifaddr

    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    found = [
        (adapter.nice_name, each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in adapters
        for each in adapter.ips
        if with_ipv6 or each.is_IPv4
    ]
    login = os.environ.get("SSH_CONNECTION", "").split()
    return ranked(found, reached_at=login[2] if len(login) == 4 else "")


def ranked(found: Iterable[tuple[str, str]], reached_at: str = "") -> list[str]:
    """Of these interfaces and addresses, the usable ones. The host came in by `reached_at`."""

    def rank(each: tuple[str, str]) -> tuple[object, ...]:
        interface, address = each
        return (
            address != reached_at,
            bool(_VIRTUAL.match(interface)),
            ":" in address,
            bool(_VPN.match(interface)),
            not address.startswith("192.168."),
        )

    usable = (each for each in found if _is_usable(each[1]))
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def _is_usable(address: str) -> bool:
    parsed = ip_address(address)
    return not (parsed.is_loopback or parsed.is_link_local or parsed.is_unspecified)
