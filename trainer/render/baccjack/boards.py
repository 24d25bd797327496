"""The boards beside the Bacc·Jack felt: the Bacc·Jack chart, the true odds and the roads."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from trainer.engine.baccjack.chart import BACCJACK_CHART, BACCJACK_ROWS
from trainer.engine.baccjack.coup import Spot
from trainer.engine.baccjack.roads import ROAD_ROWS, Bead, Circle, big_road
from trainer.odds.baccjack_figures import FREE_DOUBLE_WORTH, HOUSE_EDGES
from trainer.render.baccjack.seats import MEANINGS
from trainer.render.chart import chart_box, grid_html, legend_html
from trainer.render.markup import joined, markup
from trainer.render.words import percent

_COLOURS = {"P": "#2f7fd0", "D": "#c4530a", "T": "#5f6f68"}
_NAMES = {"P": "Player", "D": "Dealer", "T": "Tie"}
_KEYS = {
    "Bead Plate": "Each round, down and then across. Dot: a blackjack. Bar: a split.",
    "Big Road": "A column for each run of wins. Hollow: Player. Filled: Dealer. Slash: a tie.",
}
_CELL = 20  # the side of a road's square, in SVG units
_LEAST_BEAD_COLUMNS, _LEAST_ROAD_COLUMNS = 9, 22

_NATURAL_DOT: Markup = markup('<circle cx="7" cy="-7" r="3" fill="#f2c75c"/>')
_SPLIT_BAR: Markup = markup('<path d="M-6 7.5H6" stroke="#fff" stroke-width="2.5"/>')
_TIE_SLASH: Markup = markup('<path d="M-8 8L8-8" stroke="currentColor" stroke-width="1.5"/>')


def baccjack_chart_html() -> Markup:
    rows = {row.label: row.covers for row in BACCJACK_ROWS}
    grid = grid_html(BACCJACK_CHART, "Bacc·Jack chart", rows, {})
    return chart_box(grid, legend_html(BACCJACK_CHART), "bj-one-grid")


def odds_html() -> Markup:
    bets = joined(
        markup(
            "<dt>{name}</dt><dd>{meaning}</dd><dd>{edge}</dd>",
            name=spot.name,
            meaning=MEANINGS[spot],
            edge=percent(edge, 2),
        )
        for spot, edge in HOUSE_EDGES.items()
    )
    return markup(
        '<div class="bj-odds"><h3>House edge: what a bet loses on average</h3>'
        "<dl>{bets}</dl><p>A blackjack, or natural, is 21 in two cards. On a free double (FD) the "
        "house matches each PLAYER bet. That is worth {worth}: without it, PLAYER would lose "
        "{without}.</p></div>",
        bets=bets,
        worth=percent(FREE_DOUBLE_WORTH, 2),
        without=percent(HOUSE_EDGES[Spot.PLAYER] + FREE_DOUBLE_WORTH, 2),
    )


def roads_html(history: Sequence[Bead]) -> Markup:
    return _roads(tuple(history))


@lru_cache(maxsize=1)  # every click draws the roads, but they change only once a round
def _roads(history: tuple[Bead, ...]) -> Markup:
    winners = [bead.winner for bead in history]
    counts = {letter: winners.count(letter) for letter in _NAMES}
    counts["BJ"] = sum(1 for bead in history if bead.natural)
    return markup(
        '<div class="bj-roads"><div><h3>This shoe</h3><div class="bj-counts">{counts}</div>'
        "<p>Player wins, Dealer wins, ties and blackjacks since the shuffle. The two grids, called "
        "roads, show the same rounds. They do not predict the next.</p>"
        "</div>{bead_plate}{big_road}</div>",
        counts=joined(markup("<span>{} <b>{}</b></span>", name, n) for name, n in counts.items()),
        bead_plate=_bead_plate(history),
        big_road=_big_road(winners),
    )


def _at(column: int, row: int, drawing: Markup) -> Markup:
    """Centre a drawing in a square of a road."""
    x, y = (column + 0.5) * _CELL, (row + 0.5) * _CELL
    return markup('<g transform="translate({} {})">{}</g>', x, y, drawing)


def _board(title: str, words: str, columns: int, cells: list[Markup]) -> Markup:
    """A road on its ruled grid. `words` describe it to a screen reader."""
    width, height = columns * _CELL, ROAD_ROWS * _CELL
    lines = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, _CELL))
    lines += "".join(f"M0 {y}H{width}" for y in range(0, height + 1, _CELL))
    return markup(
        '<div><h3>{title}</h3><svg viewBox="0 0 {width} {height}" role="img" '
        'aria-label="{title}: {words}" preserveAspectRatio="xMinYMin">'
        '<path d="{lines}" stroke="currentColor" stroke-opacity=".14"/>{cells}</svg>'
        "<p>{key}</p></div>",
        key=_KEYS[title],
        title=title,
        width=width,
        height=height,
        words=words or "empty",
        lines=lines,
        cells=joined(cells),
    )


def _bead_plate(history: Sequence[Bead]) -> Markup:
    cells = []
    for place, bead in enumerate(history):
        column, row = divmod(place, ROAD_ROWS)
        cells.append(_at(column, row, _bead(bead)))
    columns = max(_LEAST_BEAD_COLUMNS, math.ceil(len(history) / ROAD_ROWS))
    return _board("Bead Plate", ", ".join(map(_bead_words, history)), columns, cells)


def _bead(bead: Bead) -> Markup:
    colour = _COLOURS[bead.winner]
    drawing = markup('<circle r="9" fill="{}"/><text y="4">{}</text>', colour, bead.winner)
    if bead.natural:
        drawing += _NATURAL_DOT
    if bead.split:
        drawing += _SPLIT_BAR
    return drawing


def _bead_words(bead: Bead) -> str:
    words = _NAMES[bead.winner]
    if bead.natural:
        words += " natural"
    if bead.split:
        words += " split"
    return words


def _big_road(winners: list[str]) -> Markup:
    road = big_road(winners)
    cells = [_at(circle.column, circle.row, _circle(circle)) for circle in road]
    columns = max([_LEAST_ROAD_COLUMNS, *(circle.column + 1 for circle in road)])
    return _board("Big Road", " ".join(winners), columns, cells)


def _circle(circle: Circle) -> Markup:
    # Hollow for the Player and filled for the Dealer, so that it reads without colour.
    colour = _COLOURS.get(circle.winner, "none")
    fill = colour if circle.winner == "D" else "none"
    drawing = markup('<circle r="7" fill="{}" stroke="{}" stroke-width="3"/>', fill, colour)
    if circle.ties:
        drawing += _TIE_SLASH
    if circle.ties > 1:
        drawing += markup(
            '<text y="4" stroke="#000" stroke-width="3" paint-order="stroke">{}</text>', circle.ties
        )
    return drawing
