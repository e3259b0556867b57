"""Files and pastes become decks, and nothing is lost on the way."""

import pytest

from sabichao_adapters.chat.commands.decks import receiving
from sabichao_adapters.chat.inbound import File
from sabichao_adapters.chat.platform import TryLater
from sabichao_adapters.decks import jobs, uploads
from sabichao_adapters.decks.files import MAX_FILE_BYTES, builtin_deck, read_deck
from sabichao_adapters.decks.subprocesses import SubprocessFailed
from sabichao_adapters.storage import deck_codec, uptime
from sabichao_adapters.storage.query import Query
from sabichao_core.app import uploading
from sabichao_core.cards import Question
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.teacher import csv, manage, paste, read_uploads, upload


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    teacher.without_processes(monkeypatch)


@pytest.fixture
def ana(harness):
    return harness.person("Ana")


def stored(harness):
    """Each deck's answers, by its name."""

    def load(uow):
        versions = [uow.decks.find(row.id).info.id for row in Query("SELECT id FROM own_deck").rows(uow.db)]
        return {(deck := uow.decks.get(version)).name: [q.answer for q in deck.questions] for version in versions}

    return harness.run(load)


def test_an_upload_is_answered_with_a_count_a_sample_each_skipped_row_and_its_games(ana):
    reply = upload(ana, "Cores.csv", csv(4) + b"\nQual ficou sem?;;a;b").text

    for part in ("4 perguntas", "Qual é a cor número 1?", "certa1", "Linha 6", "/novo relampago baralho=Cores"):
        assert part in reply
    suits = next(line for line in reply.splitlines() if "Serve para " in line)
    assert all(game in suits for game in ("Enciclopédia", "Master 4 · Pontos", "Relâmpago"))
    assert not any(f"Master {way}" in suits for way in (1, 2, 3))


def test_a_deck_too_small_for_a_game_says_how_many_questions_it_needs(ana):
    lines = upload(ana, content=csv(2)).text.splitlines()
    assert any("Master 4 · Pontos" in line and "precisa de pelo menos 3 perguntas" in line for line in lines)


def test_a_long_list_of_skipped_rows_comes_whole_as_a_file(ana):
    upload(ana, content=csv(3) + "".join(f"\nSem resposta {n}?;;a;b" for n in range(40)).encode())

    listed = ana.chat.sent[-2].attachment.decode("utf-8-sig")
    assert all(f"Linha {n + 5}: “Sem resposta {n}?”" in listed for n in range(40))
    assert "Pulei 40" in ana.chat.last.text


def test_the_template_reads_back_as_a_deck(ana):
    ana.whisper("/baralhos")
    ana.tap(ana.chat, "modelo")

    assert "Li 4 perguntas" in upload(ana, ana.chat.last.message.document.name, ana.chat.last.attachment).text


def test_an_export_holds_the_same_questions(ana):
    content = csv() + b"\n=1+1?;@dois;+3;-4"
    upload(ana, content=content)
    manage(ana, "Cores", "Exportar")

    assert read_deck(ana.chat.last.attachment, "Cores.xlsx").questions == read_deck(content, "Cores.csv").questions


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("Substituir", {"Revisão 1": ["certa7"]}),
        ("os dois", {"Revisão 1": ["certa1"], "REVISAO_1 2": ["certa7"]}),
        ("Cancelar", {"Revisão 1": ["certa1"]}),
    ],
)
def test_a_file_with_a_decks_name_replaces_it_only_when_asked(harness, ana, choice, after):
    upload(ana, "Revisão 1.csv", csv(1))
    asked = upload(ana, "REVISAO_1.csv", csv(1, start=7))
    buttons = asked.message
    assert stored(harness) == {"Revisão 1": ["certa1"]}

    ana.tap(asked, choice)
    read_uploads(harness)
    asked.message = buttons
    assert "não está mais esperando" in ana.tap(asked, "Substituir").text
    assert stored(harness) == after


