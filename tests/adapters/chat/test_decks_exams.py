"""Exams, links and polls that come to the bot."""

import pytest

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.commands.decks.receiving import NEXT_PIECE_WITHIN
from sabichao_adapters.chat.inbound import Poll, Text
from sabichao_adapters.platforms.telegram import formatting as telegram
from sabichao_adapters.platforms.whatsapp import layout
from sabichao_adapters.platforms.whatsapp.formatting import to_text
from sabichao_core.games.registry import GAMES
from tests.adapters.decks.documents import word_exam
from tests.adapters.decks.files import saved
from tests.fakes import teacher
from tests.fakes.teacher import paste, read_uploads, upload

pytestmark = pytest.mark.slow


@pytest.fixture
def ana(harness, monkeypatch):
    teacher.without_processes(monkeypatch)
    return harness.person("Ana")


def decks(harness):
    versions = harness.rows("SELECT id FROM deck_version WHERE retired_at IS NULL")
    found = [harness.run(lambda uow, row=row: uow.decks.get(row.id)) for row in versions]
    return {deck.name: [(q.text, q.answer) for q in deck.questions] for deck in found}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Bichos\n1) Mia o\na) cão\nb) gato\nResposta: B", "Bichos"),
        ("1) Mia o\na) cão\nb) gato\nResposta: B", "Minhas perguntas"),
        ("Mia o\nA. cão\nB. gato\nANSWER: B", "Minhas perguntas"),
        ("Mia o\nR: gato", "Minhas perguntas"),
        ("Mia o {~cão =gato}", "Minhas perguntas"),
    ],
)
def test_a_pasted_exam_is_read_like_a_file(harness, ana, text, name):
    paste(ana, text)
    assert decks(harness) == {name: [("Mia o", "gato")]}


def test_a_pasted_exam_with_no_key_is_told_so_and_talk_is_not_one(harness, ana):
    assert "Sabichão" in paste(ana, "Oi, tudo bem? Sou a Ana\nComo joga? Me ajuda").text
    assert "sem gabarito" in paste(ana, "1) Quem mia?\na) cão\nb) gato").text
    assert decks(harness) == {}


@pytest.mark.parametrize("cut_at", ["\n\n", "\n", " ", ""])
def test_an_exam_that_telegram_split_is_read_whole(harness, ana, cut_at):
    deck = [(f"Na conta de número {n}, que bicho aparece antes dos outros?", f"gato malhado {n}") for n in range(1, 91)]
    text = "\n\n".join(f"{n}) {q}\na) cão sem dono\nb) {a}" for n, (q, a) in enumerate(deck, 1))
    text += "\n\nGabarito: " + " ".join(f"{n}-B" for n in range(1, 91))
    while text:
        end = len(text) if len(text) <= 4096 else text.rfind(cut_at, 0, 4096)
        ana.whisper(text[:end].strip())
        read_uploads(harness)
        text = text[end:].strip()
    harness.wait(NEXT_PIECE_WITHIN)
    read_uploads(harness)

    assert decks(harness) == {"Minhas perguntas": deck} and len(ana.chat.sent) == 1


def test_a_google_sheets_link_gets_the_steps(harness, ana):
    assert "Fazer download" in paste(ana, "https://docs.google.com/spreadsheets/d/abc/edit").text
    assert not harness.rows("SELECT id FROM deck_upload")


def test_quiz_polls_add_up_and_one_with_no_answer_is_told_so(harness, ana):
    for poll in (Poll("Quem mia?", ("Cão", "Gato"), (1,)), Poll("1 + 1?", ("2", "1"), (0,))):
        ana.send(ana.chat, poll)
    read_uploads(harness)
    ana.send(ana.chat, Poll("Gostou?", ("Sim", "Não")))

    assert "sem a resposta certa" in ana.chat.last.text
    assert decks(harness) == {"Minhas perguntas": [("Quem mia?", "Gato"), ("1 + 1?", "2")]}


