from playwright.sync_api import expect

from tests.pages import click, open_tab


def test_stats_is_current_whenever_it_is_opened(table):
    page = table("T T 6 T  T T 6 T K")
    cells = page.locator(".heatmap-label text")
    open_tab(page, "Stats")
    expect(page.get_by_text("No decisions yet")).to_be_visible()

    open_tab(page, "Table")
    click(page, "$5", "Deal", "Stand")
    page.get_by_role("checkbox", name="Show the chart").click()
    open_tab(page, "Stats")
    expect(cells).to_have_text(["0/1"])

    open_tab(page, "Table")
    click(page, "Deal", "Hit")
    open_tab(page, "Stats")
    expect(cells).to_have_text(["1/2"])
    expect(page.locator(".bj-tile").first).to_contain_text("100%1 of 1 right")
    expect(page.locator(".bj-tiles")).to_contain_text("−$10over 2 table rounds")
    page.get_by_role("checkbox", name="Unhinted only").click()
    expect(cells).to_have_text(["1/1"])

    for width in (1280, 375):
        page.set_viewport_size({"width": width, "height": 720})
        page.wait_for_function(
            "() => Math.abs(document.querySelector('.main-svg').clientWidth - innerWidth) < 70"
        )


_SLOW_SCRIPT = """() => {
    const delay = "await new Promise((done) => setTimeout(done, 2500));";
    const large = (part) => (part.length ?? part.byteLength) > 1e6;
    window.Blob = class extends Blob {
        constructor(parts, kind) { super(parts.some(large) ? [delay, ...parts] : parts, kind); }
    };
}"""


def test_the_heatmap_works_where_plotly_is_slow_to_load(table):
    page = table("T T 6 T  T T 6 T K")
    page.evaluate(_SLOW_SCRIPT)
    cells = page.locator(".heatmap-label text")
    for presses, count in ((["$5", "Deal", "Stand"], "0/1"), (["Deal", "Hit"], "1/2")):
        click(page, *presses)
        open_tab(page, "Stats")
        expect(cells).to_have_text([count])
        open_tab(page, "Table")
