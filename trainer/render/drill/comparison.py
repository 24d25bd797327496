"""A chart set against the book and other ways to play."""

from collections.abc import Mapping
from html import escape

from trainer.engine.chart import Chart, code_words
from trainer.odds.comparison import Comparison
from trainer.render.money import if_betting, money_words
from trainer.render.words import cell_words, percent, plural


def comparison_html(
    chart: Chart, book: Chart, found: Comparison, edges: Mapping[str, float]
) -> str:
    """`edges` are those of the charts on offer, the book's first."""
    extra, count = found.edge - next(iter(edges.values())), len(found.differences)
    words = "It plays as the book does at your table."
    if count:
        words = (
            f"It differs from the book in {plural(count, 'cell')}, which adds "
            f"{percent(extra, 3)} to the house edge: {money_words(extra * 10_000)} for each "
            f"{money_words(10_000)} {if_betting('bet', 'played')}."
        )
    widest = max(edges.values())
    bars = "".join(
        f'<span><b>{name}</b></span><span class="bj-track" style="--zero:0"><i class="bj-loss" '
        f'style="width:{max(0, edge) / widest:.1%}"></i></span><span>{percent(edge, 3)}</span>'
        for name, edge in edges.items()
    )
    costs = "".join(
        f"<li><b>{cell_words(cell)}</b> <span>{code_words(chart[cell])}; the book says "
        f"{code_words(book[cell])}</span> <em>{percent(cost, 4)}</em></li>"
        for cell, cost in found.costs.items()
    )
    some = (
        f"{len(found.costs)} of the differences" if count > len(found.costs) else "each difference"
    )
    notes = "".join(f'<li class="bj-note">{escape(note)}</li>' for note in chart.notes)
    return (
        f'<div class="bj-compared"><p role="status">{words}</p><ul class="bj-problems">{notes}</ul>'
        f'<h3>House edge, exact, off a fresh shoe</h3><div class="bj-bars">{bars}</div>'
        + f'<h3>What {some} would cost alone</h3><ul class="bj-costs">{costs}</ul>' * bool(count)
        + "</div>"
    )
