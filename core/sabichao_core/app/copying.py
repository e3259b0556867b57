"""Internal. Giving a copy of one's deck to whoever has its link."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from sabichao_core.app import decks, joining, pictures, uploading
from sabichao_core.app.caller import Caller
from sabichao_core.app.service import App
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.remarks import Refused

PREFIX = "COPIA"  # No table's code begins so: those have no O or I.
_CODE_LENGTH = len(PREFIX) + 3 * joining.CODE_LENGTH  # 118 bits, so wrong tries need no limit.


@dataclass(frozen=True)
class Copy:
    deck: OwnDeck
    is_new: bool  # Or else they had taken it already.


def looks_like_code(typed: str) -> bool:
    """Also one that was cut short, so that it gets the right refusal."""
    code = typed.strip().upper()
    return code.startswith(PREFIX) and code.isalnum() and len(PREFIX) + joining.CODE_LENGTH < len(code) <= _CODE_LENGTH


def link(app: App, caller: Caller, deck_id: int) -> str | None:
    return app.uow.decks.link(decks.own_in_private(app, caller, deck_id).id)


def share(app: App, caller: Caller, deck_id: int) -> str:
    """The code of its link, which is made if it has none."""
    if (code := link(app, caller, deck_id)) is None:
        code = PREFIX
        while len(code) < _CODE_LENGTH:
            code += joining.new_code()
        app.uow.decks.set_link(deck_id, code)
    return code


def withdraw(app: App, caller: Caller, deck_id: int) -> None:
    """Copies already taken stay."""
    app.uow.decks.set_link(decks.own_in_private(app, caller, deck_id).id, None)


def on_offer(app: App, typed: str) -> OwnDeck:
    code = joining.read_code(typed)
    if not looks_like_code(code) or (deck := app.uow.decks.linked(code)) is None:
        raise Refused("copy-link-gone")
    return deck


def take(app: App, caller: Caller, typed: str) -> Copy:
    """Of the deck as it is now, with none of its offers or results."""
    if not caller.place.private:
        raise Refused("code-in-private")
    uploading.check_may_upload(app, caller)
    source, owner, store = on_offer(app, typed), caller.person.id, app.uow.decks
    # Its id follows from who takes which version, so that a second tap makes no second copy.
    digest = blake2b(f"{joining.read_code(typed)} {source.info.id} {owner}".encode(), digest_size=6)
    copy_id, mine = int(digest.hexdigest(), 16), store.owned(owner)
    if taken := next((deck for deck in mine if deck.id == copy_id), None):
        return Copy(taken, is_new=False)
    if len(mine) >= uploading.MOST_DECKS:
        raise Refused("deck-too-many", most=uploading.MOST_DECKS)
    if (packed := store.packed(source.info.id)) is None:
        raise Refused("copy-link-gone")
    pictures.check_room(app, owner, (question.picture for question in store.look(source.info.id).questions))
    info = replace(source.info, name=decks.free_name(mine, source.name))
    return Copy(store.save(copy_id, owner, info, packed), is_new=True)
