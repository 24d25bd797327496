"""Answering a run of flash hands, each answer saved before its verdict shows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from trainer.engine.actions import Action
from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules
from trainer.practice.drill.schedule import EXAM
from trainer.practice.facts import BLACKJACK, Decision, Fact
from trainer.practice.run import DrillState, Run, dump_drill, load_drill
from trainer.practice.session import Session


class FlashSession(Session[DrillState], ABC):
    game = BLACKJACK
    activity = "drill"

    @property
    def book_allowed(self) -> bool:
        return not self.state.exam

    @property
    def can_start(self) -> bool:
        return not self.state.running

    @abstractmethod
    def table_rules(self) -> Rules:
        """The rules of a run begun now."""

    @abstractmethod
    def _begin(self, state: DrillState) -> None: ...

    @abstractmethod
    def _ask(self, state: DrillState, run: Run, unsaved: Decision | None = None) -> None:
        """Put the next hand in `run.asking`, if there is one."""

    def choose(self, **settings: Any) -> None:
        """Change `set`, `length`, `book_on`, `clock_on` or `picked`."""

        def change(state: DrillState) -> None:
            vars(state).update(settings)
            if state.run and state.run.set != EXAM:
                state.run.hinted |= state.book_on and self.book_allowed

        self._step(change, any_turn=True)

    def start(self) -> None:
        self._step(self._begin)

    def answer(self, action: Action) -> None:
        def change(state: DrillState) -> list[Fact]:
            run = state.run
            question = run.question if run else None
            if not run or not question:
                raise IllegalPlayError(f"Cannot {action} now.")
            activity = EXAM if run.set == EXAM else self.activity
            decision = self._decision(question, action, activity, run.id, hinted=run.hinted)
            run.held = not run.record(decision) and run.set != EXAM
            state.turn += 1
            if not run.held:
                self._ask(state, run, decision)
            return [decision]

        self._step(change)

    def dismiss(self) -> None:
        def change(state: DrillState) -> None:
            if state.run and state.run.held:
                state.run.held, state.run.last = False, None
                state.turn += 1
                self._ask(state, state.run)

        self._step(change)

    def _restore(self, saved: dict[str, Any]) -> DrillState:
        return load_drill(saved)

    def _dump(self, state: DrillState) -> dict[str, Any]:
        return dump_drill(state)
