"""Looking after a deck in a chat."""

import re

import pytest

from sabichao_adapters.chat.commands.decks import awaiting
from sabichao_adapters.chat.inbound import Tap
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.decks import care, jobs, uploads
from sabichao_adapters.platforms.whatsapp import layout
from sabichao_adapters.storage import retention
from sabichao_core.app import pictures
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import colour_of, exam_with_pictures
from tests.fakes.teacher import csv, manage, paste, read_uploads, upload

LIKE_WHATSAPP = Traits(edits=False, toasts=False, groups=False, typed_choices=True)


@pytest.fixture
def harness(monkeypatch):
    teacher.without_processes(monkeypatch)
    harness = AppHarness(Traits(), LIKE_WHATSAPP)
    yield harness
    harness.close()


@pytest.fixture(params=[0, 1], ids=["telegram", "whatsapp"])
def ana(harness, request):
    ana = harness.person("Ana", platform=request.param)
    upload(ana, "Cores.csv", csv(20))
    return ana


def stored(person):
    def read(uow):
        return uow.decks.load(uow.decks.owned(uow.people.at(person.address).id)[0].info.id).questions

    return person.harness.run(read)


def tap(person, *labels):
    for label in labels:
        person.tap(person.chat.last, label)
    read_uploads(person.harness)
    return person.chat.last


def card(person, number):
    manage(person, "Cores", "Ver e corrigir")
    return tap(person, f"✏️ {number}")


def data_of(sent, label):
    return next(button.data for button in sent.buttons if label in button.label)


def press(person, data):
    """An old button. Returns all that was said to it."""
    toast = person.send(person.chat, Tap(data))
    read_uploads(person.harness)
    return toast.text if toast and toast.text not in ("", "Feito!") else person.chat.last.text


def test_paging_goes_round_and_a_search_has_pages_of_its_own(ana):
    manage(ana, "Cores", "Ver e corrigir")
    assert "1. Qual é a cor número 1? → certa1" in ana.chat.last.text
    assert "20. Qual" in tap(ana, "Anteriores").text and "Página 2 de 4" in tap(ana, "Próximas", "Próximas").text
    tap(ana, "Procurar")
    found = paste(ana, "NUMERO 1")
    assert "Achei 11" in found.text and re.findall(r"^(\d+)\.", found.text, re.M) == ["1", "10", "11", "12", "13", "14"]
    assert "pergunta 19 de 20" in tap(ana, "Próximas", "✏️ 19").text
    tap(ana, "Perguntas", "Procurar")
    assert "Não achei nada" in paste(ana, "girafa").text


def test_a_mend_keeps_the_id_and_quotes_what_was_lost(ana):
    before = stored(ana)
    card(ana, 2)
    tap(ana, "Resposta")
    done = paste(ana, "1")  # On WhatsApp this is also the number of the prompt's button.
    assert "Corrigida" in done.text and "Antes era:\nResposta: certa2" in done.text
    tap(ana, "Erradas")
    paste(ana, "2 | 3 | 4")
    tap(ana, "Outros campos", "Segundos")
    assert "Não entendi o tempo" in paste(ana, "um tempão").text
    tap(ana, "de novo")
    paste(ana, "45")
    after = stored(ana)
    assert (after[1].id, after[1].answer, after[1].wrong, after[1].seconds) == (before[1].id, "1", ("2", "3", "4"), 45)
    tap(ana, "Erradas")
    paste(ana, "-")
    paste(ana, "obrigada!")
    assert stored(ana)[1].wrong == () and (after[0], after[2:]) == (before[0], before[2:])


@pytest.mark.parametrize("meanwhile", ["button", "word", "command", "time"])
def test_a_mend_that_was_given_up_takes_no_later_text(ana, meanwhile):
    before = stored(ana)
    card(ana, 2)
    tap(ana, "Resposta")
    if meanwhile == "button":
        tap(ana, "Cancelar")
    elif meanwhile == "time":
        ana.harness.wait(awaiting.AWAITED_FOR + 1)
    else:
        ana.whisper("cancelar" if meanwhile == "word" else "/ajuda")
    paste(ana, "bom dia")
    assert stored(ana) == before


