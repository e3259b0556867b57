"""What every route shares."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from sabichao_adapters.platforms.browser import identity
from sabichao_adapters.platforms.browser.limits import Limits, TooMany
from sabichao_adapters.platforms.browser.model import Site
from sabichao_adapters.platforms.browser.moves import Moves
from sabichao_adapters.platforms.browser.room import Room
from sabichao_adapters.platforms.browser.rooms import Rooms
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.server.clients import Networks, client_of
from sabichao_adapters.settings import Settings
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app import joining
from sabichao_core.app.service import App
from sabichao_core.ports.people import Profile
from sabichao_core.remarks import Refused

T = TypeVar("T")


class NoSuchTable(Refused):
    def __init__(self) -> None:
        super().__init__("code-unknown")


class Context:
    def __init__(self, site: Site, settings: Settings, runtime: Runtime) -> None:
        self.site, self.settings, self.database, self._judge = site, settings, runtime.database, runtime.judge
        self.cookie, self.limits = identity.Cookie(site.url), Limits()
        self.rooms, self.moves = Rooms(site, runtime), Moves(runtime, settings.allowed)
        self.platforms = runtime.platforms
        self.platforms = runtime.platforms
        self._proxies = Networks(settings.trusted_proxies)

    def client(self, request: HTTPConnection) -> str:
        return client_of(request, self._proxies)

    async def run(self, job: Callable[[App, SqlUnitOfWork], T]) -> T:
        """A refusal undoes all that the job did."""
        return await self.database.run(lambda uow: job(App(uow, self._judge, self.settings.allowed), uow))

    async def person(self, request: HTTPConnection) -> Profile | None:
        secret = self.cookie.read(request)
        return await self.database.run(lambda uow: identity.person_of(secret, uow)) if secret else None

    async def secret_to_sign_in(self, request: HTTPConnection) -> str:
        if await self.person(request) is None:
            self.limits.people.spend(self.client(request))
        return self.cookie.read(request) or identity.new_secret()

    async def room_and_person(self, request: HTTPConnection, afresh: bool = False) -> tuple[Room, Profile | None]:
        """The table whose code is in the path, and who is asking. `afresh` reads it even if this worker has it."""
        code, client = joining.read_code(request.path_params["code"]), self.client(request)
        secret, shut_out = self.cookie.read(request), self.limits.wrong_codes.shut_out(client)
        if not afresh and (room := self.rooms.known(code)):
            person = await self.person(request)
        else:
            stored, person = await self.database.run(
                lambda uow: (self.rooms.read(code, uow), identity.person_of(secret, uow))
            )
            room = self.rooms.keep(stored) if stored else None
        if room is None:
            self.limits.wrong_codes.count(client)
        if shut_out and not (room and person and person.id in room.names):
            raise TooMany
        if room is None:
            raise NoSuchTable
        return room, person
