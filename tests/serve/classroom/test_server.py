"""The guards, against a real server and real kernels."""

import asyncio
import re
import sys

import psutil
import pytest
from tornado.httpclient import HTTPClientError

from tests.support.clients import Client
from tests.support.servers import COMMAND, serving, wait_until
from trainer import decisions
from trainer.cli import main
from trainer.practice.coursework.student_keys import StudentKeys
from trainer.serve.classroom import links
from trainer.store.classroom.classes import ClassRow, open_class
from trainer.store.classroom.register import Register
from trainer.store.database import Database


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return tmp_path_factory.mktemp("class") / "class.db"


@pytest.fixture(scope="module")
def server(db):
    with serving([*COMMAND, "class", "--ready", 2, "--db", db]) as server:
        yield server


@pytest.fixture(scope="module")
def loop():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture(scope="module")
def people(server, loop):
    student, teacher = server.links()
    board = loop(Client(teacher).open())
    return board, loop(Client(student).open("Ann")), loop(Client(student).open("Bob"))


def test_it_listens_on_loopback_and_says_how_to_open_it(server):
    student, teacher = server.links()
    assert re.fullmatch(rf"{server.url}class/\w{{6}}", student)
    assert teacher.startswith(f"{server.url}teacher/")
    assert re.search(r"█.*-m trainer class .* --host 0\.0\.0\.0\n", server.log.read_text(), re.S)
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}


def test_with_a_host_the_links_use_the_lan_address(monkeypatch):
    monkeypatch.setattr(links, "lan_address", lambda: "10.1.2.3")
    address = links.address_of("0.0.0.0", 8877)
    words = links.announcement(address, ClassRow("ABC", "Mine", "k"), "0.0.0.0", [])
    assert re.findall(r"http://\S+", words) == [
        "http://10.1.2.3:8877/class/ABC",
        "http://10.1.2.3:8877/teacher/ABC?key=k",
    ]


def test_a_student_cannot_run_code(people, loop, tmp_path):
    _, ann, _ = people
    code = {"code": f"open({str(tmp_path / 'ran')!r}, 'w')", "silent": False}

    async def attempt():
        for channel in ("shell", "control"):
            ann.send("execute_request", code, channel=channel)
        await ann.ask(type="refresh")  # comes after them, so they have had their chance

    loop(attempt())
    assert not (tmp_path / "ran").exists()
    assert loop(ann.fetch("/api/kernels", "POST")).code in (404, 405)


def test_a_kernel_answers_only_to_its_own_visitor(server, people, loop):
    board, ann, bob = people
    for intruder in (Client(ann.link), bob):
        for kernel in (ann.kernel, board.kernel):
            with pytest.raises(HTTPClientError, match="404"):
                loop(Client.connect(intruder, kernel))
            for method, path in (
                ("GET", "api/kernels"),
                ("DELETE", "api/kernels"),
                ("POST", "voila/api/shutdown"),
            ):
                assert loop(intruder.fetch(f"/{path}/{kernel}", method)).code == 404
    assert loop(ann.fetch(f"/api/kernels/{ann.kernel}")).code == 200
    assert "Traceback" not in server.log.read_text()


def test_a_student_reaches_neither_the_board_nor_any_file(db, server, people, loop):
    board, ann, _ = people
    address = board.link.partition("?")[0]
    assert [loop(ann.fetch(url)).code for url in (address, f"{address}?key=guess")] == [403, 403]
    for folder in ("", "files", "voila/files", "voila/static", "voila/render", "api/contents"):
        for file in (db.name, str(db), f"{'..%2f' * 12}{str(db)[1:]}", "visitor.ipynb"):
            assert loop(ann.fetch(server.url + f"{folder}/{file}".lstrip("/"))).code in (403, 404)
    assert not re.search(
        "Bob|Gradebook|Projector",
        repr(
            [
                w.get(k)
                for w in ann.widgets.values()
                for k in ("value", "description", "_options_labels")
            ]
        ),
    )


def test_no_secret_is_logged_or_reaches_a_kernel(server, people, loop):
    board, ann, _ = people
    loop(board.fetch(board.link.replace("/teacher/", "/teacher/X")))
    secrets = [v for client in (board, ann) for k, v in client.cookies.items() if "bj-" in k]
    logged = server.log.read_text().partition("Keep the teacher link secret")[2]
    held = [repr((kernel.environ(), kernel.cmdline())) for kernel in server.kernels()]
    assert len(secrets) == 2
    assert not any(secret in place for secret in secrets for place in (logged, *held))


