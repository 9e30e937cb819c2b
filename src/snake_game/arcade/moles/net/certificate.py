"""The server's key and certificate: those that it makes itself, or a pair that the host brings."""

import ssl
import tempfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from typing import Final, NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID

from snake_game.arcade.moles.net.addresses import local_addresses
from snake_game.arcade.moles.net.invitation import fingerprint_of, tls_name_of
from snake_game.core.fault import Fault

## Apple accepts no certificate that is valid for more than 825 days.
BROWSER_LIFE: Final = timedelta(days=820)
## The browsers' certificate is made anew if it has less than this left when the server starts.
RENEWAL: Final = timedelta(days=90)


class Certificate(NamedTuple):
    """The server's side of TLS."""

    context: ssl.SSLContext
    ## Of the certificate that an invitation names, and of the one that a browser is shown.
    fingerprint: str
    browser_fingerprint: str
    ## The names and addresses that it is made out to.
    hosts: tuple[str, ...]

    def name_for(self, host: str) -> str:
        """Return a name that the certificate is made out to: the host's own, if it can be."""
        names = [name for name in self.hosts if not name.startswith("*")]
        return names[0] if names and host not in names else host


def own_certificate(path: Path) -> Certificate:
    """Return the lasting certificate in that file for windows, and a renewed one for browsers.

    Both are self-signed, and are made if they are missing.
    """
    try:
        if not path.exists():
            _make(path, datetime(9999, 12, 31, tzinfo=UTC))
        lasting, renewed = _load(path, None), _renewed(path.with_name("moles-browser.pem"))
    except (ssl.SSLError, ValueError) as error:
        raise Fault(f"{path} is damaged; move it away, and send a new invitation") from error
    except OSError as error:
        raise Fault(f"{error.filename or path} cannot be used: {error.strerror}") from error

    def choose(connection: ssl.SSLSocket | ssl.SSLObject, name: str | None, _: object) -> None:
        if name == tls_name_of(lasting.fingerprint):
            connection.context = lasting.context

    renewed.context.sni_callback = choose
    # No browser trusts it under any name, so its names must not decide the page's address.
    return renewed._replace(fingerprint=lasting.fingerprint, hosts=())


def load_certificate(cert: Path, key: Path | None) -> Certificate:
    """Return the host's own certificate. With no file for the key, the first file holds both."""
    try:
        # OpenSSL would not say which of the two it cannot open.
        for path in (cert, key or cert):
            path.read_bytes()
        return _load(cert, key)
    except (ssl.SSLError, ValueError) as error:
        raise Fault(
            f"{cert} and {key or 'the key in it'} are not a certificate and its key;"
            " --cert and --key take files in PEM form that belong together"
        ) from error
    except OSError as error:
        raise Fault(f"{error.filename} cannot be read: {error.strerror}") from error


def _renewed(path: Path) -> Certificate:
    """Nothing depends on the file, so one that is damaged is replaced too."""
    now = datetime.now(UTC)
    with suppress(FileNotFoundError, ssl.SSLError, ValueError):
        if x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc > now + RENEWAL:
            return _load(path, None)
    _make(path, now + BROWSER_LIFE)
    return _load(path, None)


def _load(cert: Path, key: Path | None) -> Certificate:
    def refuse_to_ask() -> str:
        raise Fault(f"{key or cert} is locked with a password; give a key that is not")

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(cert, key, refuse_to_ask)
    certificate, hosts = x509.load_pem_x509_certificate(cert.read_bytes()), []
    with suppress(x509.ExtensionNotFound):
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        hosts = [
            *names.get_values_for_type(x509.DNSName),
            *names.get_values_for_type(x509.IPAddress),
        ]
    fingerprint = fingerprint_of(certificate.public_bytes(Encoding.DER))
    return Certificate(context, fingerprint, fingerprint, tuple(map(str, hosts)))


def _make(path: Path, ends_at: datetime) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Holey Moley")])
    addresses = [x509.IPAddress(ip_address(each)) for each in ("127.0.0.1", *local_addresses())]
    names = x509.SubjectAlternativeName([x509.DNSName("localhost"), *addresses])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime.now(UTC))
        .not_valid_after(ends_at)
        # Apple asks these two of a server's certificate.
        .add_extension(names, critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file is readable by its owner alone, and gets its name only once it is whole.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(certificate.public_bytes(Encoding.PEM))
        file.write(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    Path(file.name).replace(path)
