"""The path from never having played to knowing the chart."""
