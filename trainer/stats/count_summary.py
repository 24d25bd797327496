"""The answers in card counting, summed up."""

from __future__ import annotations

from typing import NamedTuple

import pandas as pd

from trainer.practice.facts import Asked


class KindScore(NamedTuple):
    """For one kind of question. `right` and `seconds` are of the answers without help."""

    asked: Asked
    answers: int
    unhelped: int
    right: int
    seconds: float  # the median


class Errors(NamedTuple):
    """Some plays or bets, and what the wrong ones among them lose on average."""

    name: str
    wrong: int
    of: int
    bets: float  # each in its own round's first bets
    dollars: float  # at the stakes that were really played for


def scores(answers: pd.DataFrame) -> list[KindScore]:
    found = []
    for asked, given in answers.groupby("asked", observed=True):
        alone = given[~given["hinted"]]
        right, seconds = int(alone["correct"].sum()), float(alone["seconds"].median())
        found.append(KindScore(Asked(str(asked)), len(given), len(alone), right, seconds))
    return found


def errors_in(name: str, answers: pd.DataFrame) -> Errors:
    wrong, cost = int((~answers["correct"]).sum()), answers["cost"]
    return Errors(name, wrong, len(answers), cost.sum(), (cost * answers["stake"]).sum())


def costliest_plays(answers: pd.DataFrame, most: int) -> list[Errors]:
    """By the cell of the chart, in the drill and at the table together."""
    cells = answers.groupby(["kind", "hand", "upcard"], observed=True)
    found = [errors_in(_cell_name(*map(str, cell)), plays) for cell, plays in cells]
    return sorted((each for each in found if each.wrong), key=lambda each: -each.bets)[:most]


def _cell_name(kind: str, hand: str, upcard: str) -> str:
    if kind == "insurance":
        return "Insurance"
    return f"{'Hard ' if kind == 'hard' else ''}{hand} v {upcard}"
