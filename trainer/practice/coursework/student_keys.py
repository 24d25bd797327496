"""What a school's systems know a student by."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace


@dataclass(frozen=True)
class StudentKeys:
    """A student's keys, as text and exactly as they came. One that is not known is ""."""

    id: str = ""  # the school's number
    email: str = ""
    login: str = ""
    section: str = ""
    canvas_id: str = ""  # Canvas's own ID column

    @property
    def identifiers(self) -> tuple[str, ...]:
        """The known keys that tell one student from another, which a section does not."""
        return tuple(filter(None, (self.canvas_id, self.id, self.email, self.login)))

    @property
    def main(self) -> str:
        """The one that stands under ID in the gradebook, and beside a namesake on the board."""
        return next(iter(self.identifiers), "")

    def filled_from(self, other: StudentKeys) -> StudentKeys:
        """With the other's keys where these have none."""
        return replace(other, **{kind: key for kind, key in asdict(self).items() if key})
