"""Plain Plotly figures, each made from the DataFrame of `decisions()`."""

from trainer.figures.heatmap import accuracy_heatmap

__all__ = ["accuracy_heatmap"]
