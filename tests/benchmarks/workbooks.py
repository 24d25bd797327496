"""Time and memory to read small workbooks that declare huge sizes, each in a fresh process."""

import subprocess
import sys

from tests.benchmarks.measure import report
from tests.support.workbooks import STRAINS, strained

# The time includes loading openpyxl. The memory is the whole process's peak, as Linux gives it.
READ = """
import resource, sys, time
from trainer import read_chart, read_roster
from trainer.errors import TrainerError
read, content = globals()[sys.argv[1]], sys.stdin.buffer.read()
start, outcome = time.perf_counter(), "read"
try:
    read(content)
except TrainerError:
    outcome = "refused"
seconds = time.perf_counter() - start
print(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6, outcome)
"""

if __name__ == "__main__":
    for strain in STRAINS:
        print(strain)
        for reader in ("read_roster", "read_chart"):
            command = [sys.executable, "-c", READ, reader]
            run = subprocess.run(command, input=strained(strain), capture_output=True, check=True)
            seconds, megabytes, outcome = run.stdout.decode().split()
            report(f"  {reader}, seconds", float(seconds), 2, outcome)
            report(f"  {reader}, MB", float(megabytes), 200)
