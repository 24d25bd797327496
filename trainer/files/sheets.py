"""Rows of text from a spreadsheet as people save it: xlsx, or text in most encodings."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from trainer.errors import TrainerError

MOST_BYTES, MOST_ROWS = 1_000_000, 5000
_DELIMITERS = "\t;,|"  # in order of preference
_ENOUGH_SPLIT = 0.6  # of the rows that the best delimiter splits
_OLD_EXCEL, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"  # how such files begin
_GUESSED = "Its encoding was guessed ({}). If letters look wrong, save it as CSV UTF-8 or xlsx."
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")

Rows = list[list[str]]


class SheetError(TrainerError):
    """A file that cannot be read as a table."""


@dataclass
class Sheet:
    """A table of text, as read from a file."""

    rows: Rows
    notes: list[str] = field(default_factory=list)  # what was assumed
    title: str = ""  # in a workbook


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise SheetError(f"That file is over the limit of {MOST_BYTES // 1_000_000} MB.")


def read_sheets(
    content: bytes, split: Callable[[str], Rows], *, repeat_merged: bool = False
) -> list[Sheet]:
    """One sheet or more, with the spaces in their cells tidied.

    `split` makes rows of a text file. `repeat_merged` puts a workbook's merged cell in each place
    that it covers.
    """
    check_size(len(content))
    if content.startswith(_OLD_EXCEL):
        raise SheetError("That is an old or locked Excel file. Save it as xlsx or CSV.")
    if content.startswith(_ZIP):
        from trainer.files.workbooks import sheets_in  # slow, and seldom needed

        sheets = sheets_in(content, repeat_merged=repeat_merged) or [Sheet([])]
    else:
        text, notes = _decoded(content)
        sheets = [Sheet(split(text), notes)]
    for sheet in sheets:
        sheet.rows = [[tidy(cell) if cell else "" for cell in row] for row in sheet.rows]
    return sheets


def _decoded(content: bytes) -> tuple[str, list[str]]:
    """The text, and a note if its encoding had to be guessed."""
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
    return text.replace("\r\n", "\n").replace("\r", "\n"), notes


def tidy(cell: str) -> str:
    return " ".join(_INVISIBLE.sub("", cell).split())


def split_text(text: str) -> Rows:
    """At the delimiter that the text names, or else at the one that fits it best."""
    if named := re.match(r'"?sep=(.)"?(?=\n)', text, re.IGNORECASE):
        return split_at(named[1], text[named.end() :])
    tries = [split_at(delimiter, text) for delimiter in _DELIMITERS]
    # Commas also stand inside cells, so an earlier delimiter wins if it splits most rows.
    enough = _ENOUGH_SPLIT * max(map(_rows_split, tries))
    delimiter, rows = next(
        pair for pair in zip(_DELIMITERS, tries, strict=True) if _rows_split(pair[1]) >= enough
    )
    _check_quotes(delimiter, text, rows)
    return rows


def _check_quotes(delimiter: str, text: str, rows: Rows) -> None:
    """A stray quotation mark would make one cell of all the rows after it."""
    spanning = [n for n, row in enumerate(rows, start=1) if any("\n" in cell for cell in row)]
    if not spanning:
        return
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    sound = 0
    try:
        for _ in reader:
            sound += 1
    except csv.Error:
        if sound + 1 in spanning:
            raise SheetError(
                f'Row {sound + 1} opens a quotation mark (") that is not closed. Remove it.'
            ) from None


def split_at(delimiter: str, text: str) -> Rows:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, ValueError, TypeError) as error:
        raise SheetError(f"That file cannot be read as CSV ({error}).") from None


def _rows_split(rows: Rows) -> int:
    return sum(1 for row in rows if len(row) > 1)
