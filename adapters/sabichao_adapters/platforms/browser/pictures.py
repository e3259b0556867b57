"""A question's picture as a response. The route has checked that its reader may see that question now."""

from starlette.responses import Response

from sabichao_adapters.decks.pictures import picture_kind, stored_picture
from sabichao_adapters.storage.database import Database

# A picture never changes, and no proxy may keep it.
_HEADERS = {"cache-control": "private, max-age=3600, immutable", "cross-origin-resource-policy": "same-origin"}


async def picture_response(database: Database, picture: str) -> Response:
    """With an empty id, the same "not found" as for one that never existed."""
    content = await stored_picture(database, picture) if picture else None
    if content is None:
        return Response(status_code=404)
    return Response(content, headers=_HEADERS, media_type=f"image/{picture_kind(content)}")