def test_a_failed_replacement_leaves_the_old_deck_whole(harness, ana):
    upload(ana, content=csv(2))
    manage(ana, "Cores", "Substituir")

    reply = upload(ana, "prova.pdf", b"%PDF-....")
    assert "PDF" in reply.text and "Cores continua como estava" in reply.text
    assert stored(harness) == {"Cores": ["certa1", "certa2"]}

    ana.tap(reply, "de novo")
    upload(ana, "outro nome.csv", csv(1, start=9))
    assert stored(harness) == {"Cores": ["certa9"]}


@pytest.mark.parametrize("change_of_mind", ["cancel", "time"])
def test_a_replacement_that_was_called_off_replaces_nothing(harness, ana, change_of_mind):
    upload(ana, content=csv(1))
    manage(ana, "Cores", "Substituir")
    if change_of_mind == "cancel":
        ana.tap(ana.chat.last, "Cancelar")
    else:
        harness.wait(receiving.EXPECTED_FOR + 1)

    upload(ana, "Bichos.csv", csv(1, start=5))
    assert stored(harness) == {"Cores": ["certa1"], "Bichos": ["certa5"]}


def test_pastes_add_up_in_order_even_when_they_come_together(harness, ana):
    ana.whisper("Capitais:\nDo Acre? | Rio Branco\nDo Pará? | Belém")
    reply = paste(ana, "do acre | Xapuri\nDo Ceará? | Fortaleza")

    assert stored(harness) == {"Capitais": ["Rio Branco", "Belém", "Fortaleza"]}
    assert "Linha 1: o baralho já tem esta pergunta" in reply.text


def test_a_title_starts_another_deck_but_a_question_with_no_answer_is_reported(harness, ana):
    paste(ana, "Um? | 1")
    assert "Linha 1" in paste(ana, "Dois?\nTrês? | 3").text
    paste(ana, "Letras\nPrimeira? | a")
    paste(ana, "minhas perguntas\nQuatro? | 4")

    assert stored(harness) == {"Minhas perguntas": ["1", "3", "4"], "Letras": ["a"]}


def test_a_file_can_add_to_a_deck_whose_ids_it_shares(harness, ana):
    upload(ana, content=b"Id,Pergunta,Resposta\n1,Um?,a")
    manage(ana, "Cores", "Acrescentar")
    upload(ana, "mais.csv", b"Id,Pergunta,Resposta\n1,Dois?,b")

    (version,) = harness.rows("SELECT id FROM deck_version WHERE retired_at IS NULL")
    assert len({q.id for q in harness.run(lambda uow: uow.decks.get(version.id)).questions}) == 2


