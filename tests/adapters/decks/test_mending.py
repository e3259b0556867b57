"""What a mend makes of one question."""

from dataclasses import replace

import pytest

from sabichao_adapters.decks.files import builtin_deck
from sabichao_adapters.decks.mending import mend, search
from sabichao_adapters.storage.deck_codec import pack, unpack
from sabichao_core.app.mending import Mend, handle_of, key_of
from sabichao_core.cards import Question

CAPITAL = Question("7", "Qual é a capital da Austrália?", "Sydney", ("Sidney",), "GE", ("Camberra", "Perth"), card=3)
ORDER = ("Gato", "Sapo", "Boi", "A e C estão certas")
LETTERED = Question("8", "Quem é mamífero?", "Gato", wrong=ORDER[1:], needs_options=True, order=ORDER)
EVEN = Question("9", "Qual é par?", "2", ("4",), "Aritmética", ("3", "5"), needs_options=True, also_right=("4",))
DECK = (CAPITAL, LETTERED, EVEN)


def attempt(question, changes, deck=DECK):
    return mend(pack(deck), Mend(handle_of(question), changes), "pt", "pt")


def mended(of, /, **changes):
    return attempt(of, changes, [of, *(each for each in DECK if each.id != of.id)]).after


def test_only_that_question_changes_and_it_keeps_its_id_place_and_picture():
    shown = replace(LETTERED, picture="abc")
    done = attempt(shown, {"question": " Observe a figura abaixo.\r\n\r\nQuem mama? "}, (CAPITAL, shown, EVEN))
    assert unpack(done.packed) == (CAPITAL, replace(shown, text="Observe a figura abaixo.\nQuem mama?"), EVEN)


@pytest.mark.parametrize("deck", ["pt/master", "pt/enciclopedia"])
def test_a_mend_of_one_field_leaves_every_other_as_it_was(deck):
    for question in builtin_deck(deck).questions[::25]:
        assert mended(question, explanation="Porque sim.") == replace(question, explanation="Porque sim.")


def test_an_answer_that_was_a_wrong_option_changes_places_with_the_old_one_whose_wordings_go():
    assert mended(CAPITAL, answer="camberra") == replace(
        CAPITAL, answer="Camberra", wrong=("Sydney", "Perth"), accept=()
    )


def test_another_answer_keeps_the_accepted_wordings_and_says_so():
    done = attempt(CAPITAL, {"answer": "Canberra"})
    assert done.after == replace(CAPITAL, answer="Canberra") and "continuam valendo: Sidney" in done.notes[0]
    assert mended(CAPITAL, answer="SYDNEY").answer == "SYDNEY"


def test_options_keep_their_letters():
    fixed = mended(LETTERED, answer="d")
    assert (fixed.answer, fixed.order, sorted(fixed.wrong)) == (ORDER[3], ORDER, ["Boi", "Gato", "Sapo"])
    assert mended(LETTERED, answer="a") == LETTERED
    assert mended(LETTERED, wrong="A e C estão certas\nRã\nBoi").order == ("Gato", "Rã", *ORDER[2:])
    assert mended(LETTERED, answer="Gata").order == ("Gata", *ORDER[1:])


def test_options_move_between_the_right_and_the_wrong_ones():
    def options(question):
        assert question.accept == question.also_right
        return question.answer, question.also_right, question.wrong

    assert options(mended(EVEN, also_right="")) == ("2", (), ("3", "5", "4"))
    assert options(mended(EVEN, also_right="4\n5")) == ("2", ("4", "5"), ("3",))
    assert options(mended(EVEN, wrong="3\n4")) == ("2", (), ("3", "4"))
    assert options(mended(EVEN, answer="4")) == ("4", (), ("3", "5", "2"))


def test_buttons_follow_the_new_text_unless_the_file_had_chosen():
    assert mended(CAPITAL, question="Qual destas é a capital da Austrália?").needs_options
    forced = replace(CAPITAL, needs_options=True)
    assert mended(forced, question="E a da Austrália?").needs_options
    assert not mended(forced, wrong="").needs_options


def test_a_subject_is_spelt_as_the_deck_spells_it():
    assert [mended(CAPITAL, subject=name).subject for name in ("aritmetica", "história", "")] == ["Aritmética", "H", ""]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"question": " "}, "Falta a pergunta"),
        ({"answer": "\u200b"}, "está sem resposta"),
        ({"question": "x" * 2001}, "mais de 2"),
        ({"question": "Observe a figura abaixo. Que cidade é?"}, "imagem"),
        ({"explanation": "x" * 601}, "tem mais de 600"),
        ({"wrong": "\n".join("123456")}, "o limite é 5"),
        ({"seconds": "2"}, "Não entendi o tempo"),
    ],
)
def test_a_mend_is_held_to_the_checks_of_an_upload(changes, cause):
    assert cause in attempt(CAPITAL, changes).cause


def test_a_mend_may_not_repeat_another_question():
    other = Question("1", "Quem mia?", "Gato")
    assert "já tem outra" in attempt(CAPITAL, {"question": "quem  mia"}, (CAPITAL, other)).cause


def test_a_question_that_changed_or_went_while_its_mend_waited_is_left_alone():
    assert attempt(replace(CAPITAL, answer="Perth"), None).key == "question-changed"
    assert attempt(CAPITAL, None, DECK[1:]).key == "question-gone"
    assert attempt(CAPITAL, None, DECK[:1]).key == "question-last"
    assert unpack(attempt(LETTERED, None).packed) == (CAPITAL, EVEN)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("AUSTRALIA qual", [CAPITAL]), ("mamifero", [LETTERED]), ("pérth", [CAPITAL]), ("2", [LETTERED, EVEN]), ("z", [])],
)
def test_a_search_finds_every_word_in_any_field_and_a_number_first(typed, found):
    assert search(pack(DECK), typed).keys == list(map(key_of, found))
