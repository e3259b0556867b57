"""What a question can hold."""

import pytest
from openpyxl.drawing.image import Image
from openpyxl.styles import Font, PatternFill

from sabichao_adapters.decks.files import builtin_deck, builtin_names, export_deck
from sabichao_adapters.decks.files.jsonlines import json_line
from sabichao_adapters.decks.files.pictures import needs_picture
from tests.adapters.decks.documents import picture
from tests.adapters.decks.files import book, causes, choices, pairs, read, refused, saved

OPTIONS = [["Pergunta", "A", "B", "C"], ["Quem mia?", "Cão", "Gato", "Boi"], ["Quem muge?", "Pato", "Sapo", "Vaca"]]
CHOICES = [("Gato", "Cão", "Boi"), ("Vaca", "Pato", "Sapo")]


def one(question, answer):
    return read(f'Pergunta;Resposta\n"{question}";{answer}').questions[0]


@pytest.mark.parametrize(
    "text", ["Quanto é (9-1)*2*(3+1)?", "Quanto é (1+1)*(2+2)*(3+3)?", "Quantos?\num verso\ne outro", "x" * 2000]
)
def test_asterisks_line_breaks_and_length_stay(text):
    assert one(text, "64").text == text


@pytest.mark.parametrize("header", ["Pergunta,Resposta\n", ""])
def test_commas_that_nobody_quoted(header):
    deck = [
        ("Na Itália, que moeda se usa?", "Euro"),
        ("Quanto é 3 por 2?", "1,5"),
        ("Onde?", "Natal, RN"),
        ("Quem mia?", "Gato"),
    ]
    deck += [("Quem late?", "Cão"), ("Quem muge?", "Boi")]
    assert pairs(read(header + "\n".join(map(",".join, deck)))) == deck


def test_a_question_that_a_spreadsheet_cut_at_its_comma_is_no_card():
    reading = read("Pergunta;Resposta;\nNa Itália;que moeda se usa?;Euro\nQuem mia?;Gato;")
    assert causes(reading.skipped) == [(2, "cut-question")]


def test_a_question_with_a_comma_and_no_answer_is_no_card():
    assert causes(read("Pergunta,Resposta\nNa Itália, que moeda se usa?\nQuem mia?,Gato").skipped) == [(2, "no-answer")]


@pytest.mark.parametrize(
    ("question", "answer", "names"),
    [
        ("Que bicho late?", "Cão / cachorro", ("Cão", "cachorro")),
        ("Que doce é?", "Sacolé, geladinho ou dindim", ("Sacolé", "geladinho", "dindim")),
        ("Que pão é?", "Francês (ou cacetinho)", ("Francês", "cacetinho")),
        ("O que Pedro gritou?", "Independência ou morte", ()),
        ("Qual é a dúvida de Hamlet?", "Ser ou não ser", ()),
        ("Quais são as cores?", "Verde / amarelo", ()),
        *(("O que é?", answer, ()) for answer in ("km/h", "AC/DC", "1 / 2", "Salvador, Bahia", "Mais ou menos")),
    ],
)
def test_synonyms_each_count_but_not_the_halves_of_a_saying(question, answer, names):
    assert (one(question, answer).answer, one(question, answer).accept) == (answer, names)


@pytest.mark.parametrize(
    "text",
    [
        "Observe a figura e diga o nome.",
        "No gráfico abaixo, qual é o pico?",
        "Quem está na foto?",
        "Who is in this photo?",
    ],
)
def test_a_question_about_a_picture_is_named(text):
    assert refused(f"Pergunta;Resposta\n{text};x").code == "needs-picture"


def test_questions_that_only_speak_of_pictures_are_asked():
    texts = ["Analise a figura de linguagem: o mar chora.", "Que figura tem três lados?", "Quem fez o mapa de 1507?"]
    texts += [question.text for name in builtin_names() for question in builtin_deck(name).questions]
    assert [text for text in texts if needs_picture(text)] == []


def test_a_row_with_only_a_pictures_name_is_named():
    workbook = book(
        Um=[["Pergunta", "Resposta", "Imagem"], ["Quem?", "Ana"], ["Onde?", "Rio", "a.png"], ["Mia?", "Gato"]]
    )
    workbook.active.add_image(Image(picture()), "D2")
    assert causes(read(saved(workbook)).skipped) == [(3, "picture-not-sent")]