def test_additions_cannot_pass_the_limits_of_a_deck(harness, ana, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_QUESTIONS", 2)
    paste(ana, "Um? | 1")
    assert "no máximo 2 perguntas" in paste(ana, "Dois? | 2\nTrês? | 3").text
    monkeypatch.setattr(jobs, "MOST_STORED_BYTES", 10)
    assert "MB de texto" in paste(ana, "Dois? | 2").text

    assert stored(harness) == {"Minhas perguntas": ["1"]}


def test_other_text_makes_no_deck(harness, ana):
    for text in ("oi", "|", "que cara :|"):
        assert "Sabichão" in paste(ana, text).text
    assert stored(harness) == {}


def test_a_file_over_the_limit_is_refused_whether_or_not_its_size_was_told(harness, ana):
    ana.send(ana.chat, File("never downloaded", "a.csv", MAX_FILE_BYTES + 1))
    assert "5 MB" in ana.chat.last.text and not harness.rows("SELECT id FROM deck_upload")

    ana.platform.files["f"] = bytes(MAX_FILE_BYTES + 1)
    ana.send(ana.chat, File("f", "b.csv"))
    read_uploads(harness)
    assert "b.csv" in ana.chat.last.text and "5 MB" in ana.chat.last.text


def test_an_owner_has_twenty_decks_and_can_still_replace_one(harness, ana):
    for n in range(19):
        harness.wait(1)
        upload(ana, f"d{n}.csv", csv(1))
    ana.upload("twentieth.csv", csv(1))
    assert "20 baralhos" in upload(ana, "sent together.csv").text
    ana.chat.sent.clear()
    ana.upload("at once.csv", csv(1))
    assert "20 baralhos" in ana.chat.last.text

    ana.tap(upload(ana, "d3.csv", csv(1, start=8)), "Substituir")
    read_uploads(harness)
    assert len(stored(harness)) == 20 and stored(harness)["d3"] == ["certa8"]


def test_the_queue_has_a_cap_for_each_person_and_for_all(harness, ana, monkeypatch):
    monkeypatch.setattr(uploading, "MOST_WAITING", 11)
    bia = harness.person("Bia")
    for n in range(11):
        ana.upload(f"d{n}.csv", csv(1))
    bia.upload("first.csv", csv(1))
    bia.upload("second.csv", csv(1))
    assert "10 envios" in ana.chat.last.text and "na fila" in bia.chat.last.text

    read_uploads(harness)
    assert len(stored(harness)) == 11
    assert int(bia.chat.last.id) < int(ana.chat.find("d1 ").id)  # She did not wait for all of Ana's.


def test_an_upload_is_left_to_its_living_worker_and_taken_from_a_dead_one(database_url):
    harness = AppHarness(url=database_url)
    ana = harness.person("Ana")
    ana.upload("Cores.csv", csv(1))
    harness.run(lambda uow: (uptime.beat(uow.db, 7, uow.now), uow.uploads.lease(7)))
    ana.whisper("Cores\nOutra? | sim")
    read_uploads(harness)
    assert stored(harness) == {}

    harness.wait(uptime.WORKER_SILENCE + 1)
    read_uploads(harness)
    assert stored(harness) == {"Cores": ["certa1", "sim"]}
    harness.close()


def test_an_upload_that_keeps_killing_its_worker_is_given_up(harness, ana):
    ana.upload("Cores.csv", csv())
    for _ in range(uploads.MOST_ATTEMPTS):
        harness.run(lambda uow: uow.uploads.lease(7))
    read_uploads(harness)

    assert "Não consegui usar Cores.csv" in ana.chat.last.text and stored(harness) == {}


@pytest.mark.parametrize(("failures", "reply"), [(2, "Li 6 perguntas"), (3, "Mande de novo")])
def test_a_download_is_tried_again_for_a_while(ana, monkeypatch, failures, reply):
    errors, download = [TryLater("busy")] * failures, ana.platform.download

    async def flaky(file_id, limit):
        if errors:
            raise errors.pop()
        return await download(file_id, limit)

    monkeypatch.setattr(uploads, "DOWNLOAD_WAITS", (0, 0))
    monkeypatch.setattr(ana.platform, "download", flaky)
    assert reply in upload(ana).text


def test_a_reader_that_runs_out_of_time_is_reported(ana, monkeypatch):
    async def slow(*arguments):
        raise SubprocessFailed("over 60 s")

    monkeypatch.setattr(uploads, "run_in_subprocess", slow)
    assert "demorou demais" in upload(ana).text


def test_replies_follow_the_chats_language(ana):
    ana.whisper("/config")
    ana.tap(ana.chat, "English")

    reply = upload(ana, content=csv(3) + b"\nNone?;;a;b").text
    assert "I read 3 questions" in reply and "Row 5" in reply and "deck=Cores" in reply


@pytest.mark.parametrize("name", ["pt/master", "pt/enciclopedia"])
def test_a_stored_deck_loads_with_every_field_as_it_was(name):
    questions = (*builtin_deck(name).questions, Question("x", "Qual destes?", "a", wrong=("b",), needs_options=True))

    assert deck_codec.unpack(deck_codec.pack(questions)) == questions


def test_a_bar_in_a_rewritten_bluff_makes_no_deck(harness, ana):
    bia, group = harness.person("Bia"), harness.group()
    ana.say(group, "/novo enciclopedia")
    bia.say(group, "/entrar")
    ana.say(group, "/comecar")
    ana.whisper("porque sim")

    assert "Quer trocar" in paste(ana, "porque sim | porque não").text
    assert stored(harness) == {}
