"""Internal. What went wrong with a file or a row, as data that can be worded in any language."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from sabichao_adapters.chat.fluent_messages import FluentMessages
from sabichao_adapters.decks.files.pictures import without_marks
from sabichao_adapters.decks.files.text import tidy
from sabichao_core.words import clip

_QUOTED_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Place:
    row: int = 0  # From 1; 0 is the whole file or sheet.
    part: str = ""  # The sheet, or a built-in deck's file, when there are several.
    is_entry: bool = False  # JSON may be one long line, so its questions are counted instead.

    def __str__(self) -> str:
        return f"{self.part}:{self.row}" if self.part else str(self.row)

    def text(self, language: str) -> str:
        row = words(language, "entry" if self.is_entry else "row", row=str(self.row)) if self.row else ""
        return ", ".join(filter(None, (_shown(self.part), row)))

    def problem(self, code: str, **args: "str | int | Place") -> "Problem":
        shown = {name: _shown(value) if isinstance(value, str) else value for name, value in args.items()}
        return Problem(self.row, code, shown, _shown(self.part), self.is_entry)


WHOLE_FILE = Place()


@dataclass(frozen=True, slots=True)
class Problem:
    row: int
    code: str
    args: dict[str, str | int | Place] = field(default_factory=dict, hash=False)
    part: str = ""
    is_entry: bool = False
    times: int = 1  # More when it stands for every question of a file.

    def text(self, language: str) -> str:
        """One sentence that names the row and the cause."""
        args = {name: value.text(language) if isinstance(value, Place) else value for name, value in self.args.items()}
        cause = words(language, self.code, **args)
        if self.times > 1:
            return words(language, "every-row", count=self.times, cause=cause)
        place = Place(self.row, self.part, self.is_entry).text(language)
        sentence = f"{place}: {cause}" if place else cause
        return sentence if self.part else sentence[0].upper() + sentence[1:]


class DeckFileError(Exception):
    """A file that cannot be read at all."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return self.problem.text("en")


def refusal(code: str, place: Place = WHOLE_FILE, **args: str | int) -> DeckFileError:
    return DeckFileError(place.problem(code, **args))


def words(language: str, message: str, /, **args: str | int) -> str:
    """A message of the catalogue, in English where the language lacks it."""
    messages = _messages(language)
    return (messages if messages.has(message) else _messages("en")).format(message, args)


@cache
def _messages(language: str) -> FluentMessages:
    base = language.replace("_", "-").partition("-")[0].lower()
    found = [file for file in files(__package__).joinpath("locales").iterdir() if file.name == f"{base}.ftl"]
    return FluentMessages(base, found) if found or base == "en" else _messages("en")


def _shown(text: str) -> str:
    return clip(tidy(without_marks(text[: 4 * _QUOTED_LENGTH])), _QUOTED_LENGTH)
