"""A teacher's workbook: a row for each pupil and a column for each activity. It is made in a child process."""

import pickle
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from sabichao_adapters.chat import grades
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.decks.files.writing import Cell, write_sheets
from sabichao_core.results import Activity, QuestionResult, Results, percentage

MOST_HARD_QUESTIONS = 50
Sheet = list[list[Cell]]


@dataclass
class Hard:
    """A question that someone missed. One that was asked in several activities of one name is one."""

    times: list[tuple[Activity, QuestionResult]]
    right: int
    answered: int


def hardest(asked: Iterable[tuple[Activity, QuestionResult]]) -> list[Hard]:
    found = defaultdict[tuple[str, str, str], Hard](lambda: Hard([], 0, 0))
    for activity, question in asked:
        hard = found[question.asked.text, question.asked.answer, activity.name]
        hard.times.append((activity, question))
        hard.right += question.right
        hard.answered += question.answered
    missed = [hard for hard in found.values() if hard.right < hard.answered]
    return sorted(missed, key=lambda hard: (hard.right / hard.answered, -hard.answered))[:MOST_HARD_QUESTIONS]


def hard_row(hard: Hard, commonest_mistake: str) -> list[Cell]:
    (activity, question), share = hard.times[0], _cell(percentage(hard.right, hard.answered))
    asked = question.asked
    return [asked.text, asked.answer, share, hard.right, hard.answered, commonest_mistake, activity.name]


def gradebook(pickled: Sequence[bytes], hard_rows: Sheet, language: str) -> bytes:
    """`pickled` has each activity's `Results`, the oldest first."""
    say, every = words(language), [pickle.loads(each) for each in pickled]
    header = _titles(say, "question", "answer", "share", "right", "answered", "commonest", "deck")
    sheets = {"grades": _grades(say, every), "hardest": [header, *hard_rows], "activities": _activities(say, every)}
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


def _activities(say: Words, every: Sequence[Results]) -> Sheet:
    rows = [_titles(say, "number", "activity", "pupils", "questions", "voided", "waiting", "mean")]
    for number, each in enumerate(every, 1):
        counted = each.counted
        counts = [len(each.pupils), len(counted), len(each.questions) - len(counted), sum(q.waiting for q in counted)]
        mean = _mean(score.share for score in each.scores.values())
        rows.append([number, grades.title(say, each.activity), *counts, mean])
    return rows
