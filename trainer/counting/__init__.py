"""Card counting, with every index derived for the table in hand."""

from trainer.counting.calls import indices, simulate_counter
from trainer.engine.counting import HI_LO, HI_OPT_II, OMEGA_II, ZEN, System
from trainer.odds.counting.effects import (
    betting_correlation,
    effects_of_removal,
    insurance_correlation,
)

__all__ = [
    "HI_LO",
    "HI_OPT_II",
    "OMEGA_II",
    "ZEN",
    "System",
    "betting_correlation",
    "effects_of_removal",
    "indices",
    "insurance_correlation",
    "simulate_counter",
]
