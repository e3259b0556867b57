"""A Word exam with pictures, and photos, from the upload to a played class, through the real process."""

import asyncio
from contextlib import closing

import pytest

from sabichao_adapters.chat.messages import Button, Message, QuestionPicture
from sabichao_adapters.platforms.telegram.platform import Telegram
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from tests.fakes.pictures import colour_of, exam_with_pictures, flat
from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, PATIENCE, code_in, settings_for

pytestmark = pytest.mark.slow
CLASS = "/novo relampago apresentador=sim ordem=arquivo respostas=opcoes tempo=5 baralho=artes"
ANSWERS = ("Vermelho", "Tarsila", "Azul")


def pictures(chat):
    return [upload for m in chat.from_bot if (upload := getattr(m, "image", None) or getattr(m, "photo", None))]


def test_a_word_exam_with_pictures_is_played_by_a_group_on_telegram(telegram):
    teacher, *pupils = map(telegram.person, ("Ana", "Bia", "Caio"))
    group = telegram.group("6º B", teacher, *pupils, admins=[])
    with Product(**telegram.fast_settings):
        teacher.send_document("Artes.docx", exam_with_pictures())
        teacher.chat.expect("Com imagem: 2", timeout=PATIENCE)
        pupils[0].send_photo(flat("green"), "Que cor é esta? | Verde", place=group)
        teacher.say(group, CLASS)
        teacher.tap(group.expect(button="Começar", timeout=PATIENCE), "Começar")
        above = []
        for number, answer in enumerate(ANSWERS, 1):
            asked = group.expect(f"Pergunta {number} de 3", button=answer, timeout=PATIENCE)
            above.append(group.from_bot[group.from_bot.index(asked) - 1].photo)
            for pupil in pupils:
                pupil.tap(asked, answer)
        group.expect("🏆", timeout=PATIENCE)
    assert [photo and colour_of(photo.content) for photo in above] == ["red", None, "blue"]
    assert above[0] is pictures(teacher.chat)[0], "what was shown to its owner is not uploaded again"
    assert not any("imagem" in message.text for message in pupils[0].chat.from_bot) and telegram.mistakes == []


def test_an_album_becomes_questions_and_a_reply_to_the_photo_answers(telegram):
    ana, *others = map(telegram.person, ("Ana", "Bia", "Caio"))
    group = telegram.group("Família", ana, *others)
    with Product(**telegram.fast_settings):
        caption = "Cores\nQue cor? | Rubro\nQue cor? | Anil\nQue cor? | Musgo"
        ana.send_album((flat("red", size=(400, 300)), caption), (flat("blue"), ""), (flat("green"), ""))
        ana.chat.expect("Li 3 perguntas", timeout=PATIENCE)
        ana.say(group, "/novo master4 baralho=cores ordem=arquivo")
        lobby = group.expect(button="Começar", timeout=PATIENCE)
        for person in others:
            person.tap(lobby, "Entrar")
        group.expect("Na mesa (3)", timeout=PATIENCE)
        ana.tap(lobby, "Começar")
        asked = group.expect("❓", timeout=PATIENCE)
        (photo,) = (message for message in group.from_bot if message.photo)
        next(person for person in (ana, *others) if person.name in asked.text).reply(photo, "Rubro")
        group.expect("✅", after=photo, timeout=PATIENCE)
    assert colour_of(photo.photo.content) == "red" and photo.extra["photo"][-1]["width"] == 400


def test_photos_and_a_word_exam_are_played_on_whatsapp():
    with FakeWhatsApp() as whatsapp, Product(**whatsapp.settings, **FAST):
        teacher, *pupils = map(whatsapp.person, ("Ana", "Bia", "Caio"))
        teacher.send_document("Artes.docx", exam_with_pictures())
        teacher.expect("Com imagem: 2", timeout=PATIENCE)
        teacher.send_photo(flat("green", "JPEG"), "Artes\nQue cor é esta? | Verde | Lilás | Cinza")
        teacher.expect("Lilás", timeout=PATIENCE)
        teacher.say(CLASS)
        code = code_in(teacher.expect("/entrar", timeout=PATIENCE))
        for pupil in pupils:
            pupil.say(f"/entrar {code}")
            pupil.expect(timeout=PATIENCE)
        teacher.say("/comecar")
        for number, answer in enumerate((*ANSWERS, "Verde"), 1):
            for pupil in pupils:
                asked = pupil.expect(f"Pergunta {number} de 4", timeout=PATIENCE)
                pupil.tap(pupil.expect(button=answer, where=lambda m, asked=asked: m.time >= asked.time), answer)
        for pupil in pupils:
            pupil.expect("🏆", timeout=PATIENCE)
        bia, caio = (pictures(pupil)[:3] for pupil in pupils)
        assert [colour_of(image.content) for image in bia] == ["red", "blue", "green"]
        assert all(one is other for one, other in zip(bia, caio, strict=True)) and whatsapp.mistakes == []


@pytest.mark.parametrize(("make_fake", "make_platform"), [(FakeTelegram, Telegram), (FakeWhatsApp, WhatsApp)])
def test_a_long_question_arrives_whole_and_a_forgotten_upload_is_made_again(make_fake, make_platform):
    text = "\n".join(f"Linha {n} de um enunciado comprido." for n in range(55))
    message = Message(text, ((Button("Um", "1"), Button("Dois", "2")),), picture=QuestionPicture("id", ""))
    with make_fake() as fake, closing(asyncio.Runner()) as runner:
        platform, ana = make_platform(settings_for(fake)), fake.person("Ana")
        ana.whisper("oi") if hasattr(ana, "whisper") else ana.say("oi")
        runner.run(platform.connect())

        def send(piece, edit=""):
            content = flat("red") if piece.picture else None
            return runner.run(platform.send(f"{platform.name}:{ana.id}", 0, piece, content, edit))

        ids = list(map(send, pieces := platform.cut(message)))
        assert "\n".join(got.text for got in ana.chat.from_bot).strip() == text and ana.chat.from_bot[-1].labels
        if platform.traits.edits:
            send(Message(f"{text}\nAcabou."), edit=ids[-1])
        assert fake.mistakes == []
        (fake.files if platform.traits.edits else fake.media).clear()
        send(pieces[0])
        send(pieces[0])
        runner.run(platform.close())
    first, second, third = pictures(ana.chat)
    assert first is not second and second is third
