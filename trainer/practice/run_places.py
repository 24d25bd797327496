"""Where runs of hands are saved, and as much of their stored form as the store needs."""

from typing import Any

from trainer.practice.facts import BACCJACK, BLACKJACK

# The places that hold a DrillState, each with its game. Each assignment has a place too.
RUN_PLACES = {
    "drill": BLACKJACK,
    "learn": BLACKJACK,
    "learn check": BLACKJACK,
    "dealers quiz": BACCJACK,
}


def ids_under_way(saved: dict[str, Any]) -> set[str]:
    """As `DrillState.under_way` has them, but without reading the rest of a stored state."""
    runs = [saved.get("run"), *saved.get("paused", [])]
    return {run["id"] for run in runs if run and (run["asking"] or run["held"])}
