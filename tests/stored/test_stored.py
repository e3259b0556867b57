"""What each release stored, with a match in every phase, opens whole in this one."""

import gzip
import itertools
import json
from pathlib import Path
from random import Random

import pytest

from sabichao_adapters.storage import codec, schema
from sabichao_adapters.storage.backup.restoring import restore
from sabichao_core.table.match import Stage
from tests.fakes import pupils
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import colour_of
from tests.stored.players import gather, look, move, summary

HERE = Path(__file__).parent
RELEASES = sorted(folder.name for folder in HERE.glob("schema-*"))


@pytest.fixture
def opened(request, release, tmp_path):
    harnesses = []

    def open_at(url):
        contents = json.loads((HERE / release / "contents.json").read_text())
        harnesses.append(harness := AppHarness(url=url))
        harness.now, harness.new_id = contents["now"], map(str, itertools.count(10**6)).__next__
        return harness, contents

    yield open_at
    for harness in harnesses:
        harness.close()


def summaries(harness, contents):
    return {match: summary(look(harness, int(match, 16))) for match in contents["matches"]}


def test_this_releases_data_is_stored():
    assert f"schema-{schema.revisions()[-1]}-format-{codec.FORMAT}" in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_its_backup_restores(release, opened, database_url):
    restore(database_url, HERE / release / "sabichao.backup")
    harness, contents = opened(database_url)
    assert summaries(harness, contents) == contents["matches"]


@pytest.mark.parametrize("release", RELEASES)
def test_its_database_opens_and_every_match_plays_on(release, opened, tmp_path, caplog):
    (tmp_path / "old.db").write_bytes(gzip.decompress((HERE / release / "sabichao.db.gz").read_bytes()))
    harness, contents = opened(f"sqlite:///{tmp_path / 'old.db'}")
    assert summaries(harness, contents) == contents["matches"]
    people, rng = gather(harness), Random(1)
    harness.settle()
    chats = harness.platforms[0].chats
    assert sum("Placar" in repr(chat) for chat in chats.values()) > 15  # What was waiting to be sent.

    for match_id in (int(match, 16) for match in contents["matches"]):
        match = look(harness, match_id)
        people[match.host].whisper("/comecar" if match.stage is Stage.LOBBY else "/continuar")
        for person in match.players:
            people[person].whisper("/entrar")
        stored_round = match.round
        while (match := look(harness, match_id)).stage is not Stage.OVER and match.round <= stored_round:
            assert move(harness, match, rng, {person.address: person for person in people.values()}), summary(match)
        assert match.winners or match.round > stored_round

    asker, ranked = next(iter(people.values())), chats[contents["ranked"], 0]
    asker.say(ranked, "/ranking")
    assert "Ana: 1 vitória" in ranked.last.text and not caplog.records


@pytest.mark.parametrize("release", RELEASES[1:])  # The first had none of these.
def test_its_challenges_go_on_and_its_pictures_show(release, opened, tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress((HERE / release / "sabichao.db.gz").read_bytes()))
    harness, contents = opened(f"sqlite:///{tmp_path / 'old.db'}")
    people = {person.address: person for person in gather(harness).values()}
    homework, daily = contents["homework"], contents["daily"]

    pupil, owner = people[homework["halfway"]], people[homework["owner"]]
    pupil.whisper(f"/desafio {homework['code']}")
    assert "3 de 6" in pupil.chat.last.text
    for _ in range(4):
        pupils.answer(pupil)
    assert pupil.chat.find("🟩" * 6)
    owner.whisper("/desafio")
    owner.tap(owner.chat.last, "Capitais")
    owner.tap(owner.chat.last, "Quem fez")
    assert "Gui" in owner.chat.last.text and "Helô" in owner.chat.last.text

    for who, shown in ((daily["done"], "🟥" * 7), (daily["halfway"], "4 de 7")):
        people[who].whisper("/diario")
        assert people[who].chat.find(shown)

    owner.whisper("/novo relampago baralho=Artes ordem=arquivo")
    owner.whisper("/comecar")
    assert [colour_of(sent.attachment) for sent in owner.chat.sent if sent.attachment] == ["red"]