@pytest.mark.parametrize(("name", "style"), [("font", Font(bold=True)), ("fill", PatternFill("solid", "FFFF00"))])
def test_bold_or_a_fill_marks_the_right_option(name, style):
    workbook = book(Um=OPTIONS)
    for cell in ("A1", "B1", "C1", "D1", "C2", "D3"):
        setattr(workbook.active[cell], name, style)
    assert choices(read(saved(workbook))) == CHOICES


@pytest.mark.parametrize("start", [0, 1])
def test_a_star_marks_the_right_option(start):
    text = "\n".join(map(";".join, OPTIONS[start:])).replace("Gato", "*Gato").replace("Vaca", "Vaca *")
    assert choices(read(text)) == CHOICES


def test_a_column_of_c_and_e_is_certo_or_errado():
    reading = read("Questão;Gabarito\nO boi voa.;E\nO sapo pula.;C\nO gato mia.;C")
    assert (choices(reading)[:2], reading.notes) == ([("Errado", "Certo"), ("Certo", "Errado")], ())


def test_quizizzs_template():
    header = ["Question Text", "Question Type", "Option 1", "Option 2", "Option 3", "Correct Answer", "Time in seconds"]
    rows = [
        ["The question (required)", "Question Type (the default is Multiple Choice)", "One", "Two", "Three", "1 to 5"],
        ["Quem mia?", "Multiple Choice", "Cão", "Gato", "Boi", 2, 20],
        ["Quem late é o ___", "Fill-in-the-Blank", "cão", "cachorro"],
        ["Gostou?", "Poll", "Sim", "Não"],
        ["Fale do boi.", "Open-Ended"],
    ]
    reading = read(saved(book(Um=[header, *rows])))
    assert [(q.answer, q.accept, q.seconds) for q in reading.questions] == [("Gato", (), 20), ("cão", ("cachorro",), 0)]
    assert causes(reading.skipped) == [(5, "unplayable"), (6, "unplayable")]


def test_with_no_header_a_subject_and_wrong_options_are_guessed_and_held_in_doubt():
    reading = read("Zoologia\tQuem mia?\tGato\tCão\tBoi\nZoologia\tQuem muge?\tVaca\tPato\tSapo")
    assert (choices(reading), reading.questions[0].subject, reading.is_in_doubt) == (CHOICES, "Zoologia", True)
    assert not read("Quem mia?\tGato\nQuem muge?\tVaca").is_in_doubt


def test_explanations_times_several_right_options_and_order_are_read_and_survive_an_export():
    rows = [
        "Quais voam?;Pato;Boi;Sabiá;A,C;Têm asas.;20",
        "Quem late?;Cão;Lobo;A e B estão certas;C;;",
        "Quem fala?;Boi;Ana;N.D.A.;B;;",
    ]
    deck = read(
        "\n".join(["Pergunta;A;B;C;Correta;Explicação;Tempo", *rows, '"Um\ndois?";Vitamina A;C e ferro;D;A;;'])
    ).questions

    assert [(q.explanation, q.seconds, q.also_right, q.order, q.needs_options) for q in deck] == [
        ("Têm asas.", 20, ("Sabiá",), (), True),
        ("", 0, (), ("Cão", "Lobo", "A e B estão certas"), True),
        ("", 0, (), ("Boi", "Ana", "N.D.A."), False),
        ("", 0, (), (), False),
    ]
    assert all(read(export_deck(deck, language)).questions == deck for language in ("pt", "en"))
    assert read("\n".join(map(json_line, deck)), "a.jsonl").questions == deck


def test_long_formal_answers_get_one_warning():
    answer = (
        "Em razão da evaporação da água superficial, que posteriormente se condensa nas camadas altas da atmosfera."
    )
    (note,) = read(f"Pergunta;Resposta\nQuem mia?;Gato\nPor que chove?;{answer}\nE as nuvens?;{answer}").notes
    assert (note.row, note.code) == (3, "formal-answer") and "Trecho-chave" in note.text("pt")
