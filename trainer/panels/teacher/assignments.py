"""The board's Assignments tab."""

from __future__ import annotations

import random
from dataclasses import replace
from typing import Any

from trainer.engine.rules import HOME
from trainer.odds.book import book
from trainer.panels.shared.rules_form import RulesForm
from trainer.panels.teacher.context import TeacherContext
from trainer.practice.coursework.assignment import (
    MOST_RETAKES,
    Assignment,
    from_code,
    link_to,
    numbered_titles,
)
from trainer.practice.coursework.composing import choose_hands, learn_assignment
from trainer.practice.days import end_of
from trainer.practice.drill.schedule import SETS
from trainer.practice.drill.session import LENGTHS
from trainer.practice.facts import ClassSettings
from trainer.practice.learn.path import CHECK
from trainer.practice.learn.units import UNITS
from trainer.render.blocks import said
from trainer.render.coursework.terms import terms_words
from trainer.render.markup import markup
from trainer.services.hand_ins import set_assignment
from trainer.widgets.confirm import Confirm, copy_button
from trainer.widgets.controls import DateField, box, html, show
from trainer.widgets.panel import Panel

_WORST = 10
_LEARN = {key: f"Unit {n}: {unit.title}" for n, (key, unit) in enumerate(UNITS.items(), start=1)}
_LEARN[CHECK] = "Check: Ready for the table?"
_SETS = (
    {"smart": "The whole chart"}
    | {name: SETS[name] for name in ("hard", "soft", "pair", "close")}
    | {"picked": "The class's worst hands"}
    | _LEARN
)
_RETAKES = {0: "None"} | {n: str(n) for n in range(1, MOST_RETAKES + 1)}
_HOMEWORK = markup(
    "<h2>As homework</h2><p>Send students this link. They open it, or paste it under Assignments "
    "in their Drill tab. Each sends you back a hand-in file: drop those anywhere on this board.</p>"
    "<p>The link is for a trainer on the student's own computer. If they use a website, such as "
    "Binder, type its address below.</p>"
)


class AssignPanel(Panel):
    """Sets assignments, and gives their links for homework."""

    def __init__(self, context: TeacherContext) -> None:
        super().__init__(context.shell)
        self._context, self._rules = context, HOME
        self._title, self._said = self.field("Title"), html()
        self._set = self.menu("Hands from", _SETS, self._choose_set)
        self._length = self.menu("How many", {n: str(n) for n in LENGTHS}, lambda _: None)
        self._length.put(20)
        self._book = self.switch("Allow the chart", lambda _: None)
        self._due = DateField("Due (optional)")
        self._retakes = self.menu("Retakes", _RETAKES, lambda _: None)
        self._form = RulesForm(self, self._change_rules)
        self._form.draw(HOME, book(HOME))
        making = box(
            "bj-card",
            html(value=markup("<h2>New assignment</h2>")),
            box("bj-row", self._title, self._set, self._length),
            box("bj-row", self._due, self._retakes),
            box(
                "bj-row bj-spread",
                self._book,
                self.button("set", "Set it", self._make, look="bj-primary"),
            ),
            self._said,
            self._form,
        )
        self._which = self.menu("Assignment", {"": ""}, lambda _: self.refresh())
        self._home = self.field("Where students open the trainer", self._move_home)
        self._home.put(context.store.settings().home)
        self._link, self._confirm = html(), Confirm(self)
        copy, copied = copy_button(self, "copy", "Copy link")
        self._sharing = box(
            "bj-card",
            html(value=_HOMEWORK),
            box("bj-row", self._which, self.button("remove", "Remove…", self._ask)),
            self._confirm,
            self._link,
            box("bj-row", self._home, copy),
            copied,
        )
        self.children = [making, self._sharing]
        self.add_class("bj-cards")
        self.refresh()

    def refresh(self) -> None:
        self._show(self._which.value)

    def redraw(self) -> None:
        """The rules' cost is given in dollars or in points."""
        self._form.draw(self._rules, book(self._rules))

    def _show(self, id_: str) -> None:
        known = self._context.assignments()
        show(self._sharing, bool(known))
        if known:
            chosen = known.get(id_) or list(known.values())[-1]
            self._which.put(chosen.id, numbered_titles(known))
            self._link.value = markup(
                '<h3>{terms}</h3><pre class="bj-share bj-long" tabindex="0">{link}</pre>',
                terms=terms_words(chosen, self.shell.zone()),
                link=link_to(chosen.code, self._home.value.strip(), betting=self.shell.betting),
            )

    def _change_rules(self, fields: dict[str, Any]) -> None:
        self._rules = replace(self._rules, **fields)
        self.redraw()

    def _choose_set(self, name: str) -> None:
        show(self._length, name not in _LEARN)  # those have a length of their own
        show(self._retakes, name != CHECK)

    def _make(self) -> None:
        name, rng = self._set.value, random.Random()
        title = " ".join(self._title.value.split()) or _SETS[name]
        if name in _LEARN:
            assignment = learn_assignment(name, title, self._rules, self._book.value, rng)
        else:
            worst = self._context.worst_cells(_WORST)
            hands = choose_hands(name, self._length.value, self._rules, worst, rng)
            assignment = Assignment(title, hands, self._book.value)
        due = end_of(self._due.value, self.shell.zone()) if self._due.value else None
        retakes = 0 if name == CHECK else self._retakes.value
        assignment = replace(assignment, due=due, retakes=retakes)
        set_assignment(self._context.store, assignment)
        self._title.put("")
        self._said.value = said(f"{title} is set. Follow it in the Class tab, under Show.")
        self._show(assignment.id)

    def _move_home(self, home: str) -> None:
        self._context.store.change(lambda settings: replace(settings, home=home))
        self.refresh()

    def _ask(self) -> None:
        chosen = self._context.assignments()[self._which.value]

        def remove() -> None:
            def without(settings: ClassSettings) -> ClassSettings:
                assignments, collected = (
                    tuple(code for code in codes if from_code(code).id != chosen.id)
                    for codes in (settings.assignments, settings.collected)
                )
                return replace(settings, assignments=assignments, collected=collected)

            self._context.store.change(without)
            self.refresh()

        question = markup("Remove <b>{}</b> and its columns of the gradebook?", chosen.title)
        self._confirm.ask(question, "remove", remove)
