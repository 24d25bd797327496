"""The answer to "Why?": each play's value as a bar, the chances of busting, and one sentence."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from markupsafe import Markup

from trainer.engine.actions import Action
from trainer.render.cards import card_face, card_faces
from trainer.render.markup import joined, markup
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


PRICED_AT = Decimal(100)  # the stake that figures are given for when nothing is bet
_HALF_A_CENT = 0.005


def why_html(why: Explanation, bet: Decimal, *, played: bool = True) -> Markup:
    """`played` is false where the reader made no play, so that none is tagged as theirs."""
    question = why.verdict.question
    title = situation_words(question)
    return markup(
        '<div class="bj-why"><h2>{title}</h2>'
        '<div class="bj-why-cards">{cards}<i>v</i>{upcard}</div><p>{sentence}</p>'
        "<h3>Average result{scope} on {a_bet_of} {bet}</h3>{bars}"
        '<div class="bj-chances">{chances}</div></div>',
        title=capital(title),
        cards=card_faces(question.cards),
        upcard=card_face(question.upcard),
        sentence=sentence(why, bet),
        scope=" from insurance alone" if title == "insurance" else "",
        a_bet_of=if_betting("a bet of", "a hand worth"),
        bet=money_words(bet),
        bars=_bars(why, float(bet), played),
        chances=_chances(why),
    )


def _chances(why: Explanation) -> Markup:
    chances = {"you bust if you hit": why.bust, "the dealer busts": why.dealer_bust}
    if why.verdict.question.about_insurance:
        chances = {"the dealer has blackjack": why.dealer_blackjack} | chances
    return joined(
        markup("<span><b>{:.0%}</b> {}</span>", chance, what) for what, chance in chances.items()
    )


def sentence(why: Explanation, bet: Decimal) -> str:
    book, chosen = why.verdict.book, why.verdict.action

    def gap(one: Action, other: Action) -> str:
        # Round before subtracting, so that the gap agrees with the figures beside the bars.
        high, low = (round(why.values[play] * float(bet), 2) for play in (one, other))
        amount = abs(high - low)
        if amount < _HALF_A_CENT:
            return if_betting("less than a cent", "next to nothing")
        return money_words(amount)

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


def _bars(why: Explanation, bet: float, played: bool) -> Markup:
    """A bar for each play, the best first, drawn to the left or right of a common zero."""
    low, high = min(0, *why.values.values()), max(0, *why.values.values())
    span = (high - low) or 1
    rows = []
    for play, value in sorted(why.values.items(), key=lambda item: -item[1]):
        tags = []
        if play == why.verdict.book:
            tags.append("book")
        if played and play == why.verdict.action:
            tags.append("you")
        row = markup(
            "<span><b>{play}</b> <small>{tags}</small></span>"
            '<span class="bj-track" style="--zero:{zero:.1%}">'
            '<i class="{tone}" style="left:{left:.1%};width:{width:.1%}"></i></span>'
            "<span>{amount}</span>",
            play=play.title(),
            tags=", ".join(tags),
            zero=-low / span,
            tone="bj-gain" if value > 0 else "bj-loss",
            left=(min(value, 0) - low) / span,
            width=abs(value) / span,
            amount=money_words(value * bet, signed=True, cents=True),
        )
        rows.append(row)
    return markup('<div class="bj-bars">{}</div>', joined(rows))
