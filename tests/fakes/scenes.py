"""Pages of every phase of every game, from matches on the pure core: small ones, and the largest and wordiest."""

from dataclasses import dataclass, replace
from random import Random

from sabichao_adapters.chat.names import MAX_NAME
from sabichao_adapters.decks.files import builtin_deck
from sabichao_adapters.platforms.browser import model
from sabichao_core.cards import MAX_ANSWER_LENGTH, Deck, Question
from sabichao_core.games.registry import GAMES
from sabichao_core.table.view import Views
from tests.fakes.deck_pages import deck_pages
from tests.fakes.table import FakeTable

SITE = model.Site("http://localhost:8080")
CODE = "K7QW2M"
NAMES = ("Lúcia", "Bia", "João", "Tio Zé", "Conceição", "Duda")
BLUFFS = (
    "Para espantar mau-olhado", "Por causa de uma aposta entre dois reis", "Foi um erro de tradução que pegou",
    "Para economizar na época da guerra", "Porque dava sorte na colheita", "Era mais barato assim",
)  # fmt: skip
FILLER = "porque antigamente os marinheiros portugueses acreditavam que isso afastava as tempestades e as baleias " * 2


def page_of(game, match, names, person=None, *, screen=False, language="pt", table=None):
    """As the server puts it together."""
    views = Views(game, match)
    shared = {key: value for key, value in views.shared.items() if key not in ("deadline", "seconds", "awaited")}
    shared["facts"] = {key: value for key, value in shared["facts"].items() if key != "answered"}
    own = views.personal(person)
    at_table = person is not None and (person in match.players or person == match.host)
    viewer = model.Viewer(own, screen, at_table=at_table, may_join=not at_table, may_rematch=at_table)
    progress = model.Progress(views.shared["awaited"], views.shared["facts"].get("answered"))
    seconds = views.shared["seconds"]
    clock = model.Clock(0.7 * seconds, seconds) if seconds and not match.pause else None
    return model.TablePage(table or model.Table(SITE, CODE, 1, language, shared, names), viewer, progress, clock)


@dataclass(frozen=True)
class Setup:
    game: str
    people: int
    options: str = ""
    wordy: bool = False
    only: tuple[str, ...] = ()  # Phases that a usual match may miss. Players make for them, and no other is kept.

    def __str__(self):
        return "-".join((self.game, str(self.people), *self.only))


SETUPS = (
    Setup("enciclopedia", 2, "casas=5"),
    Setup("enciclopedia", 5, "casas=10"),
    Setup("enciclopedia", 10, "casas=20 robos=8", wordy=True),
    Setup("enciclopedia", 30, "casas=10 voto=aberto", wordy=True),
    Setup("enciclopedia", 4, "casas=10 intervalo=4"),
    Setup("enciclopedia", 10, "robos=8 intervalo=4", wordy=True, only=("unmask", "laugh")),
    Setup("nos", 3, "casas=10 intervalo=4"),
    Setup("nos", 12, "casas=10 intervalo=4", wordy=True),
    Setup("master1", 2, "fichas=3"),
    Setup("master1", 9, "respostas=opcoes", wordy=True),
    Setup("master2", 2, "robos=2"),
    Setup("master2", 9, wordy=True),
    Setup("master3", 2, "respostas=opcoes"),
    Setup("master3", 6, wordy=True),
    Setup("master4", 2, "rodadas=3 respostas=opcoes robos=1"),
    Setup("master4", 8, "rodadas=12", wordy=True),
    Setup("relampago", 2, "rodadas=4 respostas=texto"),
    Setup("relampago", 7, "rodadas=6 equipes=sim pontos=rapidez intervalo=manual apresentador=sim"),
    Setup("relampago", 200, "rodadas=4", wordy=True),
    Setup("relampago", 200, "respostas=texto", wordy=True, only=("rule",)),
    Setup("enciclopedia", 10, "lider=bot", wordy=True, only=("read", "claim")),
    Setup("enciclopedia", 30, "lider=bot", wordy=True, only=("read", "claim")),
    Setup("master1", 4, "fichas=2", wordy=True, only=("order",)),  # With more seats each has one token, and no order.
    *(
        Setup(game, people, options, wordy=True, only=("contest", "rule"))
        for game, most in (("master1", 9), ("master2", 9), ("master3", 6), ("master4", 8))
        for people, options in ((2, "robos=1" if game == "master4" else ""), (most, ""))
    ),
)


