"""How activities, pupils and rulings are put in words, in a chat, on a page and in the gradebook."""

from collections.abc import Sequence
from dataclasses import replace

from sabichao_adapters.chat import names
from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.markup import Markup
from sabichao_core.results import HOMEWORK, Activity, EqualAnswers, Pupil, QuestionResult, Results
from sabichao_core.table.match import Person
from sabichao_core.words import fold


def describe(say: Words, activity: Activity) -> str:
    """What tells it from others on its deck."""
    when = activity.at.strftime(say.plain("decks-time-format"))
    kind = say.plain("grades-homework" if activity.game == HOMEWORK else f"game-{activity.game}")
    return " · ".join(filter(None, (when, activity.group, kind)))


def title(say: Words, activity: Activity) -> str:
    return f"{activity.name} · {describe(say, activity)}"


def roll(say: Words, every: Sequence[Results]) -> dict[Person, Pupil]:
    """In alphabetical order. A name that was given for homework beats a profile's, and a later one an earlier.

    Namesakes are numbered as they first appear, so that next week's activity does not swap them.
    """
    pupils = {person: each.pupils[person] for each in every for person in sorted(each.pupils)}
    for each in every:
        if each.activity.game == HOMEWORK:
            pupils.update(each.pupils)
    called = names.tell_apart(((person, pupil.name) for person, pupil in pupils.items()), say.plain("someone"))
    return {p: replace(pupils[p], name=called[p]) for p in sorted(pupils, key=lambda person: fold(called[person]))}


def where(say: Words, pupil: Pupil) -> str:
    platform = platform_of(pupil.address)
    return say.plain(f"grades-on-{platform}") if say.has(f"grades-on-{platform}") else platform


def standing(say: Words, question: QuestionResult) -> Markup:
    if question.asked.voided:
        return say("grades-is-voided")
    if not question.answered:
        return say("grades-unanswered")
    tally = say("grades-tally", right=question.right, answered=question.answered)
    return say("grades-tally-waiting", tally=tally, count=question.waiting) if question.waiting else tally


def sign(answers: EqualAnswers) -> str:
    return {True: "✅", False: "❌", None: "🤔"}[answers.right]


def ruled(say: Words, changed: Sequence[EqualAnswers], right: bool) -> Markup:
    if not changed:
        return say("grades-unchanged")
    count = sum(len(group.people) for group in changed)
    return say("grades-accepted" if right else "grades-refused", text=changed[0].text, count=count)
