"""For the lesson notebooks: checking an exercise."""

from trainer import quick_jsonschema  # noqa: F401 (it makes a notebook's first picture quick)
from trainer.lessons.checking import check

__all__ = ["check"]
