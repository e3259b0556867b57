"""The pages through a kill, on two workers, beside the chats, and as `sabichao party`."""

import hashlib
import hmac
import json
import re
import subprocess
import time
from urllib.parse import urlencode

import pytest

from sabichao_adapters.storage.backup.restoring import restore
from sabichao_adapters.storage.backup.saving import back_up
from tests.fakes.phone import PATIENCE, Phone, field
from tests.fakes.process import Product, free_port
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_party import FAST

pytestmark = pytest.mark.slow
DOWN_FOR = 4  # Seconds: enough to count as an outage.


def test_a_kill_loses_no_seat_no_acknowledged_move_and_no_time(new_site):
    with new_site() as site:
        ana, bia = site.table("Ana Bia", lider="bot", tempo="600")
        move = ana.act("start").until_phase("write").fields("answer", "um chapéu de palha")
        assert ana.send(move)["ok"]
        before = site.match(ana.code)
        site.restart(DOWN_FOR)
        assert "chapéu de palha" in ana.connect().main and ana.send(move | {"value": "outra"})["ok"]
        bia.connect().until(lambda: site.match(ana.code).phase.deadline >= before.phase.deadline + DOWN_FOR)
        bia.act("answer", "uma bota")
        assert ana.until_phase("vote").until(lambda: "chapéu de palha" in ana.main.lower())
        assert site.terminate() == 0


def test_a_deadline_closes_a_phase_and_the_pages_are_told(new_site):
    with new_site() as site:
        (ana,) = site.table("Ana", "relampago", tempo="2", rodadas="1")
        assert ana.act("start").until_phase("over").clock is None


def test_a_backup_keeps_the_seats(new_site, tmp_path):
    copy = f"sqlite:///{tmp_path / 'copy.db'}"
    with new_site() as site:
        (ana,) = site.table("Ana")
        back_up(site.settings["DATABASE_URL"], tmp_path / "backup")
        restore(copy, tmp_path / "backup")
        site.restart(DATABASE_URL=copy)
        assert ana.connect().act("more-time")


def test_a_table_is_held_across_two_workers_even_after_their_database_restarts(new_site, private_postgres):
    url = private_postgres.new_database()
    with new_site(DATABASE_URL=url) as one, new_site(DATABASE_URL=url) as two:
        ana = one.phone("Ana").open("relampago", respostas="opcoes", tempo="600")
        bia = two.phone("Bia").join(ana.code)
        ana.until("Bia").act("start").until_phase("ask")
        first, move = field(ana.main, "token"), bia.until_phase("ask").fields("tap", "0")
        assert bia.send(move)["ok"]
        private_postgres.stop(crash=True)
        waiting = ana.fields("tap", "1")
        assert ana.send(waiting)["retry"]
        private_postgres.start()
        assert ana.send(waiting)["ok"]
        bia.until(lambda: field(bia.main, "token") != first).until_phase("ask")
        two.kill()
        bia.url = bia.http.headers["origin"] = one.url
        assert bia.connect().send(move)["ok"] and one.match(ana.code).play.round.answers == []
        assert bia.act("tap", "0")


def test_a_browser_telegram_and_whatsapp_play_at_one_table(new_site, telegram):
    with FakeWhatsApp() as whatsapp, new_site(**whatsapp.settings, **telegram.fast_settings, **FAST) as site:
        ana, cida = telegram.person("Ana"), whatsapp.person("Cida")
        group = telegram.group("Família", ana)
        ana.say(group, "/novo enciclopedia lider=bot")
        lobby = group.expect(button="Convidar", timeout=PATIENCE)
        ana.tap(lobby, "Entrar")
        ana.tap(lobby, "Convidar")
        invitation = group.expect(f"{site.url}/m/", timeout=PATIENCE)
        bia = site.phone("Bia").join(re.search(r"/m/(\w+)", invitation.text)[1])
        cida.open_link(invitation)
        bia.until("Cida")
        ana.tap(group, "Começar")
        bia.until_phase("write").until(lambda: bia.clock).act("answer", "um chapéu de palha")
        for person, bluff in ((ana, "uma bota furada"), (cida, "um peixe do rio")):
            person.reply(person.chat.expect("✍️", timeout=PATIENCE), bluff)
        assert "bota furada" in bia.until_phase("vote").main.lower() and "peixe do rio" in bia.main.lower()
        group.expect("CHAPÉU DE PALHA", timeout=PATIENCE)
        cida.expect("CHAPÉU DE PALHA", timeout=PATIENCE)
        assert site.rows("SELECT * FROM line WHERE platform = 'web'") == []
        assert telegram.mistakes == whatsapp.mistakes == []


def launch_data(token, person, payload, age=0):
    """As core.telegram.org/bots/webapps#validating-data-received-via-the-mini-app describes it."""
    user = json.dumps({"id": person.id, "first_name": person.name})
    fields = {"user": user, "start_param": payload, "auth_date": int(time.time() - age), "signature": "c2ln"}
    lines = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    return urlencode(fields | {"hash": hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()})


def test_the_mini_app_seats_a_telegram_account_that_is_sent_nothing_in_private(new_site, telegram):
    telegram.has_main_web_app = True
    with new_site(**telegram.fast_settings, WEB_URL="https://jogo.example") as site:
        ana, bia = telegram.person("Ana"), telegram.person("Bia", started=False)
        group = telegram.group("Família", ana, bia)
        ana.say(group, "/novo enciclopedia lider=bot")
        lobby = group.expect(button="Jogar na tela", timeout=PATIENCE)
        payload = next(b.url for b in lobby.buttons if "startapp=" in (b.url or "")).partition("startapp=")[2]
        phone, signed = site.phone("Bia"), launch_data(telegram.token, bia, payload)
        forged = [launch_data("1:other", bia, payload), launch_data(telegram.token, bia, payload, 4000), "", "hash=é"]
        for data in (*forged, signed.replace(str(bia.id), str(ana.id))):
            refused = phone.post("/app", launch=data)
            assert refused.status_code == 400 and "set-cookie" not in refused.headers
        opened = phone.post("/app", launch=signed)
        phone.http.cookies.set(*opened.headers["set-cookie"].partition(";")[0].split("="))
        phone.connect(opened.headers["location"].removeprefix("/m/"))
        ana.tap(lobby, "Entrar")
        group.expect("Bia", timeout=PATIENCE)
        ana.tap(group, "Começar")
        phone.until_phase("write").until(lambda: phone.clock).act("answer", "um chapéu de palha")
        ana.reply(ana.chat.expect("✍️", timeout=PATIENCE), "uma bota furada")
        group.expect("CHAPÉU DE PALHA", timeout=PATIENCE)
        assert site.rows("SELECT * FROM line WHERE address = :bia", bia=f"telegram:{bia.id}") == []
        assert len(site.rows("SELECT * FROM person")) == 2 and telegram.mistakes == []


def test_party_needs_no_setting_prints_its_link_and_leaves_a_token_alone(tmp_path, telegram):
    port, product = free_port(), Product(tmp_path, **telegram.settings)
    command = [*product.command, "party", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, cwd=tmp_path, env=product.environment(), stdout=subprocess.PIPE, text=True) as party:
        try:
            said = "".join(iter(lambda: "" if "Ctrl+C" in (line := party.stdout.readline()) else line, ""))
            assert f"http://127.0.0.1:{port}" in said and "▀" in said
            ana = Phone(f"http://127.0.0.1:{port}", "Ana").open()
            assert ana.get("/metrics", headers={"host": "localhost"}).status_code == 404
            ana.close()
        finally:
            party.terminate()
    assert party.returncode == 0 and telegram.log == []
