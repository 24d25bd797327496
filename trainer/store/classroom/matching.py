"""Which lines of a roster are which students, and which two students are one person."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from trainer.practice.coursework.student_keys import StudentKeys, bare
from trainer.store.classroom.names import likeness, nearly, words_of
from trainer.store.classroom.students import Student

Listed = tuple[str, StudentKeys]  # a name on a roster, with its keys
Pair = tuple[int, str]  # a line's place on the roster, and a student's id


class Match(NamedTuple):
    """A line of the roster, and the student who may be on it."""

    place: int
    listed_as: str
    listed_keys: StudentKeys
    student: Student
    sure: bool  # otherwise the teacher is asked
    same: bool  # what will be done

    @property
    def pair(self) -> Pair:
        return self.place, self.student.id

    @property
    def name(self) -> str:
        """What the student will be called. A rename by the teacher stands."""
        unchanged = likeness(self.listed_as) == likeness(self.student.name)
        if self.student.was_called(self.listed_as) or (unchanged and self.student.keys.main):
            return self.student.name
        return self.listed_as

    @property
    def keys(self) -> StudentKeys:
        """The roster's, and the student's own where it has none."""
        old, new = self.student.keys, self.listed_keys
        # Our gradebook, and a store of format 1, have Canvas's own number as the ID.
        if new.id == old.canvas_id:
            new = replace(new, id="")
        if old.id == new.canvas_id:
            old = replace(old, id="")
        if new.id == old.id.lstrip("0"):  # the file has been through a spreadsheet
            new = replace(new, id="")
        return new.filled_from(old)


@dataclass
class RosterPlan:
    """What a roster would do to a class. It never removes anyone."""

    matches: list[Match]
    new: list[Listed]
    left: list[Student]  # in the class, and not on the roster

    @property
    def known(self) -> list[Match]:
        return [match for match in self.matches if match.same]

    @property
    def doubts(self) -> list[Match]:
        return [match for match in self.matches if not match.sure]


def plan_roster(
    lines: Sequence[Listed], members: Sequence[Student], answers: Mapping[Pair, bool]
) -> RosterPlan:
    """`answers` are the teacher's, to the doubts of an earlier plan."""
    free_lines, free = dict(enumerate(lines)), {student.id: student for student in members}
    matches: list[Match] = []
    close, distant = _sharing(_name_and_keys, lines, members), _sharing(_words, lines, members)

    def candidates(
        fits: Callable[[Listed, Student], bool], among: list[list[Student]] = close
    ) -> list[Pair]:
        return [
            (place, student.id)
            for place, line in free_lines.items()
            for student in among[place]
            if student.id in free and fits(line, student)
        ]

    def settle(pairs: list[Pair], *, sure: bool, same: bool = True) -> None:
        for place, id_ in pairs:
            if place in free_lines and id_ in free:
                answer = same if sure else answers.get((place, id_), same)
                matches.append(Match(place, *free_lines.pop(place), free.pop(id_), sure, answer))

    # From the best evidence to the least.
    settle(candidates(_same_key_and_name), sure=True)
    settle(candidates(_same_key_and_near_name), sure=True)
    settle(candidates(_same_name_and_no_other_key), sure=True)
    # Where most names have other keys, the numbering has changed. Where few do, they are namesakes.
    renumbered = _one_to_one(candidates(_same_name))
    if len(renumbered) > max(1, len(matches)):
        settle(renumbered, sure=False)
    settle(_one_to_one(candidates(_same_key)), sure=False)
    settle(_one_to_one(candidates(_near_name_and_no_other_key, distant)), sure=False)
    settle(renumbered, sure=False, same=False)
    settle(_one_to_one(candidates(_a_word_in_common, distant)), sure=False, same=False)

    matches.sort(key=lambda match: match.place)
    pairs = dict(match.pair for match in matches if match.same)
    new = [line for place, line in enumerate(lines) if place not in pairs]
    return RosterPlan(matches, new, [each for each in members if each.id not in pairs.values()])


def _name_and_keys(name: str, keys: StudentKeys) -> set[str]:
    return {likeness(name), *map(bare, keys.identifiers)}


def _words(name: str, _: StudentKeys) -> set[str]:
    return {"".join(words_of(name)), *words_of(name)}


def _sharing(
    marks: Callable[[str, StudentKeys], set[str]],
    lines: Sequence[Listed],
    members: Sequence[Student],
) -> list[list[Student]]:
    """For each line, those with a mark in common or a former name. It spares comparing the rest."""
    theirs = [(student, marks(student.name, student.keys)) for student in members]
    found = []
    for name, keys in lines:
        ours = marks(name, keys)
        found.append([s for s, its in theirs if ours & its or (s.aliases and s.was_called(name))])
    return found


def shared_keys(plan: RosterPlan) -> list[tuple[str, str]]:
    """The names of each line and each student off the roster who would have a key in common."""
    listed = [*plan.new, *((match.name, match.keys) for match in plan.known)]
    close = _sharing(_name_and_keys, listed, plan.left)
    return [
        (name, student.name)
        for (name, keys), students in zip(listed, close, strict=True)
        for student in students
        if keys.agrees_with(student.keys)
    ]


def _one_to_one(pairs: list[Pair]) -> list[Pair]:
    places, ids = Counter(place for place, _ in pairs), Counter(id_ for _, id_ in pairs)
    return [(place, id_) for place, id_ in pairs if places[place] == ids[id_] == 1]


def _same_name(line: Listed, student: Student) -> bool:
    return likeness(line[0]) == likeness(student.name) or student.was_called(line[0])


def _same_key(line: Listed, student: Student) -> bool:
    return line[1].agrees_with(student.keys)


def _any_key_in_common(line: Listed, student: Student) -> bool:
    """What one system calls the ID, another may call the login."""
    shared = set(line[1].identifiers) & set(student.keys.identifiers)
    return bool(shared) or _same_key(line, student)


def _same_key_and_name(line: Listed, student: Student) -> bool:
    return _same_name(line, student) and _any_key_in_common(line, student)


def _same_key_and_near_name(line: Listed, student: Student) -> bool:
    return _any_key_in_common(line, student) and nearly(line[0], student.name)


def _same_name_and_no_other_key(line: Listed, student: Student) -> bool:
    return _same_name(line, student) and not line[1].contradicts(student.keys)


def _near_name_and_no_other_key(line: Listed, student: Student) -> bool:
    return nearly(line[0], student.name) and not line[1].contradicts(student.keys)


def _a_word_in_common(line: Listed, student: Student) -> bool:
    shared = set(words_of(line[0])) & set(words_of(student.name))
    return bool(shared) and not line[1].contradicts(student.keys)


class Double(NamedTuple):
    """Two rows that seem to be one person. Keeping the live one leaves their page working."""

    extra: Student
    kept: Student


def doubles(members: Sequence[Student]) -> list[Double]:
    """A student who has come, and the only other row of that name, from a roster or a hand-in."""
    by_id = {student.id: student for student in members}
    pairs = [
        (place, kept.id)
        for place, extra in enumerate(members)
        if not extra.live
        for kept in members
        if (kept.live or (kept.claimed and not extra.claimed))
        and not extra.keys.contradicts(kept.keys)
        and nearly(extra.name, kept.name)
    ]
    found = [Double(members[place], by_id[id_]) for place, id_ in _one_to_one(pairs)]
    # Two lines of a roster are two people, unless a key says otherwise.
    return [
        each
        for each in found
        if each.extra.keys.fits_into(each.kept.keys) or not each.extra.keys.main
    ]
