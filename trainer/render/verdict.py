"""The line under the felt: a verdict, or a word on what to do."""

from html import escape

from trainer.odds.home_chart import HOME_CHART
from trainer.practice.facts import BACCJACK
from trainer.practice.grading import Verdict, book_play
from trainer.render.words import play_words


def verdict_html(verdict: Verdict, classes: str = "bj-verdict") -> str:
    book = play_words(verdict.question, verdict.book)
    in_quiz = verdict.question.game == BACCJACK
    if verdict.barred:
        book += f", as you cannot {verdict.barred}"
    if verdict.correct:
        tone, mark, words = "bj-right", "✓", f"<b>Correct:</b> {book}."
    else:
        tone, mark = "bj-wrong", "✗"
        chosen = "take it" if verdict.question.about_insurance else verdict.action
        words = f"<b>The {'felt' if in_quiz else 'book'} says {book}.</b> You chose to {chosen}."
    if in_quiz and (usual := book_play(verdict.question, HOME_CHART)) != verdict.book:
        words += f" The blackjack book would {usual}."
    return (
        f'<div class="{classes} {tone}">'
        f'<span class="bj-mark" aria-hidden="true">{mark}</span><span>{words}</span></div>'
    )


def line_html(prompt: str, verdict: Verdict | None = None, refusal: str = "") -> str:
    """A refusal comes before a verdict, and that before the prompt."""
    if verdict and not refusal:
        return verdict_html(verdict)
    tone = " bj-wrong" * bool(refusal)
    return f'<div class="bj-verdict{tone}"><span>{escape(refusal or prompt)}</span></div>'
