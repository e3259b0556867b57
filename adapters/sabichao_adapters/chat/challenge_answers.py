"""Text typed in private while a challenge is open. Where a match could want it too, its writer is asked."""

import secrets
from dataclasses import dataclass, replace
from typing import Any

from sabichao_adapters.chat import challenges, codes, markup, moves, payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.history import Posted
from sabichao_adapters.chat.inbound import Text
from sabichao_adapters.chat.keys import bare_key
from sabichao_adapters.chat.messages import Button, in_rows
from sabichao_adapters.chat.tone import tone_of
from sabichao_core.app.challenges import playing
from sabichao_core.challenge import rules
from sabichao_core.challenge.state import OpenQuestion, Participant
from sabichao_core.games.quiz import questions
from sabichao_core.games.registry import GAMES
from sabichao_core.ports.challenges import NAME_AWAITED
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER, Typing
from sabichao_core.table.match import Action, Match, Stage, Tone
from sabichao_core.table.timing import HOUR, pace
from sabichao_core.words import fold, number, visible

WHERE = "onde"  # The command behind the buttons that say where a text goes.
_DRAFT, _ELSEWHERE = "challenge-draft", "-"
_MOST_QUOTED, _MOST_OFFERED = 200, 4
_MOST_COVERED = 30  # Menus, in looking for a match's under a challenge's.
_LONG_OVER = 120  # Seconds after its time, when a question no longer claims what is typed for a match.
_NAME, _STOP = "name", "stop"


@dataclass(frozen=True)
class _Reading:
    """What a text would do in one challenge."""

    challenge: int
    token: int
    verb: str
    value: str = ""
    stale: bool = False
    unsure: bool = False  # Its writer may no longer have that question in mind.


def _option(options: tuple[str, ...], text: str) -> int | None:
    """By its words, or else by its place as a number or a letter, unless the options are themselves such."""
    try:
        return options.index(questions.chosen_option(options, Action(ANSWER, value=text)))
    except Refused:
        key = bare_key(text)
    if (place := number(key)) and not any(option.isdecimal() for option in options):
        return place - 1 if place <= len(options) else None
    if len(key) == 1 and key.isascii() and key.isalpha() and not any(len(option) == 1 for option in options):
        place = ord(key.upper()) - ord("A")
        return place if place < len(options) else None
    return None


def _read(ctx: UpdateContext, participant: Participant, asked: OpenQuestion, text: str, meant: bool) -> _Reading | None:
    over = asked.delivered_at + asked.seconds if asked.seconds and asked.delivered_at else float("inf")
    reading = _Reading(participant.challenge, participant.token, ANSWER, text, ctx.now > over + _LONG_OVER)
    if asked.options and (chosen := _option(asked.options, text)) is not None:
        return replace(reading, verb=questions.OPTION, value=str(chosen))
    if ctx.traits.typed_choices and not meant:
        say = words(playing.find(ctx.app, participant.challenge).language)
        typed = fold(text).strip(" .!")
        for verb, key in ((questions.PASS, "master-button-pass"), (_STOP, "challenge-typed-stop")):
            if typed == fold(say.plain(key)):
                return replace(reading, verb=verb)
    return None if asked.options else reading


def _read_plain(ctx: UpdateContext, part: Participant, asked: OpenQuestion, text: str, meant: bool) -> _Reading | None:
    """A question may stay open for days, and a wrong answer cannot be taken back."""
    reading = _read(ctx, part, asked, text, meant)
    if reading is None or reading.verb not in (ANSWER, questions.OPTION):
        return reading
    ref, at = ctx.history.last_prompt(ctx.place.address)
    shown = max(asked.asked_at, at if ref == payloads.challenge_ref(part.challenge, part.token) else 0.0)
    covered = at > shown and payloads.read_ref(ref) is not None  # By a match's, which may have just ended.
    if not (covered or (ctx.now > shown + HOUR and not meant)):
        return reading
    is_chatter = reading.verb == ANSWER and not meant and tone_of(text, ctx.say.language) is Tone.SMALL_TALK
    return replace(reading, unsure=not is_chatter)


def _open(ctx: UpdateContext) -> list[tuple[Participant, OpenQuestion]]:
    return [(each, each.open) for each in ctx.app.uow.challenges.awaiting(ctx.person.id) if each.open]


def awaits(ctx: UpdateContext) -> bool:
    return bool(ctx.app.uow.people.memo(ctx.person.id, NAME_AWAITED) or _open(ctx))


