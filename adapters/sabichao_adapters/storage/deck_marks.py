"""Who answered what on a player's deck: a class's results."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import Connection

from sabichao_adapters.storage.query import Query
from sabichao_core.cards import Deck, Question
from sabichao_core.ports.decks import RESULTS_KEPT_DAYS, Played
from sabichao_core.results import Asked, Given
from sabichao_core.table.match import Match
from sabichao_core.table.step import Step

PRUNED_AT_ONCE = 100  # Matches.


_BEGIN = Query(
    """INSERT INTO deck_match SELECT :match, id, :chat, :game, :at FROM own_deck WHERE id = :deck
    ON CONFLICT DO NOTHING"""
)
_KEPT = Query("SELECT 1 FROM deck_match m JOIN own_deck d ON d.id = m.deck_id WHERE m.match_id = :match")
_ASKED = """INSERT INTO deck_asked VALUES (:match, :id, :position, :question, :answer, :voided)
    ON CONFLICT (match_id, question_id) DO"""
_ASK, _ASK_IF_NEW = Query(f"{_ASKED} UPDATE SET voided = excluded.voided"), Query(f"{_ASKED} NOTHING")
_MARK = Query(
    """INSERT INTO deck_mark VALUES (:match, :person, :question, :answer, :right)
    ON CONFLICT (match_id, person_id, question_id)
    DO UPDATE SET answer = excluded.answer, is_right = excluded.is_right"""
)
_UNMARK = Query("DELETE FROM deck_mark WHERE match_id = :match AND question_id IN :questions")
_MARKED = Query("SELECT DISTINCT person_id FROM deck_mark WHERE match_id = :match")


def family(version: str) -> int | None:
    """The deck that a version belongs to; None for one that is not stored, such as a file played in the terminal."""
    head, at, _ = version.partition("@")
    return int(head) if at and head.isdecimal() else None


def _asked_rows(match: Match[Any], questions: Iterable[Question], voided: bool) -> list[dict[str, Any]]:
    positions = {question: at for at, question in enumerate(dict.fromkeys(match.asked))}
    return [
        {
            "match": match.id, "id": q.id, "position": positions.get(q.id, len(positions)), "question": q.text,
            "answer": q.truth, "voided": voided,
        }
        for q in questions
    ]  # fmt: skip


_PLAYED = """SELECT m.match_id, m.deck_id, m.game, m.at, COALESCE(c.title, '') FROM deck_match m
    LEFT JOIN chat c ON c.id = m.chat_id"""
_PLAYED_ON = Query(f"{_PLAYED} WHERE m.deck_id = :deck ORDER BY m.at DESC")
_PLAYED_AT = Query(f"{_PLAYED} WHERE m.match_id = :match")
_QUESTIONS = Query(
    "SELECT question_id, question, answer FROM deck_asked WHERE match_id = :match AND NOT voided ORDER BY position"
)
_ANSWERS = Query(
    """SELECT k.person_id, p.name, k.question_id, k.answer, k.is_right FROM deck_mark k
    JOIN person p ON p.id = k.person_id WHERE k.match_id = :match ORDER BY k.person_id"""
)
_ALL_ASKED = Query(
    """SELECT question_id, question, answer, voided FROM deck_asked WHERE match_id = :match
    ORDER BY position, question_id"""
)
_ANSWERED = Query("SELECT DISTINCT question_id FROM deck_mark WHERE match_id = :match")
_GIVEN = "SELECT person_id, question_id, answer, is_right FROM deck_mark WHERE match_id = :match"
_ALL_GIVEN = Query(f"{_GIVEN} ORDER BY person_id")
_GIVEN_TO = Query(f"{_GIVEN} AND question_id = :question ORDER BY person_id")
_REGRADE = Query(
    """UPDATE deck_mark SET is_right = :right
    WHERE match_id = :match AND question_id = :question AND person_id IN :people"""
)
_VOID = Query("UPDATE deck_asked SET voided = :voided WHERE match_id = :match AND question_id = :question")


_OLD = Query(f"SELECT match_id FROM deck_match WHERE at < :before LIMIT {PRUNED_AT_ONCE}")
_DROP = [Query(f"DELETE FROM {table} WHERE match_id IN :ids") for table in ("deck_mark", "deck_asked", "deck_match")]
_ERASE = Query("DELETE FROM deck_mark WHERE person_id = :person")


def _given(rows: Sequence[Any]) -> list[Given]:
    return [Given(person, question, text, bool(right)) for person, question, text, right in rows]


def drop(db: Connection, matches: list[int]) -> None:
    for query in _DROP if matches else ():
        query.run(db, ids=matches)


def drop_of_deck(db: Connection, deck: int) -> None:
    drop(db, _PLAYED_ON.column(db, deck=deck))


def prune(db: Connection, now: float) -> None:
    drop(db, _OLD.column(db, before=now - RESULTS_KEPT_DAYS * 86_400))


def erase(db: Connection, person: int) -> None:
    _ERASE.run(db, person=person)


class SqlMarks:
    def __init__(self, db: Connection, open_deck: Callable[[str], Deck]) -> None:
        self._db, self._open_deck = db, open_deck

    def close(self, match: Match[Any]) -> set[int]:
        asked = set(match.asked)
        questions = [question for question in self._open_deck(match.deck.id).questions if question.id in asked]
        _ASK_IF_NEW.many(self._db, _asked_rows(match, questions, voided=False))
        answered = set(_MARKED.column(self._db, match=match.id))
        nothing = {"match": match.id, "question": "", "answer": "", "right": False}
        _MARK.many(self._db, [{**nothing, "person": person} for person in match.players.keys() - answered])
        return answered

    def keep(self, step: Step[Any], chat: int) -> None:
        match = step.match
        if (deck := family(match.deck.id)) is None:
            return
        _BEGIN.run(self._db, match=match.id, deck=deck, chat=chat, game=match.game, at=step.now)
        if _KEPT.first(self._db, match=match.id) is None:  # The deck was deleted, so nobody could read them.
            return
        _ASK.many(self._db, _asked_rows(match, {mark.question for mark in step.marks}, voided=False))
        marks = {
            (m.person, m.question.id): {
                "person": m.person,
                "question": m.question.id,
                "answer": m.text,
                "right": m.right,
            }
            for m in step.marks
        }
        _MARK.many(self._db, [{"match": match.id, **mark} for mark in marks.values()])
        if step.voided:
            _ASK.many(self._db, _asked_rows(match, step.voided, voided=True))
            _UNMARK.run(self._db, match=match.id, questions=[question.id for question in step.voided])

    def played_on(self, deck: int) -> list[Played]:
        return [Played(*row) for row in _PLAYED_ON.rows(self._db, deck=deck)]

    def played(self, match: int) -> Played | None:
        row = _PLAYED_AT.first(self._db, match=match)
        return Played(*row) if row else None

    def questions(self, match: int) -> Sequence[Any]:
        return _QUESTIONS.rows(self._db, match=match)

    def answers(self, match: int) -> Sequence[Any]:
        return _ANSWERS.rows(self._db, match=match)

    def all_given(self, match: int) -> list[Given]:
        return _given(_ALL_GIVEN.rows(self._db, match=match))

    def reviewable(self, match: int) -> list[Asked]:
        rows = _ALL_ASKED.rows(self._db, match=match)
        asked = [Asked(q.question_id, q.question, q.answer, bool(q.voided)) for q in rows]
        answered = _ANSWERED.column(self._db, match=match) if any(each.voided for each in asked) else []
        return [each for each in asked if not each.voided or each.id in answered]

    def given(self, match: int, question: str) -> list[Given]:
        return _given(_GIVEN_TO.rows(self._db, match=match, question=question))

    def regrade(self, match: int, question: str, people: Collection[int], right: bool) -> None:
        if people:
            _REGRADE.run(self._db, match=match, question=question, people=people, right=right)

    def void(self, match: int, question: str, voided: bool) -> None:
        _VOID.run(self._db, match=match, question=question, voided=voided)
