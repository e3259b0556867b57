from dataclasses import replace

from sabichao_core.ports.decks import Played
from sabichao_core.results import Asked, Given
from sabichao_core.table.step import Marked
from tests.ports.samples import GROUP, QUESTIONS, act, lobby, own_deck, step

ANA, BIA, CAU = 1, 2, 3
FIRST, SECOND, THIRD = QUESTIONS[:3]


def keep(store, match, *marks, voided=()):
    chat = store.tables.chat_at(GROUP, "7º B").id
    store.marks.keep(step(store, match, marks=[Marked(*mark) for mark in marks], voided=list(voided)), chat)


def test_a_later_mark_replaces_an_earlier_one(store, then):
    match = lobby(store, ANA, deck=own_deck(store, ANA))
    keep(store, match, (ANA, FIRST, "rio", False), (BIA, FIRST, "mar", False))
    then()
    keep(store, match, (ANA, FIRST, "rio", True))
    then()
    assert store.answers(match.id) == {(ANA, FIRST.id): ("rio", True), (BIA, FIRST.id): ("mar", False)}


def test_closing_adds_what_nobody_answered_and_who_answered_nothing_but_no_voided_question(store, then):
    match = lobby(store, ANA, deck=own_deck(store, ANA))
    match = replace(act(store, match, "join", BIA), asked=[FIRST.id, SECOND.id, THIRD.id])
    keep(store, match, (ANA, SECOND, "rio", True), (BIA, THIRD, "mar", True))
    keep(store, match, voided=[THIRD])
    then()
    assert store.marks.close(match) == {ANA}
    then()
    assert store.questions(match.id) == [FIRST.id, SECOND.id]
    assert store.answers(match.id) == {(ANA, SECOND.id): ("rio", True), (BIA, ""): ("", False)}


def test_nothing_is_kept_for_a_deck_that_is_not_stored(store, then):
    deck = own_deck(store, ANA)
    store.decks.delete(deck.id)
    for match in (lobby(store, ANA), lobby(store, ANA, topic=7, deck=deck)):
        keep(store, match, (ANA, FIRST, "rio", True))
        then()
        assert store.marks.played(match.id) is None and store.answers(match.id) == {}


def test_a_decks_matches_come_latest_first(store):
    deck, played = own_deck(store, ANA), []
    for _ in range(3):
        keep(store, match := lobby(store, ANA, deck=deck), (ANA, FIRST, "rio", True))
        played.insert(0, Played(match.id, deck.id, "relampago", store.now, "7º B"))
        store.wait(1)
    assert store.marks.played_on(deck.id) == played and store.marks.played(match.id) == played[0]
    assert store.marks.played_on(404) == []


def test_regrading_and_voiding_afterwards_change_only_what_they_name_and_keep_the_answers(store, then):
    ana, bia = (profile.id for profile in store.people.register({"tg:1": "Ana", "tg:2": "Bia"}).values())
    match = replace(lobby(store, bia, deck=own_deck(store, bia)), asked=[FIRST.id, SECOND.id])
    keep(store, match, (ana, FIRST, "rio", False), (bia, FIRST, "mar", False), (ana, SECOND, "rio", False))
    store.marks.regrade(match.id, FIRST.id, [ana], True)
    store.marks.void(match.id, SECOND.id, True)
    then()
    asked, given = store.marks.reviewable(match.id), store.marks.all_given(match.id)
    assert asked == [Asked(FIRST.id, FIRST.text, FIRST.answer), Asked(SECOND.id, SECOND.text, SECOND.answer, True)]
    assert set(given) == {
        Given(ana, FIRST.id, "rio", True),
        Given(bia, FIRST.id, "mar", False),
        Given(ana, SECOND.id, "rio", False),
    }
    assert store.marks.reviewable(404) == store.marks.all_given(404) == []
    assert store.marks.given(match.id, SECOND.id) == [Given(ana, SECOND.id, "rio", False)]
    store.erase(store.people.at("tg:1"))
    assert store.marks.reviewable(match.id) == asked[:1]
