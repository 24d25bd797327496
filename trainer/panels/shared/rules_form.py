"""The sheet on which the table's rules are chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from trainer.engine.chart import Chart
from trainer.engine.presets import PRESETS, preset_name
from trainer.engine.rules import RULES, Rules
from trainer.odds.solver.solution import solve
from trainer.render.chart import edge_html
from trainer.render.money import BETTING
from trainer.widgets.controls import Box, box, html, show
from trainer.widgets.panel import Panel

_CUSTOM = "Your own"


class RulesForm(Box):
    """Each choice is handed to `change` at once, as the fields to alter."""

    def __init__(self, panel: Panel, change: Callable[[dict[str, Any]], None]) -> None:
        self._change = change
        self._shown: tuple[Rules, bool] | None = None
        names = {name: name for name in (*PRESETS, _CUSTOM)}
        self._preset = panel.menu("Kind of table", names, self._choose_preset)
        self._menus = {}
        for name, rule in RULES.items():
            options = {value: option.words for value, option in rule.options.items()}
            self._menus[name] = panel.menu(rule.title, options, partial(self._choose, name))
        self._edge = html()
        super().__init__(
            [self._edge, box("bj-fields", self._preset, *self._menus.values())],
            _dom_classes=["bj-rules"],
        )

    def draw(self, rules: Rules, chart: Chart) -> None:
        self._preset.put(preset_name(rules) or _CUSTOM)
        for name, menu in self._menus.items():
            menu.put(getattr(rules, name))
        show(self._menus["blackjack_pays"], BETTING.get())
        self._menus["surrender"].disabled = not rules.peek
        self._menus["resplit_aces"].disabled = rules.max_hands == 2
        if (rules, BETTING.get()) != self._shown:
            self._edge.value = edge_html(solve(rules).edge_of(chart), chart)
            self._shown = rules, BETTING.get()

    def _choose_preset(self, name: str) -> None:
        self._change(asdict(PRESETS[name]) if name in PRESETS else {})

    def _choose(self, name: str, value: object) -> None:
        fields = {name: value}
        if fields == {"peek": False}:
            fields["surrender"] = False
        if fields == {"max_hands": 2}:
            fields["resplit_aces"] = False
        self._change(fields)
