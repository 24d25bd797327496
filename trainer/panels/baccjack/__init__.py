"""The Bacc·Jack tab."""

from trainer.panels.baccjack.panel import BaccJackPanel, dealers_quiz
from trainer.panels.context import PlayerContext
from trainer.widgets.panel import Panel


def build(context: PlayerContext) -> Panel:
    return BaccJackPanel(context) if context.shell.betting else dealers_quiz(context)
