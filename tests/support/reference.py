"""The reference figures in `data/`."""

import csv
from pathlib import Path

from trainer import Rules

DATA = Path(__file__).parents[1] / "data"


def rows(name):
    with (DATA / f"{name}.csv").open(newline="") as file:
        return list(csv.DictReader(file))


RULES = {
    row.pop("rules"): Rules(**{k: v if k == "double_on" else float(v) for k, v in row.items()})
    for row in rows("rules")
}


def card(value):
    return "A" if int(value) == 1 else str(value)


FORMAT_1_DECISIONS = {"table": 3, "drill": 1, "daily": 34}  # in the sample store and progress file
