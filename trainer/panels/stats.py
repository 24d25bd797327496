"""The Stats tab."""

from __future__ import annotations

import pandas as pd

from trainer.figures.heatmap import heatmap_layout, heatmap_traces
from trainer.panels.frame import Frame, Panel
from trainer.panels.parts import box, html, show
from trainer.panels.plot import Plot
from trainer.practice.facts import BLACKJACK
from trainer.practice.sitting import PLACE
from trainer.render.score import empty_state, score_html
from trainer.stats.frame import to_frame
from trainer.stats.summary import score
from trainer.store.player_store import PlayerStore

_NOTHING_YET = empty_state(
    "No decisions yet",
    "Play a few hands at the table, and your accuracy for each hand and upcard will appear here.",
)
_STACK_BELOW_PIXELS = 720
_ALL = "All rule sets, mixed"
_KEY = "Each cell shows right plays / all plays. A blank cell has not come up yet."


class StatsPanel(Panel):
    def __init__(self, frame: Frame, store: PlayerStore) -> None:
        super().__init__(frame)
        self._store = store
        self._log, self._read_up_to = to_frame([]), 0
        self._score = html()
        self._empty = html(value=_NOTHING_YET)
        self._unhinted = self.switch("Unhinted only", self.refresh)
        self._chosen: str | None = None
        self._rules = self.menu("Rules", {_ALL: _ALL}, self._choose_rules)
        self._plot = Plot()
        self._heatmaps = box(
            "bj-card", box("bj-toolbar", self._unhinted, html("bj-aside", _KEY)), self._plot
        )
        self.children = [self._rules, self._score, self._empty, self._heatmaps]
        self.add_class("bj-stats")
        self.refresh()

    def _choose_rules(self, label: str) -> None:
        self._chosen = label
        self.refresh()

    def _under_chosen_rules(self) -> pd.DataFrame:
        """By default the rules last played, since other rules may have another book."""
        counts = self._log["rules"].value_counts()
        show(self._rules, len(counts) > 1)
        if len(counts) < 2:
            return self._log
        label = self._chosen or self._log["rules"].iloc[-1]
        options = {rules: f"{rules} ({count:,})" for rules, count in counts.items()}
        self._rules.put(label, options | {_ALL: _ALL})
        return self._log if label == _ALL else self._log[self._log["rules"] == label]

    def refresh(self) -> None:
        if rows := self._store.decision_rows(after=self._read_up_to):
            self._log = pd.concat([self._log, to_frame(rows)], ignore_index=True)
            self._read_up_to = rows[-1][0]
        log, unhinted_only = self._under_chosen_rules(), self._unhinted.value
        rounds, winnings = self._store.winnings(BLACKJACK, PLACE)
        self._score.value = score_html(score(log, unhinted_only=unhinted_only), rounds, winnings)
        show(self._score, rounds > 0 or not log.empty)
        show(self._empty, log.empty)
        show(self._heatmaps, not log.empty)
        if not log.empty:
            traces = heatmap_traces(log[~log["hinted"]] if unhinted_only else log)
            width = self.frame.bridge.width
            self._plot.draw(traces, heatmap_layout(stacked=width < _STACK_BELOW_PIXELS), width)
