"""A player's log, kept up to date and narrowed by the Stats tab's filters."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

import pandas as pd

from trainer.practice.days import DAY, Zone, day_of, start_of
from trainer.practice.facts import BLACKJACK
from trainer.stats.dataframes import in_order, to_frame, to_rounds
from trainer.store.player_store import PlayerStore

_READERS = {"decisions": to_frame, "rounds": to_rounds}


@dataclass(frozen=True)
class Filters:
    """What the Stats tab is narrowed to. An empty value, or 0 days, lets everything through."""

    game: str = BLACKJACK
    activity: str = ""
    rules: tuple[str, ...] = ()  # labels
    days: int = 0  # calendar days, today included
    unhinted_only: bool = False

    def apply(self, frame: pd.DataFrame, now: datetime, zone: Zone = None) -> pd.DataFrame:
        keep = pd.Series(True, index=frame.index)
        for name in ("game", "activity"):
            wanted = getattr(self, name)
            if wanted:
                keep &= frame[name] == wanted
        if self.rules:
            keep &= frame["rules"].isin(self.rules)
        if self.days:
            keep &= frame["time"] >= start_of(day_of(now, zone) - DAY * (self.days - 1), zone)
        if self.unhinted_only and "hinted" in frame:
            keep &= ~frame["hinted"]
        return frame if keep.all() else frame[keep]


class History:
    """A player's decisions and rounds as DataFrames, which grow as the player plays."""

    def __init__(self, store: PlayerStore) -> None:
        self._frames = {table: read([]) for table, read in _READERS.items()}
        self._feeds = {table: store.feed(table) for table in _READERS}

    @property
    def decisions(self) -> pd.DataFrame:
        return self._frames["decisions"]

    @property
    def rounds(self) -> pd.DataFrame:
        return self._frames["rounds"]

    def catch_up(self) -> bool:
        """Read only what is new. True if there was any."""
        grown = False
        for table, read in _READERS.items():
            if rows := self._feeds[table].take():
                joined = pd.concat([self._frames[table], read(rows)], ignore_index=True)
                self._frames[table], grown = in_order(joined), True
        return grown
