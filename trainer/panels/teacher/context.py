"""What the board's panels share."""

from __future__ import annotations

from trainer.engine.chart import Cell
from trainer.files.gradebook import to_csv, to_xlsx
from trainer.practice.coursework.assignment import Assignment, assignments_in
from trainer.practice.coursework.listing import Listing, listings_in
from trainer.stats.assignment_tally import Tallies
from trainer.stats.class_tally import most_missed
from trainer.stats.classroom import ClassLog, labels
from trainer.stats.mark_tables import gradebook_table
from trainer.store.classroom.classes import ClassStore, find_class
from trainer.store.classroom.register import Register
from trainer.store.database import Database
from trainer.store.errors import ClassError
from trainer.store.location import Location
from trainer.widgets.binder import SpareFile
from trainer.widgets.shell import Shell
from trainer.widgets.transfer import file_name

_WRITERS = {"csv": to_csv, "xlsx": to_xlsx}


class TeacherContext:
    """The board's shell, and its class's store, register and log."""

    def __init__(self, shell: Shell, db: Location, code: str, link: str) -> None:
        database = Database(db)
        if (found := find_class(database, code)) is None:
            raise ClassError("This class has been deleted.")
        self.shell, self.name, self.link = shell, found.name, link
        self.store, self.register = ClassStore(database, code), Register(database, code)
        self.on_hub = bool(link) and not link.endswith(code)  # where accounts say who is who
        self.log = ClassLog(self.store)
        self.tallies = Tallies(self.log)
        self.projecting = self.store.settings().projecting
        self.on_the_projector = False  # the projector's own page, which only shows
        if shell.binder:
            shell.binder.make_files = self._spare_files

    def gradebook_file(self, end: str) -> tuple[str, bytes]:
        """Its name and content. `end` is "csv" or "xlsx"."""
        self.log.catch_up()
        table = gradebook_table(self.tallies, self.listings().values())
        return self.file_name("gradebook", end), _WRITERS[end](table)

    def file_name(self, what: str, end: str) -> str:
        return file_name(what, self.name, self.shell.today(), end=end)

    def _spare_files(self) -> list[SpareFile]:
        return [
            SpareFile(f"Download gradebook as {end}", *self.gradebook_file(end), button=end)
            for end in _WRITERS
        ]

    def assignments(self) -> dict[str, Assignment]:
        return assignments_in(self.store.settings())

    def listings(self) -> dict[str, Listing]:
        return listings_in(self.store.settings())

    def worst_cells(self, count: int) -> list[Cell]:
        self.log.catch_up()
        return [miss.cell for miss in most_missed(self.tallies.all_play().plays(), count)]

    def names(self) -> dict[str, str]:
        """By id. The only way that a name gets onto the board."""
        return {} if self.projecting else labels(self.log.students)
