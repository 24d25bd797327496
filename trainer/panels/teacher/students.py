"""The board's Students tab: passes, names, the roster, and deleting."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import IO

from trainer.files.sheets import check_size
from trainer.panels.teacher.context import TeacherContext
from trainer.render.blocks import said
from trainer.render.markup import markup
from trainer.render.words import plural
from trainer.services.hand_ins import take_roster
from trainer.store.classroom.admission import PASS_MINUTES, issue_pass
from trainer.store.errors import ClassError
from trainer.widgets.confirm import Confirm
from trainer.widgets.controls import Choices, box, html, show
from trainer.widgets.panel import Panel
from trainer.widgets.transfer import Arrival, Upload

_NOBODY = {"": "Choose a student"}
_ROSTER = markup(
    "<h2>Roster</h2><p>Optional: a CSV or xlsx list of names, so that the gradebook also shows "
    "who did nothing. Students are matched to it by the name that they give.</p>"
)


class StudentsPanel(Panel):
    """The teacher's changes to who is in the class."""

    def __init__(self, context: TeacherContext) -> None:
        super().__init__(context.shell)
        self._context, self._said, self._confirm = context, html(), Confirm(self)
        self._who = self.menu("Student", _NOBODY, lambda _: self._say(""))
        self._other = self.menu("Is the same person as", _NOBODY, lambda _: self._say(""))
        self._name = self.field("New name")
        one = box(
            "bj-card",
            html(value=markup("<h2>One student</h2>")),
            box(
                "bj-row",
                self._who,
                self.button("pass", "Re-admit", self._readmit),
                self.button("delete", "Delete…", self._delete),
            ),
            box("bj-row", self._name, self.button("rename", "Rename", self._rename)),
            box("bj-row", self._other, self.button("merge", "Merge…", self._merge)),
        )
        roster = Upload(self.shell, "Upload roster", self._wanted, self._take_roster)
        delete = self.button("delete-class", "Delete the class…", self._delete_class)
        everyone = box("bj-card", html(value=_ROSTER), box("bj-row bj-spread", roster, delete))
        self._joining = self.switch("Let new students join", self._allow_joining)
        self._several = Choices("Students to remove")
        many = box(
            "bj-card",
            html(value=markup("<h2>Several students</h2>")),
            *([] if context.on_hub else [self._joining]),
            self._several,
            box(
                "bj-row",
                self.button("idle", "Choose those who joined and never played", self._choose_idle),
                self.button("remove-chosen", "Remove…", self._delete_several),
            ),
        )
        self.children = [one, many, everyone, box("bj-wide", self._confirm, self._said)]
        show(self.buttons["pass"], not context.on_hub)
        self.add_class("bj-cards")
        self.refresh()

    def refresh(self) -> None:
        self._context.log.catch_up()
        options = _NOBODY | self._context.names()
        for menu in (self._who, self._other):
            menu.put(menu.value if menu.value in options else "", options)
        self._several.offer(self._context.names())
        self._joining.put(self._context.store.settings().joining)
        if self._context.projecting:  # these may hold names
            self._confirm.dismiss()
            self._said.value = ""

    def _allow_joining(self, allowed: bool) -> None:
        self._context.store.change(lambda settings: replace(settings, joining=allowed))

    def _choose_idle(self) -> None:
        self._say("")
        log = self._context.log
        played = set(log.decisions["player_id"].unique())
        idle = (student for student in log.students if student.claimed and not student.keys.main)
        self._several.value = [student.id for student in idle if student.id not in played]

    def _delete_several(self) -> None:
        chosen = self._several.value
        if not chosen:
            raise ClassError("Choose some students first. Hold Shift or Ctrl to choose several.")
        students = plural(len(chosen), "student")
        delete = partial(self._context.register.delete, *chosen)
        question = f"Delete {students} and all their work?"
        self._after_asking(question, "delete", delete, f"Deleted {students}.")

    def _say(self, words: str) -> None:
        self._confirm.dismiss()
        self._said.value = said(words)
        self.refresh()

    def _chosen(self, id_: str) -> tuple[str, str]:
        if not id_:
            raise ClassError("Choose a student first.")
        return id_, self._context.names()[id_]

    def _after_asking(self, question: str, verb: str, act: Callable[[], None], done: str) -> None:
        def go_ahead() -> None:
            act()
            self._say(done)

        self._say("")
        self._confirm.ask(f"{question} This cannot be undone.", verb, go_ahead)

    def _readmit(self) -> None:
        (id_, name), store = self._chosen(self._who.value), self._context.store
        self._say("")
        self._said.value = markup(
            '<div class="bj-tile" role="status"><span>Pass for {name}</span><b>{letters}</b>'
            "They open the class link and choose “I have a pass”. It works once, for {minutes} "
            "minutes, and signs their old device out.</div>",
            name=name,
            letters=issue_pass(store.database, store.code, id_),
            minutes=PASS_MINUTES,
        )

    def _rename(self) -> None:
        id_, name = self._chosen(self._who.value)
        self._context.register.rename(id_, self._name.value)
        self._context.store.change(lambda settings: replace(settings, renames=settings.renames + 1))
        self._say(f"{name} is now {self._name.value}.")
        self._name.put("")

    def _merge(self) -> None:
        (extra, name), (kept, other) = map(self._chosen, (self._who.value, self._other.value))
        merge = partial(self._context.register.merge, extra, kept)
        question = f"Give all of {name}'s work to {other}? " + (
            "Both rows' Hub accounts will open this one record."
            if self._context.on_hub
            else f"Only {name}'s device stays signed in."
        )
        self._after_asking(question, "merge", merge, "Merged.")

    def _delete(self) -> None:
        id_, name = self._chosen(self._who.value)
        delete = partial(self._context.register.delete, id_)
        self._after_asking(
            f"Delete {name} and all their work?", "delete", delete, f"Deleted {name}."
        )

    def _delete_class(self) -> None:
        question = f"Delete {self._context.name}, with every student's work and its links?"
        self._after_asking(question, "delete", self._context.store.delete, "The class is deleted.")

    def _wanted(self, arrival: Arrival) -> bool:
        self._say("")
        check_size(arrival.size)
        return True

    def _take_roster(self, _: Arrival, file: IO[bytes]) -> None:
        self._say(take_roster(self._context.store, file.read()))
