"""The answers to homework, by question."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query
from sabichao_core.cards import Verdict
from sabichao_core.challenge.state import Given, Participant
from sabichao_core.ports.challenges import Answered

_ADD = Query(
    "INSERT INTO challenge_answer VALUES (:challenge, :question, :person, :attempt, :text, :verdict, :late, :typed)"
)
_TO_QUESTION = Query(
    """SELECT a.person_id, a.attempt = p.attempt, a.text, a.verdict, a.late, a.typed FROM challenge_answer a
    JOIN challenge_player p ON p.challenge_id = a.challenge_id AND p.person_id = a.person_id
    WHERE a.challenge_id = :challenge AND a.question = :question ORDER BY a.person_id, a.attempt"""
)
_UNSURE = Query(
    """SELECT question, text, person_id FROM challenge_answer
    WHERE challenge_id = :challenge AND verdict = 'unsure' AND late = FALSE ORDER BY question, person_id, attempt"""
)
_ERASE = Query(
    "DELETE FROM challenge_answer WHERE challenge_id = :challenge AND question IN :questions AND person_id = :person"
)


def add(db: Connection, changes: Sequence[tuple[Participant | None, Participant]]) -> None:
    _ADD.many(db, [row for before, after in changes if after.summary for row in _added(before, after)])


def _added(before: Participant | None, after: Participant) -> Iterator[dict[str, Any]]:
    earlier = before.tries if before and before.summary else ()
    for attempt, played in enumerate(after.tries):
        for given in played.answers[len(earlier[attempt].answers) if attempt < len(earlier) else 0 :]:
            yield {
                "challenge": after.challenge, "question": given.question, "person": after.person, "attempt": attempt,
                "text": given.text, "verdict": given.verdict.value, "late": given.late, "typed": given.typed,
            }  # fmt: skip


def to_question(db: Connection, challenge: int, question: int) -> list[Answered]:
    @cache
    def given(text: str, verdict: str, late: int, typed: int) -> Given:
        return Given(question, text, Verdict(verdict), late=bool(late), typed=bool(typed))

    rows = _TO_QUESTION.rows(db, challenge=challenge, question=question)
    return [Answered(person, given(*rest), bool(counts)) for person, counts, *rest in rows]


def unsure(db: Connection, challenge: int) -> list[tuple[int, str, int]]:
    return list(map(tuple, _UNSURE.rows(db, challenge=challenge)))


def erase(db: Connection, part: Participant) -> None:
    if part.summary:
        _ERASE.run(db, challenge=part.challenge, questions=range(len(part.summary.marks)), person=part.person)
