"""The line under the felt: a verdict, or a word on what to do."""

from markupsafe import Markup

from trainer.engine.chart import hand_name
from trainer.odds.home_chart import HOME_CHART
from trainer.practice.facts import BACCJACK
from trainer.practice.grading import Verdict, book_play, cell_for
from trainer.render.markup import markup
from trainer.render.words import play_words


def verdict_html(verdict: Verdict, classes: str = "bj-verdict", about: str = "") -> Markup:
    """`about`, such as "Last hand", is for a verdict that stands beside another decision."""
    words = _judgement(verdict) + _blackjack_aside(verdict)
    rule = "" if verdict.correct else rule_words(verdict)
    return marked_line(words, correct=verdict.correct, about=about, rule=rule, classes=classes)


def marked_line(
    words: Markup, *, correct: bool, about: str = "", rule: str = "", classes: str = "bj-verdict"
) -> Markup:
    """A verdict on any kind of answer, with its tick or cross."""
    if about:
        words = markup('<span class="bj-about">{}.</span> {}', about, words)
    if rule:
        words += markup(' <span class="bj-thumb">Rule: {}</span>', rule)
    return markup(
        '<div class="{classes} {tone}">'
        '<span class="bj-mark" aria-hidden="true">{mark}</span><span>{words}</span></div>',
        classes=classes,
        tone="bj-right" if correct else "bj-wrong",
        mark="✓" if correct else "✗",
        words=words,
    )


def rule_words(miss: Verdict) -> str:
    if miss.broken:
        return miss.broken.text
    cell = cell_for(miss.question)  # a pair that cannot be split, which has no row
    return f"Always hit {hand_name(cell.kind, cell.value)}."


def _judgement(verdict: Verdict) -> Markup:
    play = play_words(verdict.question, verdict.book)
    if verdict.barred:
        play += f", as you cannot {verdict.barred}"
    if verdict.correct:
        return markup("<b>Correct:</b> {}.", play)
    return markup(
        "<b>The {chart} says {play}.</b> You chose to {chosen}.",
        chart="Bacc·Jack chart" if verdict.question.game == BACCJACK else "book",
        play=play,
        chosen="take it" if verdict.question.about_insurance else verdict.action,
    )


def _blackjack_aside(verdict: Verdict) -> str:
    """In the dealer's quiz, the blackjack book's play where the Bacc·Jack chart differs."""
    if verdict.question.game != BACCJACK:
        return ""
    usual = book_play(verdict.question, HOME_CHART)
    return "" if usual == verdict.book else f" The blackjack book would {usual}."


def line_html(
    prompt: str, verdict: Verdict | None = None, refusal: str = "", about: str = ""
) -> Markup:
    """Shows the refusal if there is one, or else the verdict, or else the prompt."""
    if refusal:
        return markup('<div class="bj-verdict bj-wrong"><span>{}</span></div>', refusal)
    if verdict:
        return verdict_html(verdict, about=about)
    return markup('<div class="bj-verdict"><span>{}</span></div>', prompt)
