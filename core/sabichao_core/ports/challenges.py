"""Internal. Challenges, and each person's part in them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from sabichao_core.challenge.state import Challenge, Given, Participant, Totals
from sabichao_core.table.match import Person

NAME_AWAITED = "challenge-name"  # A memo: the homework for which a person has been asked their name.
Count = tuple[str, int]  # What is counted, and its score or question.


class Heading(NamedTuple):
    """A challenge, without its questions."""

    id: int
    deck: int | None
    title: str
    opens_at: float


class Enrolled(NamedTuple):
    """A pupil, without their tries."""

    person: Person
    name: str
    began_at: float
    finished: bool
    marks: str  # Their summary's.


class Answered(NamedTuple):
    person: Person
    given: Given  # Without its seconds.
    counts: bool  # It is in the try that their summary is of.


def counts_of(participant: Participant | None) -> Counter[Count]:
    """What one person adds to their challenge's totals."""
    if participant is None or participant.trial:
        return Counter()
    score = participant.score
    finished = [("points", score.points), *(("right", question) for question in score.right)] if score else []
    return Counter([("began", 0), *finished])


def totals_from(counts: Counter[Count]) -> Totals:
    by_points, right = (
        {value: people for (what, value), people in sorted(counts.items()) if what == wanted and people}
        for wanted in ("points", "right")
    )
    return Totals(counts["began", 0], by_points, right)


def awaits_text(participant: Participant) -> bool:
    """What they type in their private chat may be meant for this challenge."""
    return participant.open is not None and not participant.on_page


def picture_holder(challenge: int) -> str:
    return f"challenge:{challenge}"


class Challenges(Protocol):
    """Playing locks one person's row and never the challenge's, so players do not wait for each other."""

    def add(self, challenge: Challenge) -> bool:
        """False if its key is taken."""

    def get(self, challenge: int) -> Challenge | None: ...

    def by_key(self, key: str) -> Challenge | None: ...

    def lock(self, challenge: int) -> Challenge | None:
        """Reads it in order to change it."""

    def save(self, challenge: Challenge) -> None: ...

    def delete(self, challenge: int) -> None:
        """It lets go of its pictures. Everyone's part in it goes too, a big one's in later transactions."""

    def owned(self, owner: Person, most: int | None = None, skip: int = 0) -> list[Challenge]:
        """The latest opened first."""

    def headings(self, owner: Person) -> list[Heading]:
        """The latest opened first."""

    def count_open(self, owner: Person) -> int: ...

    def join(self, participant: Participant) -> bool:
        """False if they have joined already."""

    def participant(self, challenge: int, person: Person, lock: bool = False) -> Participant | None: ...

    def participants(self, challenge: int, people: Collection[Person] | None = None) -> list[Participant]:
        """All of them, or those among `people`, in the order of their ids. It reads every try of each."""

    def roll(self, challenge: int) -> list[Enrolled]:
        """Those who have a summary, in the order of their ids."""

    def answers(self, challenge: int, question: int) -> list[Answered]:
        """From every try of those on the roll, in the order of their ids."""

    def unsure(self, challenge: int) -> list[tuple[int, str, Person]]:
        """The question, text and pupil of each answer in time that the judge was unsure of, by question and pupil."""

    def start_regrading(self, challenge: int) -> None:
        """Everyone is to be regraded, from the first again."""

    def regrading(self, challenge: int | None = None) -> int | None:
        """That challenge, or else any, if it has people still to be regraded."""

    def to_regrade(self, challenge: int, most: int) -> list[Participant]:
        """Locks the next of them, who then count as done. Read the challenge only after this."""

    def update(self, changes: Sequence[tuple[Participant, Participant]]) -> None:
        """Each as it was read under a lock, and as it is now. The totals follow. Answers are only ever added."""

    def awaiting(self, person: Person) -> list[Participant]:
        """Their parts that `awaits_text`, in challenges that can still be played. The latest changed first."""

    def playable(self, person: Person) -> list[Participant]:
        """All their parts in challenges that can still be played. The latest changed first."""

    def latest_name(self, person: Person) -> str:
        """Their name in the homework that they last played, or nothing."""

    def totals(self, challenge: int) -> Totals:
        """It costs the same for any number of players."""

    def top(self, challenge: int, most: int) -> list[Participant]:
        """By points, then by fewer seconds, then by who finished first."""

    def outages(self, platform: str, since: float) -> list[tuple[float, float]]:
        """When that platform's players could not be heard. The last may reach up to now."""
