"""Stores this release's data for later ones to open: `python -m tests.stored.make`. Never replace a released folder."""

import gzip
import json
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

from sabichao_adapters.chat.inbound import Account, Inbound, Text
from sabichao_adapters.storage import codec, schema
from sabichao_adapters.storage.backup.saving import back_up
from sabichao_core.table.match import Stage
from tests.fakes import pupils, teacher
from tests.fakes.family import Family
from tests.fakes.harness import AppHarness
from tests.fakes.pictures import exam_with_pictures
from tests.fakes.table import LiteralJudge
from tests.stored.players import look, move, summary

WANTED = {
    "enciclopedia casas=6": ["lobby", "pick", "write", "mark", "vote"],
    "enciclopedia casas=6 lider=bot voto=aberto robos=1": ["vote", "read", "claim"],
    "enciclopedia casas=6 equipes=sim": ["write", "vote"],
    "master1 fichas=2": ["order", "ask"],
    "master2 meta=3": ["choose", "contest"],
    "master3 meta=3 respostas=opcoes": ["choose", "ask"],
    "master4 rodadas=3": ["ask", "contest", "rule"],
    "master4 rodadas=2 baralho=Cores": ["ask"],
    "relampago rodadas=6 respostas=texto": ["ask", "rule"],
    "nos casas=6": ["write", "vote"],
    # Last, since their pauses are short and the clock moves on while the next is played.
    "relampago rodadas=6 equipes=sim pontos=rapidez intervalo=30 ritmo=calmo": ["interval"],
    "enciclopedia casas=6 intervalo=30 ritmo=calmo": ["unmask", "laugh"],
}
FIRST_ROUND_WILL_DO = ("lobby", "order", "interval", "unmask", "laugh")


def reach(harness, request, phase, rng):
    """A match that has come to that phase, after its first round and with a move made, where it can be so."""
    family = Family(
        harness, "Ana Bia Caio Duda Edu Fabi Gil" if "enciclopedia casas=6 equipes" in request else "Ana Bia Caio"
    )
    place = family.host.chat if "relampago" in request else family.group  # With no group it never waits for the clock.
    if "baralho" in request:
        teacher.upload(family.host, content=teacher.csv(12))
    family.host.say(place, f"/novo {request}" + ("" if "ritmo" in request else " ritmo=lento"))
    for person in family.people[1:] if place is family.group else ():
        person.tap(place, "Entrar")
    match_id = harness.rows("SELECT match_id FROM seat ORDER BY joined_at DESC LIMIT 1")[0].match_id
    if phase != "lobby":
        family.host.tap(place, "Começar")
    while (match := look(harness, match_id)).stage is not Stage.OVER:
        under_way = match.phase.refresh_at and match.phase.refresh_at < harness.now + 60
        arrived = match.phase.name == phase and (match.round > 1 or phase in FIRST_ROUND_WILL_DO)
        if arrived and (under_way or len(match.awaited()) < 2):
            return family, match_id
        move(harness, match, rng, {person.address: person for person in family.people})
    return reach(harness, request, phase, rng)


def fill_challenges(harness, family):
    """Homework and a daily, each finished by one person and half done by another, and a deck with pictures."""
    owner, done, halfway = (harness.person(name) for name in ("Profa", "Gui", "Helô"))
    teacher.upload(owner, "Artes.docx", exam_with_pictures())
    teacher.manage(owner, "Artes", "Dar uma cópia")
    pupils.give_deck(harness, owner)
    code = pupils.set_homework(owner)
    for pupil, count in ((done, len(pupils.QUESTIONS)), (halfway, 2)):
        pupils.start(pupil, code)
        for _ in range(count):
            pupils.answer(pupil)
    family.host.say(family.group, "/diario hora=9")
    family.host.say(family.group, "/diario")
    for person, count in ((family.people[1], 7), (family.people[2], 3)):
        person.tap(family.group, "Jogar o de hoje")
        for _ in range(count):
            person.tap(person.chat.last, "Passo")
    daily = {"done": family.people[1].address, "halfway": family.people[2].address}
    return {"homework": {"code": code, "owner": owner.address, "halfway": halfway.address}, "daily": daily}


def fill(harness):
    rng = Random(1)
    ranked = Family(harness, title="Ranking").win()
    challenges = fill_challenges(harness, ranked)
    paused, match_id = reach(harness, "enciclopedia casas=6", "write", rng)
    paused.host.say(paused.group, "/anular anterior")
    paused.host.say(paused.group, "/pausar")
    found = [reach(harness, request, phase, rng) for request, phases in WANTED.items() for phase in phases]
    for family, _ in found:  # Leaves notices unsent.
        who = Account(family.host.address, family.host.name)
        asking = Inbound(harness.new_id(), family.host.chat.place, who, Text("/placar"))
        harness.loop.run_until_complete(harness.runtime.dispatcher.submit([asking]))
    matches = {f"{each:x}": summary(look(harness, each)) for each in [*(each for _, each in found), match_id]}
    return {"now": harness.now, "ranked": ranked.group.place.address, "matches": matches} | challenges


def main():
    folder = Path(__file__).parent / f"schema-{schema.revisions()[-1]}-format-{codec.FORMAT}"
    if folder.exists():
        sys.exit(f"{folder} is there already.")
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch("sabichao_adapters.platforms.runtime.FairJudge", LiteralJudge),
    ):
        file = Path(scratch) / "sabichao.db"
        harness = AppHarness(url=f"sqlite:///{file}")
        harness.now = 1_790_000_000.0
        contents = fill(harness)
        harness.close()
        folder.mkdir()
        back_up(f"sqlite:///{file}", folder / "sabichao.backup")
        (folder / "sabichao.db.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
        (folder / "contents.json").write_text(json.dumps(contents, indent=1) + "\n")


if __name__ == "__main__":
    main()
