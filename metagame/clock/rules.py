"""The arithmetic of days and tacts."""

import hashlib
import hmac
from datetime import datetime, timedelta

FULL_DAY = timedelta(hours=24)


def ends_tact(day: int, tact_first_day: int, tact_days: int) -> bool:
    return day - tact_first_day + 1 >= tact_days


def scaled_term(hours: int, day_length: timedelta, shortest: timedelta) -> timedelta:
    """G7: a term given in hours scales with the day, down to a floor."""
    return max(timedelta(hours=hours) * (day_length / FULL_DAY), shortest)


def next_deadline(
    deadline: datetime, extension: timedelta, now: datetime, day_length: timedelta, *, keep_hour: bool
) -> datetime:
    """G8: only an early close can move later deadlines, and only if the master says so."""
    if now < deadline and not keep_hour:
        return now + day_length
    planned = deadline - extension
    # An extension may have swallowed whole days; the next deadline is the first usual hour after it.
    days_passed = max((min(now, deadline) - planned) // day_length, 0)
    return planned + (days_passed + 1) * day_length


def same_hour_before(deadline: datetime, moment: datetime, day_length: timedelta) -> datetime:
    """G13: the moment, less as many whole days as it takes to come before the deadline."""
    return moment - max((moment - deadline) // day_length + 1, 0) * day_length


def die(seed: str, purpose: str, sides: int) -> int:
    """The same seed and purpose give the same throw, so a preview throws what the close will (G12)."""
    digest = hmac.digest(seed.encode(), purpose.encode(), hashlib.sha256)
    return int.from_bytes(digest) % sides + 1
