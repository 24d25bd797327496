"""Profiles, and progress as files."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Callable
from functools import partial
from html import escape
from typing import IO

import ipywidgets as widgets

from trainer.panels.frame import Panel
from trainer.panels.parts import box, html, show
from trainer.panels.transfer import Transfer
from trainer.panels.visit import Visit
from trainer.progress import export_csv, export_progress, import_progress
from trainer.store.player_store import PlayerStore
from trainer.store.players import Profiles

_FILES = (
    "<h2>Your progress is yours</h2><p>A progress file holds every decision and round of this "
    "profile. Uploading one adds what is missing here, so nothing is doubled or lost. Its bankroll "
    "is taken only if this profile has not bet yet.</p>"
)
_PEOPLE = (
    "<h2>Profiles</h2><p>Each has its own bankroll and log. There are no passwords: anyone at "
    "this computer can open any of them.</p>"
)


class ProgressPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.frame)
        self._visit, self._profiles = visit, Profiles(visit.store.database)
        self._transfer = Transfer(self.frame, self._upload)
        self._files_said, self._people_said, self._question = html(), html(), html()
        self._who = self.menu("Playing as", {"": ""}, self._switch)
        self._name = widgets.Text(description="Name", _dom_classes=["bj-menu"])
        progress = partial(self._download, export_progress, "progress", "bjt")
        spreadsheet = partial(self._download, export_csv, "decisions", "csv")
        self._confirm = box(
            "bj-confirm bj-hidden",
            self._question,
            self.button("keep", "Keep it", self._say, key="escape"),
            self.button("really", "Yes, delete", self._delete),
        )
        files = box(
            "bj-row",
            self.button("download", "Download progress", progress, look="bj-primary"),
            self._transfer,
            self.button("csv", "Download CSV", spreadsheet),
        )
        names = box(
            "bj-row",
            self._name,
            self.button("add", "Add profile", self._add),
            self.button("rename", "Rename", self._rename),
        )
        who = box("bj-row", self._who, self.button("delete", "Delete…", self._ask))
        self.children = [
            box("bj-card", html(value=_FILES), files, self._files_said),
            box("bj-card", html(value=_PEOPLE), who, self._confirm, names, self._people_said),
        ]
        self.add_class("bj-progress-page")
        self._say()

    def refresh(self) -> None:
        self._who.put(self._visit.store.player_id, self._profiles.names())

    def _say(self, *, files: str = "", people: str = "") -> None:
        for widget, words in ((self._files_said, files), (self._people_said, people)):
            widget.value = words and f'<p role="status" class="bj-said">{escape(words)}</p>'
        show(self._confirm, False)
        self.enable(really=False)
        self.refresh()

    def _download(
        self, write: Callable[[PlayerStore, IO[bytes]], int], what: str, end: str
    ) -> None:
        store = self._visit.store
        who = re.sub(r"\W+", "-", store.name()).strip("-")
        name = f"blackjack-{what}-{who}-{self.frame.today()}.{end}"
        with tempfile.TemporaryFile() as file:
            count = write(store, file)
            self._transfer.download(name, file)
        self._say(files=f"Decisions in {name}: {count:,}.")

    def _upload(self, file: IO[bytes]) -> None:
        self._say()
        self._say(files=import_progress(self._visit.store, file))

    def _switch(self, player_id: str | None, done: str = "") -> None:
        if player_id:
            self._profiles.make_default(player_id)
        self._visit.become(player_id)
        self._name.value = ""
        self._say(people=f"{done} Now playing as {self._visit.store.name()}.".strip())

    def _add(self) -> None:
        self._switch(self._profiles.add(self._name.value))

    def _rename(self) -> None:
        self._profiles.rename(self._visit.store.player_id, self._name.value)
        self._switch(self._visit.store.player_id)

    def _ask(self) -> None:
        self._say()
        self._question.value = (
            f"Delete <b>{escape(self._visit.store.name())}</b>, with its bankroll and every "
            "decision? This cannot be undone, except from a progress file."
        )
        show(self._confirm, True)
        self.enable(really=True)

    def _delete(self) -> None:
        name = self._visit.store.name()
        self._profiles.delete(self._visit.store.player_id)
        self._switch(None, f"Deleted {name}.")
