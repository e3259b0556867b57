"""Internal. Today's challenge. It is drawn when first asked for, so tomorrow's is nowhere to be read."""

from dataclasses import replace
from datetime import date

from sabichao_core.app import chats
from sabichao_core.app.caller import Caller
from sabichao_core.app.daily import groups
from sabichao_core.app.service import App
from sabichao_core.cards import Deck
from sabichao_core.challenge.state import DAILY, Challenge, Reveal, Rules, Score
from sabichao_core.daily.choosing import choose
from sabichao_core.daily.days import Day, day_at, moment_of
from sabichao_core.ports.dailies import KEPT_DAYS
from sabichao_core.table.match import Person
from sabichao_core.table.timing import HOUR

RULES = Rules(timed=True, buttons=True, reveal=Reveal.AT_ONCE, grace=3 * HOUR)
ON_THEIR_WAY = 600  # Seconds from a tap in a group to the first question, which may be across midnight.
_FALLBACK_LANGUAGE = "pt"


def day_of(challenge: Challenge) -> Day:
    return date.fromisoformat(challenge.key.rpartition(":")[2]).toordinal()


def _key(language: str, day: Day) -> str:
    return f"daily:{language}:{date.fromordinal(day)}"


def current(app: App, language: str, person: Person | None = None) -> Challenge:
    """Today's, unless this person began yesterday's and may still finish it."""
    uow = app.uow
    day = day_at(uow.now, uow.zone)
    if person and uow.now < moment_of(day, uow.zone) + RULES.grace:
        before = uow.challenges.by_key(_key(language, day - 1))
        if before and (participant := uow.challenges.participant(before.id, person)) and participant.under_way:
            return before
    challenge = uow.challenges.by_key(_key(language, day)) or _draw(app, language, day)
    if challenge.closes_at != (midnight := moment_of(day + 1, uow.zone)):  # The operator has changed the zone.
        uow.challenges.save(challenge := replace(challenge, closes_at=midnight))
    return challenge


def _draw(app: App, language: str, day: Day) -> Challenge:
    uow, key = app.uow, _key(language, day)
    secret = uow.dailies.lock_secret("".join(f"{uow.new_id():x}" for _ in range(3)))
    if drawn_meanwhile := uow.challenges.by_key(key):
        return drawn_meanwhile
    decks = _deck(app, language, "master"), _deck(app, language, "enciclopedia")
    questions = choose(*decks, uow.dailies.asked(language), f"{secret}:{key}")
    challenge = Challenge(
        uow.new_id(), DAILY, key, "", language, questions, RULES, seed=uow.new_id(),
        opens_at=moment_of(day - 1, uow.zone),  # Early, so that another worker whose clock is behind finds it open.
        closes_at=moment_of(day + 1, uow.zone), kept_until=moment_of(day + KEPT_DAYS, uow.zone),
    )  # fmt: skip
    uow.challenges.add(challenge)
    uow.dailies.note_asked(language, day, [question.id for question in questions])
    return challenge


def _deck(app: App, language: str, kind: str) -> Deck:
    own = f"{language}/{kind}"
    return app.uow.decks.get(own if own in app.uow.decks.builtin_ids() else f"{_FALLBACK_LANGUAGE}/{kind}")


def play_from_group(app: App, caller: Caller, language: str) -> Score | None:
    """Their score will count in the caller's group. If they have played already it does now, and is returned."""
    uow, person, chat = app.uow, caller.person.id, chats.of(app, caller).id
    day = day_at(uow.now, uow.zone)
    challenge = uow.challenges.by_key(_key(language, day))
    participant = uow.challenges.participant(challenge.id, person, lock=True) if challenge else None
    score = participant.score if participant else None
    for each in {day} if score else {day, day_at(uow.now + ON_THEIR_WAY, uow.zone)}:
        uow.dailies.expect(person, each, chat, caller.place.topic)
    if score:
        groups.add_score(app, person, day, score.points, score.seconds)
    return score
