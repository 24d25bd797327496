import pytest
from playwright.sync_api import expect

from tests.support.classes import homework
from tests.support.pages import button, click, felt, open_dashboard, open_tab, verdict
from trainer.practice.coursework.assignment import link_to


@pytest.mark.parametrize(("width", "height"), [(375, 667), (1280, 620)])
def test_every_felt_fits_one_screen_with_its_buttons_and_a_seventh_tab(
    context, server, db, width, height
):
    page = open_dashboard(context, link_to(homework().code, server.url))
    page.set_viewport_size({"width": width, "height": height})
    for tab, last in [
        ("Table", "Deal"),
        ("Assignments", "Start"),
        ("Bacc·Jack", "Skip"),
        ("Drill", "Stop"),
        ("Table", "Deal"),
        ("Daily", "Start"),
    ]:
        open_tab(page, tab)
        expect(button(page, last)).to_be_in_viewport(ratio=1)
        expect(felt(page)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(("width", "height"), [(375, 667), (1280, 620)])
def test_a_long_rule_is_quoted_whole_and_moves_no_button(table, width, height):
    page = table("A 2 7 T 9 9", hit_soft_17=True)
    page.set_viewport_size({"width": width, "height": height})
    click(page, "$5", "Deal")
    before = button(page, "Deal").bounding_box()
    click(page, "Hit")
    expect(verdict(page)).to_contain_text("Rule: Double soft 18")
    assert button(page, "Deal").bounding_box() == before
    assert verdict(page).evaluate("line => line.scrollHeight <= line.clientHeight")
