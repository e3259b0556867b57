from dataclasses import replace

from sabichao_core.games.enciclopedia.events import Reveal, Stored, WriteNow
from tests.core.enciclopedia.rounds import TRUTH, Rounds
from tests.fakes.table import bluff_deck


def borrow(table, name):
    table.act(name, "pass")
    return table.events(Stored, name)[-1].text


def test_a_borrowed_bluff_scores_like_any_other_and_the_reveal_says_whose_it_was():
    table = Rounds().pick()
    lie = borrow(table, "A")
    assert lie in table.round.question.bluffs and "A" not in table.awaited
    table.to_the_vote().act("B", "vote", table.letter_of(lie))
    table.vote(A=TRUTH, C=TRUTH, D=TRUTH)
    borrowed = {c.text: list(map(table.label, c.borrowers)) for c in table.events(Reveal)[-1].choices if c.borrowers}
    assert borrowed == {lie: ["A"]} and table.points["A"] == 3
    table.act("L", "end")
    assert table.view()["ending"]["best_bluff"] is None  # It fooled someone, but A did not write it.


def test_the_house_lends_three_a_match_and_then_the_player_must_write():
    table = Rounds("A B", casas=60)
    for _ in range(3):
        borrow(table, "A")
        table.play_round()
    assert [request.lies for request in table.events(WriteNow, "A")] == [3, 2, 1, 0]
    assert table.refusal("A", "pass") == "no-lies-left" and "A" in table.awaited
    assert borrow(table, "B")


def test_borrowers_get_different_bluffs_and_a_stray_tap_replaces_no_answer():
    table = Rounds().pick()
    lies = [borrow(table, name) for name in "ABC"]
    assert len(set(lies)) == 3
    assert table.refusal("A", "pass") == "written-already" and table.view("A")["own"]["lies"] == 2


def test_a_borrower_may_still_write_their_own_and_the_lie_they_saw_stays_off_the_ballot():
    for seed in range(8):
        table = Rounds("A B", seed=seed)
        lie = borrow(table, "A")
        table.act("A", "answer", "de A")
        assert lie not in table.to_the_vote().ballot
        table.vote(A=TRUTH, B=TRUTH)
        assert not any(choice.borrowers for choice in table.events(Reveal)[-1].choices)


def test_nobody_claims_that_a_borrowed_bluff_was_the_truth():
    table = Rounds("A B")
    borrow(table, "A")
    table.to_the_vote().vote(A="B", B=TRUTH)
    assert table.refusal("A", "claim") == "nothing-to-claim"


def test_a_leader_borrows_only_for_a_decoy():
    assert Rounds().pick().refusal("L", "pass") == "leader-does-not-write"
    assert borrow(Rounds("L A B").pick(), "L")


def test_a_deck_with_no_house_bluffs_has_none_to_lend():
    deck = bluff_deck()
    table = Rounds("A B", deck=replace(deck, questions=tuple(replace(q, bluffs=()) for q in deck.questions)))
    assert table.refusal("A", "pass") == "no-house-bluffs" and table.events(WriteNow, "A")[-1].lies == 0


def test_in_a_team_it_is_a_suggestion_and_the_three_are_shared():
    table = Rounds("A B C D E F G", equipes="sim", lider="bot")
    seat = table.match.seats[0]
    one, other = map(table.name, seat.members[:2])
    table.act(one, "pass")
    own = table.view(other)["own"]
    assert own["lies"] == 2 and [each["text"] for each in own["suggestions"]] == [table.round.lent[seat.id]]
