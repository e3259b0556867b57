"""People who do anything: they make a move of their view, tap any button ever sent, type, leave and fall silent."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.rendering import MODES, RenderContext
from sabichao_adapters.chat.wording import render
from sabichao_adapters.storage import codec
from sabichao_core.cards import NAME_SLOT, DeckInfo
from sabichao_core.dealing import DeckDealer, InMemorySeenQuestions
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.matches import Entry
from sabichao_core.remarks import Refused
from sabichao_core.table import engine, timing
from sabichao_core.table.game import ANSWER
from sabichao_core.table.inputs import Recorded
from sabichao_core.table.match import Action, Match, Stage
from sabichao_core.table.view import Views
from tests.fakes.table import LiteralJudge, deck_for

CONTROL = ["pause", "resume", "resume", "void", "board", "show", "pass", "join", "join", "leave", "remove", "next"]
JUNK = ["", "0", "1", "7", "-1", "99999", "x", "²", "casas=1", "\0"]
STRANGER = 999  # Never acts.
MOST_VIEWERS = 8  # At a larger table, a different few are looked at in each step.


@dataclass
class Moment:
    """One accepted action, and what came of it."""

    action: Action | None
    match: Match
    messages: list  # Each with its notice.
    views: dict  # By viewer. None is the screen.


class RandomPlay:
    """Every step saves and reloads the match and its events, words them, and takes the viewers' views."""

    def __init__(self, game, people, options, seed):
        self.game, self.rng, self.now = GAMES[game] if isinstance(game, str) else game, Random(seed), 0.0
        self.cards = deck_for(self.game)
        self.questions = {question.id: question for question in self.cards.questions}
        self.say, self.traits = words(("pt", "en")[seed % 2]), Traits(edits=seed % 3 > 0)
        self._dealer = DeckDealer(self.cards, InMemorySeenQuestions())
        self.log, self.moments = [], []
        self.messages = []  # Each with its reader, or None for the table.
        self.people = list(range(1, people + 3))  # The last two are not in the lobby.
        self.written = defaultdict(set)  # By how many questions had been asked: each text or choice, and whose it is.
        opening = engine.Opening(1, self.game.name, DeckInfo.of(self.cards), seed, 1, options, pauses=seed % 4 != 3)
        opened = engine.open_match(self.game, opening, self.now)
        assert not isinstance(opened, Refused), opened
        self._keep(opened, Entry(self.now, opening=opening))
        for person in self.people[1:people]:
            assert self.act(Action("join", person))
        assert self.act(Action("start", 1))

    @property
    def stopped(self):
        return self.state.stage is Stage.OVER or self.state.pause is not None

    def attempt(self, match, action):
        """What would come of an action, without it happening."""
        inputs = Recorded(DeckDealer(self.cards, InMemorySeenQuestions()), LiteralJudge())
        return engine.apply(self.game, match, action, self.now, inputs)

    def act(self, action):
        inputs = Recorded(self._dealer, LiteralJudge())
        step = engine.apply(self.game, self.state, action, self.now, inputs)
        if isinstance(step, Refused):
            remark = step.reason, step.facts
        else:
            remark = step.remark and (step.remark.key, step.remark.facts)
            self._keep(step, Entry(self.now, action=action, inputs=tuple(inputs.log)))
        if remark and "text" not in remark[1]:
            assert len(markup.plain(self.say.remark(*remark))) <= 200
        return not isinstance(step, Refused)

    def _keep(self, step, entry):
        self.state = codec.load_match(self.game.name, codec.FORMAT, codec.dump_match(step.match))
        assert self.state == step.match
        self.log.append(codec.dump_entry(entry))
        messages = [(notice, message) for notice in step.notices if (message := self._word(notice))]
        self.messages += [(notice.to, message) for notice, message in messages]
        views = Views(self.game, self.state)
        self.moments.append(Moment(entry.action, self.state, messages, {v: views.of(v) for v in self._viewers()}))

    def _word(self, notice):
        event = codec.load_event(notice.event.kind, codec.FORMAT, codec.dump_event(notice.event))
        assert event == notice.event
        names, mode = {person: f"P{person}" for person in self.people}, MODES[notice.importance]
        ctx = RenderContext(
            self.say, self.traits, self.now, 1, notice.token, mode, self.now + 9, notice.to, names=names
        )
        return render(event, ctx)

    def _viewers(self):
        some = self.people if len(self.people) <= MOST_VIEWERS else Random(len(self.log)).sample(self.people, 3)
        return dict.fromkeys([None, STRANGER, self.state.host, *self.state.awaited()[:1], *some])

    def let_time_pass(self):
        state = self.state
        if state.phase and state.phase.deadline is None and not state.pause:
            self.act(Action("delivered", value=str(state.phase.number)))
        else:
            self.now = max(self.now, timing.due(state))
            self.act(Action("alarm"))

    def move(self):
        rng, state = self.rng, self.state
        self.now += 0.01
        person = rng.choice(state.awaited() if state.awaited() and rng.random() < 0.8 else self.people)
        moves, roll = Views(self.game, state).personal(person)["moves"], rng.random()
        if state.pause and roll < 0.5:
            self.act(Action("resume", state.host))
        elif roll < 0.15 and not state.pause:
            self.let_time_pass()
        elif roll < 0.19:
            self.act(Action(rng.choice(CONTROL), person, str(rng.choice([*self.people[:4], "anterior"]))))
        elif roll < 0.2:
            self.act(Action(rng.choice(["unreachable", "lost"]), value=str(person)))
        elif roll < 0.25:
            self._type(person, ANSWER)
        elif roll < 0.8 and moves:
            move = rng.choice([moves[0], rng.choice(moves)])
            if move["value"] is None:
                self._type(person, move["verb"])
            else:
                self._choose(person, move["verb"], move["value"], state.phase.token, moves)
        else:
            self._tap(person, moves)

    def _type(self, person, verb):
        asked, text = self.state.asked, f"{self.rng.choice(['talvez ', '', ''])}invento{len(self.log)}z"
        # With many writers, a fair chance for each would make every round the same.
        if asked and self.rng.random() < 0.6 / max(1, len(self.state.phase.waiting) if self.state.phase else 1):
            question = self.questions[asked[-1]]
            text = text if NAME_SLOT in question.text else question.truth  # That one's truth is what a player types.
        self.written[len(asked)].add((text, person))
        self.act(Action(verb, person, text if self.rng.random() < 0.95 else self.rng.choice(JUNK)))

    def _choose(self, person, verb, value, token, moves):
        chosen = {move["label"] for move in moves if (move["verb"], move["value"]) == (verb, value)}
        self.written[len(self.state.asked)] |= {(label, person) for label in chosen}
        self.act(Action(verb, person, value, token))

    def _tap(self, person, moves):
        rng = self.rng
        menus = [m.buttons for reader, m in self.messages[-60:] if m.buttons and reader in (None, person)]
        rows = (menus[-1] if rng.random() < 0.7 else rng.choice(menus)) if menus else ()
        buttons = [move for row in rows for button in row if (move := payloads.read_move(button.data))]
        assert all(len(button.data.encode()) <= 64 for row in rows for button in row)
        if buttons:
            button = rng.choice(buttons)
            self._choose(
                person, button.verb, button.value if rng.random() < 0.9 else rng.choice(JUNK), button.token, moves
            )
