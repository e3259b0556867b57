"""Internal. Days played in a row, by a person or by a group. One missed day in any seven is forgiven."""

from dataclasses import dataclass

from sabichao_core.daily.days import WEEK, Day


@dataclass(frozen=True)
class Streak:
    length: int = 0  # Days played. A forgiven one adds nothing.
    best: int = 0
    last: Day = 0  # The latest day played.
    forgiven: Day = 0  # The latest day missed within it.

    def length_on(self, today: Day) -> int:
        """Nothing once playing today would no longer carry it on."""
        missed = today - self.last - 1
        return self.length if missed <= 0 or (missed == 1 and today - 1 - self.forgiven >= WEEK) else 0

    def after(self, day: Day) -> "Streak":
        if day <= self.last:
            return self
        length = self.length_on(day) + 1
        forgiven = 0 if length == 1 else self.forgiven if day == self.last + 1 else day - 1
        return Streak(length, max(length, self.best), day, forgiven)
