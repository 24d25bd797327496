"""The Count tab."""

from trainer.panels.context import PlayerContext
from trainer.panels.count.panel import CountPanel
from trainer.widgets.panel import Panel


def build(context: PlayerContext) -> Panel:
    return CountPanel(context)
