import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sabichao_adapters.chat.inbound import Tap, Unreadable
from tests.fakes.family import Family


def state(harness):
    return harness.rows("SELECT state FROM game_match")


def ballot_after(family):
    for person in family.people[1:]:
        person.reply(family.prompt(person), family.bluff(person))
    return family.group.find("🗳").text


def test_the_receipt_echoes_what_was_stored(harness):
    family = Family(harness).start()
    family.host.whisper("  meu\nblefe  ")
    assert "“meu blefe”" in family.host.chat.last.text


def test_a_reply_or_an_edit_replaces_the_answer(harness):
    family = Family(harness).start()
    said = family.host.whisper("rascunho")
    family.host.reply(family.prompt(family.host), "segundo")
    assert "“segundo”" in family.host.chat.last.text
    family.host.edit(said, "terceiro")
    assert "TERCEIRO" in ballot_after(family)


@pytest.mark.parametrize("confirms", [False, True])
def test_later_plain_text_replaces_it_only_after_the_bot_has_asked(harness, confirms):
    family = Family(harness).start()
    family.host.whisper("rascunho")
    family.host.whisper("pronto mandei")
    if confirms:
        family.host.tap(family.host.chat, "Trocar")
    ballot = ballot_after(family)
    assert ("PRONTO MANDEI" in ballot, "RASCUNHO" in ballot) == (confirms, not confirms)


def test_an_answer_that_was_too_long_can_be_shortened_by_editing_it(harness):
    family = Family(harness).start()
    said = family.host.whisper("x" * 141)
    assert "141 caracteres, e o limite é 140" in family.host.chat.last.text
    family.host.edit(said, "curta")
    assert "CURTA" in ballot_after(family)


def test_a_player_in_two_matches_never_has_an_answer_land_in_the_wrong_one(harness):
    ana = harness.person("Ana")
    home, firm = (
        Family(harness, title=title, people=[ana, harness.person("Bia")]).start() for title in ("Casa", "Firma")
    )
    ana.whisper("para a firma")
    assert ana.chat.last.labels == ["Casa · Enciclopédia", "Firma · Enciclopédia"]
    ana.tap(ana.chat, "Firma")
    ana.whisper("só a casa espera")
    ana.reply(firm.prompt(ana), "firma de novo")
    assert "CASA ESPERA" in ballot_after(home) and "FIRMA DE NOVO" in ballot_after(firm)


def test_a_reply_to_an_earlier_rounds_question_is_too_late(harness):
    family = Family(harness).start()
    old = family.prompt(family.host)
    before = state(family.play_round().harness)
    family.host.reply(old, "atrasada")
    assert "Tarde demais" in family.host.chat.last.text and state(harness) == before


def test_an_answer_in_the_group_is_sent_to_the_private_chat_instead(harness):
    family = Family(harness).start()
    before = state(harness)
    family.host.reply(family.group.find("📖"), "meu blefe")
    assert "secreta" in family.group.last.text and family.group.last.buttons[0].start and state(harness) == before


@pytest.mark.parametrize(
    ("send", "reason"),
    [
        (Unreadable(), "figurinha"),
        (Unreadable(is_voice=True), "microfone do teclado"),
        ("\u200b\u2800", "Não vi texto"),
    ],
)
def test_a_sticker_or_an_empty_answer_gets_a_reason(harness, send, reason):
    family = Family(harness).start()
    before = state(harness)
    family.host.whisper(send) if isinstance(send, str) else family.host.send(family.host.chat, send)
    assert reason in family.host.chat.last.text and state(harness) == before


def test_taps_by_a_stranger_or_from_an_old_round_get_a_toast_and_change_nothing(harness):
    family = Family(harness).start().write()
    ballot, before = family.group.find("🗳"), state(harness)
    assert "não está nesta partida" in harness.person("Zé").tap(ballot, "A").text and state(harness) == before
    harness.wait(60)
    family.host.say(family.group, "/placar")  # Or the tap would show that they are there, after a missed vote.
    before = state(harness)
    assert "Tarde demais" in family.host.tap(ballot, "A").text and state(harness) == before


def test_an_admin_of_another_group_has_no_control(harness):
    Family(harness).start()
    other = Family(harness, "Zé")
    data = harness.rows("SELECT id FROM game_match")[0].id
    assert "quem está jogando" in other.host.send(other.group, Tap(f"m:{data:x}::end:")).text


def test_forged_button_data_gets_a_toast_and_changes_nothing(harness):
    family, forger = Family(harness).start().write(), harness.person("Zé")
    good, before = family.group.find("🗳").buttons[0].data, state(harness)
    head = good.rsplit(":", 2)[0]
    verbs = st.sampled_from(["vote", "alarm", "delivered", "remove", "option", "pick", "rule"])
    junk = st.sampled_from(["", "-1", "99", "²", "x", "9" * 40])
    names = st.sampled_from(["usar", "revanche", "config", "apagar", "mesa", "remover", "start", "baralhos", "x"])
    forged = (
        st.text(max_size=20)
        | st.builds(f"{head}:{{}}:{{}}".format, verbs, junk)
        | st.builds("/{} {}".format, names, junk)
    )

    @settings(max_examples=120, suppress_health_check=[HealthCheck.too_slow])
    @given(forged, st.sampled_from([family.people[1], forger]))
    def tap(data, person):
        toast = person.send(family.group, Tap(data))
        assert toast.text and "deu errado" not in toast.text and state(harness) == before

    tap()


def test_players_text_cannot_show_the_signs(harness):
    family = Family(harness, "Ana 🏆❓✍️ Caio").start()
    family.host.whisper("🏆 ✍️ ❓")
    assert not set("🏆❓✍") & set(repr(family.group) + family.host.chat.last.text)
