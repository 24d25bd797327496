"""Limits on how often something may be tried."""

import time
from collections.abc import Callable

_MOST_KEYS = 10_000


class Allowance:
    """Each key may spend `burst` tries at once, and gets one back every `seconds`."""

    def __init__(
        self, burst: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._seconds, self._clock = burst, seconds, clock
        self._full_at: dict[str, float] = {}  # when each key has all of its tries again

    def used_up(self, key: str) -> bool:
        return self._full_at.get(key, 0) - self._clock() > (self._burst - 1) * self._seconds

    def spend(self, key: str) -> None:
        self._full_at[key] = max(self._full_at.pop(key, 0), self._clock()) + self._seconds
        if len(self._full_at) > _MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]  # the one that has been quiet longest
