"""Playing through the real `serve`, with no browser engine."""

import io
import re
from random import Random

import openpyxl
import pytest
from websockets.exceptions import ConnectionClosed

from sabichao_core.table.match import Stage
from tests.fakes import teacher
from tests.fakes.phone import field, moves_in, phase_of

pytestmark = pytest.mark.slow
JSON = {"accept": "application/json"}


def play_out(site, phones):
    """Whoever is awaited makes a move that their page offers."""
    rng = Random(1)
    ids = [site.match(phones[0].code).host, *site.match(phones[0].code).players]
    by_id = dict(zip(dict.fromkeys(ids), phones, strict=True))
    while (match := site.match(phones[0].code)).stage is not Stage.OVER:
        assert match.phase.deadline, f"the clock of {match.phase.name} never started"
        phone = by_id[(match.awaited() or [match.host])[0]]
        if not match.awaited():  # A pause, which asks nothing.
            phone.send(phone.fields("next", token=str(match.phase.token)))
            continue
        phone.until(lambda: field(phone.main, "token") == str(match.phase.token) and moves_in(phone.main))  # noqa: B023
        verb, _, value = rng.choice(moves_in(phone.main)).partition(":")
        phone.send(phone.fields(verb, f"palpite {rng.random()}" if verb == "answer" else value))
    return match


@pytest.mark.parametrize(
    ("game", "options"),
    [("enciclopedia", {"casas": "5"}), ("master4", {"rodadas": "1"}), ("relampago", {"rodadas": "3"})],
)
def test_a_match_is_played_to_its_end_with_no_message_queued(site, game, options):
    phones = site.table("Ana Bia Caio", game, **options)
    phones[0].act("start")
    match = play_out(site, phones)
    assert match.ending and all(phone.until_phase("over") for phone in phones)
    assert site.rows("SELECT * FROM line") == []  # Each chat that was ever queued for has a row there.


def test_no_secret_reaches_another_browser_before_its_time(site):
    ana, bia, caio = site.table("Ana Bia Caio", lider="bot")
    tv, stranger = site.phone().connect(ana.code, screen=True), site.phone().connect(ana.code)
    ana.act("start")
    ana.until_phase("write").act("answer", "um sapato de cristal")
    match = site.match(ana.code)
    question = match.play.round.question
    bia.until_phase("write").act("answer", "outra coisa qualquer")
    for phone in (bia, caio, tv, stranger):
        phone.until(lambda: question.text in phone.received).catch_up()  # noqa: B023
        paths = (f"/m/{ana.code}{end}" for end in ("", "/estado", "/tv", "/tv/estado"))
        seen = (phone.received + "".join(phone.get(path).text for path in paths)).lower()
        assert "sapato de cristal" not in seen and question.truth.lower() not in seen and str(match.seed) not in seen
    assert "sapato de cristal" in ana.received and "sapato" not in ana.get(f"/m/{ana.code}/tv").text
    caio.act("answer", "mais uma")
    assert tv.until(lambda: "sapato de cristal" in tv.main.lower())


def test_a_move_counts_once_however_it_is_sent_again(site):
    (ana,) = site.table("Ana")
    move = ana.fields("more-time")
    assert ana.send(move)["ok"]
    before = site.match(ana.code)
    assert ana.connect().send(move)["ok"]
    assert ana.http.post(f"{site.url}/m/{ana.code}/jogada", data=move, headers=JSON).json()["ok"]
    assert site.match(ana.code) == before
    assert ana.act("more-time") and site.match(ana.code).phase.deadline > before.phase.deadline


def test_a_refused_move_is_refused_again_and_one_for_an_old_phase_or_match_is_late(site):
    ana, bia = site.table("Ana Bia", "relampago", respostas="opcoes")
    early = bia.fields("tap", "0")
    assert [bia.send(early)["ok"] for _ in range(2)] == [False, False]
    ana.act("start")
    bia.until_phase("ask")
    for stale in ({"token": "1"}, {"match": "12"}):
        assert "Tarde demais" in bia.send(bia.fields("tap", "0", **stale))["say"]
    assert bia.act("tap", "0")