def awaits_typing(ctx: UpdateContext) -> bool:
    naming = ctx.app.uow.people.memo(ctx.person.id, NAME_AWAITED)
    return bool(naming) or any(not asked.options for _, asked in _open(ctx))


def _rivals(ctx: UpdateContext) -> list[Match[Any]]:
    """A live match counts even when it awaits nothing of them, since their answer to it may just be late."""

    def wants_them(match: Match[Any]) -> bool:
        return ctx.person.id in match.awaited() or GAMES[match.game].typing(match, ctx.person.id) is not Typing.NOTHING

    running = [match for match in ctx.matches() if match.stage is Stage.PLAYING and not match.pause]
    return [match for match in running if pace(match) != "lento" or wants_them(match)]


def _do(ctx: UpdateContext, reading: _Reading, named: bool, meant: bool) -> None:
    """`named` says that its writer pointed at that very question."""
    if reading.verb == _NAME:
        challenges.give_name(ctx, reading.challenge, reading.value, typed=True)
    elif reading.verb == _STOP:
        challenges.stop(ctx, reading.challenge)
    else:
        challenges.move(ctx, reading.challenge, reading.token if named else None, reading.verb, reading.value, meant)


def take_reply(ctx: UpdateContext, ref: str, text: Text, meant: bool = False) -> bool:
    """Says whether it replies to a challenge's question."""
    if (found := payloads.read_challenge_ref(ref)) is None:
        return False
    participant = ctx.app.uow.challenges.participant(found[0], ctx.person.id)
    asked = participant.open if participant and participant.token == found[1] else None
    reading = _read(ctx, participant, asked, text.text, meant) if participant and asked else None
    _do(ctx, reading or _Reading(*found, ANSWER, text.text), named=True, meant=meant)
    return True


def take_text(
    ctx: UpdateContext, text: Text, meant: bool = False, other_choice: bool = False, is_command: bool = False
) -> bool:
    """Says whether it was dealt with.

    `other_choice` says that it would also pick a button of some other message, and `is_command` that it would be one.
    """
    if "\n" in text.text and "|" in text.text:
        return False  # Questions for a deck.
    if (naming := ctx.app.uow.people.memo(ctx.person.id, NAME_AWAITED)) and not meant:
        readings = [] if is_command or codes.is_no_word(text.text) else [_Reading(naming, 0, _NAME, text.text)]
    else:
        readings = [found for each in _open(ctx) if (found := _read_plain(ctx, *each, text.text, meant))]
        other_choice |= is_command and any(each.verb in (ANSWER, questions.OPTION) for each in readings)
    rivals = _rivals(ctx) if readings else []
    if rivals or other_choice or not all(reading.stale for reading in readings):
        readings = [reading for reading in readings if not reading.stale]
    other_choice |= any(reading.unsure for reading in readings)
    if len(readings) == 1 and not (rivals or other_choice):
        _do(ctx, readings[0], named=False, meant=meant)
    elif readings:
        _ask_where(ctx, text, meant, readings, rivals, other_choice)
    return bool(readings)


def _title(ctx: UpdateContext, challenge: int) -> str:
    title = playing.find(ctx.app, challenge).title
    return ctx.say.plain("challenge-button-this", title=title or ctx.say("daily-title"))


def _ask_where(
    ctx: UpdateContext, text: Text, meant: bool, readings: list[_Reading], rivals: list[Match[Any]], other_choice: bool
) -> None:
    say, nonce, readings = ctx.say, secrets.token_hex(3), readings[:_MOST_OFFERED]
    kept = [[each.challenge, each.token, each.verb, each.value] for each in readings]
    phases = {str(match.id): match.phase.token for match in rivals if match.phase}
    draft = {"nonce": nonce, "text": text.text, "id": text.id, "meant": meant, "readings": kept, "phases": phases}
    ctx.app.uow.people.set_memo(ctx.person.id, _DRAFT, draft | {"written": ctx.inbound.written or ctx.now})
    buttons = [
        Button(_title(ctx, each.challenge), payloads.command(WHERE, nonce, at)) for at, each in enumerate(readings)
    ]
    if rivals or other_choice:
        label = moves.describe(ctx, rivals[0]) if len(rivals) == 1 else say.plain("challenge-button-elsewhere")
        buttons.append(Button(label, payloads.command(WHERE, nonce, _ELSEWHERE)))
    question = say("challenge-ask-where", text=visible(text.text)[:_MOST_QUOTED])
    ctx.reply(markup.lines(question, say("challenge-how-not-to-be-asked")), in_rows(buttons, 1))


