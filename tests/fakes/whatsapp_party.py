"""Scripted players at a table joined by code, who act on what their own chats show and keep their own account.

    party = Table([whatsapp.person(name) for name in ("Ana", "Beto", "Cida")], "master4", "rodadas=2")
    party.open()                                 # The first sends /novo, and the others follow the link.
    play([party])                                # From tests.fakes.party.
    party.check()

With `group=`, the first person opens the table in that Telegram group, and people of both platforms may sit at it.
Those in `typists` type their choices. `on_move(kind, person)` runs after each move.
"""

import asyncio
import re
import time
from collections import Counter
from difflib import SequenceMatcher
from random import Random

from sabichao_adapters.chat.throttle import Throttle
from sabichao_adapters.platforms.whatsapp.connector import WhatsAppConnector
from sabichao_adapters.settings import Settings
from tests.fakes import account
from tests.fakes.account import BluffRound, Turn, bare
from tests.fakes.whatsapp import Person

FAST = {"WHATSAPP_PER_SECOND": 10_000, "WHATSAPP_CHAT_PER_MINUTE": 600_000}
PATIENCE = 30.0
_CHOICE = re.compile(r"^([A-Z]{1,2})\) (.*)$", re.MULTILINE)
_NUMBERED = re.compile(r"^(\d+) · (.*)$", re.MULTILINE)


def settings_for(fake, **changes):
    """For an adapter in this process, of either fake platform."""
    return Settings(_env_file=None, **{name.lower(): value for name, value in fake.settings.items()} | changes)


def shown(message):
    """As the app shows it, without the marks of formatting."""
    return re.sub("[*_\u2060]", "", message.text)


def code_in(message):
    return re.search(r"/entrar ([A-Z0-9]{6,})", message.text)[1]


def _moves(message, verb):
    return [button for button in message.buttons if (button.data or "").split(":")[3:4] == [verb]]


def _full_label(button):
    return getattr(button, "description", "") or button.label


