"""The dashboard beside a bare Voilà page: python -m tests.benchmarks.page"""

import compileall
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import click_to_paint, megabytes, p95, report, report_ratio
from tests.support.pages import button, felt, open_dashboard, open_tab, play_a_round
from tests.support.servers import COMMAND, chromium, serving, wait_until
from tests.support.tables import play_rounds, stack
from trainer import Shoe

LOADS, CLICKS, FIRSTS, REOPENINGS = 9, 200, 5, 10
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
COUNT = "document.querySelector('.count').textContent"
FELT = "document.querySelector('.bj-felt').outerHTML"
VERDICT = f"{FELT} + document.querySelector('.bj-verdict').outerHTML"  # they arrive together
# What Plotly has drawn. The labels that lie over it are sent first.
CELLS = """document.querySelector('.hm image') && document.querySelector('.bj-cell-labels') &&
    document.querySelector('.js-plotly-plot')._fullData.map(trace => trace.customdata).join()"""
STATS_TAB = "[role=tab]:nth-child(3)"


def first_answer(browser, server, ready, clicks):
    """Milliseconds from the request, with an empty cache, until the last click is answered."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url, wait_until="commit")
        page.wait_for_function(f"() => document.querySelector('{ready}')?.offsetParent")
        for selector, probe in clicks:
            click_to_paint(page, selector, probe)
        elapsed = page.evaluate("performance.now()")
        page.close()
    wait_until(lambda: not server.kernels(), "the kernel has gone")
    return elapsed


def first_hand(browser, ours, bare, db):
    times = []
    for _ in range(LOADS + 1):
        stack(db, "T 7 6 T")
        deal = [(".bj-press-chip5", FELT), (".bj-press-deal", FELT)]
        times.append(
            (
                first_answer(browser, ours, ".bj[data-ready] .bj-press-chip5", deal),
                first_answer(browser, bare, ".count", [("button", COUNT)]),
            )
        )
    medians = map(median, zip(*times[1:], strict=True))  # the first pair warms the servers
    report_ratio("First playable hand", *medians, 1.25, "ms")


def verdicts(page, bare_page):
    ours, bare = [], []
    rng = random.Random(1)
    button(page, "$1").click()
    while len(ours) < CLICKS or "In play" in felt(page).inner_text():
        time.sleep(rng.uniform(0.3, 0.33))  # lets the cards land, and avoids locking to frames
        if "In play" not in felt(page).inner_text():
            click_to_paint(page, ".bj-press-deal", FELT)
            continue
        ours.append(click_to_paint(page, ".bj-plays .mod-warning", VERDICT))
        time.sleep(rng.uniform(0.3, 0.33))
        bare.append(click_to_paint(bare_page, "button", COUNT))
    report_ratio("Click to painted verdict, p95", p95(ours), p95(bare), 3, "ms")
    print(f"  (medians {median(ours):.1f} against {median(bare):.1f} ms)")


def first_heatmap(browser, server):
    times = []
    for _ in range(FIRSTS):
        with browser.new_context() as context:
            page = open_dashboard(context, server.url)
            play_a_round(page)
            times.append(click_to_paint(page, STATS_TAB, CELLS) / 1000)
            page.close()
        wait_until(lambda: not server.kernels(), "the kernel has gone")
    report("First heatmap, slowest, seconds", max(times), 3.5, f"median {median(times):.2f}")


def later_heatmaps(page):
    click_to_paint(page, STATS_TAB, CELLS)
    later = []
    for _ in range(REOPENINGS):
        open_tab(page, "Table")
        play_a_round(page)
        time.sleep(0.5)
        later.append(click_to_paint(page, STATS_TAB, CELLS) / 1000)
    report("Later heatmaps, slowest, seconds", max(later), 0.3, f"median {median(later):.2f}")


def main():
    compileall.compile_dir(Path(__file__).parents[2] / "trainer", quiet=1)  # as pip does
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        db = Path(folder, "progress.db")
        play_rounds(db, 1000)
        with serving([*COMMAND, "--db", db]) as ours, browser.new_context() as context:
            with serving([*BARE, "button"]) as bare:
                first_hand(browser, ours, bare, db)
                stack(db, Shoe(rng=random.Random(1)))
                first_heatmap(browser, ours)
                # In a window of its own, since a tab in the background is not painted.
                page, bare_page = open_dashboard(context, ours.url), browser.new_page()
                bare_page.goto(bare.url)
                bare_page.locator(".count").wait_for()
                verdicts(page, bare_page)
                bare_page.close()
            later_heatmaps(page)
            with serving([*BARE, "figure"]) as bare:
                figure_page = context.new_page()
                figure_page.goto(bare.url)
                figure_page.locator(".js-plotly-plot").wait_for()
                report_ratio("Kernel memory (PSS)", megabytes(ours), megabytes(bare), 1.25, "MB")


if __name__ == "__main__":
    main()
