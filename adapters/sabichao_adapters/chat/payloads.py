"""What buttons, replies and start links carry. All of it can be forged, and none of it is secret."""

import re
from dataclasses import dataclass

_MOVE = re.compile(r"m:([0-9a-f]{1,15}):([0-9]{0,9}):([a-z-]{1,20}):(.{0,40})")
_REF = re.compile(r"r([0-9a-f]{1,15})(?:_([0-9]{1,9}))?")
_JOIN = re.compile(r"j([0-9a-f]{1,15})")


@dataclass(frozen=True)
class Move:
    match: int
    token: int | None
    verb: str
    value: str


def move(match: int, token: int | None, verb: str, value: str | int = "") -> str:
    return f"m:{match:x}:{'' if token is None else token}:{verb}:{value}"


def read_move(data: str) -> Move | None:
    found = _MOVE.fullmatch(data)
    return Move(int(found[1], 16), int(found[2]) if found[2] else None, found[3], found[4]) if found else None


def command(name: str, *arguments: str | int) -> str:
    """A button that stands for a typed command."""
    return " ".join(map(str, (f"/{name}", *arguments)))


def ref(match: int, token: int | None = None) -> str:
    """Also a start payload, which catches its reader up."""
    return f"r{match:x}" if token is None else f"r{match:x}_{token}"


def read_ref(text: str) -> tuple[int, int | None] | None:
    found = _REF.fullmatch(text)
    return (int(found[1], 16), int(found[2]) if found[2] else None) if found else None


def daily(language: str) -> str:
    """A start payload."""
    return f"diario-{language}"


def read_daily(payload: str) -> str | None:
    """Its language, which may be empty."""
    name, _, language = payload.partition("-")
    return language if name == "diario" else None


CLASSROOM = "turma"  # A start payload of the Mini App, for the owner's pages.


def join(match: int) -> str:
    return f"j{match:x}"


def read_join(payload: str) -> int | None:
    found = _JOIN.fullmatch(payload)
    return int(found[1], 16) if found else None


CHALLENGE_MOVE = "jogada"  # The command that a challenge's buttons stand for.
_CHALLENGE_MOVE = re.compile(rf"/{CHALLENGE_MOVE} ([0-9a-f]{{1,15}}) ([0-9]{{1,9}}) ([a-z]{{1,20}}) ?([0-9]{{0,4}})")
_CHALLENGE_REF = re.compile(r"c([0-9a-f]{1,15})_([0-9]{1,9})")


def challenge_move(challenge: int, token: int, verb: str, value: str | int = "") -> str:
    return command(CHALLENGE_MOVE, f"{challenge:x}", token, verb, value).strip()


def read_challenge_move(data: str) -> Move | None:
    """Its `match` is the challenge."""
    found = _CHALLENGE_MOVE.fullmatch(data)
    return Move(int(found[1], 16), int(found[2]), found[3], found[4]) if found else None


def challenge_ref(challenge: int, token: int) -> str:
    """Also a start payload, which goes on with that challenge."""
    return f"c{challenge:x}_{token}"


def read_challenge_ref(text: str) -> tuple[int, int] | None:
    found = _CHALLENGE_REF.fullmatch(text)
    return (int(found[1], 16), int(found[2])) if found else None
