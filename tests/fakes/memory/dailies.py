"""The daily's port in memory."""

from dataclasses import dataclass, field, replace

from sabichao_core.daily.days import monday_of
from sabichao_core.daily.streaks import Streak
from sabichao_core.ports.dailies import Group, GroupScore


@dataclass
class DailyRows:
    secret: str = ""
    asked: dict = field(default_factory=dict)  # By language.
    streaks: dict = field(default_factory=dict)
    groups: dict = field(default_factory=dict)
    taps: dict = field(default_factory=dict)  # Topics, by chat, person and day.
    scores: dict = field(default_factory=dict)  # Points and seconds, by chat, person, first day and days.


class MemoryDailies:
    def __init__(self, uow):
        self.uow = uow

    @property
    def rows(self):
        return self.uow.rows.daily

    def lock_secret(self, fresh):
        self.rows.secret = self.rows.secret or fresh
        return self.rows.secret

    def asked(self, language):
        return dict(self.rows.asked.get(language, {}))

    def note_asked(self, language, day, questions):
        self.rows.asked.setdefault(language, {}).update(dict.fromkeys(questions, day))

    def streak(self, person, lock=False):
        return self.rows.streaks.get(person, Streak())

    def save_streak(self, person, streak):
        self.rows.streaks[person] = streak

    def group(self, chat):
        group = self.rows.groups.setdefault(chat, Group(chat, "", Streak()))
        return replace(group, chat=chat, address=self.uow.rows.chats[chat].address)

    def find_group(self, chat):
        return self.group(chat) if chat in self.rows.groups else None

    def save_group(self, group):
        self.rows.groups[group.chat] = group

    def due(self, most):
        on = sorted((group.schedule.due_at, chat) for chat, group in self.rows.groups.items() if group.schedule)
        return [chat for at, chat in on if at <= self.uow.now][:most]

    def expect(self, person, day, chat, topic):
        self.rows.taps[chat, person, day] = topic

    def take_expected(self, person, day):
        return {key[0]: self.rows.taps.pop(key) for key in list(self.rows.taps) if key[1:] == (person, day)}

    def add_score(self, chat, day, person, points, seconds):
        scores = self.rows.scores
        if (chat, person, day, 1) in scores:
            return False
        week = scores.get((chat, person, monday_of(day), 7), (0, 0))
        scores[chat, person, day, 1] = points, seconds
        scores[chat, person, monday_of(day), 7] = week[0] + points, week[1] + seconds
        return True

    def scores(self, chat, first, days, most):
        found = [
            GroupScore(person, self.uow.people.by_ids([person])[person].name, *score)
            for (at, person, *period), score in self.rows.scores.items()
            if (at, *period) == (chat, first, days)
        ]
        return sorted(found, key=lambda score: (-score.points, score.seconds, score.person))[:most]

    def erase(self, person):
        rows = self.rows
        rows.streaks.pop(person, None)
        rows.taps, rows.scores = (
            {k: v for k, v in each.items() if k[1] != person} for each in (rows.taps, rows.scores)
        )

    def absorb(self, chat, early):
        if early in self.rows.groups:
            self.rows.groups.setdefault(chat, self.rows.groups.pop(early))
        for table in (self.rows.taps, self.rows.scores):
            for key in [key for key in table if key[0] == early]:
                table.setdefault((chat, *key[1:]), table.pop(key))
