"""Scripted players who play any game through the fake Bot API, and keep their own account of the score.

    party = Party(telegram, "master4", "rodadas=2", people=3)   # Or people=[…], place=a group or a topic.
    play([party], meddle=lambda: ...)                           # `meddle` runs between moves.
    party.check()                                               # The 🏆 standings against their account, and secrets.

They act on every copy of a prompt and tap again when no toast comes, so they get through any fault. Phases are long
(`tempo=600` unless given), so nothing times out. `party.on_move = lambda kind, person: ...` runs after each move; kinds
are open, join, start, pick, write, confirm, vote, like, ready, next, choose, order, answer and accept.
`party.until("vote")` plays up to the first such move, and returns it unmade.
"""

import itertools
import re
import time
from collections import Counter
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from random import Random

from sabichao_adapters.chat.throttle import Throttle
from tests.fakes import account
from tests.fakes.account import BLUFFING, BluffRound, Team, Turn, bare
from tests.fakes.leaks import find_leaks

NAMES = ["Ana", "Beto", "Cida", "Duda", "Edu", "Fabi", "Gil", "Hugo", "Iara", "Juca"]
TAP_AGAIN_AFTER, LONGEST_TAP_WAIT = 2.0, 8.0
TEAMS_FROM = 11
_CHOICE = re.compile(r"^([A-Z]{1,2})\) (.*)$", re.MULTILINE)
_TEAM = re.compile(r"^👥 (Time \w+): (.*)$", re.MULTILINE)
_tables = itertools.count(1)


def _moves(message, verb):
    return [button for button in message.buttons if (button.data or "").split(":")[3:4] == [verb]]


def play(parties, timeout=120.0, meddle=None):
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    while waiting := [party for party in parties if not party.end]:
        if time.monotonic() > deadline:
            stuck = waiting[0]
            raise AssertionError(f"{len(waiting)} matches did not end. One of them:\n{stuck.transcript()[-9000:]}")
        moved = [party.step() for party in waiting]
        if meddle:
            meddle()
        if not any(moved):
            time.sleep(0.02)


@dataclass(eq=False)
class Move:
    kind: str
    person: object
    message: object = None  # What prompted it.
    button: object = None
    say: object = None  # Called instead of pressing a button.
    turn: Turn | None = None
    patience: float = TAP_AGAIN_AFTER


