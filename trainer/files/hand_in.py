"""The hand-in file: one student's plays on one assignment, as JSON. It holds no marks."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from trainer.engine.actions import Action
from trainer.errors import TrainerError
from trainer.practice.coursework.assignment import Assignment, from_code
from trainer.practice.facts import ASSIGNMENT, Decision, Question

FORMAT = 1
MOST_BYTES = 100_000
TOO_LARGE = f"It is over the limit of {MOST_BYTES // 1000} kB for a hand-in file."
_MARK = "blackjack_trainer_hand_in"
_is_id = re.compile(r"[A-Za-z0-9][\w:.-]{0,63}", re.ASCII).fullmatch


class HandInError(TrainerError):
    """A file that is not a whole hand-in."""


@dataclass(frozen=True)
class HandIn:
    player_id: str
    name: str
    assignment: Assignment
    answers: Sequence[Decision]  # to the first so many hands


def write_hand_in(hand_in: HandIn) -> bytes:
    answers = [[a.id, a.time.isoformat(), a.action, a.hinted, a.seconds] for a in hand_in.answers]
    fields = {"player_id": hand_in.player_id, "name": hand_in.name, "answers": answers}
    return json.dumps({_MARK: FORMAT, "assignment": hand_in.assignment.code, **fields}).encode()


def read_hand_in(content: bytes) -> HandIn:
    if len(content) > MOST_BYTES:
        raise HandInError(TOO_LARGE)
    if _MARK.encode() not in content.replace(b"\0", b""):
        hint = " It looks like a progress file." * content.startswith(b"\x1f\x8b")
        raise HandInError(f"It is not a hand-in file.{hint}")
    try:
        fields = json.loads(content)
        if fields[_MARK] == FORMAT:
            return _from_fields(fields)
        newer = fields[_MARK] > FORMAT
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        newer = False
    if newer:
        raise HandInError("It is from a newer release. Upgrade Blackjack Trainer to open it.")
    raise HandInError("It is damaged or cut short. Ask for it again.")


def _from_fields(fields: dict[str, Any]) -> HandIn:
    assignment, given = from_code(fields["assignment"]), fields["answers"]
    asked = zip(assignment.hands[: len(given)], given, strict=True)
    answers = [_answer(assignment, hand, *answer) for hand, answer in asked]
    distinct = len({answer.id for answer in answers}) == len(answers)
    if not (distinct and _is_id(fields["player_id"]) and isinstance(fields["name"], str)):
        raise ValueError("an impossible id or name")
    return HandIn(fields["player_id"], fields["name"], assignment, answers)


def _answer(
    assignment: Assignment,
    hand: Question,
    id_: str,
    time: str,
    action: str,
    hinted: bool,
    seconds: float,
) -> Decision:
    moment = datetime.fromisoformat(time)
    timed = moment.tzinfo and 1970 < moment.year < 2191 and 0 <= seconds < 1e10
    if not (timed and _is_id(id_) and action in hand.legal and isinstance(hinted, bool)):
        raise ValueError("an impossible answer")
    return Decision(
        id=id_,
        time=moment.astimezone(UTC),
        activity=ASSIGNMENT,
        run=assignment.id,
        question=hand,
        action=Action(action),
        hinted=hinted,
        seconds=float(seconds),
        stake=Decimal(0),
    )
