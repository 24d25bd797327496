"""The words and figures of the Stats tab."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from trainer.engine.chart import CELLS, Cell
from trainer.practice.days import Zone, day_of
from trainer.render.blocks import tile, tiles
from trainer.render.money import if_betting, money_words
from trainer.render.words import accuracy, cell_words, percent, plural

if TYPE_CHECKING:
    import pandas as pd

    from trainer.stats.leaks import Edge, Leak
    from trainer.stats.summary import Score, Tally

_RECENT = 12


def _tally_tile(title: str, tally: Tally, when_empty: str) -> str:
    detail = f"{tally.right:,} of {tally.total:,} right" if tally.total else when_empty
    return tile(title, accuracy(*tally), detail)


def _score_tiles(score: Score) -> str:
    unhinted = _tally_tile("Score (unhinted)", score.unhinted, "Play with the chart off")
    return unhinted + _tally_tile("Hinted", score.hinted, "None with the chart on")


def quiz_score_html(score: Score) -> str:
    return tiles([_score_tiles(score)])


def score_html(score: Score, edge: Edge, rounds: int, winnings: float) -> str:
    played = plural(rounds, "table round")
    parts = (
        _score_tiles(score),
        _tally_tile("Insurance", score.insurance, "None yet"),
        if_betting(tile("Winnings", money_words(winnings, signed=True), f"over {played}")),
        _edge_tile(edge, hinted=score.hinted.total > 0),
    )
    return f'<div class="bj-tiles">{"".join(parts)}</div>'


def _edge_tile(edge: Edge, *, hinted: bool) -> str:
    if not edge.share_seen:
        return tile("Your house edge", "–", "No decisions to go by")
    detail = (
        f"The book's {percent(edge.book, 2)} + {percent(edge.mistakes, 2)} from mistakes. Rests on "
        f"{edge.cells_seen} of {len(CELLS)} cells, {edge.share_seen:.0%} of dealt decisions"
        f"{', hinted plays included' * hinted}."
    )
    return tile("Your house edge", percent(edge.book + edge.mistakes, 2), detail)


def leaks_html(leaks: Sequence[Leak], bet: int) -> str:
    items = "".join(
        f"<li><b>{cell_words(leak.cell)}</b> <em>{money_words(leak.dollars, cents=True)}</em> "
        f"<span>missed {leak.misses:,} of {leak.total:,}</span></li>"
        for leak in leaks
    )
    return (
        f'<div class="bj-leaks"><h3>Worst leaks, per 100 hands at {money_words(bet)}</h3>'
        f"<ol>{items or '<li>None found so far.</li>'}</ol></div>"
    )


def luck_words(rounds: pd.DataFrame) -> str:
    net, expected, mistakes = (rounds[name].sum() for name in ("net", "expected", "mistakes"))
    parts = {"the book expects": expected, "mistakes": -mistakes, "luck": net - expected + mistakes}
    detail = ", ".join(
        f"{name} {money_words(amount, signed=True)}" for name, amount in parts.items()
    )
    return f"Your {money_words(net, signed=True)} is: {detail}."


def history_html(cell: Cell, plays: pd.DataFrame, zone: Zone) -> str:
    """`plays` are the cell's decisions, oldest first."""
    marks = "".join(_mark(play, zone) for play in plays.tail(_RECENT)[::-1].itertuples())
    right = int(plays["correct"].sum())
    words = f"{right:,} of {len(plays):,} right, latest first" if len(plays) else "Not seen yet"
    return (
        f'<div class="bj-history"><h2>{cell_words(cell)}</h2><h3>{words}</h3><ol>{marks}</ol></div>'
    )


def _mark(play: Any, zone: Zone) -> str:
    day = day_of(play.time.to_pydatetime(), zone)
    tone, sign, mend = ("bj-right", "✓", "") if play.correct else ("bj-wrong", "✗", play.book)
    return (
        f'<li class="{tone}"><b>{sign}</b> {play.action}{mend and f", not {mend}"} '
        f"<small>{day:%b %d}{', hinted' * play.hinted}</small></li>"
    )
