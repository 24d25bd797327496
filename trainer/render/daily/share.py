"""A daily result as text for a chat, and friends' results side by side."""

from collections.abc import Sequence
from html import escape

from trainer.practice.daily.attempt import Attempt
from trainer.practice.daily.share import HEADING, Shared, to_code
from trainer.render.daily.attempt import score_words
from trainer.render.money import money_words
from trainer.render.words import situation_words

_MOST_PROBLEMS = 20
_MISSES_SHOWN = 5  # a longer list starts folded


def share_text(result: Shared) -> str:
    attempt = result.attempt
    marks = "".join("❌" if hand.misses else "✅" for hand in attempt.hands)
    score = f"{attempt.right} of {len(attempt.plays)} by the book"
    return "\n".join(
        [
            f"{HEADING} {attempt.day}",
            f"{result.name}: {score}, {money_words(attempt.winnings, signed=True)}",
            marks[:10],
            marks[10:],
            to_code(result),
        ]
    )


def share_html(result: Shared) -> str:
    return f'<pre class="bj-share" tabindex="0">{escape(share_text(result))}</pre>'


def comparison_html(
    own: Shared, ranking: Sequence[tuple[int, Shared]], problems: Sequence[str]
) -> str:
    notes = "".join(f"<li>{escape(problem)}</li>" for problem in problems[:_MOST_PROBLEMS])
    if len(problems) > _MOST_PROBLEMS:
        notes += f"<li>And {len(problems) - _MOST_PROBLEMS:,} more.</li>"
    rows = "".join(_row(place, result, own) for place, result in ranking)
    return (
        f'<div role="status"><ul class="bj-problems">{notes}</ul>'
        f'<ol class="bj-ranking">{rows}</ol></div>'
    )


def _row(place: int, result: Shared, own: Shared) -> str:
    name = f"<bdi>{escape(result.name or 'A friend')}</bdi>{' (you)' * (result is own)}"
    more = "" if result is own else _against(result.attempt, own.attempt)
    return f"<li><em>{place}</em><b>{name}</b><span>{score_words(result.attempt)}</span>{more}</li>"


def _against(theirs: Attempt, ours: Attempt) -> str:
    misses = [
        f"<p>Hand {number}, {situation_words(miss.question)}: {miss.action}, not {miss.book}</p>"
        for number, hand in enumerate(theirs.hands, start=1)
        for miss in hand.misses
    ]
    parted = ours.parts_from(theirs)
    cards = f"Your cards {f'parted at hand {parted}' if parted else 'were the same throughout'}."
    if not misses:
        return f"<p>No misses. {cards}</p>"
    opened = " open" * (len(misses) <= _MISSES_SHOWN)
    summary = f"<summary>Missed {len(misses)}. {cards}</summary>"
    return f"<details{opened}>{summary}{''.join(misses)}</details>"
