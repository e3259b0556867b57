"""The bonus goes by each person's own time, whenever the question reached them."""

from sabichao_core.games.relampago.events import Asked, Result
from sabichao_core.games.relampago.scoring import ROBOT_SECONDS
from sabichao_core.table import clock
from sabichao_core.table.events import is_timed
from sabichao_core.table.match import NOBODY
from tests.core.master.quiz_table import QuizTable

GROUP = None


def asking(names, remote=None, **options):
    """The first question, which nobody has been sent yet. All follow it in private, unless `remote` names some."""
    table = QuizTable("relampago", names, start=False, **options)
    table.match.remote = [table.id(name) for name in (names if remote is None else remote).split()]
    table.delivering = False
    table.act(names.split()[0], "start")
    return table


def deliver(table, name, ago=0.0, phase=None):
    report = clock.received(phase or table.match.phase.number, {table.id(name) if name else NOBODY: table.now - ago})
    table.system(report.verb, report.value)


def quickest_first(table):
    if not table.events(Result):
        table.system("delivered", table.match.phase.number)
        table.time_out()
    return [table.label(seat) for seat in table.events(Result)[0].right]


def test_only_the_question_asks_for_reports():
    assert is_timed(Asked.kind) and not is_timed(Result.kind) and not is_timed("from.a-later-release")


def test_whoever_is_sent_the_question_last_can_still_be_quickest():
    table = asking("Ana Bia")
    deliver(table, "Ana")
    table.wait(5)
    table.right("Ana")
    table.wait(2)
    deliver(table, "Bia")
    table.wait(3)
    table.right("Bia")
    assert table.points == {"Ana": 2, "Bia": 3}


def test_a_backlog_gives_no_bonus_to_a_robot():
    robots_right = 0
    for seed in range(10):
        for chat, remote in (("Ana", "Ana"), (GROUP, "")):
            table = asking("Ana", remote, robos=4, seed=seed)
            table.wait(60)
            deliver(table, chat)
            table.wait(ROBOT_SECONDS[0] - 1)
            table.right("Ana")
            first, *robots = quickest_first(table)
            assert first == "Ana"
            robots_right += len(robots)
    assert robots_right


def test_with_no_report_a_player_is_timed_from_the_opening_and_not_from_the_groups_copy():
    table = asking("Ana Bia", remote="Bia")
    table.wait(10)
    deliver(table, GROUP)
    table.wait(1)
    table.right("Bia")
    table.wait(5)
    table.right("Ana")
    assert quickest_first(table) == ["Ana", "Bia"]


def test_a_report_counts_even_if_it_comes_after_the_answer():
    table = asking("Ana Bia Caio")
    table.wait(4)
    table.right("Ana")
    table.wait(4)
    table.right("Bia")
    deliver(table, "Bia", ago=2)
    assert quickest_first(table) == ["Bia", "Ana"]


def test_a_second_copy_one_sent_after_the_answer_or_one_of_another_phase_gains_nothing():
    table = asking("Ana Bia Caio Davi Eva")
    deliver(table, "Bia")
    table.wait(4)
    table.right("Ana")
    table.wait(4)
    table.right("Caio")
    table.wait(1)
    deliver(table, "Bia")
    deliver(table, "Caio")
    deliver(table, "Davi", phase=table.match.phase.number - 1)
    table.right("Bia")
    table.right("Davi")
    assert quickest_first(table) == ["Ana", "Caio", "Bia", "Davi"]


def test_a_pause_is_not_counted():
    table = asking("Ana Bia Caio")
    table.wait(2)
    table.right("Bia")
    table.act("Ana", "pause")
    table.wait(600)
    table.act("Ana", "resume")
    table.wait(1)
    table.right("Ana")
    assert [answer.seconds for answer in table.asking.answers] == [2, 3]


def test_a_page_is_timed_from_the_opening_and_a_chat_beside_it_from_its_own_copy():
    for chat, remote in (("Ana", "Ana"), (GROUP, "")):
        for thought, order in ((3, ["Ana", "Bia"]), (5, ["Bia", "Ana"])):
            table = QuizTable("relampago", "Ana", start=False)
            table.match.remote, table.delivering = [table.id(name) for name in remote.split()], False
            table.act("Bia", "join", remote=True, on_page=True)
            table.act("Ana", "start")
            table.wait(2)
            deliver(table, chat)  # It must not shorten the time of Bia, whose page has had the question all along.
            table.wait(2)
            table.right("Bia")
            table.wait(thought - 2)
            table.right("Ana")
            assert quickest_first(table) == order


def test_a_table_of_pages_needs_no_report():
    table = QuizTable("relampago", "Ana", start=False)
    table.delivering = False
    table.act("Bia", "join", remote=True, on_page=True)
    table.act("Ana", "start", on_page=True)
    assert table.match.phase.deadline
    table.wait(2)
    table.right("Bia")
    table.wait(1)
    table.right("Ana")
    assert table.points == {"Ana": 2, "Bia": 3}
