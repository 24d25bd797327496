"""Be the dealer: the drill, on Bacc·Jack's chart."""

from functools import cache

from trainer.engine.baccjack.chart import BACCJACK_CHART, BACCJACK_RULES
from trainer.engine.chart import Chart, Topic
from trainer.engine.rules import Rules
from trainer.odds.baccjack_figures import DIFFERENCES
from trainer.odds.frequency import INSURANCE, HandFrequencies
from trainer.odds.home_chart import HOME_CHART
from trainer.practice.drill.first_answers import is_obvious
from trainer.practice.drill.schedule import DIFFERS, SETS
from trainer.practice.drill.session import DrillSession
from trainer.practice.facts import BACCJACK
from trainer.practice.run import Run


class DealersQuiz(DrillSession):
    """A drill on the plays that Bacc·Jack's chart forces."""

    place = "dealers quiz"
    game = BACCJACK
    asked_plainly = DIFFERENCES  # with more cards, the book could not double either
    sets = {"smart": SETS["smart"], DIFFERS: "Unlike the book"} | {
        name: label for name, label in SETS.items() if name != "close"
    }

    def table_rules(self) -> Rules:
        return BACCJACK_RULES

    def frequencies(self, rules: Rules) -> HandFrequencies:
        return _frequencies()

    def other_chart(self, run: Run) -> Chart:
        return HOME_CHART


@cache
def _frequencies() -> HandFrequencies:
    frequencies = HandFrequencies(BACCJACK_RULES, BACCJACK_CHART)
    del frequencies.chance[INSURANCE]
    frequencies.at_stake = {topic: _worth(topic) for topic in frequencies.chance}
    return frequencies


def _worth(topic: Topic) -> float:
    """How much a topic is preferred: most where a blackjack player would go wrong."""
    if topic.barred:
        return 1
    if topic.cell in DIFFERENCES:
        # The model expects a tenth as many misses on an obvious play, such as hitting 9. One who
        # has learnt to double there does not find it obvious.
        return 20 if is_obvious(BACCJACK_CHART, topic) else 2
    if BACCJACK_CHART.get(topic.cell) in ("Dh", "P"):
        return 1.2
    return 1
