"""The daily challenge: one saved attempt per player and date."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Any

from trainer.engine.actions import Action, to_actions
from trainer.engine.errors import IllegalPlayError
from trainer.practice.daily.attempt import BET, Attempt, replay
from trainer.practice.days import DAY, start_of
from trainer.practice.facts import DAILY, Fact, FinishedDaily
from trainer.practice.grading import question_in
from trainer.practice.session import Session
from trainer.practice.stored_form import from_fields


@dataclass(frozen=True)
class Begun:
    """An attempt as it is stored while it lasts."""

    day: date
    time: datetime
    plays: tuple[Action, ...] = ()
    dealt: int = 1

    @cached_property
    def attempt(self) -> Attempt:
        return replay(self.day, self.plays, self.dealt)


@dataclass
class DailyState:
    """A player's daily challenge, apart from the finished attempts, which are facts."""

    turn: int = 0
    name: str = ""  # for shared results; empty means the profile's
    begun: Begun | None = None  # stays after the last hand, until the player moves on


def dump_begun(begun: Begun) -> dict[str, Any]:
    day, time = begun.day.isoformat(), begun.time.isoformat()
    return asdict(begun) | {"day": day, "time": time, "plays": " ".join(begun.plays)}


def load_begun(saved: dict[str, Any]) -> Begun:
    begun = from_fields(
        Begun, saved, day=date.fromisoformat, time=datetime.fromisoformat, plays=to_actions
    )
    _ = begun.attempt  # replayed now, so that plays that do not fit are refused here
    return begun


class DailySession(Session[DailyState]):
    """One view of a player's daily challenge."""

    place = DAILY

    def results(self) -> dict[date, FinishedDaily]:
        """Latest day first. Of two for one date, the one begun earlier counts."""
        latest_first = sorted(
            self._store.dailies(), key=lambda d: (d.day, d.time, d.id), reverse=True
        )
        return {daily.day: daily for daily in latest_first}

    def seconds_left(self) -> float:
        """The time until the player's midnight."""
        return (start_of(self.today() + DAY, self._zone()) - self._clock()).total_seconds()

    def start(self) -> None:
        def change(state: DailyState) -> list[Fact]:
            if state.begun or self.today() in self.results():
                raise IllegalPlayError("There is one attempt a day. A new shoe comes at midnight.")
            return self._advance(state, Begun(self.today(), self._clock()))

        self._step(change)

    def deal(self) -> None:
        def change(state: DailyState) -> list[Fact]:
            begun = state.begun
            if not begun or question_in(begun.attempt.round) or begun.attempt.finished:
                raise IllegalPlayError("Cannot deal now.")
            return self._advance(state, replace(begun, dealt=begun.dealt + 1))

        self._step(change)

    def play(self, action: Action) -> None:
        def change(state: DailyState) -> list[Fact]:
            begun = state.begun
            question = question_in(begun.attempt.round) if begun else None
            if not begun or not question:
                raise IllegalPlayError(f"Cannot {action} now.")
            decision = self._decision(question, action, DAILY, begun.day.isoformat(), stake=BET)
            return [decision, *self._advance(state, replace(begun, plays=(*begun.plays, action)))]

        self._step(change)

    def leave(self) -> None:
        """Clear a finished attempt off the felt."""

        def change(state: DailyState) -> None:
            if state.begun and state.begun.attempt.finished:
                state.begun = None
                state.turn += 1

        self._step(change)

    def take_over(self, theirs: Begun | None) -> None:
        """Carry on with a progress file's attempt, so that changing machines gives no second."""

        def change(state: DailyState) -> None:
            results, ours = self.results(), state.begun
            if ours and ours.day in results and results[ours.day].time <= ours.time:
                ours = None
            if theirs and theirs.day not in results and (not ours or _overtakes(theirs, ours)):
                ours = theirs
            if ours != state.begun:
                state.begun = ours
                state.turn += 1

        self._step(change, any_turn=True)

    def _advance(self, state: DailyState, begun: Begun) -> list[Fact]:
        state.begun = begun
        state.turn += 1
        if not begun.attempt.finished:
            return []
        return [FinishedDaily(time=begun.time, day=begun.day, plays=begun.plays)]

    def _restore(self, saved: dict[str, Any]) -> DailyState:
        return from_fields(DailyState, saved, begun=load_begun)

    def _dump(self, state: DailyState) -> dict[str, Any]:
        return vars(state) | {"begun": dump_begun(state.begun) if state.begun else None}


def _overtakes(one: Begun, other: Begun) -> bool:
    """On the same day: it was begun earlier, or it is the same attempt played further."""
    if one.day != other.day:
        return False
    if one.time != other.time:
        return one.time < other.time
    return (one.dealt, len(one.plays)) > (other.dealt, len(other.plays))
