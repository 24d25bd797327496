"""The `blackjack-trainer` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from trainer.serve import lab, voila
from trainer.serve.launch import ServeError, choose_port, notebooks
from trainer.store.database import Database
from trainer.store.errors import StoreError
from trainer.store.location import DB_VARIABLE, store_path


def _parser() -> argparse.ArgumentParser:
    # No defaults here, so that an option counts on either side of the command's name.
    shared = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    shared.add_argument("--port", type=int, help="the port to listen on, at 127.0.0.1")
    shared.add_argument("--no-browser", action="store_true", help="only print the link")
    shared.add_argument(
        "--db", metavar="PATH_OR_URL", help="the store (default: in your user data folder)"
    )
    parser = argparse.ArgumentParser(
        prog="blackjack-trainer",
        description="Learn blackjack basic strategy. With no command, serves the dashboard.",
        parents=[shared],
    )
    commands = parser.add_subparsers(dest="command", title="commands")
    in_lab = commands.add_parser("lab", parents=[shared], help="open the notebooks in JupyterLab")
    in_lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("blackjack-notebooks"),
        metavar="FOLDER",
        help="where to copy them; nothing is overwritten (default: %(default)s)",
    )
    return parser


def _use_store(db: str) -> None:
    """Prove that the store can be written, then hand it to the kernels."""
    with closing(Database(db)) as database, database.writing():
        os.environ[DB_VARIABLE] = str(database.path)


def main(argv: Sequence[str] | None = None) -> int:
    defaults = argparse.Namespace(port=None, no_browser=False, db=None)
    options = _parser().parse_args(argv, defaults)
    try:
        usual_port = lab.USUAL_PORT if options.command == "lab" else voila.USUAL_PORT
        port = choose_port(options.port, usual_port)
        if options.db is not None:
            _use_store(options.db)
        elif os.environ.get(DB_VARIABLE):
            # Kernels start in another folder, where a relative path would be another store.
            os.environ[DB_VARIABLE] = str(store_path())
        if options.command == "lab":
            lab.open_lab(options.folder.expanduser(), port, open_browser=not options.no_browser)
        else:
            voila.serve(notebooks() / "dashboard.ipynb", port, open_browser=not options.no_browser)
    except (ServeError, StoreError) as error:
        print(f"blackjack-trainer: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    return 0
