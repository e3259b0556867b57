"""Internal. Days in the operator's zone. One may have 23 or 25 hours."""

from datetime import date, datetime, time, tzinfo

Day = int  # A date's ordinal, as in `date.toordinal`.
WEEK = 7


def day_at(moment: float, zone: tzinfo) -> Day:
    return datetime.fromtimestamp(moment, zone).toordinal()


def moment_of(day: Day, zone: tzinfo, hour: int = 0) -> float:
    """An hour that the clocks skip comes when they have jumped; one that they repeat, the first time."""
    return datetime.combine(date.fromordinal(day), time(hour), zone).timestamp()


def monday_of(day: Day) -> Day:
    return day - date.fromordinal(day).weekday()
