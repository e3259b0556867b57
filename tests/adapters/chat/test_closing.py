"""A message whose phase is over stops looking alive."""

from contextlib import closing as closed_after
from itertools import pairwise

import pytest

from sabichao_adapters.chat import closing, markup
from sabichao_adapters.chat.messages import Message, Traits
from sabichao_adapters.chat.platform import Window
from sabichao_adapters.delivery import closer
from sabichao_adapters.delivery.budget import Pacer
from sabichao_adapters.delivery.load import Shedding
from sabichao_adapters.platforms.runtime import Runtime
from sabichao_core.games.registry import GAMES
from tests.fakes.chat_play import ChatPlay
from tests.fakes.family import Family
from tests.fakes.harness import AppHarness

pytestmark = pytest.mark.slow
SHORT = {"casas": "casas=5", "rodadas": "rodadas=2"}
TELEGRAM_GROUP = (Window(3, 3), Window(20, 60))


def alive(messages):
    """Read as a player would: any button but those that start something new, a clock, or a sign."""
    return [
        sent
        for sent in messages
        if any(sign in sent.text for sign in "✍❓⏳")
        or any(span.moment for span in markup.spans(sent.message.whole))
        or any(not (b.url or b.data.startswith(("/revanche", "/avisa", "/jogos"))) for b in sent.buttons)
    ]


def of(family):
    return [*family.group.sent, *(sent for person in family.people for sent in person.chat.sent)]


