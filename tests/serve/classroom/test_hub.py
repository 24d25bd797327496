"""A real JupyterHub that uses TLS inside, and takes its groups from its authenticator."""

import asyncio
import os
import shutil
import ssl
import sys
from pathlib import Path

import psutil
import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError

from tests.support.clients import Client
from tests.support.servers import free_port, require, serving, wait_until
from trainer import decisions

PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
CONFIG = """
c.JupyterHub.internal_ssl = True
c.Authenticator.manage_groups = True
c.Authenticator.post_auth_hook = lambda authenticator, handler, user: user | {{
    "groups": ["staff"] if user["name"] == "ada" else []
}}
c.Spawner.cmd = ["blackjack-trainer", "hub", "Stats 101", "--teachers", "staff"]
c.Spawner.environment = {{"BLACKJACK_TRAINER_DB": "{home}/class.db"}}

c.JupyterHub.internal_certs_location = "{home}/certificates"  # this spawner does not copy them
c.JupyterHub.ip = c.JupyterHub.hub_ip = "127.0.0.1"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "https://127.0.0.1:{proxy_port}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{home}/{{username}}"
c.Spawner.http_timeout = 150
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def hub(home):
    require(shutil.which("configurable-http-proxy", path=PATH), "No configurable-http-proxy found.")
    ports = {"hub_port": free_port(), "proxy_port": free_port()}
    (home / "jupyterhub_config.py").write_text(CONFIG.format(home=home, **ports))
    command = [sys.executable, "-m", "jupyterhub"]
    with serving(command, cwd=home, env={"PATH": PATH}, flags=[]) as server:
        wait_until(lambda: "is now running" in server.log.read_text(), "the Hub runs", 180)
        yield server


async def sign_in(hub, name):
    client = Client(f"{hub.url}user/{name}/")
    await client.fetch("/hub/login")
    await client.fetch("/hub/login", "POST", username=name, password="any")
    async with asyncio.timeout(180):
        while not client.kernel:  # until the Hub has started the server
            await asyncio.sleep(1)
            await client.fetch()
    return await client.attach(client.kernel)


def test_the_authenticators_group_gets_the_board(hub):
    async def visit():
        return (await sign_in(hub, "ada")).widgets

    assert "Gradebook" in repr(asyncio.run(visit()))


def test_a_student_plays_and_her_server_needs_the_hubs_certificate(hub, home):
    async def play():
        ann = await sign_in(hub, "ann")
        assert "Gradebook" not in repr(ann.widgets)
        await ann.press(await ann.reach_a_decision())

    asyncio.run(play())
    assert decisions(home / "class.db")["player"].tolist() == ["ann"]

    children = psutil.Process(hub.process.pid).children()
    [server] = (child for child in children if child.environ().get("JUPYTERHUB_USER") == "ann")
    [port] = (s.laddr.port for s in server.net_connections() if s.status == "LISTEN")
    context = ssl.create_default_context(cafile=home / "certificates/hub-ca_trust.crt")
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT

    async def ask(scheme):
        url = f"{scheme}://127.0.0.1:{port}/user/ann/blackjack-trainer/pages/x"
        return await AsyncHTTPClient().fetch(url, ssl_options=context, request_timeout=60)

    for scheme in ("http", "https"):
        with pytest.raises((OSError, HTTPClientError)):
            asyncio.run(ask(scheme))
    own = home / "certificates/hub-internal"
    context.load_cert_chain(own / "hub-internal.crt", own / "hub-internal.key")
    assert asyncio.run(ask("https")).code == 200
