"""Internal. How much in pictures a deck and its owner may have."""

from collections.abc import Iterable, Mapping

from sabichao_core.app.service import App
from sabichao_core.ports.pictures import MAX_DECK_BYTES, MAX_DECK_PICTURES, MAX_OWNER_BYTES
from sabichao_core.ports.uploads import MEGABYTE
from sabichao_core.remarks import Refused
from sabichao_core.table.match import Person


def check_room(
    app: App, owner: Person, ids: Iterable[str], deck: int = 0, unstored: Mapping[str, bytes] | None = None
) -> None:
    """For a deck that is to have these pictures, in place of those that `deck` has now. Each counts once."""
    if not (wanted := set(filter(None, ids))):
        return
    sizes = app.uow.pictures.sizes(wanted) | {name: len(content) for name, content in (unstored or {}).items()}
    if sum(sizes.values()) > MAX_DECK_BYTES or len(wanted) > MAX_DECK_PICTURES:
        raise Refused("pictures-deck-full", most=MAX_DECK_PICTURES, limit=MAX_DECK_BYTES // MEGABYTE)
    if sum((app.uow.pictures.owned(owner, deck) | sizes).values()) > MAX_OWNER_BYTES:
        raise Refused("pictures-no-room", limit=MAX_OWNER_BYTES // MEGABYTE)
