"""Figures about Bacc·Jack, kept as data so that the page need not compute them."""

from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.engine.baccjack.coup import Spot
from trainer.odds.home_chart import HOME_CHART

# Where the Bacc·Jack chart differs from the home table's book.
DIFFERENCES = {cell for cell, code in BACCJACK_CHART.items() if code != HOME_CHART[cell]}

# What `baccjack_odds` gives for six decks. A test holds these to the computed figures.
HOUSE_EDGES = {
    Spot.PLAYER: 0.013141,
    Spot.DEALER: 0.003268,
    Spot.TIE: 0.065555,
    Spot.PBJ: 0.145189,
    Spot.DBJ: 0.145189,
    Spot.BOTH: 0.131233,
}
FREE_DOUBLE_WORTH = 0.031337  # of a PLAYER bet: the chance that a free chip comes and wins
