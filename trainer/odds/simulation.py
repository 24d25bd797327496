"""What a simulation found. It stands apart from the simulator so that showing it needs no numba."""

from dataclasses import dataclass

from trainer.engine.display import html_of
from trainer.odds.solver.hands import Floats


@dataclass(frozen=True, eq=False)
class Simulation:
    """What `simulate` found. It draws itself.

    Attributes:
        rounds: how many were played.
        house_edge: the mean loss of a round, as a share of the first bet.
        std_error: the standard error of that mean.
        results: the net of each of the first million rounds, in first bets.

    >>> from trainer import simulate
    >>> run = simulate(rounds=1000)
    >>> bool(run.results.mean() == -run.house_edge)
    True
    """

    rounds: int
    house_edge: float
    std_error: float
    results: Floats

    def __repr__(self) -> str:
        edge = f"{self.house_edge:.3%} ± {self.std_error:.3%}"
        return f"<Simulation: rounds {self.rounds:,}, house edge {edge}>"

    def _repr_html_(self) -> str:
        return html_of(self)
