"""The parts that several tabs have in common."""
