"""Short lists of terms, such as what each play does."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from trainer.engine.actions import Action
from trainer.render.markup import joined, markup

_PLAYS = {
    Action.HIT: "Take another card.",
    Action.STAND: "Take no more cards.",
    Action.DOUBLE: "Take exactly one more card. You win or lose twice as much.",
    Action.SPLIT: "Play a pair as two hands.",
    Action.SURRENDER: "Give up the hand, and lose only half.",
    Action.INSURE: "Insure your hand against a dealer's blackjack.",
    Action.DECLINE: "Play on without insurance.",
}


def glossary_html(title: str, terms: Mapping[str, str], chosen: str = "") -> Markup:
    rows = joined(
        markup(
            '<div class="{look}"><dt>{term}</dt><dd>{meaning}</dd></div>',
            look="bj-chosen" if term == chosen else "",
            term=term,
            meaning=meaning,
        )
        for term, meaning in terms.items()
    )
    return markup('<div class="bj-glossary"><h3>{}</h3><dl>{}</dl></div>', title, rows)


def plays_glossary(plays: Iterable[Action]) -> Markup:
    return glossary_html("What each play does", {play.title(): _PLAYS[play] for play in plays})


def table_glossary(*, surrender: bool) -> Markup:
    """For all the plays of a table."""
    return plays_glossary(play for play in _PLAYS if surrender or play != Action.SURRENDER)
