"""Be the dealer: the drill, on Bacc·Jack's felt chart."""

from functools import cache

from trainer.engine.baccjack.chart import FELT_CHART, FELT_RULES
from trainer.engine.chart import Topic
from trainer.engine.rules import Rules
from trainer.odds.baccjack_figures import DIFFERENCES
from trainer.odds.frequency import INSURANCE, Dealt
from trainer.practice.drill.schedule import SETS
from trainer.practice.drill.session import Drill
from trainer.practice.facts import BACCJACK


class DealersQuiz(Drill):
    place = "dealers quiz"
    game = BACCJACK
    asked_plainly = DIFFERENCES  # with more cards, the book could not double either
    sets = {"smart": SETS["smart"], "differs": "Unlike the book"} | {
        name: label for name, label in SETS.items() if name != "close"
    }

    def table_rules(self) -> Rules:
        return FELT_RULES

    def dealt(self, rules: Rules) -> Dealt:
        return _dealt()


@cache
def _dealt() -> Dealt:
    dealt = Dealt(FELT_RULES, FELT_CHART)
    del dealt.chance[INSURANCE]
    dealt.at_stake = {topic: _worth(topic) for topic in dealt.chance}
    return dealt


def _worth(topic: Topic) -> float:
    """A miss has no price here. The scheduler takes the highest, so a small lead goes far."""
    if topic.barred:
        return 1
    return (
        1.03
        if topic.cell in DIFFERENCES
        else 1.015
        if FELT_CHART.get(topic.cell) in ("Dh", "P")
        else 1
    )
