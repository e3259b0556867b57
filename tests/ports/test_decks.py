import pytest

from sabichao_core.cards import Deck
from sabichao_core.ports.people import AWAITED
from sabichao_core.table.step import Marked
from tests.ports.samples import GROUP, QUESTIONS, lobby, own_deck, people, step, upload


def test_builtin_decks_go_by_language_and_kind(store):
    assert "pt/master" in store.decks.builtin_ids()
    deck = store.decks.get("pt/master")
    assert (deck.id, deck.language, deck.own) == ("pt/master", "pt", False) and deck.questions
    with pytest.raises(LookupError):
        store.decks.get("404@1")


def test_a_new_version_leaves_the_old_one_to_matches_under_way(store, then):
    old = own_deck(store, 1)
    then()
    new = own_deck(store, 1, questions=QUESTIONS[:3], deck=old.id)
    then()
    assert store.decks.owned(1) == [store.decks.find(old.id)] == [new] and store.decks.find(404) is None
    assert store.decks.get(old.info.id) == Deck(old.info.id, "Aula", "pt", QUESTIONS, own=True)
    assert store.decks.get(new.info.id).questions == QUESTIONS[:3]


def test_own_decks_come_latest_changed_first_and_offers_latest_used_first(store):
    decks = {}
    for name in "ABCA":
        store.wait(1)
        decks[name] = own_deck(store, 1, name, deck=decks[name].id if name in decks else None)
    own_deck(store, 2, "A")
    for name in "BACB":
        store.wait(1)
        store.decks.offer(7, decks[name].id)
    assert [deck.name for deck in store.decks.owned(1)] == list("ACB")
    assert [deck.name for deck in store.decks.offered(7)] == list("BCA") and store.decks.offered(8) == []


def test_a_deck_is_offered_in_each_group_until_it_is_withdrawn(store, then):
    deck = own_deck(store, *people(store, "Ana"))
    family, school, private = (store.tables.chat_at(a, a).id for a in (GROUP, "tg:-2", "tg:Ana"))
    for chat in (family, school, private):
        store.decks.offer(chat, deck.id)
    then()
    assert store.decks.groups_offered(deck.id) == {family: GROUP, school: "tg:-2"}
    store.decks.withdraw(school, deck.id)
    then()
    assert store.decks.groups_offered(deck.id) == {family: GROUP} and store.decks.offered(school) == []


def test_a_deck_loses_its_offers_when_it_first_becomes_secret_and_stays_secret_when_replaced(store, then):
    deck, other = own_deck(store, 1), own_deck(store, 1, "Outro")
    for offered in (deck, other):
        store.decks.offer(7, offered.id)
    store.decks.keep_secret(deck.id)
    then()
    assert store.decks.offered(7) == [other] and not other.secret
    store.decks.offer(8, deck.id)
    store.decks.keep_secret(deck.id)
    replaced = own_deck(store, 1, deck=deck.id)
    then()
    assert store.decks.offered(8) == [replaced] and replaced.secret


def test_what_a_chat_has_seen_is_shared_by_all_versions_of_a_deck(store, then):
    old, (asked, shown, other) = own_deck(store, 1), QUESTIONS[:3]
    store.decks.seen(7, old.info.id).note([asked, other], asked=True)
    store.decks.seen(7, old.info.id).note([asked, shown], asked=False)
    new = own_deck(store, 1, deck=old.id).info.id
    then()
    assert store.decks.seen(7, new).seen(asked.subject) == {asked.id: True, shown.id: False}
    assert store.decks.seen(8, new).seen("") == store.decks.seen(7, "pt/master").seen("") == {}
    store.decks.seen(7, new).forget(asked.subject)
    then()
    assert store.decks.seen(7, new).seen("") == {other.id: True}
    store.decks.seen(7, new).forget("")
    assert store.decks.seen(7, new).seen("") == {}


def test_a_deck_is_deleted_with_its_offers_uploads_and_results(store, then):
    [ana] = people(store, "Ana")
    deck, kept, chat = own_deck(store, ana), own_deck(store, ana, "Outro"), store.tables.chat_at(GROUP).id
    store.decks.offer(chat, deck.id)
    _, waiting = upload(store, ana, deck.id), upload(store, ana, kept.id)
    match = lobby(store, ana, deck=deck)
    store.marks.keep(step(store, match, marks=[Marked(ana, QUESTIONS[0], "x", True)]), chat)
    then()
    store.decks.delete(deck.id)
    then()
    assert (store.decks.owned(ana), store.decks.offered(chat), store.uploads.sent_by(ana)) == ([kept], [], [waiting])
    assert store.marks.played(match.id) is None and store.answers(match.id) == {}
    assert store.decks.get(match.deck.id).questions == QUESTIONS  # Its match plays on.


def test_a_version_can_be_read_by_its_owner_and_saved_as_someone_elses(store, then):
    deck = own_deck(store, 1)
    then()
    assert store.decks.lock(deck.id) == deck and store.decks.lock(404) is None and store.decks.packed("404@1") is None
    copy = store.decks.save(store.new_id(), 2, deck.info, store.decks.packed(deck.info.id))
    mended = own_deck(store, 1, questions=QUESTIONS[:3], deck=deck.id)
    then()
    looks = [store.decks.look(each.info.id).questions for each in (deck, mended, copy)]
    assert looks == [QUESTIONS, QUESTIONS[:3], QUESTIONS]


def test_a_link_finds_its_deck_until_either_is_gone(store, then):
    one, other = own_deck(store, 1), own_deck(store, 2)
    store.decks.set_link(one.id, "ONE")
    store.decks.set_link(other.id, "OTHER")
    then()
    assert (store.decks.link(one.id), store.decks.linked("ONE"), store.decks.linked("NONE")) == ("ONE", one, None)
    store.decks.set_link(one.id, None)
    store.decks.delete(other.id)
    then()
    assert [store.decks.link(one.id), store.decks.link(other.id), *map(store.decks.linked, ("ONE", "OTHER"))] == [
        None
    ] * 4


def test_the_memo_that_comes_with_a_person_follows_each_change(store, then):
    def memo():
        return store.people.memo(person, AWAITED)

    person = store.people.register({"tg:1": "Ana"})["tg:1"].id
    assert memo() is None
    store.people.set_memo(person, AWAITED, [1])
    assert memo() == [1]
    then()
    store.people.register({"tg:1": "Ana"})
    assert memo() == [1]
    store.people.set_memo(person, AWAITED, None)
    assert memo() is None
