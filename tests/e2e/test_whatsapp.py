"""WhatsApp through the real `serve`, beside Telegram, against the fake Cloud API."""

import sqlite3
from contextlib import closing

import pytest

from sabichao_adapters.platforms.whatsapp.webhook import MAX_BODY
from tests.fakes.party import NAMES, play
from tests.fakes.process import Product
from tests.fakes.telegram import FakeTelegram
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST, PATIENCE, Table


@pytest.fixture(scope="module")
def served():
    with (
        FakeWhatsApp() as whatsapp,
        FakeTelegram() as telegram,
        Product(**whatsapp.settings, **telegram.fast_settings, **FAST) as product,
    ):
        assert whatsapp.handshake(timeout=PATIENCE)
        yield whatsapp, telegram, product


@pytest.fixture
def whatsapp(served):
    whatsapp, telegram, product = served
    yield whatsapp
    whatsapp.faults.clear()
    assert whatsapp.mistakes == telegram.mistakes == []
    assert "ERROR" not in product.output


def seated(whatsapp, count):
    return [whatsapp.person(name, phone=at % 2 == 0) for at, name in enumerate(NAMES[:count])]


def expect(person, text, **more):
    __tracebackhide__ = True
    return person.chat.expect(text, timeout=PATIENCE, **more)


def test_each_game_is_played_to_its_end_through_batched_doubled_and_reordered_posts(whatsapp):
    whatsapp.faults.batch, whatsapp.faults.twice, whatsapp.faults.disorder = 0.01, True, 0.03
    games = [
        ("enciclopedia", "casas=5", 4), ("enciclopedia", "casas=5", 2), ("master1", "respostas=opcoes", 2),
        ("master2", "meta=3", 2), ("master3", "meta=3", 2), ("master4", "rodadas=2", 3), ("relampago", "rodadas=3", 3),
    ]  # fmt: skip
    tables = []
    for game, options, count in games:
        people = seated(whatsapp, count)
        tables.append(Table(people, game, options, typists=people[1:2]).open())
    play(tables, timeout=60)
    for table in tables:
        table.check()
        assert all(end.image for end in table.ends.values())


def test_a_crowded_wordy_match_costs_four_messages_a_player_a_round(whatsapp):
    table = Table(seated(whatsapp, 7), options="casas=5 lider=bot", bluff_words=15).open()
    play([table], timeout=60)
    table.check()
    for person in table.people:
        first = next(at for at, message in enumerate(person.from_bot) if "✍️" in message.text)
        assert len(person.from_bot[first:-1]) <= 4 * len(table.rounds), person.transcript()
        assert len(person.find("Qual é a verdadeira").text) > 1024


def test_a_match_across_both_platforms_survives_kills(served, whatsapp):
    _, telegram, product = served
    ana, beto = telegram.person("Ana"), telegram.person("Beto", started=False)
    cousins = [whatsapp.person("Cida"), whatsapp.person("Duda", phone=False)]
    table = Table(
        [ana, beto, *cousins], options="casas=5 intervalo=1", group=telegram.group("Família", ana, beto)
    ).open()
    killed_after = []

    def kill_once(kind, person):
        if person in cousins and kind in ("write", "vote") and kind not in killed_after:
            killed_after.append(kind)
            if kind == "write":  # This one was acknowledged, so Meta will not repeat it. The vote is still on its way.
                whatsapp.wait_for(lambda: not whatsapp.pending, PATIENCE)
            product.restart()

    table.on_move = kill_once
    play([table], timeout=60)
    assert killed_after == ["write", "vote"]
    table.check()
    assert cousins[0].phone not in telegram.transcript()


def test_the_handshake_needs_the_verify_token(whatsapp):
    assert whatsapp.handshake()
    assert not whatsapp.handshake("guess")
    assert not whatsapp.handshake("não")


