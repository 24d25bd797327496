"""The answer to "Why?": each play's value as a bar, the chances of busting, and one sentence."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from trainer.engine.actions import Action
from trainer.render.cards import card_face
from trainer.render.money import if_betting, money_words
from trainer.render.words import capital, situation_words

if TYPE_CHECKING:
    from trainer.practice.pricing import Explanation

_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}


PRICED_AT = Decimal(100)  # where nothing is bet, the figures still need a size


def why_html(why: Explanation, bet: Decimal, *, played: bool = True) -> str:
    question = why.verdict.question
    cards = f"{''.join(map(card_face, question.cards))}<i>v</i>{card_face(question.upcard)}"
    chances = {"you bust if you hit": why.bust, "the dealer busts": why.dealer_bust}
    if question.about_insurance:
        chances = {"the dealer has blackjack": why.dealer_blackjack} | chances
    figures = "".join(f"<span><b>{p:.0%}</b> {what}</span>" for what, p in chances.items())
    title = situation_words(question)
    worth = f"{if_betting('a bet of', 'a hand worth')} {money_words(bet)}"
    only = " from insurance alone" if title == "insurance" else ""
    return (
        f'<div class="bj-why"><h2>{capital(title)}</h2>'
        f'<div class="bj-why-cards">{cards}</div><p>{sentence(why, bet)}</p>'
        f"<h3>Average result{only} on {worth}</h3>{_bars(why, float(bet), played)}"
        f'<div class="bj-chances">{figures}</div></div>'
    )


def sentence(why: Explanation, bet: Decimal) -> str:
    book, chosen = why.verdict.book, why.verdict.action

    def gap(one: Action, other: Action) -> str:
        # Of the figures as they are shown, so that the sum can be checked.
        high, low = (round(why.values[play] * float(bet), 2) for play in (one, other))
        amount = abs(high - low)
        return (
            money_words(amount)
            if amount >= 0.005
            else if_betting("less than a cent", "next to nothing")
        )

    if why.best == book:
        words = (
            f"{_reason(why)}; {_result(why, book, bet)} on average, which is "
            f"{gap(book, why.rival)} better than {_DOING[why.rival]}"
        )
    else:
        words = (
            f"the book goes by the total and says {book}, but with these exact cards "
            f"{_DOING[why.best]} is better by {gap(why.best, book)}, and your play cost "
            f"{gap(book, chosen) if why.cost else 'nothing'}"
        )
    return f"A close call: {words}." if why.close else f"{capital(words)}."


def _reason(why: Explanation) -> str:
    if why.verdict.question.about_insurance:
        return (
            f"the dealer has blackjack {why.dealer_blackjack:.1%} of the time and "
            "insuring needs 33.3% to pay its way"
        )
    dealer = f"the dealer busts {why.dealer_bust:.0%} of the time"
    if not why.bust:
        return f"{dealer} and one card cannot bust you"
    return f"{dealer} and a hit busts you {why.bust:.0%} of the time"


def _result(why: Explanation, play: Action, bet: Decimal) -> str:
    value = why.values[play] * float(bet)
    if not value:
        return f"{_DOING[play]} loses nothing"
    return f"{_DOING[play]} {'wins' if value > 0 else 'loses'} {money_words(abs(value))}"


def _bars(why: Explanation, bet: float, played: bool) -> str:
    low, high = min(0, *why.values.values()), max(0, *why.values.values())
    span = (high - low) or 1
    rows = []
    for play, value in sorted(why.values.items(), key=lambda item: -item[1]):
        tags = [("book", why.verdict.book), ("you", why.verdict.action if played else None)]
        tag = ", ".join(name for name, tagged in tags if tagged == play)
        place = f"left:{(min(value, 0) - low) / span:.1%};width:{abs(value) / span:.1%}"
        rows.append(
            f"<span><b>{play.title()}</b> <small>{tag}</small></span>"
            f'<span class="bj-track" style="--zero:{-low / span:.1%}">'
            f'<i class="{"bj-gain" if value > 0 else "bj-loss"}" style="{place}"></i></span>'
            f"<span>{money_words(value * bet, signed=True, cents=True)}</span>"
        )
    return f'<div class="bj-bars">{"".join(rows)}</div>'
