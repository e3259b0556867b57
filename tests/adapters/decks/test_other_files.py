"""Files that hold no questions give no card, and those that only resemble them are still read."""

import pytest

from sabichao_adapters.decks.files import DeckFileError, read_lines
from tests.adapters.decks.files import book, causes, choices, pairs, read, refused, saved

AIKEN = "Quem mia?\nA. Gato\nB. Cão\nANSWER: A"
TEXTS = {
    "recipe": "1. Bata os ovos.\n2. Junte o leite.\n3. Asse.\nComo saber se assou? Espete um palito.",
    "recipe in lists": "Ingredientes:\n- 3 ovos\n- óleo\n- farinha\nPreparo:\n- Bata\n- Asse",
    "recipe with a title": "Bolo\n\nIngredientes:\n- 3 ovos\n- óleo\n\nBata tudo.",
    "minutes": "1. Provas\na) março\nb) junho\n2. Festa\n3. Merenda\nResposta: a direção vai ver.\n4. Avisos",
    "decisions": "1) Atrasos, de novo\nSolução: bilhete.\n2) Giz\nSolução: comprar.\n3) Barulho\nSolução: apito",
    "letter": "Senhores pais,\nA festa é sábado, às 10h.\nEscola Azul\nR. das Flores, 120\nA direção",
    "song": "Cadê meu bem?\nFoi pro rio\nCadê meu bem?\nFoi pro mar\nQuem levou?\nA maré\nQuem levou?\nO luar",
    "verses": "Lá vem o sol, lá vem a chuva\nLá vem o trem, lá vem a curva\nEu vou cantar, eu vou sorrir",
    "topics": "1. Números naturais, inteiros e racionais\n2. Ângulos, retas e planos\n3. Média, moda e mediana",
    "lesson plan": "1. Objetivos:\na) ler\nb) somar\n2. Materiais:\na) atlas*\nb) régua\n3. Notas:\na) prova\nb) lição",
    "chores": "Casa\n- [x] lavar\n- [ ] varrer\n\nEscola\n- [ ] corrigir\n- [x] lançar notas",
    "manual": f"1. Baixe o programa\n2. Abra-o\n3. Rode isto:\n```\nconverter\n```\nExemplo:\n```\n{AIKEN}\n```",
}
REGISTERS = {
    "class": "Nº;Nome;Matrícula;Turma\n1;Ana Souza;101;7A\n2;Rui Lima;102;7A",
    "guardians": "Escola Azul\nAluno;Responsável\nAna Souza;Maria Souza\nRui Lima;José Lima",
    "attendance": "Nome;01/03;02/03;03/03\nAna;P;F;P\nRui;P;P;P\nLia;F;P;P",
    "marks": "Aluno;Prova 1;Prova 2;Trabalho;Conceito\nAna;7;8;9;B\nRui;5;6;4;C\nLia;9;8;10;A",
    "timetable": "Horário;Segunda;Terça\n07:00;Artes;Inglês\n07:50;Música;Química",
    "statement": "Data;Histórico;Valor;Saldo\n01/03/2024;PIX;150,00;1.150,00\n02/03/2024;LUZ;-89,90;1.060,10",
    "bare statement": "01/03/2024;PIX RECEBIDO;150,00\n02/03/2024;CONTA DE LUZ;-89,90",
    "in English": "date;title;amount\n2024-03-01;Bakery;23\n2024-03-02;Taxi;18",
    "a form": "Carimbo de data/hora;Nome;Quem mia?\n12/03/2024 08:02:11;Ana;Gato\n12/03/2024 08:03:11;Rui;Boi",
}


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_that_is_no_exam_is_refused_with_an_example(name):
    problem = refused(TEXTS[name], "a.txt")
    assert problem.code in ("prose", "no-questions") and " | " in problem.text("pt")


def test_a_subtopic_is_not_its_topics_answer():
    assert refused("1. O que é feudo?\n1.1 Servos\n2. Por que navegar?\n2.1 Especiarias", "a.txt").code == "no-key"


@pytest.mark.parametrize("stamp", ["12/03/2024 08:0{} - ", "[12/03/2024, 08:0{}:11] ", "3/12/24, 8:0{}\u202fAM - "])
def test_an_exported_chat_is_told_so(stamp):
    said = ["Ana: Tem aula hoje?", "Rui: Tem, às 10", "Ana: Quem leva o bolo?", "Lia: Eu"]
    text = "\n".join(stamp.format(at) + line for at, line in enumerate(said))
    with pytest.raises(DeckFileError) as caught:
        read_lines(text)
    assert refused(text, "a.txt").code == caught.value.problem.code == "chat"


@pytest.mark.parametrize("name", REGISTERS)
def test_a_table_of_other_records_is_told_so(name):
    rows = [line.split(";") for line in REGISTERS[name].split("\n")]
    assert refused(REGISTERS[name]).code == refused(saved(book(Um=rows))).code == "register"


