"""What programs may rely on. Names and parameters may be added here, and never changed or removed."""

import ast
import dataclasses
import inspect
import itertools
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sabichao_core
from sabichao_core import Judge, News, Question, Refused, Table, Verdict
from sabichao_core.games.registry import GAMES
from sabichao_core.table.facts import public_names
from tests.fakes.table import LiteralJudge, bluff_deck, deck_for, quiz_deck

ROOT = Path(__file__).parents[2]
MODULES = sorted(Path(sabichao_core.__file__).parent.rglob("*.py"))
NO_SIDE_EFFECTS = {
    "abc", "collections", "dataclasses", "datetime", "enum", "functools", "hashlib", "itertools", "json", "math",
    "random", "re", "secrets", "typing", "unicodedata", "zlib", "sabichao_core",
}  # fmt: skip


def parameters(function):
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def test_the_names_and_signatures_hold():
    assert sabichao_core.__all__ == ["Judge", "News", "Question", "Refused", "Table", "Verdict"]
    assert parameters(Table) == "(game, questions, judge, *, host, now, options=None, language='pt', seed=None)"
    assert parameters(Table.act) == "(self, person, verb, value='', *, now, token=None)"
    assert (parameters(Table.tick), parameters(Table.news)) == ("(self, now)", "(self)")
    assert [name for name in dir(Table) if name[0] != "_"] == ["act", "deadline", "news", "over", "tick", "view"]
    assert parameters(Table.view) == "(self, person=None)"
    assert parameters(Judge.short) == parameters(Judge.long) == "(self, question, guess, language)"
    assert parameters(Judge.even_out) == "(self, question, answers, language)"
    assert [field.name for field in dataclasses.fields(News)] == ["to", "kind", "facts"]
    assert parameters(Question) == (
        "(id, text, answer, accept=(), subject='', wrong=(), difficulty=0, needs_options=False, card=0, "
        "key='', bluffs=(), explanation='', seconds=0, also_right=(), order=(), picture='')"
    )
    assert list(Verdict) == ["right", "wrong", "unsure"]


def documented(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)


def test_the_documented_example_runs_and_prints_what_the_docs_say():
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", documented("python")[0]], capture_output=True, encoding="utf-8"
    )
    assert (ran.stdout, ran.stderr) == (documented("text")[0], "")


@pytest.mark.parametrize("game", GAMES)
def test_the_documented_platform_plays_any_game(game):
    platform, shown, clock = {}, [], itertools.count()
    exec(documented("python")[1], platform)
    table = Table(game, deck_for(GAMES[game]).questions, LiteralJudge(), host=1, now=0, options={"robos": "1"}, seed=1)
    keys = itertools.chain(["99"], itertools.repeat("1"))

    def ask(prompt):
        return f"palpite {next(clock)}" if "Text" in prompt else next(keys)

    platform["host"](table, [1, 2, 3], ask=ask, show=shown.append, clock=lambda: next(clock) / 1000, sleep=shown.append)
    assert table.view()["ending"]["ending"] == "won" and shown[-1].startswith("Final")


def test_a_tap_with_the_last_questions_token_does_not_answer_the_next():
    table = Table("relampago", quiz_deck().questions, LiteralJudge(), host=1, now=0)
    table.act(1, "start", now=0)
    token = table.view(1)["token"]
    while table.view()["round"] == 1:
        table.tick(table.deadline)
    with pytest.raises(Refused, match="too-late"):
        table.act(1, "tap", "0", now=31, token=token)
    assert table.view(1)["own"]["guess"] is None
    table.act(1, "void", now=32, token=table.view(1)["token"])


def test_a_refused_move_brings_an_absent_player_back():
    table = Table("relampago", quiz_deck().questions, LiteralJudge(), host=1, now=0)
    table.act(2, "join", now=0)
    table.act(1, "start", now=0)
    while not table.view()["absent"]:
        if table.view(1)["moves"]:
            table.act(1, "pass", now=table.deadline - 1)
        table.tick(table.deadline)
    with pytest.raises(Refused, match="no-such-choice"):
        table.act(2, "tap", "99", now=table.deadline - 1)
    assert table.view()["absent"] == []


def test_the_documented_parts_of_a_view_are_all_its_parts():
    section = (ROOT / "docs/python.md").read_text("utf-8").partition("## Views")[2].partition("\n##")[0]
    names = {
        name for row in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for name in re.findall(r"`(\w+)`", row)
    }
    assert names == Table("relampago", quiz_deck().questions, LiteralJudge(), host=1, now=0).view().keys()


def test_the_end_gives_the_best_bluff_under_that_name():
    table = Table("enciclopedia", bluff_deck().questions, LiteralJudge(), host=1, now=0)
    table.act(1, "start", now=0)
    table.act(1, "end", now=0)
    facts = ["game", "ending", "winners", "board", "rounds", "best_bluff", "titles", "manner", "line", "funniest"]
    assert list(table.news()[-1].facts) == facts


def test_each_documented_kind_of_news_has_its_documented_facts():
    rows = re.findall(
        r"^\| `([a-z]+\.[a-z-]+)` \|[^|]*\|([^|]*)\|", (ROOT / "docs/python.md").read_text("utf-8"), re.MULTILINE
    )
    kinds = sys.modules["sabichao_core.table.events"].Event.kinds
    assert len(rows) > 10
    for kind, facts in rows:
        assert set(re.findall(r"`(\w+)`", facts)) <= set(public_names(kinds[kind]).values())


def test_a_refusal_names_its_reason():
    table = Table("master4", quiz_deck().questions, LiteralJudge(), host=1, now=0)
    with pytest.raises(Refused) as refused:
        table.act(1, "start", now=0)
    assert (refused.value.reason, refused.value.facts) == ("too-few-seats", {"least": 3, "missing": 2})


def test_the_clock_alone_moves_a_hosted_match_to_its_end():
    table = Table("enciclopedia", bluff_deck().questions, LiteralJudge(), host=1, now=0)
    for _ in range(50):
        table.tick(table.deadline or 0)
    assert table.over and table.news()[-1].kind == "table.ended"


@pytest.mark.parametrize("module", MODULES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_core_module_says_it_is_internal_and_imports_nothing_with_side_effects(module):
    tree = ast.parse(module.read_text("utf-8"))
    imported = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    imported += [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    assert "internal" in ast.get_docstring(tree).lower()
    assert {name.partition(".")[0] for name in imported} <= NO_SIDE_EFFECTS
    called = {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}
    assert not called & {"datetime.now", "datetime.utcnow", "datetime.today", "date.today"}
