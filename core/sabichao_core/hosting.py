"""Internal, but for the names that `sabichao_core` exports: a match hosted in memory, by any program."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from sabichao_core.cards import Deck, DeckInfo, Question
from sabichao_core.dealing import DeckDealer, InMemorySeenQuestions
from sabichao_core.games.registry import GAMES
from sabichao_core.judging import Judge
from sabichao_core.remarks import Refused
from sabichao_core.table import engine, hurrying, timing
from sabichao_core.table.events import Notice
from sabichao_core.table.facts import public_names
from sabichao_core.table.inputs import Recorded
from sabichao_core.table.match import Action, Match, Stage
from sabichao_core.table.step import Step
from sabichao_core.table.view import view


@dataclass(frozen=True)
class News:
    """Something to tell one person or, when `to` is None, the whole table."""

    to: int | None
    kind: str
    facts: Mapping[str, Any]


def _facts(event: Any) -> dict[str, Any]:
    names = public_names(event.__class__)
    return {names[name]: value for name, value in asdict(event).items()}


class Table:
    """One match. People are positive integers of your choosing, and times are seconds on your own clock."""

    def __init__(
        self,
        game: str,
        questions: Iterable[Question],
        judge: Judge,
        *,
        host: int,
        now: float,
        options: Mapping[str, str] | None = None,
        language: str = "pt",
        seed: int | None = None,
    ) -> None:
        if game not in GAMES:
            raise Refused("game-unknown", typed=game, games=",".join(GAMES))
        deck = Deck("hosted", "hosted", language, tuple(questions))
        self._game, self._judge = GAMES[game], judge
        self._dealer = DeckDealer(deck, InMemorySeenQuestions())
        self._unread: list[Notice] = []
        self._match: Match[Any]
        secret = secrets.randbits(62) if seed is None else seed
        opening = engine.Opening(1, game, DeckInfo.of(deck), secret, host, options or {}, language)
        self._take(engine.open_match(self._game, opening, now), now)

    def act(self, person: int, verb: str, value: str = "", *, now: float, token: int | None = None) -> None:
        """Raises `Refused` if the rules do not allow it, or if `token` is that of another phase.

        A refused move changes nothing, except that it shows that its player is there.
        """
        phase = self._match.phase
        if phase and token == phase.token and verb != hurrying.NEXT:
            token = None  # The rules take a void's token for a motion's.
        self._apply(Action(verb, person, value, token), now)

    def view(self, person: int | None = None) -> dict[str, Any]:
        """What that person, or with None a shared screen, may see and do now."""
        return view(self._game, self._match, person)

    def tick(self, now: float) -> None:
        """Call it at `deadline`, or at any other time."""
        if not self.over:
            self._apply(Action("alarm"), now)

    def news(self) -> list[News]:
        """All that happened since the last call, in order."""
        unread, self._unread = self._unread, []
        return [News(notice.to, notice.event.kind, _facts(notice.event)) for notice in unread]

    @property
    def deadline(self) -> float | None:
        return timing.due(self._match)

    @property
    def over(self) -> bool:
        return self._match.stage is Stage.OVER

    def _apply(self, action: Action, now: float) -> None:
        self._take(engine.apply(self._game, self._match, action, now, Recorded(self._dealer, self._judge)), now)

    def _take(self, step: Step[Any] | Refused, now: float) -> None:
        if isinstance(step, Refused):
            raise step
        self._match = step.match
        self._unread += [notice for notice in step.notices if not notice.copy]
        if step.match.phase and any(notice.prompt for notice in step.notices):
            self._apply(Action("delivered", value=str(step.match.phase.number)), now)
        if step.refusal:
            raise step.refusal
