"""What the board's panels share."""

from __future__ import annotations

from trainer.engine.chart import Cell
from trainer.files.gradebook import to_csv, to_xlsx
from trainer.practice.coursework.assignment import Assignment, by_id
from trainer.stats.class_tally import ClassTally, most_missed
from trainer.stats.classroom import ClassLog, gradebook, labels
from trainer.store.classroom.classes import ClassStore, find_class
from trainer.store.classroom.register import Register
from trainer.store.database import Database
from trainer.store.errors import ClassError
from trainer.store.location import Location
from trainer.widgets.binder import SpareFile
from trainer.widgets.shell import Shell
from trainer.widgets.transfer import file_name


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
        self.projecting = self.store.settings().projecting
        self.on_the_projector = False  # the projector's own page, which only shows
        if shell.binder:
            shell.binder.make_files = self._spare_files

    def _spare_files(self) -> list[SpareFile]:
        self.log.catch_up()
        table = gradebook(self.log, self.assignments().values())
        return [
            SpareFile(
                f"Download gradebook as {end}",
                file_name("gradebook", self.name, self.shell.today(), end=end),
                write(table),
                button=end,
            )
            for end, write in (("csv", to_csv), ("xlsx", to_xlsx))
        ]

    def assignments(self) -> dict[str, Assignment]:
        settings = self.store.settings()
        return by_id((*settings.collected, *settings.assignments))

    def worst_cells(self, count: int) -> list[Cell]:
        self.log.catch_up()
        tally = ClassTally(self.log)
        tally.catch_up()
        return [miss.cell for miss in most_missed(tally.plays(), count)]

    def names(self) -> dict[str, str]:
        """By id. The only way that a name gets onto the board."""
        return {} if self.projecting else labels(self.log.students)
