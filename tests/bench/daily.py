"""What the daily costs after many players: `python -m tests.bench.daily`.

Two databases take turns in one process, and each figure is a median, from an update to its last message.
The past players have all finished today's and yesterday's daily, and all from the group that is measured.
"""

import argparse
import gc
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from statistics import median

from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.storage.query import Query
from sabichao_core.daily.choosing import QUESTIONS
from sabichao_core.daily.days import WEEK, day_at, moment_of, monday_of
from tests.fakes.harness import AppHarness

FEW, TARGET, MOST_CALLS = 100, 1.2, 10
WITHOUT_EDITS = Traits(edits=False, toasts=False, groups=False, countdown=False, typed_choices=True)
PERSON_COLUMNS = {
    "person": "id",
    "challenge_player": "person_id",
    "daily_streak": "person_id",
    "daily_score": "person_id",
}


class World:
    def __init__(self, url, players):
        harness = self.harness = AppHarness(Traits(), WITHOUT_EDITS, url=url)
        self.times, self.admin = defaultdict(list), harness.person("Ana")
        self.group = harness.group(admins=[self.admin])
        zone = harness.database.zone
        self.monday = monday_of(day_at(harness.now, zone)) + WEEK
        for day in (self.monday - 1, self.monday):
            harness.now = moment_of(day, zone, 9)
            self.admin.say(self.group, "/diario")
            self.play(self.admin)
        self.admin.say(self.group, "/diario 8h")
        harness.run(lambda uow: self._copy_admin(uow, players - 1))
        self.times.clear()

    def _copy_admin(self, uow, copies):
        """Her rows, with other ids and with every score."""
        original = uow.people.at(self.admin.address).id
        for table, key in PERSON_COLUMNS.items():
            for row in Query(f"SELECT * FROM {table} WHERE {key} = :id").rows(uow.db, id=original):
                values = row._asdict()
                insert = Query(f"INSERT INTO {table} VALUES (:{', :'.join(values)})")
                varied = (
                    {key: original + n, "address": f"chat0:past{n}", "name": f"Pessoa {n}", "minus_points": -(n % 8)}
                    for n in range(1, copies + 1)
                )
                insert.many(uow.db, [values | each for each in varied])
        Query("UPDATE challenge_total SET people = people * :players").run(uow.db, players=copies + 1)

    def timed(self, name, job):
        before, start, cpu = self.harness.platforms[0].calls, time.perf_counter(), time.process_time()
        job()
        self.times[name].append((1000 * (time.perf_counter() - start), 1000 * (time.process_time() - cpu)))
        assert self.harness.platforms[0].calls > before, f"{name} sent nothing"

    def play(self, person):
        """Returns the sends and edits that it took."""
        before = person.platform.calls
        if person.platform.traits.groups:
            person.tap(self.group, "Jogar")
        else:
            person.whisper("/diario")
        for number in range(1, QUESTIONS + 1):
            self.harness.wait(1)
            tap = Tap(person.chat.last.buttons[0].data, person.chat.last.id)
            if person.platform.traits.groups:
                name = "An answer" if number < QUESTIONS else "The last answer, with the ending and the group's edit"
                self.timed(name, lambda tap=tap: person.send(person.chat, tap))
            else:
                person.send(person.chat, tap)
        assert f"/{QUESTIONS}" in person.chat.last.text, person.chat
        return person.platform.calls - before

    def round(self):
        harness = self.harness
        calls = self.play(harness.person("Bia"))
        harness.wait(15)
        self.timed("A group's standings", lambda: self.admin.say(self.group, "/diario"))
        again = Query("UPDATE daily_group SET due_at = 0, posted_day = 0, since_day = :day")
        harness.run(lambda uow: again.run(uow.db, day=self.monday))

        def sweep():
            harness.loop.run_until_complete(harness.runtime.deadlines.sweep())
            harness.settle()

        self.timed("The daily message, on a Monday", sweep)
        assert "👑" in self.group.last.text
        return calls


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=60)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        worlds = [World(f"sqlite:///{folder}/{n}.db", size) for n, size in enumerate((FEW, given.players))]
        for world in worlds:
            stack.enter_context(closing(world.harness))
        few = worlds[0]
        gc.freeze()  # As `serve` does.
        calls = max(world.round() for n in range(given.rounds) for world in worlds[:: -1 if n % 2 else 1])
        unedited = few.play(few.harness.person("Caio", platform=1))
    print(f"| Measure | {given.players:,} past players | {FEW} | Ratio | CPU alone | At most {TARGET} × |")
    print("|---|---|---|---|---|---|")
    for name in few.times:
        (small, small_cpu), (big, big_cpu) = (map(median, zip(*each.times[name], strict=True)) for each in worlds)
        ratio, cpu = big / small, big_cpu / small_cpu
        verdict = "met" if max(ratio, cpu) <= TARGET else "missed"
        print(f"| {name} | {big:.1f} ms | {small:.1f} ms | {ratio:.2f} × | {cpu:.2f} × | {verdict} |")
    verdict = "met" if max(calls, unedited) <= MOST_CALLS else "missed"
    print(
        f"\nSends and edits in a daily: {calls} from a group, {unedited} with no edits; at most {MOST_CALLS}, {verdict}"
    )


if __name__ == "__main__":
    main()
