"""The line under the felt: a verdict, or a word on what to do."""

from html import escape

from trainer.practice.grading import Verdict
from trainer.render.words import play_words


def verdict_html(verdict: Verdict, classes: str = "bj-verdict") -> str:
    book = play_words(verdict.question, verdict.book)
    if verdict.barred:
        book += f", as you cannot {verdict.barred}"
    if verdict.correct:
        tone, mark, words = "bj-right", "✓", f"<b>Correct:</b> {book}."
    else:
        tone, mark = "bj-wrong", "✗"
        chosen = "take it" if verdict.question.about_insurance else verdict.action
        words = f"<b>The book says {book}.</b> You chose to {chosen}."
    return (
        f'<div class="{classes} {tone}">'
        f'<span class="bj-mark" aria-hidden="true">{mark}</span><span>{words}</span></div>'
    )


def prompt_html(text: str) -> str:
    return f'<div class="bj-verdict"><span>{escape(text)}</span></div>'
