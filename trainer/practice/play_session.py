"""What the drill and assignments share: flash hands, marked by the book."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from trainer.engine.actions import to_action
from trainer.engine.rules import Rules
from trainer.practice.facts import BLACKJACK, Decision, Fact, Question
from trainer.practice.flash_session import Asked, FlashSession, Marked
from trainer.practice.grading import book_play
from trainer.practice.run import DrillState, Run, as_asked, dump_drill, load_drill


class PlaySession(FlashSession[DrillState]):
    """Runs that ask for a play. A subclass chooses the hands."""

    game = BLACKJACK
    activity = "drill"

    @property
    def book_allowed(self) -> bool:
        return not self.state.exam

    @abstractmethod
    def table_rules(self) -> Rules:
        """The rules of a run begun now."""

    @abstractmethod
    def _next_hand(self, run: Run, unsaved: Decision | None) -> Question: ...

    def _may_hint(self, run: Run) -> bool:
        return not run.silent

    def choose(self, **settings: Any) -> None:
        """Change `set`, `length`, `book_on`, `clock_on` or `picked`."""

        def change(state: DrillState) -> None:
            vars(state).update(settings)
            if state.run and state.book_on and self._may_hint(state.run):
                state.run.hinted = True

        self._step(change, any_turn=True)

    def _next_question(self, state: DrillState, unsaved: Fact | None) -> Asked:
        assert state.run
        state.run.hinted = state.book_on and self._may_hint(state.run)
        decision = unsaved if isinstance(unsaved, Decision) else None
        return as_asked(self._next_hand(state.run, decision))

    def _mark(self, state: DrillState, answer: str) -> Marked:
        assert state.run
        run, question, action = state.run, state.run.question, to_action(answer)
        assert question
        activity = run.set if run.silent else self.activity
        decision = self._decision(question, action, activity, run.id, hinted=run.hinted)
        if run.hinted:
            run.hinted_answers += 1
        return Marked(action == book_play(question), decision)

    def _restore(self, saved: dict[str, Any]) -> DrillState:
        return load_drill(saved)

    def _dump(self, state: DrillState) -> dict[str, Any]:
        return dump_drill(state)
