"""The chart that a player has brought."""

from __future__ import annotations

from dataclasses import dataclass, field

from trainer.engine.chart import Chart, from_codes
from trainer.engine.rules import Rules
from trainer.practice.session import Session


@dataclass
class OwnChartState:
    """The chart's codes in the order of its cells, and the notes made when it was read."""

    turn: int = 0
    codes: str = ""
    notes: list[str] = field(default_factory=list)


class OwnChartSession(Session[OwnChartState]):
    """One view of the chart that a player has brought."""

    place = "own chart"
    plain = OwnChartState

    def at(self, rules: Rules) -> Chart | None:
        codes = self.state.codes.split()
        return from_codes(codes, rules, self.state.notes) if codes else None

    def keep(self, chart: Chart) -> None:
        def change(state: OwnChartState) -> None:
            state.codes, state.notes = " ".join(chart.values()), list(chart.notes)

        self._step(change)
