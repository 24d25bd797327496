"""The daily challenge: one saved attempt per player and date."""

from __future__ import annotations

from dataclasses import dataclass, replace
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
    turn: int = 0
    name: str = ""  # for shared results; empty means the profile's
    begun: Begun | None = None  # stays after the last hand, until the player moves on


def dump_begun(begun: Begun) -> dict[str, Any]:
    day, time = begun.day.isoformat(), begun.time.isoformat()
    return {"day": day, "time": time, "plays": " ".join(begun.plays), "dealt": begun.dealt}


def load_begun(saved: dict[str, Any]) -> Begun:
    day, time = date.fromisoformat(saved["day"]), datetime.fromisoformat(saved["time"])
    return Begun(day, time, to_actions(saved["plays"]), saved["dealt"])


class DailySession(Session[DailyState]):
    place = DAILY

    def results(self) -> dict[date, FinishedDaily]:
        """Latest day first. Of two for one date, the one begun earlier counts."""
        latest_first = sorted(self._store.dailies(), key=lambda d: (d.day, d.time, d.id))[::-1]
        return {daily.day: daily for daily in latest_first}

    def seconds_left(self) -> float:
        """Until the player's midnight."""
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
        """After a merge: carry on with the file's attempt, so that a move gives no second one."""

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
        state = DailyState(**saved)
        state.begun = load_begun(saved["begun"]) if state.begun else None
        return state

    def _dump(self, state: DailyState) -> dict[str, Any]:
        return vars(state) | {"begun": state.begun and dump_begun(state.begun)}


def _overtakes(one: Begun, other: Begun) -> bool:
    """On the same day: it was begun earlier, or it is the same attempt played further."""
    if one.day != other.day or one.time != other.time:
        return one.day == other.day and one.time < other.time
    return (one.dealt, len(one.plays)) > (other.dealt, len(other.plays))
