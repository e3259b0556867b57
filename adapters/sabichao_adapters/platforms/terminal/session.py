"""Seats the person at the keyboard against computer players, and passes on what they type."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from itertools import count
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.inbound import Account, Inbound, Place, Text
from sabichao_adapters.chat.messages import Message
from sabichao_adapters.decks.cache import DeckCache
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_adapters.platforms.terminal.screen import ADDRESS, Screen
from sabichao_adapters.storage.database import IN_MEMORY, Database
from sabichao_adapters.storage.query import new_id
from sabichao_adapters.storage.unit_of_work import SqlUnitOfWork
from sabichao_core.app.service import App
from sabichao_core.cards import Deck, DeckInfo
from sabichao_core.remarks import Refused
from sabichao_core.table.engine import Opening
from sabichao_core.table.game import Game
from sabichao_core.table.match import Action
from sabichao_core.table.options import Options, read_options

USUAL_SEATS = 3


def play_in_terminal(game: Game[Any], options: dict[str, str], deck: Deck, language: str) -> None:
    """Raises `Refused` for a match that cannot be played."""
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if interactive := sys.stdin.isatty() and sys.stdout.isatty():
            stack.enter_context(patch_stdout(raw=True))
        asyncio.run(Session(game, options, deck, language, interactive).run())


class Session:
    def __init__(self, game: Game[Any], options: dict[str, str], deck: Deck, language: str, interactive: bool) -> None:
        self._game, self._deck, self._say, self._interactive = game, deck, words(language), interactive
        least, most = game.seat_range(Options(game.options, read_options(game.options, options)), DeckInfo.of(deck))
        self._options = {"robos": str(min(max(least, USUAL_SEATS), most) - 1)} | options
        self._you = Account(ADDRESS, self._say.plain("terminal-you"))
        self._screen = Screen(Console(highlight=False))
        self._runtime = Runtime(Database(IN_MEMORY, DeckCache([deck])).open(), [self._screen])

    async def run(self) -> None:
        await self._runtime.database.run(self._open)
        say, name = self._say, self._game.name
        intro = markup.lines(say("tutorial", game=say(f"game-{name}")), say(f"game-{name}-tutorial"))
        await self._screen.send(ADDRESS, 0, Message(markup.paragraphs(intro, say("terminal-hint"))), None, "")
        keys = count()
        async with self._runtime.running():
            async for line in self._lines():
                await self._runtime.sender.drained()  # Piped lines answer what has been shown, as typed ones do.
                if line.strip():
                    text = Text(line.strip())
                    await self._runtime.dispatcher.submit(
                        [Inbound(str(next(keys)), Place(ADDRESS, private=True), self._you, text)]
                    )
                if await self._is_done(line):
                    break

    def _open(self, uow: SqlUnitOfWork) -> None:
        you = uow.people.register({ADDRESS: self._you.name})[ADDRESS].id
        chat = uow.tables.chat_at(ADDRESS)
        chat.settings.language = self._say.language
        uow.tables.save_chat(chat)
        info = DeckInfo.of(self._deck)
        opening = Opening(
            new_id(), self._game.name, info, new_id(), you, self._options, self._say.language, [you], pauses=True
        )
        table, app = uow.tables.table_in(chat, None), App(uow, self._runtime.judge)
        uow.tables.set_match(table.id, opening.id, None)
        step = app.open(opening, table)
        step = step if isinstance(step, Refused) else app.act(opening.id, Action("start", you))
        if isinstance(step, Refused):
            raise step

    async def _is_done(self, line: str) -> bool:
        """Leaving the match, or an empty line after its end, closes the program."""
        if line.strip() and line.strip().lower() not in ("/sair", f"/{self._say.typed('command', 'sair')}"):
            return False
        return bool(line.strip()) or not await self._runtime.database.run(self._is_playing)

    def _is_playing(self, uow: SqlUnitOfWork) -> bool:
        you = uow.people.at(ADDRESS)
        return bool(you and uow.matches.open_of([you.id]))

    async def _lines(self) -> AsyncIterator[str]:
        if self._interactive:
            prompt: PromptSession[str] = PromptSession(lambda: f"{self._screen.countdown()}› ", refresh_interval=0.5)
            with suppress(EOFError, KeyboardInterrupt):
                while True:
                    yield await prompt.prompt_async()
            return
        loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

        def read() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                for line in sys.stdin:
                    loop.call_soon_threadsafe(lines.put_nowait, line)
                loop.call_soon_threadsafe(lines.put_nowait, None)

        threading.Thread(target=read, daemon=True).start()
        while (line := await lines.get()) is not None:
            yield line
