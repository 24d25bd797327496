"""Rounds a second on one core: python -m tests.benchmarks.simulator"""

import time
from statistics import median

from tests.benchmarks.solver import cpu_seconds
from trainer import baccjack_odds, simulate

HOPPE = 7.8  # million rounds a second, on this kind of machine
ROUNDS = 20_000_000

if __name__ == "__main__":
    print(f"First call, which may compile: {cpu_seconds(lambda: simulate(rounds=1)):.1f} s")
    rate = ROUNDS / median(cpu_seconds(lambda: simulate(rounds=ROUNDS)) for _ in range(5)) / 1e6
    print(f"Home table: {rate:.1f} million rounds a second, {rate / HOPPE:.1f} times Hoppe's")
    print(simulate(rounds=10**9))
    start = time.perf_counter()
    baccjack_odds()
    print(f"baccjack_odds: {time.perf_counter() - start:.1f} s")
