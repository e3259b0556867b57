import tracemalloc
from types import SimpleNamespace

import pytest

from sabichao_adapters.decks import cache
from sabichao_adapters.decks.files import MAX_QUESTIONS
from sabichao_adapters.storage.deck_codec import pack, unpack
from sabichao_core.cards import Deck, Question

QUESTIONS = tuple(
    Question(f"q{n}", f"Qual é a resposta da pergunta {n} desta prova?", f"Certa {n}", wrong=(f"Uma {n}", f"Outra {n}"))
    for n in range(MAX_QUESTIONS)
)
SIZE = cache.size_of(Deck("", "", "pt", QUESTIONS))
FIT = cache.MOST_BYTES // SIZE


@pytest.fixture
def shelf():
    shelf = SimpleNamespace(now=0.0, loaded=[])
    decks = cache.DeckCache(clock=lambda: shelf.now)

    def load(deck_id):
        shelf.loaded.append(deck_id)
        return Deck(deck_id, "", "pt", QUESTIONS, own=True)

    def draw(*numbers):
        """Returns how many had to be loaded."""
        shelf.loaded.clear()
        assert all(decks.get(f"{n}@1", load).id == f"{n}@1" for n in numbers)
        return len(shelf.loaded)

    shelf.draw = draw
    return shelf


def test_a_dozen_of_the_largest_decks_in_play_are_each_loaded_once(shelf):
    for turn in range(5):
        shelf.now += 120
        assert shelf.draw(*range(12)) == (0 if turn else 12)


def test_past_the_limit_only_the_latecomers_are_loaded_again_and_once_a_move(shelf):
    shelf.draw(*range(FIT + 2))
    assert shelf.draw(*range(FIT)) == 0
    assert shelf.draw(FIT, FIT, FIT + 1, FIT + 1) == 2


def test_decks_out_of_play_give_up_their_room(shelf):
    shelf.draw(*range(FIT))
    shelf.now += cache.IN_PLAY_FOR
    assert shelf.draw(FIT, FIT + 1, FIT, FIT + 1) == 2
    assert shelf.draw(0) == 1


def test_the_size_is_close_to_what_a_loaded_deck_takes():
    packed = pack(QUESTIONS)
    tracemalloc.start()
    try:
        questions = unpack(packed)
        taken = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert taken <= cache.size_of(Deck("", "", "pt", questions)) <= 1.6 * taken


def test_a_run_of_mends_takes_no_room_from_decks_in_play():
    decks, loaded = cache.DeckCache(), []

    def load(deck_id):
        loaded.append(deck_id)
        return Deck(deck_id, "", "pt", QUESTIONS, own=True)

    for version in range(2 * FIT):
        assert decks.look(f"1@{version}", load) is decks.look(f"1@{version}", load)
    for other in [*range(2, FIT + 2)] * 2:
        decks.get(f"{other}@0", load)
    assert len(loaded) == len(set(loaded)) == 3 * FIT
