import re

from playwright.sync_api import expect

from tests.support.pages import button, open_dashboard, open_tab
from trainer import Chart, book, write_chart


def test_a_chart_is_uploaded_priced_and_printed_on_one_page(context, server, db, tmp_path):
    write_chart(Chart({**book(), ("hard", 16, 10): "S"}), tmp_path / "mine.csv")
    page = open_dashboard(context, server.url)
    open_tab(page, "Drill")
    button(page, "Charts").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Upload a chart").click()
    chooser.value.set_files(tmp_path / "mine.csv")
    expect(page.locator(".bj-costs")).to_contain_text("Hard 16 against 10 stand; the book says hit")
    expect(page.locator("td.bj-differs:visible")).to_have_text(["S"])

    with page.expect_download() as download:
        button(page, "Download card").click()
    page.set_content(download.value.path().read_text("utf-8"))
    expect(page.get_by_role("cell")).to_have_count(340)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
