"""Photos that come to the bot, and pictures in the games."""

from contextlib import closing

import pytest

from sabichao_adapters.chat.inbound import Photo, Poll
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.decks.files import read_deck
from sabichao_adapters.storage import retention
from sabichao_adapters.storage.backup.restoring import restore
from sabichao_adapters.storage.backup.saving import back_up
from sabichao_core.app import pictures
from tests.adapters.decks.documents import zipped
from tests.fakes import teacher
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import claiming, colour_of, colours, exam_with_pictures, flat
from tests.fakes.teacher import manage, paste, read_uploads, upload

pytestmark = pytest.mark.slow
RED, GREEN, BLUE = map(flat, ("red", "green", "blue"))


@pytest.fixture
def ana(harness, monkeypatch):
    teacher.without_processes(monkeypatch)
    return harness.person("Ana")


def read_all(harness):
    harness.now += 4
    read_uploads(harness)


def deck(harness):
    """Each answer of the only deck, with its picture."""
    (version,) = harness.rows("SELECT id FROM deck_version WHERE retired_at IS NULL")
    found = harness.run(lambda uow: uow.decks.get(version.id).questions)
    contents = harness.run(lambda uow: uow.pictures.contents([question.picture for question in found]))
    return {question.answer: contents.get(question.picture) for question in found}


def coloured(harness):
    return {answer: content and colour_of(content) for answer, content in deck(harness).items()}


def shown(chat):
    return [colour_of(sent.attachment) for sent in chat.sent if hasattr(sent.picture, "id")]


def stored(harness):
    return len(harness.rows("SELECT id FROM picture"))


def prune(harness, after):
    harness.run(lambda uow: retention.prune(uow.db, uow.now + after))


def test_photos_with_captions_add_up_to_a_deck_and_each_is_shown_back(harness, ana):
    ana.photo(RED, "Cores\nQue cor é esta? | Vermelho")
    ana.photo(BLUE, "Que cor é esta? Azul")
    ana.photo(GREEN, "Observe a imagem.\nQue cor é?\na) Roxo\nb) Verde *")
    ana.photo(RED, "Que cor é esta? | Vermelho")
    read_all(harness)
    assert coloured(harness) == {"Vermelho": "red", "Azul": "blue", "Verde": "green"}
    assert shown(ana.chat) == ["red", "blue", "green"] and "Cores continua com 3" in ana.chat.last.text


@pytest.mark.parametrize(
    ("caption", "told"), [("", "escreva agora"), ("olha", "escreva agora"), ("Que cor?", "falta a")]
)
def test_a_photo_with_no_question_is_answered_and_waits_for_one(harness, ana, caption, told):
    ana.photo(RED, caption)
    assert told in ana.chat.last.text
    ana.whisper("peraí")
    paste(ana, "Que cor é esta? Vermelho")
    paste(ana, "Quem mia? | Gato")
    assert coloured(harness) == {"Vermelho": "red", "Gato": None}


def test_an_exam_that_is_pasted_after_its_photo_does_not_get_it(harness, ana):
    ana.photo(RED)
    paste(ana, "1. Quem mia?\nResposta: Gato\n2. Quem late?\nResposta: Cão")
    assert coloured(harness) == {"Gato": None, "Cão": None} and ana.chat.find("deixei as fotos de fora")


@pytest.mark.parametrize(
    "captions",
    [("Qual? | 1", "Qual? | 2"), ("Qual? | 1\nQual? | 2", ""), ("", "Qual? | 1\nQual? | 2")],
)
def test_an_albums_photos_go_to_its_questions_in_order(harness, ana, captions):
    for content, caption in zip((RED, BLUE), captions, strict=True):
        ana.photo(content, caption, album="7")
        read_uploads(harness)
    read_all(harness)
    assert coloured(harness) == {"1": "red", "2": "blue"}


def test_an_album_with_one_question_is_one_picture_and_one_that_fits_nothing_is_told_so(harness, ana):
    for content, caption in ((RED, "Que cores? | Duas"), (BLUE, "")):
        ana.photo(content, caption, album="7")
    for content, caption in ((RED, "A? | 1\nB? | 2"), (BLUE, ""), (GREEN, "")):
        ana.photo(content, caption, album="8")
    read_all(harness)
    (joined,) = deck(harness).values()
    assert (colour_of(joined, 0.3, 0.3), colour_of(joined, 0.7, 0.7)) == ("red", "blue")
    assert "São 3 fotos, e li 2 perguntas" in ana.chat.last.text


def test_an_image_file_and_a_quiz_polls_photo_count_as_photos(harness, ana):
    ana.upload("IMG_1.PNG", RED)
    paste(ana, "Qual? | 1")
    ana.platform.files["p"] = BLUE
    ana.send(ana.chat, Poll("Qual?", ("2", "3"), (0,), photo="p"))
    read_all(harness)
    assert coloured(harness) == {"1": "red", "2": "blue"}


def test_a_photo_that_cannot_be_used_is_told_why(harness, ana):
    ana.send(ana.chat, Photo("x", 6 * 2**20, "Qual? | 1"))
    assert "mais de 5 MB" in ana.chat.last.text
    ana.photo(claiming(9000, 9000), "Qual? | 1")
    read_all(harness)
    assert "mais de 50 megapixels" in ana.chat.last.text and not stored(harness)


@pytest.mark.parametrize(
    ("limit", "told"), [("MAX_OWNER_BYTES", "todos os seus baralhos"), ("MAX_DECK_BYTES", "Um baralho pode ter")]
)
def test_pictures_past_a_total_are_refused_and_not_kept(harness, ana, monkeypatch, limit, told):
    ana.photo(RED, "Qual? | 1")
    read_all(harness)
    monkeypatch.setattr(pictures, limit, len(deck(harness)["1"]) + 10)
    ana.photo(RED, "Outra? | 2")
    ana.photo(BLUE, "Qual? | 3")
    read_all(harness)
    assert told in ana.chat.last.text and list(deck(harness)) == ["1", "2"] and stored(harness) == 1


