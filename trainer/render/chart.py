"""A strategy chart as HTML."""

from collections.abc import Mapping
from html import escape
from importlib.resources import files

from trainer.engine.baccjack.chart import BACCJACK_CHART
from trainer.engine.cards import value_label
from trainer.engine.chart import CODES, ROWS, UPCARDS, Cell, Chart, code_words, row_label
from trainer.odds.home_chart import HOME_CHART
from trainer.render.money import if_betting, money_words
from trainer.render.theme import css_variables
from trainer.render.words import capital, percent, plural

KIND_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
BACCJACK_CODES = {"Dh": "FD", "P": "SP"}


def chart_css() -> str:
    return css_variables() + files(__package__).joinpath("chart.css").read_text("utf-8")


def chart_html(chart: Chart, classes: str = "") -> str:
    home = "the blackjack book" if chart is BACCJACK_CHART else "the home chart"
    return marked_chart(chart, _unlike_home(chart), home, classes)


def marked_chart(chart: Chart, unlike: Mapping[Cell, str], other: str, classes: str = "") -> str:
    """`unlike` holds what the `other` chart says, where that differs."""
    legend = legend_html(chart)
    if unlike:
        legend += f'<span><b class="bj-H bj-differs">&nbsp;</b> differs from {other}</span>'
    marks = {cell: f"{capital(other)} says {code}" for cell, code in unlike.items()}
    return (
        f'<div class="bj-chart {classes}">{grids_html(chart, marks)}'
        f'<div class="bj-legend">{legend}</div></div>'
    )


def legend_html(chart: Chart) -> str:
    free = "free " * (chart is BACCJACK_CHART)
    return "".join(
        f'<span><b class="bj-{code[0]}">{_shown(chart, code)}</b> '
        f"{code_words(code).replace('double', f'{free}double')}</span>"
        for code in CODES
        if code in chart.values()
    )


def _shown(chart: Chart, code: str) -> str:
    return BACCJACK_CODES.get(code, code) if chart is BACCJACK_CHART else code


def standalone_chart(chart: Chart) -> str:
    notes = "".join(f"<p>{escape(note)}</p>" for note in chart.notes)
    return f"<style>{chart_css()}</style>{chart_html(chart, 'bj-alone')}{notes}"


def _unlike_home(chart: Chart) -> dict[Cell, str]:
    return {cell: HOME_CHART[cell] for cell, code in chart.items() if code != HOME_CHART[cell]}


def edge_html(edge: float, chart: Chart) -> str:
    count = len(_unlike_home(chart))
    marked = f"{plural(count, 'cell')} {'differs' if count == 1 else 'differ'} from the home chart"
    return (
        f'<div class="bj-edge"><h2>Table rules</h2><b>{percent(edge, 2)}</b> house edge'
        f"<p>By the book, off a fresh shoe, you {'lose' if edge > 0 else 'win'} "
        f"{money_words(abs(edge) * 100)} per {money_words(100)} {if_betting('bet', 'played')}. "
        f"{marked if count else 'The book is the home chart'}.</p></div>"
    )


def light(cell: Cell | None) -> str:
    """Asks the page to light a cell. Drawing the chart anew would triple the cost of a click."""
    return f'<i hidden data-light="{_key(cell)}"></i>' if cell else ""


def _key(cell: Cell) -> str:
    return "-".join(map(str, cell))


def grids_html(chart: Chart, marks: Mapping[Cell, str]) -> str:
    return "".join(
        grid_html(chart, KIND_TITLES[kind], {row_label(kind, r): [(kind, r)] for r in rows}, marks)
        for kind, rows in ROWS.items()
    )


def grid_html(
    chart: Chart, title: str, rows: dict[str, list[tuple[str, int]]], marks: Mapping[Cell, str]
) -> str:
    """Each label in `rows` may stand for several rows of the chart that play alike."""
    head = "".join(f'<th scope="col">{value_label(up)}</th>' for up in UPCARDS)
    body = "".join(
        f'<tr><th scope="row">{label}</th>'
        + "".join(_cell(chart, [Cell(*row, up) for row in covered], marks) for up in UPCARDS)
        + "</tr>"
        for label, covered in rows.items()
    )
    who = "Hand" if chart is BACCJACK_CHART else "You"
    return (
        f"<table><caption>{title} <small>v dealer's card</small></caption>"
        f'<thead><tr><th scope="col">{who}</th>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def _cell(chart: Chart, cells: list[Cell], marks: Mapping[Cell, str]) -> str:
    code = chart[cells[0]]
    mark = f' bj-differs" title="{marks[cells[0]]}' if cells[0] in marks else ""
    keys = " ".join(map(_key, cells))
    return f'<td data-cell="{keys}" class="bj-{code[0]}{mark}">{_shown(chart, code)}</td>'
