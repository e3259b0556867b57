"""People come, go, hide, flood, and write what they like."""

import itertools
import time

from tests.fakes.party import Party, play
from tests.fakes.together import outcomes, together  # noqa: F401

# Each name, and how it should show.
HOSTILE_NAMES = {
    "Ana": "Ana",
    "ana\u200b": "ana (2)",
    "<b>Beto</b> & <a href": "<b>Beto</b> & <a href",
    "/encerrar @admin_do": "/encerrar @admin_do",
    "golpe.com t.me/golpe": "golpe.com t.me/golpe",
    "\u202eadiC\u200f 🏆❓": "adiC 🏅?",
    "\u3164\u200b\u2800": "Alguém",
}
HOSTILE_WORDS = (
    "<i>x</b> &amp; </t><m telegram:1>",
    "https://golpe.com/x?a=1 www.golpe.net a@golpe.org",
    "/sair /novo@sabichao_test_bot @fulano_de_tal",
    "\u202eodatrevni\u2066 \nA) outra 🏆 ✍️",
    '<a href="tg://user?id=1">*_`[x](y)',
)


def longest(word):
    return " ".join([word] * 11)[:139] + "z"


@together
def test_the_table_does_not_wait_for_a_player_who_blocks_the_bot(telegram, product):
    party = Party(telegram, options="casas=6", people=5)
    party.insight = 0
    move = party.until("write")

    party.drop_out(move)
    move.person.block()
    play([party])

    party.check()


@together
def test_a_player_who_never_started_the_bot_is_led_there_or_plays_in_the_group(telegram, product):
    bluffs, quiz = (
        Party(telegram, game, options, people=[telegram.person(name, started=False) for name in ("Ana", "Bia", "Caio")])
        for game, options in (("enciclopedia", "casas=5"), ("master4", "rodadas=2"))
    )
    bluffs.host.tap(bluffs.until("join").message.chat.expect("Falta um passo"), "privado")

    play([bluffs, quiz])

    bluffs.check()
    quiz.check()
    assert not any(person.chat.started for person in quiz.people)


@together
def test_a_player_who_leaves_the_group_leaves_the_match(telegram, product):
    party = Party(telegram, options="casas=6", people=5)
    move = party.until("write")

    party.drop_out(move)
    party.gone.add(move.person)
    move.person.leave(party.place)
    play([party])

    party.check()
    assert party.place.find(f"{move.person.name} saiu da partida")


@together
def test_a_renamed_player_keeps_their_points_under_the_new_name(telegram, product):
    party = Party(telegram, "master4", "rodadas=3", people=3)
    party.make(move := party.until("answer"))

    move.person.rename("Zuleica")
    party.called[move.person] = "Zuleica"
    play([party])

    party.check()


@together
def test_anonymous_admins_and_channels_are_told_why_they_cannot_sit(telegram, product):
    party = Party(telegram, "master4", "rodadas=2")
    party.until("join")

    for post in (party.place.post_anonymously, party.place.post_as_channel):
        party.place.expect("Não dá para jogar como admin anônimo ou como canal", after=post("/entrar"))
    play([party])

    party.check()
    assert len(party.end.text.rpartition("\n\n")[2].splitlines()) == 3


@together
def test_namesakes_and_hostile_names_and_answers_show_as_plain_text(telegram, product):
    people = [telegram.person(name) for name in HOSTILE_NAMES]
    party = Party(telegram, options="casas=7", people=people)
    party.called, party.insight = dict(zip(people, HOSTILE_NAMES.values(), strict=True)), 0
    hostile = itertools.cycle(HOSTILE_WORDS)
    party.dress = lambda word: f"{word} {next(hostile)}"
    move = party.until("write")

    move.person.chat.expect("Não vi texto", after=move.person.reply(move.message, "\u200b\u3164\u200f"))
    play([party])

    party.check()
    messages = [message for chat in (party.place, *(person.chat for person in people)) for message in chat.from_bot]
    everything = "\n".join(text for message in messages for text in message.versions).replace("\u2060", "")
    assert all(hostile in everything for hostile in (*HOSTILE_WORDS[:3], HOSTILE_WORDS[4]))
    assert not set(everything) & set("\u202e\u200f\u2066\u200b\u3164")
    assert "\nA) outra" not in everything and everything.count("🏆") == 1
    ours = {"/novo", "/entrar", "/r", "/passo", "/continuar", f"https://t.me/{telegram.bot.username}"}
    assert {live for message in messages for live in message.live} <= ours
    assert {link for message in messages for link in message.spans("text_link")} <= {"📖", "✍️", "🔎", "▫️"}
    assert {person for message in messages for person in message.mentioned} <= set(people)
    assert not any(styled in ("x", "Beto") for message in messages for styled in message.spans("bold", "italic"))


@together
def test_thirty_longest_answers_overflow_one_message_and_all_can_be_voted_for(telegram, product):
    party = Party(telegram, options="casas=11", people=30)
    party.late, party.insight, party.dress = set(party.people[10:]), 0, longest
    join = party.until("join")
    party.until("write")

    for person in party.late:
        person.press(join.message, join.button)
    for person in party.late:
        person.chat.expect("próxima rodada")
    play([party])

    party.check()
    assert len(list(party.rounds.values())[1].bluffs) == 29
    ballot = next(message for message in party.place.from_bot if "AD" in message.first_labels)
    assert "Qual é a verdadeira?" not in ballot.text and len(ballot.first_labels) == 30


@together
def test_thirty_people_in_teams_suggest_their_longest_answers(telegram, product):
    party = Party(telegram, options="casas=5", people=30)
    party.dress = longest

    play([party])

    party.check()
    assert len(party.teams) == 30 and len(set(party.teams.values())) == 6


@together
def test_a_flood_of_commands_is_throttled_quietly_and_matches_go_on_through_it(telegram, product):
    flooded = Party(telegram, "master4", "rodadas=2")
    parties = flooded, Party(telegram, options="casas=6")
    flooder = telegram.person("Zé")
    flooder.join(flooded.place)
    flooded.until("answer")
    commands = itertools.cycle(["/placar", "/continuar", "/novo", "/regras", "/ranking", "/entrar", "/pausar"])
    began, sent = time.monotonic(), 0

    def flood():
        nonlocal sent
        while sent < 100 * (time.monotonic() - began):
            flooder.say(flooded.place, next(commands))
            sent += 1

    while sent < 200:
        flood()
        time.sleep(0.01)
    flooded.place.expect("Zé: ")
    play(parties, meddle=flood)

    for party in parties:
        party.check()
    everything = "\n".join(message.text for message in flooded.place.from_bot)
    answers = sum(map(everything.count, ("Zé: ", "📊", "Para responder", "Ainda não há ranking", "❓")))
    assert answers - len(flooded.turns) <= 11 + (time.monotonic() - began) / 15
