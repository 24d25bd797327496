"""What Voilà and JupyterLab both need before they start."""

import errno
import os
import socket
from pathlib import Path

from trainer import quick_jsonschema  # noqa: F401 (it halves the start of a server)
from trainer.errors import TrainerError

HOST = "127.0.0.1"
_PACKAGE = Path(__file__).parents[1]
_JUPYTER = Path(__file__).parent / "jupyter"


class ServeError(TrainerError):
    """A server that cannot start."""


def notebooks() -> Path:
    """A wheel carries the notebooks inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def use_our_jupyter_files() -> None:
    """Point Jupyter at our template and settings, without installing them anywhere."""
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        paths = (str(_JUPYTER), os.environ.get(variable))
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    # Or a user's own "python3" kernel, which lacks this package, could be chosen.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"


def kernel_options(kind: str) -> list[str]:
    """For ipykernel's command line. `kind` names a class in kernel.py."""
    return [
        f"--IPKernelApp.kernel_class=trainer.serve.kernel.{kind}",
        "--HistoryManager.enabled=False",
    ]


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
