"""What stands round the Bacc·Jack table: the felt chart, the true odds and the roads."""

from __future__ import annotations

from collections.abc import Sequence

from trainer.engine.baccjack.chart import BACCJACK_CHART, BACCJACK_ROWS
from trainer.engine.baccjack.coup import Spot
from trainer.engine.baccjack.roads import ROAD_ROWS, Bead, big_road
from trainer.odds.baccjack_figures import FREE_DOUBLE_WORTH, HOUSE_EDGES
from trainer.render.chart import grid_html, legend_html
from trainer.render.words import percent

_COLOURS = {"P": "#2f7fd0", "D": "#c4530a", "T": "#5f6f68"}
_NAMES = {"P": "Player", "D": "Dealer", "T": "Tie"}
_CELL = 20


def baccjack_chart_html() -> str:
    rows = {row.label: row.covers for row in BACCJACK_ROWS}
    grid = grid_html(BACCJACK_CHART, "Felt chart", rows, {})
    return (
        f'<div class="bj-chart bj-one-grid">{grid}'
        f'<div class="bj-legend">{legend_html(BACCJACK_CHART)}</div></div>'
    )


def odds_html() -> str:
    edges = "".join(
        f"<div><dt>{spot.name}</dt><dd>{percent(edge, 2)}</dd></div>"
        for spot, edge in HOUSE_EDGES.items()
    )
    without = percent(HOUSE_EDGES[Spot.PLAYER] + FREE_DOUBLE_WORTH, 2)
    return (
        '<div class="bj-odds"><h3>House edge: the average share lost</h3>'
        f"<dl>{edges}</dl><p>The free double is worth {percent(FREE_DOUBLE_WORTH, 2)} of a PLAYER "
        f"bet. Without the free chip, its edge would be {without}.</p></div>"
    )


def roads_html(history: Sequence[Bead]) -> str:
    winners = [bead.winner for bead in history]
    counts = {letter: winners.count(letter) for letter in _NAMES}
    counts["BJ"] = sum(bead.natural for bead in history)
    tally = "".join(f"<span>{name} <b>{count}</b></span>" for name, count in counts.items())
    return (
        f'<div class="bj-roads"><div><h3>This shoe</h3><div class="bj-counts">{tally}</div>'
        "<p>Past rounds do not predict the next. A gold dot is a natural, a white bar a split.</p>"
        f"</div>{_bead_plate(history)}{_big_road(winners)}</div>"
    )


def _at(column: int, row: int, drawing: str) -> str:
    return f'<g transform="translate({(column + 0.5) * _CELL} {(row + 0.5) * _CELL})">{drawing}</g>'


def _board(title: str, words: str, columns: int, cells: list[str]) -> str:
    width, height = columns * _CELL, ROAD_ROWS * _CELL
    lines = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, _CELL))
    lines += "".join(f"M0 {y}H{width}" for y in range(0, height + 1, _CELL))
    return (
        f'<div><h3>{title}</h3><svg viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{title}: {words or "empty"}" preserveAspectRatio="xMinYMin">'
        f'<path d="{lines}" stroke="#ffffff1c"/>{"".join(cells)}</svg></div>'
    )


def _bead_plate(history: Sequence[Bead]) -> str:
    cells = [
        _at(
            *divmod(place, ROAD_ROWS),
            f'<circle r="9" fill="{_COLOURS[bead.winner]}"/><text y="4">{bead.winner}</text>'
            + '<circle cx="7" cy="-7" r="3" fill="#f2c75c"/>' * bead.natural
            + '<path d="M-6 7.5H6" stroke="#fff" stroke-width="2.5"/>' * bead.split,
        )
        for place, bead in enumerate(history)
    ]
    words = ", ".join(
        _NAMES[bead.winner] + " natural" * bead.natural + " split" * bead.split for bead in history
    )
    return _board("Bead Plate", words, max(9, -(-len(history) // ROAD_ROWS)), cells)


def _big_road(winners: list[str]) -> str:
    road, cells = big_road(winners), []
    for circle in road:
        # Hollow for the Player and filled for the Dealer, so that it reads without colour.
        colour = _COLOURS.get(circle.winner, "none")
        fill = colour if circle.winner == "D" else "none"
        drawing = f'<circle r="7" fill="{fill}" stroke="{colour}" stroke-width="3"/>'
        drawing += '<path d="M-8 8L8-8" stroke="#fff" stroke-width="1.5"/>' * bool(circle.ties)
        if circle.ties > 1:
            outline = 'stroke="#000" stroke-width="3" paint-order="stroke"'
            drawing += f'<text y="4" {outline}>{circle.ties}</text>'
        cells.append(_at(circle.column, circle.row, drawing))
    columns = max([22, *(circle.column + 1 for circle in road)])
    return _board("Big Road", " ".join(winners), columns, cells)
