"""A teacher's workbook: a row for each pupil and a column for each activity. It is made in a child process."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from sabichao_adapters.chat import grades
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.decks.files.writing import Cell, write_sheets
from sabichao_core.results import QuestionResult, Results, percentage

MOST_HARD_QUESTIONS = 50
Sheet = list[list[Cell]]


def gradebook(every: Sequence[Results], language: str) -> bytes:
    """`every` has the oldest first."""
    say = words(language)
    sheets = {"grades": _grades(say, every), "hardest": _hardest(say, every), "activities": _activities(say, every)}
    return write_sheets({say.plain(f"grades-sheet-{name}"): rows for name, rows in sheets.items()})


def _titles(say: Words, *keys: str) -> list[Cell]:
    return [say.plain(f"grades-sheet-{key}") for key in keys]


def _cell(share: float | None) -> Cell:
    return "" if share is None else share


def _mean(shares: Iterable[float | None]) -> Cell:
    known = [share for share in shares if share is not None]
    return round(fmean(known), 1) if known else ""


def _grades(say: Words, every: Sequence[Results]) -> Sheet:
    columns = [f"{n}. {grades.title(say, each.activity)} (%)" for n, each in enumerate(every, 1)]
    rows = [[*_titles(say, "name", "where", "taken", "mean"), *columns]]
    for person, pupil in grades.roll(say, every).items():
        shares = [each.scores[person].share if person in each.scores else None for each in every]
        taken = sum(share is not None for share in shares)
        rows.append([pupil.name, grades.where(say, pupil), taken, _mean(shares), *map(_cell, shares)])
    return rows


def _hardest(say: Words, every: Sequence[Results]) -> Sheet:
    """A question that was asked in several activities is one row."""
    asked = defaultdict[tuple[str, str, str], list[QuestionResult]](list)
    for each in every:
        for question in each.counted:
            asked[question.asked.text, question.asked.answer, each.activity.name].append(question)
    found: list[tuple[float, int, list[Cell]]] = []
    for (text, answer, deck), times in asked.items():
        right, answered = sum(q.right for q in times), sum(q.answered for q in times)
        wrong = Counter[str]()
        for group in (group for question in times for group in question.answers if group.right is False):
            wrong[group.text] += len(group.people)
        if right < answered:
            row: list[Cell] = [text, answer, _cell(percentage(right, answered)), right, answered]
            found.append((right / answered, -answered, [*row, wrong.most_common(1)[0][0] if wrong else "", deck]))
    found.sort(key=lambda each: each[:2])
    header = _titles(say, "question", "answer", "share", "right", "answered", "commonest", "deck")
    return [header, *(row for _, _, row in found[:MOST_HARD_QUESTIONS])]


def _activities(say: Words, every: Sequence[Results]) -> Sheet:
    rows = [_titles(say, "number", "activity", "pupils", "questions", "voided", "waiting", "mean")]
    for number, each in enumerate(every, 1):
        counted = each.counted
        counts = [len(each.pupils), len(counted), len(each.questions) - len(counted), sum(q.waiting for q in counted)]
        mean = _mean(score.share for score in each.scores.values())
        rows.append([number, grades.title(say, each.activity), *counts, mean])
    return rows
