"""The words and figures of the Stats tab."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from trainer.engine.chart import CELLS, Cell
from trainer.practice.days import Zone, day_of
from trainer.render.blocks import tile, tiles
from trainer.render.markup import joined, markup
from trainer.render.money import BETTING, money_words
from trainer.render.words import accuracy, cell_words, percent, plural

if TYPE_CHECKING:
    import pandas as pd

    from trainer.stats.leaks import Edge, Leak
    from trainer.stats.summary import Score, Tally

_RECENT = 12  # plays listed in a cell's history


def _tally_tile(title: str, tally: Tally, when_empty: str) -> Markup:
    detail = f"{tally.right:,} of {tally.total:,} right" if tally.total else when_empty
    return tile(title, accuracy(tally.right, tally.total), detail)


def _score_tiles(score: Score) -> list[Markup]:
    return [
        _tally_tile("Score (unhinted)", score.unhinted, "Play with the chart off"),
        _tally_tile("Hinted", score.hinted, "None with the chart on"),
    ]


def quiz_score_html(score: Score) -> Markup:
    return tiles(_score_tiles(score))


def score_html(score: Score, edge: Edge, rounds: int, winnings: float) -> Markup:
    parts = [*_score_tiles(score), _tally_tile("Insurance", score.insurance, "None yet")]
    if BETTING.get():
        played = plural(rounds, "table round")
        parts.append(tile("Winnings", money_words(winnings, signed=True), f"over {played}"))
    parts.append(_edge_tile(edge, hinted=score.hinted.total > 0))
    return markup('<div class="bj-tiles">{}</div>', joined(parts))


def _edge_tile(edge: Edge, *, hinted: bool) -> Markup:
    if not edge.share_seen:
        return tile("Your house edge", "–", "No decisions to go by")
    detail = (
        f"The book's {percent(edge.book, 2)} + {percent(edge.mistakes, 2)} from mistakes. Rests on "
        f"{edge.cells_seen} of {len(CELLS)} cells, {edge.share_seen:.0%} of dealt decisions"
    )
    if hinted:
        detail += ", hinted plays included"
    return tile("Your house edge", percent(edge.book + edge.mistakes, 2), f"{detail}.")


def leaks_html(leaks: Sequence[Leak], bet: int) -> Markup:
    return markup(
        '<div class="bj-leaks"><h3>Worst leaks, per 100 hands at {bet}</h3><ol>{items}</ol></div>',
        bet=money_words(bet),
        items=joined(map(_leak, leaks)) if leaks else markup("<li>None found so far.</li>"),
    )


def _leak(leak: Leak) -> Markup:
    return markup(
        "<li><b>{cell}</b> <em>{cost}</em> <span>missed {misses:,} of {total:,}</span></li>",
        cell=cell_words(leak.cell),
        cost=money_words(leak.dollars, cents=True),
        misses=leak.misses,
        total=leak.total,
    )


def luck_words(rounds: pd.DataFrame) -> str:
    net, expected, mistakes = (rounds[name].sum() for name in ("net", "expected", "mistakes"))
    parts = {"the book expects": expected, "mistakes": -mistakes, "luck": net - expected + mistakes}
    detail = ", ".join(
        f"{name} {money_words(amount, signed=True)}" for name, amount in parts.items()
    )
    return f"Your {money_words(net, signed=True)} is: {detail}."


def history_html(cell: Cell, plays: pd.DataFrame, zone: Zone) -> Markup:
    """`plays` are the cell's decisions, oldest first."""
    latest_first = plays.tail(_RECENT)[::-1]
    right = int(plays["correct"].sum())
    return markup(
        '<div class="bj-history"><h2>{cell}</h2><h3>{score}</h3><ol>{plays}</ol></div>',
        cell=cell_words(cell),
        score=f"{right:,} of {len(plays):,} right, latest first" if len(plays) else "Not seen yet",
        plays=joined(_past_play(play, zone) for play in latest_first.itertuples()),
    )


def _past_play(play: Any, zone: Zone) -> Markup:
    return markup(
        '<li class="{tone}"><b>{mark}</b> {words} <small>{day:%b %d}{hinted}</small></li>',
        tone="bj-right" if play.correct else "bj-wrong",
        mark="✓" if play.correct else "✗",
        words=play.action if play.correct else f"{play.action}, not {play.book}",
        day=day_of(play.time.to_pydatetime(), zone),
        hinted=", hinted" if play.hinted else "",
    )
