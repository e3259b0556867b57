"""Matches of every game through the real `serve`, under every fault at once and random SIGKILLs.

    python -m tests.e2e.soak --matches 200 --seed 1

The seed picks the tables and the faults. What they hit also depends on timing and on the product's own shuffles.
"""

import argparse
import sys
import time
from collections import Counter
from functools import partial
from random import Random

from tests.e2e.soak_faults import Climate, Mishaps, Weather
from tests.fakes.account import BLUFFING
from tests.fakes.party import NAMES, Party
from tests.fakes.together import database_of, logged, staged

AT_ONCE = 24
STUCK_AFTER = 180  # Seconds with no move, beyond the longest outage. Every fault gives a clock its time back.
LULL_AFTER = 45  # Seconds. Faults that never let up would rightly stop a clock for ever.
ASK_AFTER, MOST_ASKS = (
    20,
    6,
)  # Seconds and times: a host who is told that the bot is full tries again, but not for ever.
# Each game's options, and its numbers of people.
GAMES = {
    "enciclopedia": (
        ["casas=6 intervalo=1", "casas=6 voto=aberto intervalo=3", "casas=5 lider=bot intervalo=1"],
        [1, 2, 3, 4, 5, 5, 6, 12],
    ),
    "nos": (["casas=6 intervalo=1", "casas=5 voto=aberto intervalo=3"], [3, 4, 5, 5, 6, 12]),
    "master1": (["", "respostas=opcoes", "fichas=2"], [2, 3]),
    "master2": (["meta=3", "meta=3 respostas=opcoes"], [2, 3, 4]),
    "master3": (["meta=3", "meta=3 respostas=opcoes"], [2, 3, 4]),
    "master4": (["rodadas=3", "rodadas=3 respostas=opcoes"], [3, 4, 5]),
    "relampago": (
        ["rodadas=4 tempo=12", "rodadas=4 tempo=12 respostas=texto", "rodadas=4 tempo=12 intervalo=manual"],
        [1, 3, 6],
    ),
}


class Table:
    def __init__(self, telegram, game, rng, figures):
        options, size = (rng.choice(choices) for choices in GAMES[game])
        names = [NAMES[n % 10] + "x" * (n // 10) for n in range(size)]
        # In Relâmpago the clock would not wait for a stranger's way to the private chat.
        people = [telegram.person(name, started=n % 3 == 0 or game == "relampago") for n, name in enumerate(names)]
        group = telegram.group("Mesa", *people, admins=people[:1], kind=rng.choice(["group", "group", "forum"]))
        place = group.topic("Jogos") if group.kind == "forum" else group
        self.party = Party(telegram, game, options, people=people, place=place, seed=rng.random())
        self.party.mirth = 0.4
        self.mishaps = Mishaps(self.party, Random(rng.random()), figures)
        self.moved_at, self.asked_again, self.figures = time.monotonic(), 0, figures

    def __str__(self):
        return f"{self.party.game} {self.party.options} for {len(self.party.people)}, after {self.mishaps.so_far}"

    def step(self):
        with self.party.telegram.lock:
            self.mishaps.tick()
            if self.party.held and self.asked_again < MOST_ASKS and time.monotonic() - self.moved_at > ASK_AFTER:
                self.asked_again += 1
                self.figures["held, and asked again"] += 1
                self.party.ask_to_open()
            if moved := self.party.step():
                self.moved_at = time.monotonic()
        return moved

    @property
    def waits_for_its_clock(self):
        """Only Relâmpago's phases and a reveal's steps end by the clock here."""
        return self.party.game in ("relampago", *BLUFFING) and time.monotonic() - self.moved_at > LULL_AFTER

    def verdict(self, patience):
        """None while it goes on; then what is wrong with it, if anything."""
        if not self.party.end:
            stuck = time.monotonic() - self.moved_at > patience
            return f"STUCK: {self}\n{self.party.transcript()}" if stuck else None
        try:
            self.party.check()
        except AssertionError as error:
            return f"WRONG: {self}\n{error}"
        return ""


def soak(matches, seed, climate, report=lambda line: None, real_limits=False):
    """Returns the problems, and counts of what happened."""
    rng, figures, problems, tables = Random(seed), Counter(), [], []
    to_play = [list(GAMES)[n % len(GAMES)] for n in range(matches)]
    with staged(seed=seed, real_limits=real_limits) as (telegram, product):
        with Weather(telegram, product, Random(rng.random()), figures, climate) as weather:
            while to_play or tables:
                while to_play and len(tables) < AT_ONCE:
                    tables.append(Table(telegram, to_play.pop(), rng, figures))
                weather.lull = any(table.waits_for_its_clock for table in tables)
                weather.tick()
                if not sum(table.step() for table in tables):
                    time.sleep(0.02)
                for table in list(tables):
                    if (verdict := table.verdict(climate.outage + STUCK_AFTER)) is not None:
                        tables.remove(table)
                        figures[f"matches of {table.party.game}"] += 1
                        problems += [verdict] if verdict else []
                        report(f"{matches - len(to_play) - len(tables)}/{matches} {verdict or table}")
        telegram.wait_for(lambda: not telegram.pending)
        problems += _left_behind(product, matches)
        figures["calls answered"] = len(telegram.calls())
        figures["calls failed on purpose"] = sum(event.kind == "fails" for event in telegram.log)
    return problems, figures


def _left_behind(product, matches):
    with database_of(product) as database:
        opened, ended = database.execute("SELECT COUNT(*), COUNT(ended_at) FROM game_match").fetchone()
    if (opened, ended) != (matches, matches):
        yield f"{opened} matches were opened and {ended} ended, not {matches}"
    yield from (f"logged: {line}" for line in logged(product, "ERROR") if "update that cannot be read" not in line)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--real-limits", action="store_true", help="keep the default sending budget, and enforce it")
    asked, began = parser.parse_args(), time.monotonic()
    problems, figures = soak(asked.matches, asked.seed, Climate(), partial(print, flush=True), asked.real_limits)
    for name, count in sorted(figures.items()):
        print(f"{count:7} {name}")
    for problem in problems:
        print(problem.partition("\n")[0])
    print(f"{asked.matches} matches in {time.monotonic() - began:.0f} s, {len(problems)} problems")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
