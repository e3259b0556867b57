"""The message that ends a match, its card, and what the ranking keeps of it."""

import io
import json
from contextlib import closing
from dataclasses import replace

import pytest
from PIL import Image

from sabichao_adapters.boards import specs
from sabichao_adapters.boards.canvas import GOLD
from sabichao_adapters.boards.picture import draw
from sabichao_adapters.chat.catalogue import languages, words
from sabichao_adapters.chat.endings import sentence_key
from sabichao_adapters.chat.markup import plain
from sabichao_adapters.chat.messages import Traits
from sabichao_adapters.chat.rendering import RenderContext
from sabichao_adapters.chat.wording import render
from sabichao_adapters.storage import codec
from sabichao_core.table.board import Board, Pad, Standing, Track
from sabichao_core.table.events import Ended, Ending, Highlight, Manner, Title
from sabichao_core.table.match import Seat
from sabichao_core.table.step import LINES
from tests.fakes.chat_play import ChatPlay
from tests.fakes.family import Family
from tests.fakes.harness import AppHarness

DAY = 86_400
TITLES = (
    "liar",
    "funniest",
    "gullible",
    "nemesis",
    "detective",
    "fastest",
    "lone",
    "sharp",
    "streak",
    "rebound",
    "expert",
)
ODD_NAMES = ["🦄🦄", "محمد", "W" * 64, "<b>&amp;", "𝓙𝓸𝓪̃𝓸", "小明"]


def caio_comes_second(harness):
    family = Family(harness).start("lider=bot casas=5")
    ana, bia, caio = family.people
    while not family.group.find("🏆"):
        answered = family.prompt(ana)
        family.write()
        for voter, author in ((ana, caio), (bia, ana), (caio, ana)):
            family.vote(voter, family.bluff(author))
        while not (family.group.find("🏆") or ana.chat.find("✍️") not in (None, answered)):
            harness.wait(3)
    return family


def test_the_ending_names_the_winner_the_bluff_the_titles_and_the_bot_and_ends_on_the_standings(harness):
    ending = caio_comes_second(harness).group.find("🏆")

    card = ending.message.picture.board
    assert ending.text.startswith(f"🏆 Ana venceu! {card.sentence}")
    assert "Cara de pau: Ana (enganou 6 vezes)" in ending.text and card.link in ending.text
    assert ending.text.splitlines()[-3:] == ["🥇 Ana: 6", "🥈 Caio: 3", "▫️ Bia: 0"]
    assert (card.winners, card.quotes[0].text, card.link) == (("Ana",), "Zubatufo de ana", "https://chat0.example/")
    assert [(badge.emblem, badge.holder) for badge in card.badges] == [("liar", "Ana")]
    assert ending.attachment == draw(card)


def test_where_messages_are_billed_the_ending_still_has_nothing_stuck_to_it():
    with closing(AppHarness(Traits(edits=False, groups=False, billed=True))) as harness:
        play = ChatPlay(harness, "relampago", ["Ana", "Bia"], "rodadas=3", group=False).finish()
    assert all(person.chat.last.text.startswith("🏆") for person in play.people)


def ending_with(**facts):
    ana, bia = Seat(1, (1,)), Seat(2, (2,))
    event = Ended("enciclopedia", Ending.WON, (ana,), Board(Track(5), (Standing(ana, 6), Standing(bia, 5))), 3, **facts)
    return render(event, RenderContext(words("pt"), Traits(), 0, names={1: "Ana", 2: "Bia"}))


def test_the_most_liked_answer_is_quoted_unless_it_is_the_best_bluff_too():
    bluff, liked = Highlight(Seat(1, (1,)), "Um peixe", 2), Highlight(Seat(2, (2,)), "A sogra", 3)
    both, same = ending_with(highlight=bluff, funniest=liked), ending_with(highlight=bluff, funniest=bluff)

    assert "“A sogra” (Bia arrancou 3 risadas)" in plain(both.text) and same.text.count("Um peixe") == 1
    assert [quote.text for quote in both.picture.board.quotes] == ["Um peixe", "A sogra"]
    tall, short = (Image.open(io.BytesIO(draw(each.picture.board))).height for each in (both, same))
    assert tall > short


def test_the_card_gives_the_best_bluffs_question_with_the_name_of_whom_it_is_about():
    bluff = Highlight(Seat(1, (1,)), "Pescaria", 2, "Qual foi o primeiro emprego de {nome}?", Seat(2, (2,)))
    assert ending_with(highlight=bluff).picture.board.quotes[0].question == "Qual foi o primeiro emprego de Bia?"


