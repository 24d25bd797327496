from functools import partial

from playwright.sync_api import expect

from tests.support.pages import click, heatmap_labels, open_tab, wait_for_labels_on_their_cells
from tests.support.servers import wait_until


def test_stats_is_current_whenever_it_is_opened(table):
    page = table("T T 6 T  T T 6 T K")
    cells = heatmap_labels(page)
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
        wait_for_labels_on_their_cells(page)


_DELAY_SCRIPT = """(delay) => {
    const large = (part) => (part.length ?? part.byteLength) > 1e6;
    window.Blob = class extends Blob {
        constructor(parts, kind) { super(parts.some(large) ? [delay, ...parts] : parts, kind); }
    };
}"""


def test_the_heatmap_works_where_plotly_is_slow_to_load(table):
    page = table("T T 6 T  T T 6 T K")
    page.evaluate(_DELAY_SCRIPT, "await new Promise((done) => setTimeout(done, 2500));")
    cells = heatmap_labels(page)
    for presses, count in ((["$5", "Deal", "Stand"], "0/1"), (["Deal", "Hit"], "1/2")):
        click(page, *presses)
        open_tab(page, "Stats")
        expect(cells).to_have_text([count])
        open_tab(page, "Table")


def test_plotly_may_finish_loading_in_the_middle_of_a_redraw(context, table):
    held = []  # a mark once the bankroll's curves are sent, then the sends that wait

    def relay(socket):
        def pass_on(message):
            if held:
                held.append(partial(socket.send, message))
                return
            socket.send(message)
            if b'"_py2js_addTraces": {' in message and b"scatter" in message:
                held.append(None)

        socket.connect_to_server().on_message(pass_on)

    context.route_web_socket("**/channels*", relay)
    page = table("T T 6 T")
    page.evaluate(_DELAY_SCRIPT, "await new Promise((done) => (window.goOn = done));")
    click(page, "$5", "Deal", "Stand")
    open_tab(page, "Stats")
    page.get_by_label("Show", exact=True).select_option("Bankroll")
    wait_until(lambda: page.evaluate("!!window.goOn") and len(held) > 1, "a redraw has begun")
    page.evaluate("goOn()")
    page.wait_for_function("window.Plotly")
    while len(held) > 1:
        held.pop(1)()
    held.clear()
    expect(page.locator(".js-plotly-plot")).to_contain_text("Rounds played")
