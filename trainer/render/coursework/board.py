"""The teacher's board. Names reach it already hidden when it is on a projector."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape

import segno

from trainer.practice.daily.share import Shared
from trainer.render.blocks import tile, tiles
from trainer.render.daily.attempt import score_words
from trainer.render.words import accuracy, cell_words, plural
from trainer.stats.classroom import Marks, Miss
from trainer.store.classroom.register import Student


@lru_cache(maxsize=2)
def join_html(link: str, code: str) -> str:
    qr = segno.make(link, micro=False).svg_inline(
        light="#fff", border=3, omitsize=True, title="QR code"
    )
    breakable = escape(link).replace("/class", "<wbr>/class")
    return (
        f'<div class="bj-join">{qr}<div><h2>Join</h2><p>{breakable}</p>'
        + f"<h3>Class code</h3><b>{code}</b>" * bool(code)
        + "</div></div>"
    )


def tiles_html(students: Sequence[Student], marks: Mapping[str, Marks], hands: int) -> str:
    """`hands` is the length of the assignment that is shown, or 0 for all play."""
    total = Marks(*map(sum, zip(*marks.values(), strict=True)))
    begun = sum(not hands or each.answered >= hands for each in marks.values())
    of_all = f"of {plural(len(students), 'student')}"
    parts = (
        tile("Here now", str(sum(student.here for student in students)), of_all),
        tile("Finished" if hands else "Have played", str(begun), of_all),
        tile("Accuracy", accuracy(total.right, total.answered), plural(total.answered, "decision")),
        tile(
            "With the chart off",
            accuracy(total.unhinted_right, total.unhinted),
            plural(total.unhinted, "decision"),
        ),
    )
    return tiles(parts)


def students_html(
    students: Sequence[Student], names: Mapping[str, str], marks: Mapping[str, Marks], hands: int
) -> str:
    if not students:
        return "<h2>Students</h2><p>Nobody has joined or handed in yet.</p>"
    rows = "".join(_row(s, names[s.id], marks.get(s.id, Marks()), hands) for s in students)
    titles = ("Student", "Here", "Done" if hands else "Decisions", "Accuracy", "Chart off")
    head = "".join(f'<th scope="col">{title}</th>' for title in titles)
    return f'<table class="bj-students"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _row(student: Student, name: str, marks: Marks, hands: int) -> str:
    done = f"{marks.answered} of {hands}" if hands else f"{marks.answered:,}"
    return (
        f'<tr><th scope="row"><bdi>{escape(name)}</bdi></th>'
        f"<td>{'<em>● here</em>' if student.here else '–'}</td><td>{done}</td>"
        f"<td>{accuracy(marks.right, marks.answered)}</td>"
        f"<td>{accuracy(marks.unhinted_right, marks.unhinted)}</td></tr>"
    )


def _list(title: str, items: Sequence[tuple[object, str, str, str]], when_empty: str) -> str:
    rows = "".join(
        f"<li><em>{place}</em><b><bdi>{escape(name)}</bdi></b><span>{figure}</span>{more}</li>"
        for place, name, figure, more in items
    )
    return f'<h2>{title}</h2><ol class="bj-ranking">{rows}</ol>' + f"<p>{when_empty}</p>" * (
        not rows
    )


def missed_html(misses: Sequence[Miss]) -> str:
    items = [
        (
            n,
            cell_words(m.cell),
            f"{m.misses} of {m.total} missed",
            f"<p>Mostly {m.usual}, not {m.book}</p>",
        )
        for n, m in enumerate(misses, start=1)
    ]
    return _list("Most missed", items, "No misses yet.")


def daily_html(ranked: Sequence[tuple[int, Shared]]) -> str:
    items = [(place, result.name, score_words(result.attempt), "") for place, result in ranked]
    return _list("Today's daily", items, "Nobody has finished it yet.")


def report_html(
    taken: int, repeats: int, notes: Sequence[tuple[str, str, bool]], *, named: bool
) -> str:
    """`notes` are (file, words, whether it was refused)."""
    refused = sum(bad for _, _, bad in notes)
    items = "".join(
        f'<li class="{"" if bad else "bj-note"}"><b><bdi>{escape(file)}</bdi></b>: '
        f"{escape(words)}</li>"
        for file, words, bad in notes
    )
    if notes and not named:  # a file's name is a student's
        items = '<li class="bj-note">Switch Projector view off to read the notes on them.</li>'
    return (
        f'<div role="status"><p class="bj-said">Hand-ins added: {taken}. Already here: {repeats}. '
        f'Refused: {refused}.</p><ul class="bj-problems">{items}</ul></div>'
    )