def test_an_export_is_the_same_deck(harness, ana):
    assert "Com imagem: 2" in upload(ana, "Artes.docx", exam_with_pictures()).text
    manage(ana, "Artes", "Exportar")
    again = read_deck(ana.chat.last.attachment, "Artes.xlsx")
    assert again.questions == read_deck(exam_with_pictures(), "a.docx").questions
    assert colours(again) == ["red", "", "blue"]


def all_red():
    rows = "".join(f"Qual é a cor {n}?;certa{n};x{n};y{n};z{n};a.png\n" for n in range(30))
    return zipped({"a.csv": f"Pergunta;Resposta;Errada 1;Errada 2;Errada 3;Imagem\n{rows}", "a.png": RED})


@pytest.mark.parametrize("game", ["enciclopedia", "master4", "relampago"])
def test_every_game_shows_the_picture_with_its_question_and_not_before(harness, ana, game):
    upload(ana, "Cores.zip", all_red())
    group, people = harness.group(), [ana, *map(harness.person, ("Bia", "Caio"))]
    ana.say(group, f"/novo {game} baralho=Cores")
    for person in people[1:]:
        person.tap(group, "Entrar")
    ana.chat.sent.clear()
    ana.tap(group, "Começar")
    if game == "enciclopedia":
        assert not any(shown(chat) for chat in (group, *(person.chat for person in people)))
        harness.wait(31)
        assert all(colour_of(person.chat.find("✍️").attachment) == "red" for person in people)
    assert shown(group) == ["red"] and group.find("Qual é a cor").attachment


def test_where_no_picture_can_go_the_question_says_that_it_has_one(monkeypatch):
    teacher.without_processes(monkeypatch)
    harness = AppHarness(Traits(pictures=False, groups=False))
    upload(ana := harness.person("Ana"), "Cores.zip", all_red())
    ana.whisper("/novo relampago baralho=Cores")
    ana.whisper("/comecar")
    assert "tem uma imagem" in ana.chat.find("❓").text and not any(sent.attachment for sent in ana.chat.sent)
    harness.close()


def test_a_match_keeps_its_pictures_when_their_deck_is_deleted_and_then_they_go(harness, ana):
    upload(ana, "Artes.docx", exam_with_pictures())
    group = harness.group()
    ana.say(group, "/novo relampago baralho=Artes ordem=arquivo respostas=opcoes")
    ana.tap(group, "Começar")
    manage(ana, "Artes", "Apagar")
    ana.tap(ana.chat.last, "Sim, apagar")
    prune(harness, 3600)
    assert not harness.rows("SELECT id FROM own_deck")
    for answer, seconds in (("Vermelho", 36), ("Tarsila", 6), ("Azul", 6)):  # Only the first runs its full time.
        ana.tap(group, answer)
        harness.wait(seconds)
    assert shown(group) == ["red", "blue"] and group.find("🏆") and stored(harness) == 2
    prune(harness, 3600)
    assert not stored(harness) and not harness.rows("SELECT * FROM picture_use")


def test_homework_shows_its_pictures_after_its_deck_is_gone_and_erasing_its_owner_takes_them(harness, ana):
    upload(ana, "Artes.docx", exam_with_pictures())
    ana.whisper("/desafio baralho=Artes")
    (homework,) = harness.rows("SELECT key FROM challenge")
    manage(ana, "Artes", "Substituir")
    upload(ana)
    prune(harness, 3600)
    assert len(harness.rows("SELECT id FROM deck_version")) == 1
    (bia := harness.person("Bia")).whisper(f"/entrar {homework.key}")
    bia.tap(bia.chat, "Sou Bia")
    for _ in range(3):
        bia.tap(bia.chat.last, "Passo")
    assert sorted(colour_of(sent.attachment) for sent in bia.chat.sent if sent.attachment) == ["blue", "red"]
    ana.whisper("/apagar")
    ana.tap(ana.chat.last, ana.chat.last.labels[0])
    assert not stored(harness) and not harness.rows("SELECT * FROM picture_use")


def test_a_colleagues_copy_keeps_its_pictures_when_the_owner_is_erased(harness, ana):
    upload(ana, "Artes.docx", exam_with_pictures())
    (own,) = harness.rows("SELECT id FROM own_deck")
    harness.run(lambda uow: uow.decks.set_link(own.id, "COPIA" + "A" * 18))
    (bia := harness.person("Bia")).whisper("/start COPIA" + "A" * 18)
    bia.tap(bia.chat, "Quero a cópia")
    ana.whisper("/apagar")
    ana.tap(ana.chat.last, ana.chat.last.labels[0])
    assert [row.id == own.id for row in harness.rows("SELECT id FROM own_deck")] == [False]
    assert coloured(harness) == {"Vermelho": "red", "Tarsila": None, "Azul": "blue"}


def test_a_backup_restores_pictures(database_url, tmp_path, monkeypatch):
    sqlite_url = f"sqlite:///{tmp_path / 'other.db'}"
    teacher.without_processes(monkeypatch)
    with closing(AppHarness(url=sqlite_url)) as harness:
        upload(harness.person("Ana"), "Artes.docx", exam_with_pictures())
        back_up(sqlite_url, tmp_path / "backup")
        before = deck(harness)
    restore(database_url, tmp_path / "backup")
    with closing(AppHarness(url=database_url)) as restored:
        prune(restored, 3600)
        assert deck(restored) == before and stored(restored) == 2
