"""Plays Enciclopédia's rounds as the rulebook tells them."""

from sabichao_core.games.enciclopedia.events import Ballot
from tests.fakes.table import FakeTable

TRUTH = object()


class Rounds(FakeTable):
    """The first name leads first, where a person does."""

    def __init__(self, names="L A B C D", game="enciclopedia", **options):
        super().__init__(game, names, **options)

    @property
    def round(self):
        return self.match.play.round

    @property
    def leader(self):
        return self.label(self.match.seat(self.round.leader)) if self.round.leader else None

    @property
    def ballot(self):
        return self.events(Ballot)[-1].choices

    @property
    def scored(self):
        return {name: points for name, points in self.points.items() if points}

    def pick(self):
        if self.phase == "pick":
            self.act(self.awaited[0], "pick", 0)
        return self

    def write(self, **answers):
        """Everyone awaited who is not named writes "de NAME"."""
        self.pick()
        for name in self.awaited:
            answer = answers.get(name, f"de {name}")
            self.act(name, "answer", self.round.question.key if answer is TRUTH else answer)
        return self

    def to_the_vote(self, **answers):
        self.write(**answers)
        if self.phase == "mark":
            self.act(self.awaited[0], "confirm")
        return self

    def letter_of(self, choice):
        return self.ballot.index(self.round.question.key if choice is TRUTH else choice.lower())

    def vote(self, **votes):
        """Each vote is TRUTH, or the name of whose bluff it goes to."""
        for name, choice in votes.items():
            self.act(name, "vote", self.letter_of(choice if choice is TRUTH else f"de {choice}"))
        return self

    def play_round(self):
        """Everyone finds the truth."""
        self.to_the_vote().vote(**dict.fromkeys(self.awaited, TRUTH))
        return self.read_on()

    def read_on(self):
        for name in self.awaited if self.phase == "read" else ():
            self.act(name, "ready")
        return self