def test_one_answer_at_a_large_table_is_sent_to_its_author_and_the_screen_only(site):
    host, first, *others = site.table(" ".join(f"P{n}" for n in range(14)), "relampago", respostas="opcoes")
    tv = site.phone().connect(host.code, screen=True)
    host.act("start")
    for phone in (first, *others):
        phone.until_phase("ask").catch_up().frames.clear()
    tv.until(lambda: tv.frames[-1].get("progress")).catch_up().frames.clear()
    first.act("tap", "1")
    tv.until(lambda: tv.frames)
    host.act("pause")  # It reaches everyone after any push about the answer.
    assert {len(phone.until_phase("paused").frames) for phone in others} == {1}


def test_polling_and_plain_forms_play_too(site):
    (ana,) = site.table("Ana", "relampago", respostas="opcoes")
    first = ana.get(f"/m/{ana.code}/estado").json()
    same = ana.get(f"/m/{ana.code}/estado", params={"v": first["v"]}).json()
    assert same.keys() == {"v", "clock"} and 0 < same["clock"]["left"] <= same["clock"]["total"]
    assert ana.post(f"/m/{ana.code}/jogada", move="start:").status_code == 303
    assert phase_of(ana.get(f"/m/{ana.code}/estado", params={"v": first["v"]}).json()["main"]) == "ask"
    refused = ana.post(f"/m/{ana.code}/jogada", move="start:")
    assert refused.status_code == 400 and "já começou" in refused.text


def test_the_host_removes_a_player_and_locks_the_table(site):
    ana, bia = site.table("Ana Bia")
    assert not bia.send(bia.fields("lock", "1"))["ok"]
    ana.act("remove", str(list(site.match(ana.code).players)[1])).act("lock", "1")
    bia.until("Tiraram você")
    caio = site.phone("Caio")
    assert "trancada" in caio.post(f"/m/{ana.code}/entrar", name="Caio").text
    assert site.rows("SELECT * FROM person WHERE name = 'Caio' AND id NOT IN (SELECT person_id FROM seat)") == []
    ana.act("lock", "0")
    assert caio.join(ana.code) and bia.post(f"/m/{ana.code}/entrar", name="Bia").status_code == 400


def test_every_page_follows_a_rematch_and_a_second_asker_joins_it(site):
    ana, bia = site.table("Ana Bia", "relampago")
    ana.act("start").act("end")
    second = bia.until_phase("over").fields("rematch")
    ana.act("rematch").until_phase("lobby")
    assert bia.until_phase("lobby").send(second)["ok"]
    assert len(site.match(ana.code).players) == 2 and site.rows("SELECT * FROM line") == []


def test_a_form_sent_twice_takes_one_seat(site):
    (ana,), bia = site.table("Ana"), site.phone("Bia")
    bia.get(f"/m/{ana.code}")
    cookie = {"cookie": f"sabichao={bia.http.cookies['sabichao']}"}
    for _ in range(2):
        assert site.phone(**cookie).post(f"/m/{ana.code}/entrar", name="Bia").status_code == 303
    assert len(site.match(ana.code).players) == 2


def test_tabs_share_a_seat_and_the_oldest_gives_way_to_a_fifth(site):
    (ana,) = site.table("Ana")
    tabs = []
    for _ in range(4):
        tabs.append(ana.dial(f"/m/{ana.code}/ws"))
        assert "Começar" in tabs[-1].recv(30)
    with pytest.raises(ConnectionClosed) as closed:
        ana.until("never")
    assert closed.value.rcvd.code == 4001
    for tab in tabs:
        tab.send("{}")
        assert tab.recv(30) == "{}"
        tab.close()


def test_a_secret_link_moves_a_seat_once_and_a_preview_does_not_spend_it(site):
    (ana,), other, thief = site.table("Ana"), site.phone(), site.phone()
    link = re.search(r"/s/[\w-]{43}\?mesa=\w+", ana.post(f"/m/{ana.code}/levar").text)[0]
    assert link[3:46] not in repr(site.rows("SELECT * FROM browser_key"))
    assert "Ana" in thief.get(link).text and not thief.http.cookies
    assert other.post(link).headers["location"] == f"/m/{ana.code}"
    assert other.connect(ana.code).act("more-time")
    assert [thief.post(link).status_code, thief.get(link).status_code] == [400, 400]
    assert thief.post(f"/m/{ana.code}/levar").status_code == 400


