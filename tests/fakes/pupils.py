"""Homework through the harness: a deck whose answers a test can work out, and pupils who know them or do not."""

import re

from sabichao_adapters.storage import deck_codec
from sabichao_core.cards import Deck, DeckInfo, Question

CAPITALS = {
    "Peru": "Lima", "Chile": "Santiago", "Equador": "Quito", "Uruguai": "Montevidéu", "Venezuela": "Caracas",
    "Argentina": "Buenos Aires",
}  # fmt: skip
WRONG = ("Oslo", "Cairo", "Tóquio")
QUESTIONS = tuple(
    Question(
        f"q{n}", f"Qual é a capital de {country}?", capital, wrong=WRONG, explanation=f"Fica em {country}: {capital}."
    )
    for n, (country, capital) in enumerate(CAPITALS.items())
)


def give_deck(harness, owner, name="Capitais", questions=QUESTIONS):
    def save(uow):
        info = DeckInfo.of(Deck("", name, "pt", tuple(questions), own=True))
        return uow.decks.save(uow.new_id(), uow.people.at(owner.address).id, info, deck_codec.pack(questions))

    return harness.run(save)


def set_homework(owner, options=""):
    """Returns its code."""
    owner.whisper(f"/desafio baralho=Capitais {options}")
    found = re.search(r"/desafio ([A-Z2-9]{8})$", owner.chat.last.text)
    assert found, owner.chat.last
    return found[1]


def start(pupil, code, name=None):
    pupil.whisper(f"/entrar {code}")
    pupil.whisper(name or pupil.name)


def question(pupil):
    """The latest message that puts a challenge's question."""
    return next(sent for sent in reversed(pupil.chat.sent) if sent.message.ref.startswith("c"))


def country(pupil):
    return re.search(r"❓.*\nQual é a capital de (\w+)\?", question(pupil).text)[1]


def answer(pupil, right=True):
    """By a button where there is one."""
    text = CAPITALS[country(pupil)] if right else WRONG[0]
    if text in question(pupil).labels:
        return pupil.tap(question(pupil), text)
    return pupil.whisper(text)
