"""For the lesson notebooks: checking an exercise."""

from trainer.lessons.checking import check

__all__ = ["check"]