@pytest.mark.parametrize(
    ("choice", "after"), [("Isso mesmo", {"Capitais": [("Peru", "Lima"), ("Chile", "Santiago")]}), ("Cancelar", {})]
)
def test_columns_in_doubt_are_shown_and_asked_about(harness, ana, choice, after):
    asked = upload(ana, "Capitais.csv", b"Peru;Lima\nChile;Santiago")
    assert "Resposta: Lima" in asked.text and decks(harness) == {}
    ana.tap(asked, choice)
    read_uploads(harness)
    assert decks(harness) == after


def test_a_word_exam_goes_from_its_upload_to_a_played_class(harness, ana):
    document = word_exam([("Quem voa?", ["Pato", "Sabiá", "A e B estão certas"], 2)])
    document.add_paragraph("Explicação: Têm asas.")
    upload(ana, "Aves.docx", saved(document))
    bia, group = harness.person("Bia"), harness.group()
    ana.say(group, "/novo relampago apresentador=sim ordem=arquivo baralho=Aves")
    ana.tap(group, "Começar")
    assert group.last.labels[:3] == ["A) Pato", "B) Sabiá", "C) A e B estão certas"]

    bia.tap(group, "C) A e B")
    harness.wait(31)
    assert "📖 Têm asas." in group.find("Resposta: C) A e B estão certas").text and "Bia" in group.find("🏆").text


def test_a_questions_lines_stay_lines_and_no_tag_spans_them():
    assert words("pt")("enc-question", question="um\ndois") == "<b><t>um</t></b>\n<b><t>dois</t></b>"


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.own_decks])
def test_the_longest_questions_fit_each_platform_in_every_game(harness, ana, game):
    filler = ("a < b & @c, " * 200)[:1660] + "\nverso" * 55
    subjects = ["AR", "CI", "CO", "EN", "ES", "GE", "H", "HN", "V"]
    rows = [
        f'"N{n:03} {filler} fim?";certa{n};{"x " * 299};{"y " * 299};{subjects[n % 9]};{"z " * 299}' for n in range(90)
    ]
    upload(ana, "Longo.csv", "\n".join(["Pergunta;Resposta;Errada 1;Errada 2;Assunto;Explicação", *rows]).encode())
    people, group = [ana, harness.person("Bia"), harness.person("Caio")], harness.group()
    ana.say(group, f"/novo {game} baralho=Longo" + " respostas=opcoes" * (game != "enciclopedia"))
    for person in people[1:] * (game != "relampago"):
        person.tap(group, "Entrar")
    ana.tap(group, "Começar")
    for turn in range(8):
        for person in people:
            person.whisper(f"blefe de {person.name} {turn}")
        harness.wait(45)

    assert any("verso\nverso fim?" in sent.text for sent in group.sent), repr(group)[-900:]
    for sent in (sent for chat in (group, *(person.chat for person in people)) for sent in chat.sent):
        pieces = telegram.cut(sent.message)
        assert sum(markup.plain(piece.whole).count("verso") for piece in pieces) == sent.text.count("verso")
        for piece in pieces:
            assert len(markup.plain(piece.whole)) <= (1024 if piece.picture else 4096)
            assert telegram.to_html(piece.whole).count("<b>") < 100
        for piece in layout.cut(sent.message):
            assert len(to_text(piece.whole)) <= (1024 if layout.choices(piece) or piece.picture else 4096)


@pytest.mark.parametrize("stars", ["**", "*"], ids=["telegram", "whatsapp"])
def test_bold_in_a_paste_marks_the_right_option_also_past_a_split(ana, harness, stars):
    pieces = [f"#Bichos#\n1. {'Muito ' * 330}mia?\na) Cão\nb) #Gato#", "2. Quem muge?\n#a) Vaca#\nb) Pato"]
    for piece in pieces:
        starred = piece.replace("#", stars)
        ana.send(ana.chat, Text(starred) if stars == "*" else Text(piece.replace("#", ""), starred=starred))
    read_uploads(harness)
    assert [answer for _, answer in decks(harness)["Bichos"]] == ["Gato", "Vaca"]


def test_bold_among_bars_is_plain_text(ana, harness):
    ana.send(ana.chat, Text("Quem mia? | Gato", starred="**Quem mia? | Gato**"))
    read_uploads(harness)
    assert decks(harness) == {"Minhas perguntas": [("Quem mia?", "Gato")]}
