"""What every platform must do, tried on both adapters: by themselves, and then through the real `serve`."""

import asyncio
import re
from dataclasses import dataclass

import pytest

from sabichao_adapters.boards.picture import draw
from sabichao_adapters.boards.specs import Pawn, Track
from sabichao_adapters.chat.markup import foreign
from sabichao_adapters.chat.messages import Button, Document, Message, Picture, in_rows
from sabichao_adapters.chat.platform import TooLarge, TryLater, Unreachable
from sabichao_adapters.errors import UserError
from sabichao_adapters.platforms.telegram.platform import Telegram
from sabichao_adapters.platforms.whatsapp.platform import WhatsApp
from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, PATIENCE, code_in, settings_for

PLATFORMS = {"telegram": (FakeTelegram, Telegram), "whatsapp": (FakeWhatsApp, WhatsApp)}


def whisper(person, text):
    return person.whisper(text) if hasattr(person, "whisper") else person.say(text)


@dataclass
class Adapter:
    fake: object
    platform: object
    person: object
    run: object

    def send(self, message, attachment=None):
        """What the person got."""
        address, before = f"{self.platform.name}:{self.person.id}", len(self.person.chat.from_bot)
        ids = [
            self.run(self.platform.send(address, 0, piece, attachment if piece.picture or piece.document else None, ""))
            for piece in self.platform.cut(message)
        ]
        got = self.person.chat.from_bot[before:]
        assert ids == [str(each.id) for each in got]
        return got


@pytest.fixture(params=PLATFORMS)
def adapter(request):
    make_fake, make_platform = PLATFORMS[request.param]
    with make_fake() as fake, asyncio.Runner() as runner:
        platform, person = make_platform(settings_for(fake)), fake.person("Ana")
        whisper(person, "oi")
        runner.run(platform.connect())
        yield Adapter(fake, platform, person, runner.run)
        runner.run(platform.close())
        assert fake.mistakes == []


def test_a_players_text_arrives_as_text(adapter):
    (got,) = adapter.send(Message(foreign("<b>um</b> &amp; *dois* _três_ /sair golpe.com 🎲")))
    assert re.fullmatch("<b>um</b> &amp; .dois. .três. /sair golpe.com 🎲", got.text.replace("\u2060", ""))
    assert not (got.styled if adapter.platform.name == "whatsapp" else got.entities or got.live)


def test_a_long_message_arrives_whole_and_in_order_with_its_buttons_last(adapter):
    lines = [f"linha {n} {'🎲' * 40}" for n in range(150)]
    buttons = tuple(Button(label, label) for label in ("Um", "Dois", "Três"))
    *first, last = adapter.send(Message("\n".join(lines), (buttons,)))
    assert "\n".join(got.text for got in (*first, last)).splitlines() == lines
    assert last.labels == ["Um", "Dois", "Três"] and first and not any(got.buttons for got in first)


@pytest.mark.parametrize("count", [1, 3, 4, 10, 11, 40])
def test_every_choice_is_offered_however_many_and_however_alike(adapter, count):
    labels = [f"Uma opção de nome bem comprido, a {n}ª" for n in range(count)]
    (got,) = adapter.send(Message("Escolha", in_rows([Button(label, f"d{n}") for n, label in enumerate(labels)], 2)))
    offered = [getattr(button, "description", "") or button.label for button in got.buttons]
    assert (offered or [line.partition(" · ")[2] for line in got.text.splitlines()[-count:]]) == labels


@pytest.mark.parametrize(("size", "sends"), [(10, 1), (1500, 2)])
def test_a_board_goes_as_a_picture_with_its_caption_if_that_fits(adapter, size, sends):
    board = Track("Corrida", 10, (Pawn("Ana", 3),))
    got = adapter.send(Message("x" * size, picture=Picture(board, "")), draw(board))
    assert getattr(got[0], "image", None) or got[0].photo
    assert (len(got), got[-1].text) == (sends, "x" * size)


@pytest.mark.parametrize("name", ["notas.csv", "modelo.xlsx"])
def test_a_file_keeps_its_name_and_content(adapter, name):
    (got,) = adapter.send(Message("Aqui está", document=Document(name, "")), b"a;b\n")
    assert (got.document.name, got.document.content, got.text) == (name, b"a;b\n", "Aqui está")


def test_a_players_file_is_fetched_only_within_the_limit(adapter):
    adapter.person.send_document("a.csv", b"x" * 100)
    (file_id,) = adapter.fake.media if adapter.platform.name == "whatsapp" else adapter.fake.files
    assert adapter.run(adapter.platform.download(file_id, 100)) == b"x" * 100
    with pytest.raises(TooLarge):
        adapter.run(adapter.platform.download(file_id, 99))