def test_a_shared_title_reads_as_a_sentence():
    shared = Title("detective", (Seat(1, (1,)), Seat(2, (2,))), 2)
    assert "Ana e Bia (cada qual achou a verdade 2 vezes)" in plain(ending_with(titles=(shared,)).text)


def test_of_two_pawns_past_the_finish_only_the_one_ahead_has_a_star():
    board = ending_with().picture.board.board

    def gold(track):
        return {colour: n for n, colour in Image.open(io.BytesIO(draw(track))).getcolors(2**24)}[GOLD]

    assert gold(board) < gold(replace(board, pawns=tuple(replace(pawn, position=6) for pawn in board.pawns)))


def test_without_pictures_the_ending_says_it_all_in_text():
    with closing(AppHarness(Traits(pictures=False))) as harness:
        ending = caio_comes_second(harness).group.find("🏆")
    assert ending.attachment is None and all(part in ending.text for part in ("▰", "Melhor blefe", "Cara de pau"))


def test_everyone_at_a_table_reads_the_same_sentence(harness):
    play = ChatPlay(harness, "relampago", ["Ana", "Bia", "Caio"], "rodadas=3", group=False).finish()

    assert len({person.chat.find("🏆").message.picture.board.sentence for person in play.people}) == 1


def test_in_its_first_month_the_ranking_has_one_list_with_the_second_above_the_last(harness):
    family = caio_comes_second(harness)

    family.host.say(family.group, "/ranking")

    rows = [line.partition(":")[0] for line in family.group.last.text.splitlines() if line[:1].isdigit()]
    assert rows == ["1. Ana", "2. Caio", "3. Bia"]


def test_the_ranking_remembers_titles_after_the_match_is_gone(harness):
    family = caio_comes_second(harness)
    harness.wait(40 * DAY)
    harness.loop.run_until_complete(harness.runtime.deadlines.prune())

    family.people[1].say(family.group, "/ranking")

    assert "Cara de pau: Ana (1×)" in family.group.last.text


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("manner", Manner)
def test_each_way_of_winning_has_a_stock_of_sentences(language, manner):
    say = words(language)
    assert len({say(sentence_key(say, manner, line)) for line in range(LINES)}) >= 3


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("seats", "winners"), [(2, 1), (2, 2), (6, 4), (30, 1), (30, 30)])
def test_any_ending_is_worded_and_drawn_no_taller_than_a_phone_shows(language, seats, winners):
    table = [Seat(n, (n,)) for n in range(1, seats + 1)]
    names = {n: ODD_NAMES[n % len(ODD_NAMES)] for n in range(1, seats + 1)}
    ctx = RenderContext(words(language), Traits(), 0, names=names, bot_link="https://t.me/" + "b" * 32)
    for layout, held in ((Track(20), TITLES[:5]), (Pad(), TITLES[5:10]), (Pad(), TITLES[10:])):
        titles = tuple(Title(name, tuple(table[:2]), 3, table[1], "GE", 4) for name in held)
        board = Board(layout, tuple(Standing(seat, 20 - seat.id // 2) for seat in table))
        bluff = Highlight(table[0], "muito " * 49, 2, "Por que " * 25)
        event = Ended("enciclopedia", Ending.WON, tuple(table[:winners]), board, 9, bluff, titles)
        message = render(replace(event, funniest=Highlight(table[1], "pouco " * 49, 2)), ctx)

        picture = Image.open(io.BytesIO(draw(message.picture.board)))
        assert picture.mode == "RGB" and picture.height < 2.7 * picture.width
        assert "محمد" in message.text and "محمد" not in repr(message.picture.board)
        assert bool(message.picture.board.more) == (seats > specs.MOST_ON_A_CARD)


def test_an_ending_that_waited_from_the_last_release_gets_a_card():
    seat = {"id": 1, "members": [1], "robot": 0, "team": 0}
    board = {"layout": {"length": 5, "shape": "track"}, "standings": [{"seat": seat, "points": 5, "cells": []}]}
    stored = {"game": "enciclopedia", "ending": "won", "winners": [seat], "board": board, "rounds": 2}

    event = codec.load_event("table.ended", 1, json.dumps(stored | {"best_bluff": None}))

    message = render(event, RenderContext(words("pt"), Traits(), 0, names={1: "Ana"}))
    assert "Temos um sabichão entre nós" in message.text and message.picture.board.winners == ("Ana",)
