"""What the panels in one shell share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from trainer.practice.facts import ClassSettings
from trainer.store.classroom.classes import ClassView, class_of
from trainer.store.location import Location
from trainer.store.player_store import PlayerStore
from trainer.store.players import checked_name
from trainer.widgets.shell import Shell

if TYPE_CHECKING:
    from trainer.practice.hints import Hints


class PlayerContext:
    """The shell, the player's store and, for a student, the class."""

    def __init__(
        self, shell: Shell, db: Location, player: str | None, *, in_class: bool = False
    ) -> None:
        self.shell, self._db, self.in_class = shell, db, in_class
        self._class: ClassView | None = None
        self._player = None if player is None else checked_name(player)
        self._store: PlayerStore | None = None
        shell.look_up.hints = self._hints

    @property
    def store(self) -> PlayerStore:
        """Opened on first use, so that a store that was refused is tried again by the next tab."""
        if self._store is None:
            self._store = PlayerStore(self._db, self._player, add=not self.in_class)
        return self._store

    @property
    def class_view(self) -> ClassView:
        if self._class is None:
            database = self.store.database
            self._class = ClassView(database, class_of(database, self.store.player_id))
        return self._class

    def settings(self) -> ClassSettings:
        return (
            self.class_view.settings_for(self.store.player_id) if self.in_class else ClassSettings()
        )

    def _hints(self) -> Hints:
        from trainer.practice.hints import Hints  # brings in NumPy

        return Hints(self.store, self.settings)

    def become(self, player_id: str | None) -> None:
        """Go on as another player, or as the default one."""
        self.store.close()
        self._player, self._store = player_id, None
        self.shell.rebuild()
