"""The figures at the head of the Stats tab."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from trainer.engine.money import dollars
from trainer.render.words import plural

if TYPE_CHECKING:
    from trainer.stats.summary import Score, Tally


def accuracy(tally: Tally) -> str:
    """A score with a miss in it never rounds up to 100%."""
    if not tally.total:
        return "–"
    share = tally.right / tally.total
    return f"{share if share == 1 else min(share, 0.99):.0%}"


def tile(title: str, figure: str, detail: str) -> str:
    return f'<div class="bj-tile"><span>{title}</span><b>{figure}</b><span>{detail}</span></div>'


def _tally_tile(title: str, tally: Tally, when_empty: str) -> str:
    detail = f"{tally.right:,} of {tally.total:,} right" if tally.total else when_empty
    return tile(title, accuracy(tally), detail)


def score_html(score: Score, rounds: int, winnings: Decimal) -> str:
    tiles = (
        _tally_tile("Score (unhinted)", score.unhinted, "Play with the chart off"),
        _tally_tile("Hinted", score.hinted, "None with the chart on"),
        _tally_tile("Insurance", score.insurance, "None yet"),
        tile("Winnings", dollars(winnings, signed=True), f"over {plural(rounds, 'round')}"),
    )
    return f'<div class="bj-tiles">{"".join(tiles)}</div>'


def empty_state(title: str, words: str) -> str:
    return f'<div class="bj-empty-state"><h2>{title}</h2><p>{words}</p></div>'
