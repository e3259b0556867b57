"""Exams as teachers type them."""

import pytest

from sabichao_adapters.decks.files import read_lines
from tests.adapters.decks.files import causes, choices, pairs, read, refused

ASKED = [
    ("Que rio banha Manaus?", ["Tietê", "Negro", "São Francisco"], 1),
    ("Em 1500, quem chegou a Porto Seguro?", ["Cabral", "Colombo", "Vespúcio"], 0),
    ("O gelo derrete; sabendo disso, o que ele vira?", ["Vapor", "Sal", "Água"], 2),
]
DECK = [(text, options[at], *options[:at], *options[at + 1 :]) for text, options, at in ASKED]


def exam(number="{n}) ", option="{l}) {o}", right=None, answer="\nResposta: {L}", between="\n", gap="\n\n", end=""):
    blocks = []
    for n, (text, options, at) in enumerate(ASKED, 1):
        forms = [(right or option) if index == at else option for index in range(3)]
        shown = [
            form.format(l=letter, L=letter.upper(), o=o) for form, letter, o in zip(forms, "abc", options, strict=True)
        ]
        key = answer.format(l="abc"[at], L="ABC"[at], o=options[at])
        blocks.append(number.format(n=n) + text + between + between.join(shown) + key)
    return gap.join(blocks) + end


def cards(reading):
    return [(q.text, q.answer, *q.wrong) for q in reading.questions]


NUMBERS = [
    "{n}. ",
    "{n} - ",
    "{n}.",
    "0{n} ",
    "0{n}) ",
    "({n}) ",
    "{n}ª) ",
    "{n}.\t",
    "Questão {n}: ",
    "QUESTÃO 0{n}\n",
]
NUMBERS += ["{n}ª Questão – ", "Q{n}. ", "**{n}.** ", "### Pergunta {n}\n", "P: ", ""]
KEYS = ["Gabarito: 1-B 2-A 3-C", "GABARITO\n1. B\n2. A\n3. C", "Respostas:\n\n1) b, 2) a, 3) c", "1B 2A 3C"]
KEYS += [
    "Gabarito\n1\t2\t3\nB\tA\tC",
    "Gabarito: B, A, C",
    "Gabarito\nQuestão 1: Negro\nQuestão 2: Cabral\nQuestão 3: Água",
]
KEYS += ["Gabarito comentado\n1. B - É escuro.\nFica no norte.\n2. A) Cabral\n3. Letra C", "Gabarito\n3-C\n1-B\n2-A"]
EXAMS = [
    *(exam(number) for number in NUMBERS),
    *(exam(option=form) for form in ("{L}. {o}", "({l}) {o}", "{l} - {o}", "{l}){o}", "{L})\t{o}", "- {l}) {o}")),
    *(exam(answer=form) for form in ("\nR: {l}", "\nGabarito: letra {L}", "\n**Resposta:** {o}", " (Resposta: {L})")),
    *(exam(answer=form) for form in ("\nResposta correta: {l}) {o}", "\n\nRESPOSTA - {L}.", "\nResposta:\n{L}")),
    *(exam(right=form, answer="") for form in ("*{l}) {o}", "{l}) *{o}", "{l}) {o} *", "{l}) {o} (X)", "{l}) {o} ✅")),
    *(exam(right=form, answer="") for form in ("**{l}) {o}**", "{l}) **{o}**", "{l}) {o} (correta)")),
    exam(option="{l}) ( ) {o}", right="{l}) (X) {o}", answer=""),
    exam(option="( ) {l}) {o}", right="(x) {l}) {o}", answer=""),
    exam(option="(  ) {o}", right="( X ) {o}", answer=""),
    exam(option="( ) {o}", right="(X) {o}", answer="", between=" "),
    *(exam(answer="", end=f"\n\n{key}") for key in KEYS),
    *(exam(answer=form) for form in ("\nResp. {L}", "\nA resposta correta é a letra {L}.", '\nR: letra "{l}"')),
    exam(between=" "),
    exam(right="*{l}) {o}", answer="", between="\t"),
    exam(between="\t"),
    exam("", between=" "),
    exam(between=" ", answer=" Resposta: {L}", gap="\n"),
    exam(option="{l}) {o};", gap="\n"),
    exam("", "{L}. {o}", answer="\nANSWER: {L}", gap="\n"),
    "Escola Modelo, 7º ano\nNome: ______ Data: __/__\n\n" + exam(end="\n\nBoa prova!"),
    "Instruções:\n1. Use caneta.\n2. Não rasure.\n\n" + exam("{n}. "),
    "GABARITO\n\n" + exam(),
]


