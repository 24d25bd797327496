"""Asking the room: the hand, and the votes as bars."""

from collections import Counter

from markupsafe import Markup

from trainer.engine.actions import Action
from trainer.practice.facts import Question
from trainer.render.drill.runs import question_felt
from trainer.render.markup import joined, markup
from trainer.render.words import plural


def poll_felt(turn: int, question: Question) -> Markup:
    top = markup("<div><b>Ask the room</b></div>")
    return question_felt(turn, question, top, seen=len(question.cards))


def votes_html(
    question: Question, votes: Counter[str], book: Action | None, of: str = ""
) -> Markup:
    """`book` is given once it has been revealed. `of` follows the count in the title."""
    return markup(
        '<div class="bj-votes"><h2>{title}</h2><div class="bj-bars">{bars}</div></div>',
        title=plural(votes.total(), "vote") + of,
        bars=joined(_bar(play, votes, book) for play in question.legal),
    )


def _bar(play: Action, votes: Counter[str], book: Action | None) -> Markup:
    return markup(
        "<span><b>{play}</b> <small>{tag}</small></span>"
        '<span class="bj-track" style="--zero:0"><i class="{tone}" style="width:{share:.1%}"></i>'
        "</span><span>{count}</span>",
        play=play.title(),
        tag="✓ book" if play == book else "",
        tone=_tone(play, book),
        share=votes[play] / max(1, votes.total()),
        count=votes[play],
    )


def _tone(play: Action, book: Action | None) -> str:
    if book is None:
        return "bj-vote"
    return "bj-gain" if play == book else "bj-loss"
