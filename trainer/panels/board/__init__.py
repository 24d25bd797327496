"""The teacher's board. A student's kernel never imports this package."""

from trainer.panels.board.frame import Board

__all__ = ["Board"]
