"""The players' own account of a match, scored by the rulebook without any of the product's code."""

import re
from collections import Counter
from dataclasses import dataclass, field

from sabichao_adapters.decks.files import builtin_deck
from sabichao_core.words import fold

RING = ("AR", "CI", "CO", "EN", "ES", "GE", "H", "HN", "V")
SUBJECT_NAMES = ("Artes", "Ciências", "Cotidiano", "Entretenimento", "Esporte", "Geografia", "História",
                 "História natural", "Variedades")  # fmt: skip
OWN_TRACK, CENTRE = 4, 13
BLUFFING = ("enciclopedia", "nos")
NAME = "{nome}"  # In a prompt of `nos`.


def bare(text):
    return " ".join(re.findall(r"[^\W_]+", fold(text).replace("\u2060", "")))


def find_question(questions, text):
    """The one that a message repeats; of two that begin alike, the longer."""
    shown = re.sub("[_\u2060\N{MODIFIER LETTER LOW MACRON}]", "", text)  # Platforms differ in how they show a blank.
    found = (q for q in questions if all(part in shown for part in q.text.replace("_", "").split(NAME)))
    return max(found, key=lambda q: len(q.text), default=None)


def questions_of(game, language="pt"):
    return builtin_deck(f"{language}/{game if game in BLUFFING else 'master'}").questions


@dataclass(frozen=True)
class Team:
    name: str


@dataclass
class BluffRound:
    """A person here stands for their seat, which may be a `Team`."""

    question: object
    leader: object = None
    bluffs: dict = field(default_factory=dict)  # By person: an invented word, or None for the truth itself.
    votes: dict = field(default_factory=dict)  # By person: "truth", or the authors of what they voted for.
    dropped: bool = False  # Whoever it was about told no truth.

    def points(self):
        if self.dropped:
            return Counter()
        close = [person for person, word in self.bluffs.items() if word is None]
        earned = Counter(dict.fromkeys(close, 3))
        for voter, choice in self.votes.items():
            if choice == "truth":
                earned[voter] += 2
            elif voter not in choice:
                earned.update(author for author in choice if author != self.leader)
        if self.leader and self.votes and "truth" not in self.votes.values():
            earned[self.leader] += 3
        return earned


@dataclass
class Turn:
    person: object
    question: object
    right: bool
    token: str = ""  # In master1, the subject of the token on turn.
    answered: float | None = None  # time.monotonic()


def token_on_turn(heading, question):
    named = re.search(r"entrada de ([\w ]*\w)", heading)
    return RING[SUBJECT_NAMES.index(named[1])] if named else question.subject


def master_points(game, turns, seats):
    """None for master1 unless the turns name their tokens: a ride moves tokens that answered nothing."""
    pads = {turn.person: Counter() for turn in turns}
    for turn in turns:
        pads[turn.person][turn.question.subject] += turn.right
    if game == "master2":
        return Counter({person: max(pad.values()) for person, pad in pads.items()})
    if game == "master3":
        return Counter({person: len(+pad) for person, pad in pads.items()})
    if game == "master1":
        return _points_of_master1(turns) if all(turn.token for turn in turns) else None
    return _points_of_master4(turns, seats)


def _points_of_master1(turns):
    steps, stacks = Counter(), {subject: [] for subject in RING}
    for token in (turn.token for turn in turns if turn.right):
        space = next((space for space, stack in stacks.items() if token in stack), None)
        steps[token] += 1
        if steps[token] == OWN_TRACK:
            stacks[_after(token)].append(token)
        elif space and steps[token] < CENTRE:
            at = stacks[space].index(token)
            for rider in stacks[space][at + 1 :]:
                steps[rider] = OWN_TRACK if rider == space else steps[rider] + 1
            stacks[_after(space)] += stacks[space][at:]
            del stacks[space][at:]
    return Counter({turn.person: max(steps[t.token] for t in turns if t.person is turn.person) for turn in turns})


def _after(subject):
    return RING[(RING.index(subject) + 1) % len(RING)]


def _points_of_master4(turns, seats):
    earned, in_round = Counter(), []
    for turn in turns:
        if len(in_round) == seats or turn.person in [earlier.person for earlier in in_round]:
            in_round = []
        earned[turn.person] += turn.right * (1 if in_round and not in_round[-1].right else 2)
        in_round.append(turn)
    return earned


def standings(text, people, called=None):
    """The points that the last lines of a message give each of these people. `called` overrides their names."""
    lines = text.replace("\u2060", "").splitlines()
    found = {}
    for person in people:
        names = [called[person]] if person in (called or ()) else [person.name, *getattr(person, "former_names", ())]
        pattern = rf"^\S+ ({'|'.join(map(re.escape, names))}): \d+$"
        line = next((line for line in reversed(lines) if re.search(pattern, line)), None)
        found[person] = int(line.rsplit(" ", 1)[1]) if line else None
    return found
