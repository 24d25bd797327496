"""What Voilà and JupyterLab both need before they start."""

import errno
import mimetypes
import os
import socket
from pathlib import Path

from trainer.errors import TrainerError
from trainer.serve.quick_jsonschema import import_jsonschema_quickly

HOST = "127.0.0.1"
DASHBOARD_PORT = 8866
_PACKAGE = Path(__file__).parents[1]
JUPYTER_FILES = Path(__file__).parent / "jupyter"


class ServeError(TrainerError):
    """A server that cannot start."""


def notebooks() -> Path:
    """A wheel carries the notebooks inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def prepare_jupyter() -> None:
    """Point this process at our template and settings. Call it before importing Jupyter."""
    import_jsonschema_quickly()
    # Windows may have been told that these are plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        paths = (str(JUPYTER_FILES), os.environ.get(variable))
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    # Or a user's own "python3" kernel, which lacks this package, could be chosen.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def choose_port(asked: int | None, usual: int, host: str = HOST) -> int:
    """The port that was asked for; or else the usual one, or any when that is taken."""
    if asked is not None and not 0 <= asked <= 65535:
        raise ServeError(f"There is no port {asked}. Choose one from 1 to 65535.")
    port = usual if asked is None else asked
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES) and host != HOST:
            raise ServeError(f"{host} is not an address of this computer. Try 0.0.0.0.") from error
        if asked is None:
            return choose_port(0, usual, host)
        busy = error.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise ServeError(f"Port {port} {cause}. Choose another with --port.") from error
