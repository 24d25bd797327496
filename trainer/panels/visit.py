"""What the panels in one frame share."""

from functools import cached_property

from trainer.panels.frame import Frame
from trainer.store.location import Location
from trainer.store.player_store import PlayerStore
from trainer.store.players import checked_player


class Visit:
    def __init__(self, frame: Frame, db: Location, player: str | None) -> None:
        self.frame, self._db, self._player = frame, db, checked_player(player)

    @cached_property
    def store(self) -> PlayerStore:
        """Opened on first use, so that a store that was refused is tried again by the next tab."""
        return PlayerStore(self._db, self._player)
