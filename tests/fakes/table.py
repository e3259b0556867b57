"""A match on the pure core, with a fake clock, a made-up deck and a literal judge. People go by name."""

from dataclasses import replace

from sabichao_core.cards import SUBJECTS, Deck, DeckInfo, Question, Verdict
from sabichao_core.dealing import DeckDealer, InMemorySeenQuestions
from sabichao_core.games.registry import GAMES
from sabichao_core.remarks import Refused
from sabichao_core.table import engine, timing
from sabichao_core.table.inputs import Recorded
from sabichao_core.table.match import Action, Stage
from sabichao_core.table.view import view


def bluff_deck(cards=30):
    questions = [
        Question(
            f"q{n}", f"Por que o enigma {n}?", f"Explicação completa {n}.", card=n // 3 + 1,
            key=f"verdade {n}", bluffs=tuple(f"blefe da casa {n}{x}" for x in "abc"),
        )
        for n in range(3 * cards)
    ]  # fmt: skip
    return Deck("test/enciclopedia", "test", "pt", tuple(questions))


def quiz_deck(each=40):
    questions = [
        Question(
            f"{s}{n}", f"Pergunta {s}{n}?", f"certa {s}{n}", subject=s, wrong=tuple(f"errada {s}{n}{x}" for x in "abc")
        )
        for s in SUBJECTS
        for n in range(each)
    ]
    return Deck("test/master", "test", "pt", tuple(questions))


def about_us_deck():
    """Its answers are never used, so a search for secrets finds one only where it is planted."""
    prompts = (replace(q, text=f"Qual é o enigma {q.id[1:]} de {{nome}}?") for q in bluff_deck().questions)
    return Deck("test/nos", "test", "pt", tuple(prompts))


def deck_for(game):
    return {"enciclopedia": bluff_deck, "nos": about_us_deck, "master": quiz_deck}[game.deck]()


class LiteralJudge:
    """Right for the very words, unsure of anything with "talvez"."""

    def short(self, question, guess, language):
        if "talvez" in guess:
            return Verdict.UNSURE
        return Verdict.RIGHT if guess == question.truth else Verdict.WRONG

    long = short

    def even_out(self, question, answers, language):
        return [answer.lower().rstrip(".!") for answer in answers]


class FakeTable:
    """The first name hosts and starts. Prompts are delivered at once, unless `delivering` is off."""

    def __init__(self, game, names, *, deck=None, seed=1, start=True, memory=None, pauses=False, **options):
        self.game, self.now, self.delivering = GAMES[game], 1000.0, True
        self.ids, self.notices, self.steps = {}, [], []
        deck = deck or deck_for(self.game)
        self._dealer = DeckDealer(deck, memory or InMemorySeenQuestions())
        host, *others = names.split()
        typed = {name: str(value) for name, value in options.items()}
        opening = engine.Opening(1, game, DeckInfo.of(deck), seed, self.id(host), typed, pauses=pauses)
        self._take(engine.open_match(self.game, opening, self.now))
        for name in others:
            self.act(name, "join")
        if start:
            self.act(host, "starter")
            self.act(host, "start")

    def id(self, name):
        return self.ids.setdefault(name, len(self.ids) + 1)

    def name(self, person):
        return next(name for name, known in self.ids.items() if known == person)

    def label(self, seat):
        return f"robot{seat.robot}" if seat.robot else f"team{seat.team}" if seat.team else self.name(seat.members[0])

    def act(self, name, verb, value="", **more):
        """Raises `Refused` as the rules return it."""
        return self._apply(Action(verb, self.id(name), str(value), **more))

    def refusal(self, name, verb, value="", **more):
        """Why that is refused, or None."""
        try:
            self.act(name, verb, value, **more)
        except Refused as refused:
            return refused.reason
        return None

    def system(self, verb, value=""):
        return self._apply(Action(verb, value=str(value)))

    def wait(self, seconds):
        until = self.now + seconds
        while (due := timing.due(self.match)) is not None and due <= until:
            self.now = max(self.now, due)
            self.system("alarm")
        self.now = until

    def time_out(self):
        self.wait(self.match.phase.deadline - self.now)

    def view(self, name=None):
        """With no name, a screen's."""
        return view(self.game, self.match, name and self.id(name))

    def events(self, kind, to=...):
        """All so far of that class; with `to`, only those for that name, or for None, the table."""
        wanted = self.id(to) if isinstance(to, str) else to
        return [n.event for n in self.notices if isinstance(n.event, kind) and wanted in (..., n.to)]

    @property
    def phase(self):
        return self.match.phase.name if self.match.phase else None

    @property
    def awaited(self):
        return [self.name(person) for person in self.match.awaited()]

    @property
    def over(self):
        return self.match.stage is Stage.OVER

    @property
    def points(self):
        standings = sorted(self.view()["standings"], key=lambda standing: standing["seat"])
        return {self.label(self.match.seat(standing["seat"])): standing["points"] for standing in standings}

    @property
    def winners(self):
        return [self.label(self.match.seat(seat)) for seat in self.match.winners]

    def _apply(self, action):
        return self._take(engine.apply(self.game, self.match, action, self.now, Recorded(self._dealer, LiteralJudge())))

    def _take(self, step):
        if isinstance(step, Refused):
            raise step
        self.match = step.match
        self.notices += step.notices
        self.steps.append(step)
        if self.delivering and self.match.phase and any(notice.prompt for notice in step.notices):
            self.system("delivered", self.match.phase.number)
        if step.refusal and not step.remark:
            raise step.refusal
        return step
