"""Writing a table for spreadsheets, in which what people typed is never a formula."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence

Table = Sequence[Sequence[str | float | None]]


class Verbatim(str):
    """Text that is known to be harmless, and that another program needs exactly as it is."""

    __slots__ = ()


def to_csv(table: Table, encoding: str = "utf-8-sig") -> bytes:
    def inert(cell: object) -> object:
        typed = isinstance(cell, str) and not isinstance(cell, Verbatim)
        return f"'{cell}" if typed and str(cell).startswith(tuple("=+-@")) else cell

    text = io.StringIO()
    # Quoted throughout, or a spreadsheet that splits at semicolons would find new cells in a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(inert, row) for row in table)
    return text.getvalue().encode(encoding)


def to_xlsx(table: Table) -> bytes:
    import openpyxl  # slow, and seldom needed
    from openpyxl.styles import Alignment, Font

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Gradebook", "B2"
    for number, row in enumerate(table, start=1):
        for column, value in enumerate(row, start=1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            if number == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[cell.column_letter].width = 28 if column == 1 else 15
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
