"""Internal. Challenges, and each person's part in them."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Protocol

from sabichao_core.challenge.state import Challenge, Participant, Totals
from sabichao_core.table.match import Person

NAME_AWAITED = "challenge-name"  # A memo: the homework for which a person has been asked their name.
Count = tuple[str, int]  # What is counted, and its score or question.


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
        """With everyone's part in it. It lets go of its pictures."""

    def owned(self, owner: Person, most: int | None = None, skip: int = 0) -> list[Challenge]:
        """The latest opened first."""

    def count_open(self, owner: Person) -> int: ...

    def join(self, participant: Participant) -> bool:
        """False if they have joined already."""

    def participant(self, challenge: int, person: Person, lock: bool = False) -> Participant | None: ...

    def participants(
        self, challenge: int, people: Collection[Person] | None = None, lock: bool = False
    ) -> list[Participant]:
        """All of them, or those among `people`, in the order of their ids."""

    def update(self, changes: Sequence[tuple[Participant, Participant]]) -> None:
        """Each as it was read under a lock, and as it is now. The totals follow."""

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