def wait_for_closings(harness, messages):
    """These players take no time, so a whole match's may wait at its end, and a chat gets only so many a second."""
    for _ in range(len(messages) // closer.MOST_FOR_A_CHAT + 2):
        harness.wait(closer.EVERY)


def quiz(harness, options=""):
    return ChatPlay(harness, "relampago", ["Ana", "Bia"], options)


@pytest.mark.parametrize("group", [True, False], ids=["in a group", "by code"])
@pytest.mark.parametrize("game", GAMES)
def test_after_a_whole_match_no_message_has_live_buttons_or_a_countdown(harness, game, group):
    options = [SHORT[option.name] for option in GAMES[game].options if option.name in SHORT]
    play = ChatPlay(harness, game, ["Ana", "Bia", "Caio"], " ".join(options), group)
    assert alive(play.messages)

    play.finish()
    wait_for_closings(harness, play.messages)

    assert alive(play.messages) == []
    assert play.table.find("Revanche") and harness.rows("SELECT * FROM live_message") == []


def test_more_than_a_chat_takes_at_once_are_closed_in_the_seconds_that_follow(harness):
    play = quiz(harness, "rodadas=30")
    for _ in range(2 * closer.MOST_FOR_A_CHAT):
        play.host.say(play.table, "/anular")
    play.host.say(play.table, "/encerrar")
    left = []
    for _ in range(3):
        harness.wait(closer.EVERY)
        left.append(len(alive(play.messages)))

    assert left == [closer.MOST_FOR_A_CHAT + 1, 1, 0]


def test_the_open_phase_stays_alive_and_the_one_before_does_not(harness):
    family = Family(harness).start()
    harness.wait(2)
    prompts = [family.group.find("📖"), *map(family.prompt, family.people)]
    assert alive(of(family)) == prompts

    family.write()
    harness.wait(2)

    assert alive(of(family)) == [family.group.find("🗳")]
    assert all(family.question.text in prompt.text and "Encerrado" in prompt.text for prompt in prompts)


def test_an_open_vote_keeps_its_one_ballot_alive_from_turn_to_turn(harness):
    family = Family(harness).start("lider=bot voto=aberto").write()
    ballot = family.group.find("🗳")
    for _ in range(2):
        voter = next(p for p in family.people if p.name in ballot.text.splitlines()[-2])
        voter.tap(ballot, "A")
        harness.wait(2)
        assert "A" in ballot.labels


def test_a_closed_question_lists_the_options_that_were_only_on_its_buttons(harness):
    play = quiz(harness, "rodadas=9")
    listed = {}
    play.finish(lambda: listed.update({s: s.buttons for s in play.table.sent if "❓" in s.text}))
    harness.wait(2)

    on_buttons = [(sent, b.label) for sent, buttons in listed.items() for b in buttons if b.is_option]
    assert on_buttons and all(label in sent.text and not sent.buttons for sent, label in on_buttons)


def test_a_reply_to_a_closed_prompt_answers_nothing_newer(harness):
    family = Family(harness).start()
    old = family.prompt(family.host)
    family.play_round()
    harness.wait(2)

    family.host.reply(old, "resposta atrasada")

    [stored] = harness.rows("SELECT state FROM game_match")
    assert "✍" not in old.text and "resposta atrasada" not in stored.state


@pytest.mark.parametrize("command", ["/anular", "/pausar", "/encerrar"])
def test_voiding_pausing_or_stopping_closes_the_question(harness, command):
    play = quiz(harness)
    question = play.table.find("❓")

    play.host.say(play.table, command)
    harness.wait(2)

    assert alive([question]) == []


def test_the_button_of_a_pause_lasts_until_the_match_goes_on(harness):
    play = quiz(harness)
    play.host.say(play.table, "/pausar")
    paused = play.table.last
    harness.wait(60)
    play.host.tap(paused, "Continuar")
    harness.wait(2)

    assert alive(play.messages) == [play.table.find("❓")]


def test_a_motion_outlasts_its_phase_until_it_is_carried(harness):
    family = Family(harness).start()
    family.people[1].say(family.group, "/pausar")
    motion = family.group.last
    family.write()
    harness.wait(2)

    family.people[2].tap(motion, motion.labels[0])
    harness.wait(2)

    assert not motion.buttons and family.group.find("Continuar")


@pytest.mark.parametrize("options", ["lider=bot", "lider=bot intervalo=0"], ids=["alone", "merged with a prompt"])
def test_likes_last_until_the_next_ballot(harness, options):
    family = Family(harness).start(options).write()
    for person in family.people:
        family.vote(person, family.bluff(family.host))
    harness.wait(40), harness.wait(2)
    reveal = family.group.find("[😂")
    assert "Rodada 2" in family.group.last.text and "⏳" not in reveal.text
    assert all(label.startswith("😂") for label in reveal.labels)

    family.write()
    harness.wait(2)

    assert not reveal.buttons and "Zubatufo" in reveal.text.title() and "😂" not in reveal.text


def test_the_tables_menu_lasts_as_long_as_the_match(harness):
    family = Family(harness).start()
    family.host.say(family.group, "/mesa")
    menu = family.group.last
    family.write()
    harness.wait(2)
    assert menu.buttons

    family.host.say(family.group, "/encerrar")
    harness.wait(2)
    assert alive(of(family)) == []


def test_a_lobby_that_was_shown_twice_is_closed_twice(harness):
    family = Family(harness).open()
    family.host.say(family.group, "/placar")
    assert len(alive(family.group.sent)) == 2

    family.host.say(family.group, "/encerrar")
    harness.wait(2)

    assert alive(of(family)) == []


def test_a_new_worker_closes_what_a_dead_one_left(harness):
    family = Family(harness).start()
    family.host.say(family.group, "/encerrar")
    assert alive(of(family))

    harness.runtime = Runtime(harness.database, harness.platforms)
    harness.wait(600, down=True)

    assert alive(of(family)) == []


def test_a_match_that_moves_is_closed_at_once_and_quiet_ones_in_turn(harness, monkeypatch):
    monkeypatch.setattr(closer, "IN_TURN", 1)
    families = [Family(harness).open() for _ in range(12)]
    harness.wait(2)
    for family in families[:4]:
        family.host.say(family.group, "/encerrar")
    harness.wait(1)
    assert [bool(alive(of(family))) for family in families] == [False] * 4 + [True] * 8

    for family in families[4:8]:
        family.host.say(family.group, "/encerrar")
    harness.runtime = Runtime(harness.database, harness.platforms)
    for _ in range(9):
        harness.wait(1)
    assert [bool(alive(of(family))) for family in families] == [False] * 8 + [True] * 4


def test_closing_takes_only_the_idle_half_of_a_chats_budget(harness):
    play = quiz(harness, "rodadas=30")
    for _ in range(25):
        play.host.say(play.table, "/anular")
    play.host.say(play.table, "/encerrar")
    harness.platforms[0].windows = lambda address: TELEGRAM_GROUP
    times = []
    for _ in range(200):
        before = harness.platforms[0].calls
        harness.wait(1)
        times += [harness.now] * (harness.platforms[0].calls - before)

    assert alive(play.messages) == [] and len(times) > 20
    assert all(later - earlier >= 3 for earlier, later in pairwise(times))
    assert all(later - earlier >= 60 for earlier, later in zip(times, times[10:], strict=False))


def test_under_a_backlog_closing_is_dropped(harness):
    family = Family(harness).start()
    family.host.say(family.group, "/encerrar")
    calls = harness.platforms[0].calls
    harness.runtime.sender._lanes["chat0"].load.shedding = Shedding.COURTESIES

    harness.now += 2
    harness.settle()
    harness.wait(2)

    assert harness.platforms[0].calls == calls and harness.rows("SELECT * FROM live_message") == []


def test_closing_is_dropped_while_matches_take_half_of_the_budget(harness):
    family = Family(harness).start()
    family.host.say(family.group, "/encerrar")
    calls, lane = harness.platforms[0].calls, harness.runtime.sender._lanes["chat0"]
    lane.pacer = Pacer(Window(30, 1))
    for _ in range(15 * 120):
        lane.load.note_needed(harness.now, 0)

    harness.wait(2)

    assert harness.platforms[0].calls == calls and harness.rows("SELECT * FROM live_message") == []


def test_of_too_many_that_wait_the_oldest_are_dropped(harness, monkeypatch):
    monkeypatch.setattr(closer, "MOST_WAITING", 2)
    play = quiz(harness)
    for _ in range(3):
        play.host.say(play.table, "/anular")
    questions = alive(play.table.sent)
    play.host.say(play.table, "/encerrar")

    harness.wait(2), harness.wait(2)

    assert alive(play.messages) == questions[:2] and harness.rows("SELECT * FROM live_message") == []


def test_where_messages_cannot_be_edited_nothing_is_kept_or_sent():
    with closed_after(AppHarness(Traits(edits=False, groups=False))) as harness:
        play = ChatPlay(harness, "relampago", ["Ana", "Bia"], group=False)
        assert harness.rows("SELECT * FROM live_message") == []
        play.host.whisper("/encerrar")
        calls = harness.platforms[0].calls
        harness.wait(10)
        assert harness.platforms[0].calls == calls


def test_erasing_a_person_drops_the_waiting_edits_that_quote_them(harness):
    family = Family(harness, "Ana Bia Caio Zuleica").start().write()
    zuleica = family.people[-1]

    def stored():
        return " ".join(row.edit for row in harness.rows("SELECT edit FROM live_message")).lower()

    assert "zuleica" in stored()

    zuleica.whisper("/apagar")
    zuleica.tap(zuleica.chat.last, zuleica.chat.last.labels[0])

    assert "zuleica" not in stored()


def test_a_group_that_moves_has_no_message_edited_by_an_id_from_its_old_chat(harness):
    family = Family(harness).start()
    old = family.group.place.address

    harness.run(lambda uow: uow.outbox.readdress(old, "chat0:-999"))

    assert harness.rows("SELECT * FROM live_message WHERE address LIKE '%:-%'") == []


def test_a_players_text_cannot_pass_for_a_countdown():
    message = Message(markup.foreign("<w 1>❓✍️</w>"))
    assert not closing.looks_alive(message)
