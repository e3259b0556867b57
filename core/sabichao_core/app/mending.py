"""Internal. Paging through one's own deck, searching it, and mending or deleting one question.

Whatever reads a whole deck's text is slow: it is queued here, or checked here, and done elsewhere.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from zlib import crc32

from sabichao_core.app import decks, uploading
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.cards import DeckInfo, Question
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.uploads import Purpose, Upload
from sabichao_core.remarks import Refused
from sabichao_core.words import fold, number, visible

LISTS = ("wrong", "accept", "also_right", "bluffs")  # Typed one to a line.
FIELDS = (
    "question", "answer", "wrong", "accept", "explanation", "subject", "also_right", "key", "bluffs", "seconds",
    "difficulty",
)  # fmt: skip
LONGEST_SEARCH = 100
MOST_FOUND = 300
_KEY_LENGTH = 8


def key_of(question: Question) -> str:
    """Short enough for a button. It follows the question through mends, and through deletions before it."""
    return f"{crc32(question.id.encode()):08x}"


def handle_of(question: Question) -> str:
    """Its key, and a digest of all that it says: a new file may give its id to another question."""
    return key_of(question) + blake2b(repr(question).encode(), digest_size=5).hexdigest()


def typed_form(question: Question, field: str) -> str:
    """One of `FIELDS`, as its owner would type it."""
    value = getattr(question, "text" if field == "question" else field)
    if field == "accept":
        value = [each for each in value if each not in question.also_right]
    return "\n".join(value) if field in LISTS else str(value or "")


@dataclass(frozen=True)
class Numbered:
    number: int  # From 1, in the deck's order.
    question: Question

    @property
    def handle(self) -> str:
        return handle_of(self.question)


@dataclass(frozen=True)
class Page:
    deck: OwnDeck
    shown: tuple[Numbered, ...]
    number: int  # From 1.
    pages: int


@dataclass(frozen=True)
class Found:
    typed: str
    count: int
    keys: list[str]  # Of the first `MOST_FOUND`.


@dataclass(frozen=True)
class Mend:
    handle: str
    changes: dict[str, str] | None  # By field, as typed. None deletes the question.

    @classmethod
    def of(cls, upload: Upload) -> "Mend":
        return cls(*json.loads(upload.pasted))


@dataclass(frozen=True)
class Mended:
    """A whole deck ready to store, and what changed in it."""

    info: DeckInfo
    packed: str
    before: Numbered
    after: Question | None
    notes: list[str]


def page(app: App, caller: Caller, deck_id: int, wanted: int, size: int, found: Found | None = None) -> Page:
    """Of all its questions, or of those `found`. A page past the end is the last one."""
    deck = decks.own_in_private(app, caller, deck_id)
    return page_of(app, deck, wanted, size, found)


def page_of(app: App, deck: OwnDeck, wanted: int, size: int, found: Found | None = None) -> Page:
    questions = app.uow.decks.look(deck.info.id).questions
    places: Sequence[int] = range(len(questions))
    if found:
        ranks = {key: rank for rank, key in enumerate(found.keys)}
        ranked = {at: ranks[key] for at, key in enumerate(map(key_of, questions)) if key in ranks}
        places = sorted(ranked, key=ranked.__getitem__)
    pages = max(1, -(-len(places) // size))
    wanted = min(max(wanted, 1), pages)
    shown = tuple(Numbered(at + 1, questions[at]) for at in places[(wanted - 1) * size : wanted * size])
    return Page(deck, shown, wanted, pages)


def locate(questions: Sequence[Question], handle: str, exactly: bool) -> Numbered:
    """Without `exactly`, the question may have changed since the handle was made."""
    key = handle[:_KEY_LENGTH]
    keyed = [Numbered(at + 1, question) for at, question in enumerate(questions) if key_of(question) == key]
    same = [each for each in keyed if each.handle == handle]
    if not keyed or (exactly and not same):
        raise Refused("question-changed" if keyed else "question-gone")
    return (same or keyed)[0]


def question(app: App, caller: Caller, deck_id: int, handle: str, exactly: bool = False) -> tuple[OwnDeck, Numbered]:
    deck = decks.own_in_private(app, caller, deck_id)
    return deck, locate(app.uow.decks.look(deck.info.id).questions, handle, exactly)


def search_terms(typed: str) -> str:
    if not (terms := visible(typed[:LONGEST_SEARCH])):
        raise Refused("search-empty")
    return terms


def search(questions: Sequence[Question], typed: str) -> Found:
    """Those that have every word, case and accents aside. A number also finds the question of that number, first."""
    wanted = fold(typed).split()
    keys: list[str] = []
    for at, q in enumerate(questions, 1):
        text = fold("\n".join((q.text, q.answer, q.key, q.subject, q.explanation, *q.accept, *q.wrong, *q.bluffs)))
        if at == number(typed):
            keys.insert(0, key_of(q))
        elif all(word in text for word in wanted):
            keys.append(key_of(q))
    return Found(typed, len(keys), keys[:MOST_FOUND])


def check(app: App, caller: Caller, deck_id: int, mend: Mend) -> OwnDeck:
    """The deck, if the caller may do that to it as it is now."""
    deck, _ = question(app, caller, deck_id, mend.handle, exactly=True)
    if mend.changes is None and deck.info.size == 1:
        raise Refused("question-last")
    if mend.changes is not None:
        uploading.check_may_upload(app, caller)
        if not mend.changes.keys() <= set(FIELDS):
            raise Refused("button-unknown")
    return deck


def queue(app: App, caller: Caller, deck_id: int, mend: Mend, language: str) -> None:
    _queue(app, check(app, caller, deck_id, mend), Purpose.MEND, json.dumps([mend.handle, mend.changes]), language)


def queue_search(app: App, caller: Caller, deck_id: int, typed: str, language: str) -> None:
    _queue(app, decks.own_in_private(app, caller, deck_id), Purpose.SEARCH, search_terms(typed), language)


def _queue(app: App, deck: OwnDeck, purpose: Purpose, text: str, language: str) -> None:
    uploading.enqueue(app, Upload(app.uow.new_id(), deck.owner, language, deck.id, deck.name, purpose, pasted=text))


def save(app: App, deck: OwnDeck, mended: Mended) -> OwnDeck:
    """`deck` is as it was when the mend began. Matches under way keep the version that they have."""
    if not uploading.is_current(app, deck):
        raise Refused("deck-changed")
    if mended.after == mended.before.question:
        return deck
    return app.uow.decks.save(deck.id, deck.owner, replace(mended.info, name=deck.name), mended.packed)
