"""Be the dealer: the drill, on Bacc·Jack's felt chart."""

from functools import cache

from trainer.engine.felt_chart import FELT_CHART, FELT_RULES
from trainer.engine.rules import Rules
from trainer.odds.felt_odds import DIFFERENCES
from trainer.odds.frequency import INSURANCE, Dealt
from trainer.practice.drill import Drill
from trainer.practice.facts import BACCJACK
from trainer.practice.schedule import SETS

_TRAP = 8  # how much more a cell is worth asking where a blackjack player would get it wrong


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
    # A miss has no price here. The root keeps the commonest hands from crowding out the rest.
    dealt.at_stake = {
        topic: chance**0.5 * (_TRAP if topic.cell in DIFFERENCES and not topic.barred else 1)
        for topic, chance in dealt.chance.items()
    }
    return dealt
