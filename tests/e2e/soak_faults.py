"""The soak's faults. Each is a generator that yields how many seconds to wait before it goes on."""

import itertools
import time
from dataclasses import dataclass

from tests.fakes.account import BLUFFING
from tests.fakes.together import database_of, full_disk, intake_settings


@dataclass(frozen=True)
class Climate:
    spell: float = 6.0  # Seconds that a fault lasts, roughly.
    outage: float = 60.0  # Seconds that the API is down the first time.
    cycles: int = 10**9  # Through every kind of fault, before all is calm.


class Script:
    def __init__(self, steps):
        self._steps, self._due = steps, 0.0

    def tick(self):
        if time.monotonic() >= self._due:
            wait = next(self._steps, float("inf"))
            self._due = time.monotonic() + wait

    def close(self):
        self._steps.close()


class Weather:
    """What hits every table: one fault of the network and one of the machine at a time, each kind in turn."""

    def __init__(self, telegram, product, rng, figures, climate):
        self._faults, self._product, self._rng, self._figures = telegram.faults, product, rng, figures
        self._spell = spell = climate.spell
        self.lull = False  # While it is set, no new fault begins.
        self._cycles, self._outages = climate.cycles, itertools.chain([climate.outage], itertools.repeat(spell))
        network = [self._flaky, self._flaky, self._twice_and_out_of_order, self._second_poller, self._api_down]
        machine = [self._sigkill, self._sigkill, self._locked_database, self._full_disk]
        self._scripts = [Script(self._in_turn(network, spell / 6)), Script(self._in_turn(machine, spell))]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for script in self._scripts:
            script.close()
        self._faults.clear()

    def tick(self):
        assert self._product.running, "the product stopped by itself"
        for script in self._scripts:
            script.tick()

    def _in_turn(self, spells, calm):
        for _ in range(self._cycles):
            for spell in self._rng.sample(spells, len(spells)):
                yield self._rng.uniform(0.2, 1) * calm
                while self.lull:
                    yield 0.2
                self._figures[spell.__name__.replace("_", " ").strip()] += 1
                yield from spell()

    def _flaky(self):
        self._faults.flaky, self._faults.hang = 0.2, self._rng.choice([0.1, 2]) * self._spell
        yield 2 * self._spell
        self._faults.flaky = 0.0

    def _twice_and_out_of_order(self):
        self._faults.twice, self._faults.disorder = True, 0.3
        self._faults.unparsable()
        yield 2 * self._spell
        self._faults.twice, self._faults.disorder = False, 0.0

    def _second_poller(self):
        self._faults.conflict = True
        yield self._spell / 2
        self._faults.conflict = False

    def _api_down(self):
        self._faults.down = True
        yield next(self._outages)
        self._faults.down = False

    def _sigkill(self):
        """It comes back polling or behind a webhook."""
        starts = self._product.output.count("serving as")
        self._product.restart(**intake_settings(webhook=self._rng.random() < 0.5))
        while self._product.output.count("serving as") == starts:
            yield 0.2

    def _locked_database(self):
        with database_of(self._product):
            yield self._spell * 2 / 3

    def _full_disk(self):
        with full_disk(self._product):
            yield self._spell / 2


class Mishaps:
    """What hits one table: a fault after every few moves, up to three."""

    def __init__(self, party, rng, figures):
        self._party, self._group, self._rng, self._figures = party, party.place.chat, rng, figures
        self._moves, self.so_far = 0, []
        party.on_move = self._count
        self._script = Script(self._run())
        self.tick = self._script.tick

    def _count(self, kind, person):
        self._moves += 1
        if kind in ("like", "next"):
            self._figures[f"taps on {kind}"] += 1

    def _run(self):
        party, rng = self._party, self._rng
        kinds = [self._429, self._kicked, self._muted, self._renamed, self._double_taps, self._noise, self._flooder]
        kinds += [self._closed_topic if party.place.in_topic else self._migration] * 2
        kinds += [] if party.game == "relampago" else [self._deleted_message]  # Its clock would run on meanwhile.
        if party.game in BLUFFING and 5 <= len(party.people) <= 10:
            yield from self._drop_out(leaves=rng.random() < 0.5)
        if party.game in BLUFFING:
            party.dress = lambda word: f"{word} <b>&/sair @fulano x.com\u202e"
        for kind in dict.fromkeys(rng.sample(kinds, 3)):
            after = self._moves + rng.randint(2, 6)
            while self._moves < after:
                yield 0
            self._note(kind.__name__.replace("_", " ").strip())
            yield from kind() or ()

    def _note(self, name):
        self._figures[name] += 1
        self.so_far.append(name)

    def _429(self):
        self._party.telegram.faults.flood(self._rng.choice([self._group, self._party.host.chat]), 3)

    def _kicked(self):
        self._group.kick_bot()
        yield 2
        self._group.restore_bot()

    def _muted(self):
        self._group.mute_bot()
        yield 2
        self._group.restore_bot()

    def _closed_topic(self):
        self._party.place.close()
        yield 2
        self._party.place.reopen()

    def _migration(self):
        self._group.migrate()

    def _renamed(self):
        if len(self._party.people) <= 10:  # Teams are told by their members' names.
            person = self._rng.choice(self._party.people)
            person.rename(f"<i>{person.name}</i> /r @x")

    def _double_taps(self):
        self._party.repeats = 2

    def _noise(self):
        if not self._party.place.in_topic:
            self._group.post_anonymously("/entrar")
            self._group.post_as_channel("/entrar")
        self._party.host.say(self._party.place, "/novo@otherbot master2")
        self._party.host.edit(self._party.host.say(self._party.place, "/regras"), "/encerrar")

    def _flooder(self):
        flooder = self._party.telegram.person("Zé")
        flooder.join(self._group)
        for _ in range(10):
            for command in ["/placar", "/ranking"] * 5:
                flooder.say(self._party.place, command)
            yield 0.1

    def _deleted_message(self):
        move = self._party.next_move()
        while not (move and move.message and move.message.chat is self._group):
            yield 0
            move = self._party.next_move()
        if self._party.host.chat.blocked:  # They have dropped out, and /continuar would have the table wait for them.
            return
        self._party.host.delete(move.message)
        self._party.host.say(self._party.place, "/continuar")

    def _drop_out(self, leaves):
        party = self._party
        while not (move := party.next_move("write")):
            yield 0
        if party.awaits_toast(move.person):  # That tap could arrive later, and bring them back.
            return
        party.drop_out(move)
        if leaves and move.person is not party.host:
            self._note("left the group")
            party.gone.add(move.person)
            move.person.leave(self._group)
        else:
            self._note("blocked")
            move.person.block()