def test_erasing_takes_the_name_from_the_database_and_from_open_pages(site):
    ana, zulmira = site.table("Ana Zulmira", "relampago")
    ana.act("start").act("end").until_phase("over").until("Zulmira")
    keys = len(site.rows("SELECT * FROM browser_key"))
    assert "Zulmira" in zulmira.get("/apagar").text and site.rows("SELECT * FROM person WHERE name = 'Zulmira'")
    assert zulmira.post("/apagar").status_code == 200 and not zulmira.http.cookies
    ana.until(lambda: "Zulmira" not in ana.main)
    assert site.rows("SELECT * FROM person WHERE name = 'Zulmira'") == []
    assert len(site.rows("SELECT * FROM browser_key")) == keys - 1
    assert not zulmira.send(zulmira.fields("rematch"))["ok"]  # Her socket is still open.


def test_an_own_deck_is_uploaded_and_played_and_only_its_owner_gets_the_results(site):
    ana, bia = site.phone("Ana"), site.phone("Bia")
    page = ana.http.post(f"{site.url}/baralhos", files={"file": ("Cores.csv", teacher.csv(12))})
    assert page.status_code == 200 and "Cores" in page.text
    deck = re.search(r"/baralhos/(\d+)/planilha", page.text)[1]
    assert bia.post("/mesas", name="Bia", jogo="relampago", baralho=deck).status_code == 400
    ana.open("relampago", baralho=deck, rodadas="2")
    bia.join(ana.code)
    ana.act("start")
    play_out(site, [ana, bia])
    results = re.search(r"/resultados/\d+", ana.get("/baralhos").text)[0]
    sheet = openpyxl.load_workbook(io.BytesIO(ana.get(results).content)).worksheets[0]
    assert [row[0] for row in sheet.values][1:] == ["Ana", "Bia"]
    for path in (results, f"/baralhos/{deck}/planilha", f"/resultados/{'9' * 19}"):
        assert bia.get(path).status_code == site.phone().get(path).status_code == 400
    assert bia.post(f"/baralhos/{deck}/apagar").status_code == 400
    assert ana.post(f"/baralhos/{deck}/apagar").status_code == 303 and "Cores" not in ana.get("/baralhos").text


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"files": {"file": ("", b"")}}, "Escolha um arquivo"),
        ({"data": {"text": "no multipart"}}, "Escolha um arquivo"),
        ({"files": {"file": ("big.csv", b"x" * (5 * 2**20 + 1))}}, "5 MB"),
    ],
)
def test_an_upload_that_cannot_be_used_says_why(site, sent, cause):
    page = site.phone().http.post(f"{site.url}/baralhos", **sent)
    assert page.status_code == 400 and cause in page.text


def test_an_onlooker_who_is_nobody_yet_likes_once_and_may_still_take_a_seat(site):
    ana, bia = site.table("Ana Bia", ritmo="lento")
    ana.act("start")
    for phone in (ana, bia):
        phone.until_phase("write").act("answer", f"zubatufo de {phone.name}")
    for phone in (ana, bia):
        phone.until_phase("vote").act("vote", "0")
    uncle = site.phone("Tio").connect(ana.code).until_phase("read")
    values, match = re.findall(r'form="first-like" name="value" value="(\w+)"', uncle.main), field(uncle.main, "match")
    assert len(values) == 2 and ana.until_phase("read").main.count('value="like:') == 1
    assert uncle.post(f"/m/{ana.code}/rir", match="1", value=values[0]).status_code == 400
    assert uncle.post(f"/m/{ana.code}/rir", match=match, value=values[0]).status_code == 303
    assert "já foi" in uncle.post(f"/m/{ana.code}/rir", match=match, value=values[1]).text
    assert ana.until("😂 1") and 'value="like:' not in uncle.connect().main and "first-like" not in uncle.main
    assert len(site.match(ana.code).players) == 2
    uncle.join(ana.code)
    assert len(site.match(ana.code).players) == 3
