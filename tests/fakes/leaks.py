"""Looks through all that the bot told a party (group, private chats and toasts) for a secret shown too soon."""

import re
from functools import cache
from importlib.resources import files

from tests.fakes.account import BLUFFING, NAME, bare

_REVEAL = "hora da verdade|essa estava facil"
_BALLOT = f"qual e a verdadeira|{_REVEAL}"


def find_leaks(party):
    """A line for each."""
    heard = {None: party.said_in(party.place)} | {person: party.said_in(person.chat) for person in party.people}
    return list(_in_enciclopedia(party, heard) if party.game in BLUFFING else _in_a_quiz(party, heard))


def _words(text):
    return f" {bare(text)} "


def _in_enciclopedia(party, heard):
    seen = {reader: " ".join(_words(said.text) for said in all_said) for reader, all_said in heard.items()}

    def is_early(reader, secret, header, asked):
        before, found, _ = seen[reader].partition(f" {secret} ")
        return found and not re.search(f"({header})[^?]{{0,60}}?{asked}", before)

    for played in party.rounds.values():
        asked = ".{1,60}?".join(map(bare, played.question.text.split(NAME)))
        truth, full = bare(played.question.truth), bare(played.question.answer)
        bluffs = {seat: word for seat, word in played.bluffs.items() if word}
        shown_from = dict.fromkeys((truth, *bluffs.values()), _BALLOT) | ({} if full == truth else {full: _REVEAL})
        for secret, header in shown_from.items():
            if secret not in asked and is_early(None, secret, header, asked):
                yield f"the group saw {secret!r} early"
        for person in party.people:
            seat = party.seat(person)
            if seat == played.leader or party.held_the_card(person, played.question):
                continue
            theirs = played.bluffs.get(seat, "") or truth * (seat in played.bluffs)
            for secret, header in shown_from.items():
                if secret != theirs and secret not in asked and is_early(person, secret, header, asked):
                    yield f"{person} was told {secret!r}"
    if "voto=aberto" not in party.options and any("→" in said.text for said in heard[None]):
        yield "the group saw a secret vote"


@cache
def _catalogue():
    return _words(" ".join(file.read_text() for file in (files("sabichao_adapters.chat") / "locales/pt").iterdir()))


def _in_a_quiz(party, heard):
    turns = list(party.turns.values())
    questions = {turn.question for turn in turns}
    seen = {reader: [(said.time, _words(_without_options(said.text))) for said in heard[reader]] for reader in heard}
    for question in questions:
        answer, own = _words(question.answer), [turn for turn in turns if turn.question == question]
        innocent = [text for other in questions - {question} for text in (other.text, other.answer, *other.wrong)]
        innocent += [question.text, *question.wrong, *(n for p in party.people for n in (p.name, *p.former_names))]
        if (
            len(answer.strip()) < 3
            or not re.search("[a-z]{2}", answer)
            or answer in _catalogue() + _words(" ".join(innocent))
        ):
            continue  # It may show by chance.
        closed = max(turn.answered or 0 for turn in own)
        for reader, texts in seen.items():
            gave_it = [turn.answered for turn in own if turn.person is reader and turn.right and turn.answered]
            if any(at < min(closed, *gave_it, closed) and answer in text for at, text in texts):
                yield f"{reader or 'the group'} saw {question.answer!r} while it was being asked"
    if any("Carta 1:" in said.text for said in heard[None]):
        yield "the group saw a hand of cards"


def _without_options(text):
    before, sign, question = text.partition("❓")
    return before + sign + re.sub(r"^\d\. .*$", "", question, flags=re.MULTILINE)
