"""Internal. What reading a deck file gives."""

from dataclasses import dataclass, field

from sabichao_adapters.decks.files.problems import Place, Problem
from sabichao_core.cards import Question


@dataclass(frozen=True, slots=True)
class Reading:
    """A file's questions (at least one), with every row that was left out and every guess that was made."""

    questions: tuple[Question, ...]
    skipped: tuple[Problem, ...] = ()
    notes: tuple[Problem, ...] = ()
    language: str = "pt"
    places: tuple[Place, ...] = ()  # Where each question was.
    is_in_doubt: bool = False  # Its columns were guessed, on little evidence.
    pictures: dict[str, bytes] = field(default_factory=dict)  # Those of its questions, by id.
