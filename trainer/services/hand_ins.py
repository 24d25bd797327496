"""Files that a teacher brings to a class: hand-ins, and a roster."""

from __future__ import annotations

from dataclasses import replace

from trainer.files.hand_in import read_hand_in
from trainer.files.roster import read_roster
from trainer.files.sheets import SheetError
from trainer.practice.coursework.assignment import Assignment, AssignmentError, by_id
from trainer.practice.facts import ClassSettings
from trainer.store.classroom.classes import ClassStore
from trainer.store.classroom.register import Register, likeness
from trainer.store.errors import PlayerError
from trainer.store.players import checked_name

MOST_ASSIGNMENTS = 100


def set_assignment(store: ClassStore, assignment: Assignment) -> None:
    def with_it(settings: ClassSettings) -> ClassSettings:
        if assignment.id in by_id(settings.assignments):
            return settings
        if len(settings.assignments) >= MOST_ASSIGNMENTS:
            raise AssignmentError(f"A class holds at most {MOST_ASSIGNMENTS} assignments.")
        return replace(settings, assignments=(*settings.assignments, assignment.code))

    store.change(with_it)


def take_hand_in(store: ClassStore, content: bytes) -> tuple[bool, str]:
    """Whether it added anything, and anything that the teacher should know."""
    hand_in = read_hand_in(content)
    name, notes = checked_name(hand_in.name), []
    if hand_in.assignment.id not in by_id(store.settings().assignments):
        set_assignment(store, hand_in.assignment)
        notes.append(f"Its assignment, {hand_in.assignment.title}, is new to this class.")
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
            students.append((checked_name(line.name), note))
        except PlayerError as error:
            raise SheetError(f"Row {line.row}: {error} Nobody was added.") from None
    added = Register(store.database, store.code).add_roster(students)
    return " ".join([f"Students added: {added}. Already here: {len(lines) - added}.", *notes[:10]])
