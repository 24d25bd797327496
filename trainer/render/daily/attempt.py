"""The daily challenge's felt, result and review."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from trainer.engine.round import Round
from trainer.practice.daily.attempt import BET, HANDS, Attempt, Played
from trainer.practice.days import Streaks
from trainer.practice.grading import Verdict
from trainer.render import felt
from trainer.render.blocks import empty_state, tile, tiles
from trainer.render.cards import card_face
from trainer.render.money import if_betting, money_words
from trainer.render.verdict import verdict_html
from trainer.render.why import why_html
from trainer.render.words import accuracy, dealer_words, plural, result_words, total_words

if TYPE_CHECKING:
    from trainer.practice.pricing import Explanation

NO_CHART = empty_state(
    "No chart today",
    "Verdicts come after the last hand. You can leave and come back to the same decision.",
)


def day_words(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def score_words(attempt: Attempt) -> str:
    winnings = money_words(attempt.winnings, signed=True)
    return f"{accuracy(attempt.right, len(attempt.plays))}, {winnings}"


def _winnings() -> str:
    return if_betting("Winnings", "Score")


def countdown_html(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    left = f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    return f'Next shoe in <time data-countdown="{seconds + 0.05:.1f}">{left}</time>'


def start_felt(turn: int, today: date) -> str:
    lines = [
        f"One shoe for everyone, {HANDS} hands at {money_words(BET)}, no chart.",
        "You get one attempt." + if_betting(" Your bankroll is not touched."),
    ]
    return felt.summary_felt(turn, "<div>Daily challenge</div>", day_words(today), lines)


def attempt_felt(turn: int, attempt: Attempt, old: Round | None) -> str:
    """`old` is this round as the page showed it last."""
    round_, number = attempt.hands[-1].round, len(attempt.hands)
    winnings = money_words(attempt.winnings, signed=True)
    return felt.felt(
        turn,
        top=felt.progress_html(number, number - (not round_.over), HANDS)
        + f'<div class="bj-bankroll bj-streak">{_winnings()} <b>{winnings}</b></div>',
        dealer=felt.dealer_box(round_, old),
        middle=felt.banner(round_),
        hands=felt.hand_boxes(round_, old),
        foot=felt.bet_spot("Bet", BET) if round_.over else felt.stakes(round_),
    )


def history_html(latest_first: Sequence[Attempt], streaks: Streaks) -> str:
    if not latest_first:
        return empty_state("Your first daily", "Play it, then compare with your friends.")
    rows = "".join(
        f"<li><b>{day_words(attempt.day)}</b> <span>{score_words(attempt)}</span></li>"
        for attempt in latest_first
    )
    return (
        f'<div class="bj-review bj-days"><h2>Past days</h2><p>Streak: '
        f"<b>{plural(streaks.current, 'day')}</b>. Best: <b>{plural(streaks.best, 'day')}</b>.</p>"
        f'<ul tabindex="0">{rows}</ul></div>'
    )


def result_html(turn: int, attempt: Attempt, book: Attempt, streaks: Streaks) -> str:
    right, total = attempt.right, len(attempt.plays)
    parts = (
        tile("Accuracy", accuracy(right, total), f"{right} of {total} by the book"),
        tile(
            _winnings(), money_words(attempt.winnings, signed=True), f"at {money_words(BET)} a hand"
        ),
        tile("The book's", money_words(book.winnings, signed=True), "from the same shoe"),
        tile("Streak", plural(streaks.current, "day"), f"best {plural(streaks.best, 'day')}"),
    )
    return tiles(parts, f' data-turn="{turn}"')


def review_html(attempt: Attempt, explain: Callable[[Verdict], Explanation]) -> str:
    hands = "".join(_hand(n, hand, explain) for n, hand in enumerate(attempt.hands, start=1))
    return f'<h2>Hand by hand</h2><ol class="bj-replay">{hands}</ol>'


def _hand(number: int, hand: Played, explain: Callable[[Verdict], Explanation]) -> str:
    round_ = hand.round
    rows = [(h.cards, f"{total_words(h.cards)}: {result_words(round_, h)}") for h in round_.hands]
    cards = "".join(
        f"<figure>{''.join(map(card_face, held))}<figcaption>{words}</figcaption></figure>"
        for held, words in [*rows, (round_.dealer, dealer_words(round_.dealer))]
    )
    verdicts = "".join(
        f"<details><summary>{verdict_html(verdict, 'bj-graded')}<u>Why?</u></summary>"
        f"{why_html(explain(verdict), BET)}</details>"
        for verdict in hand.verdicts
    )
    return (
        f"<li><div><h3>Hand {number}</h3>{cards}</div>"
        f"<div>{verdicts or '<p>Nothing to decide.</p>'}</div></li>"
    )
