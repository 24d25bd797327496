"""The dashboard's panels, each ready to be shown alone in a notebook cell."""

from trainer.panels.alone import help_panel, stats_panel, table_panel

__all__ = ["help_panel", "stats_panel", "table_panel"]
