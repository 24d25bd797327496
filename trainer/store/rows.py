"""Facts as table rows."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from trainer.engine.actions import Action, to_actions
from trainer.engine.baccjack.bets import bets_to_text
from trainer.engine.rules import rules_to_json
from trainer.practice.facts import (
    Decision,
    Fact,
    FinishedCoup,
    FinishedDaily,
    FinishedRound,
    Reset,
    question_from_text,
)
from trainer.store import schema

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def _cents(amount: Decimal) -> int:
    return int(amount * 100)


def to_row(fact: Fact, player_id: str) -> tuple[sa.Table, dict[str, object]]:
    shared = {
        "id": fact.id,
        "player_id": player_id,
        "time_us": (fact.time - _EPOCH) // timedelta(microseconds=1),
        "game": fact.game,
    }
    match fact:
        case Decision(question=question):
            return schema.decisions, shared | {
                "activity": fact.activity,
                "run": fact.run,
                "rules": rules_to_json(question.rules),
                "cards": str(question.cards),
                "upcard": str(question.upcard),
                "legal": " ".join(question.legal),
                "after_split": question.after_split,
                "action": fact.action.value,
                "hinted": fact.hinted,
                "seconds": fact.seconds,
                "stake_cents": _cents(fact.stake),
            }
        case FinishedRound():
            return schema.rounds, shared | {
                "activity": fact.activity,
                "rules": rules_to_json(fact.rules),
                "bet_cents": _cents(fact.bet),
                "funds_cents": _cents(fact.funds),
                "cards": " ".join(map(str, fact.cards)),
                "plays": " ".join(fact.plays),
                "net_cents": _cents(fact.net),
            }
        case FinishedDaily():
            return schema.dailies, shared | {
                "day": fact.day.isoformat(),
                "plays": " ".join(fact.plays),
            }
        case FinishedCoup():
            return schema.coups, shared | {
                "funds_cents": _cents(fact.funds),
                "bets": bets_to_text(fact.bets),
                "cards": " ".join(map(str, fact.cards)),
                "net_cents": _cents(fact.net),
            }
        case Reset():
            return schema.resets, shared | {
                "before_cents": _cents(fact.before),
                "after_cents": _cents(fact.after),
            }
    raise TypeError(f"The store has no table for {type(fact).__name__}.")


def to_daily(row: Any) -> FinishedDaily:
    time, day = _EPOCH + timedelta(microseconds=row.time_us), date.fromisoformat(row.day)
    return FinishedDaily(id=row.id, time=time, day=day, plays=to_actions(row.plays))


def to_decision(row: Any) -> Decision:
    asked = row.rules, row.cards, row.upcard, row.legal, row.after_split, row.game
    return Decision(
        id=row.id,
        time=_EPOCH + timedelta(microseconds=row.time_us),
        game=row.game,
        activity=row.activity,
        run=row.run,
        question=question_from_text(*asked),
        action=Action(row.action),
        hinted=row.hinted,
        seconds=row.seconds,
        stake=Decimal(row.stake_cents) / 100,
    )
