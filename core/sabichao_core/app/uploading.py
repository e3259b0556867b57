"""Internal. From a file or a paste to a deck. They are queued here, and read elsewhere."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from sabichao_core.app import access, decks, pictures
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.cards import DeckInfo, Question
from sabichao_core.ports.decks import OwnDeck, name_key
from sabichao_core.ports.uploads import MAX_FILE_BYTES, MEGABYTE, Purpose, Upload
from sabichao_core.remarks import Refused

MOST_DECKS = 20  # Of one owner.
MOST_WAITING, MOST_WAITING_EACH = 200, 10
REPLACE, KEEP_BOTH, DROP = CHOICES = "replace", "both", "drop"  # For a file that has the name of a deck.


@dataclass(frozen=True)
class ParsedDeck:
    """A whole deck ready to store, and what to tell of the upload that led to it."""

    info: DeckInfo  # With no id or name yet.
    packed: str
    count: int  # How many of its questions came in this upload.
    sample: Question
    skipped: list[str]
    notes: list[str]
    known: list[str]  # The place of each question that the deck already had.
    is_in_doubt: bool = False  # Its columns were guessed, so its owner is asked first.
    pictures: dict[str, bytes] = field(default_factory=dict)  # Those that came in this upload, by id.
    picture_ids: tuple[str, ...] = ()  # Of each question in the whole deck that has one.


class Fate(Enum):
    STORED = auto()
    UNREADABLE = auto()
    NAME_TAKEN = auto()  # It waits for its owner's choice.
    TOO_MANY = auto()
    NO_ROOM = auto()  # For its pictures.


@dataclass(frozen=True)
class Settled:
    fate: Fate
    old: OwnDeck | None  # The deck that it was to add to or replace.
    deck: OwnDeck | None = None  # As it is now stored, or the one whose name it has.
    refusal: Refused | None = None  # Why there is no room.


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refused("deck-file-too-big", limit=MAX_FILE_BYTES // MEGABYTE)


def target(app: App, caller: Caller, name: str, usual_name: str) -> tuple[int, str]:
    """The id and name of the deck that a paste goes to: one that exists, one whose file waits, or else a new one."""
    mine = app.uow.decks.owned(caller.person.id)
    name = name or decks.free_name(mine, usual_name)
    if known := decks.named(mine, name):
        return known.id, name
    waiting = app.uow.uploads.sent_by(caller.person.id)
    return next((u.deck_id for u in waiting if name_key(u.name) == name_key(name)), app.uow.new_id()), name


def check_may_upload(app: App, caller: Caller) -> None:
    access.check(app, caller, "not-allowed-to-upload")


def queue(app: App, caller: Caller, upload: Upload, wait: float = 0) -> None:
    """It is not read for `wait` seconds."""
    check_may_upload(app, caller)
    mine = app.uow.decks.owned(upload.owner_id)
    is_new = not any(deck.id == upload.deck_id for deck in mine) and not decks.named(mine, upload.name)
    if is_new and len(mine) >= MOST_DECKS:
        raise Refused("deck-too-many", most=MOST_DECKS)
    enqueue(app, upload, wait)


def enqueue(app: App, upload: Upload, wait: float = 0) -> None:
    """It checks only that the queue has room."""
    uploads = app.uow.uploads
    sent = uploads.sent_by(upload.owner_id)
    if sum(not earlier.held for earlier in sent) >= MOST_WAITING_EACH:
        raise Refused("deck-too-many-waiting", most=MOST_WAITING_EACH)
    if uploads.waiting() >= MOST_WAITING:
        raise Refused("deck-queue-full")
    for unanswered in [earlier for earlier in sent if earlier.held][:-MOST_WAITING_EACH]:
        uploads.remove(unanswered)
    uploads.add(upload, wait)


def hold(app: App, upload: Upload) -> bool:
    """Keeps it until its owner decides. Says whether it was still waiting."""
    if is_there := app.uow.uploads.remove(upload):
        app.uow.uploads.add(replace(upload, held=True))
    return is_there


def release(app: App, caller: Caller, upload_id: int) -> Upload:
    """Queues a held upload again, as it was."""
    upload = _held(app, caller, upload_id)
    queue(app, caller, replace(upload, id=app.uow.new_id(), held=False, attempts=0))
    app.uow.uploads.remove(upload)
    return upload


def _held(app: App, caller: Caller, upload_id: int) -> Upload:
    sent = app.uow.uploads.sent_by(caller.person.id)
    upload = next((upload for upload in sent if upload.id == upload_id and upload.held), None)
    if upload is None or not caller.place.private:
        raise Refused("deck-upload-gone")
    return upload


def decide(app: App, caller: Caller, upload_id: int, choice: str) -> None:
    """One of `CHOICES`, for an upload that is held."""
    upload = _held(app, caller, upload_id)
    if choice not in CHOICES:
        raise Refused("deck-upload-gone")
    mine, again = app.uow.decks.owned(upload.owner_id), replace(upload, id=app.uow.new_id(), held=False, attempts=0)
    if choice == REPLACE and (old := decks.named(mine, upload.name)):
        queue(app, caller, replace(again, deck_id=old.id, name=old.name, purpose=Purpose.REPLACE))
    elif choice != DROP:
        queue(app, caller, replace(again, name=decks.free_name(mine, upload.name)))
    app.uow.uploads.remove(upload)


def is_current(app: App, deck: OwnDeck) -> bool:
    """Whether work that began from this version may be saved without undoing another's."""
    stored = app.uow.decks.lock(deck.id)
    return stored is not None and stored.info.id == deck.info.id


def settle(app: App, upload: Upload, parsed: ParsedDeck | None) -> Settled | None:
    """`parsed` is None if it could not be read. Returns None if it was settled or cancelled meanwhile."""
    uow = app.uow
    if not uow.uploads.remove(upload):
        return None
    mine = uow.decks.owned(upload.owner_id)
    old = next((deck for deck in mine if deck.id == upload.deck_id), None)
    if parsed is None:
        return Settled(Fate.UNREADABLE, old)
    if not old and upload.is_file and (namesake := decks.named(mine, upload.name)):
        uow.uploads.add(replace(upload, held=True))
        return Settled(Fate.NAME_TAKEN, None, namesake)
    if not old and len(mine) >= MOST_DECKS:
        return Settled(Fate.TOO_MANY, None)
    if old and not parsed.count:
        return Settled(Fate.STORED, old, old)
    try:
        pictures.check_room(app, upload.owner_id, parsed.picture_ids, upload.deck_id, parsed.pictures)
    except Refused as refusal:
        return Settled(Fate.NO_ROOM, old, refusal=refusal)
    uow.pictures.add(parsed.pictures)
    info = replace(parsed.info, name=old.name if old else decks.free_name(mine, upload.name))
    return Settled(Fate.STORED, old, uow.decks.save(upload.deck_id, upload.owner_id, info, parsed.packed))
