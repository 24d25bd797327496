"""The dashboard's panels, each ready to be shown alone in a notebook cell."""

from trainer.panels.standalone import (
    assignments_panel,
    baccjack_panel,
    board_panel,
    charts_panel,
    count_panel,
    daily_panel,
    drill_panel,
    help_panel,
    learn_panel,
    progress_panel,
    quiz_panel,
    stats_panel,
    table_panel,
)

__all__ = [
    "assignments_panel",
    "baccjack_panel",
    "board_panel",
    "charts_panel",
    "count_panel",
    "daily_panel",
    "drill_panel",
    "help_panel",
    "learn_panel",
    "progress_panel",
    "quiz_panel",
    "stats_panel",
    "table_panel",
]
