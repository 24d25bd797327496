"""Each panel in a shell of its own."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

from ipywidgets import Widget

from trainer.engine.rules import Rules
from trainer.errors import TrainerError
from trainer.panels import tabs
from trainer.panels.lone_shell import Standalone
from trainer.store.classroom.classes import open_class
from trainer.store.database import Database
from trainer.store.location import Location
from trainer.widgets.reruns import close_on_rerun

if TYPE_CHECKING:
    from trainer.panels.quiz import Quiz


def quiz_panel(
    hands: object,
    rules: Rules | None = None,
    show_chart: bool = False,
    db: Location = None,
    player: str | None = None,
) -> Quiz:
    """A quiz that asks exactly these hands, in order, with one try at each.

    hands        text such as "T 6 v T", cells of a chart, a rule of thumb, rows of `decisions()`,
                 or a list of these
    rules        the `Rules` to ask and mark by. By default rows keep their own, and other hands
                 get `Rules()`
    show_chart   True shows the chart and the BOOK tag. False hides them, and closes look-up
    db           a path or a URL; the default is the user's own store
    player       a name or an id; the default is the profile in use

    The quiz has `results`, a DataFrame of its answers so far with the columns of `decisions()`,
    and `finished`, a trait that turns True with the last answer. Answers go to the player's log
    with the activity "quiz". Running the cell again closes the quiz and makes a fresh one.

    >>> from trainer.panels import quiz_panel
    >>> quiz = quiz_panel(["T 6 v T", "A 7 v 9"])
    >>> quiz.observe(lambda change: print(quiz.results["correct"].mean()), "finished")
    >>> quiz.finished, len(quiz.results)
    (False, 0)
    """
    from trainer.panels.quiz import Quiz  # these bring in NumPy
    from trainer.practice.hand_lists import questions_from

    _check_switch(show_chart)
    quiz = Quiz(questions_from(hands, rules), db, player, show_chart=bool(show_chart))
    close_on_rerun(quiz)
    return quiz


def table_panel(db: Location = None, player: str | None = None) -> Widget:
    """The blackjack table. Every play is saved to the player's log."""
    return Standalone(tabs.TABLE.build, db, player)


def learn_panel(db: Location = None, player: str | None = None) -> Widget:
    """The path from a first hand to the whole chart, under the rules of the player's table."""
    return Standalone(tabs.LEARN.build, db, player)


def stats_panel(db: Location = None, player: str | None = None) -> Widget:
    """The player's score and heatmaps."""
    return Standalone(tabs.STATS.build, db, player)


def help_panel(db: Location = None, player: str | None = None) -> Widget:
    """How to play, and the rules of the player's table."""
    return Standalone(tabs.HELP.build, db, player)


def drill_panel(db: Location = None, player: str | None = None) -> Widget:
    """Flash hands, under the rules of the player's table."""
    return Standalone(tabs.DRILL.build, db, player)


def daily_panel(db: Location = None, player: str | None = None) -> Widget:
    """The daily challenge."""
    return Standalone(tabs.DAILY.build, db, player)


def baccjack_panel(db: Location = None, player: str | None = None) -> Widget:
    """The Bacc·Jack table and the dealer's quiz."""
    return Standalone(tabs.BACCJACK.build, db, player)


def progress_panel(db: Location = None, player: str | None = None) -> Widget:
    """Download and upload progress, and manage profiles."""
    return Standalone(tabs.PROGRESS.build, db, player)


def assignments_panel(db: Location = None, player: str | None = None) -> Widget:
    """Open an assignment by its code, do it, and download the hand-in file."""
    return Standalone(tabs.ASSIGNMENTS.build, db, player)


def charts_panel(db: Location = None, player: str | None = None) -> Widget:
    """Bring your own chart, see what it costs, and export any chart."""
    return Standalone(tabs.CHARTS.build, db, player)


def board_panel(db: Location = None, name: str | None = None) -> Widget:
    """The teacher's board for the class of that name, or the one opened last. It serves nobody."""
    from trainer.panels.teacher.board import Board  # brings in pandas and Plotly

    with closing(Database(db)) as database:
        return Board(db, open_class(database, name).code, link="")


def _check_switch(show_chart: object) -> None:
    if show_chart not in (True, False):
        raise TrainerError(f"show_chart must be True or False, not {show_chart!r}.")