@pytest.mark.parametrize("text", EXAMS)
def test_an_exam_reads_the_same_however_it_is_typed_saved_or_pasted(text):
    spaced = [
        text.replace("\n", "\n\n"),
        "\n".join(f"  {line} " for line in text.split("\n")),
        text.replace(" ", "\xa0"),
    ]
    saved = [text.replace("\n", "\r\n").encode("utf-16"), text.replace("\n", "\r").encode("utf-8-sig")]
    saved += [] if "✅" in text else [text.encode("cp1252")]
    if "Resposta:\n" in text:
        del spaced[0]
    for reading in (read_lines(text), *(read(each, "prova.txt") for each in (text, *spaced, *saved))):
        assert (cards(reading), reading.skipped) == (DECK, ())


@pytest.mark.parametrize(
    "form",
    ["P: {q}\nR: {a}\n", "Q: {q}\nA: {a}", "Pergunta: {q} Resposta: {a}", "{q} {a}", "{n}. {q} {a}", "{q}\n{a}\n"],
)
@pytest.mark.parametrize("title", ["", "Quiz de domingo\n\n"])
def test_questions_with_no_options(form, title):
    text = title + "\n".join(form.format(n=n, q=q, a=a) for n, (q, a, *_) in enumerate(DECK, 1))
    assert cards(read(text, "quiz.txt")) == [card[:2] for card in DECK]


def test_a_statement_keeps_its_lines_and_its_own_numbered_items():
    statement = "Julgue:\n1. O boi voa.\n2. O sapo pula.\nA. Einstein concordaria com qual?"
    reading = read(
        f"1. {statement}\na) A primeira\nb) A segunda, que\nfala do sapo\nR: b\n2. Quem mia?\nR: Gato", "a.txt"
    )
    assert pairs(reading) == [(statement, "A segunda, que fala do sapo"), ("Quem mia?", "Gato")]


def test_options_in_two_columns_and_initials_within_an_option():
    text = "1) Qual?\na) um\tc) três\nb) dois\td) quatro\nR: c\n2) Quem?\nA. Susan B. Anthony\nB. Ana Néri\nR: A"
    assert choices(read(text, "a.txt")) == [("três", "um", "dois", "quatro"), ("Susan B. Anthony", "Ana Néri")]


def test_an_answer_may_repeat_several_options():
    (question,) = read("1) Quais voam?\na) Pato\nb) Sabiá\nc) Boi\nResposta: a) Pato e b) Sabiá", "a.txt").questions
    assert (question.answer, question.also_right, question.wrong) == ("Pato", ("Sabiá",), ("Boi",))


def test_a_minus_sign_is_no_part_of_a_label():
    assert choices(read("1) Quanto é 3 - 5?\na) 2\nb) - 2\nR: b", "a.txt")) == [("- 2", "2")]


def test_numbered_options_and_verdicts():
    text = "Questão 1\nQuem late?\n1) Gato\n2) Cão\nResposta: 2\nQuestão 2\nO boi voa.\n( ) Certo ( ) Errado\nR: E"
    assert choices(read(f"{text}\nQuestão 3\nO sapo pula.\nGabarito: C", "a.txt")) == [
        ("Cão", "Gato"),
        ("Errado", "Certo"),
        ("Certo", "Errado"),
    ]


def test_a_passage_goes_with_the_questions_that_it_is_for():
    passage = "Leia o texto para as questões 1 e 2.\nO rato roeu a roupa."
    text = f"Prova\n{passage}\n1) Quem roeu?\nR: O rato\n2) Roeu o quê?\nR: A roupa\n3) Quem mia?\nR: O gato"
    assert [q for q, _ in pairs(read(text, "a.txt"))] == [
        f"{passage}\nQuem roeu?",
        f"{passage}\nRoeu o quê?",
        "Quem mia?",
    ]


