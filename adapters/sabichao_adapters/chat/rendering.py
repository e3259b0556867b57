"""Where and when an event is being told: all that its wording needs beside the event itself."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeVar

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, Rows, Traits
from sabichao_core.table.events import Event, Importance
from sabichao_core.table.match import Person, Seat

MOST_NAMED = 30  # In one list of people.


class Mode(StrEnum):
    """How a notice reaches a chat. The outbox stores these values."""

    SEND = "send"
    EDIT = "edit"  # Of its slot's message. Skipped where messages cannot be edited.
    UPDATE = "update"  # The same, but sent anew where messages cannot be edited.


MODES = {Importance.NEWS: Mode.SEND, Importance.MINOR: Mode.EDIT, Importance.CHANGE: Mode.UPDATE}


def robot_name(say: Words, number: int) -> Markup:
    return say(f"robot-{number}") if say.has(f"robot-{number}") else say("robot", number=number)


@dataclass(frozen=True)
class RenderContext:
    say: Words
    traits: Traits
    now: float
    match: int = 0
    token: int = 0
    mode: Mode = Mode.SEND
    deadline: float = 0.0  # Of the open phase, as best known at sending.
    viewer: Person | None = None  # None in a group.
    remote: bool = False  # The viewer follows the whole table in this private chat.
    names: Mapping[Person, str] = field(default_factory=dict)
    addresses: Mapping[Person, str] = field(default_factory=dict)
    has_group: bool = True
    invitation: str = ""  # How others join a table that has no group.
    seconds: float = 0.0  # The open phase's length.
    group_link: str = ""  # Leads from the private chat to the match's latest message in its group.
    page_link: str = ""  # Opens the table's page from its group.
    daily_links: Callable[[str], list[str]] = field(default=lambda language: [])
    bot_link: str = ""  # Where a stranger finds the bot. Only an ending is given it.

    def name(self, person: Person) -> Markup:
        return markup.foreign(self.names[person]) if person in self.names else self.say("someone")

    def mention(self, person: Person) -> Markup:
        return markup.mention(self.name(person), self.addresses.get(person, ""))

    def people(self, people: Iterable[Person], mention: bool = False) -> Markup:
        everyone = list(people)
        named = [(self.mention if mention else self.name)(person) for person in everyone[:MOST_NAMED]]
        more = len(everyone) - len(named)
        return self.say.listed([*named, self.say("more-people", count=more)] if more else named)

    def seat(self, seat: Seat, mention: bool = False) -> Markup:
        if seat.robot:
            return robot_name(self.say, seat.robot)
        if seat.team and mention:
            return self.say("team-with", team=self.seat(seat), people=self.people(seat.members, mention=True))
        return self.say(f"team-{seat.team}") if seat.team else self.people(seat.members, mention)

    def seats(self, seats: Iterable[Seat]) -> Markup:
        return self.say.listed([self.seat(seat) for seat in seats])

    def subject(self, subject: str) -> Markup:
        """One of our nine by its name, or a deck's own as it was typed."""
        key = f"subject-{subject}"
        return self.say(key) if self.say.has(key) else markup.foreign(subject)

    @property
    def by_when(self) -> Markup:
        """A phone rewrites a countdown: it rounds it, and later says "3 minutes ago". So it stands in no sentence."""
        say, left = self.say, self.say.span(self.deadline - self.now)
        if not self.traits.countdown:
            return say("by-when", span=markup.moment(left, self.deadline))
        end = markup.moment(say("in-span", span=left), self.deadline)
        return say("by-when-live", span=say.span(self.seconds) if self.seconds else left, end=end)

    @property
    def back_to_group(self) -> Rows:
        return ((Button(self.say.plain("button-back-to-group"), url=self.group_link),),) if self.group_link else ()

    @property
    def ref(self) -> str:
        """For `Message.ref`. Its text must have an <r>…</r> for the ref to ride on."""
        return payloads.ref(self.match, self.token)

    def button(self, label: str, verb: str, value: str | int = "", *, lasting: bool = False) -> Button:
        """A move in this phase, or with `lasting` at any time in this match."""
        text = markup.plain(label) if isinstance(label, Markup) else markup.without_signs(label)
        return Button(text, payloads.move(self.match, None if lasting else self.token, verb, value))

    def menu_button(self) -> tuple[Button, ...]:
        """Score, pause and the like. Left out where buttons are scarce."""
        button = Button(self.say.plain("button-menu"), payloads.command("mesa", payloads.ref(self.match)))
        return (button,) if self.traits.edits and self.traits.groups else ()


E = TypeVar("E", bound=Event)
Wording = Callable[[E, RenderContext], Message | None]
Slot = Callable[[E, int], str]  # From an event and its phase's token.
WORDINGS: dict[type[Event], Wording[Any]] = {}
SLOTS: dict[type[Event], Slot[Any]] = {}


def shows(event: type[E], slot: Slot[E] | None = None) -> Callable[[Wording[E]], Wording[E]]:
    """Registers an event's wording, which returns None when this viewer need not be told.

    An update replaces the last message with the same slot. Slots are stored with sent messages, so they never change.
    """

    def register(wording: Wording[E]) -> Wording[E]:
        WORDINGS[event] = wording
        if slot:
            SLOTS[event] = slot
        return wording

    return register


def per_phase(name: str) -> Slot[Any]:
    """The slot of an event that has one message in each phase."""
    return lambda event, token: f"{name}:{token}"
