"""Internal. One action being applied: a copy of the match to change, and all else that a rule may do."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from sabichao_core.cards import Question
from sabichao_core.remarks import Refused, Remark
from sabichao_core.table import titles
from sabichao_core.table.events import BoardShown, Ended, Ending, Event, Importance, Notice
from sabichao_core.table.facts import to_json
from sabichao_core.table.inputs import Draw, Inputs
from sabichao_core.table.manner import manner
from sabichao_core.table.match import KeptEvent, LastReveal, Match, Person, Phase, S, Seat, Stage, Tally
from sabichao_core.table.options import Options
from sabichao_core.table.timing import PROGRESS_GAP, Timing, duration

if TYPE_CHECKING:
    from sabichao_core.table.game import Game

LINES = 2520  # Any stock of up to ten divides it.
MOST_EARLIER = 12  # Enough for a person's verdict and a turn of each computer player.


@dataclass(frozen=True)
class Marked:
    """One person's answer to one question, for a class's results. A later mark replaces an earlier one."""

    person: Person
    question: Question
    text: str
    right: bool


@dataclass(frozen=True)
class Result:
    """One person's finished match, for the ranking."""

    person: Person
    won: bool
    points: int
    tally: Tally
    outscored: int = 0  # Thousandths of the other players. Unlike points, it compares across games.
    titles: tuple[str, ...] = ()


