"""How much of an Enciclopédia match is the reveal's pauses: `python -m tests.bench.reveal_length`."""

from collections import Counter
from random import Random

from tests.fakes.table import FakeTable

MATCHES = 40
# The range of seconds that one person takes. They are guesses: nobody has timed real players.
TAKES = {"pick": (5, 25), "write": (15, 75), "mark": (5, 15), "vote": (5, 30), "read": (5, 15)}
PAUSES = ("unmask", "laugh")


def seconds_by_phase(people, seed, haste):
    table = FakeTable("enciclopedia", " ".join(map(str, range(people))), seed=seed, pauses=True)
    rng, spent = Random(seed), Counter()
    while not table.over:
        phase, began = table.phase, table.now
        if phase in PAUSES:
            table.time_out()
        else:
            for seconds, name in sorted((rng.uniform(*TAKES[phase]) / haste, name) for name in table.awaited):
                table.wait(began + seconds - table.now)
                moves = table.view(name)["moves"]
                move = rng.choice(moves) if phase == "vote" else moves[0]
                table.act(name, move["verb"], f"blefe de {name}" if move["value"] is None else move["value"])
        spent[phase] += table.now - began
    return spent


def main():
    print("| People | Minutes without the pauses | Longer by | With players twice as quick |\n|---|---|---|---|")
    for people in (2, 4, 6, 9):
        minutes, shares = [], []
        for haste in (1, 2):
            spent = sum((seconds_by_phase(people, seed, haste) for seed in range(MATCHES)), Counter())
            paused = sum(spent[phase] for phase in PAUSES)
            minutes.append((spent.total() - paused) / MATCHES / 60)
            shares.append(paused / (spent.total() - paused))
        print(f"| {people} | {minutes[0]:.0f} | {shares[0]:.1%} | {shares[1]:.1%} |")


if __name__ == "__main__":
    main()
