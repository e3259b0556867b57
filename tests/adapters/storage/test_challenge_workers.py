"""A challenge on two workers."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.storage import deck_codec
from sabichao_core.app.caller import Caller, Place
from sabichao_core.app.challenges import homework, playing
from sabichao_core.app.service import App
from sabichao_core.cards import Deck, DeckInfo
from sabichao_core.table.match import Action
from tests.adapters.storage.workers import PATIENCE, said
from tests.fakes.pupils import QUESTIONS

TEACHER = 0


def as_person(worker, who, use_case, *arguments, before_commit=lambda: None):
    def job(uow):
        address = f"chat:{who}"
        caller = Caller(uow.people.register({address: f"Pessoa {who}"})[address], Place(address, private=True), "chat")
        result = use_case(App(uow, worker.judge), caller, *arguments)
        before_commit()
        return result

    return worker.database.transact(job)[0]


def set_homework(app, caller, count):
    info = DeckInfo.of(Deck("", "Capitais", "pt", QUESTIONS, own=True))
    deck = app.uow.decks.save(app.uow.new_id(), caller.person.id, info, deck_codec.pack(QUESTIONS))
    return homework.set_homework(
        app, caller, deck, {"perguntas": count, "respostas": "texto", "ordem": "arquivo"}, "pt"
    )


def totals(crew, challenge):
    return crew.transact(lambda uow: uow.challenges.totals(challenge.id))


def test_a_button_that_reaches_both_workers_begins_once_and_answers_once(crew):
    workers = crew.hire(), crew.hire()
    challenge, pupils = as_person(workers[0], TEACHER, set_homework, "2"), range(1, 9)

    def on_both(token, verb):
        tap = Tap(payloads.challenge_move(challenge.id, token, verb))
        crew.run(*(w.dispatcher.submit([replace(said("", who), body=tap) for who in pupils]) for w in workers))

    on_both(0, "name"), on_both(1000, "pass")
    parts = crew.transact(lambda uow: uow.challenges.participants(challenge.id))
    assert [[len(played.answers) for played in part.tries] for part in parts] == [[1]] * 8
    on_both(1001, "pass")
    assert (totals(crew, challenge).began, totals(crew, challenge).by_points) == (8, {0: 8})


@pytest.fixture
def held(postgres_crew):
    """A pupil's last answer, which is made and not yet committed until the test releases it."""
    one, other = postgres_crew.hire(), postgres_crew.hire()
    challenge, made, release = as_person(one, TEACHER, set_homework, "1"), Event(), Event()
    for who in (1, 2):
        as_person(one, who, playing.begin, challenge.id, "Aluno")
    with ThreadPoolExecutor() as pool:
        move = Action("answer", value="Cusco")
        pool.submit(
            as_person,
            one,
            1,
            playing.answer,
            challenge.id,
            move,
            before_commit=lambda: (made.set(), release.wait(PATIENCE)),
        )
        assert made.wait(PATIENCE)
        yield other, challenge, release, pool
        release.set()


def test_one_pupils_unfinished_transaction_holds_up_no_other_pupil(postgres_crew, held):
    other, challenge, _, _ = held
    result = as_person(other, 2, playing.answer, challenge.id, Action("answer", value="Cusco")).result
    assert result.players == 1


def test_a_ruling_made_while_a_pupil_finishes_reaches_their_score(postgres_crew, held):
    other, challenge, release, pool = held
    ruling = pool.submit(as_person, other, TEACHER, homework.rule, challenge.id, 0, "Cusco", True)
    while not ruling.done() and not postgres_crew.column("SELECT 1 FROM pg_locks WHERE NOT granted"):
        pass
    release.set(), ruling.result(PATIENCE)
    assert totals(postgres_crew, challenge).by_points == {1: 1}
