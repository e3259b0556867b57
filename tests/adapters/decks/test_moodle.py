import pytest

from tests.adapters.decks.files import read, refused

GIFT = r"""// Um comentário, com {chaves}.
$CATEGORY: $course$/top/Química

::Um:: Que gás respiramos? {
  ~Hélio # Esse enche balões.
  =Oxigênio
  ####Vem das plantas.
}

::Dois::[html]<p>A água é H<sub>2</sub>O &amp; molha.</p>{T}

O sal de cozinha tem {~ferro =sódio} e cloro.

Quanto é 1 \= 1\: sim ou não? {=Sim =%100%É =%50%Talvez}

Quais são metais? {~%50%Ouro ~%-100%Neônio ~%50%Prata}

Quanto é a metade de 5? {#2.5:0}

Quanto vale pi? {#3.14:0.01}

Fale da água. {}

Ligue. {=H -> Hidrogênio =O -> Oxigênio}

Só um aviso.

Quebrada {=a ~b
"""


def question(kind, text, answers=(), more=""):
    listed = "".join(f'<answer fraction="{share}"><text>{each}</text></answer>' for each, share in answers)
    text = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}"><name><text>x</text></name>{text}{listed}{more}</question>\n'


XML = "".join(
    [
        '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n',
        '<question type="category"><category><text>$course$/top/Química</text></category></question>',
        question(
            "multichoice",
            "Que gás respiramos?",
            [("Hélio", 0), ("Oxigênio", 100)],
            "<generalfeedback><text>Vem das plantas.</text></generalfeedback>",
        ),
        question("truefalse", "<p>A água é H<sub>2</sub>O &amp; molha.</p>", [("true", 100), ("false", 0)]),
        question("multichoice", "O sal de cozinha tem _____ e cloro.", [("ferro", 0), ("sódio", 100)]),
        question("shortanswer", "Quanto é 1 = 1: sim ou não?", [("Sim", 100), ("É", 100), ("Talvez", 50)]),
        question(
            "multichoice",
            "Quais são metais?",
            [("Ouro", 50), ("Neônio", -100), ("Prata", 50)],
            "<single>false</single>",
        ),
        question("numerical", "Quanto é a metade de 5?", [("2.5", 100)]),
        question(
            "numerical",
            "Quanto vale pi?",
            more='<answer fraction="100"><text>3.14</text><tolerance>0.01</tolerance></answer>',
        ),
        *(question(kind, "Outra.") for kind in ("essay", "matching", "description")),
        "</quiz>",
    ]
)


@pytest.mark.parametrize(
    ("text", "name"), [(GIFT, "a.gift"), (GIFT, "a.txt"), (XML, "a.xml")], ids=["gift", "txt", "xml"]
)
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r"), ("utf-8-sig", " \n\n")]
)
def test_each_kind_is_played_or_named(text, name, encoding, end):
    reading = read(text.replace("\n", end).encode(encoding), name)

    assert [(q.text, q.answer, q.accept, q.wrong) for q in reading.questions] == [
        ("Que gás respiramos?", "Oxigênio", (), ("Hélio",)),
        ("A água é H₂O & molha.", "Verdadeiro", (), ("Falso",)),
        ("O sal de cozinha tem _____ e cloro.", "sódio", (), ("ferro",)),
        ("Quanto é 1 = 1: sim ou não?", "Sim", ("É",), ()),
        ("Quais são metais?", "Ouro", ("Prata",), ("Neônio",)),
        ("Quanto é a metade de 5?", "2,5", (), ()),
    ]
    assert {q.subject for q in reading.questions} == {"Química"}
    assert reading.questions[0].explanation == "Vem das plantas."
    named = [problem.args.get("kind", problem.code) for problem in reading.skipped]
    assert named == ["numerical", "essay", "matching", "description", *["bad-braces"] * (text is GIFT)]


def test_a_question_whose_picture_is_not_in_the_file_is_named():
    text = question("shortanswer", 'Que bicho é?<img src="@@PLUGINFILE@@/a.png">', [("Tatu", 100)])
    assert refused(f"<quiz>{text}</quiz>", "a.xml").code == "needs-picture"
