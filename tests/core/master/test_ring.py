"""master1."""

from sabichao_core.cards import SUBJECTS
from sabichao_core.games.master import events
from sabichao_core.games.quiz import questions
from sabichao_core.games.quiz.events import OutOfQuestions
from sabichao_core.table.events import BoardShown
from tests.core.master.quiz_table import QuizTable, own_deck, refusal_to_open


def three_on_geography():
    """Bottom to top: AR, GE, V. Ana, Gil and Val play next, in that order."""
    table = QuizTable("master1", "Zé Ana Gil Val")
    table.stack("GE", Ana="AR", Gil="GE", Val="V")
    table.stack("H", Zé="CO")
    table.wrong()
    return table


def asked_of(table, name):
    return [e.stake for e in table.events(events.Asked) if table.label(e.seat) == name]


def test_unaided_it_takes_thirteen_right_answers():
    table = QuizTable("master1", "Ana Bia")
    own = SUBJECTS.index(table.question.subject)
    table.answers("+-" * 12)
    assert (table.over, table.points) == (False, {"Ana": 12, "Bia": 0})
    table.right()
    lap = [SUBJECTS[(own + step) % 9] for step in range(1, 10)]
    assert [stake.subject for stake in asked_of(table, "Ana")] == [SUBJECTS[own]] * 4 + lap
    assert (table.winners, table.points["Ana"]) == (["Ana"], 13)


def test_a_token_carries_all_above_it():
    table = three_on_geography()
    assert table.question.subject == "GE"
    table.right()
    assert (table.on_space("GE"), table.on_space("H")) == ([], ["CO", "AR", "GE", "V"])
    move = table.events(events.Judged)[-1].gain
    assert (move.space, move.carried, move.overshot) == ("H", ("GE", "V"), ("GE",))
    owners = {token.subject: token.seat for token in table.match.play.tokens}
    assert [seat.id for seat in move.riders] == [owners[SUBJECTS.index(subject)] for subject in move.carried]
    assert move.lapped == move.riders[:1]


def test_a_token_carried_past_its_entrance_goes_round_again():
    table = three_on_geography()
    table.right()
    assert (table.over, table.points["Gil"]) == (False, 4)
    table.answers("+---" * 8)
    assert not table.over
    table.right()
    assert table.winners == ["Gil"]


def test_only_the_seat_whose_answer_reached_the_centre_wins():
    table = three_on_geography()
    table.answers("-+")
    assert table.winners == ["Gil"]
    assert [table.label(t.seat) for t in table.notices[-1].event.board.layout.tokens if t.home] == ["Gil"]


def test_the_top_token_moves_alone_to_the_top_of_the_next_space():
    table = three_on_geography()
    table.answers("--+")
    assert (table.on_space("GE"), table.on_space("H")) == (["AR", "GE"], ["CO", "V"])


def test_tokens_on_their_own_tracks_carry_nobody():
    table = QuizTable("master1", "Ana Bia")
    table.right()
    assert table.points == {"Ana": 1, "Bia": 0}


def test_a_leavers_token_goes_and_the_stack_closes_up():
    table = three_on_geography()
    table.act("Gil", "leave")
    assert table.on_space("GE") == ["AR", "V"]


def test_the_board_is_shown_after_a_round_in_which_something_moved():
    table = QuizTable("master1", "Ana Bia")
    table.answers("-- +")
    assert not table.events(BoardShown)
    table.answers("- --")
    assert [shown.round for shown in table.events(BoardShown)] == [2]


def test_a_move_can_be_voided_between_rounds(monkeypatch):
    monkeypatch.setattr(questions, "ROBOT_KNOWS", 1)
    table = QuizTable("master1", "Ana", robos=1)
    table.wait(3600)
    assert table.match.pause
    assert table.points["robot1"] == 2
    table.act("Ana", "void")
    assert table.points["robot1"] == 1


def test_several_tokens_are_played_in_the_order_that_their_seat_fixed():
    table = QuizTable("master1", "Ana Bia", fichas=3)
    mine, theirs = ([SUBJECTS.index(s) for s in held.tokens] for held in table.events(events.Ordering)[0].holdings)
    assert len({*mine, *theirs}) == 6
    assert table.refusal("Ana", "order", theirs[0]) == "not-your-token"
    assert table.refusal("Ana", "answer", "oi") == "order-tokens-first"
    table.act("Ana", "order", mine[2])
    assert table.refusal("Ana", "order", mine[2]) == "token-placed"
    table.act("Ana", "order", mine[0])
    assert table.awaited == ["Bia"]
    table.time_out()
    table.answers("+-" * 4)
    assert [SUBJECTS.index(stake.token) for stake in asked_of(table, "Ana")] == [mine[at] for at in (2, 0, 1, 2, 0)]
    assert sorted(SUBJECTS.index(stake.token) for stake in asked_of(table, "Bia")[:3]) == theirs
    assert table.points["Ana"] == 2


def test_seats_times_tokens_is_at_most_nine():
    assert QuizTable("master1", "Ana Bia Caio", fichas=3, start=False).refusal("Davi", "join") == "table-full"
    assert refusal_to_open("master1", fichas=2, robos=4) == ("too-many-seats", {"most": 4})
    assert refusal_to_open("master1", fichas=5)[0] == "option-range"


def test_an_own_deck_needs_nine_subjects_of_five_questions():
    nine = tuple("abcdefghi")
    assert refusal_to_open("master1", deck=own_deck(99, nine[:8])) == ("too-few-subjects", {"least": 9, "count": 8})
    assert refusal_to_open("master1", deck=own_deck(44, nine))[1] == {"subject": "i", "size": 4, "least": 5}
    table = QuizTable("master1", "Ana Bia", deck=own_deck(45, nine))
    table.answers("+-" * 12 + "+")
    assert table.winners == ["Ana"]


def test_when_a_subject_asked_in_order_runs_out_the_leader_wins():
    table = QuizTable("master1", "Ana Bia", deck=own_deck(45, tuple("abcdefghi")), ordem="arquivo")
    table.answers("-- -- -- -+ --")
    assert (table.winners, len(table.events(OutOfQuestions))) == (["Bia"], 1)
