"""Files that the bot sends, made when they are sent. Whoever queued one has checked who may have it."""

import asyncio
import pickle
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from sabichao_adapters.chat import names
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.messages import Document
from sabichao_adapters.chat.platform import Rejected, TryLater
from sabichao_adapters.decks import jobs
from sabichao_adapters.decks.files import template, write_sheets
from sabichao_adapters.decks.files.writing import Cell
from sabichao_adapters.decks.gradebook import gradebook, hard_row, hardest
from sabichao_adapters.decks.pictures import stored_picture
from sabichao_adapters.decks.subprocesses import SubprocessFailed, run_in_subprocess
from sabichao_adapters.storage.database import Database, StoreUnavailable
from sabichao_adapters.storage.deck_codec import picture_ids
from sabichao_core.app import regrading
from sabichao_core.app.challenges import homework
from sabichao_core.results import Activity, QuestionResult
from sabichao_core.words import fold

_templates: WeakKeyDictionary[Database, dict[str, asyncio.Task[bytes]]] = WeakKeyDictionary()  # By language.


async def make_document(database: Database, document: Document, language: str) -> bytes:
    kind, _, key = document.source.partition(" ")
    try:
        content = await _make(database, kind, key, language)
    except (StoreUnavailable, SubprocessFailed) as error:
        raise TryLater(f"cannot make a document: {error}") from None
    if content is None:
        raise Rejected(f"the {kind} to send is gone")
    return content


async def _make(database: Database, kind: str, key: str, language: str) -> bytes | None:
    match kind:
        case "template":
            return await _template(_templates.setdefault(database, {}), language)
        case "deck":
            packed = await database.run(lambda uow: uow.decks.packed(key))
            ids = picture_ids(packed or "")
            pictures = await database.run(lambda uow: uow.pictures.contents(ids)) if ids else {}
            is_whole = packed and ids == pictures.keys()  # Or its owner was erased just now.
            return await run_in_subprocess(jobs.export, packed or "", language, pictures) if is_whole else None
        case "picture":
            return await stored_picture(database, key)
        case "report":
            report = await database.run(lambda uow: uow.uploads.report(int(key)))
            return report.encode("utf-8-sig") if report else None  # The mark keeps a phone from guessing Latin-1.
        case "results":
            questions, answers = await database.run(
                lambda uow: (uow.marks.questions(int(key)), uow.marks.answers(int(key)))
            )
            return await run_in_subprocess(write_sheets, _results(words(language), questions, answers))
        case "gradebook":
            owner, deck = map(int, key.split())
            return await _gradebook(database, owner, deck, language)
    raise LookupError(kind)


async def _gradebook(database: Database, owner: int, deck: int, language: str) -> bytes | None:
    """Each activity and each hard question is read and packed on its own, so that a year never holds up a match."""
    pickled, rows = [], []
    asked: list[tuple[Activity, QuestionResult]] = []
    for activity in await database.run(lambda uow: regrading.activities(uow, owner, deck)):
        while (found := await database.run(partial(regrading.read, activity=activity))).regrading:
            while await database.run(partial(homework.regrade_some, challenge_id=activity.id)):
                pass
        bare = replace(found, questions=tuple(replace(question, answers=()) for question in found.questions))
        pickled.append(pickle.dumps(bare))
        asked += [(activity, question) for question in bare.counted]
    for hard in hardest(asked):
        wrong = Counter[str]()
        for activity, question in hard.times:
            wrong += await database.run(partial(regrading.mistakes, activity=activity, asked=question))
        rows.append(hard_row(hard, wrong.most_common(1)[0][0] if wrong else ""))
    return await run_in_subprocess(gradebook, pickled, rows, language) if pickled else None


async def _template(made: dict[str, asyncio.Task[bytes]], language: str) -> bytes:
    """It is the same for everyone, so all who ask share one making, and only a failed one is repeated."""
    making = made.get(language)
    if making is None or (making.done() and (making.cancelled() or making.exception())):
        making = made[language] = asyncio.create_task(run_in_subprocess(template, language))
    return await asyncio.shield(making)


def _results(say: Words, questions: Sequence[Any], answers: Sequence[Any]) -> dict[str, list[list[Cell]]]:
    def titles(*keys: str) -> list[Cell]:
        return [say.plain(f"decks-sheet-{key}") for key in keys]

    called = names.tell_apart({row.person_id: row.name for row in answers}.items(), say.plain("someone"))
    people = sorted(called, key=lambda person: fold(called[person]))
    given = {(row.person_id, row.question_id): row for row in answers}
    grid = [[given.get((person, question.question_id)) for question in questions] for person in people]
    header = [*titles("name", "right", "answered"), *(f"{n}. {q.question}" for n, q in enumerate(questions, 1))]
    passed = say.plain("decks-sheet-passed")
    written, scored = [header], [header]
    for person, marks in zip(people, grid, strict=True):
        start: list[Cell] = [called[person], *_counts(marks)]
        written.append([*start, *((mark.answer or passed) if mark else "" for mark in marks)])
        scored.append([*start, *(int(mark.is_right) if mark else "" for mark in marks)])
    shares = [titles("number", "question", "answer", "right", "answered", "share")]
    for at, question in enumerate(questions):
        right, answered = _counts([marks[at] for marks in grid])
        share: Cell = round(100 * right / answered, 1) if answered else ""
        shares.append([at + 1, question.question, question.answer, right, answered, share])
    return dict(zip(map(str, titles("answers", "scores", "questions")), (written, scored, shares), strict=True))


def _counts(marks: Sequence[Any]) -> tuple[int, int]:
    """How many are right, and how many were given."""
    return sum(bool(mark.is_right) for mark in marks if mark), sum(mark is not None for mark in marks)
