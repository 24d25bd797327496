"""Facts to a DataFrame, and DataFrames to summaries."""