def test_an_old_button_finds_its_own_question_or_none(ana):
    edit = data_of(card(ana, 3), "Resposta")
    card(ana, 2)
    really = data_of(tap(ana, "Apagar pergunta"), "Sim")
    assert "agora tem 19" in press(ana, really) and "foi apagada" in press(ana, really)
    press(ana, edit)
    paste(ana, "verde")
    assert [question.answer for question in stored(ana)[:3]] == ["certa1", "verde", "certa4"]
    assert "mudou desde aquela mensagem" in press(ana, edit)
    really = data_of(tap(ana, "Apagar pergunta"), "Sim")
    ana.harness.wait(601)
    assert "Apagar a pergunta 2?" in press(ana, really) and len(stored(ana)) == 19


def test_a_new_file_that_gives_an_id_to_another_question_is_safe_from_old_buttons(ana):
    def replace_with(text):
        manage(ana, "Cores", "Substituir")
        upload(ana, "x.csv", f"Id;Pergunta;Resposta\n1;{text};a\n2;Quem muge?;b".encode())

    replace_with("Quem mia?")
    card(ana, 1)
    really = data_of(tap(ana, "Apagar pergunta"), "Sim")
    replace_with("Quem late?")
    assert "mudou desde aquela mensagem" in press(ana, really) and len(stored(ana)) == 2


def in_a_match(ana):
    bia = ana.harness.person("Bia")
    ana.whisper("/novo relampago baralho=Cores ordem=arquivo respostas=digitadas")
    bia.whisper(f"/entrar {re.search(r'example/([A-Z0-9]{8})', repr(ana.chat))[1]}")
    ana.whisper("/comecar")
    assert ana.chat.find("cor número 1?")
    return bia


def answers(harness):
    return {
        row.answer: bool(row.is_right) for row in harness.rows("SELECT answer, is_right FROM deck_mark") if row.answer
    }


def test_in_a_match_the_bot_asks_where_a_text_goes_and_the_match_keeps_its_questions(ana, harness):
    bia = in_a_match(ana)
    card(ana, 1)
    tap(ana, "Resposta")
    assert "para o jogo ou para o seu baralho" in paste(ana, "azul").text and stored(ana)[0].answer == "certa1"
    tap(ana, "Para o baralho")
    card(ana, 2)
    tap(ana, "Apagar pergunta", "Sim")
    card(ana, 3)
    tap(ana, "Resposta")
    ana.whisper("certa1")
    tap(ana, "Para o jogo")
    assert [question.answer for question in stored(ana)[:3]] == ["azul", "certa3", "certa4"]
    bia.whisper("azul")
    while not bia.chat.find("cor número 2?"):
        harness.wait(5)
    assert answers(harness) == {"certa1": True, "azul": False}


def test_a_reply_to_a_match_is_never_a_mend_and_a_late_tap_answers_no_later_question(ana, harness):
    bia = in_a_match(ana)
    asked = ana.chat.find("cor número 1?")
    card(ana, 5)
    tap(ana, "Resposta")
    ana.reply(asked, "certa1")
    doubt = data_of(paste(ana, "hein"), "Para o jogo")
    while not bia.chat.find("cor número 2?"):
        harness.wait(5)
    assert "já seguiu em frente" in press(ana, doubt)
    assert answers(harness) == {"certa1": True} and stored(ana)[4].answer == "certa5"


def test_a_mend_outlives_the_worker_that_took_it(ana, harness):
    card(ana, 1)
    tap(ana, "Resposta")
    ana.whisper("azul")
    assert harness.run(lambda uow: uow.uploads.lease(404))
    read_uploads(harness)
    assert stored(ana)[0].answer == "azul" and repr(ana.chat).count("Corrigida") == 1


