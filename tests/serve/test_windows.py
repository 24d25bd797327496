"""A real server, with the ways of Windows put on as far as another system allows."""

import asyncio
import signal
import socket
import sys

import pytest

from tests.support.clients import Client
from tests.support.servers import serving, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It imitates Windows")

AS_ON_WINDOWS = """
import asyncio, mimetypes, signal, threading

from trainer.serve import windows
windows.HERE, windows.MOST_PAGES = True, 1

# The registry may say this.
mimetypes.add_type("text/plain", ".js")
mimetypes.add_type("text/plain", ".css")

# Ctrl+C arrives on another thread, so it does not wake the loop.
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])

# Voilà changes to another kind of loop as it starts.
from trainer.serve.launch import prepare_jupyter
prepare_jupyter()
from voila.app import Voila
assert callable(Voila._init_asyncio_patch)
Voila._init_asyncio_patch = lambda self: asyncio.set_event_loop(asyncio.new_event_loop())
"""
WITH_NOTHING_TO_DO = """
from trainer.serve.server import PooledServer
PooledServer.in_background = lambda self, *jobs: [job.close() for job in jobs]
"""


def command(*arguments, also=""):
    return [sys.executable, "-c", f"{AS_ON_WINDOWS}{also}\nimport trainer.__main__", *arguments]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    db = tmp_path_factory.mktemp("class") / "class.db"
    with serving(command("class", "--ready", 0, "--db", db)) as server:
        yield server


def test_the_links_are_printed_though_voila_changes_the_loop(server):
    assert len(server.links()) == 2


def test_scripts_are_not_plain_text(server):
    script = asyncio.run(Client(server.url).fetch("voila/static/voila.js"))
    assert script.code == 200
    assert script.headers["Content-Type"].startswith("text/javascript")


def test_idle_connections_are_closed_but_not_pages_and_the_limit_is_explained(server):
    async def visit():
        ann = await Client(server.links()[0]).open("Ann")
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as idle:
            idle.sendall(b"GET /blackjack-trainer/pages/x HTTP/1.1\r\nHost: localhost\r\n\r\n")
            answer = await asyncio.to_thread(idle.makefile("rb").read)  # until it is closed
        assert answer.endswith(b'{"status": "gone"}')
        await ann.ask(type="refresh")
        return await Client(server.links()[0]).fetch(method="POST", name="Bob")

    refused = asyncio.run(visit())
    assert refused.code == 503
    assert "can be open at once on a server that runs Windows" in refused.text


def test_ctrl_c_stops_a_server_with_nothing_to_do(db):
    with serving(command("--db", db, also=WITH_NOTHING_TO_DO)) as server:
        wait_until(lambda: "Ctrl+C" in server.log.read_text(), "it has started")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log.read_text()
