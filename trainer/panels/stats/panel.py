"""The Stats tab."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import pandas as pd

from trainer.engine.chart import Cell
from trainer.engine.rules import Rules, rules_from_label
from trainer.figures.heatmap import MEASURES, SOLID_FROM, cell_at, draw_heatmap
from trainer.figures.trends import draw_bankroll, draw_leaks, draw_learning
from trainer.panels import tabs
from trainer.panels.context import PlayerContext
from trainer.panels.stats.cell_sheet import FIRST_CELL, CellSheet
from trainer.practice.baccjack.dealers_quiz import DealersQuiz
from trainer.practice.baccjack.session import BaccJackSession
from trainer.practice.drill.session import DrillSession
from trainer.practice.facts import BACCJACK, BLACKJACK, utc_now
from trainer.render.blocks import empty_state
from trainer.render.drawing import Drawing
from trainer.render.score import (
    history_html,
    leaks_html,
    luck_words,
    quiz_score_html,
    score_html,
)
from trainer.stats.dataframes import with_mistakes
from trainer.stats.history import Filters, History
from trainer.stats.leaks import BET, Leak, your_edge
from trainer.stats.summary import in_cell, score
from trainer.widgets.controls import box, html, show
from trainer.widgets.panel import Panel
from trainer.widgets.plot import Plot

_NOTHING_YET = empty_state(
    "No decisions yet",
    "Play a few hands at the table, and your accuracy for each hand and upcard will appear here.",
)
_NO_MATCH = "No decisions match these filters."
_CELLS = f"Blank: not seen. Faded: fewer than {SOLID_FROM} plays. Click any cell to look it up."
_CURVE = "From answers with the chart off. Hands not yet asked are estimated from similar ones."
_VIEWS = {
    "accuracy": ("Accuracy", f"Right plays / all plays. {_CELLS}"),
    "cost": ("Cost", f"Lost per decision; 1.00 is a whole hand's worth. {_CELLS}"),
    "time": ("Answer time", f"Median seconds. {_CELLS}"),
    "count": ("Count", _CELLS),
    "leaks": ("All leaks", "Weighted by how often each hand is really dealt."),
    "learning": ("Learning curve", _CURVE),
    "bankroll": ("Bankroll", ""),
}
_UNPRICED_VIEWS = ("accuracy", "time", "count", "learning")
_GAMES = {BLACKJACK: "Blackjack", BACCJACK: "Bacc·Jack: be the dealer"}
_ACTIVITIES = {
    "": "All",
    "table": "Table",
    "drill": "Drill",
    "exam": "Exam",
    "daily": "Daily",
    "assignment": "Assignments",
    "poll": "Ask the room",
}
_PERIODS = {0: "All time", 1: "Today", 7: "Last 7 days", 30: "Last 30 days"}
_MIXED = {"": "All rule sets, mixed"}


class StatsPanel(Panel):
    """Filters, the score, the worst leaks and one figure."""

    def __init__(self, context: PlayerContext, plot: Plot) -> None:
        super().__init__(context.shell)
        self._context, self._history = context, History(context.store)
        self._filters, self._follow_rules = Filters(), True
        self._drawn: object = None
        self._leaks: list[Leak] = []

        def filter_by(name: str) -> Callable[[Any], None]:
            return lambda value: self._filter(name, value)

        self._rules = self.menu("Rules", _MIXED, filter_by("rules"))
        self._game = self.menu("Game", _GAMES, filter_by("game"))
        self._view = self.menu("Show", {"accuracy": ""}, lambda _: self.refresh())
        self._toolbar = box(
            "bj-toolbar",
            self._game,
            self.menu("Activity", _ACTIVITIES, filter_by("activity")),
            self.menu("Period", _PERIODS, filter_by("days")),
            self._rules,
            self.switch("Unhinted only", filter_by("unhinted_only")),
        )
        self._score, self._worst, self._key = html(), html(), html("bj-aside")
        self._empty = html(value=_NOTHING_YET)
        self._sheet = CellSheet(self, self._history_of, self._its_drill, self._drill)
        self._plot, plot.clicked = plot, self._clicked
        look_up = self.button("cell", "Look up a cell", self._look_up, look="bj-small")
        drill_leaks = self.button("leaks", "Drill these", self._drill_leaks, look="bj-small")
        self._leak_card = box("bj-card bj-leak-card", self._worst, drill_leaks)
        self._cards = box(
            "bj-stats",
            self._leak_card,
            box(
                "bj-card",
                box("bj-toolbar", self._view, self._key, look_up),
                self._plot,
                self._sheet,
            ),
        )
        self.children = [self._toolbar, self._score, self._empty, self._cards]
        self.add_class("bj-stats")
        self.refresh()

    def refresh(self) -> None:
        history, width = self._history, self.shell.bridge.width
        if history.catch_up() or self._drawn is None:
            self._list_choices()
            self._drawn = None
        drawn = (self._filters, self._view.value, width, self.shell.today())
        if drawn == self._drawn:
            return
        log, rounds = self._narrow(history.decisions), self._narrow(history.rounds)
        played = not history.decisions.empty
        show(self._toolbar, played)
        show(self._score, played or not history.rounds.empty)
        show(self._empty, not played)
        show(self._cards, played)
        if played:
            view = self._view.value
            self._key.value = _NO_MATCH if log.empty else _VIEWS[view][1]
            show(self._plot, view != "bankroll" or len(rounds) > 0)
            self._plot.draw(self._drawing(view, log, rounds, width), width)
            self._sheet.turn_to(self._sheet.cell if view in MEASURES else None)
            show(self.buttons["cell"], view in MEASURES)
        self._sum_up(log, rounds)  # last, so that it is worked out while the browser draws
        self._drawn = drawn

    def _sum_up(self, log: pd.DataFrame, rounds: pd.DataFrame) -> None:
        edge = your_edge(log)
        self._leaks = edge.leaks[:3]
        priced = self._filters.game == BLACKJACK
        if priced:
            self._score.value = score_html(score(log), edge, len(rounds), rounds["net"].sum())
        else:
            self._score.value = quiz_score_html(score(log))
        show(self._leak_card, priced)
        self._worst.value = leaks_html(self._leaks, BET)
        self.enable(leaks=bool(self._leaks))

    def _narrow(self, log: pd.DataFrame) -> pd.DataFrame:
        return self._filters.apply(log, utc_now(), self.shell.zone())

    def _drawing(self, view: str, log: pd.DataFrame, rounds: pd.DataFrame, width: int) -> Drawing:
        if view in MEASURES:
            return draw_heatmap(log, view, width)
        if view != "bankroll":
            return draw_leaks(log) if view == "leaks" else draw_learning(log)
        rounds = with_mistakes(rounds, self._history.decisions)
        self._key.value = luck_words(rounds) if len(rounds) else "No rounds at the table yet."
        return draw_bankroll(rounds)

    def _list_choices(self) -> None:
        log = self._history.decisions
        games = set(log["game"].unique())
        if games and self._filters.game not in games:
            self._filters = replace(self._filters, game=next(iter(games)))
        game = self._filters.game
        self._game.put(game)
        show(self._game, BACCJACK in games)
        views = {
            name: _VIEWS[name][0] for name in (_VIEWS if game == BLACKJACK else _UNPRICED_VIEWS)
        }
        if not self.shell.betting:
            views.pop("bankroll", None)
        self._view.put(self._view.value if self._view.value in views else "accuracy", views)

        # Until the player chooses, only the rules last played: others may have another book.
        played = log["rules"][log["game"] == game] if len(games) > 1 else log["rules"]
        counts = played.value_counts()
        if self._follow_rules:
            self._filters = replace(self._filters, rules=played.iloc[-1] if len(counts) > 1 else "")
        options = {label: f"{label} ({count:,})" for label, count in counts.items()}
        self._rules.put(self._filters.rules, options | _MIXED)
        show(self._rules, len(counts) > 1)

    def _filter(self, name: str, value: Any) -> None:
        if name == "rules":
            self._follow_rules = False
        self._filters = replace(self._filters, **{name: value})
        if name == "game":
            self._follow_rules, self._drawn = True, None
        self.refresh()

    def _look_up(self) -> None:
        self._sheet.turn_to(
            self._sheet.cell or next((leak.cell for leak in self._leaks), FIRST_CELL)
        )

    def _clicked(self, title: str, upcard: object, hand: object) -> None:
        if cell := cell_at(title, upcard, hand):
            with self.shell.reporting():
                self._sheet.turn_to(cell)
                self.shell.look_up.open_for(self._rules_shown(), self._filters.game, cell)

    def _rules_shown(self) -> Rules:
        """Those of the latest decision in the figure."""
        labels = self._narrow(self._history.decisions)["rules"]
        if self._filters.game == BLACKJACK and len(labels):
            return rules_from_label(labels.iloc[-1])
        return self._its_drill().table_rules()

    def _history_of(self, cell: Cell) -> str:
        plays = self._narrow(in_cell(self._history.decisions, cell))
        return history_html(cell, plays, self.shell.zone())

    def _drill_leaks(self) -> None:
        self._drill([leak.cell for leak in self._leaks])

    def _its_drill(self) -> DrillSession:
        kind = DrillSession if self._filters.game == BLACKJACK else DealersQuiz
        return kind(self._context.store, zone=self.shell.zone)

    def _drill(self, cells: list[Cell]) -> None:
        self._its_drill().start_on(cells)
        self._sheet.turn_to(None)
        if self._filters.game == BACCJACK:
            BaccJackSession(self._context.store).choose(quiz=True)
            self.shell.go_to(tabs.BACCJACK.title)
        else:
            self.shell.go_to(tabs.DRILL.title)
