"""The dashboard's own kernel, really started."""

import ast

import pytest
from jupyter_client.manager import start_new_kernel

from tests.support.servers import wait_until
from trainer.serve.launch import kernel_options


@pytest.fixture
def ask(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    manager, client = start_new_kernel(extra_arguments=kernel_options("DashboardKernel"))

    def value(expression):
        reply = client.execute_interactive("import gc, sys", user_expressions={"it": expression})
        return ast.literal_eval(reply["content"]["user_expressions"]["it"]["data"]["text/plain"])

    yield value
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def test_it_loads_the_first_screen_unasked_and_then_collects_garbage_again(ask):
    wait_until(lambda: ask("gc.isenabled()"), "the collector is back on")
    wanted = ["trainer.panels.dashboard", "debugpy", "numpy", "pandas", "plotly"]
    assert ask(f"[name for name in {wanted} if sys.modules.get(name)]") == [
        "trainer.panels.dashboard"
    ]
