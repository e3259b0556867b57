"""A deck's questions as one JSON text, with a list for each field. It is loaded inside a transaction."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import fields
from itertools import repeat

from sabichao_core.cards import Question


def pack(questions: Sequence[Question]) -> str:
    """A field that no question uses is left out."""
    columns = {}
    for field in fields(Question):
        values = [getattr(question, field.name) for question in questions]
        if any(value != field.default for value in values):
            columns[field.name] = values
    return json.dumps(columns, ensure_ascii=False, separators=(",", ":"))


def picture_ids(packed: str) -> set[str]:
    """Without parsing the rest. Within a text a quote is escaped, so only the field's own name matches."""
    name = ',"picture":'
    at = packed.rfind(name)
    return set(json.JSONDecoder().raw_decode(packed, at + len(name))[0]) - {""} if at >= 0 else set()


def unpack(packed: str) -> tuple[Question, ...]:
    columns = json.loads(packed)
    questions = tuple(map(object.__new__, repeat(Question, len(columns["id"]))))
    # Filling the slots a field at a time is several times quicker than a frozen class's own constructor.
    for field in fields(Question):
        values = columns.get(field.name) or repeat(field.default)
        is_list = isinstance(field.default, tuple)
        deque(map(getattr(Question, field.name).__set__, questions, map(tuple, values) if is_list else values), 0)
    return questions
