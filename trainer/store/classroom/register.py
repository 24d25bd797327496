"""Who is in a class. A student is a player; a name is never enough to open one's record."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

import sqlalchemy as sa

from trainer.practice.coursework.student_keys import StudentKeys
from trainer.practice.facts import Decision
from trainer.store.classroom.names import alike, likeness
from trainer.store.database import Database, retried
from trainer.store.errors import ClassError
from trainer.store.fact_kinds import DECISIONS
from trainer.store.players import add_player, checked_name, delete_player, name_key, require_player
from trainer.store.schema import FACT_TABLES, aliases, classes, decisions, players, states, students

MOST_STUDENTS = 400
_NO_KEYS = StudentKeys()


class Student(NamedTuple):
    """A line of the register."""

    id: str
    name: str
    keys: StudentKeys
    here: bool
    claimed: bool  # someone has joined as them or handed in; otherwise only a line of the roster


_CLAIMED = students.c.device_hash.is_not(None) | sa.exists().where(
    aliases.c.player_id == students.c.player_id
)
_STUDENTS = sa.select(players, students, _CLAIMED.label("claimed")).join(students)


def _keys_in(row: sa.Row[Any]) -> StudentKeys:
    return StudentKeys(row.school_id, row.email, row.login, row.section, row.canvas_id)


def _key_columns(keys: StudentKeys) -> dict[str, str]:
    columns = asdict(keys)
    columns["school_id"] = columns.pop("id")
    return columns


def students_in(connection: sa.Connection, code: str) -> list[Student]:
    rows = connection.execute(_STUDENTS.where(students.c.class_code == code))
    found = (
        Student(r.id, r.name, _keys_in(r), r.here_until > time.time(), r.claimed) for r in rows
    )
    return sorted(found, key=lambda s: (name_key(s.name), s.keys.main, s.id))


def enrol(connection: sa.Connection, code: str, name: str, keys: StudentKeys = _NO_KEYS) -> str:
    if connection.scalar(sa.select(classes.c.code).filter_by(code=code)) is None:
        raise ClassError("This class has been deleted.")
    size = connection.execute(sa.select(sa.func.count()).where(students.c.class_code == code))
    if size.scalar_one() >= MOST_STUDENTS:
        raise ClassError(f"This class is full: it holds at most {MOST_STUDENTS} students.")
    player_id = add_player(connection, checked_name(name))
    connection.execute(
        students.insert(), {"player_id": player_id, "class_code": code, **_key_columns(keys)}
    )
    return player_id


def namesakes(connection: sa.Connection, code: str, name: str) -> list[Student]:
    """The students with a name like this. It may end in a roster id, as on the board."""
    name = checked_name(name)
    return [
        student
        for student in students_in(connection, code)
        if alike(name, student.name) or alike(name, f"{student.name} {student.keys.main}")
    ]


def _free_line(same: Sequence[Student]) -> bool:
    """Just one of these namesakes is listed, and nobody has come as them yet."""
    return len(same) == 1 and not same[0].claimed


class Taken(NamedTuple):
    """Where a hand-in was filed, and how many of its answers were new."""

    id: str
    student: str  # the name in the class
    added: int
    namesake: bool  # a new student, beside another of that name


class Register:
    """The students of one class, and the teacher's changes to that list."""

    def __init__(self, database: Database, code: str) -> None:
        self._database, self._code = database, code

    @retried
    def students(self) -> list[Student]:
        with self._database.reading() as connection:
            return students_in(connection, self._code)

    @retried
    def any_merged(self, player_ids: Collection[str]) -> bool:
        """Whether any of these former students was merged into another, and not deleted."""
        query = sa.select(aliases.c.player_id).where(aliases.c.elsewhere.in_(player_ids))
        with self._database.reading() as connection:
            return connection.scalar(query.limit(1)) is not None

    def add_roster(self, lines: Sequence[tuple[str, StudentKeys]]) -> int:
        """Adds the (name, keys) lines that the class lacks, all or none, and says how many."""
        with self._database.writing() as connection:
            present = students_in(connection, self._code)
            noted = Counter((likeness(s.name), s.keys.main) for s in present if s.keys.main)
            unnoted = [student for student in present if not student.keys.main]
            added = 0
            for name, keys in lines:
                key = likeness(name)
                same = next((s for s in unnoted if likeness(s.name) == key), None)
                if noted[key, keys.main] > 0:
                    noted[key, keys.main] -= 1
                elif same:
                    unnoted.remove(same)
                    connection.execute(
                        students.update().filter_by(player_id=same.id), _key_columns(keys)
                    )
                else:
                    enrol(connection, self._code, name, keys)
                    added += 1
            return added

    def would_enrol(self, elsewhere: str, name: str) -> bool:
        """Whether `take` would add a student."""
        with self._database.reading() as connection:
            if self._owner(connection, elsewhere):
                return False
            return not _free_line(namesakes(connection, self._code, name))

    def _owner(self, connection: sa.Connection, elsewhere: str) -> str | None:
        known = sa.select(aliases.c.player_id).filter_by(elsewhere=elsewhere)
        theirs = (students.c.player_id == elsewhere) | students.c.player_id.in_(known)
        query = sa.select(students.c.player_id).where(students.c.class_code == self._code, theirs)
        owners: list[str] = list(connection.scalars(query))
        return elsewhere if elsewhere in owners else next(iter(owners), None)

    def take(self, elsewhere: str, name: str, answers: Sequence[Decision]) -> Taken:
        """File a hand-in under the student with that id, or else under a new or unclaimed one."""
        with self._database.writing() as connection:
            members = {student.id: student for student in students_in(connection, self._code)}
            owner = self._owner(connection, elsewhere)
            same = [] if owner else namesakes(connection, self._code, name)
            if owner is None:
                owner = same.pop().id if _free_line(same) else enrol(connection, self._code, name)
                connection.execute(aliases.insert(), {"player_id": owner, "elsewhere": elsewhere})
            require_player(connection, owner)
            added = self._add_answers(connection, owner, answers)
            filed_as = members[owner].name if owner in members else name
            return Taken(owner, filed_as, added, namesake=bool(same))

    def _add_answers(
        self, connection: sa.Connection, player_id: str, answers: Sequence[Decision]
    ) -> int:
        """They keep the order in which they are given, whatever their times say."""
        insert = self._database.backend.insert(decisions).on_conflict_do_nothing()
        added = order_us = 0
        for answer in answers:
            row = DECISIONS.to_row(answer)
            order_us = max(row["time_us"], order_us + 1)
            row |= {"player_id": player_id, "order_us": order_us}
            if connection.scalar(insert.returning(decisions.c.seq), row) is not None:
                added += 1
        return added

    def rename(self, player_id: str, name: str) -> None:
        with self._database.writing() as connection:
            self._require(connection, player_id)
            if any(s.id != player_id for s in namesakes(connection, self._code, name)):
                raise ClassError(
                    f"There is already a student called {name}. Add something to it, or merge "
                    "the two if they are one person."
                )
            connection.execute(
                players.update().filter_by(id=player_id), {"name": checked_name(name)}
            )

    def merge(self, extra: str, kept: str) -> None:
        """Two rows are one person: `kept` takes over all that `extra` did, and its device."""
        if extra == kept:
            raise ClassError("Choose two different students to merge.")
        with self._database.writing() as connection:
            gone = self._require(connection, extra)
            stays = self._require(connection, kept)
            keyed = [(table, "id") for table in FACT_TABLES.values()]
            for table, key in (*keyed, (states, "place"), (aliases, "elsewhere")):
                had = sa.select(table.c[key]).filter_by(player_id=kept).correlate(None)
                fresh = table.update().filter_by(player_id=extra).where(table.c[key].not_in(had))
                connection.execute(fresh.values(player_id=kept))
            delete_player(connection, extra)
            connection.execute(aliases.insert(), {"player_id": kept, "elsewhere": extra})
            carried = _key_columns(_keys_in(stays).filled_from(_keys_in(gone)))
            carried["device_hash"] = gone.device_hash or stays.device_hash
            connection.execute(students.update().filter_by(player_id=kept), carried)

    def delete(self, *player_ids: str) -> None:
        """All of them, or none."""
        with self._database.writing() as connection:
            for player_id in player_ids:
                self._require(connection, player_id)
                delete_player(connection, player_id)
        self._database.erase_traces()

    def _require(self, connection: sa.Connection, player_id: str) -> sa.Row[Any]:
        query = students.select().filter_by(player_id=player_id, class_code=self._code)
        row = connection.execute(query).first()
        if row is None:
            raise ClassError("That student is not in this class.")
        require_player(connection, player_id)
        return row
