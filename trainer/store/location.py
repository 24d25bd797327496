"""Where the store is."""

import os
from pathlib import Path

import platformdirs

from trainer.store.errors import StoreError

DB_VARIABLE = "BLACKJACK_TRAINER_DB"
_SQLITE_URL = "sqlite:///"

Location = str | os.PathLike[str] | None


def store_path(db: Location = None) -> Path:
    """`db`, or else the environment's choice, or else the file in the user's data folder."""
    if db is None:
        folder = platformdirs.user_data_path("blackjack-trainer", appauthor=False)
        db = os.environ.get(DB_VARIABLE) or folder / "progress.db"
    if not isinstance(db, str | os.PathLike):
        raise StoreError(f"A store is a file path or a {_SQLITE_URL} URL, not {db!r}.")
    text = os.fspath(db).removeprefix(_SQLITE_URL)
    if "://" in text:
        # Only the scheme is quoted: the rest of a URL may hold a password.
        scheme = text.partition("://")[0]
        raise StoreError(f"A store is a file path or a {_SQLITE_URL} URL, not a {scheme}:// URL.")
    if not text.strip() or text == ":memory:":
        raise StoreError(f"A store must be a file, so that progress is kept, not {text!r}.")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)
