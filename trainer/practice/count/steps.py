"""The five steps of the ladder."""

from typing import NamedTuple

from trainer.practice.facts import Asked


class Step(NamedTuple):
    """`name` is the step's page, and its module in `panels/count/`."""

    name: str
    title: str
    asks: tuple[Asked, ...]


TAGS = Step("tags", "Tags", (Asked.TAG, Asked.PAIR))
DECK = Step("deck", "The running count", (Asked.DECK,))
TRUE_COUNT = Step("true_count", "The true count", (Asked.DECKS_LEFT, Asked.TRUE_COUNT))
INDEX_PLAYS = Step("index_plays", "Index plays", (Asked.INDEX,))
TABLE = Step("table", "The counting table", (Asked.BET, Asked.PLAY, Asked.COUNT))
STEPS = {step.name: step for step in (TAGS, DECK, TRUE_COUNT, INDEX_PLAYS, TABLE)}
