"""Challenges and their players, in memory."""

from collections import Counter
from dataclasses import replace

from sabichao_core.cards import Verdict
from sabichao_core.challenge.state import HOMEWORK
from sabichao_core.ports.challenges import (
    Answered,
    Enrolled,
    Heading,
    awaits_text,
    counts_of,
    picture_holder,
    totals_from,
)
from tests.fakes.memory.rows import Port, drop


class MemoryChallenges(Port):
    def add(self, challenge):
        if self.by_key(challenge.key):
            return False
        self.save(challenge)
        return True

    def _kept(self):
        return {id_: each for id_, each in self.rows.challenges.items() if each.kept_until >= self.uow.now}

    def get(self, challenge):
        return self._kept().get(challenge)

    lock = get

    def by_key(self, key):
        return next((each for each in self._kept().values() if each.key == key), None)

    def save(self, challenge):
        self.rows.challenges[challenge.id] = challenge

    def delete(self, challenge):
        self.rows.challenges.pop(challenge, None)
        self.rows.regraded_to.pop(challenge, None)
        drop(self.rows.participants, lambda key, _: key[1] == challenge)
        self.uow.pictures.release([picture_holder(challenge)])

    def owned(self, owner, most=None, skip=0):
        found = [each for each in self._kept().values() if each.owner == owner]
        return sorted(found, key=lambda each: (-each.opens_at, each.id))[skip:][:most]

    def headings(self, owner):
        return [Heading(each.id, each.deck, each.title, each.opens_at) for each in self.owned(owner)]

    def count_open(self, owner):
        return sum(not each.is_closed(self.uow.now) for each in self.owned(owner))

    def join(self, participant):
        if self.participant(participant.challenge, participant.person):
            return False
        self.rows.participants[participant.person, participant.challenge] = participant
        return True

    def participant(self, challenge, person, lock=False):
        return self.rows.participants.get((person, challenge)) if self.get(challenge) else None

    def participants(self, challenge, people=None):
        found = [each for (_, at), each in sorted(self.rows.participants.items()) if at == challenge]
        return [each for each in found if people is None or each.person in people] if self.get(challenge) else []

    def _pupils(self, challenge):
        return [each for each in self.participants(challenge) if each.summary]

    def roll(self, challenge):
        return [
            Enrolled(each.person, each.name, each.tries[0].began_at, bool(each.score), each.summary.marks)
            for each in self._pupils(challenge)
        ]

    def _answers(self, challenge):
        return [
            Answered(each.person, replace(given, seconds=0.0), attempt == each.summary.attempt)
            for each in self._pupils(challenge)
            for attempt, played in enumerate(each.tries)
            for given in played.answers
        ]

    def answers(self, challenge, question):
        return [each for each in self._answers(challenge) if each.given.question == question]

    def unsure(self, challenge):
        answers = sorted(self._answers(challenge), key=lambda each: each.given.question)
        return [(g.question, g.text, person) for person, g, _ in answers if g.verdict is Verdict.UNSURE and not g.late]

    def start_regrading(self, challenge):
        self.rows.regraded_to[challenge] = 0

    def regrading(self, challenge=None):
        return next((each for each in self.rows.regraded_to if challenge in (None, each)), None)

    def to_regrade(self, challenge, most):
        after = self.rows.regraded_to.pop(challenge, None)
        some = [each for each in self.participants(challenge) if after is not None and each.person > after][:most]
        if len(some) == most:
            self.rows.regraded_to[challenge] = some[-1].person
        return some

    def update(self, changes):
        for before, after in changes:
            assert self.rows.participants.pop((after.person, after.challenge)) == before
            self.rows.participants[after.person, after.challenge] = after

    def _parts_of(self, person):
        parts = [each for each in reversed(self.rows.participants.values()) if each.person == person]
        return [(challenge, each) for each in parts if (challenge := self.get(each.challenge))]

    def playable(self, person):
        return [each for c, each in self._parts_of(person) if self.uow.now < c.closes_at + c.rules.grace]

    def awaiting(self, person):
        return list(filter(awaits_text, self.playable(person)))

    def latest_name(self, person):
        return next((each.name for challenge, each in self._parts_of(person) if challenge.kind == HOMEWORK), "")

    def totals(self, challenge):
        return totals_from(sum(map(counts_of, self.participants(challenge)), Counter()))

    def top(self, challenge, most):
        ranked = [each for each in self.participants(challenge) if each.score and not each.trial]
        return sorted(ranked, key=lambda each: (-each.score.points, each.score.seconds, each.score.at))[:most]

    def outages(self, platform, since):
        return [(start, end) for name, start, end in self.rows.outages if name == platform and end > since]

    def erase(self, person):
        for challenge in self.owned(person):
            self.delete(challenge.id)
        drop(self.rows.participants, lambda key, _: key[0] == person)
