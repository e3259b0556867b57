"""Who may page through, mend and copy a deck."""

from dataclasses import replace

import pytest

from sabichao_core.app import copying, decks, mending, uploading
from sabichao_core.app.mending import Mend, Mended, Numbered, handle_of
from tests.core.app.world import QUESTIONS, info, refused
from tests.fakes.memory.decks import pack

FIRST = handle_of(QUESTIONS[0])


@pytest.fixture
def ana(world):
    return world.private("Ana")


@pytest.fixture
def deck(world, ana):
    return world.deck(ana)


def test_pages_hold_every_question_once_and_one_past_the_end_is_the_last(app, ana, deck):
    pages = [mending.page(app, ana, deck.id, n, 7) for n in (1, 2, 3, 99)]
    assert [(each.number, each.question) for page in pages[:3] for each in page.shown] == list(enumerate(QUESTIONS, 1))
    assert pages[3] == pages[2] and pages[0].pages == 3


@pytest.mark.parametrize(
    "use",
    [
        lambda *asked: mending.page(*asked, 1, 5),
        lambda *asked: mending.question(*asked, FIRST),
        lambda *asked: mending.queue(*asked, Mend(FIRST, None), "pt"),
        lambda *asked: mending.queue_search(*asked, "x", "pt"),
        copying.share,
        copying.link,
        copying.withdraw,
    ],
)
def test_it_is_for_the_owner_in_private(world, app, deck, use):
    with refused("deck-not-yours"):
        use(app, world.private("Bia"), deck.id)
    with refused("button-unknown"):
        use(app, world.caller("Ana"), deck.id)


def test_a_mend_that_began_from_an_older_version_is_not_saved(world, app, ana, deck):
    def without(at):
        left = [*QUESTIONS[:at], *QUESTIONS[at + 1 :]]
        return Mended(info(left), pack(left), Numbered(at + 1, QUESTIONS[at]), None, [])

    saved = mending.save(app, deck, without(0))
    with refused("deck-changed"):
        mending.save(app, deck, without(1))
    assert decks.listed(app, ana) == [saved] and saved.name == deck.name


def test_someone_no_longer_allowed_may_search_and_delete_but_not_write(app, ana, deck):
    app = replace(app, allowed=frozenset({"tg:Bia"}))
    mending.queue_search(app, ana, deck.id, "x", "pt")
    mending.queue(app, ana, deck.id, Mend(FIRST, None), "pt")
    with refused("not-allowed-to-upload"):
        mending.queue(app, ana, deck.id, Mend(FIRST, {"answer": "x"}), "pt")


def test_a_copy_is_its_takers_and_outlives_the_link_and_the_original(world, app, ana, deck):
    bia, code = world.private("Bia", platform="wa"), copying.share(app, ana, deck.id)
    world.deck(bia, "AULA")
    copy = copying.take(app, bia, code.lower())
    assert (copy.deck.name, copy.deck.owner, copy.is_new) == ("Aula 2", bia.person.id, True)
    assert copying.take(app, bia, code) == copying.Copy(copy.deck, is_new=False)
    assert copying.share(app, ana, deck.id) == code and copying.link(app, bia, copy.deck.id) is None
    copying.withdraw(app, ana, deck.id)
    assert copying.share(app, ana, deck.id) != code
    with refused("copy-link-gone"):
        copying.take(app, world.private("Caio"), code)
    decks.delete(app, ana, deck.id)
    assert tuple(each.question for each in mending.page(app, bia, copy.deck.id, 1, 99).shown) == QUESTIONS


def test_a_copy_is_held_to_its_takers_limits(world, app, ana, deck):
    bia, code = world.private("Bia"), copying.share(app, ana, deck.id)
    with refused("not-allowed-to-upload"):
        copying.take(replace(app, allowed=frozenset({"tg:Ana"})), bia, code)
    for n in range(uploading.MOST_DECKS):
        world.deck(bia, f"Meu {n}")
    with refused("deck-too-many"):
        copying.take(app, bia, code)
