"""Internal. `deck check`: every rule for a built-in deck, and for a user's file only those that spoil play."""

from collections.abc import Iterable

from sabichao_adapters.decks.checks import balance, duplicates, single
from sabichao_adapters.decks.files.problems import Place, Problem
from sabichao_adapters.decks.files.result import Reading
from sabichao_core.cards import Question
from sabichao_core.judging import Judge

_SPOILING_NOTES = {"option-is-right", "options-missing", "long-answer", "lost-characters", "only-letters"}


def check_builtin(name: str, entries: Iterable[tuple[Place, Question | str]], judge: Judge) -> list[Problem]:
    language, game = name.split("/")
    problems, placed = [], []
    for place, entry in entries:
        if isinstance(entry, str):
            problems.append(place.problem("malformed", cause=entry))
        else:
            placed.append((place, entry))
    rules = {"master": single.master, "nos": single.prompt}.get(game, single.enciclopedia)
    for place, question in placed:
        problems += rules(place, question, language)
        if game != "nos":
            problems += single.playable(place, question, language, judge)
    problems += duplicates.repeated_ids(placed)
    problems += duplicates.near_duplicates(placed, language)
    if game != "nos":  # Its prompts have no answers.
        problems += balance.master(placed) if game == "master" else balance.enciclopedia(placed, language)
    return sorted(problems, key=lambda problem: (problem.part, problem.row))


def check_own(reading: Reading, judge: Judge) -> list[Problem]:
    problems = [*reading.skipped, *(note for note in reading.notes if note.code in _SPOILING_NOTES)]
    for place, question in zip(reading.places, reading.questions, strict=True):
        problems += single.playable(place, question, reading.language, judge)
    return sorted(problems, key=lambda problem: (problem.part, problem.row))
