"""The sheet on which the table's rules are chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from trainer.engine.chart import Chart
from trainer.engine.presets import PRESETS, preset_name
from trainer.engine.rules import CHOICES, PAYOUTS, Rules
from trainer.odds.solver.solution import solve
from trainer.render.chart import edge_html
from trainer.widgets.controls import Box, box, html
from trainer.widgets.shell import Panel

_YES_NO = {True: "Yes", False: "No"}
_FIELDS: dict[str, tuple[str, dict[Any, str]]] = {
    "decks": ("Decks", {decks: str(decks) for decks in CHOICES["decks"]}),
    "hit_soft_17": ("Dealer on soft 17", {False: "Stands", True: "Hits"}),
    "blackjack_pays": ("Blackjack pays", PAYOUTS),
    "double_on": ("Double on", {"any": "Any two", "9-11": "9 to 11", "10-11": "10 or 11"}),
    "double_after_split": ("Double after split", _YES_NO),
    "max_hands": ("Split up to", {hands: f"{hands} hands" for hands in CHOICES["max_hands"]}),
    "resplit_aces": ("Resplit aces", _YES_NO),
    "peek": ("Hole card", {True: "Peeks", False: "None"}),
    "surrender": ("Late surrender", _YES_NO),
    "penetration": ("Cut card at", {share: f"{share:.0%}" for share in (0.5, 0.65, 0.75, 0.85)}),
}
_CUSTOM = "Your own"


class RulesForm(Box):
    """Each choice is handed to `change` at once, as the fields to alter."""

    def __init__(self, panel: Panel, change: Callable[[dict[str, Any]], None]) -> None:
        self._change = change
        self._shown: Rules | None = None
        names = {name: name for name in (*PRESETS, _CUSTOM)}
        self._preset = panel.menu("Kind of table", names, self._choose_preset)
        self._menus = {
            name: panel.menu(label, options, partial(self._choose, name))
            for name, (label, options) in _FIELDS.items()
        }
        self._edge = html()
        super().__init__(
            [self._edge, box("bj-fields", self._preset, *self._menus.values())],
            _dom_classes=["bj-rules"],
        )

    def draw(self, rules: Rules, chart: Chart) -> None:
        self._preset.put(preset_name(rules) or _CUSTOM)
        for name, menu in self._menus.items():
            menu.put(getattr(rules, name))
        self._menus["surrender"].disabled = not rules.peek
        self._menus["resplit_aces"].disabled = rules.max_hands == 2
        if rules != self._shown:
            self._edge.value = edge_html(solve(rules).edge_of(chart), chart)
            self._shown = rules

    def _choose_preset(self, name: str) -> None:
        self._change(asdict(PRESETS[name]) if name in PRESETS else {})

    def _choose(self, name: str, value: object) -> None:
        fields = {name: value}
        if fields == {"peek": False}:
            fields["surrender"] = False
        if fields == {"max_hands": 2}:
            fields["resplit_aces"] = False
        self._change(fields)
