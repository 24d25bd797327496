"""What goes wrong with a store, in words for the page."""

from pathlib import Path

from trainer.errors import TrainerError


class StoreError(TrainerError):
    """A store that cannot be opened, read or written. It is left as it was."""


class DroppedError(StoreError):
    """A database server that went away. Another try may work."""


class PlayerError(TrainerError):
    """A name or id that does not pick out one player."""


class ClassError(TrainerError):
    """A class that is gone, is full, or will not take that name or pass."""


_DAMAGED = "is damaged, or is not a Blackjack Trainer store"
_START_ANOTHER = "Restore it from a backup, or move it aside to start afresh."


def store_error(place: Path | str, cause: str, mend: str) -> StoreError:
    return StoreError(f"The store {place} {cause}. Nothing in it was changed. {mend}")


def damaged(place: Path | str, detail: object) -> StoreError:
    return store_error(place, f"{_DAMAGED} ({detail})", _START_ANOTHER)
