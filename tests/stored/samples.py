"""Writes a sample of all that this release can store as JSON: `python -m tests.stored.samples`.

Stored matches hold only some kinds of event, and leave many fields empty. These samples are made from the types, and
fill every field and every choice. They name no module or class. Never replace a released file.
"""

import json
import sys
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

from sabichao_adapters.storage import codec
from sabichao_core.cards import DeckInfo, Question
from sabichao_core.challenge.state import Challenge, Participant
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.matches import Entry
from sabichao_core.ports.tables import ChatSettings
from sabichao_core.table.events import Event
from sabichao_core.table.match import Match
from tests.fakes.harness import AppHarness
from tests.stored.resaving import resave

FOLDER = Path(__file__).parent / "samples"


def values(schema, definitions):
    """Enough values of a JSON schema for each of its choices to appear once."""

    def inner(part):
        return values(part, definitions)

    def side_by_side(parts):
        found = [inner(part) for part in parts]
        return [[each[row % len(each)] for each in found] for row in range(max(map(len, found), default=1))]

    match schema:
        case {"$ref": reference}:
            return inner(definitions[reference.rpartition("/")[2]])
        case {"const": only}:
            return [only]
        case {"enum": choices}:
            return choices
        case {"anyOf": choices} | {"oneOf": choices}:
            return [value for choice in choices for value in inner(choice)]
        case {"properties": fields}:
            return [dict(zip(fields, row, strict=True)) for row in side_by_side(fields.values())]
        case {"additionalProperties": item}:
            keys = schema.get("propertyNames", {"const": "7"})  # It suits keys of text and keys that are numbers.
            return [dict([pair]) for pair in side_by_side([keys, item])]
        case {"prefixItems": items}:
            return side_by_side(items)
        case {"items": item}:
            return [[value] for value in inner(item)]
        case {"type": "boolean"}:
            return [not schema.get("default")]
        case {"type": plain}:
            return [{"string": "x", "integer": 7, "number": 7.5, "null": None}[plain]]
    return ["x"]


def filled(kind):
    schema = TypeAdapter(kind).json_schema()
    return values(schema, schema.get("$defs", {}))


def everything():
    for name, game in GAMES.items():
        yield from (("match", name, state | {"game": name}) for state in filled(Match[game.state]))
        for option in game.options:
            for value in option.choices or map(str, option.bounds or ["x"]):
                yield "options", name, {option.name: value}
    for kind in sorted(Event.kinds):
        yield from (("event", kind, body) for body in filled(codec.event_type(kind)))
    for form, kind in {"log entry": Entry, "chat settings": ChatSettings, "deck info": DeckInfo}.items():
        yield from ((form, "", stored) for stored in filled(kind))
    for form, kind in {"challenge": Challenge, "participant": Participant}.items():
        yield from ((form, "", stored) for stored in filled(kind))
    for question in filled(Question):
        yield "questions", "", {field: [value] for field, value in question.items()}


def main():
    file = FOLDER / f"{version('sabichao')}.jsonl"
    if file.exists():
        sys.exit(f"{file} is there already.")
    harness = AppHarness()
    lines = {
        json.dumps([form, kind, codec.FORMAT, resave(harness, form, kind, codec.FORMAT, stored)]): None
        for form, kind, stored in everything()
    }
    harness.close()
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