@dataclass
class Step(Generic[S]):
    game: "Game[S]"
    match: Match[S]
    now: float
    inputs: Inputs
    notices: list[Notice] = field(default_factory=list)
    remark: Remark | None = None
    refusal: Refused | None = None  # The move was refused, but the match keeps that its player is there.
    marks: list[Marked] = field(default_factory=list)
    voided: list[Question] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    revealed: list[KeptEvent] = field(default_factory=list)

    @cached_property
    def rng(self) -> Random:
        return Random(f"{self.match.seed}:{self.match.moves}")

    @property
    def play(self) -> S:
        assert self.match.play is not None
        return self.match.play

    @property
    def phase(self) -> Phase:
        assert self.match.phase is not None
        return self.match.phase

    @property
    def options(self) -> Options:
        return self.game.settings(self.match)

    @property
    def in_file_order(self) -> bool:
        return self.options["ordem"] == "arquivo"

    def tell(self, event: Event, importance: Importance = Importance.NEWS, calls: Iterable[Person] = ()) -> None:
        """To the whole table: never a secret."""
        self._notify(event, None, importance, tuple(calls))

    def whisper(self, people: Iterable[Person], event: Event, importance: Importance = Importance.NEWS) -> None:
        for person in people:
            self._notify(event, person, importance)

    def _notify(self, event: Event, to: Person | None, importance: Importance, calls: tuple[Person, ...] = ()) -> None:
        phase = self.match.phase
        lasts = phase.number if phase and importance is not Importance.NEWS else 0
        self.notices.append(Notice(event, to, importance, lasts, phase.token if phase else 0, calls=calls))

    def reveal(self, question: Question, event: Event, replacing: bool = False) -> None:
        """Tells the table how a question turned out, and keeps that for views until another question's reveal.

        `replacing` makes it an update to what led up to it, though one that outlives the phase.
        """
        importance = Importance.CHANGE if replacing else Importance.NEWS
        self.notices.append(Notice(event, None, importance, token=self.match.phase.token if self.match.phase else 0))
        if self.match.round == self.match.erased_in:
            return
        last = self.match.reveal
        kept = [e for e in last.events if e.kind != event.kind] if last and last.question_id == question.id else []
        self.revealed.append(KeptEvent(event.kind, to_json(event)))
        events = (*kept, self.revealed[-1])
        earlier = tuple(e for e in self.revealed if e not in events)[-MOST_EARLIER:]
        self.match.reveal = LastReveal(question.id, question.text, self.match.round, events, earlier)

    def reply(self, key: str, **facts: str | int) -> None:
        """Brief feedback to whoever acted."""
        self.remark = Remark(key, facts)

    def show_board(self) -> None:
        self.tell(BoardShown(self.game.name, self.game.board(self.match).for_everyone, self.match.round))

    def open_phase(
        self,
        name: str,
        timing: Timing,
        waiting: Iterable[Person],
        *,
        strict: bool = True,
        full_time: bool = False,
        same_token: bool = False,
    ) -> None:
        """If it awaits nobody it closes at once, unannounced. Otherwise `Game.prompt` follows."""
        match = self.match
        match.phases += 1
        token, began = (self.phase.token, self.phase.began) if same_token else (match.phases, self.now)
        match.phase = Phase(
            name, match.phases, token, duration(match, timing), self.now, list(waiting),
            strict=strict and not timing.is_pause, full_time=full_time, began=began,
        )  # fmt: skip

    def done(self, *people: Person) -> None:
        """The phase no longer waits for them."""
        phase = self.phase
        waiting = [person for person in phase.waiting if person not in people]
        if waiting != phase.waiting:
            phase.waiting = waiting
            soonest = max(self.now, (phase.refreshed or self.now) + PROGRESS_GAP)
            phase.refresh_at = min(phase.refresh_at or soonest, soonest)

    def end_round(self) -> None:
        """The table takes over: it seats newcomers, and pauses, ends or opens the next round."""
        self.match.phase = None

    def draw(
        self,
        subject: str = "",
        count: int = 1,
        suits: Callable[[Question], bool] | None = None,
        among: Collection[str] = (),
        difficulty: int = 0,
    ) -> tuple[Question, ...]:
        """Call `ask` for the one that the table gets to see. Empty only when `ordem=arquivo` has run out."""
        seed = self.rng.getrandbits(48)
        draw = Draw(subject, count, seed, self.match.asked, self.in_file_order, suits, among, difficulty)
        return self.inputs.draw(draw)

    def ask(self, question: Question) -> None:
        self.match.asked.append(question.id)
        self.match.asked_after = [*self.match.asked_after[-1:], self.match.phases]
        self.match.motions = {name: p for name, p in self.match.motions.items() if not name.startswith("void")}
        self.inputs.mark_asked(question)

    def mark(self, seat: Seat, question: Question, text: str, right: bool) -> None:
        self.marks += [Marked(person, question, text, right) for person in seat.members]

    def tallies(self, seat: Seat) -> list[Tally]:
        return [self.match.tallies.setdefault(holder, {}) for holder in titles.holders(seat)]

    def count(self, seat: Seat, question: Question, *feats: str) -> None:
        """Toward the match's `titles`."""
        titles.count(self.match, seat, question, *feats)

    def finish(self, winners: Iterable[Seat] = (), ending: Ending = Ending.WON) -> None:
        match, won = self.match, tuple(winners)
        board = self.game.board(match)
        match.stage, match.phase, match.pause = Stage.OVER, None, None
        match.winners = [seat.id for seat in won]
        ended = Ended(
            match.game, ending, won, board, match.round, self.game.highlight(match),
            titles.earned(match) if won else (), manner(match, board, won), self.rng.randrange(LINES),
            self.game.funniest(match),
        )  # fmt: skip
        self.tell(replace(ended, board=board.for_everyone))
        match.ending = KeptEvent(ended.kind, to_json(ended))
        if won and self.game.ranked and not match.deck.own and sum(len(seat.members) for seat in match.seats) > 1:
            self.results = _results(match, ended)
        match.play, match.tallies, match.motions = None, {}, {}  # Players' texts are kept no longer than needed.


def _results(match: Match[Any], ended: Ended[Any]) -> list[Result]:
    people = [(person, standing) for standing in ended.board.standings for person in standing.seat.members]
    points, others = sorted(standing.points for _, standing in people), max(len(people) - 1, 1)
    return [
        Result(
            person, standing.seat in ended.winners, standing.points, match.tallies.get(person, {}),
            1000 * points.index(standing.points) // others,
            tuple(title.name for title in ended.titles if standing.seat in title.seats),
        )
        for person, standing in people
    ]  # fmt: skip
