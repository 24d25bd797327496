"""The drill: runs of flash hands, each answer saved before its verdict shows."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache, lru_cache
from operator import attrgetter

from trainer.engine.actions import Action
from trainer.engine.chart import CELLS, Cell, Chart, Topic, from_codes
from trainer.engine.errors import IllegalPlayError
from trainer.engine.rules import Rules, rules_to_json
from trainer.odds.frequency import HandFrequencies, frequencies_at
from trainer.practice.days import Zone, day_of
from trainer.practice.drill.differences import differing_hand, differing_topics
from trainer.practice.drill.hands import flash_hand
from trainer.practice.drill.learner_model import LearnerModel
from trainer.practice.drill.schedule import DIFFERS, EXAM, SETS, hand_for, next_topic, topics_in
from trainer.practice.facts import Decision, Question, Tail, new_id, question_from_text
from trainer.practice.grading import NO_SUITS, book_play, chart_for, topic_for
from trainer.practice.play_session import PlaySession
from trainer.practice.run import DrillState, Run
from trainer.practice.stored_form import stored_rules
from trainer.practice.table.session import TableSession

LENGTHS = (10, 20, 50, 100)
_NOTHING_TO_ASK = {
    "mistakes": "You have no mistakes to drill yet. Try the smart set.",
    "picked": "No cells are picked yet. In Stats, click a cell of the heatmap to pick it.",
    DIFFERS: "No chart differs from this table's book. In Charts, choose Drill the differences.",
}


_ORDER_OF_PLAY = attrgetter("order_us", "id")


@dataclass
class _Learnt:
    """A learner model, with what it was built for and how far it has read the log."""

    rules: Rules
    zone: Zone
    tail: Tail
    model: LearnerModel
    read_up_to: tuple[int, str] = (0, "")


class DrillSession(PlaySession):
    """One view of a player's drill."""

    place = "drill"
    sets = SETS | {DIFFERS: "Chart differences"}
    asked_plainly: Collection[Cell] = ()  # with two freshly dealt cards
    _learnt: _Learnt | None = None

    def start_on(self, cells: Iterable[Cell]) -> None:
        """Drill these cells now."""
        self._start_with(set="picked", picked=list(cells))

    def start_on_differences(self, other: Chart) -> None:
        """Drill now the hands that `other` plays differently from the book."""
        self._start_with(set=DIFFERS, other_chart=" ".join(other.values()))

    def _start_with(self, **settings: object) -> None:
        """In place of any run in progress but an exam."""

        def change(state: DrillState) -> None:
            if state.exam:
                raise IllegalPlayError("An exam is under way. Finish it, or pause it with Stop.")
            vars(state).update(settings)
            self._start(state)

        self._step(change, any_turn=True)

    def toggle_pick(self, cell: Cell) -> None:
        """Add a cell to the picked ones, or take it away."""

        def change(state: DrillState) -> None:
            state.picked = sorted(set(state.picked) ^ {cell})

        self._step(change, any_turn=True)

    def table_rules(self) -> Rules:
        return TableSession(self._store).state.rules

    def frequencies(self, rules: Rules) -> HandFrequencies:
        return frequencies_at(rules)

    def other_chart(self, run: Run) -> Chart:
        """What the set of differences compares with."""
        codes = run.other_chart.split()
        return from_codes(codes, run.rules) if codes else chart_for(run.rules, self.game)

    def reviews_due(self) -> int:
        model, today = self.model(self.table_rules()), self.today()
        return sum(model.due(cell, today) for cell in CELLS)

    def model(self, rules: Rules) -> LearnerModel:
        """What the log says that the player knows. After the first call it reads only new rows."""
        zone, rules_json = self._zone(), rules_to_json(rules)
        if self._learnt is None or (self._learnt.rules, self._learnt.zone) != (rules, zone):
            model = LearnerModel(self.frequencies(rules))
            self._learnt = _Learnt(rules, zone, self._store.answers(self.game), model)
        learnt = self._learnt
        rows = sorted(learnt.tail.take(), key=_ORDER_OF_PLAY)
        if not rows:
            return learnt.model
        if _ORDER_OF_PLAY(rows[0]) < learnt.read_up_to:
            # Earlier answers have arrived, from a progress file or a finished daily.
            self._learnt = None
            return self.model(rules)
        topic_and_play = cache(_topic_and_play)  # local, so that its memory is freed on return
        for row in rows:
            cards, rank = row.cards.translate(NO_SUITS), row.upcard[0]
            topic, play = topic_and_play(
                rules_json, row.rules, cards, rank, row.legal, row.after_split, self.game
            )
            if topic:
                day = _day_of_minute(row.time_us // 60_000_000, zone)
                learnt.model.observe(
                    topic,
                    right=row.action == play,
                    hinted=row.hinted,
                    day=day,
                    in_drill=row.activity == "drill",
                )
        learnt.read_up_to = _ORDER_OF_PLAY(rows[-1])
        return learnt.model

    def _begin(self, state: DrillState) -> None:
        rules = self.table_rules()
        run = Run(
            id=new_id(),
            set=state.set,
            length=state.length,
            rules_json=rules_to_json(rules),
            picked=state.picked,
            other_chart=state.other_chart if state.set == DIFFERS else "",
            game=self.game,
        )
        state.run = run
        if run.set == EXAM:
            run.exam_cells = self._rng.sample(range(len(CELLS)), len(CELLS))
            run.length = len(CELLS)

    def _next_hand(self, run: Run, unsaved: Decision | None) -> Question:
        rules, frequencies = run.rules, self.frequencies(run.rules)
        if run.set == EXAM:
            topic = Topic(CELLS[run.exam_cells.pop()], False)
            return flash_hand(topic, rules, frequencies, self._rng, plain=True)
        model, today = self.model(rules), self.today()
        if unsaved:  # it is committed with the next question, and read back after that
            model = model.supposing(topic_for(unsaved.question), unsaved.hinted, today)
        if run.set == DIFFERS:
            topics = differing_topics(frequencies, self.other_chart(run))
        else:
            topics = topics_in(run.set, frequencies, model, run.picked)
        if not topics:
            raise IllegalPlayError(_NOTHING_TO_ASK.get(run.set, "This set has no hands."))
        topic = next_topic(topics, frequencies, model, today, self._rng)
        if run.set == DIFFERS:
            return differing_hand(topic, rules, frequencies, self.other_chart(run), self._rng)
        if topic.cell in self.asked_plainly:
            return flash_hand(topic, rules, frequencies, self._rng, plain=True)
        return hand_for(topic, rules, frequencies, model, self._rng)


def _topic_and_play(
    for_rules: str, rules: str, cards: str, upcard: str, legal: str, split: bool, game: str
) -> tuple[Topic | None, Action]:
    """A logged question's topic and right play; no topic if its book disagrees with ours there."""
    question = question_from_text(rules, cards, upcard, legal, split, game)
    topic, ours = topic_for(question), chart_for(stored_rules(for_rules), game)
    agreed = ours.get(topic.cell) == chart_for(question.rules, game).get(topic.cell)
    return topic if agreed else None, book_play(question)


@lru_cache(maxsize=16)
def _day_of_minute(minute: int, zone: Zone) -> date:
    return day_of(datetime.fromtimestamp(minute * 60, UTC), zone)
