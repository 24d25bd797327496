"""A chart as a CSV file, or as a one-page card that needs no colour."""

from __future__ import annotations

import csv
import io
import os
from pathlib import Path

from markupsafe import Markup

from trainer.engine.cards import value_label
from trainer.engine.chart import ROWS, UPCARDS, Cell, Chart, checked_chart
from trainer.engine.errors import ChartError
from trainer.engine.rules import rules_label
from trainer.render.chart import grids_html, legend_html
from trainer.render.markup import markup

# Plays are told apart by weight and border as well as shade: printers often drop backgrounds.
_STYLE: Markup = Markup("""
@page { margin: 14mm; }
body { max-width: 180mm; margin: auto; color: #000; background: #fff; font: 11pt Arial, sans-serif;
  print-color-adjust: exact; -webkit-print-color-adjust: exact; }
main { display: grid; grid-template: auto 1fr / 1fr 1fr; gap: 4mm 8mm; align-items: start; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
table:first-child { grid-row: span 2; }
caption { padding: 2mm 0; font-weight: 700; text-align: left; }
th, td { height: 7mm; padding: 0; text-align: center; }
thead th:first-child { width: 13mm; }
td, span b { border: 0.2mm solid #000; }
small, .bj-H { font-weight: 400; }
.bj-S { background: #ddd; font-weight: 700; }
.bj-D { border: 0.7mm solid #000; font-weight: 700; }
.bj-P { background: #000; color: #fff; font-weight: 700; }
.bj-R { font-style: italic; font-weight: 700; text-decoration: underline; }
span { display: inline-block; margin: 0 5mm 2mm 0; }
span b { padding: 0.5mm 2mm; }
""")


def chart_csv(chart: Chart) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Hand", *map(value_label, UPCARDS)])
    for kind, rows in ROWS.items():
        for row in rows:
            # "Pair 8", not "8-8", which a spreadsheet would take for a date.
            label = f"{kind.title()} {value_label(row) if kind == 'pair' else row}"
            writer.writerow([label, *(chart[Cell(kind, row, up)] for up in UPCARDS)])
    return text.getvalue().encode()


def chart_card(chart: Chart, title: str = "Blackjack strategy") -> bytes:
    """The contents of an HTML file that prints on one page."""
    return markup(
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        "<style>{style}</style><h1>{title}</h1><p>Rules: {rules}</p>"
        "<main>{grids}</main><p>{legend}</p>"
        "<p>Use the pair's row if you may split, and otherwise your total. "
        "Decline insurance.</p></html>",
        title=title,
        style=_STYLE,
        rules=rules_label(chart._rules),
        grids=grids_html(chart, {}),
        legend=legend_html(chart),
    ).encode()


def write_chart(chart: Chart, path: str | os.PathLike[str]) -> None:
    """As a spreadsheet if `path` ends in .csv, or as a card to print if it ends in .html."""
    suffix = Path(path).suffix.lower() if isinstance(path, str | os.PathLike) else ""
    if suffix not in (".csv", ".html"):
        raise ChartError(f"The file's name must end in .csv or .html, unlike {path!r}.")
    content = (chart_csv if suffix == ".csv" else chart_card)(checked_chart(chart))
    try:
        Path(path).expanduser().write_bytes(content)
    except (OSError, ValueError, RuntimeError) as error:  # the last two: an impossible path
        raise ChartError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from None
