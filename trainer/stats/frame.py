"""The decision log as a typed DataFrame."""

from __future__ import annotations

import warnings
from contextlib import closing

import pandas as pd

from trainer.engine.actions import Action, to_actions
from trainer.engine.cards import Hand, to_card, value_label
from trainer.engine.chart import ROWS, UPCARDS
from trainer.engine.rules import rules_from_json, rules_label
from trainer.practice.facts import Question
from trainer.practice.grading import book_play, cell_for
from trainer.practice.pricing import cost_of, values_of
from trainer.store.database import Database
from trainer.store.errors import PlayerError
from trainer.store.location import Location, store_path
from trainer.store.log import DECISION_COLUMNS, Rows, decision_rows
from trainer.store.players import find_player

UPCARD_LABELS = [value_label(upcard) for upcard in UPCARDS]
_ACTIONS = pd.CategoricalDtype([action.value for action in Action])
COLUMNS = {
    "id": "str",
    "time": "datetime64[us, UTC]",
    "player_id": "str",
    "player": "str",
    "game": "str",
    "activity": "str",
    "run": "str",
    "rules": "str",
    "cards": "str",
    "kind": pd.CategoricalDtype([*ROWS, "insurance"]),
    "hand": "str",
    "upcard": pd.CategoricalDtype(UPCARD_LABELS, ordered=True),
    "action": _ACTIONS,
    "book": _ACTIONS,
    "correct": "bool",
    "hinted": "bool",
    "seconds": "float64",
    "stake": "float64",
    "cost": "float64",
}
_PLAY = ["rules", "cards", "upcard", "legal", "after_split", "action"]


def decisions(db: Location = None, player: str | None = None) -> pd.DataFrame:
    """The log, one row per decision, oldest first: everyone's, or one player's by name or id."""
    path = store_path(db)
    if not path.exists():
        if db is not None:
            warnings.warn(f"There is no store at {path} yet, so the log is empty.", stacklevel=2)
        return to_frame([])
    with closing(Database(path)) as database:
        player_id = None
        if player is not None:
            with database.reading() as connection:
                player_id = find_player(connection, player)
            if player_id is None:
                raise PlayerError(f"There is no player {player!r} in {path}.")
        return to_frame(decision_rows(database, player_id))


def to_frame(rows: Rows) -> pd.DataFrame:
    stored = pd.DataFrame(list(map(tuple, rows)), columns=DECISION_COLUMNS)
    graded = _grade(stored)
    frame = stored.assign(
        **{name: graded[name] for name in graded.columns},
        time=pd.to_datetime(stored["time_us"], unit="us", utc=True),
        correct=stored["action"] == graded["book"],
        stake=stored["stake_cents"] / 100,
    )
    return frame[list(COLUMNS)].astype(COLUMNS)  # type: ignore[arg-type]


def _grade(stored: pd.DataFrame) -> pd.DataFrame:
    """Each distinct play is graded once; without suits there are few of them."""
    plays = stored[_PLAY].astype({"cards": "str", "upcard": "str"})
    plays["cards"] = plays["cards"].str.translate(str.maketrans("JQK", "TTT", "SHDC"))
    plays["upcard"] = plays["upcard"].str[0]
    groups = plays.groupby(_PLAY)  # sorted, so that each rule set is solved once
    answers = pd.DataFrame(
        [_answer(*play) for play in groups.size().index],
        columns=["rules", "kind", "hand", "upcard", "book", "cost"],
    )
    return answers.take(groups.ngroup().to_numpy()).reset_index(drop=True)


def _answer(
    rules: str, cards: str, upcard: str, legal: str, split: bool, action: str
) -> tuple[object, ...]:
    question = Question(
        rules_from_json(rules), Hand(cards), to_card(upcard), to_actions(legal), split
    )
    cell, book = cell_for(question), book_play(question)
    cost = 0.0 if action == book else cost_of(values_of(question), book, Action(action))
    label = rules_label(question.rules)
    return label, cell.kind, cell.hand, value_label(cell.upcard), book.value, cost
