"""Internal. Relâmpago's own options, and what follows from them and the deck."""

from dataclasses import replace

from sabichao_core.cards import DeckInfo
from sabichao_core.games.quiz import difficulty, questions
from sabichao_core.games.quiz.subjects import read_subjects, subjects_of
from sabichao_core.remarks import Refused
from sabichao_core.table.options import NO, YES, Option, Options
from sabichao_core.table.pauses import INTERVAL, MANUAL, NONE
from sabichao_core.words import fold

USUAL_ROUNDS, MOST_ROUNDS = 10, 100
USUAL_INTERVAL, LONGEST_INTERVAL = 5, 120  # Seconds.
BY_RIGHT, BY_SPEED = "acerto", "rapidez"
SUBJECTS, EVERY_SUBJECT = "assuntos", "todos"
_WORDS_FOR_EVERY = ("todos", "todas", "all")
_ANSWERS = (questions.OPTIONS, questions.TYPED)

OPTIONS = (
    Option("rodadas", str(USUAL_ROUNDS), bounds=(1, MOST_ROUNDS), offered=("10", "5", "15", "20")),
    Option("respostas", questions.OPTIONS, choices=_ANSWERS, offered=_ANSWERS),
    difficulty.DIFFICULTY,
    Option("pontos", BY_RIGHT, choices=(BY_RIGHT, BY_SPEED), offered=(BY_RIGHT, BY_SPEED), rare=True),
    Option("equipes", NO, choices=(NO, YES), offered=(NO, YES), rare=True),
    Option(
        INTERVAL, str(USUAL_INTERVAL), choices=(MANUAL,), bounds=(0, LONGEST_INTERVAL),
        offered=(str(USUAL_INTERVAL), "10", "20", MANUAL, NONE), rare=True,
    ),
    Option(SUBJECTS, EVERY_SUBJECT, rare=True),
)  # fmt: skip


def offering_subjects(known: tuple[Option, ...], deck: DeckInfo) -> tuple[Option, ...]:
    """Only the deck knows which there are. A comma would split a name, and is not needed to find it."""
    if len(deck.subjects) < 2:
        return known
    offered = (EVERY_SUBJECT, *(subject.replace(",", "") for subject in subjects_of(deck)))
    return tuple(replace(option, offered=offered) if option.name == SUBJECTS else option for option in known)


def subjects(options: Options, deck: DeckInfo) -> list[str]:
    """Empty for the whole deck. Raises `Refused` for one that the deck lacks."""
    typed = options[SUBJECTS]
    return [] if fold(typed) in _WORDS_FOR_EVERY else list(dict.fromkeys(read_subjects(typed, deck)))


def questions_in_play(options: Options, deck: DeckInfo) -> int:
    return sum(deck.subjects[subject] for subject in subjects(options, deck)) or deck.size


def usual_rounds(options: Options, deck: DeckInfo) -> int:
    """All that was chosen of a deck that is small, or asked in order."""
    try:
        size = questions_in_play(options, deck)
    except Refused:  # `check` says so.
        size = deck.size
    if options["ordem"] == "arquivo":
        return min(size, difficulty.available(options, deck) or size)
    return min(size, USUAL_ROUNDS)


def check(options: Options, deck: DeckInfo) -> None:
    if not deck.size:
        raise Refused("deck-too-small", size=0, least=1)
    size, least = questions_in_play(options, deck), options.number("rodadas")
    if size < least:
        reason = "too-many-rounds" if size == deck.size else "too-few-in-subjects"
        raise Refused(reason, size=size, least=least, most=size)
