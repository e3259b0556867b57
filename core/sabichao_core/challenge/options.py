"""Internal. Homework's options, under the names that its owner types, and its limits."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from random import Random

from sabichao_core.cards import Question
from sabichao_core.challenge.state import Reveal, Rules
from sabichao_core.games.quiz.questions import OPTIONS, TYPED
from sabichao_core.remarks import Refused
from sabichao_core.table.options import NO, YES, Option, Options, read_options
from sabichao_core.table.timing import DAY, HOUR
from sabichao_core.words import fold, number, visible

MOST_DAYS, MOST_TRIES, MOST_QUESTIONS, MOST_PLAYERS, MOST_OPEN = 60, 10, 100, 2000, 30
LEAST_SECONDS, MOST_SECONDS = 5, 600
REVEALS = {"imediato": Reveal.AT_ONCE, "fim": Reveal.AT_CLOSE, "nunca": Reveal.NEVER}
HOMEWORK_OPTIONS = (
    Option("prazo", "7d", offered=("7d", "14d", "30d", "1d", "3d")),
    Option("tentativas", "1", bounds=(1, MOST_TRIES), offered=("1", "2", "3")),
    Option("perguntas", bounds=(1, MOST_QUESTIONS), offered=("", "5", "10", "20")),
    Option("ordem", "sorteio", choices=("sorteio", "arquivo"), offered=("sorteio", "arquivo")),
    Option("tempo", NO, offered=(NO, "30", "60")),
    Option("gabarito", choices=tuple(REVEALS), offered=tuple(REVEALS)),
    Option("respostas", OPTIONS, choices=(OPTIONS, TYPED), offered=(OPTIONS, TYPED)),
    Option("titulo"),
)

_UNITS = {"d": DAY, "dia": DAY, "day": DAY, "h": HOUR, "hora": HOUR, "hour": HOUR, "min": 60, "minuto": 60}
_SPAN = re.compile(r"([0-9]{1,6}) ?([a-z]*?)s?")
_HOUR = r"(?:[ t,]+(?:as )?([0-9]{1,2})(?:[:h]([0-9]{2})?)?)?"
_DATE = re.compile(r"([0-9]{1,2})/([0-9]{1,2})(?:/([0-9]{4}|[0-9]{2}))?" + _HOUR)
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})" + _HOUR)


def read(typed: Mapping[str, str]) -> Options:
    """With more than one try, the answers wait for the close unless the owner says otherwise."""
    known = [option.name for option in HOMEWORK_OPTIONS]
    if unknown := next((name for name in typed if fold(name) not in known), None):
        raise Refused("challenge-option-unknown", typed=visible(unknown)[:30], options=",".join(known))
    chosen = read_options(HOMEWORK_OPTIONS, typed)
    chosen.setdefault("gabarito", "imediato" if chosen.get("tentativas", "1") == "1" else "fim")
    return Options(HOMEWORK_OPTIONS, chosen)


def rules_of(options: Options) -> Rules:
    tempo = fold(options["tempo"])
    seconds = 0 if tempo in (YES, NO) else number(tempo.removesuffix("s").strip())
    if seconds is None or not (tempo in (YES, NO) or LEAST_SECONDS <= seconds <= MOST_SECONDS):
        raise Refused("challenge-time-form", low=LEAST_SECONDS, high=MOST_SECONDS)
    return Rules(
        options.number("tentativas"), shuffled=options["ordem"] == "sorteio", timed=tempo != NO, seconds=seconds,
        buttons=options["respostas"] == OPTIONS, reveal=REVEALS[options["gabarito"]], named=True,
        most_players=MOST_PLAYERS,
    )  # fmt: skip


def questions_of(options: Options, deck: Sequence[Question], seed: int) -> tuple[Question, ...]:
    """The same for everyone, in the deck's order."""
    count = min(options.number("perguntas") or MOST_QUESTIONS, len(deck))
    chosen = Random(seed).sample(range(len(deck)), count) if options["ordem"] == "sorteio" else range(count)
    return tuple(deck[index] for index in sorted(chosen))


def closing_time(typed: str, now: float, zone: tzinfo, after: float | None = None) -> float:
    """A span such as `7d`, which counts from `after` or else from now; or a date, which lasts to its last minute."""
    text = fold(visible(typed))
    if (span := _SPAN.fullmatch(text)) and (span[2] or "d") in _UNITS:
        closes: float | None = (after or now) + int(span[1]) * _UNITS[span[2] or "d"]
    else:
        closes = _date(text, now, zone)
    if closes is None:
        raise Refused("challenge-closing-form", typed=visible(typed)[:30])
    if closes <= now:
        raise Refused("challenge-closing-past")
    if closes > now + MOST_DAYS * DAY:
        raise Refused("challenge-closing-far", days=MOST_DAYS)
    return closes


def _date(text: str, now: float, zone: tzinfo) -> float | None:
    if found := _DATE.fullmatch(text):
        day, month, year, hour, minute = found.groups()
    elif found := _ISO_DATE.fullmatch(text):
        year, month, day, hour, minute = found.groups()
    else:
        return None
    today, time = datetime.fromtimestamp(now, zone), (int(hour), int(minute or 0)) if hour else (23, 59, 59)
    dates = []
    for each in [int(year) + (2000 if len(year) == 2 else 0)] if year else [today.year, today.year + 1]:
        try:
            dates.append(datetime(each, int(month), int(day), tzinfo=zone) + _since_midnight(*time))
        except (ValueError, OverflowError):
            continue
    return min(dates, key=lambda date: abs(date - today)).timestamp() if dates else None


def _since_midnight(hour: int, minute: int, second: int = 0) -> timedelta:
    if minute > 59 or (hour, minute) > (24, 0):
        raise ValueError("no such time")
    return timedelta(hours=hour, minutes=minute, seconds=second)
