"""The hand-in file: one student's plays on one assignment, as JSON. It holds no marks."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from trainer.engine.actions import Action
from trainer.errors import TrainerError
from trainer.practice.coursework.assignment import Assignment, NewerAssignmentError, from_code
from trainer.practice.facts import ASSIGNMENT, CHECK, Decision, Question
from trainer.practice.stored_form import (
    UNREADABLE,
    NewerReleaseError,
    Upgrade,
    latest_version,
    upgraded,
)
from trainer.store.columns import ID, SECONDS

_UPGRADES: tuple[Upgrade, ...] = ()
FORMAT = latest_version(_UPGRADES)
MOST_BYTES = 100_000
TOO_LARGE = f"It is over the limit of {MOST_BYTES // 1000} kB for a hand-in file."
_MARK = "blackjack_trainer_hand_in"


class HandInError(TrainerError):
    """A file that is not a whole hand-in."""


@dataclass(frozen=True)
class HandIn:
    """Who hands in which answers to which assignment."""

    player_id: str
    name: str
    assignment: Assignment
    answers: Sequence[
        Decision
    ]  # in the order of its hands, attempt after attempt; it may stop short


def write_hand_in(hand_in: HandIn) -> bytes:
    answers = [[a.id, a.time.isoformat(), a.action, a.hinted, a.seconds] for a in hand_in.answers]
    fields = {"player_id": hand_in.player_id, "name": hand_in.name, "answers": answers}
    return json.dumps({_MARK: FORMAT, "assignment": hand_in.assignment.code, **fields}).encode()


def read_hand_in(content: bytes) -> HandIn:
    if len(content) > MOST_BYTES:
        raise HandInError(TOO_LARGE)
    if _MARK.encode() not in content.replace(b"\0", b""):
        if content.startswith(b"\x1f\x8b"):  # gzip
            raise HandInError("It is not a hand-in file. It looks like a progress file.")
        raise HandInError("It is not a hand-in file.")
    try:
        fields = json.loads(content)
        return _from_fields(upgraded(fields, fields[_MARK], _UPGRADES))
    except (NewerReleaseError, NewerAssignmentError):
        message = "It is from a newer release. Upgrade Blackjack Trainer to open it."
        raise HandInError(message) from None
    except UNREADABLE:
        raise HandInError("It is damaged or cut short. Ask for it again.") from None


def _from_fields(fields: dict[str, Any]) -> HandIn:
    assignment, given = from_code(fields["assignment"]), fields["answers"]
    hands = assignment.hands * assignment.attempts
    asked = zip(hands[: len(given)], given, strict=True)
    answers = [_answer(assignment, hand, *answer) for hand, answer in asked]
    distinct = len({answer.id for answer in answers}) == len(answers)
    if not (distinct and ID.check(fields["player_id"]) and isinstance(fields["name"], str)):
        raise ValueError("an impossible id or name")
    return HandIn(fields["player_id"], fields["name"], assignment, answers)


def _answer(
    assignment: Assignment,
    hand: Question,
    id_: str,
    time: str,
    action: str,
    hinted: bool = False,
    seconds: float = 0,
) -> Decision:
    moment = datetime.fromisoformat(time)
    timed = moment.tzinfo and 1970 < moment.year < 2191 and SECONDS.check(seconds)
    if not (timed and ID.check(id_) and action in hand.legal and isinstance(hinted, bool)):
        raise ValueError("an impossible answer")
    return Decision(
        id=id_,
        time=moment.astimezone(UTC),
        activity=CHECK if assignment.learn_step == CHECK else ASSIGNMENT,
        run=assignment.id,
        question=hand,
        action=Action(action),
        hinted=hinted,
        seconds=float(seconds),
        stake=Decimal(0),
    )
