"""Internal. The daily: one challenge a day for everyone, with streaks and groups' standings."""

from sabichao_core.app.daily.ending import streak_of, summary
from sabichao_core.app.daily.today import current

__all__ = ["current", "streak_of", "summary"]
