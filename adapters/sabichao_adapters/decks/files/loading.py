"""Internal. A deck named on the command line."""

from hashlib import blake2b
from pathlib import Path

from sabichao_adapters.decks.files.builtin import BuiltinDeckError, builtin_deck, builtin_names
from sabichao_adapters.decks.files.limits import MAX_FILE_BYTES
from sabichao_adapters.decks.files.problems import DeckFileError
from sabichao_adapters.decks.files.reading import read_deck
from sabichao_adapters.decks.files.result import Reading
from sabichao_adapters.decks.files.text import tidy
from sabichao_adapters.errors import UserError
from sabichao_core.cards import Deck


def load_deck(name_or_path: str, language: str = "en") -> tuple[Deck, Reading | None]:
    """A built-in deck by its name, or a file by its path, with how the file was read."""
    shown, path = tidy(name_or_path), Path(name_or_path)
    try:
        if name_or_path in builtin_names():
            return builtin_deck(name_or_path), None
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        reading = read_deck(data, path.name)
    except FileNotFoundError as error:
        raise UserError(f"{shown}: no such file. The built-in decks are {', '.join(builtin_names())}.") from error
    except OSError as error:
        raise UserError(f"{shown}: cannot be read ({error.strerror}).") from error
    except DeckFileError as error:
        raise UserError(f"{shown}: {error.problem.text(language)}") from error
    except BuiltinDeckError as error:
        raise UserError(str(error)) from error
    deck_id = f"file/{blake2b(data, digest_size=8).hexdigest()}"
    return Deck(deck_id, tidy(path.stem), reading.language, reading.questions, own=True), reading
