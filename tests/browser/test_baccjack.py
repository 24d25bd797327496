from playwright.sync_api import expect

from tests.support.pages import button, felt, open_dashboard, open_tab, verdict
from tests.support.tables import stack_baccjack


def sit(context, server, db, cards="T T T 9", **options):
    stack_baccjack(db, cards, **options)
    page = open_dashboard(context, server.url)
    open_tab(page, "Bacc·Jack")
    expect(felt(page)).to_contain_text("Place your bets")
    return page


def stake(page, place):
    return button(page, place).locator(".bj-stake")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_by_mouse(context, server, db):
    page = sit(context, server, db)
    button(page, "$25").drag_to(button(page, "Seat 2 DEALER"))
    expect(stake(page, "Seat 2 DEALER")).to_have_text("$25")
    button(page, "$1").click()
    button(page, "Seat 2 BOTH").click(click_count=3)
    expect(stake(page, "Seat 2 BOTH")).to_have_text("$3")
    button(page, "Seat 2 DEALER").drag_to(button(page, "Seat 2 PLAYER"))
    expect(page.locator(".bj-stake")).to_have_text(["$25", "$3"])
    expect(stake(page, "Seat 2 DEALER")).to_have_count(0)
    button(page, "Seat 2 PLAYER").drag_to(verdict(page))
    expect(page.locator(".bj-stake, .bj-ghost")).to_have_count(0)


def test_by_touch_on_a_phone(browser, server, db):
    with browser.new_context(viewport={"width": 375, "height": 740}, has_touch=True) as context:
        page = sit(context, server, db)
        button(page, "$100").tap()
        button(page, "Seat 6 PLAYER").tap()
        expect(stake(page, "Seat 6 PLAYER")).to_have_text("$100")
        start, end = centre(button(page, "$25")), centre(button(page, "Seat 1 TIE"))
        finger = context.new_cdp_session(page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        expect(stake(page, "Seat 1 TIE")).to_have_text("$25")
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_by_keyboard_and_a_round_that_plays_itself(context, server, db):
    page = sit(context, server, db, "T 8 4 6 5 5", pace="quick")
    button(page, "Seat 1 PLAYER").focus()
    for keys, place in (
        (["3", "Enter"], "Seat 1 PLAYER"),
        (["ArrowRight", "ArrowRight", "Space"], "Seat 2 PLAYER"),
    ):
        for key in keys:
            page.keyboard.press(key)
        expect(stake(page, place)).to_have_text("$25")
        expect(button(page, place)).to_be_focused()
    page.keyboard.press("Delete")
    expect(page.locator(".bj-stake")).to_have_count(1)
    page.keyboard.press("d")
    page.wait_for_function(
        "document.querySelector('.bj-one-grid tbody th.bj-lit')?.innerText == '13-16'"
    )
    expect(felt(page)).to_contain_text("Tie · You break even", timeout=30_000)
    expect(page.locator(".bj-counts")).to_have_text("P 0D 0T 1BJ 0")
