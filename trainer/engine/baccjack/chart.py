"""The Bacc·Jack chart, which the Player hand must follow."""

from typing import NamedTuple

from trainer.engine.chart import UPCARDS, Cell, Chart
from trainer.engine.rules import Rules

# The engine's double is the free double. It is never offered after a split.
BACCJACK_RULES = Rules(double_after_split=False)


class ChartRow(NamedTuple):
    """A row of the Bacc·Jack chart as it is printed, which may stand for several hands."""

    label: str
    covers: list[tuple[str, int]]  # rows of the full chart
    codes: list[str]  # upcards 2 to 10, then the ace


def _row(label: str, codes: str, **covers: tuple[int, ...]) -> ChartRow:
    rows = [(kind, value) for kind, values in covers.items() for value in values]
    return ChartRow(label, rows, codes.split())


BACCJACK_ROWS = (
    _row("17+", "     S  S  S  S  S  S  S  S  S  S", hard=(17, 18, 19, 20)),
    _row("13-16", "   S  S  S  S  S  H  H  H  H  H", hard=(13, 14, 15, 16)),
    _row("12", "      H  H  S  S  S  H  H  H  H  H", hard=(12,)),
    _row("11", "      Dh Dh Dh Dh Dh Dh Dh Dh H  H", hard=(11,)),
    _row("10", "      Dh Dh Dh Dh Dh Dh Dh Dh H  H", hard=(10,), pair=(5,)),
    _row("5-9", "     H  H  H  H  H  H  H  H  H  H", hard=(5, 6, 7, 8, 9), pair=(4,)),
    _row("Soft 19+", "S  S  S  S  S  S  S  S  S  S", soft=(19, 20)),
    _row("Soft 18", " S  S  S  S  S  S  S  H  H  H", soft=(18,)),
    _row("Soft 13-17", "H  H  H  H  H  H  H  H  H  H", soft=(13, 14, 15, 16, 17)),
    _row("A,A", "     P  P  P  P  P  P  P  P  P  P", pair=(1,)),
    _row("10,10", "   S  S  S  S  S  S  S  S  S  S", pair=(10,)),
    _row("9,9", "     P  P  P  P  P  S  P  P  S  S", pair=(9,)),
    _row("8,8", "     P  P  P  P  P  P  P  P  P  P", pair=(8,)),
    _row("7,7", "     P  P  P  P  P  P  H  H  H  H", pair=(7,)),
    _row("6,6", "     P  P  P  P  P  H  H  H  H  H", pair=(6,)),
    _row("3,3 2,2", " P  P  P  P  P  P  H  H  H  H", pair=(3, 2)),
)

BACCJACK_CHART = Chart(
    {
        Cell(kind, value, upcard): code
        for row in BACCJACK_ROWS
        for kind, value in row.covers
        for upcard, code in zip(UPCARDS, row.codes, strict=True)
    },
    BACCJACK_RULES,
)
