"""What the steps of the Count tab share: the open page, the system, the ramp and the indices."""

from __future__ import annotations

from dataclasses import dataclass, field

from trainer.engine.counting import HI_LO, RAMP, System, system_with
from trainer.practice.session import Session

LADDER = "ladder"


@dataclass
class CountSettings:
    """A player's choices. The rules are not among them, since they are the table's."""

    turn: int = 0
    page: str = LADDER
    tags: list[int] = field(default_factory=lambda: list(HI_LO.tags))
    ramp: list[float] = field(default_factory=lambda: list(RAMP))
    index_plays: int = 0  # how many of the most valuable ones the player has chosen to learn

    @property
    def system(self) -> System:
        return system_with(self.tags)


class SettingsSession(Session[CountSettings]):
    """One view of those choices. Change them with `choose`."""

    place = "count settings"
    plain = CountSettings
