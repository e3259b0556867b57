"""Files and pastes coming in. They are only queued here."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.decks import awaiting, naming, pastes
from sabichao_adapters.chat.commands.decks.buttons import button, on_tap
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.inbound import File, Poll, Text
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Rows, Traits, in_rows
from sabichao_core.app import uploading
from sabichao_core.app.compatibility import suggested
from sabichao_core.app.decks import LONGEST_NAME
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.decks import OwnDeck, name_key
from sabichao_core.ports.uploads import Purpose, Upload
from sabichao_core.remarks import Refused
from sabichao_core.table.game import Typing
from sabichao_core.words import visible

EXPECTED_FOR = 1800  # Seconds.
SLOW_BYTES = 200_000  # A file that takes long enough to deserve a "reading…".
ANEW = "anew"  # On a button of a message that is worth keeping, so that what it opens does not replace it.
MEMO = "deck-expected"
PIECE, CONFIRMED = "deck-piece", "deck-confirmed"  # Memos: a paste that may go on, and a file whose reading is right.
NEXT_PIECE_WITHIN = 5  # Seconds that a long paste waits for the rest of itself.


@dataclass(frozen=True)
class Expected:
    """Where a person's next questions go: they `asked` with a button, or have just pasted some."""

    deck: int
    name: str
    purpose: str
    at: float
    asked: bool = False


def expect(ctx: UpdateContext, expected: Expected | None) -> None:
    ctx.app.uow.people.set_memo(ctx.person.id, MEMO, astuple(expected) if expected else None)


def _expected(ctx: UpdateContext) -> Expected | None:
    memo = ctx.app.uow.people.memo(ctx.person.id, MEMO)
    expected = Expected(*memo) if memo else None
    return expected if expected and ctx.now - expected.at <= EXPECTED_FOR else None


def receive_file(ctx: UpdateContext, file: File) -> None:
    if not ctx.place.private:
        return
    awaiting.cancel(ctx)
    uploading.check_size(file.size or 0)
    say, expected, shown = ctx.say, _expected(ctx), visible(file.name)[-200:]
    name = naming.tidy_name(shown) or say.plain("decks-default-name")
    upload = Upload(
        ctx.app.uow.new_id(), ctx.person.id, say.language, ctx.app.uow.new_id(), name, Purpose.NEW, file.id, shown
    )
    if expected and expected.asked:
        upload = replace(upload, deck_id=expected.deck, name=expected.name, purpose=Purpose(expected.purpose))
    uploading.queue(ctx.app, ctx.caller, upload)
    expect(ctx, None)
    if (file.size or 0) > SLOW_BYTES:
        ctx.reply(say("decks-reading"))


def receive_text(ctx: UpdateContext, text: Text) -> bool:
    """Private text that no match awaits. Says whether it was for a deck."""
    expected, pasted = _expected(ctx), text.text.strip()
    if _continues_a_paste(ctx, text):
        return True
    is_exam = pastes.is_exam(pasted, expected is not None and expected.asked)
    if not is_exam and not pastes.has_bars(pasted):
        if kind := pastes.google_kind(pasted):
            ctx.reply(ctx.say(f"decks-google-{kind}"))
        return bool(kind)
    pasted = pastes.with_bold(text).strip()
    if expected is None and "\n" not in pasted and _may_rewrite(ctx):
        return False
    queue_questions(ctx, pasted, is_exam, _units(text.text))
    return True


def queue_questions(
    ctx: UpdateContext, pasted: str, is_exam: bool, length: int = 0, photos: Sequence[str] = (), wait: float = 0
) -> Upload:
    """A paste, or the caption of these photos. Its first line may name its deck."""
    expected = _expected(ctx)
    heading, _, rest = pasted.partition("\n")
    is_untitled = is_exam and not pastes.has_bars(pasted) and not pastes.has_title(pasted)
    name = "" if is_untitled or (expected and expected.asked) else _name_in(heading)
    if name:
        pasted = f"\n{rest}"  # The lines keep their numbers.
    return _queue_paste(ctx, pasted, name, length, photos, wait)


def receive_poll(ctx: UpdateContext, poll: Poll) -> None:
    if not poll.right:
        raise Refused("deck-poll-no-answer")
    _queue_paste(ctx, pastes.as_record(poll), "", 0, [poll.photo] if poll.photo and not poll.has_picture else [])


