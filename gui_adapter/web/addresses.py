"""The address at which phones reach this machine. It is read from the interfaces, and nothing is sent to find it."""

import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

from shipadventure import ShipAdventureError
from shipadventure.toolkit import printable

LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The private ranges of RFC 1918, the likeliest for a home first."""
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "bridge", "lxc", "lxd", "tun", "utun", "tap", "wg")


def shared_address(chosen: str | None) -> str:
    """The one chosen, if it is this machine's, or else the likeliest private address."""
    own = _own_addresses()
    listing = ", ".join(f"{address} ({name})" for address, name in own.items()) or "none"
    if chosen is not None:
        if chosen not in own:
            raise ShipAdventureError(f"--host '{printable(chosen)}' is not an IPv4 address of this machine: {listing}")
        return chosen
    ranked = [
        (name.lower().startswith(_VIRTUAL), rank, address)
        for address, name in own.items()
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    ]
    if not ranked:
        raise ShipAdventureError(
            f"this machine is on no private network; join the phones' Wi-Fi, or choose with --host from: {listing}"
        )
    return min(ranked)[-1]


def _own_addresses() -> dict[str, str]:
    """Each with the name of its interface, which is up."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        entry.address: name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    }
