"""Internal. A question as the JSON line that `deck show` prints."""

import json

from sabichao_core.cards import Question


def json_line(question: Question) -> str:
    """Question, answer and accept always; the other fields when the question has them."""
    line: dict[str, object] = {
        "id": question.id,
        "question": question.text,
        "answer": question.answer,
        "accept": question.accept,
    }
    optional = ("subject", "wrong", "difficulty", "card", "key", "bluffs", "explanation", "seconds", "also_right")
    line |= {name: value for name in optional if (value := getattr(question, name))}
    if question.picture:
        line["picture"] = question.picture
    if question.order:
        line["in_order"] = question.order
    if question.wrong:  # So that reading the line back guesses nothing.
        line["needs_options"] = question.needs_options
    return json.dumps(line, ensure_ascii=False)
