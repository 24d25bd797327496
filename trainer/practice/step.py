"""A player's saved state at one place, changed one committed step at a time."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, Generic, Protocol, TypeVar

from trainer.practice.days import Zone, day_of
from trainer.practice.facts import Fact, Ledger, utc_now


class TurnPassedError(Exception):
    """Play moved on elsewhere, so the step was not taken. The view has caught up."""


class HasTurn(Protocol):
    turn: int


State = TypeVar("State", bound=HasTurn)


class SavedView(ABC, Generic[State]):
    """The store holds the only real state.

    Each step starts from the stored state and is committed before `state` changes, so nothing
    unsaved is ever shown and two views cannot fork.
    """

    place: str

    def __init__(
        self,
        ledger: Ledger,
        *,
        rng: random.Random | None = None,
        clock: Callable[[], datetime] = utc_now,
        zone: Callable[[], Zone] = lambda: None,
    ) -> None:
        self._ledger, self._rng, self._clock = ledger, rng or random.Random(), clock
        self._zone = zone
        self._revision, self.state = self._load()
        self._asked_at = clock()

    @abstractmethod
    def _restore(self, saved: dict[str, Any]) -> State:
        """The state from its stored form, which is empty on first use."""

    @abstractmethod
    def _dump(self, state: State) -> dict[str, Any]: ...

    def refresh(self) -> bool:
        """Catch up with the store. True if there was anything new."""
        before = self._revision
        self._adopt(*self._load())
        return self._revision != before

    def today(self) -> date:
        return day_of(self._clock(), self._zone())

    def seconds_thinking(self) -> float:
        """Since this view first showed the current turn."""
        return max(0.0, (self._clock() - self._asked_at).total_seconds())

    def _step(
        self, change: Callable[[State], list[Fact] | None], *, any_turn: bool = False
    ) -> None:
        while True:
            revision, state = self._load()
            if state.turn != self.state.turn and not any_turn:
                self._adopt(revision, state)
                raise TurnPassedError
            facts = change(state) or []
            # False means that another view saved first; look again at what it left.
            if self._ledger.save(self.place, revision, self._dump(state), facts):
                self._adopt(revision + 1, state)
                return

    def _load(self) -> tuple[int, State]:
        revision, saved = self._ledger.load(self.place)
        return revision, self._restore(saved)

    def _adopt(self, revision: int, state: State) -> None:
        if state.turn != self.state.turn:
            self._asked_at = self._clock()
        self._revision, self.state = revision, state
