"""Small workbooks that declare huge sizes."""

import io
import zipfile

import openpyxl

ROWS = [["Hand", *"23456789", "10", "A"], ["16", *"S" * 10]]
_END = "</sheetData>"


def _merged(*ranges):
    cells = "".join(f'<mergeCell ref="{cells}"/>' for cells in ranges)
    return f"{_END}<mergeCells>{cells}</mergeCells>"


def _formatted(column, rows):
    return "".join(f'<row r="{n}"><c r="{column}{n}" s="0"/></row>' for n in rows) + _END


# What takes the place of the end of the sheet's cells.
STRAINS = {
    "a merged range over the rest of the sheet": _merged("A30:XFD1048576"),
    "a merged play that reaches the last cell": _merged("K2:XFD1048576"),
    "4,000 merged columns": _merged(
        *(f"{c}9:{c}1048576" for c in map(openpyxl.utils.get_column_letter, range(1, 4001)))
    ),
    "a formatted cell far down": _formatted("A", [1_048_576]),
    "a formatted cell far down and far right": _formatted("XFD", [1_048_576]),
    "a formatted cell far right in 20,000 rows": _formatted("XFD", range(3, 20_003)),
    "a value far down and far right": (
        f'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>{_END}'
    ),
}


def strained(strain):
    """A workbook of ROWS, with one of STRAINS written into its XML."""
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.save(plain := io.BytesIO())
    with (
        zipfile.ZipFile(plain) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(_END.encode(), STRAINS[strain].encode()))
    return out.getvalue()
