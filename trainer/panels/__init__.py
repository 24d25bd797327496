"""The dashboard's panels, each ready to be shown alone in a notebook cell."""

from trainer.panels.alone import (
    daily_panel,
    drill_panel,
    help_panel,
    progress_panel,
    stats_panel,
    table_panel,
)

__all__ = [
    "daily_panel",
    "drill_panel",
    "help_panel",
    "progress_panel",
    "stats_panel",
    "table_panel",
]
