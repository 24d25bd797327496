"""The `blackjack-trainer` command."""

from trainer.cli.commands import main

__all__ = ["main"]
