from tests.support.tables import play, stack
from tests.support.widgets import menu, open_tab, press, text
from trainer import Rules, app, book, decisions
from trainer.engine.presets import PRESETS
from trainer.figures import accuracy_heatmap
from trainer.odds.book import restore_book, save_book
from trainer.practice.table.session import TableSession


def test_engine_chart_and_help_follow_the_rules_together(db, store):
    dashboard = app(db)
    press(dashboard, "rules")
    assert "0.46%" in text(dashboard)
    assert "bj-differs" not in text(dashboard)
    menu(dashboard, "Kind of table").value = "Las Vegas shoe"
    assert "0.53%" in text(dashboard)
    assert text(dashboard).count("The home table's chart says") == 10
    assert TableSession(store).state.rules == PRESETS["Las Vegas shoe"]

    menu(dashboard, "Dealer's second card").value = False
    assert menu(dashboard, "Kind of table").value == "Your own"
    assert (menu(dashboard, "Surrender allowed").value, dashboard.notice.value) == (False, "")
    open_tab(dashboard, "Help")
    assert "Takes no second card until you have played" in text(dashboard)


def test_the_form_offers_what_makes_sense_and_says_what_a_change_took(db, store):
    dashboard = app(db)
    press(dashboard, "rules")
    surrender, takes = (
        menu(dashboard, "Surrender allowed"),
        menu(dashboard, "Dealer blackjack takes"),
    )
    assert ([value for _, value in surrender.options], takes.disabled) == ([False, True], True)
    surrender.value = True
    menu(dashboard, "Dealer's second card").value = False
    assert "Late surrender is now off" in text(dashboard)
    assert [value for _, value in surrender.options] == [False, "early", "early-not-ace"]
    surrender.value, takes.value = "early", True
    assert "now off" not in text(dashboard)
    menu(dashboard, "Shuffle after").value = 0.5
    menu(dashboard, "Continuous shuffler").value = True
    assert "There is no cut card now" in text(dashboard)
    assert menu(dashboard, "Shuffle after").disabled
    assert TableSession(store).state.rules == Rules(
        peek=False, surrender="early", original_bets_only=True, continuous_shuffle=True
    )
    menu(dashboard, "Dealer's second card").value = True
    assert "Early surrender is now off" in text(dashboard)
    assert TableSession(store).state.rules == Rules(continuous_shuffle=True)
    assert dashboard.notice.value == ""


def test_rules_cannot_change_during_a_round(db, store):
    stack(db, "T 7 6 T")
    dashboard = app(db)
    press(dashboard, "rules")
    play(TableSession(store))  # in another tab
    menu(dashboard, "Decks").value = 1
    assert "Finish the round" in dashboard.notice.value
    assert TableSession(store).state.rules == Rules()
    assert dashboard.panel.buttons["rules"].disabled


def test_stats_keeps_rule_sets_apart_unless_asked(db, store):
    stack(db, "T T 6 T T")
    play(TableSession(store), "hit")
    stack(db, "T T 6 T T", surrender=True)
    play(TableSession(store), "hit")
    assert decisions(db)["book"].tolist() == ["hit", "surrender"]
    dashboard = app(db)
    open_tab(dashboard, "Stats")
    assert "0 of 1 right" in text(dashboard)
    menu(dashboard, "Rules").label = "All rule sets, mixed"
    assert "1 of 2 right" in text(dashboard)
    assert "Mixes 2 rule sets" in accuracy_heatmap(decisions(db)).layout.annotations[-1].text


def test_a_book_saved_by_another_edition_is_derived_again():
    rules = Rules(decks=1)
    assert restore_book(rules, save_book(book(rules))) == book(rules)
    assert restore_book(rules, "0" + " H" * 340) == book(rules)