def test_each_part_of_an_exam_may_have_its_own_key():
    text = "1) Um?\na) x\nb) y\nGabarito: 1-A\n\n1) Dois?\na) z\nb) w\nGabarito: 1-B"
    assert pairs(read(text, "a.txt")) == [("Um?", "x"), ("Dois?", "w")]


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("4) Qual?\na) x\nb) y", "no-answer"),
        ("4) Explique a chuva.\nResposta: ________", "no-answer"),
        ("4) Qual?\na) x\nb) y\nResposta: E", "no-such-option"),
        ("4) Qual?\na) x\nb) y\nResposta: a) y", "no-such-option"),
        ("4) Qual?\n*a) x\nb) y\nResposta: B", "two-keys"),
        ("4) Qual?\na) x\nc) y\nResposta: A", "broken-options"),
        ("4) Qual?\na) x\nb) y\nb) z\nResposta: B", "broken-options"),
        ("4) Qual?\nA\nx\nB\ny\nResposta: B", "no-such-option"),
        ("4) Ordene:\na) Boi\nb) Rato\nc) Gato\nResposta: B, C, A", "unplayable"),
        ("4) Associe:\na) Gato\nb) Cão\nc) Boi\n( ) late\n( ) muge\n( ) mia\nResposta: B, C, A", "unplayable"),
        ("4) Calcule:\na) 2 + 2\nb) 3 + 3\nResposta: a) 4 b) 6", "unplayable"),
        ("4) Calcule:\na) 2 + 2\nb) 3 + 3\nResposta:\na) 4\nb) 6", "unplayable"),
        ("4) Gostou do conto?\nResposta: pessoal.", "unplayable"),
        ("4) Gostou do conto?\nR: Resposta pessoal. Espera-se que sim.", "unplayable"),
        ("4) Explique a chuva.\nR:\nBoa prova!", "no-answer"),
        ("4) Observe o mapa. Qual?\na) x\nb) y\nResposta: A", "needs-picture"),
    ],
)
def test_a_question_in_doubt_is_named_and_not_asked(question, code):
    reading = read(exam(end=f"\n\n{question}"), "a.txt")
    assert (cards(reading), causes(reading.skipped)) == (DECK, [(19, code)])


@pytest.mark.parametrize(
    "text",
    [
        exam(answer=""),
        exam("", answer=""),
        exam(answer="", end="\n\nGabarito\n1) (A) (B) (C)\n2) (A) (B) (C)\n3) (A) (B) (C)"),
        exam(answer="", end="\n\nFolha de respostas\n01\tA\tB\tC\n02\tA\tB\tC\n03\tA\tB\tC"),
        exam(answer="").replace("a) Cabral", "a) **Cabral**"),
        "1) O que é a chuva? Justifique.\n2) Por que venta? (2 pontos)\n3) Quem manda no mar? ______",
        "Na sua opinião, o que é a chuva?\nNo verão, por que venta?",
    ],
)
def test_an_exam_with_no_key_is_told_so(text):
    problem = refused(text, "prova.txt")
    assert problem.code == "no-key" and "Resposta: B" in problem.text("pt")


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Recado\n\nHoje, cedo, buscar o bolo.\nSe chover, ligar para o tio, a avó e o Rui.\nNo fim, descansar.",
        "Arroz, feijão, óleo\nSabão, esponja\nLeite, ovos, pão, café",
        "Querida Ana,\nComo vai? Espero que bem.\nAqui chove muito.\nO gato fugiu.\nUm beijo, Lia",
        "1. Bata os ovos, o leite e o sal.\n2. Aos poucos, junte a farinha.\n3. Por fim, asse.",
        "Minha terra tem coqueiros,\nonde pia o bem-te-vi;\nas aves, que aqui passeiam,\nnão passeiam por ali.",
    ],
)
def test_prose_is_refused_with_an_example_that_works(text, name):
    problem = refused(text, name)
    assert problem.code in ("prose", "no-questions") and " | " in problem.text("pt")


def test_when_every_row_fails_for_one_cause_no_row_is_blamed():
    text = refused("Pergunta;A;B;Correta\nUm?;boi;cão;E\nDois?;sapo;pato;F\nTrês?;gato;rato;G").text("pt")
    assert text.startswith("Todas as 3 perguntas") and "nenhuma das alternativas" in text and "Linha" not in text
