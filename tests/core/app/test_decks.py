import pytest

from sabichao_core.app import decks, reach
from sabichao_core.app.events import ResultsReady
from tests.core.app.world import SCHOOL, refused


@pytest.fixture
def deck(world):
    """Ana's, offered in the family's group."""
    deck = world.deck(world.caller("Ana"), "Revisão 1")
    decks.offer(world.app, world.caller("Ana"), deck.id)
    return deck


def test_a_deck_serves_its_owner_in_private_and_everyone_where_it_is_offered(world, app, deck):
    secret = world.deck(ana := world.caller("Ana"), "Prova")
    assert decks.listed(app, world.private("Ana")) == [secret, deck] and decks.not_yet_offered(app, ana) == [secret]
    bia = world.caller("Bia")
    assert decks.usable(app, bia, deck.id) == deck
    for caller, wanted in ((bia, secret), (world.private("Bia"), deck), (world.caller("Bia", SCHOOL), deck)):
        with refused("deck-gone"):
            decks.usable(app, caller, wanted.id)


def test_a_name_may_be_spelt_loosely_and_the_callers_own_deck_comes_first(world, app, deck):
    bia = world.caller("Bia")
    assert decks.by_name(app, bia, "outro", "REVISAO_1") == deck
    own = world.deck(bia, "revisão 1")
    assert decks.by_name(app, bia, "Revisão 1") == own


def test_a_wrong_name_in_a_group_does_not_show_the_callers_other_decks(world, app, deck):
    world.deck(world.caller("Ana"), "Prova")
    with refused("deck-unknown", typed="x", names="Revisão 1"):
        decks.by_name(app, world.caller("Ana"), "x")
    with refused("deck-unknown", names="Prova, Revisão 1"):
        decks.by_name(app, world.private("Ana"), "x")
    with refused("deck-none"):
        decks.by_name(app, world.caller("Ana", SCHOOL), "x")


def test_a_name_that_is_taken_gets_a_number_and_still_fits(world):
    mine = [world.deck(world.caller("Ana"), name) for name in ("Aula", "aula 2", "x" * decks.LONGEST_NAME)]
    assert [decks.free_name(mine, name) for name in ("Prova", "Aula", "x" * 40)] == ["Prova", "Aula 3", "x" * 37 + " 2"]


@pytest.mark.parametrize("use", [decks.offer, decks.delete, decks.groups_offered, decks.matches_played])
def test_someone_elses_deck_looks_like_one_that_is_gone(world, app, deck, use):
    for deck_id in (deck.id, 404):
        with refused("deck-not-yours"):
            use(app, world.private("Bia"), deck_id)


@pytest.mark.parametrize("use", [decks.own_in_private, decks.delete, decks.groups_offered, decks.matches_played])
def test_even_its_owner_manages_it_only_in_private(world, app, deck, use):
    with refused("button-unknown"):
        use(app, world.caller("Ana"), deck.id)


@pytest.mark.parametrize(("name", "admin"), [("Ana", False), ("Adm", True), (None, True)])
def test_its_owner_or_an_admin_withdraws_it_from_a_group(world, app, deck, name, admin):
    with refused("deck-withdraw-who"):
        decks.withdraw_here(app, bia := world.caller("Bia"), deck.id)
    assert decks.withdraw_here(app, world.caller(name, admin=admin), deck.id) == deck and decks.listed(app, bia) == []


def test_its_owner_may_withdraw_it_from_afar(world, app, deck):
    decks.offer(app, world.caller("Ana", SCHOOL), deck.id)
    decks.withdraw_from(app, ana := world.private("Ana"), deck.id, None)
    decks.withdraw_from(app, ana, deck.id, world.chat().id)
    assert decks.groups_offered(app, ana, deck.id) == {world.chat(SCHOOL).id: "Escola"}


def test_a_match_outlives_its_deleted_deck(world, app, deck):
    match = world.start(bia := world.caller("Bia"), deck=deck, intervalo="0")
    decks.delete(app, world.private("Ana"), deck.id)
    assert decks.listed(app, bia) == [] and len(world.ring(match, match.phase.deadline).asked) == 2
    world.act(bia, match, "end")
    assert not world.heard(world.caller("Ana"), ResultsReady)


def test_results_are_for_the_decks_owner_who_is_told_of_them(world, app, deck):
    with refused("deck-no-results"):
        decks.matches_played(app, ana := world.private("Ana"), deck.id)
    match = world.quiz(*world.callers("Bia Cau"), deck=deck)
    [played] = decks.matches_played(app, ana, deck.id)
    assert decks.results_of(app, ana, match.id) == (deck, played) and played.title == "Família"
    assert world.heard(ana) == [ResultsReady("Revisão 1", 2)]
    with refused("deck-not-yours"):
        decks.results_of(app, world.private("Bia"), match.id)
    with refused("deck-results-gone"):
        decks.results_of(app, ana, 404)


def test_an_owner_who_played_alone_or_cannot_be_written_to_is_not_told(world, app, deck):
    world.quiz(ana := world.caller("Ana"), deck=deck)
    reach.lose_person(app, ana.person.address)
    world.quiz(world.caller("Bia"), deck=deck)
    assert not world.heard(ana, ResultsReady) and len(decks.matches_played(app, world.private("Ana"), deck.id)) == 2
