"""The home table's book, shipped as data so that the first screen solves nothing.

The figures are Michael Shackleford's (Wizard of Odds).
"""

from trainer.engine.chart import UPCARDS, Cell, Chart

# Upcards 2 to 10, then the ace. Pair 1 is aces.
_GRID = """\
hard  5  H  H  H  H  H  H  H  H  H  H
hard  6  H  H  H  H  H  H  H  H  H  H
hard  7  H  H  H  H  H  H  H  H  H  H
hard  8  H  H  H  H  H  H  H  H  H  H
hard  9  H  Dh Dh Dh Dh H  H  H  H  H
hard 10  Dh Dh Dh Dh Dh Dh Dh Dh H  H
hard 11  Dh Dh Dh Dh Dh Dh Dh Dh Dh H
hard 12  H  H  S  S  S  H  H  H  H  H
hard 13  S  S  S  S  S  H  H  H  H  H
hard 14  S  S  S  S  S  H  H  H  H  H
hard 15  S  S  S  S  S  H  H  H  H  H
hard 16  S  S  S  S  S  H  H  H  H  H
hard 17  S  S  S  S  S  S  S  S  S  S
hard 18  S  S  S  S  S  S  S  S  S  S
hard 19  S  S  S  S  S  S  S  S  S  S
hard 20  S  S  S  S  S  S  S  S  S  S
soft 13  H  H  H  Dh Dh H  H  H  H  H
soft 14  H  H  H  Dh Dh H  H  H  H  H
soft 15  H  H  Dh Dh Dh H  H  H  H  H
soft 16  H  H  Dh Dh Dh H  H  H  H  H
soft 17  H  Dh Dh Dh Dh H  H  H  H  H
soft 18  S  Ds Ds Ds Ds S  S  H  H  H
soft 19  S  S  S  S  S  S  S  S  S  S
soft 20  S  S  S  S  S  S  S  S  S  S
pair  2  P  P  P  P  P  P  H  H  H  H
pair  3  P  P  P  P  P  P  H  H  H  H
pair  4  H  H  H  P  P  H  H  H  H  H
pair  5  Dh Dh Dh Dh Dh Dh Dh Dh H  H
pair  6  P  P  P  P  P  H  H  H  H  H
pair  7  P  P  P  P  P  P  H  H  H  H
pair  8  P  P  P  P  P  P  P  P  P  P
pair  9  P  P  P  P  P  S  P  P  S  S
pair 10  S  S  S  S  S  S  S  S  S  S
pair  1  P  P  P  P  P  P  P  P  P  P
"""

HOME_CHART = Chart(
    {
        Cell(kind, int(value), upcard): code
        for kind, value, *codes in map(str.split, _GRID.splitlines())
        for upcard, code in zip(UPCARDS, codes, strict=True)
    }
)
