"""Rows of text from a spreadsheet as people save it: xlsx, or text in most encodings."""

from __future__ import annotations

import csv
import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from datetime import date, time
from typing import Any

from trainer.errors import TrainerError

MOST_BYTES = 1_000_000
_MOST_UNPACKED, _MOST_ROWS, _MOST_COLUMNS = 5_000_000, 5000, 200
_DELIMITERS = "\t;,|"  # in order of preference
_ENOUGH_SPLIT = 0.6  # of the rows that the best delimiter splits
_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"  # how such files begin
_GUESSED = "Its encoding was guessed ({}). If letters look wrong, save it as CSV UTF-8 or xlsx."


class SheetError(TrainerError):
    """A file that cannot be read as a table."""


@dataclass
class Sheet:
    """A table of text, as read from a file."""

    rows: list[list[str]]
    notes: list[str] = field(default_factory=list)  # what was assumed


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise SheetError(f"That file is over the limit of {MOST_BYTES // 1_000_000} MB.")


def read_sheet(content: bytes, *, as_seen: bool = False) -> Sheet:
    """Cells have their spaces tidied. Blank rows stay, so that row numbers are the user's.

    `as_seen` reads every sheet of a workbook, and a merged cell in each place that it covers.
    """
    check_size(len(content))
    if content.startswith(_OLD_EXCEL):
        raise SheetError("That is an old or locked Excel file. Save it as xlsx or CSV.")
    sheet = _from_xlsx(content, as_seen) if content.startswith(_ZIP) else _from_text(content)
    if len(sheet.rows) > _MOST_ROWS:
        raise SheetError(f"That file has more than {_MOST_ROWS:,} rows.")
    hidden = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")
    sheet.rows = [[" ".join(hidden.sub("", cell).split()) for cell in row] for row in sheet.rows]
    return sheet


def _from_xlsx(content: bytes, as_seen: bool) -> Sheet:
    import openpyxl  # slow, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which do not matter
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
                raise SheetError("That workbook is too large once unpacked.")
            book = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
            visible = (page for page in book.worksheets if page.sheet_state == "visible")
            pages = {page.title: _rows_of(page, as_seen) for page in visible}
    except SheetError:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do
        raise SheetError("That is not an xlsx file, or it is damaged. Save it again.") from error
    filled = {title: rows for title, rows in pages.items() if rows}
    if len(filled) <= 1:
        return Sheet(next(iter(filled.values()), []))
    if as_seen:
        joined = [row for title, rows in filled.items() for row in ([title], *rows)]
        return Sheet(joined, [f"Read the sheets one after another: {', '.join(filled)}."])
    title = max(filled, key=lambda name: len(filled[name]))
    return Sheet(filled[title], [f"Read the longest sheet, {title}."])


def _rows_of(page: Any, as_seen: bool) -> list[list[str]]:
    height, width = min(page.max_row, _MOST_ROWS + 1), min(page.max_column, _MOST_COLUMNS)
    rows = [
        list(map(_as_text, row)) for row in page.iter_rows(1, height, 1, width, values_only=True)
    ]
    merged = page.merged_cells.ranges if as_seen else ()
    for span in merged:
        # A merged cell that starts in column A is a title, and is not repeated.
        if 1 < span.min_col <= width and span.min_row <= height:
            text = rows[span.min_row - 1][span.min_col - 1]
            for row in rows[span.min_row - 1 : span.max_row]:
                row[span.min_col - 1 : span.max_col] = [text] * min(span.size["columns"], width)
    return _trimmed(rows)


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    for row in rows:
        while row and not row[-1]:
            row.pop()
    while rows and not rows[-1]:
        rows.pop()
    return rows


def _as_text(value: object) -> str:
    if isinstance(value, date | time):
        return value.isoformat()[:10]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _from_text(content: bytes) -> Sheet:
    import chardet  # slow to load

    # A short list gives little to go on, so rare code pages are left out of the running.
    encoding = chardet.detect(
        content,
        max_bytes=MOST_BYTES,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        exclude_encodings=["mac-latin2", "mac-iceland", "mac-turkish"],
        prefer_superset=False,
        compat_names=False,
    )["encoding"]
    text = content.decode(encoding, "replace") if encoding else ""
    if not encoding or re.search(r"[\0-\x08]", text):
        raise SheetError("That file is not text. Save it as CSV or xlsx.")
    notes = [] if encoding.startswith(("ascii", "utf")) else [_GUESSED.format(encoding)]
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    named = re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE)
    text = text[named.end() :] if named else text

    def split(delimiter: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))

    try:
        tries = [split(delimiter) for delimiter in (named[1] if named else _DELIMITERS)]
    except (csv.Error, ValueError, TypeError) as error:
        raise SheetError(f"That file cannot be read as CSV ({error}).") from None
    # Commas also stand inside cells, so an earlier delimiter wins if it splits most rows.
    enough = _ENOUGH_SPLIT * max(map(_rows_split, tries))
    chosen = next(rows for rows in tries if _rows_split(rows) >= enough)
    return Sheet(_trimmed(chosen), notes)


def _rows_split(rows: list[list[str]]) -> int:
    return sum(1 for row in rows if len(row) > 1)
