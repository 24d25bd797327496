"""Help from outside a decision's own page: when it is closed, and which decisions it hints."""

from __future__ import annotations

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from trainer.engine.chart import Cell
from trainer.errors import TrainerError
from trainer.practice.coursework.assignment import Assignment, by_id
from trainer.practice.coursework.homework import HomeworkSession
from trainer.practice.coursework.session import assignment_place
from trainer.practice.daily.session import DailySession
from trainer.practice.facts import ClassSettings, Question, SessionStore
from trainer.practice.grading import cell_for, question_in
from trainer.practice.play_session import PlaySession
from trainer.practice.run import DrillState, dump_drill, load_drill
from trainer.practice.run_places import RUN_PLACES
from trainer.practice.session import Session
from trainer.practice.table.session import TableSession
from trainer.practice.table.state import TableState


class LookUpClosedError(TrainerError):
    """The player is being tested, so no hand may be looked up."""

    def __init__(self, until: str) -> None:
        super().__init__(f"Look-up is closed until {until}.")


class Hints:
    """One player's waiting decisions, in whichever tab or page they wait."""

    def __init__(self, store: SessionStore, settings: Callable[[], ClassSettings]) -> None:
        self._store, self._settings = store, settings

    def require_open(self) -> None:
        """Raises during a poll, an exam (paused or not), a daily or a locked assignment."""
        settings = self._settings()
        if settings.poll and not settings.revealed:
            raise LookUpClosedError("your teacher reveals the answer")
        for place in RUN_PLACES:
            for run in SavedRun(self._store, place).state.under_way:
                if run.silent:
                    raise LookUpClosedError(f"your {run.set} is finished or abandoned")
        begun = DailySession(self._store).state.begun
        if begun and not begun.attempt.finished:
            raise LookUpClosedError("you finish the daily challenge")
        for work in self._assignments():
            locked = not work.show_chart
            if locked and SavedRun(self._store, assignment_place(work)).state.under_way:
                raise LookUpClosedError(f"you finish the assignment “{work.title}”")

    def give(self, cells: Container[Cell] | None = None) -> bool:
        """Make the waiting decisions hinted: all, or those in `cells`. True if there are any."""
        helped = partial(_is_among, cells)
        places = [*RUN_PLACES, *map(assignment_place, self._assignments())]
        sessions = [SavedRun(self._store, place) for place in places]
        found = [session.hint(helped) for session in sessions]
        return SavedTable(self._store).hint(helped) or any(found)

    def _assignments(self) -> list[Assignment]:
        codes = (*HomeworkSession(self._store).state.codes, *self._settings().assignments)
        return list(by_id(codes).values())


class HintsApart(Hints):
    """For a panel that a notebook has set up. Help there hints only that panel's own decision."""

    def __init__(
        self, store: SessionStore, own: SavedRun | SavedTable, closed_until: str = ""
    ) -> None:
        super().__init__(store, ClassSettings)
        self._own, self._closed_until = own, closed_until

    def require_open(self) -> None:
        super().require_open()
        if self._closed_until:
            raise LookUpClosedError(self._closed_until)

    def give(self, cells: Container[Cell] | None = None) -> bool:
        return self._own.hint(partial(_is_among, cells))


def _is_among(cells: Container[Cell] | None, question: Question | None) -> bool:
    return question is not None and (cells is None or cell_for(question) in cells)


class SavedTable(TableSession):
    """The table at any place."""

    def __init__(self, store: SessionStore, place: str = TableSession.place) -> None:
        self.place = place
        super().__init__(store)

    def hint(self, helped: Callable[[Question | None], bool]) -> bool:
        def change(state: TableState) -> None:
            state.hinted |= helped(question_in(state.round))

        found = helped(question_in(self.state.round))
        if found and not self.state.hinted:
            self._step(change, any_turn=True)
        return found


class SavedRun(Session[DrillState]):
    """The run of hands at any place, whichever activity it belongs to."""

    upgrades = PlaySession.upgrades

    def __init__(self, store: SessionStore, place: str) -> None:
        self.place = place
        super().__init__(store)

    def hint(self, helped: Callable[[Question | None], bool]) -> bool:
        def change(state: DrillState) -> None:
            if state.run:
                state.run.hinted |= helped(state.run.question)

        run = self.state.run
        if run is None or not helped(run.question):
            return False
        if not run.hinted:
            self._step(change, any_turn=True)
        return True

    def _restore(self, saved: dict[str, Any]) -> DrillState:
        return load_drill(saved)

    def _dump(self, state: DrillState) -> dict[str, Any]:
        return dump_drill(state)