def test_a_key_without_its_questions_is_named_and_costs_no_other_sheet():
    key = [["Questão", "Resposta"], [1, "A"], [2, "C"], [3, "B"]]
    assert refused(saved(book(Um=key))).code == "only-key"
    reading = read(saved(book(Um=[["Pergunta", "Resposta"], ["Quem mia?", "Gato"]], Gabarito=key)))
    assert (pairs(reading), causes(reading.skipped)) == ([("Quem mia?", "Gato")], [(0, "only-key")])


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("name;nome;nombre\ndate;data;fecha", ("date", "data")),
        ("Nome:;Turma:;Data:\nSol;Estrela\nLua;Satélite\nMarte;Planeta", ("Marte", "Planeta")),
        ("Nome;Turma;Data\nPergunta;Resposta\nLua;Satélite", ("Lua", "Satélite")),
        ("07/09/1822;Independência\n13/05/1888;Abolição", ("13/05/1888", "Abolição")),
        ("Maior rio, o rio Amazonas\nMaior bicho, baleia azul", ("Maior bicho", "baleia azul")),
        ("Brasil:\n- Brasília\nPeru:\n- Lima", ("Peru", "Lima")),
        ("1) x + 2 = 5\nSolução: 3\n2) 7 × 8\nSolução: 56", ("7 × 8", "56")),
        ("1) Quem mia?\nR: Gato\n2) Disserte sobre o sol.\n3) Redija uma carta.", ("Quem mia?", "Gato")),
        ("Quem mia?\n- [x] Gato\n- [ ] Cão", ("Quem mia?", "Gato")),
        ("1) O que sai?\n```\nprint(1)\n```\na) um\nb) dois\nR: a", ("O que sai?\nprint(1)", "um")),
    ],
)
def test_questions_that_resemble_those_are_read(text, last):
    assert pairs(read(text, "a.txt"))[-1] == last


def test_a_schools_address_is_no_answer():
    text = "Escola Azul\nR. das Flores, 120\n\n1) Quem chegou, e quando?\nR. Cabral, 1500"
    assert pairs(read(text, "a.txt")) == [("Quem chegou, e quando?", "Cabral, 1500")]


def test_the_talk_around_quoted_questions_is_no_part_of_them():
    text = f"Aqui está:\n```text\n{AIKEN}\n```\nE mais uma.\n```\n{AIKEN.replace('mia', 'ronrona')}\n```"
    assert pairs(read(text, "a.txt")) == [("Quem mia?", "Gato"), ("Quem ronrona?", "Gato")]


def test_an_option_with_no_question_is_no_card():
    reading = read(f"A) Sapo\nANSWER: Sapo\n\n{AIKEN}\n\n{AIKEN.replace('mia', 'ronrona')}", "a.txt")
    assert (choices(reading), causes(reading.skipped)) == ([("Gato", "Cão")] * 2, [(1, "no-question")])


def test_rows_that_a_spreadsheet_parted_at_their_commas_are_named():
    rows = [["Pergunta", "Resposta"], ["Na Itália", "que moeda se usa?", "Euro"], ["Meio de 7?", "3", "5"]]
    rows.append(["Quem mia?", "Gato"])
    for data in (*("\n".join(map(sign.join, rows)) for sign in ";\t"), saved(book(Um=rows))):
        reading = read(data)
        assert pairs(reading) == [("Quem mia?", "Gato")]
        assert causes(reading.skipped) == [(2, "cut-question"), (3, "cut-number")]


@pytest.mark.parametrize("other", ["Quem mia?;Gato;1", "E 3 + 3?;6;1"])
def test_an_unnamed_column_of_points_is_no_decimal(other):
    assert pairs(read(f"Pergunta;Resposta\nE 2 + 2?;4;2\n{other}"))[0] == ("E 2 + 2?", "4")


def test_no_row_is_joined_at_its_commas_when_none_fits_as_it_stands():
    text = "Pergunta,Resposta\nEuro, que moeda se usa?,Na Itália\n5,3,Quanto é meio de 7?\n,Gato,Quem mia?"
    assert refused(text).code == "extra-cells"


@pytest.mark.parametrize("sign", ";,\t")
def test_answers_before_their_questions_under_a_title_are_no_exam(sign):
    text = f"Gincana\nTurma do 7º\nGato{sign}Quem mia?\nCão{sign}Quem late?\nBoi{sign}Quem muge?"
    assert pairs(read(text)) == [("Quem mia?", "Gato"), ("Quem late?", "Cão"), ("Quem muge?", "Boi")]


def test_a_column_of_figures_holds_no_wrong_options_to_words():
    assert choices(read("Quem mia?;Gato;Um livro;1.500\nQuem late?;Cachorro;Uma revista;2,5")) == [
        ("Gato",),
        ("Cachorro",),
    ]


def test_names_with_options_and_no_header_are_held_in_doubt():
    assert read("Ana Souza;7;8;9;B\nRui Lima;5;6;4;C\nLia Dias;9;8;10;A").is_in_doubt
