from dataclasses import replace

from tests.ports.samples import QUESTIONS, own_deck, people

CAT, DOG = {"cat": b"\x89\x00cat"}, {"dog": b"\xff\x00a dog"}


def pictured(store, owner, pictures, name="Aula", deck=None):
    store.pictures.add(pictures)
    questions = [replace(question, picture=id) for question, id in zip(QUESTIONS, pictures, strict=False)]
    tricky = replace(QUESTIONS[-1], text='O que é ,"picture":["x"]?')
    return own_deck(store, owner, name, (*questions, tricky), deck)


def test_an_owners_pictures_are_those_of_their_decks_as_they_are_now(store, then):
    first = pictured(store, 1, CAT | DOG)
    pictured(store, 2, DOG)
    then()
    assert store.pictures.owned(1) == {"cat": 5, "dog": 7} and store.pictures.owned(1, first.id) == {}
    pictured(store, 1, CAT, deck=first.id)
    then()
    assert store.pictures.owned(1) == {"cat": 5} and store.pictures.owned(2) == {"dog": 7}
    assert store.pictures.sizes(["dog", "bird"]) == {"dog": 7}


def test_a_picture_goes_with_its_last_holder(store, then):
    store.pictures.add(CAT | DOG)
    store.pictures.keep("one", ["cat", "dog", "", "bird"])
    store.pictures.keep("two", ["cat", "cat"])
    store.pictures.keep("two", ["cat"])
    then()
    store.pictures.release(["one", "nobody"])
    then()
    assert store.pictures.sizes(["cat", "dog", "bird"]) == {"cat": 5}
    store.pictures.release(["two"])
    assert store.pictures.sizes(["cat"]) == {}


def test_erasing_an_owner_takes_the_pictures_that_nobody_else_has(store, then):
    ana, bia = people(store, "Ana Bia")
    pictured(store, ana, CAT | DOG)
    pictured(store, bia, DOG)
    then()
    store.erase(store.people.by_ids([ana])[ana])
    then()
    assert store.pictures.sizes(["cat", "dog"]) == {"dog": 7}