def use_draft(ctx: UpdateContext, argument: str) -> tuple[Text, bool] | None:
    """Gives the kept text to the chosen challenge, or else returns it, with whether it came by /r."""
    nonce, _, place = argument.partition(" ")
    draft = ctx.app.uow.people.memo(ctx.person.id, _DRAFT)
    if not draft or draft["nonce"] != nonce:
        raise Refused("draft-gone")
    ctx.app.uow.people.set_memo(ctx.person.id, _DRAFT, None)
    text = Text(draft["text"], draft["id"])
    ctx.inbound = replace(ctx.inbound, body=text, written=draft["written"])
    if (chosen := number(place)) is not None and chosen < len(draft["readings"]):
        _do(ctx, _Reading(*draft["readings"][chosen]), named=True, meant=True)
        return None
    now = {str(match.id): match.phase.token for match in ctx.matches() if match.phase}
    if draft["phases"] and not draft["phases"].items() & now.items():
        raise Refused("challenge-match-moved-on")
    return text, draft["meant"]


def typed_destination(ctx: UpdateContext, data: str, text: Text) -> bool:
    """Whether a typed choice says where the kept text goes. The same text again is only a repeat of it."""
    if not data.startswith(payloads.command(WHERE)):
        return False
    draft = ctx.app.uow.people.memo(ctx.person.id, _DRAFT)
    return bool(draft) and draft["nonce"] == data.split()[1] and draft["text"] != text.text


def is_ours(menu: Posted) -> bool:
    """A question, or the choice of where a text goes."""
    choices = [data for _, _, data in menu.choices]
    in_challenges = [move for data in choices if (move := payloads.read_challenge_move(data))]
    one_question = len(in_challenges) == len(choices) and len({(move.match, move.token) for move in in_challenges}) == 1
    return (one_question and bool(in_challenges[0].token)) or choices[0].startswith(f"/{WHERE} ")


def other_menus(ctx: UpdateContext) -> list[Posted]:
    """Without challenges' questions, which are read here. One that came before such a question needs an open match."""
    menus = ctx.history.last_menus(ctx.place.address)
    if menus and is_ours(menus[0]) and not ctx.matches():
        return []
    if any(map(is_ours, menus)):
        menus = ctx.history.last_menus(ctx.place.address, _MOST_COVERED)
    return [menu for menu in menus if not is_ours(menu)]


def take_command(ctx: UpdateContext, verb: str) -> bool:
    """/passo, /pausar and /continuar serve a challenge too. Says whether the command was dealt with."""
    if verb not in (questions.PASS, "pause", "resume") or not ctx.place.private:
        return False
    store, person = ctx.app.uow.challenges, ctx.person.id
    found = store.playable(person) if verb == "resume" else store.awaiting(person)
    parts = [each for each in found if each.under_way][:_MOST_OFFERED]
    ours = {"pause": _STOP, "resume": "play"}.get(verb, verb)
    matches = ctx.matches() if parts else []
    if len(parts) == 1 and not matches:
        run(ctx, parts[0].challenge, None, ours)
    elif parts:
        buttons = [Button(_title(ctx, p.challenge), payloads.challenge_move(p.challenge, p.token, ours)) for p in parts]
        buttons += [Button(moves.describe(ctx, match), payloads.move(match.id, None, verb)) for match in matches]
        ctx.reply(ctx.say("challenge-which"), in_rows(buttons, 1))
    return bool(parts)


def run(ctx: UpdateContext, challenge_id: int, token: int | None, verb: str, value: str = "") -> None:
    """What a challenge's button stands for."""
    if not ctx.place.private:
        raise Refused("challenge-in-private")
    if verb in ("play", "again"):
        challenges.play(ctx, playing.find(ctx.app, challenge_id), again=verb == "again")
    elif verb == "result":
        challenges.show_result(ctx, playing.find(ctx.app, challenge_id))
    elif verb == _NAME:
        challenges.give_name(ctx, challenge_id, challenges.usual_name(ctx), typed=False)
    elif verb == "rename":
        challenges.speak_as(ctx, challenge := playing.find(ctx.app, challenge_id))
        rules.check_open(challenge, None, ctx.now)
        challenges.ask_name(ctx, challenge, offer=False)
    elif verb == _STOP:
        challenges.stop(ctx, challenge_id)
    else:
        challenges.move(ctx, challenge_id, token, verb, value)


def check_none_open(ctx: UpdateContext) -> None:
    """For text that nothing else wants, typed under a question with options."""
    if found := [each for each, asked in _open(ctx) if asked.options]:
        challenges.speak_as(ctx, playing.find(ctx.app, found[0].challenge))
        raise Refused("challenge-tap-an-option")
