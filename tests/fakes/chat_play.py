"""People in the in-process `AppHarness` who play any game to its end, by the moves of their views."""

from random import Random

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.inbound import Tap
from sabichao_core.games.registry import GAMES
from sabichao_core.table.match import Stage
from sabichao_core.table.view import view

KNOWS = 0.75
BLUFFS = (
    "Um peixe que só nada de costas em noite de lua cheia",
    "Para espantar os pombos da catedral",
    "Dança típica do interior da Hungria",
    "O apelido da sogra de Dom Pedro",
    "Porque o rei tinha medo de escada",
    "Ferramenta de descascar jabuticaba",
)


class ChatPlay:
    """The first name hosts. With no `group` they join by code. Now and then someone lets the time run out."""

    def __init__(self, harness, game, names, options="", group=True, seed=1):
        self.harness, self.game, self.rng = harness, GAMES[game], Random(seed)
        self.people = [harness.person(name) for name in names]
        self.host, *guests = self.people
        self.table = harness.group(admins=[self.host]) if group else self.host.chat
        self.host.say(self.table, f"/novo {game} {options}")
        lobby = self.table.find("Começar")
        self.id = payloads.read_move(lobby.buttons[0].data).match
        for guest in guests:
            guest.tap(lobby, "Entrar") if group else guest.whisper(f"/entrar {self._code}")
        self.host.tap(self.table, "Começar")
        self._by_id = {harness.run(lambda uow, p=p: uow.people.at(p.address).id): p for p in self.people}

    @property
    def _code(self):
        return self.harness.rows("SELECT code FROM game_table WHERE match_id = :id", id=self.id)[0].code

    @property
    def match(self):
        return self.harness.run(lambda uow: uow.matches.get(self.id))

    @property
    def messages(self):
        chats = dict.fromkeys([self.table, *(person.chat for person in self.people)])
        return [sent for chat in chats for sent in chat.sent]

    def step(self):
        """One move, or the rest of the phase's time."""
        match = self.match
        able = [(p, moves) for p in match.awaited() or match.players if (moves := view(self.game, match, p)["moves"])]
        if match.pause:
            self.host.say(self.table, "/continuar")
        elif not able or (match.phase.full_time and self.rng.random() < 1 / len(able)) or self.rng.random() < 0.02:
            self.harness.wait(match.phase.deadline - self.harness.now + 0.01)
        else:
            self._move(match, *self.rng.choice(able))

    def _move(self, match, mover, moves):
        person = self._by_id[mover]
        alike = [move for move in moves if move["verb"] == moves[0]["verb"]]
        move = alike[0] if self.rng.random() < 0.3 else self.rng.choice(alike)
        asked = getattr(match.play, "open", None) or getattr(match.play, "round", None)
        knows = self.game.deck == "master" and match.phase.name == "ask" and self.rng.random() < KNOWS
        move = next((m for m in alike if knows and m["label"] in asked.question.right_options), move)
        if move["value"] is None:
            person.whisper(f"/r {asked.question.answer if knows else self.rng.choice(BLUFFS)}")
        else:
            person.send(person.chat, Tap(payloads.move(self.id, match.phase.token, move["verb"], move["value"]), "0"))

    def finish(self, after_each=lambda: None):
        for _ in range(600):
            if self.match.stage is Stage.OVER:
                return self
            self.step()
            after_each()
        raise AssertionError("it never ended")
