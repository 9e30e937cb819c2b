"""Where a server is, and the fingerprint by which to know it."""

import hashlib
import re
from typing import NamedTuple

from snake_game.arcade.moles.net.online_extra import require_online
from snake_game.core.fault import Fault


class Invitation(NamedTuple):
    """All that a friend needs to join, written as HOST:PORT/FINGERPRINT."""

    host: str
    port: int
    ## Of the server's certificate.
    fingerprint: str

    @property
    def address(self) -> str:
        """The host and the port, as in a URL."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        """Write it as read_invitation reads it."""
        return f"{self.address}/{self.fingerprint}"


def fingerprint_of(certificate: bytes) -> str:
    """Return the SHA-256 of a certificate in DER form, in hexadecimal."""
    return hashlib.sha256(certificate).hexdigest()


def tls_name_of(fingerprint: str) -> str:
    """Return the server name by which a window asks for the certificate with that fingerprint."""
    return f"{fingerprint[:32]}.invalid"


def read_invitation(text: str) -> Invitation:
    """Read an invitation, alone or in the command that holds it. Nothing is sent anywhere."""
    require_online()
    command = r"(?:.* moles join +)?"
    place = r"(?:https://)?([^\s/:@\"]+|\[[0-9a-f:]+\]):([0-9]{1,5})"
    parts = re.fullmatch(rf'{command}"?{place}/((?:[0-9a-f] ?){{64}})"?', text.strip().lower())
    if not (parts and _is_host(parts[1]) and 0 < int(parts[2]) < 2**16):
        raise Fault(
            "that is no invitation: one reads HOST:PORT/FINGERPRINT, with a fingerprint of 64"
            " characters; ask the host for all of it"
        )
    return Invitation(parts[1].strip("[]"), int(parts[2]), parts[3].replace(" ", ""))


def _is_host(text: str) -> bool:
    try:
        # A name in any script has a form in ASCII, which is the one that the network uses.
        return bool(re.fullmatch(rb"[\w.-]+|\[[0-9a-f:]+\]", text.encode("idna")))
    except UnicodeError:
        return False
