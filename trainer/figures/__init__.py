"""Plain Plotly figures, each made from a DataFrame of the log."""

from trainer.figures.heatmap import accuracy_heatmap, cost_heatmap, count_heatmap, time_heatmap
from trainer.figures.trends import bankroll_chart, leak_chart, learning_curve

__all__ = [
    "accuracy_heatmap",
    "bankroll_chart",
    "cost_heatmap",
    "count_heatmap",
    "leak_chart",
    "learning_curve",
    "time_heatmap",
]
