"""The log as typed DataFrames."""

from __future__ import annotations

import math
import warnings
from collections.abc import Mapping, Sequence
from contextlib import closing
from operator import itemgetter
from typing import IO, Any

import numpy as np
import pandas as pd

from trainer.engine.actions import Action
from trainer.engine.cards import value_label
from trainer.engine.chart import ROWS, UPCARDS
from trainer.engine.rules import rules_from_json, rules_label
from trainer.odds.frequency import frequencies_at
from trainer.odds.solver.hands import Floats
from trainer.practice.facts import BLACKJACK, question_from_text
from trainer.practice.grading import NO_SUITS, book_play, topic_for
from trainer.practice.pricing import cost_of, values_of
from trainer.stats.summary import labels_of
from trainer.store.database import Database
from trainer.store.location import Location, missing_file
from trainer.store.log import STORED_COLUMNS, Feed, Rows
from trainer.store.players import existing_player

BACCJACK_LABEL = "Bacc·Jack"
UPCARD_LABELS = [value_label(upcard) for upcard in UPCARDS]
_ACTIONS = pd.CategoricalDtype([action.value for action in Action])
_SHARED = {"id": "str", "time": "datetime64[us, UTC]", "player_id": "str"}
_DECISIONS = _SHARED | {
    "player": "str",
    "game": "str",
    "activity": "str",
    "run": "str",
    "rules": "str",
    "cards": "str",
    "kind": pd.CategoricalDtype([*ROWS, "insurance"]),
    "hand": "str",
    "upcard": pd.CategoricalDtype(UPCARD_LABELS, ordered=True),
    "barred": "bool",
    "action": _ACTIONS,
    "book": _ACTIONS,
    "correct": "bool",
    "hinted": "bool",
    "seconds": "float64",
    "stake": "float64",
    "cost": "float64",
}
_ROUNDS = (
    _SHARED
    | dict.fromkeys(["game", "activity", "rules"], "str")
    | dict.fromkeys(["bet", "net", "bankroll", "expected"], "float64")
)
_PLAY = ["rules", "cards", "upcard", "legal", "after_split", "game", "action"]
_GRADED = ["rules", "kind", "hand", "upcard", "barred", "book", "correct", "cost"]


def decisions(db: Location = None, player: str | None = None) -> pd.DataFrame:
    """The log, one row per decision, oldest first: everyone's, or one player's by name or id."""
    return to_frame(*_read(db, player, "decisions"))


def rounds(db: Location = None, player: str | None = None) -> pd.DataFrame:
    """Finished rounds, oldest first, with what the book expected and what mistakes cost."""
    finished, played = _read(db, player, "rounds", "decisions")
    return with_mistakes(to_rounds(finished), to_frame(played))


def _read(db: Location, player: str | None, *tables: str) -> list[Rows]:
    if path := missing_file(db):
        if db is not None:
            warnings.warn(f"There is no store at {path} yet, so the log is empty.", stacklevel=3)
        return [[] for _ in tables]
    with closing(Database(db)) as database:
        player_id = None if player is None else existing_player(database, player)
        return [Feed(database, table, player_id=player_id).take() for table in tables]


def _stored(table: str, rows: Rows) -> dict[str, Any]:
    """By column. pandas is kept for the end: each of its steps costs more than a new row does."""
    names, rows = STORED_COLUMNS[table], list(map(tuple, rows))
    columns = {name: list(map(itemgetter(place), rows)) for place, name in enumerate(names)}
    return columns | {"time": pd.to_datetime(columns["time_us"], unit="us", utc=True)}


def _typed(columns: dict[str, Any], types: Mapping[str, Any]) -> pd.DataFrame:
    typed = {name: pd.array(columns[name], dtype=kind) for name, kind in types.items()}
    return in_time_order(pd.DataFrame(typed, copy=False))


def _dollars(cents: Sequence[int]) -> Floats:
    return np.divide(cents, 100, dtype=np.float64)


def in_time_order(frame: pd.DataFrame) -> pd.DataFrame:
    """A merged progress file puts old facts after new ones."""
    if frame["time"].is_monotonic_increasing:
        return frame
    return frame.sort_values("time", kind="stable", ignore_index=True)


def to_frame(rows: Rows) -> pd.DataFrame:
    stored = _stored("decisions", rows)
    return _typed(stored | _grade(stored) | {"stake": _dollars(stored["stake_cents"])}, _DECISIONS)


def to_rounds(rows: Rows) -> pd.DataFrame:
    stored = _stored("rounds", rows)
    tables = {text: rules_from_json(text) for text in set(stored["rules"])}
    labels = {text: rules_label(rules) for text, rules in tables.items()}
    edges = {text: frequencies_at(rules).book_edge for text, rules in tables.items()}
    bet, net = _dollars(stored["bet_cents"]), _dollars(stored["net_cents"])
    derived = {
        "rules": [labels[text] for text in stored["rules"]],
        "bet": bet,
        "net": net,
        "bankroll": (_dollars(stored["funds_cents"]) + net).round(2),
        "expected": -bet * [edges[text] for text in stored["rules"]],
    }
    return _typed(stored | derived, _ROUNDS)


def with_mistakes(finished: pd.DataFrame, played: pd.DataFrame) -> pd.DataFrame:
    missed = played[played["cost"] > 0].drop_duplicates("id")
    by_round = (missed["cost"] * missed["stake"]).groupby(missed["run"]).sum()
    return finished.assign(mistakes=finished["id"].map(by_round).fillna(0).astype(float))


def _grade(stored: dict[str, Any]) -> dict[str, Any]:
    """Each distinct play is graded once; without suits there are few of them."""
    plain = {
        name: (text.translate(NO_SUITS) for text in stored[name]) for name in ("cards", "upcard")
    }
    numbers: dict[tuple[Any, ...], int] = {}
    plays = zip(*((stored | plain)[name] for name in _PLAY), strict=True)
    which = np.array([numbers.setdefault(play, len(numbers)) for play in plays], dtype=int)
    answers = np.empty((len(numbers), len(_GRADED)), dtype=object)
    for play in sorted(numbers):  # so that each rule set is solved once
        answers[numbers[play]] = _answer(*play)
    return {name: column[which] for name, column in zip(_GRADED, answers.T, strict=True)}


def _answer(
    rules: str, cards: str, upcard: str, legal: str, split: bool, game: str, action: str
) -> tuple[object, ...]:
    question = question_from_text(rules, cards, upcard, legal, split, game)
    (cell, barred), book = topic_for(question), book_play(question)
    label, cost = BACCJACK_LABEL, math.nan  # the felt's play is a rule, and has no price
    if game == BLACKJACK:
        label = rules_label(question.rules)
        cost = 0.0 if action == book else cost_of(values_of(question), book, Action(action))
    return label, *labels_of(cell), barred, book.value, action == book, cost


def write_csv(frame: pd.DataFrame, file: IO[bytes]) -> None:
    """For spreadsheets: with a byte-order mark, plain UTC times, and names that stay text."""
    safe = frame.assign(
        time=frame["time"].dt.tz_localize(None).dt.floor("s"),
        player=frame["player"].str.replace(r"^([=+\-@])", r"'\1", regex=True),
    )
    safe.rename(columns={"time": "time_utc"}).to_csv(file, index=False, encoding="utf-8-sig")
