"""All that the in-memory ports store."""

from dataclasses import dataclass, field

from tests.fakes.memory.dailies import DailyRows


@dataclass
class Rows:
    people: dict = field(default_factory=dict)
    memos: dict = field(default_factory=dict)  # By person and name.
    wrong_codes: list = field(default_factory=list)  # Of address and end.
    chats: dict = field(default_factory=dict)
    tables: dict = field(default_factory=dict)
    matches: dict = field(default_factory=dict)
    seats: dict = field(default_factory=dict)  # By person and match, in order of arrival.
    outbox: list = field(default_factory=list)
    results: dict = field(default_factory=dict)  # By person and match.
    challenges: dict = field(default_factory=dict)
    participants: dict = field(default_factory=dict)  # By person and challenge, the latest changed last.
    regraded_to: dict = field(default_factory=dict)  # By challenge: a person.
    outages: list = field(default_factory=list)  # Of platform, start and end.
    voided: list = field(default_factory=list)
    daily: DailyRows = field(default_factory=DailyRows)
    watchers: dict = field(default_factory=dict)  # By person and chat.
    decks: dict = field(default_factory=dict)  # The latest changed last.
    links: dict = field(default_factory=dict)  # By deck.
    versions: dict = field(default_factory=dict)
    pictures: dict = field(default_factory=dict)
    picture_uses: dict = field(default_factory=dict)  # By holder: a set of ids.
    offers: dict = field(default_factory=dict)  # By chat and deck: when it was last used.
    seen: dict = field(default_factory=dict)  # By chat, deck, subject and question.
    played: dict = field(default_factory=dict)  # By match.
    marks: dict = field(default_factory=dict)  # By person, match and question.
    uploads: dict = field(default_factory=dict)
    reports: dict = field(default_factory=dict)


class Port:
    def __init__(self, uow):
        self.uow = uow

    @property
    def rows(self):
        return self.uow.rows


def drop(table, condition):
    """Returns the keys that it dropped."""
    keys = [key for key, value in table.items() if condition(key, value)]
    for key in keys:
        del table[key]
    return keys
