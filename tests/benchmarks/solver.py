"""The solver against Eric Farmer's analyser: python -m tests.benchmarks.solver"""

import random
import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.measure import report
from trainer import Rules, solve

RUNS = 21
# Farmer's CPU time for the same work, in yardsticks.
TABLES = {
    "Home table": (Rules(), 0.77),
    "6 decks, H17, resplits": (Rules(hit_soft_17=True, max_hands=4, surrender=True), 3.2),
}
FIRST_SOLVE = """
import time
from trainer import Rules, solve
start = time.perf_counter()
solve(Rules()).house_edge
print(time.perf_counter() - start)
"""


def cpu_seconds(work, *arguments):
    start = time.process_time()  # every thread's
    work(*arguments)
    return time.process_time() - start


def yardstick():
    return sum(i * i for i in range(1_000_000))


def main():
    rng = random.Random(1)
    for name, (rules, target) in TABLES.items():
        solve(rules)
        ours, sticks = [], []
        for _ in range(RUNS):
            unseen_shoe = [count - rng.randrange(4) for count in [24] * 9 + [96]]
            ours.append(cpu_seconds(solve, rules, unseen_shoe))
            sticks.append(cpu_seconds(yardstick))
        detail = f"{median(ours) * 1000:.1f} ms; yardstick {median(sticks) * 1000:.1f} ms"
        report(f"{name}, yardsticks", median(ours) / median(sticks), target, detail)
    firsts = [float(subprocess.check_output([sys.executable, "-c", FIRST_SOLVE])) for _ in range(5)]
    report("First solve in a process, ms", median(firsts) * 1000, 200)


if __name__ == "__main__":
    main()
