"""A player's answers, graded for one table, as they come in."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol, TypeVar

from trainer.engine.actions import Action
from trainer.engine.chart import Topic
from trainer.engine.rules import Rules
from trainer.practice.days import Zone, day_of
from trainer.practice.facts import Answer, SessionStore, question_from_text
from trainer.practice.grading import NO_SUITS, book_play, chart_for, topic_for

_ORDER_OF_PLAY = attrgetter("order_us", "id")


class Graded(NamedTuple):
    """One answer."""

    topic: Topic | None  # None if the book that it was played by differs from this table's there
    right: bool
    hinted: bool
    day: date
    rules: Rules  # that it was played under
    activity: str
    run: str


class Learner(Protocol):
    """Anything that is built up from answers."""

    def learn_from(self, answer: Graded) -> None: ...


Model = TypeVar("Model", bound=Learner)


class AnswerLog(Generic[Model]):
    """Keeps a model up to date with the log. After the first call it reads only new rows."""

    def __init__(self, store: SessionStore, game: str, new_model: Callable[[Rules], Model]) -> None:
        self._store, self._game, self._new_model = store, game, new_model
        self._built_for: tuple[Rules, Zone] | None = None

    def model(self, rules: Rules, zone: Zone) -> Model:
        if self._built_for != (rules, zone):
            self._restart(rules, zone)
        rows = sorted(self._tail.take(), key=_ORDER_OF_PLAY)
        if rows and _ORDER_OF_PLAY(rows[0]) < self._read_up_to:
            # Earlier answers have arrived, from a progress file or a finished daily or exam.
            self._restart(rules, zone)
            return self.model(rules, zone)
        self._read(rows, rules, zone)
        return self._model

    def _restart(self, rules: Rules, zone: Zone) -> None:
        self._model, self._tail = self._new_model(rules), self._store.answers(self._game)
        self._built_for, self._read_up_to = (rules, zone), (0, "")

    def _read(self, rows: list[Answer], rules: Rules, zone: Zone) -> None:
        chart = chart_for(rules, self._game)

        @cache  # local, so that its memory is freed on return
        def grade(
            its_rules: str, cards: str, upcard: str, legal: str, split: bool
        ) -> tuple[Topic | None, Action, Rules]:
            question = question_from_text(its_rules, cards, upcard, legal, split, self._game)
            topic, its_chart = topic_for(question), chart_for(question.rules, self._game)
            agreed = chart.get(topic.cell) == its_chart.get(topic.cell)
            return topic if agreed else None, book_play(question), question.rules

        for row in rows:
            cards, rank = row.cards.translate(NO_SUITS), row.upcard[0]
            topic, play, its_rules = grade(row.rules, cards, rank, row.legal, row.after_split)
            day = _day_of_minute(row.time_us // 60_000_000, zone)
            graded = topic, row.action == play, row.hinted, day, its_rules, row.activity, row.run
            self._model.learn_from(Graded(*graded))
        if rows:
            self._read_up_to = _ORDER_OF_PLAY(rows[-1])


@lru_cache(maxsize=16)
def _day_of_minute(minute: int, zone: Zone) -> date:
    return day_of(datetime.fromtimestamp(minute * 60, UTC), zone)
