"""What the panels in one frame share."""

from trainer.panels.frame import Frame
from trainer.store.location import Location
from trainer.store.player_store import PlayerStore
from trainer.store.players import checked_name


class Visit:
    def __init__(self, frame: Frame, db: Location, player: str | None) -> None:
        self.frame, self._db = frame, db
        self._player = None if player is None else checked_name(player)
        self._store: PlayerStore | None = None

    @property
    def store(self) -> PlayerStore:
        """Opened on first use, so that a store that was refused is tried again by the next tab."""
        if self._store is None:
            self._store = PlayerStore(self._db, self._player)
        return self._store

    def become(self, player_id: str | None) -> None:
        """Go on as another player, or as the default one."""
        self.store.close()
        self._player, self._store = player_id, None
        self.frame.player_changed()
