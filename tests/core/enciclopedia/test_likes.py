import pytest

from sabichao_adapters.storage import codec
from sabichao_core.games.enciclopedia import likes
from sabichao_core.games.enciclopedia.events import Reveal
from sabichao_core.table.presence import without_texts
from tests.core.enciclopedia.rounds import TRUTH, Rounds


def revealed(**options):
    return Rounds(**options).play_round()


def like_for(table, author):
    return next(like["value"] for like in table.view("Onlooker")["likes"] if like["label"] == f"de {author}")


def test_anyone_gives_one_like_a_round_to_someone_elses_answer_and_no_pawn_moves():
    table = revealed()
    points, of_a, of_b = table.points, like_for(table, "A"), like_for(table, "B")
    assert table.refusal("A", "like", of_a) == "own-like"
    assert {like["label"] for like in table.view("A")["likes"]} == {"de B", "de C", "de D"}
    for name in ("L", "B", "Tio"):
        table.act(name, "like", of_a)
        assert table.refusal(name, "like", of_b) == "liked-already" and table.view(name)["likes"] == []
    tally = table.match.tallies[table.id("A")]
    assert (tally["laughs"], tally["funniest"], tally["funniest_laughs"]) == (3, "de A", 3)
    assert {like["value"]: like["count"] for like in table.view()["facts"]["likes"]}[of_a] == 3
    assert table.points == points and table.view("Tio")["role"] == "onlooker"


def test_likes_are_open_until_the_next_ballot_and_an_old_button_never_likes_a_new_answer():
    table = revealed()
    old = like_for(table, "A")
    table.write().act("B", "like", old)
    table.act(table.awaited[0], "confirm")
    assert table.refusal("C", "like", old) == "likes-closed" and table.view("C")["likes"] == []
    table.vote(**dict.fromkeys(table.awaited, TRUTH))
    assert table.refusal("C", "like", old) == "likes-closed"
    table.act("B", "like", like_for(table, "C"))
    funniest = table.events(Reveal)[-1].funniest
    assert (table.label(funniest.seat), funniest.text, funniest.votes) == ("A", "de A", 1)


@pytest.mark.parametrize(("fans", "quoted"), [("B", None), ("BC", "de A")])
def test_the_ending_quotes_the_most_liked_answer_if_it_had_two_likes_and_erasure_takes_it_away(fans, quoted):
    table = revealed()
    of_a = like_for(table, "A")
    for name in fans:
        table.act(name, "like", of_a)
    table.act("L", "end")
    liked = table.view()["ending"]["funniest"]
    assert (liked and liked["text"]) == quoted and "de a" not in repr(without_texts(table.match)).lower()


def test_nothing_on_an_open_ballot_can_be_liked_so_a_like_cannot_probe_for_the_truth():
    table = Rounds().to_the_vote()
    assert {table.refusal("A", "like", f"1{letter}") for letter in "ABCDE"} == {"likes-closed"}


def test_only_what_people_wrote_can_be_liked():
    table = Rounds("A", robos=1).play_round()
    assert [like["label"] for like in table.view("Tio")["likes"]] == ["de A"]


def test_no_member_likes_their_own_teams_answer():
    table = Rounds("A B C D E F G", equipes="sim", lider="bot").play_round()
    assert {len(table.view(name)["likes"]) for name in "ABCDEFG"} == {2} and len(table.view("Tio")["likes"]) == 3


def test_someone_who_was_removed_has_no_like():
    table = revealed()
    table.act("L", "remove", table.id("D"))
    assert table.refusal("D", "like", like_for(table, "A")) == "removed" and table.view("D")["likes"] == []


def test_an_erased_players_answer_is_gone_from_the_likes():
    table = revealed()
    table.act("B", "like", value := like_for(table, "C"))
    table.system("erase", table.id("C"))
    assert "de C" not in codec.dump_match(table.match) and table.refusal("A", "like", value) == "likes-closed"


def test_a_crowd_is_counted_up_to_a_limit():
    table = revealed()
    value = like_for(table, "A")
    refusals = [table.refusal(f"fan{n}", "like", value) for n in range(likes.MOST_LIKES + 1)]
    assert refusals == [None] * likes.MOST_LIKES + ["likes-closed"]


def test_a_reveal_that_the_end_follows_at_once_offers_no_likes():
    table = Rounds(casas=5).to_the_vote().vote(A=TRUTH, B="A", C="A", D="A")
    assert table.over and table.events(Reveal)[-1].likeable == ()
