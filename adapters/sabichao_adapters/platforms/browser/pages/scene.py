"""What the templates of a table ask of it, and of one viewer."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from markupsafe import Markup

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.endings import sentence_key
from sabichao_adapters.chat.rendering import robot_name
from sabichao_adapters.platforms.browser.model import Table, Viewer
from sabichao_adapters.platforms.browser.pages import boards
from sabichao_adapters.platforms.browser.pages.rendering import game_macros, macros
from sabichao_adapters.platforms.browser.pages.voice import voice
from sabichao_core.cards import NAME_SLOT, SUBJECTS
from sabichao_core.table.events import Manner

Data = Mapping[str, Any]


class Scene:
    """A table as all its viewers see it. A seat is given as its id, as a standing, or as events have it."""

    def __init__(self, table: Table) -> None:
        self.table, self.view, self.facts, self.say = table, table.view, table.view["facts"], voice(table.language)
        self.stage, self.phase, self.token = self.view["stage"], self.view["phase"], self.view["token"] or ""
        self.title = self.say.name("game", self.view["game"])
        self.path = f"/m/{table.code}"
        self.picture = f"{self.path}/imagem/{self.facts['picture']}" if self.facts.get("picture") else ""
        self.seats = {standing["seat"]: standing for standing in self.view["standings"]}
        self._parts: dict[str, Markup] = {}

    @classmethod
    def of(cls, table: Table) -> "Scene":
        if cls not in table.cache:
            table.cache[cls] = cls(table)
        scene: Scene = table.cache[cls]
        return scene

    def once(self, name: str, caller: Callable[[], Markup]) -> Markup:
        """For `{% call %}`: a part that is the same for all viewers is rendered for the first alone."""
        if name not in self._parts:
            self._parts[name] = caller()
        return self._parts[name]

    def macro(self, name: str, otherwise: str = "") -> Any:
        """The game's own macro of that name, or else one that serves any game."""
        own = getattr(game_macros(self.view["game"]), name, None)
        return own or getattr(macros("any_game.html"), otherwise or name)

    def person(self, person: int) -> str:
        return self.table.names.get(person) or self.say.plain("someone")

    def people(self, people: Iterable[int], most: int = 12) -> str:
        return self.say.listed(map(self.person, people), most)

    def seat(self, seat: int | Data) -> str:
        found = self.seats.get(seat) if isinstance(seat, int) else seat
        if found is None:
            return self.say.plain("someone")
        if found["robot"]:
            return markup.plain(robot_name(self.say.words, found["robot"]))
        if found["team"]:
            return self.say.name("team", str(found["team"]))
        return self.person(found["members"][0]) if found["members"] else self.say.plain("someone")

    def named(self, seats: Iterable[int | Data], most: int = 12, more: int = 0) -> str:
        """`more` counts others who are not given."""
        others = [self.say.plain("more-people", count=more)] if more else []
        return self.say.listed([*map(self.seat, seats), *others], most)

    def asked(self, told: Data) -> str:
        """Its question, with the name of whoever it is about."""
        question: str = told["question"]
        return question.replace(NAME_SLOT, self.seat(told["about"])) if told.get("about") else question

    @property
    def winning_sentence(self) -> Markup:
        end = self.view["ending"]
        return self.say(sentence_key(self.say.words, end.get("manner", Manner.PLAIN), end.get("line", 0)))

    def colour(self, seat: int) -> str:
        return boards.colour(seat - 1)

    def subject(self, subject: str) -> str:
        return self.say.name("subject", subject)

    def subjects(self, subjects: Iterable[str]) -> str:
        return self.say.listed(map(self.subject, subjects))

    def subject_colour(self, subject: str) -> str:
        """As on the ring."""
        known = self.view["layout"].get("subjects") or list(SUBJECTS)
        return boards.colour(known.index(subject) if subject in known else -1)

    def card(self, subjects: Iterable[str]) -> str:
        return " / ".join(map(self.subject, subjects)) or self.say.plain("master-any-subject")

    def events(self, kind: str = "") -> list[Data]:
        """What was last revealed, in order."""
        reveal = self.view["reveal"]
        return [e for e in reveal["earlier"] + reveal["events"] if kind in ("", e["kind"])] if reveal else []

    def last(self, kind: str) -> Data | None:
        return next((event["facts"] for event in reversed(self.events(kind))), None)

    @cached_property
    def seat_of(self) -> dict[int, int]:
        return {person: seat for seat, standing in self.seats.items() for person in standing["members"]}

    @cached_property
    def rows(self) -> list[boards.Row]:
        return boards.rows(self.view, self.seat)

    def rows_for(self, seat: int | None, most: int) -> list[boards.Row]:
        """The leaders, and that seat wherever it stands."""
        own, listed = self._rows_by_seat.get(seat), self.view["most_listed"]
        most = most if listed is None else min(most, listed)
        return self.rows[:most] + ([own] if own and own.index >= most else [])

    @cached_property
    def _rows_by_seat(self) -> dict[int | None, boards.Row]:
        return {row.seat: row for row in self.rows}

    @cached_property
    def columns(self) -> list[boards.Column]:
        return boards.columns(self.view, self.say)

    @cached_property
    def ring(self) -> boards.Ring:
        return boards.ring(self.view["layout"], self.say, self.seat)


class Me:
    """One viewer. A template takes the moves that it shows, and any that are left get plain controls."""

    def __init__(self, viewer: Viewer) -> None:
        view = viewer.view
        self.viewer, self.person, self.seat, self.own = viewer, view["person"], view["seat"], view["own"]
        self.moves: list[Data] = list(view["moves"])
        self.likes: list[str] = [like["value"] for like in view["likes"]]
        self.controls: list[Data] = view["controls"]
        self.verbs = {control["verb"] for control in self.controls}

    def take(self, *verbs: str) -> list[Data]:
        taken = [move for move in self.moves if move["verb"] in verbs]
        self.moves = [move for move in self.moves if move["verb"] not in verbs]
        return taken
