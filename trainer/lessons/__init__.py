"""For notebooks: checking the lessons' exercises, and a teacher's own."""

from trainer.lessons.checking import check
from trainer.lessons.exercise import Exercise

__all__ = ["Exercise", "check"]
