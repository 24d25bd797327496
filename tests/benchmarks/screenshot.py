"""Redraws the README's picture: python -m tests.benchmarks.screenshot"""

import tempfile
from pathlib import Path

from tests.support.pages import click, open_dashboard
from tests.support.servers import COMMAND, chromium, serving
from tests.support.tables import stack
from trainer.engine.cards import DECK

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        db = Path(folder, "progress.db")
        stack(db, " ".join(["8S 6H 8D TC 3H KS", *map(str, (DECK * 6)[6:])]))
        with serving([*COMMAND, "--db", db]) as server:
            context = browser.new_context(viewport={"width": 1280, "height": 720})
            page = open_dashboard(context, server.url)
            click(page, "$25", "Deal", "Split")
            page.mouse.move(0, 0)
            page.wait_for_timeout(500)
            page.locator(".bj").screenshot(path=Path(__file__).parents[2] / "docs/table.png")
