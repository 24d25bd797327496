"""The board's Class tab: who is here, how they do, and the gradebook."""

from __future__ import annotations

import io
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainer.engine.rules import HOME, rules_from_label
from trainer.figures.heatmap import cell_at, draw_heatmap
from trainer.files.gradebook import Table, to_csv, to_xlsx
from trainer.panels.shared.chart_tools import ChartTools
from trainer.panels.teacher.context import TeacherContext
from trainer.practice.coursework.assignment import numbered_titles
from trainer.practice.daily.share import in_order, shared
from trainer.render.coursework import board as render
from trainer.stats.classroom import gradebook, marks, most_missed
from trainer.widgets.controls import box, html, show
from trainer.widgets.panel import Panel
from trainer.widgets.plot import Plot
from trainer.widgets.transfer import Transfer, file_name

_ALL_PLAY, _EVERYONE = {"": "All play"}, {"": "The whole class"}
_TWO_COLUMNS_FROM, _SIDE_PIXELS = 1000, 428  # as in board.css


class Overview(Panel):
    """Follows the class's play as it happens."""

    def __init__(self, context: TeacherContext) -> None:
        super().__init__(context.shell)
        self._context, self._transfer = context, Transfer(context.shell)
        self._drawn: object = None
        self._work = self.menu("Show", _ALL_PLAY, lambda _: self.refresh())
        self._who = self.menu("Heatmap of", _EVERYONE, lambda _: self.refresh())
        self._tiles, self._mixed = html(), html("bj-aside")
        self._students, self._missed, self._daily = (html("bj-card") for _ in range(3))
        self._plot, self._rules = Plot(), HOME
        self._plot.clicked = self._clicked
        books = [
            self.button(
                end, f"Gradebook as {name}", partial(self._download, write, end), look="bj-small"
            )
            for name, end, write in (("CSV", "csv", to_csv), ("xlsx", "xlsx", to_xlsx))
        ]
        code = "" if context.on_hub else context.store.code
        join = [html("bj-card", render.join_html(context.link, code))] if context.link else []
        self._tools = ChartTools(self)
        choices = box("bj-toolbar", self._who, self._mixed, self._tools)
        heatmap = box("bj-card", choices, self._plot)
        self.children = [
            box("bj-toolbar bj-wide", self._work, *books, self._transfer),
            box("bj-stack", *join, self._students, self._daily),
            box("bj-stack", self._tiles, self._missed, heatmap),
        ]
        self._missed.add_class("bj-across")
        self.add_class("bj-overview")
        self.refresh()

    def refresh(self) -> None:
        context, log = self._context, self._context.log
        log.catch_up()
        names, assignments = context.names(), context.assignments()
        for menu, options in (
            (self._work, _ALL_PLAY | numbered_titles(assignments)),
            (self._who, _EVERYONE | names),
        ):
            menu.put(menu.value if menu.value in options else "", options)
        results = context.store.dailies(self.shell.today()).items()
        ranked = in_order(
            [replace(shared(d, ""), name=names.get(id_, "A student")) for id_, d in results]
        )
        self._daily.value = render.daily_html(ranked)

        view = (self._work.value, self._who.value, self.shell.bridge.width, log.version)
        if (view, names, log.students) == self._drawn:
            return
        assignment = assignments.get(self._work.value)
        plays, hands = log.of(assignment), len(assignment.hands) if assignment else 0
        scores = marks(plays)
        self._tiles.value = render.tiles_html(log.students, scores, hands)
        show(self._students, not context.projecting)
        listed = [] if context.projecting else log.students
        self._students.value = render.students_html(listed, names, scores, hands)
        self._missed.value = render.missed_html(most_missed(plays, 5))
        if self._who.value:
            plays = plays[plays["player_id"] == self._who.value]
        self._rules = assignment.rules if assignment else HOME
        if len(plays):
            self._rules = rules_from_label(plays["rules"].mode().iloc[0])
        self._tools.follow(self._rules)
        count = plays["rules"].nunique()
        mixed = f"Mixes {count} rule sets, each marked by its own book."
        self._mixed.value = mixed if count > 1 else ""
        width = self.shell.bridge.width
        if width >= _TWO_COLUMNS_FROM:
            width -= _SIDE_PIXELS
        self._plot.draw(draw_heatmap(plays, "accuracy", width), width)
        self._drawn = view, names, log.students

    def _clicked(self, title: str, upcard: object, hand: object) -> None:
        if cell := cell_at(title, upcard, hand):
            with self.shell.reporting():
                self.shell.look_up.open_for(self._rules, cell=cell)

    def _download(self, write: Callable[[Table], bytes], end: str) -> None:
        context = self._context
        context.log.catch_up()
        content = write(gradebook(context.log, context.assignments().values()))
        name = file_name("gradebook", context.name, self.shell.today(), end=end)
        self._transfer.download(name, io.BytesIO(content))
