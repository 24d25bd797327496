"""Runs that travel in a progress file, and how they join those that a player already has."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from trainer.engine.chart import CELLS, UPCARDS, Cell
from trainer.odds.thumbs import INSURANCE_CELL
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.facts import ASSIGNMENT, BLACKJACK
from trainer.practice.run import DrillState, Run
from trainer.practice.run_places import RUN_PLACES

# 2,2 and A,A that may not be split.
_ROWLESS = [Cell(kind, total, up) for kind, total in (("hard", 4), ("soft", 12)) for up in UPCARDS]


def games_by_place(assignment_ids: Collection[str]) -> dict[str, str]:
    """The places whose runs travel, for a player who has these assignments."""
    return RUN_PLACES | {f"{ASSIGNMENT} {id_}": BLACKJACK for id_ in assignment_ids}


def check_carried(place: str, state: DrillState, assignments: Mapping[str, Assignment]) -> None:
    """Raises unless every run could be played on. A saved one that cannot would block its tab."""
    game = games_by_place(assignments)[place]
    assignment = assignments.get(place.removeprefix(f"{ASSIGNMENT} "))
    if not _on_the_chart(state.picked) or any(run.over for run in state.paused):
        raise ValueError("impossible picked cells or paused runs")
    for run in state.runs:
        if run.game != game or not (_counts_agree(run) and _hands_are_possible(run)):
            raise ValueError("an impossible run")
        if place.startswith("learn") and len(run.planned) != run.length:
            raise ValueError("a run that lacks some of its hands")
        if assignment and (run.id, run.length) != (assignment.id, len(assignment.hands)):
            raise ValueError("a run of another assignment")
        if not 1 <= run.attempt <= (assignment.attempts if assignment else 1):
            raise ValueError("an attempt too many")


def _on_the_chart(cells: Collection[object]) -> bool:
    return set(cells) <= {*CELLS, *_ROWLESS, INSURANCE_CELL}


def _counts_agree(run: Run) -> bool:
    to_answer = run.length - run.answered
    if run.set == "exam" and not run.over and len(run.exam_cells) != to_answer - 1:
        return False
    return (
        len(run.misses) <= run.answered <= run.length
        and (run.answered > 0 or run.asking is not None)
        and (run.last is not None or not run.held)
        and 0 <= run.seconds < math.inf
    )


def _hands_are_possible(run: Run) -> bool:
    answers = [*run.misses, run.last] if run.last else run.misses
    return (
        (run.question is None or run.question.possible)
        and all(hand.possible for hand in run.planned_hands)
        and all(run.could_answer(answer) for answer in answers)
        and all(type(index) is int and 0 <= index < len(CELLS) for index in run.exam_cells)
        and _on_the_chart(run.picked)
    )


@dataclass(frozen=True)
class Side:
    """One of two copies of a player's progress at one place."""

    state: DrillState
    logged: Mapping[str, int]  # how many answers its log holds, by run
    lists_runs: bool = True  # a format 1 file does not say which runs are under way

    def has_passed(self, run: Run) -> bool:
        """Whether this side has played the other's run further, or has ended it."""
        for own in self.state.under_way:
            if own.id == run.id:
                return (own.attempt, own.answered) > (run.attempt, run.answered)
        needed = max(1, run.answered) if self.lists_runs else run.length
        return self.logged.get(run.id, 0) >= run.earlier_answers + needed


def joined(ours: Side, theirs: Side) -> DrillState:
    """Our settings, with every run under way on either side. Of two copies the further counts.

    A run of ours stays on the felt, and the others wait among the paused.
    """
    here, there = ours.state, theirs.state
    runs = {run.id: run for run in there.under_way if not ours.has_passed(run)}
    runs |= {run.id: run for run in here.under_way if not theirs.has_passed(run)}

    shown = _for_the_felt(here, there, runs)
    paused = [run for run in runs.values() if run is not shown]
    state = replace(here, run=shown, paused=paused, picked=here.picked or there.picked)
    if shown is not here.run:
        state.turn += 1
        if shown and not shown.over:
            state.take_up(shown)
    return state


def _for_the_felt(here: DrillState, there: DrillState, under_way: Mapping[str, Run]) -> Run | None:
    """The run that we were playing, or else theirs, or else a finished one for its summary."""
    if here.run and here.running and here.run.id in under_way:
        return under_way[here.run.id]
    if there.run and under_way.get(there.run.id) is there.run:
        return there.run
    finished = (run for run in (here.run, there.run) if run and run.over)
    return next((run for run in finished if run.id not in under_way), None)
