"""Internal. The decks that ship with the product, read strictly and quickly."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from sabichao_adapters.decks.files.problems import Place
from sabichao_core.cards import Deck, Question

MASTER_HEADER = ("id", "difficulty", "question", "answer", "accept", "wrong")
PROMPTS_FILE, PROMPTS_HEADER = "prompts.tsv", ("id", "question", "bluffs")
LIST_SEPARATOR = " | "
_TOML_FIELDS = {"id": str, "card": int, "question": str, "answer": str, "key": str, "accept": list, "bluffs": list}


class BuiltinDeckError(ValueError):
    """A shipped file is malformed."""


@cache
def builtin_names() -> tuple[str, ...]:
    """Every `language/game` folder that holds a deck file."""
    return tuple(
        sorted(
            f"{language.name}/{game.name}"
            for language in _folders(files("sabichao_decks"))
            for game in _folders(language)
            if _deck_files(game)
        )
    )


@cache
def builtin_deck(name: str) -> Deck:
    questions = []
    for place, entry in builtin_entries(name):
        if isinstance(entry, str):
            raise BuiltinDeckError(f"{name}/{place}: {entry}")
        questions.append(entry)
    language, game = name.split("/")
    return Deck(id=name, name=game, language=language, questions=tuple(questions))


def builtin_entries(name: str) -> Iterator[tuple[Place, Question | str]]:
    """Each entry's file and line, with its question or with why it is malformed."""
    if name not in builtin_names():
        raise KeyError(name)
    for file in _deck_files(files("sabichao_decks").joinpath(name)):
        yield from file_entries(file.name, file.read_text(encoding="utf-8"))


def file_entries(filename: str, text: str) -> Iterator[tuple[Place, Question | str]]:
    subject, _, extension = filename.rpartition(".")
    read = _prompts if filename == PROMPTS_FILE else _master if extension == "tsv" else _enciclopedia
    for line, entry in read(text, subject):
        yield Place(line, filename), entry


def table_lines(toml: str) -> list[int]:
    """The line of each `[[question]]`, which tomllib does not report."""
    return [number for number, line in enumerate(toml.split("\n"), 1) if line.lstrip().startswith("[[question]]")]


def _folders(parent: Traversable) -> list[Traversable]:
    return [child for child in parent.iterdir() if child.is_dir() and not child.name.startswith(("_", "."))]


def _deck_files(folder: Traversable) -> list[Traversable]:
    return sorted((file for file in folder.iterdir() if file.name.endswith((".tsv", ".toml"))), key=lambda f: f.name)


def _rows(text: str, columns: tuple[str, ...]) -> Iterator[tuple[int, list[str] | str]]:
    """Each line's cells, or why it is malformed."""
    header, *lines = text.split("\n")
    if tuple(header.split("\t")) != columns:
        yield 1, f"the header must be {', '.join(columns)}, with tabs between"
        return
    for number, line in enumerate(lines, 2):
        cells = line.split("\t")
        if line.strip():
            fault = f"{len(cells)} tab-separated fields instead of {len(columns)}"
            yield number, cells if len(cells) == len(columns) else fault


def _prompts(text: str, subject: str) -> Iterator[tuple[int, Question | str]]:
    """They have no answer: a player gives it."""
    for number, cells in _rows(text, PROMPTS_HEADER):
        yield number, cells if isinstance(cells, str) else Question(cells[0], cells[1], "", bluffs=_list(cells[2]))


def _master(text: str, subject: str) -> Iterator[tuple[int, Question | str]]:
    for number, cells in _rows(text, MASTER_HEADER):
        if isinstance(cells, str):
            yield number, cells
        elif cells[1] not in ("1", "2", "3"):
            yield number, "the difficulty must be 1, 2 or 3"
        else:
            id_, difficulty, question, answer, accept, wrong = cells
            yield number, Question(id_, question, answer, _list(accept), subject, _list(wrong), int(difficulty))


def _list(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(LIST_SEPARATOR)) if cell else ()


def _enciclopedia(text: str, topic: str) -> Iterator[tuple[int, Question | str]]:
    try:
        tables = tomllib.loads(text).get("question", [])
    except tomllib.TOMLDecodeError as error:
        yield 1, f"not valid TOML: {error}"
        return
    lines = table_lines(text)
    if len(lines) != len(tables):
        yield 1, "every question must start with a line `[[question]]`"
        return
    for line, table in zip(lines, tables, strict=True):
        faulty = [name for name, kind in _TOML_FIELDS.items() if not isinstance(table.get(name), kind)]
        if faulty := faulty + [name for name in table if name not in _TOML_FIELDS]:
            yield line, f"missing, unknown or of the wrong type: {', '.join(faulty)}"
        elif not all(isinstance(item, str) for item in table["accept"] + table["bluffs"]):
            yield line, "accept and bluffs must hold only strings"
        else:
            question = Question(
                id=table["id"],
                text=table["question"],
                answer=table["answer"],
                accept=tuple(table["accept"]),
                subject=topic,
                card=table["card"],
                key=table["key"],
                bluffs=tuple(table["bluffs"]),
            )
            yield line, question
