"""Files that a teacher brings to a class: hand-ins, and a roster."""

from __future__ import annotations

from dataclasses import replace

from trainer.files.hand_in import read_hand_in
from trainer.files.roster import read_roster
from trainer.files.sheets import SheetError
from trainer.practice.coursework.assignment import Assignment, AssignmentError, by_id
from trainer.practice.coursework.student_keys import StudentKeys
from trainer.practice.facts import ClassSettings
from trainer.store.classroom.classes import ClassStore
from trainer.store.classroom.names import likeness
from trainer.store.classroom.register import Register
from trainer.store.errors import PlayerError
from trainer.store.players import checked_name

MOST_ASSIGNMENTS = 100


def set_assignment(store: ClassStore, assignment: Assignment) -> None:
    def with_it(settings: ClassSettings) -> ClassSettings:
        if assignment.id in by_id(settings.assignments):
            return settings
        _require_room(settings)
        return replace(settings, assignments=(*settings.assignments, assignment.code))

    store.change(with_it)


def newcomers(store: ClassStore, content: bytes) -> tuple[str, str]:
    """The student and the assignment that a hand-in would add to the class; "" for none."""
    hand_in = read_hand_in(content)
    name, settings = checked_name(hand_in.name), store.settings()
    new_student = Register(store.database, store.code).would_enrol(hand_in.player_id, name)
    new_work = hand_in.assignment.id not in by_id((*settings.assignments, *settings.collected))
    return name if new_student else "", hand_in.assignment.title if new_work else ""


def _collect(store: ClassStore, assignment: Assignment) -> None:
    """Give it columns in the gradebook, if it has none. No student is sent it."""

    def with_it(settings: ClassSettings) -> ClassSettings:
        if assignment.id in by_id((*settings.assignments, *settings.collected)):
            return settings
        _require_room(settings)
        return replace(settings, collected=(*settings.collected, assignment.code))

    store.change(with_it)


def _require_room(settings: ClassSettings) -> None:
    if len(settings.assignments) + len(settings.collected) >= MOST_ASSIGNMENTS:
        raise AssignmentError(f"A class holds at most {MOST_ASSIGNMENTS} assignments.")


def take_hand_in(store: ClassStore, content: bytes) -> tuple[bool, str]:
    """Whether it added anything, and anything that the teacher should know.

    Ask the teacher first if it has any `newcomers`.
    """
    hand_in = read_hand_in(content)
    name, notes = checked_name(hand_in.name), []
    _collect(store, hand_in.assignment)
    taken = Register(store.database, store.code).take(hand_in.player_id, name, hand_in.answers)
    if taken.namesake:
        notes.append(f"There is another {name}. If they are one person, merge them in Students.")
    if likeness(taken.student) != likeness(name):
        notes.append(f"Signed {name}, and filed under {taken.student}.")
    return taken.added > 0, " ".join(notes)


def take_roster(store: ClassStore, content: bytes) -> str:
    lines, notes = read_roster(content)
    students = []
    for line in lines:
        try:
            note = "".join(filter(str.isprintable, line.note))
            keys = StudentKeys(email=note) if "@" in note else StudentKeys(id=note)
            students.append((checked_name(line.name), keys))
        except PlayerError as error:
            raise SheetError(f"Row {line.row}: {error} Nobody was added.") from None
    added = Register(store.database, store.code).add_roster(students)
    return " ".join([f"Students added: {added}. Already here: {len(lines) - added}.", *notes[:10]])