def test_an_unsigned_missigned_or_oversized_post_changes_nothing(served, whatsapp):
    def known():
        with closing(sqlite3.connect(served[2].database)) as db:
            return db.execute("SELECT COUNT(*) FROM person WHERE name = 'Zoe'").fetchone()[0]

    zoe = whatsapp.person("Zoe")
    body = whatsapp.envelope(zoe.compose("/ajuda"))
    assert whatsapp.post(body, None) == 401
    for signature in ("sha256=" + "0" * 64, "sha256=", whatsapp.webhook.sign(body + b" ")):
        assert whatsapp.post(body, signature) == 403
    assert whatsapp.post(body + b" " * MAX_BODY) in (413, 0)  # The connection may close before the body is all sent.
    assert known() == 0
    assert whatsapp.post(body) == 200
    assert known() == 1


def test_every_message_of_a_batch_is_handled_once(whatsapp):
    people = seated(whatsapp, 6)
    for person in people:
        expect(person, "Sabichão", after=person.say("oi"))
    items = [person.compose("/novo relampago") for person in people]
    assert whatsapp.post(whatsapp.envelope(*items, items[0])) == whatsapp.post(whatsapp.envelope(*items[::-1])) == 200
    for person in people:
        expect(person, "O que eu sei fazer", after=person.say("/ajuda"))
        assert sum("wa.me" in message.text for message in person.from_bot) == 1


@pytest.mark.parametrize("at_once", [False, True], ids=["by a failed status", "in the answer to the send"])
def test_a_seat_whose_window_shut_is_not_waited_for_and_catches_up_when_it_writes(whatsapp, at_once):
    whatsapp.faults.window_error_at_once = at_once
    ana, beto, cida = seated(whatsapp, 3)
    table = Table([ana, beto, cida], options="lider=bot").gather()
    cida.close_window()
    table.start()
    for person in (ana, beto):
        person.reply(expect(person, "✍️"), f"invenção de {person.name}")
    expect(ana, "Qual é a verdadeira")
    assert not cida.find("✍️")
    cida.say("oi")
    for person in (cida, ana, beto):
        person.tap(expect(person, "Qual é a verdadeira"), "A")
    expect(cida, "Hora da verdade")


def test_a_prompt_that_was_accepted_and_then_lost_is_sent_again(whatsapp):
    ana, beto = seated(whatsapp, 2)
    table = Table([ana, beto]).gather()
    whatsapp.faults.losing[beto] = 2
    table.start()
    expect(beto, "✍️")
    assert len(whatsapp.calls("undelivered", chat=beto)) == 2


def test_nobody_sees_a_phone_number_or_an_authors_formatting(served, whatsapp):
    ana, nameless, seller = people = [whatsapp.person(name) for name in ("Ana", "", "")]
    nameless.name, seller.name = f"+{nameless.phone}", f"*Zé* {seller.phone[:8]}-{seller.phone[8:]}"
    Table(people, options="lider=bot").open()
    for person, answer in zip(people, ("*zuzu* bamba", "_zuzu_ ~fifi~", "```zuzu``` `gogo`"), strict=True):
        person.reply(expect(person, "✍️"), answer)
    ballot = expect(ana, "Qual é a verdadeira")
    assert ballot.text.partition("Qual é a verdadeira")[2].lower().count("zuzu") == 3
    assert not [piece for piece in ballot.styled if "zuzu" in piece.lower() or "fifi" in piece or "gogo" in piece]
    assert "Zé" in ballot.text
    everything = served[2].output + "".join(message.text for person in people for message in person.from_bot)
    assert not [p for p in people if p.phone[:8] in everything or p.id in everything]


def test_a_deck_file_sent_here_is_played_here_and_its_template_comes_back_as_a_file(whatsapp):
    ana = whatsapp.person("Ana")
    rows = ["pergunta;resposta", "Qual é a capital do Acre?;Rio Branco", "Qual é a capital do Pará?;Belém"]
    ana.send_document("Capitais.csv", "\n".join(rows).encode(), mime_type="text/csv")
    expect(ana, "2 perguntas")
    ana.say("novo relampago baralho=Capitais rodadas=1 ordem=arquivo tempo=600")
    ana.tap(expect(ana, "wa.me"), "Começar")
    ana.reply(expect(ana, "Qual é a capital do Acre?", button="Passo"), "rio branco")
    expect(ana, "🏆")
    ana.tap(expect(ana, "Seus baralhos", after=ana.say("baralhos")), "odelo")
    assert expect(ana, "Preencha").document.content.startswith(b"PK")
