"""Six-player Enciclopédias played at a human pace, on the fake Bot API's own loop."""

import math
import time
from dataclasses import dataclass, field
from random import Random

from tests.fakes.party import NAMES
from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram.messages import Message

PLAYERS = 6
# Seconds, each drawn evenly. A round takes about two minutes.
THINKING = {
    "join": (2, 15),
    "start": (20, 25),
    "pick": (10, 28),
    "write": (15, 70),
    "confirm": (5, 15),
    "vote": (5, 35),
}


@dataclass
class Round:
    picked: float
    prompts: list = field(default_factory=list)  # When each arrived: the group's, and one for each writer.

    @property
    def wait(self):
        return max(self.prompts) - self.picked if len(self.prompts) >= PLAYERS else math.inf


def _buttons(message, verb):
    return [button for button in message.buttons if (button.data or "").split(":")[3:4] == [verb]]


class Table:
    """Its players read new messages only, so they play on whether or not edits are shed."""

    def __init__(self, town, number):
        self._town, self._random = town, Random(number)
        self.people = [town.person(name) for name in NAMES[:PLAYERS]]
        self.group = town.group(f"Mesa {number}", *self.people)
        self.asked = self.admitted = self.held = None
        self.rounds, self.reveals = [], []

    def open(self):
        tempo = f" tempo={round(90 / self._town.speed)}" if self._town.speed != 1 else ""
        self.asked = time.monotonic()
        self.people[0].say(self.group, f"/novo enciclopedia casas=60{tempo}")

    def _later(self, move, act, *arguments):
        self._town.loop.call_later(self._random.uniform(*THINKING[move]) / self._town.speed, act, *arguments)

    def _pick(self, leader, message, button):
        self.rounds.append(Round(time.monotonic()))
        leader.press(message, button)

    def read(self, message):
        now, reader = time.monotonic(), next((p for p in self.people if p.chat is message.chat), None)
        if "Casa cheia" in message.text:
            self.held = now
        elif (buttons := _buttons(message, "start")) and not self.admitted:
            self.admitted = now
            self._later("start", self.people[0].press, message, buttons[0])
            for guest in self.people[1:]:
                self._later("join", guest.press, message, _buttons(message, "join")[0])
        elif buttons := _buttons(message, "pick"):
            self._later("pick", self._pick, reader, message, buttons[0])
        elif "✍️" in message.text or (not reader and any("Responder" in label for label in message.labels)):
            for latest in self.rounds[-1:]:
                latest.prompts.append(now)
            if reader:
                bluff = "".join(self._random.choice("bdfgjlmptvz") + self._random.choice("aiu") for _ in range(6))
                self._later("write", reader.reply, message, bluff)
        elif buttons := _buttons(message, "confirm"):
            self._later("confirm", reader.press, message, buttons[0])
        elif (buttons := _buttons(message, "vote")) and not reader:
            for voter in message.mentioned:
                self._later("vote", voter.press, message, self._random.choice(buttons))
        elif "Hora da verdade" in message.text or "Corrida até a casa" in message.text:  # A first step, or all of it.
            self.reveals.append(now)


class Town(FakeTelegram):
    def __init__(self, matches, speed=1, latency=0.05):
        super().__init__(latency=latency, record=False)
        self.speed, self.sent, self.too_many = speed, [], 0
        self.tables = [Table(self, number) for number in range(matches)]
        self.readers = {chat: t.read for t in self.tables for chat in (t.group, *(p.chat for p in t.people))}

    def _accept_call(self, name, params, result):
        if isinstance(result, Message):
            self.sent.append(time.monotonic())
            if name.startswith("send") and result.chat in self.readers:
                self.readers[result.chat](result)
        return super()._accept_call(name, params, result)

    def _refuse(self, name, params, refusal):
        self.too_many += refusal.status == 429
        return super()._refuse(name, params, refusal)

    def meet(self, people):
        """They start the bot, as those who have played before have."""
        wanted = len(self.sent) + len(people)
        for person in people:
            person.start()
        deadline = time.monotonic() + 600
        while len(self.sent) < wanted:
            assert time.monotonic() < deadline, "the bot did not greet everyone"
            time.sleep(0.1)

    def open_tables(self, over):
        for at, table in enumerate(self.tables):
            self.loop.call_soon_threadsafe(self.loop.call_later, over * at / len(self.tables), table.open)
