"""Plain Plotly figures, each made from a DataFrame of the log."""

from trainer.figures.public import (
    accuracy_heatmap,
    bankroll_chart,
    change_heatmap,
    cost_heatmap,
    count_heatmap,
    leak_chart,
    learning_curve,
    time_heatmap,
)

__all__ = [
    "accuracy_heatmap",
    "bankroll_chart",
    "change_heatmap",
    "cost_heatmap",
    "count_heatmap",
    "leak_chart",
    "learning_curve",
    "time_heatmap",
]
