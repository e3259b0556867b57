from dataclasses import replace

from sabichao_core.app import ranking
from sabichao_core.app.events import LobbyOpened
from sabichao_core.app.ranking import Rankings
from tests.core.app.world import SCHOOL, refused


def wins(ranks):
    return {rank.name: rank.wins for rank in ranks}


def test_a_group_is_ranked_lately_and_for_ever(world, app):
    ana, bia = world.callers("Ana Bia")
    world.quiz(ana, bia)
    world.uow.now = since = world.uow.now + 1000
    world.quiz(bia, ana)
    found = ranking.rankings(app, ana, since)
    assert (wins(found.recent), wins(found.ever)) == ({"Bia": 1, "Ana": 0}, {"Ana": 1, "Bia": 1})
    assert ranking.rankings(app, world.caller(None, admin=True), since) == replace(found, own=None)


def test_a_record_in_a_group_is_that_groups_and_in_private_it_is_whole(world, app):
    world.quiz(*world.callers("Ana Bia"))
    world.quiz(world.caller("Ana", SCHOOL), world.caller("Bia", SCHOOL))
    assert [ranking.rankings(app, ana, 0).own.wins for ana in (world.caller("Ana"), world.private("Ana"))] == [1, 2]


def test_in_private_the_ranking_is_that_of_the_last_table_joined_by_code(world, app):
    world.quiz(world.caller("Ana"), zeca := world.private("Zeca", platform="wa"))
    assert wins(ranking.rankings(app, zeca, 0).ever) == {"Ana": 1, "Zeca": 0}
    assert ranking.rankings(app, world.private("Ana"), 0).ever == []


def test_a_match_alone_on_an_own_deck_or_stopped_is_not_ranked(world, app):
    ana, bia = world.callers("Ana Bia")
    world.quiz(ana), world.quiz(ana, bia, deck=world.deck(ana)), world.act(ana, world.start(ana, bia), "end")
    assert ranking.rankings(app, ana, 0) == Rankings([], [], None)


def test_a_watcher_hears_of_the_groups_next_lobby_once_unless_they_opened_it(world, app):
    ana, bia = world.callers("Ana Bia")
    ranking.watch(app, ana), ranking.watch(app, bia)
    world.open(world.caller("Cau", SCHOOL))
    for _ in range(2):
        world.act(ana, world.open(ana), "end")
    assert (world.heard(ana), world.heard(bia)) == ([], [LobbyOpened("relampago", "Família")])


def test_only_a_group_can_be_watched(world, app):
    with refused("group-only"):
        ranking.watch(app, world.private("Ana"))
