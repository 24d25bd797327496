"""The player's calendar, which need not be the kernel's. A zone of None is this computer's."""

from __future__ import annotations

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

Zone = tzinfo | None
DAY = timedelta(days=1)


def browser_zone(name: object, minutes_east: object) -> Zone:
    """The named zone; or, if the browser knows a name that we do not, its present offset."""
    try:
        return ZoneInfo(str(name))
    except (KeyError, ValueError, OSError):
        if isinstance(minutes_east, int) and abs(minutes_east) < 24 * 60:
            return timezone(timedelta(minutes=minutes_east))
    return None


def day_of(moment: datetime, zone: Zone) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: Zone) -> datetime:
    """That day's midnight, in UTC, since differences within a zone ignore clock changes."""
    return datetime.combine(day, time(), zone).astimezone(UTC)


def end_of(day: date, zone: Zone) -> datetime:
    """That day's last second, with the offset from UTC that the zone has then."""
    return datetime.combine(day, time(23, 59, 59), zone).astimezone(zone)


class Streaks(NamedTuple):
    """Numbers of days played in a row."""

    current: int
    best: int


def streaks(played: Collection[date], today: date) -> Streaks:
    """Days in a row. A streak lives until a whole day has been missed."""
    lengths: dict[date, int] = {}
    for day in sorted(played):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    alive = bool(played) and max(played) >= today - DAY
    return Streaks(lengths[max(played)] if alive else 0, max(lengths.values(), default=0))