def _deck(setup):
    deck = builtin_deck(f"pt/{GAMES[setup.game].deck}")
    if not setup.wordy:
        return deck
    longest = sorted(deck.questions, key=lambda q: -len(q.text) - len(q.truth) - sum(map(len, q.wrong)))
    if setup.game == "enciclopedia":
        return replace(deck, questions=tuple(replace(q, card=at // 3 + 1) for at, q in enumerate(longest[:90])))
    return replace(deck, questions=tuple(longest[:900]))


class _Match:
    def __init__(self, setup):
        self.setup, self.rng, deck = setup, Random(2), _deck(setup)
        options = dict(option.split("=") for option in setup.options.split())
        self.table = FakeTable(
            setup.game, " ".join(map(str, range(setup.people))), deck=deck, start=False, pauses=True, **options
        )
        self.questions = {question.text: question for question in deck.questions}
        self.names = {person: self._name(person) for person in self.table.ids.values()}

    def _name(self, person):
        usual = NAMES[(person - 1) % len(NAMES)]
        return f"{usual} {person} Wanderleywashington Ma"[:MAX_NAME].strip() if self.setup.wordy else usual

    def pages(self):
        """The screen's, that of someone who is awaited, and another's."""
        table, awaited = self.table, self.table.match.awaited()
        mover = awaited[0] if awaited else table.match.host
        other = next((person for person in reversed(self.names) if person not in awaited), None)
        viewers = {"tv": None, "mover": mover} | ({"other": other} if other else {})
        viewers |= {"stranger": None} if table.match.stage == "lobby" else {}
        return {
            who: page_of(table.game, table.match, self.names, person, screen=who == "tv")
            for who, person in viewers.items()
        }

    def move(self):
        if not self.table.awaited:
            return self.table.time_out()
        name = self.table.awaited[0]
        view = self.table.view(name)
        moves, question = view["moves"], self.questions.get(view["facts"].get("question"))
        verbs = {move["verb"]: move for move in moves}
        knows = self.rng.random() < 0.6
        if "talk" in verbs and not view["own"].get("talk"):
            return self.table.act(name, "talk", self._bluff(1))
        if "choose" in verbs:
            return self.table.act(name, "choose", self.rng.choice([m for m in moves if m["verb"] == "choose"])["value"])
        if moves[0]["verb"] == "answer" and view["phase"] == "write":
            return self.table.act(name, "answer", self._bluff(view["person"]))
        if moves[0]["verb"] == "answer" and self.setup.only:
            doubt = "talvez " if self.setup.game == "relampago" else ""
            return self.table.act(name, "answer", (doubt + self._bluff(view["person"]))[:MAX_ANSWER_LENGTH])
        if "contest" in verbs and self.setup.only:
            return self.table.act(name, "contest")
        if moves[0]["verb"] == "answer":
            return self.table.act(
                name, "answer", question.answer if knows else self.rng.choice(["talvez Roma", "Pelé"])
            )
        if "tap" in verbs and knows:
            return self.table.act(name, "tap", next(m["value"] for m in moves if m["label"] == question.answer))
        if "claim" in verbs and not verbs["claim"]["replaces"]:
            return self.table.act(name, "claim")
        move = self.rng.choice(moves) if view["phase"] in ("vote", "contest", "ask") else moves[0]
        return self.table.act(name, move["verb"], move["value"])

    def _bluff(self, person):
        usual = BLUFFS[person % len(BLUFFS)]
        return f"{usual} em {1800 + person} {FILLER}"[:MAX_ANSWER_LENGTH].strip() if self.setup.wordy else usual


def _first_of(match, phases):
    table, found = match.table, {}
    table.act("0", "start")
    while len(found) < len(phases):
        assert not table.over, f"{match.setup} reached only {list(found)}"
        if table.phase in phases and table.phase not in found:
            found[table.phase] = match.pages()
        else:
            match.move()
    return found


def scenes(setup):
    """By phase, then by viewer. Of each phase it keeps a moment well into the match, with some moves made."""
    match = _Match(setup)
    if setup.only:
        return _first_of(match, setup.only)
    table, found, seen = match.table, {"lobby": match.pages()}, {}
    table.act("0", "start")
    while not table.over:
        moment = (table.phase, table.match.phase.number)
        seen[moment] = seen.get(moment, 0) + 1
        midway = seen[moment] in (1, setup.people * 2 // 3)
        if midway and (table.phase not in found or table.match.round <= (9 if setup.game == "master1" else 3)):
            found[table.phase] = match.pages()
        if "paused" not in found:
            table.act("0", "pause")
            found["paused"] = match.pages()
            table.act("0", "resume")
        match.move()
    return found | {"over": match.pages()}


def exam_question(n, length=2000):
    """As long as a deck allows, with lettered options of which two are right."""
    text = "\n".join([f"Texto {n}", *[FILLER * 2] * 5])[: length - 30] + "\nQuais afirmações valem?"
    order = ("Só a primeira", "Só a segunda", "A e B estão certas", "Nenhuma delas")
    return Question(
        f"q{n}", text, order[1], wrong=(order[0], order[3]), also_right=(order[2],), order=order, needs_options=True,
        explanation=f"Explicação {n}: {FILLER}".strip(),
    )  # fmt: skip


def exam_pages(table):
    """The screen's, and each player's."""
    names = {person: name for name, person in table.ids.items()}
    return {
        who: page_of(table.game, table.match, names, person, screen=who == "tv")
        for who, person in {"tv": None, **table.ids}.items()
    }


def exam_table(game):
    deck = Deck("own/1", "Prova", "pt", tuple(map(exam_question, range(40))), own=True)
    return FakeTable(game, "Ana Bia Caio", deck=deck, rodadas=2)


def other_pages():
    deck = model.DeckEntry(1, "Capitais do Brasil", 27, ("master4", "relampago"), (model.PlayedMatch(1, "12/03"),))
    return {
        "home": model.Home(SITE, "pt", "", "", {}),
        "home-options": model.Home(
            SITE, "en", "Bia", "master4", {"rodadas": "3"}, (deck,), (model.OpenTable(CODE, "master1"),), "No."
        ),
        "decks": model.Decks(SITE, "pt", (deck,), "Li 27 perguntas.", problems=("Linha 3: falta a resposta.",)),
        "decks-of-bluffs": model.Decks(SITE, "pt", (model.DeckEntry(2, "Palavras", 12, ("enciclopedia",), ()),)),
        "decks-in-doubt": model.Decks(
            SITE, "pt", (), sample=exam_question(1, 200), doubt=model.Doubt("Bichos.csv", {"as-read": "x"})
        ),
        **deck_pages(SITE),
        "code-unknown": model.Message(SITE, "pt", "code-unknown", "Não achei essa mesa", "Confira as letras."),
        "seat-link": model.Message(
            SITE, "pt", "seat-link", "Seu lugar", "Só para você.", link=f"{SITE.url}/s/{'x' * 43}"
        ),
        "erase": model.Message(SITE, "pt", "erase", "Apagar?", "Não tem volta.", "/apagar", "Sim, apagar"),
    }