def test_the_board_follows_play_and_who_is_here(server, people, loop):
    board = people[0]

    async def until(pattern):
        async with asyncio.timeout(30):
            while not re.search(pattern, board.text):
                await board.ask(type="refresh")

    async def visit():
        cy = await Client(server.links()[0]).open("Cy")
        await cy.press(await cy.reach_a_decision())
        await until("Cy</bdi></th><td><em>● here</em></td><td>1</td><td>100%")
        cy.socket.close()
        await until("Cy</bdi></th><td>–")

    loop(visit())


def test_a_deleted_students_kernel_is_closed(db, server, loop):
    dee = loop(Client(server.links()[0]).open("Dee"))
    database = Database(db)
    roll = Register(database, open_class(database, None).code)
    roll.delete(next(student.id for student in roll.students() if student.name == "Dee"))
    database.close()
    wait_until(lambda: loop(dee.fetch(f"/api/kernels/{dee.kernel}")).code == 404, "it is closed")
    assert "Your name" in loop(dee.fetch()).text


def test_limits_and_a_restart_after_a_kill(tmp_path, loop):
    db, limits = tmp_path / "class.db", "pool.MOST_PAGES, pool.PAGES_EACH = 2, 2"
    quickly = "from trainer.serve.launch import prepare_jupyter; prepare_jupyter()"
    script = f"{quickly}; from trainer.serve import pool; {limits}; import trainer.__main__"
    command = [sys.executable, "-c", script, "class", "--ready", 0, "--db", db]
    with serving(command) as server:
        before = server.links()
        ann = loop(Client(before[0]).open("Ann"))
        first = ann.kernel

        async def load_together():
            await asyncio.gather(*(ann.fetch() for _ in range(3)))

        loop(load_together())
        assert len(server.kernels()) == 2
        statuses = {loop(ann.fetch(f"/blackjack-trainer/pages/{id_}")).text for id_ in (first, "x")}
        assert statuses == {'{"status": "connected"}', '{"status": "gone"}'}
        loop(ann.open())
        refused = loop(Client(before[0]).fetch(method="POST", name="Bob"))
        assert (refused.code, "At most 2 pages" in refused.text) == (503, True)
        assert loop(Client(before[1]).fetch()).code == 200  # the teacher always has a place
        loop(ann.press(loop(ann.reach_a_decision())))
        for process in (*server.kernels(), server.process):
            process.kill()
    with serving(command, port=server.port) as server:
        assert server.links() == before
        assert "Correct" in loop(ann.open()).text
    assert decisions(db)["player"].tolist() == ["Ann"]


@pytest.mark.parametrize(
    ("option", "cause"), [("--ready=-1", "from 0 to 80"), ("--host= ", "needs an address")]
)
def test_a_bad_option_is_named(tmp_path, capsys, option, cause):
    assert main(["class", option, "--db", str(tmp_path / "new.db")]) == 1
    assert cause in capsys.readouterr().err


def test_one_browser_cannot_fill_the_class_nor_guessing_shut_it(tmp_path, loop):
    with serving([*COMMAND, "class", "--ready", 0, "--db", tmp_path / "class.db"]) as server:
        prankster, ann = Client(server.links()[0]), Client(server.links()[0])
        codes = []
        for number in range(5):
            codes.append(loop(prankster.fetch(method="POST", follow=False, name=number)).code)
            loop(prankster.fetch("?leave", method="POST", follow=False))
        assert codes == [303, 303, 303, 303, 429]
        assert loop(ann.fetch(method="POST", follow=False, name="Ann")).code == 303
        guesses = [loop(prankster.fetch(f"/class/GUESS{number}")).code for number in range(200)]
        assert (guesses[0], 429 in guesses) == (404, True)
        assert loop(ann.fetch("?leave")).code == 200


def test_a_near_name_is_asked_about_a_few_times_and_shows_no_key(server, db, loop):
    database = Database(db)
    register = Register(database, open_class(database, None).code)
    register.add_roster([("Example, Ada <Mae>", StudentKeys(id="S4101"))])
    ada = Client(server.links()[0])
    pages = [loop(ada.fetch(method="POST", name="Ada Example")) for _ in range(7)]
    assert [page.code for page in pages] == [200] * 6 + [429]
    assert "Example, Ada &lt;Mae&gt;" in pages[0].text
    assert "S4101" not in pages[0].text
    loop(ada.fetch(method="POST", follow=False, name="Ada Example", listed="Example, Ada <Mae>"))
    assert [each.keys.id for each in register.students() if "Ada" in each.name and each.live] == [
        "S4101"
    ]
