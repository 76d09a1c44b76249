"""How phones reach this machine. Its address is read from the interfaces, and nothing is sent to find it."""

import re
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from typing import Any

import psutil
import segno

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import printable
from shipadventure.language.facts import message

_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The private ranges of RFC 1918, the likeliest for a home first."""
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|bridge|lx[cd]|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|host-only|hyper-v|wsl|vpn|wireguard|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)


@dataclass(frozen=True)
class Sharing:
    address: str
    others: list[str]
    """This machine's other private addresses, each with the name of its interface."""

    def invitations(self, links: Mapping[str, str], port: int) -> list[dict[str, Any]]:
        """The key is the link's fragment, which a browser puts in no request and no `Referer`."""
        whole = {role: f"http://{self.address}:{port}/#{key}" for role, key in links.items()}
        return [{"role": role, "link": link, "code": _dark_modules(link)} for role, link in whole.items()]


def sharing_at(chosen: str | None) -> Sharing:
    """At the address chosen, if it is this machine's, or else at the likeliest private one."""
    own = _own_addresses()
    listing = [f"{address} ({name})" for address, name in own.items()]
    ranked = sorted(
        # A machine is the .1 of a network that it has made up itself, whatever Windows calls the adapter.
        (bool(_VIRTUAL.search(name)), address.endswith(".1"), not _WIRELESS.search(name), rank, address)
        for address, name in own.items()
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    )
    private = [address for *_, address in ranked]
    if chosen is not None and chosen not in own:
        raise ShipAdventureError(message("server-not-our-address", address=printable(chosen), addresses=listing))
    if chosen is None and not private:
        raise ShipAdventureError(message("server-no-private-network", addresses=listing))
    address = chosen or private[0]
    return Sharing(address, [f"{other} ({printable(own[other])})" for other in private if other != address])


def _own_addresses() -> dict[str, str]:
    """Each with the name of its interface, which is up."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        entry.address: name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    }


def _dark_modules(text: str) -> list[str]:
    """Rows of 0 and 1, with the quiet margin."""
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix_iter()]
