"""A running count, replayed card by card."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from trainer.practice.count.slips import Cause, Counted, Slip
from trainer.render.cards import card_face
from trainer.render.count.indices import signed
from trainer.render.markup import NOTHING, joined, markup

_CAUSES = {
    Cause.STOPPED_EARLY: "That was the count just before the marked card, so you may have stopped "
    "there.",
    Cause.HOLE_CARDS: "That is the count without the dealer's hole card, which is easy to miss. "
    "It is marked wherever it counts.",
    Cause.SIGN: "That is the right size with the wrong sign.",
    Cause.ONE_CARD: "One marked card, missed or counted the wrong way, would do that.",
    Cause.SEVERAL: "No one card would do that. Go through the rounds to see where yours differed.",
}


def replay_html(cards: Sequence[Counted], at: int, said: int, slip: Slip | None) -> Markup:
    """The round that holds the card `at`, counted up to that card. A right count has no `slip`."""
    title, cause = f"The count is {signed(said)}", "Here are the cards since it was last known."
    if slip:
        error = said - cards[-1].running
        title = f"You were {abs(error)} too {'high' if error > 0 else 'low'}"
        cause = f"You said {signed(said)}. {_CAUSES[slip.cause]}"
    here, suspects = cards[at], slip.places if slip else ()
    shown = joined(
        _card(each, counted=place <= at, here=place == at, suspect=place in suspects)
        for place, each in enumerate(cards)
        if each.round == here.round
    )
    return markup(
        '<div class="bj-why"><div class="bj-why-cards"><h2>{title}</h2></div><p>{cause}</p>'
        '{rounds}<ol class="bj-recount">{shown}</ol>'
        '<div class="bj-aside" role="status">Card {number} of {of}{hole} counts {tag}, '
        "which makes <b>{running}</b>.</div></div>",
        title=title,
        cause=cause,
        rounds=_rounds(cards, here.round),
        shown=shown,
        number=at + 1,
        of=len(cards),
        hole=", the hole card," if here.is_hole else "",
        tag=signed(here.tag),
        running=signed(here.running),
    )


def _rounds(cards: Sequence[Counted], shown: int) -> Markup:
    """The count at the start, and after each round."""
    ends = {each.round: each.running for each in cards}
    start = markup("<li>Start <b>{}</b></li>", signed(cards[0].running - cards[0].tag))
    rounds = joined(
        markup(
            '<li class="{}">Round {} <b>{}</b></li>',
            "bj-here" if number == shown else "",
            number,
            signed(running),
        )
        for number, running in ends.items()
    )
    return markup('<ol class="bj-round-ends">{}</ol>', start + rounds)


def _card(each: Counted, *, counted: bool, here: bool, suspect: bool) -> Markup:
    classes = {"bj-to-come": not counted, "bj-here": here, "bj-suspect": suspect}
    figures = markup("<small>{}</small><b>{}</b>", signed(each.tag), signed(each.running))
    return markup(
        '<li class="{}">{}{}</li>',
        " ".join(name for name, applies in classes.items() if applies),
        card_face(each.card),
        figures if counted else NOTHING,
    )
