"""The `blackjack-trainer` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from trainer.files.progress import ProgressFileError, read_progress
from trainer.progress import export_csv, export_progress, import_progress
from trainer.serve import lab, voila
from trainer.serve.launch import HOST, ServeError, choose_port, notebooks, use_our_jupyter_files
from trainer.store.classes import open_class
from trainer.store.database import Database
from trainer.store.errors import PlayerError, StoreError
from trainer.store.location import DB_VARIABLE, store_path
from trainer.store.player_store import PlayerStore
from trainer.store.players import existing_player

_CLASS_PORT, _MOST_READY = 8877, 80


def _parser() -> argparse.ArgumentParser:
    # No defaults here, so that an option counts on either side of the command's name.
    store = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    store.add_argument(
        "--db", metavar="PATH_OR_URL", help="the store (default: in your user data folder)"
    )
    shared = argparse.ArgumentParser(
        add_help=False, argument_default=argparse.SUPPRESS, parents=[store]
    )
    shared.add_argument("--port", type=int, help="the port to listen on")
    shared.add_argument("--no-browser", action="store_true", help="only print the link")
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
    room = commands.add_parser("class", parents=[shared], help="serve a classroom")
    room.add_argument(
        "name",
        nargs="?",
        metavar="NAME",
        help="the class; a new name makes one (default: the last)",
    )
    room.add_argument(
        "--host", default=HOST, help="0.0.0.0 opens it to the room (default: this computer only)"
    )
    room.add_argument(
        "--ready",
        type=int,
        default=32,
        metavar="N",
        help="pages to start before anyone comes (default: %(default)s)",
    )
    room.add_argument("--new-link", action="store_true", help="replace the teacher link")
    for name, about, file in (
        ("export", "save your progress to a file", "a new file; FILE.csv gives a spreadsheet"),
        ("import", "merge a progress file into yours", "the progress file"),
    ):
        command = commands.add_parser(name, parents=[store], help=about)
        command.add_argument("file", type=Path, metavar="FILE", help=file)
        command.add_argument(
            "--player", metavar="NAME", help="the profile (default: the last used)"
        )
    return parser


def _export(file: Path, db: str | None, player: str | None) -> str:
    if not store_path(db).exists():
        raise StoreError(f"There is no store at {store_path(db)} yet, so nothing to export.")
    if player is not None:
        with closing(Database(db)) as database:
            existing_player(database, player)
    write = export_csv if file.suffix.lower() == ".csv" else export_progress
    with closing(PlayerStore(db, player)) as store, file.open("xb") as target:
        try:
            return f"Decisions saved to {file}: {write(store, target):,}."
        except BaseException:
            target.close()
            file.unlink()  # half a file would pass for a backup
            raise


def _import(file: Path, db: str | None, player: str | None) -> str:
    with file.open("rb") as source:
        for _ in read_progress(source)[1]:
            pass  # so that a bad file does not leave even a new store or profile behind
        with closing(PlayerStore(db, player)) as store:
            return import_progress(store, source)


def _use_store(db: str) -> None:
    """Prove that the store can be written, then hand it to the kernels."""
    with closing(Database(db)) as database, database.writing():
        os.environ[DB_VARIABLE] = str(database.path)


def _serve_class(options: argparse.Namespace, arguments: list[str]) -> None:
    if not 0 <= options.ready <= _MOST_READY:
        raise ServeError(f"--ready is from 0 to {_MOST_READY}, not {options.ready}.")
    if not options.host.strip():
        raise ServeError("--host needs an address, such as 0.0.0.0.")
    # Always this port: on another, the links that were handed out would be dead.
    port = choose_port(
        _CLASS_PORT if options.port is None else options.port, _CLASS_PORT, options.host
    )
    with closing(Database(options.db)) as database:
        row = open_class(database, options.name, new_key=options.new_link)
        os.environ[DB_VARIABLE] = str(database.path)
        use_our_jupyter_files()
        from trainer.serve.classroom.server import serve_class  # slow

        serve_class(
            database,
            row,
            options.host,
            port,
            options.ready,
            arguments,
            open_browser=not options.no_browser,
        )


def _serve(options: argparse.Namespace) -> None:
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


def main(argv: Sequence[str] | None = None) -> int:
    defaults = argparse.Namespace(port=None, no_browser=False, db=None)
    options = _parser().parse_args(argv, defaults)
    try:
        if options.command in ("export", "import"):
            copy = _export if options.command == "export" else _import
            print(copy(options.file.expanduser(), options.db, options.player))
        elif options.command == "class":
            _serve_class(options, list(sys.argv[1:] if argv is None else argv))
        else:
            _serve(options)
    except (ServeError, StoreError, PlayerError, ProgressFileError, OSError) as error:
        named = isinstance(error, OSError) and error.filename
        cause = f"{named}: {getattr(error, 'strerror', '')}." if named else error
        print(f"blackjack-trainer: {cause}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
