"""A strategy chart as HTML."""

from importlib.resources import files

from trainer.engine.cards import value_label
from trainer.engine.chart import CODES, ROWS, UPCARDS, Cell, Chart, row_label
from trainer.render.theme import css_variables

KIND_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def chart_css() -> str:
    return css_variables() + files(__package__).joinpath("chart.css").read_text("utf-8")


def chart_html(chart: Chart, lit: Cell | None = None, classes: str = "") -> str:
    tables = "".join(_table(chart, kind, lit if lit in chart else None) for kind in ROWS)
    used = set(chart.values())
    legend = "".join(
        f'<span><b class="bj-{code[0]}">{code}</b> {", else ".join(plays)}</span>'
        for code, plays in CODES.items()
        if code in used
    )
    return f'<div class="bj-chart {classes}">{tables}<div class="bj-legend">{legend}</div></div>'


def standalone_chart(chart: Chart) -> str:
    return f"<style>{chart_css()}</style>{chart_html(chart, classes='bj-alone')}"


def _table(chart: Chart, kind: str, lit: Cell | None) -> str:
    lit_row, lit_upcard = (lit.value, lit.upcard) if lit and lit.kind == kind else (None, None)
    head = "".join(_heading(value_label(up), "col", up == lit_upcard) for up in UPCARDS)
    body = "".join(
        f"<tr>{_heading(row_label(kind, row), 'row', row == lit_row)}"
        + "".join(_cell(chart, Cell(kind, row, up), lit) for up in UPCARDS)
        + "</tr>"
        for row in ROWS[kind]
    )
    return (
        f"<table><caption>{KIND_TITLES[kind]}</caption>"
        f'<thead><tr><th scope="col">v</th>{head}</tr></thead><tbody>{body}</tbody></table>'
    )


def _heading(label: str, scope: str, lit: bool) -> str:
    mark = ' class="bj-lit"' if lit else ""
    return f'<th scope="{scope}"{mark}>{label}</th>'


def _cell(chart: Chart, cell: Cell, lit: Cell | None) -> str:
    code = chart[cell]
    if cell == lit:
        return f'<td class="bj-{code[0]} bj-lit" aria-current="true">{code}</td>'
    return f'<td class="bj-{code[0]}">{code}</td>'
