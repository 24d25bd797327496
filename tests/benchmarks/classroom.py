"""Thirty students with real kernels and light clients: python -m tests.benchmarks.classroom"""

import asyncio
import random
import re
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.measure import p95, report, report_ratio
from tests.support.clients import Client
from tests.support.servers import COMMAND, serving, wait_until
from trainer import decisions

STUDENTS, SECONDS = 30, 40


async def together(jobs):
    start = time.perf_counter()
    results = await asyncio.gather(*jobs)
    return time.perf_counter() - start, results


async def bare_visit(link):
    client = await Client(link).open()
    client.tell(client.find(description="Bare"), method="custom", content={"event": "click"})
    await client.until(lambda data: "value" in data.get("state", {}))


async def arrive(link, number):
    """As far as a dealt hand."""
    client = await Client(link).open(f"Student {number}")
    client.name, client.sent, client.answered = f"Student {number}", 0, 0
    await client.press("chip1")
    await client.press("deal")
    return client


async def play(client, seconds, times):
    """A decision each second. The deals between them are extra load."""
    start = time.perf_counter() + random.random()
    with suppress(OSError):
        for tick in range(seconds):
            await asyncio.sleep(start + tick - time.perf_counter())
            action, client.sent = await client.reach_a_decision(), client.sent + 1
            before = time.perf_counter()
            await client.press(action)
            times.append((time.perf_counter() - before) * 1000)
            client.answered += 1


async def watch(board, students, seconds):
    """How far behind the board's count of decisions is, at its worst just before a refresh."""
    counts, lags, start = [], [], time.perf_counter()
    for tick in range(seconds * 20):
        await asyncio.sleep(start + tick / 20 - time.perf_counter())
        counts.append((time.perf_counter(), sum(student.answered for student in students)))
        if tick % 20 == 19:
            shown = int(re.search(r"([\d,]+) decision", board.text)[1].replace(",", ""))
            await board.ask(type="refresh")
            missed = next((moment for moment, count in counts if count > shown), None)
            lags += [time.perf_counter() - missed] if missed else []
    return max(lags)


def memory(server, students):
    ids = {student.kernel for student in students}
    theirs = [k for k in server.kernels() if any(id_ in " ".join(k.cmdline()) for id_ in ids)]
    return max(kernel.memory_full_info().pss for kernel in theirs) / 1e6


def cpu_seconds(server):
    processes = [psutil.Process(server.process.pid), *server.kernels()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def check_log(db, students, what):
    log = decisions(db)
    stored = log["player"].value_counts()
    lost = sum(max(0, s.answered - stored.get(s.name, 0)) for s in students)
    doubled = sum(max(0, stored.get(s.name, 0) - s.sent) for s in students)
    report(f"Decisions lost or doubled, {what}", lost + doubled, 0, f"of {len(log):,}")


async def lesson(server, db):
    student_link, teacher_link = server.links()
    wait_until(lambda: "Ready" in server.log.read_text(), "the pool is warm", 300)
    board = await Client(teacher_link).open()
    seconds, students = await together(arrive(student_link, n) for n in range(STUDENTS))
    report("All playing, pool warm, s", seconds, 5)

    times = []
    jobs = [watch(board, students, SECONDS), *(play(s, SECONDS, times) for s in students)]
    before = cpu_seconds(server)
    lag, *_ = await asyncio.gather(*jobs)
    spent = (cpu_seconds(server) - before) / len(times)
    print(f"CPU of the server and all kernels: {spent * 1000:.0f} ms a decision")
    report("Decision, board open, p95 ms", p95(times), 100, f"median {median(times):.0f}")
    report("Board behind, at most, s", lag, 2)
    check_log(db, students, "steady")

    for student in students[:3]:
        student.tell(
            student.find(_model_name="TabModel"), method="update", state={"selected_index": 2}
        )
        await student.ask(type="refresh")
    report("Largest student at Table or Drill, PSS MB", memory(server, students), 100)

    print(f"The server: {psutil.Process(server.process.pid).memory_full_info().pss / 1e6:.0f} MB")

    playing = asyncio.gather(*(play(s, 6, []) for s in students[3:]), return_exceptions=True)
    for victim in [*random.sample(server.kernels(), 15), psutil.Process(server.process.pid)]:
        await asyncio.sleep(random.uniform(0.1, 0.4))
        victim.kill()
    await playing
    return students


async def come_back(students):
    await asyncio.gather(*(student.open() for student in students))
    await asyncio.gather(*(play(student, 3, []) for student in students))


def main(folder):
    with serving([sys.executable, "-m", "tests.benchmarks.bare"], cwd=Path.cwd()) as bare:
        floor, _ = asyncio.run(together(bare_visit(bare.url) for _ in range(STUDENTS)))
    with serving([*COMMAND, "class", "--ready", 0, "--db", folder / "cold.db"]) as server:
        link = server.links()[0]
        cold, _ = asyncio.run(together(arrive(link, n) for n in range(STUDENTS)))
    report_ratio("All playing, cold", cold, floor, 1.25, "s")

    db = folder / "class.db"
    with serving([*COMMAND, "class", "--db", db]) as server:
        students = asyncio.run(lesson(server, db))
    with serving([*COMMAND, "class", "--ready", 0, "--db", db], port=server.port):
        asyncio.run(come_back(students))
    check_log(db, students, "with kills")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
