"""A question's picture as a response. The route has checked that its reader may see that question now."""

from starlette.responses import Response

from sabichao_adapters.decks.pictures import picture_kind, stored_picture
from sabichao_adapters.storage.database import Database


async def picture_response(database: Database, picture: str, cached: bool = False) -> Response:
    """With an empty id, the same "not found" as for one that never existed. `cached` is for an address with the id."""
    content = await stored_picture(database, picture) if picture else None
    if content is None:
        return Response(status_code=404)
    headers = {"cross-origin-resource-policy": "same-origin"}
    headers |= {"cache-control": "private, max-age=3600, immutable"} if cached else {}
    return Response(content, headers=headers, media_type=f"image/{picture_kind(content)}")
