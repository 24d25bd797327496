import json

import plotly.graph_objects as go
import pytest

from tests.support.tables import play_rounds
from tests.support.widgets import descendants, menu, open_tab, press, text
from trainer import app, panels
from trainer.practice.drill.session import DrillSession
from trainer.practice.grading import book_play


def miss(dashboard):
    question = dashboard.panel._drill.state.run.question
    press(dashboard, next(a for a in question.legal if a != book_play(question)))


def test_an_exam_says_nothing_until_the_end(db):
    dashboard = app(db)
    open_tab(dashboard, "Drill")
    drill = dashboard.panel
    menu(drill, "Show the chart").value = True
    menu(drill, "Set").value = "exam"
    press(dashboard, "start")
    miss(dashboard)
    labels = " ".join(getattr(w, "description", "") for w in descendants(drill))
    for giveaway in ("book says", "Streak", "bj-chart", "data-light", "BOOK"):
        assert giveaway not in text(drill) + labels
    assert drill.buttons["why"].disabled
    press(dashboard, "stop")
    assert "0 of 1 right" in text(drill)
    assert "To remember" in text(drill)


def test_every_view_is_plain_json_that_plotly_accepts(db):
    play_rounds(db, 20)
    stats = panels.stats_panel(db)
    for view in list(menu(stats, "Show")._labels):
        menu(stats, "Show").value = view
        sent = json.loads(json.dumps(stats.panel._plot.prepare().figure, allow_nan=False))
        assert (len(go.Figure(sent).data), stats.notice.value) == (len(sent["data"]), ""), view


def test_the_worst_leaks_can_be_drilled(db):
    play_rounds(db, 60)
    dashboard = app(db)
    open_tab(dashboard, "Stats")
    worst = [leak.cell for leak in dashboard.panel._leaks]
    press(dashboard, "leaks")
    assert (dashboard.tabs.selected_index, dashboard.notice.value) == (1, "")
    assert dashboard.panel._drill.state.run.picked == worst


def test_binder_is_told_to_download(db, monkeypatch):
    assert "Binder" not in text(app(db))
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/repo")
    assert "Download your progress" in text(app(db))


def test_an_exam_under_way_is_neither_shown_in_stats_nor_replaced(db, store):
    drill = DrillSession(store)
    drill.choose(set="exam")
    drill.start()
    drill.answer(book_play(drill.state.run.question))
    dashboard = app(db)
    open_tab(dashboard, "Stats")
    assert "1 of 1 right" not in text(dashboard.panel)
    with pytest.raises(ValueError, match="An exam is under way"):
        drill.start_on([("hard", 16, 10)])
    drill.stop()
    dashboard.panel.refresh()
    assert "1 of 1 right" in text(dashboard.panel)