class Party:
    def __init__(self, telegram, game="enciclopedia", options="", *, people=3, place=None, seed=0, questions=None):
        if isinstance(people, int):  # Every third has met the bot before.
            names = [NAMES[n % 10] + "x" * (n // 10) for n in range(people)]
            people = [telegram.person(name, started=n % 3 == 0) for n, name in enumerate(names)]
        self.telegram, self.game, self.people, self.host = telegram, game, list(people), people[0]
        self.place = place or telegram.group(f"Mesa {next(_tables)}", *people, admins=[self.host])
        self.options = options if "tempo=" in options or "ritmo=" in options else f"{options} tempo=600".strip()
        if game in BLUFFING and "intervalo=" not in options:  # Its reveal's steps take real seconds.
            self.options += " intervalo=0"
        self.questions = questions or account.questions_of(game)
        self.rng, self.knowledge = Random(seed), 0.7 if game in ("master4", "relampago") else 0.9
        self.insight = 0.12  # How often they write the truth in Enciclopédia.
        self.mirth = 0.0  # How often each of them likes an answer of its reveal.
        self.rounds, self.turns = {}, {}  # By question, and by phase (with the person, in relampago).
        self.silent = set()  # People who do nothing for now.
        self.late = set()  # They stay out of the lobby.
        self.gone = set()  # They have left the match.
        self.called = {}  # By person, where the bot shows another name than theirs.
        self.teams = {}  # By person.
        self.repeats = 1  # Of each tap.
        self.dress = lambda word: word  # Makes a bluff of an invented word.
        self.on_move = lambda kind, person: None
        self.end = None
        self._cards, self._taps, self._once, self._dropped = {}, [], set(), set()
        self.held = False  # The bot was too busy to open their match.
        self._agenda = []
        self.ask_to_open()
        self._pace = Throttle(25, 4)
        self._first_said = {chat: len(chat.said) for chat in (self.place.chat, *(p.chat for p in self.people))}
        self._unread = dict(self._first_said)

    def ask_to_open(self):
        self.held, command = False, lambda: self.host.say(self.place, f"/novo {self.game} {self.options}")
        self._agenda.append(Move("open", self.host, say=command))

    def step(self):
        """Reads what is new and makes one move, if there is one to make."""
        with self.telegram.lock:
            if (move := self.next_move()) is None or not self._pace.allows(str(move.person.id), time.monotonic()):
                return False
            self.make(move)
        self.on_move(move.kind, move.person)
        return True

    def next_move(self, *kinds):
        with self.telegram.lock:
            self._read()
            self._tap_again()
            self._agenda = [
                m for m in self._agenda if m.person not in self.gone and not (m.message and m.message.deleted)
            ]
            ready = (m for m in self._agenda if self._can_act(m.person) and (not kinds or m.kind in kinds))
            return None if self.end else next(ready, None)

    def until(self, kind, beside=(), timeout=90.0):
        __tracebackhide__ = True
        deadline = time.monotonic() + timeout
        while True:
            with self.telegram.lock:
                if move := self.next_move(kind):
                    return move
                moved = sum(party.step() for party in (self, *beside))
            assert not self.end and time.monotonic() < deadline, f"no {kind} came:\n{self.transcript()[-9000:]}"
            time.sleep(0 if moved else 0.02)

    def make(self, move):
        """Makes one that `until` returned. Returns the tap, or what was said."""
        with self.telegram.lock:
            self._agenda.remove(move)
            if move.turn and not move.turn.answered:
                move.turn.answered = time.monotonic()
            if move.say:
                return move.say()
            taps = [move.person.press(move.message, move.button) for _ in range(self.repeats)]
            self._taps.append((move, taps[0]))
            return taps[0]

    def skip(self, move):
        self._agenda.remove(move)

    def drop_out(self, move):
        """Whoever was to make this move does not, nor any other."""
        self.silent.add(move.person)
        self._dropped.add(move.person)
        if move.kind == "write":
            played = list(self.rounds.values())[-1]
            if self.game == "nos" and move.person == played.leader:
                played.dropped = True
            else:
                del played.bluffs[move.person]

    def awaits_toast(self, person):
        return any(tap.person is person and not tap.answered for _, tap in self._taps)

    def seat(self, person):
        return self.teams.get(person, person)

    def expected(self):
        """Each seat's points by their own account."""
        if self.game in BLUFFING:
            return sum((played.points() for played in self.rounds.values()), Counter())
        if self.game == "relampago":
            return Counter({p: sum(2 * t.right for t in self.turns.values() if t.person is p) for p in self.people})
        return account.master_points(self.game, list(self.turns.values()), len(self.people) - len(self.gone))

    def check(self):
        __tracebackhide__ = True
        assert "🏆" in self.end.text, self.transcript()
        seats = list(dict.fromkeys(map(self.seat, self.people)))
        shown, expected = account.standings(self.end.text, seats, self.called), self.expected()
        if self.game == "relampago":  # They cannot tell who was first.
            firsts = len({turn.question for turn in self.turns.values() if turn.right})
            wrong = f"{shown} is not {expected} and {firsts} firsts\n{self.transcript()}"
            assert all(shown[seat] is not None and shown[seat] >= expected[seat] for seat in seats), wrong
            assert sum(shown.values()) == expected.total() + firsts, wrong
        else:
            wanted = {seat: None if seat in self.gone else expected[seat] for seat in seats}
            assert shown == wanted, f"{shown} != {wanted}\n{self.transcript()}"
        assert not (leaks := find_leaks(self)), f"{leaks}\n{self.transcript()}"

    def transcript(self):
        return "\n\n".join(chat.transcript() for chat in (self.host.chat, self.place))

    def said_in(self, place, start=None):
        """By the bot, in this match."""
        all_said = place.chat.said[self._first_said[place.chat] if start is None else start :]
        return [said for said in all_said if said.message is None or said.message.topic is place.in_topic]

    def held_the_card(self, person, question):
        return any(self.seat(person) == seat and question.text in text for seat, text in self._cards.values())

    def _can_act(self, person):
        topic = self.place.in_topic
        shut = self.place.chat.bot_status == "kicked" or (topic and topic.closed)
        return not (shut or person.chat.blocked or person in self.silent)

    def _press(self, kind, person, message, button, turn=None):
        if self._first(person, message, button.data or button.url):
            self._agenda.append(Move(kind, person, message, button, turn=turn))

    def _reply(self, kind, person, message, text, turn=None):
        if self._first(person, message):
            self._agenda.append(Move(kind, person, message, say=lambda: person.reply(message, text), turn=turn))

    def _tap_again(self):
        now, waiting = time.monotonic(), []
        for move, tap in self._taps:
            if tap.answered and "pausada" not in tap.text:
                continue
            if now - tap.time > move.patience:
                move.patience = min(2 * move.patience, LONGEST_TAP_WAIT)
                self._agenda.append(move)
            else:
                waiting.append((move, tap))
        self._taps = waiting

    def _first(self, *key):
        return key not in self._once and not self._once.add(key)

    def _read(self):
        in_teams = self.game in BLUFFING and len(self.people) - len(self.late) >= TEAMS_FROM
        private = [] if in_teams and not self.teams else [(person, person.chat) for person in self.people]
        new = []
        for reader, place in [(None, self.place), *private]:
            if (start := self._unread[place.chat]) < len(place.chat.said):
                new += [(said, reader) for said in self.said_in(place, start) if said.message]
                self._unread[place.chat] = len(place.chat.said)
        for said, reader in sorted(new, key=lambda pair: pair[0].time):
            self._react(said.message, reader)

    def _react(self, message, reader):
        for team, members in _TEAM.findall(message.text):
            self.teams |= {p: Team(team) for p in self.people if p.name in re.split(", | e ", members)}
        self._between_rounds(message, reader)
        if reader is None and any("/revanche" in (button.data or "") for button in message.buttons):
            self.end = message
        elif "Casa cheia" in message.text:
            self.held = True
        elif _moves(message, "start"):
            self._in_lobby(message)
        elif buttons := _moves(message, "pick"):
            self._cards[buttons[0].data] = self.seat(reader), message.text.replace("\u2060", "")
            self._press("pick", reader, message, Random(buttons[0].data).choice(buttons + _moves(message, "swap")))
        elif "✍️" in message.text:
            self._write(reader, message)
        elif buttons := _moves(message, "confirm"):
            self._press("confirm", reader, message, buttons[0])
        elif _moves(message, "vote"):
            self._vote(message, reader)
        elif "❓" in message.text:
            self._answer(message, reader)
        else:
            self._choose(message, reader)

    def _between_rounds(self, message, reader):
        for person in self.people if self.mirth and (buttons := _moves(message, "like")) else ():
            if self._first("like", person, message) and self.rng.random() < self.mirth:
                self._press("like", person, message, self.rng.choice(buttons))
        if "intervalo=manual" in self.options and reader in (None, self.host) and (buttons := _moves(message, "next")):
            self._press("next", self.host, message, buttons[0])

    def _in_lobby(self, message):
        expected = [person for person in self.people if person not in self.late]
        robots = int(found[1]) if (found := re.search(r"robos=(\d)", self.options)) else 0
        if f"Na mesa ({len(expected) + robots})" in message.text:
            self._press("start", self.host, message, _moves(message, "start")[0])
        else:
            for person in expected[1:]:
                self._press("join", person, message, _moves(message, "join")[0])

    def _choose(self, message, reader):
        for person in self.people if (buttons := _moves(message, "ready")) else ():
            self._press("ready", person, message, buttons[0])
        for person in self.people if (buttons := _moves(message, "order")) else ():
            for button in buttons:
                self._press("order", person, message, button)
        if (buttons := _moves(message, "choose")) and (person := reader or next(reversed(message.mentioned), None)):
            self._press("choose", person, message, next((b for b in buttons if "✓" not in b.label), buttons[0]))
        if buttons := _moves(message, "accept"):
            self._press("accept", list(self.turns.values())[-1].person, message, buttons[0])

    def _nonsense(self):
        word = "".join(self.rng.choice("bdfgjlmptvz") + self.rng.choice("aiu") for _ in range(6))
        self.telegram.secrets.add(word)
        return word

    def _write(self, person, prompt):
        question, seat = account.find_question(self.questions, prompt.text.partition("✍️")[2]), self.seat(person)
        if question not in self.rounds:
            leaders = [leader for leader, text in list(self._cards.values())[-1:] if question.text in text]
            answered = replace(question, answer=self._nonsense()) if self.game == "nos" else question
            self.rounds[question] = BluffRound(answered, next(iter(leaders), None))
        played = self.rounds[question]
        if person in self._dropped:
            return
        if "É sobre você" in prompt.text:
            played.leader = seat
        elif seat not in played.bluffs:
            knows = seat != played.leader and self.rng.random() < self.insight
            played.bluffs[seat] = None if knows else self._nonsense()
        word = played.bluffs.get(seat)
        self._reply("write", person, prompt, self.dress(word) if word else played.question.truth)

    def _whole(self, ballot, place):
        """With the pieces before it, if it was cut."""
        text, earlier = ballot.text, [s.text for s in self.said_in(place) if s.message and s.time < ballot.time]
        while "Qual é a verdadeira?" not in text:
            text = f"{earlier.pop()}\n{text}"
        return text[text.index("Qual é a verdadeira?") :]

    def _vote(self, ballot, reader):
        """Only those whose phone told them of it do."""
        played, whole = list(self.rounds.values())[-1], self._whole(ballot, reader.chat if reader else self.place)
        if account.find_question([played.question], whole) is None:
            return  # A second copy of an earlier ballot.
        texts = {letter: bare(text) for letter, text in _CHOICE.findall(whole)}
        truth = max(texts, key=lambda at: SequenceMatcher(None, texts[at], bare(played.question.truth)).ratio())
        for person in [reader] if reader else ballot.notified:
            seat = self.seat(person)
            letter = Random(f"{played.question.id} {getattr(seat, 'id', seat.name)}").choice([truth, *texts])
            authors = [author for author, word in played.bluffs.items() if word and word in texts[letter]]
            played.votes[seat] = "truth" if letter == truth else authors
            self._press("vote", person, ballot, next(b for b in ballot.buttons if b.label == letter))

    def _answer(self, message, reader):
        asked = message.text.partition("❓")[2].replace("\u2060", "")
        question, options = account.find_question(self.questions, asked), _moves(message, "tap")
        everyone = self.game == "relampago"
        phase = question if everyone else _moves(message, "pass")[0].data
        for person in [reader] if reader else self.people if everyone else message.mentioned[-1:]:
            token = account.token_on_turn(asked.partition("\n")[0], question) if self.game == "master1" else ""
            fresh = Turn(person, question, self.rng.random() < self.knowledge, token)
            turn = self.turns.setdefault((phase, person), fresh)
            if options:
                numbered = re.findall(r"^\d\. (.*)$", asked, re.MULTILINE)
                labels = numbered if len(numbered) == len(options) else [button.label for button in options]
                fits = [label == question.answer for label in labels]
                self._press("answer", person, message, options[fits.index(turn.right)], turn)
            elif reader or not everyone:
                self._reply("answer", person, message, question.answer if turn.right else self._nonsense(), turn)
            elif not person.chat.started:
                self._press("answer", person, message, next(button for button in message.buttons if button.url))
