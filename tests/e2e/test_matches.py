"""Whole matches through the real `sabichao serve` and the fake Bot API."""

import pytest

from tests.fakes.party import Party, play
from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram


@pytest.fixture(scope="module")
def served():
    with FakeTelegram() as telegram, Product(**telegram.fast_settings) as product:
        yield telegram
        assert "ERROR" not in product.output


@pytest.fixture
def telegram(served):
    yield served
    assert served.mistakes == []


def posts(telegram, chat=None):
    """Without the edits that leave no button: those close old messages, out of what the budget has to spare."""
    calls = telegram.calls("sendMessage", "editMessageText", "sendPhoto", chat=chat)
    return [call for call in calls if call.kind != "editMessageText" or call.params.get("reply_markup")]


@pytest.mark.parametrize(
    ("people", "options"), [(1, ""), (1, "robos=2"), (3, "intervalo=1"), (6, ""), (4, "voto=aberto"), (3, "lider=bot")]
)
def test_enciclopedia_is_played_to_a_winner(telegram, people, options):
    party = Party(telegram, "enciclopedia", f"casas=7 {options}", people=people, seed=people)
    play([party])

    if "robos" in options:
        assert "🏆" in party.end.text
    else:
        party.check()
    assert party.end.photo and "🔁 Revanche" in party.end.labels


@pytest.mark.parametrize("people", [3, 6])
def test_a_round_costs_the_group_at_most_four_messages_and_all_chats_2n_plus_6(telegram, people):
    party, marks = Party(telegram, "enciclopedia", "casas=12 intervalo=0", people=people), []
    party.on_move = lambda kind, _: (
        kind == "pick" and marks.append((len(posts(telegram, party.place)), len(posts(telegram))))
    )
    play([party])

    rounds = len(marks) - 2
    assert rounds > 0
    assert marks[-1][0] - marks[1][0] <= 4 * rounds
    assert marks[-1][1] - marks[1][1] <= (2 * people + 6) * rounds


def test_the_command_menus_are_registered_in_both_languages(telegram):
    telegram.wait_for(lambda: len(telegram.commands) == 4)

    assert sorted(next(iter(menu)) for menu in telegram.commands.values()) == ["new", "new", "novo", "novo"]


def test_two_hundred_people_with_long_names_answer_one_question_and_all_are_counted(telegram):
    people = [
        telegram.person(f"Maria das Graças Albuquerque Cavalcanti de Souza {n} 😀", started=False) for n in range(200)
    ]
    party = Party(
        telegram, "relampago", "rodadas=1 tempo=8", people=people[:1], place=telegram.group("Escola", *people)
    )
    party.knowledge = 1

    def crowd_answers(kind, _):
        if kind == "answer":
            question = party.place.expect("❓")
            for person in people[1:]:
                person.tap(question, next(iter(party.turns.values())).question.answer)

    party.on_move = crowd_answers
    play([party])

    assert party.place.find("200 de 200 acertaram")
    assert "🏆" in party.end.text and party.end.text.endswith(": 2")
    assert sum(line.endswith((": 2", ": 3")) for line in party.end.text.splitlines()) == 30
