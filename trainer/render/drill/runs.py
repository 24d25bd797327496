"""The drill's felt and summaries."""

from __future__ import annotations

from collections import Counter
from html import escape

from trainer.engine.presets import preset_name
from trainer.engine.rules import Rules, rules_label
from trainer.practice.coursework.assignment import Assignment
from trainer.practice.drill.schedule import EXAM
from trainer.practice.facts import BACCJACK, Question
from trainer.practice.grading import CLOSE_CALL
from trainer.practice.run import DrillState, Run
from trainer.render.blocks import empty_state
from trainer.render.felt import (
    fan,
    felt,
    hand_box,
    motto,
    progress_html,
    summary_felt,
    total_tag,
    upcard_box,
)
from trainer.render.words import (
    accuracy,
    capital,
    cell_words,
    play_words,
    plural,
    situation_words,
    total_words,
)

_ABOUT = {
    "smart": "Asks what is most worth asking: hands that come often, cost much when missed, "
    "and that you are likely to miss. A miss comes back a few hands later.",
    "hard": "Hands with no ace counting 11.",
    "soft": "Hands with an ace counting 11.",
    "pair": "When to split, and when not to.",
    "close": f"Hands where the next best play is within {CLOSE_CALL:.0%} of a hand's worth.",
    "differs": "Only the cells where the felt chart and the blackjack book disagree.",
    "mistakes": "Every hand that you have missed, at the table or here.",
    EXAM: "All 340 cells once, with no chart and no verdicts until the end. "
    "You can leave and come back.",
}
_ABOUT_THE_QUIZ = "Asks the whole felt chart, and most often where it is unlike the blackjack book."
_QUIZ_MOTTO = '<div class="bj-motto"><b>You are the dealer</b>What does the felt say?</div>'


def hand_felt(turn: int, run: Run, seconds: float | None, moved: bool) -> str:
    question = run.question
    if question is None:  # a miss stays on the felt
        assert run.last
        question = run.verdict_on(run.last).question
    seen = 0 if moved and not run.held else len(question.cards)
    top = progress_html(run.answered + (not run.held), run.answered, run.length)
    return question_felt(turn, question, top + _streak(run, seconds), seen)


def question_felt(turn: int, question: Question, top: str, seen: int) -> str:
    in_quiz = question.game == BACCJACK
    middle = _QUIZ_MOTTO if in_quiz else motto(question.rules)
    if question.about_insurance:
        middle = f'<div class="bj-banner bj-offer">{situation_words(question).capitalize()}?</div>'
    label = total_tag(total_words(question.cards))
    label += '<span class="bj-result">After a split</span>' * question.after_split
    return felt(
        turn,
        top=top,
        dealer=upcard_box(question.upcard, question.rules, seen),
        middle=middle,
        hands=hand_box("Player hand" if in_quiz else "Your hand", fan(question.cards, seen), label),
    )


def _streak(run: Run, seconds: float | None) -> str:
    # A streak would tell right from wrong in an exam.
    streak = "" if run.set == EXAM else f"Streak <b>{run.streak}</b>"
    clock = ""
    if seconds is not None:
        ticking = "" if run.held else f' data-clock="{seconds:.1f}"'
        clock = f"<time{ticking}>{int(seconds) // 60}:{int(seconds) % 60:02}</time>"
    return f'<div class="bj-bankroll bj-streak">{streak}{clock}</div>'


def idle_felt(state: DrillState, rules: Rules, game: str, reviews_due: int) -> str:
    due = f"{plural(reviews_due, 'cell')} due for review today" if reviews_due else ""
    title, lines = "Drill the chart", ["Flash hands. One key or tap answers.", due]
    table = _rules_line(rules)
    if game == BACCJACK:
        title, table = "Be the dealer", ""
        lines[0] = "Play the Player hand as the felt chart says. It is not the blackjack book."
    if state.run:
        title, *lines = [*_summary(state.run), due]
    return summary_felt(state.turn, table, title, lines)


def assignment_felt(state: DrillState, assignment: Assignment) -> str:
    chart = "The chart is allowed." if assignment.book_allowed else "The chart is locked off."
    title, lines = (
        escape(assignment.title),
        [f"{plural(len(assignment.hands), 'hand')}, once.", chart],
    )
    if state.run:
        title, *lines = _summary(state.run)
    return summary_felt(state.turn, _rules_line(assignment.rules), title, lines)


def _rules_line(rules: Rules) -> str:
    return f"<div>Rules: <b>{preset_name(rules) or rules_label(rules)}</b></div>"


def _summary(run: Run) -> list[str]:
    right = run.answered - len(run.misses)
    return [
        f"{right} of {run.answered} right",
        f"{accuracy(right, run.answered)}, best streak {run.best_streak}, "
        f"{run.seconds / run.answered:.1f} s a hand",
        f"{run.hinted_answers} with the chart on" * bool(run.hinted_answers),
        f"Stopped before all {run.length}" * (run.answered < run.length),
    ]


def about_html(state: DrillState, title: str, game: str) -> str:
    if game == BACCJACK and state.set == "smart":
        return empty_state(title, _ABOUT_THE_QUIZ)
    picked = ", ".join(map(cell_words, state.picked)) or "Click cells of the heatmap in Stats."
    return empty_state(title, _ABOUT.get(state.set, picked))


def review_html(run: Run) -> str:
    if not run.misses:
        return empty_state("No misses", "Every answer was right.")
    misses = Counter(
        f"<b>{capital(play_words(verdict.question, verdict.book))}</b>"
        f"{f', as you cannot {verdict.barred}' if verdict.barred else ''}. "
        f"You chose to {verdict.action}"
        for verdict in map(run.verdict_on, run.misses)
    )
    items = "".join(f"<li>{miss}{f', {n} times' * (n > 1)}.</li>" for miss, n in misses.items())
    return f'<div class="bj-review"><h2>To remember</h2><ul tabindex="0">{items}</ul></div>'