class Table:
    def __init__(self, people, game="enciclopedia", options="", *, group=None, typists=(), seed=0, bluff_words=1):
        self.people, self.host, self.game, self.group = list(people), people[0], game, group
        self.options, self.typists, self.bluff_words = f"{options} tempo=600", set(typists), bluff_words
        self.questions, self.rng = account.questions_of(game), Random(seed)
        self.rounds, self.turns, self.ends = {}, {}, {}
        self.on_move = lambda kind, person: None
        self._cards, self._read, self._agenda = [], set(), []
        self._pace = Throttle(14, 2.2)  # Within the bot's flood limit, even when every update comes twice.

    @property
    def end(self):
        return self.ends[self.host] if len(self.ends) == len(self.people) else None

    def open(self):
        return self.gather().start()

    def gather(self):
        request = f"/novo {self.game} {self.options}"
        if self.group:
            self.host.say(self.group, request)
            lobby = self.group.expect(button="Entrar", timeout=PATIENCE)
            self.host.tap(lobby, "Entrar")
            self.host.tap(lobby, "Convidar")
            invitation = self.group.expect("wa.me", timeout=PATIENCE)
        else:
            self.host.say(request)
            lobby = invitation = self.host.expect("wa.me", timeout=PATIENCE)
        for guest in self.people[1:]:
            if isinstance(guest, Person):
                guest.open_link(invitation)
            elif self.group:
                guest.tap(lobby, "Entrar")
            else:
                guest.whisper(f"/entrar {code_in(invitation)}")
        for person in self.people:
            person.chat.expect(timeout=PATIENCE)
        return self

    def start(self):
        if self.group:
            self.host.tap(self.group, "Começar")
        else:
            self.host.say("começar")
        return self

    def step(self):
        """Reads what is new and makes one move, if there is one to make."""
        for person in self.people:
            in_group = self.group and not isinstance(person, Person)
            for message in [*person.chat.from_bot, *(self.group.from_bot if in_group else ())]:
                if (person, message) not in self._read:
                    self._read.add((person, message))
                    self._react(person, message)
        now = time.monotonic()
        move = next((move for move in self._agenda if self._pace.allows(str(move[1].id), now)), None)
        if self.end or move is None:
            return False
        self._agenda.remove(move)
        kind, person, action = move
        action()
        self.on_move(kind, person)
        return True

    def check(self):
        """Everyone was shown the same standings, which agree with their own account."""
        __tracebackhide__ = True
        endings = [shown(message) for message in self.ends.values()]
        points = account.standings(endings[0], self.people)
        assert all("🏆" in text and account.standings(text, self.people) == points for text in endings), endings
        turns = list(self.turns.values())
        right = Counter(turn.person for turn in turns if turn.right)
        if self.game == "master1":
            assert max(points.values()) == 13, self.transcript()
        elif self.game == "relampago":  # They cannot tell who was first.
            firsts = len({turn.question for turn in turns if turn.right})
            assert sum(points.values()) == 2 * right.total() + firsts, self.transcript()
        else:
            expected = (
                sum((played.points() for played in self.rounds.values()), Counter())
                if self.game == "enciclopedia"
                else account.master_points(self.game, turns, len(self.people))
            )
            assert points == {p: expected[p] for p in self.people}, f"{points} != {expected}\n{self.transcript()}"

    def transcript(self):
        return self.people[-1].chat.transcript()

    def _plan(self, kind, person, action):
        self._agenda.append((kind, person, action))

    def _choose(self, kind, person, message, button):
        if person in self.typists:
            self._type(kind, person, message, _full_label(button))
        else:
            self._plan(kind, person, lambda: person.press(message, button))

    def _type(self, kind, person, message, text):
        self._plan(kind, person, lambda: person.reply(message, text))

    def _react(self, person, message):
        text = shown(message)
        numbered = {label: key for key, label in _NUMBERED.findall(text)}
        if any("/revanche" in (button.data or "") for button in message.buttons):
            self.ends[person] = message
        elif buttons := _moves(message, "pick"):
            self._cards.append((person, text))
            self._choose("pick", person, message, buttons[len(text) % len(buttons)])
        elif "✍️" in text:
            self._write(person, message, text)
        elif "Qual é a verdadeira" in text and _CHOICE.search(text.partition("Qual é a verdadeira")[2]):
            self._vote(person, message, text)
        elif "❓" in text and (_moves(message, "pass") or _moves(message, "tap")):
            self._answer(person, message, text)
        elif key := next((key for label, key in numbered.items() if re.search("Confirmar|Próxima", label)), None):
            self._type("go on", person, message, key)
        elif numbered and "Sua vez" in text:  # A hand with more subjects than a list holds.
            self._type("choose", person, message, numbered[min(numbered, key=lambda label: "✓" in label)])
        else:
            for verb in ("confirm", "ready", "accept", "order", "choose", "next"):
                if buttons := _moves(message, verb):
                    wanted = [button for button in buttons if "✓" not in _full_label(button)] or buttons
                    self._choose(verb, person, message, wanted[0])

    def _nonsense(self):
        return "".join(self.rng.choice("bdfgjlmptvz") + self.rng.choice("aiu") for _ in range(4))

    def _write(self, person, prompt, text):
        question = account.find_question(self.questions, text.partition("✍️")[2])
        if question not in self.rounds:
            cards = (reader for reader, card in reversed(self._cards[-2:]) if account.find_question([question], card))
            self.rounds[question] = BluffRound(question, next(cards, None))
        bluffs = self.rounds[question].bluffs
        if person not in bluffs:
            bluffs[person] = self._nonsense()
            words = " ".join([bluffs[person], *(self._nonsense() for _ in range(self.bluff_words - 1))])
            self._type("write", person, prompt, words)

    def _vote(self, person, ballot, text):
        text = text.partition("Qual é a verdadeira")[2]
        played = self.rounds[account.find_question([*self.rounds], shown(ballot))]
        if person is played.leader or person in played.votes:
            return
        texts = {letter: bare(choice) for letter, choice in _CHOICE.findall(text)}
        truth = max(texts, key=lambda at: SequenceMatcher(None, texts[at], bare(played.question.truth)).ratio())
        letter = self.rng.choice([truth] * (len(texts) // 2) + [*texts])
        authors = [author for author, word in played.bluffs.items() if word in texts[letter]]
        played.votes[person] = "truth" if letter == truth else authors
        if ballot.buttons:
            self._choose("vote", person, ballot, next(button for button in ballot.buttons if button.label == letter))
        else:
            self._type("vote", person, ballot, letter.lower())

    def _answer(self, person, message, text):
        question = account.find_question(self.questions, text.partition("❓")[2])
        if (question, person) in self.turns:
            return
        turn = self.turns[question, person] = Turn(person, question, self.rng.random() < 0.85)
        if options := _moves(message, "tap"):
            listed = re.findall(r"^\d\. (.*)$", text.partition("❓")[2], re.MULTILINE)
            labels = listed if len(listed) == len(options) else [_full_label(button) for button in options]
            fits = [label == question.answer for label in labels]
            self._choose("answer", person, message, options[fits.index(turn.right)])
        else:
            self._type("answer", person, message, question.answer if turn.right else self._nonsense())


def check(settings):
    """What `doctor` finds of WhatsApp."""

    async def check_and_close(connector):
        try:
            return await connector.check()
        finally:
            await connector.close()

    return asyncio.run(check_and_close(WhatsAppConnector(settings)))
