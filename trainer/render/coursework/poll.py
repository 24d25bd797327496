"""Asking the room: the hand, and the votes as bars."""

from collections import Counter

from trainer.engine.actions import Action
from trainer.practice.facts import Question
from trainer.render.drill.runs import question_felt
from trainer.render.words import plural


def poll_felt(turn: int, question: Question) -> str:
    return question_felt(turn, question, "<div><b>Ask the room</b></div>", len(question.cards))


def votes_html(question: Question, votes: Counter[str], book: Action | None, of: str = "") -> str:
    """`book` is given once it has been revealed."""
    rows = "".join(
        f"<span><b>{play.title()}</b> <small>{'✓ book' * (play == book)}</small></span>"
        f'<span class="bj-track" style="--zero:0"><i class="bj-{_tone(play, book)}" '
        f'style="width:{votes[play] / max(1, votes.total()):.1%}"></i></span>'
        f"<span>{votes[play]}</span>"
        for play in question.legal
    )
    title = plural(votes.total(), "vote") + of
    return f'<div class="bj-votes"><h2>{title}</h2><div class="bj-bars">{rows}</div></div>'


def _tone(play: Action, book: Action | None) -> str:
    return "vote" if book is None else "gain" if play == book else "loss"
