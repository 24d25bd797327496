"""A strategy chart as HTML."""

from importlib.resources import files

from trainer.engine.cards import value_label
from trainer.engine.chart import CODES, ROWS, UPCARDS, Cell, Chart, row_label
from trainer.engine.money import dollars
from trainer.odds.home_chart import HOME_CHART
from trainer.render.theme import css_variables
from trainer.render.words import percent, plural

KIND_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def chart_css() -> str:
    return css_variables() + files(__package__).joinpath("chart.css").read_text("utf-8")


def chart_html(chart: Chart, classes: str = "") -> str:
    tables = "".join(_table(chart, kind) for kind in ROWS)
    used = set(chart.values())
    legend = "".join(
        f'<span><b class="bj-{code[0]}">{code}</b> {", else ".join(plays)}</span>'
        for code, plays in CODES.items()
        if code in used
    )
    if differences(chart):
        legend += '<span><b class="bj-H bj-differs">&nbsp;</b> differs from the home chart</span>'
    return f'<div class="bj-chart {classes}">{tables}<div class="bj-legend">{legend}</div></div>'


def standalone_chart(chart: Chart) -> str:
    return f"<style>{chart_css()}</style>{chart_html(chart, 'bj-alone')}"


def differences(chart: Chart) -> int:
    return sum(code != HOME_CHART[cell] for cell, code in chart.items())


def edge_html(edge: float, chart: Chart) -> str:
    count = differences(chart)
    marked = f"{plural(count, 'cell')} {'differs' if count == 1 else 'differ'} from the home chart"
    return (
        f'<div class="bj-edge"><h2>Table rules</h2><b>{percent(edge, 2)}</b> house edge'
        f"<p>By the book, off a fresh shoe, you {'lose' if edge > 0 else 'win'} "
        f"{dollars(abs(edge) * 100)} per {dollars(100)} bet. "
        f"{marked if count else 'The book is the home chart'}.</p></div>"
    )


def light(cell: Cell | None) -> str:
    """Asks the page to light a cell. Drawing the chart anew would triple the cost of a click."""
    return f'<i hidden data-light="{_key(cell)}"></i>' if cell else ""


def _key(cell: Cell) -> str:
    return "-".join(map(str, cell))


def _table(chart: Chart, kind: str) -> str:
    head = "".join(f'<th scope="col">{value_label(up)}</th>' for up in UPCARDS)
    body = "".join(
        f'<tr><th scope="row">{row_label(kind, row)}</th>'
        + "".join(_cell(chart, Cell(kind, row, up)) for up in UPCARDS)
        + "</tr>"
        for row in ROWS[kind]
    )
    return (
        f"<table><caption>{KIND_TITLES[kind]} <small>v dealer's card</small></caption>"
        f'<thead><tr><th scope="col">You</th>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def _cell(chart: Chart, cell: Cell) -> str:
    code, home = chart[cell], HOME_CHART[cell]
    mark = "" if code == home else f' bj-differs" title="The home chart says {home}'
    return f'<td data-cell="{_key(cell)}" class="bj-{code[0]}{mark}">{code}</td>'
