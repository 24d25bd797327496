"""What `baccjack_odds` gives for six decks, shipped so that the page waits for nothing.

A test holds these to the computed figures.
"""

from trainer.engine.coup import Spot

HOUSE_EDGES = {
    Spot.PLAYER: 0.013141,
    Spot.DEALER: 0.003268,
    Spot.TIE: 0.065555,
    Spot.PBJ: 0.145189,
    Spot.DBJ: 0.145189,
    Spot.BOTH: 0.131233,
}
FREE_DOUBLE_WORTH = 0.031337  # of a PLAYER bet: the chance that a free chip comes and wins
