"""The exact solver's NumPy internals. `solution.solve` is the way in."""
