"""From a file or pasted text to a Chart, saying whatever had to be assumed."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import IO

from trainer.engine.chart import CELLS, UPCARDS, Cell, Chart, code_words
from trainer.engine.errors import ChartError
from trainer.engine.rules import HOME, Rules, checked_rules
from trainer.files.charts.layout import Entry, entries_in
from trainer.files.charts.words import play_in_cell
from trainer.files.sheets import MOST_BYTES, read_sheet
from trainer.odds.book import book

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]
_ON_THE_CHART = set(CELLS)
_MOST_CELLS = 20_000
_IF_DAS = {"PH": "H", "PS": "S", "PD": "Dh", "YN": "N"}


def read_chart(source: Source, rules: Rules = HOME) -> Chart:
    """From a path, an open file, or text of several lines. Gaps are filled for `rules`."""
    sheet = read_sheet(_content(source), as_seen=True)
    if sum(map(len, sheet.rows)) > _MOST_CELLS or any(len(c) > 1000 for r in sheet.rows for c in r):
        raise ChartError("That holds far more than a chart. Save the chart by itself.")
    reading = _Reading(checked_rules(rules))
    for entry in entries_in(sheet.rows):
        reading.add(entry)
    codes = reading.filled()
    return Chart(codes, rules, [*sheet.notes, *reading.notes()])


def _content(source: object) -> bytes:
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and not re.search("[\r\n]", source)
    ):
        try:
            with Path(source).expanduser().open("rb") as file:
                return file.read(MOST_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise ChartError(f"Cannot read the file {str(source)[:200]!r}: {cause}.") from None
    content = source.read(MOST_BYTES + 1) if hasattr(source, "read") else source
    if not isinstance(content, str | bytes):
        raise ChartError(f"Expected a chart's path, file or text, not {type(source).__name__}.")
    return content.encode(errors="replace") if isinstance(content, str) else content


class _Reading:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._given: dict[tuple[Cell, bool], tuple[str, Entry]] = {}
        self._assumed: dict[str, list[Cell]] = defaultdict(list)

    def add(self, entry: Entry) -> None:
        cell = Cell(*entry.row, entry.upcard)
        if not re.search(r"\w", entry.text):  # a dash or a dot, for an empty cell
            return
        if (play := play_in_cell(entry.text)) is None:
            numeric = re.fullmatch(r"[-\d.,]+", entry.text)
            cause = "a number, whose meaning we cannot know" if numeric else "not a play"
            raise ChartError(
                f"{entry.where}: {entry.text[:40]!r} is {cause}. Use H, S, D, P and R."
            )
        if cell not in _ON_THE_CHART:
            fixed = "S" if cell.value == 21 else "H"
            if play != fixed and not entry.surrenders and cell.value <= 21 and cell.kind != "pair":
                self._assumed["Ignored, as 21 always stands and hard 4 and soft 12 always hit"] += [
                    cell
                ]
            return
        if entry.spread:
            self._assumed["A row's one play was read for every upcard"] += [cell]
        code = self._surrender(play) if entry.surrenders else self._code(play, cell, entry)
        earlier, first = self._given.setdefault((cell, entry.surrenders), (code, entry))
        if earlier != code:
            raise ChartError(
                f"{entry.where} says {entry.text}, which contradicts {first.text} in "
                f"{first.where[0].lower()}{first.where[1:]}: both are {cell}."
            )

    def _surrender(self, play: str) -> str:
        return "R" if play[0] in "RY" and play != "YN" else ""

    def _code(self, play: str, cell: Cell, entry: Entry) -> str:
        """A code of the chart, or N for a pair that is played by its total."""
        if cell.kind != "pair" and set(play) & set("PYN"):
            raise ChartError(f"{entry.where}: {entry.text} is for a pair, and {cell} is not one.")
        if play in _IF_DAS:
            das = self._rules.double_after_split
            rule = "allows" if das else "does not allow"
            words = f"{entry.text} was read as {'' if das else 'no '}split, as this table {rule}"
            self._assumed[f"{words} doubling after a split"] += [cell]
            return "P" if das else _IF_DAS[play]
        if play in ("D", "R"):
            stands = cell.value >= {"hard": 17, "soft": 18, "pair": 9}[cell.kind]
            code = "Rp" if (play, *cell[:2]) == ("R", "pair", 8) else play + "hs"[stands]
            if play == "R" or cell.kind == "soft":
                self._assumed[f"A bare {play} was read as {code_words(code)}"] += [cell]
            return code
        return "P" if play == "Y" else play.capitalize()

    def filled(self) -> dict[Cell, str]:
        codes = {cell: code for (cell, extra), (code, _) in self._given.items() if not extra}
        if not codes:
            raise ChartError("No plays were found for any hand of the chart.")
        has_pairs, right = any(cell.kind == "pair" for cell in codes), book(self._rules)
        for cell in CELLS:  # totals come before the pairs that may lean on them
            if cell not in codes and not (cell.kind == "pair" and has_pairs):
                self._assumed["Missing, so filled from the book"] += [cell]
                codes[cell] = right[cell]
            elif codes.get(cell, "N") == "N":
                why = "Marked N" if cell in codes else "Missing"
                self._assumed[f"{why}, so not split but played by the total"] += [cell]
                total = Cell("hard", 2 * cell.value, cell.upcard)
                codes[cell] = codes[total] if total in _ON_THE_CHART else "H"
            if self._given.get((cell, True), ("", None))[0]:
                codes[cell] = "R" + codes[cell][-1].lower()
        return codes

    def notes(self) -> list[str]:
        return [f"{words}: {_listed(cells)}." for words, cells in self._assumed.items()]


def _listed(cells: list[Cell]) -> str:
    rows: dict[str, list[str]] = defaultdict(list)
    partly = {cell.kind for cell in _ON_THE_CHART - set(cells)}
    for cell in dict.fromkeys(cells):
        row, _, upcard = str(cell).partition(" against ")
        row = f"soft {cell.value} ({row})" if cell.kind == "soft" else row
        rows[row if cell.kind in partly else f"every {cell.kind} row"].append(upcard)
    return "; ".join(
        row + f" against {', '.join(upcards)}" * (len(upcards) < len(UPCARDS))
        for row, upcards in rows.items()
    )