def _queue_paste(
    ctx: UpdateContext, pasted: str, name: str, length: int, photos: Sequence[str], wait: float = 0
) -> Upload:
    expected = _expected(ctx)
    if expected is None or (name and name_key(name) != name_key(expected.name)):
        deck, name = uploading.target(ctx.app, ctx.caller, name, ctx.say.plain("decks-default-name"))
        expected = Expected(deck, name, Purpose.ADD, ctx.now)
    purpose, language = Purpose(expected.purpose), ctx.say.language
    upload = Upload(ctx.app.uow.new_id(), ctx.person.id, language, expected.deck, expected.name, purpose, pasted=pasted)
    upload = upload.with_photos(photos)
    _queue_piece(ctx, upload, length, wait)
    expect(ctx, Expected(expected.deck, expected.name, Purpose.ADD, ctx.now))
    return upload


def _queue_piece(ctx: UpdateContext, upload: Upload, length: int, wait: float = 0) -> None:
    """`length` is that of its last message. An exam's key may be in the next one."""
    may_go_on = length >= pastes.MAY_BE_SPLIT
    uploading.queue(ctx.app, ctx.caller, upload, wait=NEXT_PIECE_WITHIN if may_go_on else wait)
    ctx.app.uow.people.set_memo(ctx.person.id, PIECE, [upload.id, length] if may_go_on else None)


def _continues_a_paste(ctx: UpdateContext, piece: Text) -> bool:
    uow = ctx.app.uow
    if not (memo := uow.people.memo(ctx.person.id, PIECE)):
        return False
    uow.people.set_memo(ctx.person.id, PIECE, None)
    earlier = next((upload for upload in uow.uploads.sent_by(ctx.person.id) if upload.id == memo[0]), None)
    if earlier is None:
        return False
    whole = pastes.joined(earlier.pasted, memo[1], pastes.with_bold(piece, earlier.pasted))
    uploading.check_size(len(whole))
    if not uow.uploads.remove(earlier):
        return False
    _queue_piece(ctx, replace(earlier, id=uow.new_id(), pasted=whole, attempts=0), _units(piece.text))
    return True


def _units(text: str) -> int:
    """Its length as Telegram's apps count it."""
    return len(text.encode("utf-16-le")) // 2


def _may_rewrite(ctx: UpdateContext) -> bool:
    return any(GAMES[match.game].typing(match, ctx.person.id) is Typing.REWRITE for match in ctx.matches())


def _name_in(line: str) -> str:
    """A question that lost its answer is no title."""
    is_title = "|" not in line and "?" not in line and len(line.strip()) <= LONGEST_NAME
    return naming.tidy_name(line.strip().strip("*").rstrip(":")) if is_title else ""


def ask_about_name(say: Words, upload: Upload, old: OwnDeck, count: int) -> tuple[Markup, Rows]:
    choices = [button(say, "held", upload.id, choice, label=f"held-{choice}") for choice in uploading.CHOICES]
    return say("decks-name-taken", name=old.name, old=old.info.size, new=count), in_rows(choices, 1)


def ask_about_columns(say: Words, upload: Upload) -> Rows:
    yes = button(say, "as-read", upload.id)
    return (yes,), (button(say, "held", upload.id, uploading.DROP, label="held-drop"),)


@on_tap("as-read")
def _confirm(ctx: UpdateContext, key: int, _: str) -> None:
    upload = uploading.release(ctx.app, ctx.caller, key)
    ctx.app.uow.people.set_memo(ctx.person.id, CONFIRMED, upload.file_id)
    if ctx.traits.edits:
        ctx.reply(ctx.say("decks-reading"), in_place=True)


@on_tap("held")
def _decide(ctx: UpdateContext, key: int, choice: str) -> None:
    uploading.decide(ctx.app, ctx.caller, key, choice)
    if choice == uploading.DROP or ctx.traits.edits:
        ctx.reply(ctx.say("decks-dropped" if choice == uploading.DROP else "decks-reading"), in_place=True)


def how_to_play(say: Words, deck: OwnDeck, traits: Traits) -> Markup:
    game = suggested(deck.info)
    if game is None:
        return Markup()
    key = "decks-play-in-group" if traits.groups else "decks-play-by-code"
    return say(key, game=Markup(say.typed("game", game)), name=deck.name)
