"""The line under the felt: a verdict, or a word on what to do."""

from html import escape

from trainer.practice.grading import Verdict
from trainer.render.words import play_words


def verdict_html(verdict: Verdict) -> str:
    book = play_words(verdict.question, verdict.book)
    if verdict.correct:
        return _strip("bj-right", "✓", f"<b>Correct:</b> {book}.")
    return _strip("bj-wrong", "✗", f"<b>The book says {book}.</b> You chose to {verdict.action}.")


def prompt_html(text: str) -> str:
    return f'<div class="bj-verdict"><span>{escape(text)}</span></div>'


def _strip(tone: str, mark: str, words: str) -> str:
    return (
        f'<div class="bj-verdict {tone}"><span class="bj-mark" aria-hidden="true">{mark}</span>'
        f"<span>{words}</span></div>"
    )
