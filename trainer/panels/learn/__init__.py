"""The Learn tab."""

from trainer.panels.context import PlayerContext
from trainer.panels.learn.panel import LearnPanel
from trainer.widgets.panel import Panel


def build(context: PlayerContext) -> Panel:
    return LearnPanel(context)
