"""Redraws the manual's pictures: python -m tests.benchmarks.screenshot [table] [heatmap] [board]

The play in them is simulated.
"""

import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import novices
from tests.support.classes import admit
from tests.support.pages import click, heatmap_labels, open_dashboard, open_tab
from tests.support.servers import COMMAND, chromium, serving
from tests.support.tables import play, stack
from trainer import Rules, book
from trainer.engine.cards import DECK
from trainer.practice.drill.session import DrillSession
from trainer.practice.grading import book_play, cell_for, question_in
from trainer.practice.table.session import TableSession
from trainer.store.classroom.classes import ClassStore, open_class
from trainer.store.database import Database
from trainer.store.player_store import PlayerStore

DOCS = Path(__file__).parents[2] / "docs"
LAPTOP = {"width": 1366, "height": 768}
HABITS = (novices.casual, novices.knows_hard_totals, novices.bold, novices.copies_the_dealer)


def practise(store, habit, seed, rounds, drilled):
    """A novice plays at the table and then in the drill, and learns from some corrections."""
    rng = random.Random(seed)
    novice = novices.Novice(habit, book(Rules()), rng)

    def choice(question):
        action = novice.play(question)
        if action != book_play(question):
            novice.correct(cell_for(question))
        return action

    table = TableSession(store, rng=rng)
    for number in range(rounds):
        if number in (0, rounds // 10):
            table.show_chart(number == 0)
        play(table, chip=5)
        while question := question_in(table.state.round):
            table.play(choice(question))
    drill = DrillSession(store, rng=rng)
    drill.choose(length=drilled)
    drill.start()
    while question := drill.state.run.question:
        drill.answer(choice(question))
        drill.dismiss()


def fill_log(db):
    with closing(PlayerStore(db)) as store:
        practise(store, novices.casual, seed=1, rounds=900, drilled=200)


def fill_class(db):
    with closing(Database(db)) as database:
        room = ClassStore(database, open_class(database, "Period 3").code)
        for number in range(1, 10):
            with closing(PlayerStore(db, admit(room, f"Student {number}"))) as store:
                habit = HABITS[number % len(HABITS)]
                practise(store, habit, seed=number, rounds=60 + 7 * number, drilled=20)


def save(page, name, part=None):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    (part or page).screenshot(path=DOCS / f"{name}.png")


def table(browser, db):
    stack(db, " ".join(["8S 6H 8D TC 3H KS", *map(str, (DECK * 6)[6:])]))
    with serving([*COMMAND, "--db", db]) as server:
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        page = open_dashboard(context, server.url)
        click(page, "$25", "Deal", "Split")
        save(page, "table", page.locator(".bj"))


def heatmap(browser, db):
    fill_log(db)
    with serving([*COMMAND, "--db", db]) as server:
        page = open_dashboard(browser.new_context(viewport=LAPTOP), server.url)
        open_tab(page, "Stats")
        heatmap_labels(page).first.wait_for()
        save(page, "heatmap")


def board(browser, db):
    fill_class(db)
    with serving([*COMMAND, "class", "Period 3", "--ready", 0, "--db", db]) as server:
        page = open_dashboard(browser.new_context(viewport=LAPTOP), server.links()[1])
        heatmap_labels(page).first.wait_for()
        save(page, "board")


if __name__ == "__main__":
    pictures = {draw.__name__: draw for draw in (table, heatmap, board)}
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name in sys.argv[1:] or pictures:
            pictures[name](browser, Path(folder, f"{name}.db"))
