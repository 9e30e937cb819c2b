"""This machine's own addresses. The system is asked, and no other machine is."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address


def local_addresses() -> list[str]:
    """Return where a neighbour can reach this machine, with a home router's range first."""
    found = dict.fromkeys(map(IPv4Address, _all_addresses()))
    local = [str(a) for a in found if not (a.is_global or a.is_loopback or a.is_link_local)]
    return sorted(local, key=lambda address: not address.startswith("192.168."))


def name_for(host: str) -> str:
    """Return what to tell a friend of a server that listens there, which may be everywhere."""
    if host == "0.0.0.0" and (addresses := local_addresses()):
        return addresses[0]
    return socket.gethostname() if host in ("0.0.0.0", "::") else host


def _all_addresses() -> list[str]:
    addresses = []
    if sys.platform == "win32":
        # Windows answers for the empty name from its list of network adapters.
        with suppress(OSError):
            addresses = [str(info[4][0]) for info in socket.getaddrinfo("", 0, socket.AF_INET)]
    else:
        import fcntl

        # SIOCGIFADDR fills in a record that starts with the interface's name.
        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921
        with socket.socket(type=socket.SOCK_DGRAM) as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    record = fcntl.ioctl(unconnected, get_address, name.encode().ljust(40, b"\0"))
                    addresses.append(socket.inet_ntoa(record[20:24]))
    return addresses
