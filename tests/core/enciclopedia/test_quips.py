from random import Random

import pytest

from sabichao_adapters.chat.catalogue import languages, words
from sabichao_core.games.enciclopedia.events import Reveal
from sabichao_core.games.enciclopedia.quips import OPENER, STOCK
from tests.core.enciclopedia.rounds import TRUTH, Rounds

NAMED = {"mutual": 2} | dict.fromkeys((OPENER, "too-easy", "all-found", "nobody-found", "plain"), 0)  # Otherwise one.


def said(table):
    quip = table.events(Reveal)[-1].quip
    return quip.situation, *sorted(map(table.label, quip.seats))


@pytest.mark.parametrize(
    ("votes", "comment"),
    [
        ({"A": TRUTH, "B": "A", "C": "A", "D": "A"}, ("swept", "A")),
        ({"A": "A", "B": TRUTH, "C": "B", "D": TRUTH}, ("own-vote", "A")),
        ({"A": "B", "B": "A", "C": TRUTH, "D": TRUTH}, ("mutual", "A", "B")),
        ({"A": TRUTH, "B": TRUTH, "C": TRUTH, "D": TRUTH}, ("all-found",)),
        ({"A": "B", "B": "C", "C": "D", "D": "A"}, ("nobody-found",)),
        ({"A": TRUTH, "B": "A", "C": TRUTH, "D": TRUTH}, ("plain",)),
    ],
)
def test_the_host_speaks_of_what_happened(votes, comment):
    assert said(Rounds().to_the_vote().vote(**votes)) == comment


def test_it_never_says_that_nobody_found_the_truth_when_someone_wrote_it():
    assert said(Rounds().to_the_vote(A=TRUTH).vote(B="C", C="D", D="B")) == ("bullseye", "A")
    assert said(Rounds().to_the_vote(A=TRUTH, B=TRUTH)) == ("too-easy",)


@pytest.mark.parametrize(
    ("positions", "situation"), [({"B": 3}, "comeback"), ({"B": 1}, "new-leader"), ({"A": 14}, "match-point")]
)
def test_it_follows_the_race(positions, situation):
    table = Rounds().to_the_vote()
    table.match.play.positions = {table.match.seat_of(table.id(name)).id: at for name, at in positions.items()}
    assert said(table.vote(A=TRUTH, B="A", C="A", D=TRUTH)) == (situation, "A")


@pytest.mark.parametrize("seed", range(3))
def test_no_line_comes_twice_even_in_a_match_that_outlasts_the_stock(seed):
    table, rng = Rounds(seed=seed), Random(seed)
    for _ in range(120):
        table.match.play.positions.clear()
        for name in table.to_the_vote().awaited:
            table.act(name, "vote", rng.randrange(len(table.ballot)))
    reveals = table.events(Reveal)
    lines = [(r.quip.situation, r.quip.number) for r in reveals if r.quip] + [r.opener for r in reveals if r.opener]
    assert len(set(lines)) == len(lines) and all(r.quip and r.opener for r in reveals[:20]) and not reveals[-1].opener


def test_matches_do_not_all_begin_with_the_same_lines():
    assert len({Rounds(seed=seed).play_round().events(Reveal)[0].opener for seed in range(6)}) > 2


@pytest.mark.parametrize("language", languages())
def test_each_language_has_just_the_stock_and_needs_no_name_that_it_is_not_given(language):
    say, lines = words(language), []
    for situation, count in STOCK.items():
        names = dict(zip(("name", "other")[: NAMED.get(situation, 1)], ("Zuleica", "Wando"), strict=False))
        assert not say.has(f"quip-{situation}-{count + 1}")
        for key in (f"quip-{situation}-{number}" for number in range(1, count + 1)):
            lines.append(say.plain(key, **names))
            assert say.has(key) and all(name in lines[-1] for name in names.values()) and "{" not in lines[-1]
    assert len(set(lines)) == len(lines)
