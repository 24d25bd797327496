from playwright.sync_api import expect

from tests.support.pages import button, click, heatmap_labels, open_tab, verdict
from trainer import decisions


def sheet(page):
    return page.locator(".bj-look-up-sheet")


def click_heatmap(page, grid, column, row, rows):
    area = page.locator(".js-plotly-plot .nsewdrag").nth(grid)
    area.scroll_into_view_if_needed()
    box = area.bounding_box()
    x, y = (column + 0.5) / 10 * box["width"], (row + 0.5) / rows * box["height"]
    page.mouse.click(box["x"] + x, box["y"] + y, delay=100)


def test_a_cell_of_any_chart_is_looked_up(table):
    page = table("T T 6 9")
    page.locator("td[data-cell=soft-18-9]").click()
    expect(sheet(page)).to_contain_text("Soft 18 against 9: hit")
    page.locator("td[data-cell=pair-9-7]").click()  # the sheet has left the chart in reach
    expect(sheet(page)).to_contain_text("9,9 against 7: stand")
    sheet(page).locator("[data-cell=pair-9-8]").click()
    expect(sheet(page)).to_contain_text("9,9 against 8: split")
    open_tab(page, "Bacc·Jack")
    expect(sheet(page)).to_be_hidden()
    page.locator(".bj-baccjack td[data-cell=hard-11-10]").click()
    expect(sheet(page)).to_contain_text("The blackjack book would double.")


def test_a_hand_is_typed_with_the_keyboard_alone_and_hints_the_play(table, db):
    page = table("T T 6 9", chart_on=False)
    click(page, "$5", "Deal")
    page.keyboard.press("l")
    field = page.get_by_label("Hand to look up")
    expect(field).to_be_focused()
    page.keyboard.type("K hd\n")
    expect(sheet(page).get_by_role("alert")).to_contain_text("'HD' is not a card")
    field.fill("")
    page.keyboard.type("K 5 v 9\n")
    expect(sheet(page)).to_contain_text("Hard 15 against 9: hit")
    page.keyboard.press("Escape")
    expect(sheet(page)).to_be_hidden()
    page.keyboard.press("s")
    expect(verdict(page)).to_contain_text("You chose to stand")
    assert decisions(db)["hinted"].tolist() == [True]


def test_a_heatmap_cell_is_looked_up_seen_or_not(table):
    page = table("T T 6 9")
    click(page, "$5", "Deal", "Stand")
    open_tab(page, "Stats")
    expect(heatmap_labels(page)).to_have_text(["0/1"])
    click_heatmap(page, grid=0, column=8, row=11, rows=16)
    expect(sheet(page).get_by_text("Hard 16 against 10: hit")).to_be_visible()
    expect(button(sheet(page), "Close")).to_be_visible()
    page.keyboard.press("Escape")
    expect(sheet(page)).to_be_hidden()
    click_heatmap(page, grid=1, column=0, row=0, rows=8)
    expect(sheet(page)).to_contain_text("Soft 13 against 2: hit")


def test_it_says_why_it_is_closed(table):
    page = table("T T 6 9")
    open_tab(page, "Daily")
    click(page, "Start")
    button(page, "Look up a hand").click()
    expect(sheet(page)).to_contain_text("closed until you finish the daily challenge")
    expect(page.get_by_label("Hand to look up")).to_be_hidden()
