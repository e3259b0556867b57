import json
import re
import subprocess
import sys
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse
from typer.testing import CliRunner

from sabichao_adapters.cli.deck import app
from sabichao_adapters.decks.files import Problem, builtin_deck, builtin_names, load_deck
from sabichao_adapters.errors import UserError
from sabichao_core.cards import SUBJECTS


def run(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args])


@pytest.fixture
def deck_file(tmp_path):
    def write(text):
        path = tmp_path / "turma.csv"
        path.write_text(f"Pergunta;Resposta\nQue cor tem o céu?;Azul\n{text}", encoding="utf-8")
        return path

    return write


def test_built_in_decks_are_found_from_their_folders_and_cached():
    assert {"pt/master", "pt/enciclopedia", "en/master"} <= set(builtin_names())
    deck = builtin_deck("pt/master")
    assert (deck.id, deck.language, deck.own) == ("pt/master", "pt", False)
    assert {question.subject for question in deck.questions} == set(SUBJECTS)
    assert load_deck("pt/master") == (deck, None) and builtin_deck("pt/master") is deck


@pytest.mark.parametrize(
    ("name", "keys"), [("pt/master", {"subject", "wrong"}), ("pt/enciclopedia", {"card", "key", "bluffs"})]
)
def test_show_prints_a_json_line_for_each_question(name, keys):
    lines = [json.loads(line) for line in run("show", name).stdout.splitlines()]
    assert len(lines) == len(builtin_deck(name).questions)
    assert all(line.keys() >= {"question", "answer", "accept"} | keys for line in lines)


def test_show_names_skipped_rows_on_standard_error(deck_file):
    result = run("show", deck_file("Sem resposta?;"))
    assert (result.exit_code, json.loads(result.stdout)["answer"]) == (0, "Azul")
    assert result.stderr == "Skipped. Row 3: “Sem resposta?” has no answer.\n"


def test_check_passes_a_playable_file_that_breaks_only_our_own_decks_rules(deck_file):
    assert run("check", deck_file("Quem é o atual síndico?;Rui")).exit_code == 0


def test_check_names_each_problem_of_a_file_and_fails(deck_file):
    result = run("check", deck_file("Sem resposta?;\nDe que cor é o cavalo branco?;Branco"), "--lang", "pt")
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "Linha 3: “Sem resposta?” está sem resposta.",
        "Linha 4: a pergunta contém a resposta, “Branco”.",
    ]


def test_a_file_is_an_own_deck_whose_id_changes_with_its_content(deck_file):
    before, after = load_deck(str(deck_file("")))[0], load_deck(str(deck_file("Outra?;Sim")))[0]
    assert (before.own, before.name, before.language) == (True, "turma", "pt")
    assert before.id != after.id


def test_a_path_that_holds_no_deck_is_the_users_error(tmp_path):
    (tmp_path / "empty.csv").touch()
    for name, cause in (("missing.csv", "no such file.*pt/master"), ("", "cannot be read"), ("empty.csv", "is empty")):
        with pytest.raises(UserError, match=cause):
            load_deck(str(tmp_path / name))


def test_a_language_without_a_catalogue_gets_english():
    problem = Problem(1234, "no-question")
    assert problem.text("de") == problem.text("en") == "Row 1234: the question is missing."


def test_the_catalogues_have_the_same_messages_and_arguments():
    def messages(language):
        text = files("sabichao_adapters.decks.files").joinpath(f"locales/{language}.ftl").read_text(encoding="utf-8")
        entries = [entry for entry in parse(text).body if not isinstance(entry, ast.BaseComment)]
        return {
            entry.id.name: set(re.findall(r"{ \$\w+", text[entry.span.start : entry.span.end])) for entry in entries
        }

    assert messages("pt") == messages("en")


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, sabichao_adapters.decks.files; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "sabichao_adapters.decks.files" in loaded
    assert not {"openpyxl", "yaml", "charset_normalizer", "fluent.runtime"} & set(loaded)


@pytest.mark.parametrize("command", ["show", "check"])
def test_a_refusal_is_in_the_language_that_was_asked_for(command, tmp_path):
    (path := tmp_path / "vazio.csv").touch()
    assert "está vazio" in str(run(command, path, "--lang", "pt").exception)
