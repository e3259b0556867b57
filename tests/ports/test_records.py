from collections import Counter
from dataclasses import replace

from sabichao_core.ports.records import Rank, Record, TitleHeld
from tests.ports.samples import QUESTIONS, keep_results, lobby, people, result, step

HERE, THERE = 1, 2


def test_a_ranking_goes_by_wins_then_fewer_matches_then_name(store, then):
    dea, cau, bia, ana = people(store, "Dea Cau Bia Ana")
    keep_results(store, HERE, *(result(person, won=True) for person in (dea, cau, bia, ana)))
    keep_results(store, HERE, result(dea, won=True), result(ana))
    keep_results(store, THERE, result(ana, won=True))
    then()
    ranks = [Rank(dea, "Dea", 2, 2), Rank(bia, "Bia", 1, 1), Rank(cau, "Cau", 1, 1), Rank(ana, "Ana", 1, 2)]
    assert store.records.ranking(HERE, 0, 10) == ranks
    assert store.records.ranking(HERE, store.now, 2) == ranks[:2]
    assert store.records.ranking(HERE, store.now + 1, 10) == []


def test_among_equal_wins_whoever_finishes_higher_comes_first(store, then):
    ana, bia, cau = people(store, "Ana Bia Cau")
    keep_results(store, HERE, result(ana), replace(result(bia), outscored=500), replace(result(cau), outscored=1000))
    keep_results(store, HERE, replace(result(bia), outscored=600), result(cau))
    then()
    ranks = [Rank(bia, "Bia", 0, 2, 1100), Rank(cau, "Cau", 0, 2, 1000), Rank(ana, "Ana", 0, 1, 0)]
    assert store.records.ranking(HERE, 0, 10) == store.records.ranking(HERE, store.now, 10) == ranks


def test_a_title_is_held_by_whoever_earned_it_most_often_in_that_chat(store, then):
    ana, bia = people(store, "Ana Bia")
    old, early = store.tables.chat_at("tg:-1"), store.tables.chat_at("tg:-100")
    for chat, hers, his in ((old.id, ("liar",), ("fastest", "liar")), (early.id, ("liar", "fastest"), ())):
        keep_results(store, chat, replace(result(ana), titles=hers), replace(result(bia), titles=his))
    keep_results(store, THERE, replace(result(ana), titles=("liar",)))
    store.tables.move_chat(old, early.address)
    then()
    held = [TitleHeld("fastest", ana, "Ana", 1), TitleHeld("fastest", bia, "Bia", 1), TitleHeld("liar", ana, "Ana", 2)]
    assert store.records.title_holders(old.id) == held
    assert [store.records.record(ana, chat).titles["liar"] for chat in (old.id, None)] == [2, 3]


def test_a_record_adds_up_one_chat_or_all(store, then):
    ana, bia = people(store, "Ana Bia")
    keep_results(store, HERE, result(ana, won=True, fooled=1, bluff="um peixe", votes=1, right={"H": 2}))
    keep_results(store, THERE, result(ana, fooled=3, bluff="uma dança", votes=3, right={"H": 1, "GE": 1}))
    then()
    assert store.records.record(ana, HERE) == Record(1, 1, 1, "um peixe", 1, Counter(H=2))
    assert store.records.record(ana, None) == Record(2, 1, 4, "uma dança", 3, Counter(H=3, GE=1))
    assert store.records.record(ana, 404) is store.records.record(bia, None) is None


def test_a_voided_question_is_reported(store):
    voiding = step(store, lobby(store, 1), voided=[QUESTIONS[0]])
    store.records.keep(voiding, HERE), store.records.keep(voiding, THERE)
    store.commit()
    assert store.voided() == {QUESTIONS[0].text}


def test_each_watcher_is_given_once(store, then):
    for chat, person in ((HERE, 1), (HERE, 1), (HERE, 2), (THERE, 1)):
        store.records.watch(chat, person)
    then()
    assert sorted(store.records.take_watchers(HERE)) == [1, 2]
    then()
    assert not store.records.take_watchers(HERE) and list(store.records.take_watchers(THERE)) == [1]


def test_a_chat_that_absorbs_another_adds_up_their_records_and_keeps_the_best_bluff(store, then):
    ana, bia = people(store, "Ana Bia")
    old, early = store.tables.chat_at("tg:-1"), store.tables.chat_at("tg:-100")
    keep_results(store, old.id, result(ana, won=True, fooled=2, bluff="um peixe", votes=2, right={"H": 2}))
    keep_results(store, early.id, result(ana, fooled=1, bluff="um rio", votes=1, right={"H": 1}), result(bia))
    store.tables.move_chat(old, early.address)
    then()
    assert store.records.ranking(old.id, 0, 10) == [Rank(ana, "Ana", 1, 2), Rank(bia, "Bia", 0, 1)]
    both = Record(2, 1, 3, "um peixe", 2, Counter(H=3))
    assert store.records.record(ana, old.id) == store.records.record(ana, None) == both
