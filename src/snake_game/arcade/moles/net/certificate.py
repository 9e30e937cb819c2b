"""The server's key and its self-signed certificate, which are made once."""

import ssl
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from snake_game.arcade.moles.net.invitation import fingerprint_of
from snake_game.core.fault import Fault


def load_certificate(path: Path) -> tuple[ssl.SSLContext, str]:
    """Return the server's side of TLS and its fingerprint, making the file if it is missing."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        if not path.exists():
            _make(path)
        context.load_cert_chain(path)
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
    except (ssl.SSLError, ValueError) as error:
        raise Fault(f"{path} is damaged; move it away, and send a new invitation") from error
    except OSError as error:
        raise Fault(f"{path} cannot be used: {error.strerror}") from error
    return context, fingerprint_of(certificate.public_bytes(Encoding.DER))


def _make(path: Path) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Holey Moley")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime.now(UTC))
        .not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
        .sign(key, hashes.SHA256())
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file is readable by its owner alone, and gets its name only once it is whole.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(certificate.public_bytes(Encoding.PEM))
        file.write(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    Path(file.name).replace(path)
