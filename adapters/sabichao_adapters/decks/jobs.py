"""The slow work on a player's deck. Each function here is run in another process, and returns little to unpickle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sabichao_adapters.decks.files import MAX_QUESTIONS, DeckFileError, Reading, export_deck, read_deck, read_lines
from sabichao_adapters.decks.files.limits import MEGABYTE
from sabichao_adapters.decks.files.problems import refusal
from sabichao_adapters.decks.files.text import guess_language
from sabichao_adapters.storage.deck_codec import pack, unpack
from sabichao_core.app.uploading import ParsedDeck
from sabichao_core.cards import Deck, DeckInfo, Question

MOST_STORED_BYTES = 16 * MEGABYTE  # A packed workbook can hold far more text than its size suggests.


@dataclass(frozen=True)
class Unusable:
    """`cause` is a sentence for the player; without one, the deck is just too large."""

    cause: str = ""


def parse(
    content: bytes | str, filename: str, language: str, earlier: str | None, photos: Sequence[bytes] = ()
) -> ParsedDeck | Unusable:
    """Reads a file, a paste or the caption of `photos`. `earlier` is the packed deck that it adds to."""
    try:
        reading = read_lines(content, photos) if isinstance(content, str) else read_deck(content, filename)
        old = unpack(earlier) if earlier else ()
        new, known = _not_among(old, reading, language)
        if len(old) + len(new) > MAX_QUESTIONS:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    except DeckFileError as error:
        return Unusable(error.problem.text(language))
    questions = (*old, *new)
    packed = pack(questions)
    if len(packed.encode()) > MOST_STORED_BYTES:
        return Unusable()
    spoken = guess_language(question.text for question in questions) if old else reading.language
    return ParsedDeck(
        DeckInfo.of(Deck("", "", spoken, questions, own=True)),
        packed,
        len(new),
        (new or reading.questions)[0],
        [problem.text(language) for problem in reading.skipped],
        [problem.text(language) for problem in reading.notes],
        known,
        reading.is_in_doubt,
        {question.picture: reading.pictures[question.picture] for question in new if question.picture},
        tuple(question.picture for question in questions if question.picture),
    )


def _not_among(old: tuple[Question, ...], reading: Reading, language: str) -> tuple[list[Question], list[str]]:
    texts, ids = {gist(question) for question in old}, {question.id for question in old}
    new, known = [], []
    for question, place in zip(reading.questions, reading.places, strict=True):
        if gist(question) in texts:
            known.append(place.text(language))
            continue
        while question.id in ids:  # Two files may both number theirs from 1.
            question = replace(question, id=f"{question.id[:40]}-{len(ids)}")
        ids.add(question.id)
        new.append(question)
    return new, known


def gist(question: Question) -> tuple[str, ...]:
    """ "Which is right?" may be asked many times, each with options of its own."""
    options = sorted((question.answer, *question.wrong)) if question.needs_options else ()
    return " ".join(question.text.casefold().split()).rstrip("?. "), question.picture, *options


def export(packed: str, language: str, pictures: Mapping[str, bytes] | None = None) -> bytes:
    return export_deck(unpack(packed), language, pictures)