def test_a_flood_limit_says_how_long_to_wait(adapter):
    adapter.fake.faults.flood(adapter.person.chat, 30)
    with pytest.raises(TryLater) as refusal:
        adapter.send(Message("Oi"))
    assert refusal.value.after > 0


def test_an_outage_means_try_later_and_its_cause_quotes_nothing(adapter):
    adapter.fake.faults.down = True
    with pytest.raises(TryLater) as refusal:
        adapter.send(Message("segredo"))
    assert "segredo" not in str(refusal.value) and adapter.fake.token not in str(refusal.value)


def test_a_shut_chat_is_unreachable(adapter):
    if adapter.platform.name == "whatsapp":
        adapter.fake.faults.window_error_at_once = True
        adapter.person.close_window()
    else:
        adapter.person.block()
    with pytest.raises(Unreachable) as refusal:
        adapter.send(Message("Oi"))
    assert refusal.value.private


def test_a_refused_token_is_the_users_to_mend(adapter):
    name = adapter.platform.name
    other = type(adapter.platform)(settings_for(adapter.fake, **{f"{name}_token": "1:wrong"}))
    with pytest.raises(UserError, match=f"{name.upper()}_TOKEN"):
        adapter.run(other.connect())
    adapter.run(other.close())


@pytest.fixture(scope="module")
def served():
    with (
        FakeWhatsApp() as whatsapp,
        FakeTelegram() as telegram,
        Product(**whatsapp.settings, **telegram.fast_settings, **FAST),
    ):
        assert whatsapp.handshake(timeout=PATIENCE)
        yield {"telegram": telegram, "whatsapp": whatsapp}


@pytest.fixture(params=PLATFORMS)
def fake(served, request):
    fake = served[request.param]
    fake.faults.twice = True
    yield fake
    assert fake.mistakes == []


def expect(person, text="", **more):
    __tracebackhide__ = True
    return person.chat.expect(text, timeout=PATIENCE, **more)


@pytest.mark.parametrize("guest_from", PLATFORMS)
def test_a_round_at_a_table_by_code_takes_taps_replies_and_plain_text_once_each(served, fake, guest_from):
    ana, beto = fake.person("Ana"), served[guest_from].person("Beto")
    whisper(ana, "/novo enciclopedia tempo=600")
    lobby = expect(ana, "/entrar")
    whisper(beto, f"/entrar {code_in(lobby)}")
    expect(beto, "Na mesa (2)")
    ana.tap(lobby, "Começar")
    ana.reply(expect(ana, "✍️"), "uma invenção qualquer")
    expect(ana, "Anotado: “uma invenção qualquer”")
    expect(beto, "✍️")
    whisper(beto, "outra lorota")
    for person in (ana, beto):
        person.tap(expect(person, "UMA INVENÇÃO QUALQUER", button="A"), "A")
    for person in (ana, beto):
        expect(person, "Hora da verdade")
        assert sum(message.text.count("Anotado") for message in person.chat.from_bot) == 1


def test_a_sticker_gets_a_short_hint(fake):
    ana = fake.person("Ana")
    ana.send_sticker()
    assert "texto" in expect(ana).text


def test_homework_is_set_played_and_ruled_on_by_each_platforms_own_buttons(served, fake):
    teacher, pupil = fake.person("Lia"), fake.person("Ana")
    deck = "Pergunta;Resposta;Errada\nQual é a capital do Peru?;Lima;Cusco\nE a da Argentina?;Buenos Aires;"
    teacher.send_document("Capitais.csv", deck.encode())
    expect(teacher, "Li 2 perguntas")
    whisper(teacher, "/desafio")
    for label in ("Novo desafio", "Capitais", "Ordem: embaralhada"):
        teacher.tap(expect(teacher, button=label, where=lambda got: "Li 2" not in got.text), label)
    teacher.tap(expect(teacher, button="a do baralho"), "Criar")
    whisper(pupil, f"/entrar {re.search(r'/desafio (.{8})', expect(teacher, 'é só abrir').text)[1]}")
    pupil.tap(expect(pupil, "Qual é o seu nome?"), "Sou Ana")
    pupil.tap(expect(pupil, "1 de 2"), "Lima")
    pupil.reply(expect(pupil, "2 de 2"), "Aires")
    expect(pupil, "🟩🟨")
    teacher.tap(expect(teacher, "Fiquei na dúvida"), "Ver dúvidas")
    teacher.tap(expect(teacher, "“Aires”"), "✅ Vale")
    expect(teacher, "100% de acertos")