@pytest.mark.parametrize("module", [care, uploads])
def test_a_change_made_on_a_page_meanwhile_is_not_undone(ana, harness, monkeypatch, module):
    changes = [jobs.parse(csv(21), "x.csv", "pt", None)]

    def change(uow):
        deck, parsed = uow.decks.owned(uow.people.at(ana.address).id)[0], changes.pop()
        uow.decks.save(deck.id, deck.owner, deck.info, parsed.packed)

    async def overtaken(function, *arguments):
        if changes:
            await harness.database.run(change)
        return function(*arguments)

    monkeypatch.setattr(module, "run_in_subprocess", overtaken)
    if module is care:
        card(ana, 1)
        tap(ana, "Resposta")
    else:
        manage(ana, "Cores", "Acrescentar")
    paste(ana, "azul" if module is care else "E o céu? | azul")
    assert {"azul", "certa21"} <= {question.answer for question in stored(ana)}


def test_every_menu_fits_telegrams_buttons_and_one_whatsapp_message(harness):
    ana = harness.person("Ana", platform=1)
    rows = [f"{n} {'Pergunta comprida ' * 20}?;{'Resposta comprida ' * 5};Errada" for n in range(400)]
    upload(ana, f"Cores {'e mais ' * 9}.csv", "\n".join(["Pergunta;Resposta;Errada", *rows]).encode())
    ana.chat.sent.clear()
    card(ana, 1)
    tap(ana, "Outros campos", "Voltar", "Apagar pergunta", "Cancelar", "Perguntas", "Procurar")
    assert "Mostro só as 300" in paste(ana, "pergunta comprida " * 5).text
    for sent in ana.chat.sent:
        assert layout.cut(sent.message) == [sent.message] and all(len(b.data.encode()) <= 64 for b in sent.buttons)


@pytest.mark.parametrize("opening", ["/start {}", "/entrar {}", "{}"])
def test_a_colleague_on_another_platform_takes_a_copy_that_outlives_its_giver(ana, harness, opening):
    bia, caio = harness.person("Bia", platform=int(ana.platform is harness.platforms[0])), harness.person("Caio")
    manage(ana, "Cores", "Dar uma cópia")
    [code] = set(re.findall(r"example/(\w+)", ana.chat.last.text))
    for person in (bia, caio):
        person.whisper(opening.format(code))
    assert "Ana oferece uma cópia de Cores (20 perguntas)" in bia.chat.last.text and "certa" not in repr(bia.chat)
    assert "agora é seu" in tap(bia, "Quero").text
    questions = stored(ana)
    tap(ana, "Desativar")
    assert "foi desativado" in press(caio, data_of(caio.chat.last, "Quero"))
    manage(ana, "Cores", "Dar uma cópia")
    harness.run(lambda uow: retention.erase(uow.db, uow.people.at(ana.address)))
    assert stored(bia) == questions and harness.rows("SELECT * FROM deck_link") == []


def test_an_answer_to_the_daily_is_not_taken_for_a_mend(ana):
    before = stored(ana)
    edit = data_of(card(ana, 1), "Resposta")
    ana.whisper("/diario")
    asked = repr(ana.chat.last)
    option = next(
        label for label in ana.chat.last.labels if label != "Passo"
    )  # The day's questions are drawn at random.
    press(ana, edit)
    assert "para o jogo ou para o seu baralho" in paste(ana, option).text
    tap(ana, "Para o jogo")
    assert "1 de 7" in asked and ana.chat.find("2 de 7") and stored(ana) == before


def test_a_picture_is_shown_with_its_question_and_stays_through_a_mend_and_in_a_copy(harness, monkeypatch):
    ana, bia = harness.person("Ana"), harness.person("Bia", platform=1)
    upload(ana, "Cores.docx", exam_with_pictures())
    assert colour_of(card(ana, 1).attachment) == "red"
    tap(ana, "Pergunta")
    assert "Corrigida" in paste(ana, "Observe a imagem abaixo. Que cor é esta?\nSó uma!").text
    manage(ana, "Cores", "Dar uma cópia")
    bia.whisper(re.search(r"COPIA\w+", ana.chat.last.text)[0])
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "MAX_OWNER_BYTES", 10)
        assert "imagens" in press(bia, take := data_of(bia.chat.last, "Quero"))
    assert "agora é seu" in press(bia, take)
    harness.run(lambda uow: retention.erase(uow.db, uow.people.at(ana.address)))
    assert [colour_of(card(bia, n).attachment) for n in (1, 3)] == ["red", "blue"]
