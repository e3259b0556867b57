"""A teacher's pages: their activities, one of them, and one of its questions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sabichao_adapters.chat import grades
from sabichao_adapters.platforms.browser.model import Site
from sabichao_adapters.platforms.browser.pages.rendering import render
from sabichao_core.results import Activity, QuestionResult, Results

MOST_DOUBTS = 100  # On an activity's page. The next ones come as these are ruled on.


@dataclass(frozen=True)
class Classroom:
    site: Site
    language: str
    activities: Sequence[Activity]  # The latest first.


@dataclass(frozen=True)
class Homework:
    code: str
    link: str
    closes: datetime
    closed: bool
    proposed: str  # A later closing time, as a form takes it.
    answers_are_out: bool = False  # Its close showed them.
    in_chats: Sequence[str] = ()  # A line with a link for each chat platform.


@dataclass(frozen=True)
class ActivityPage:
    """With `question`, only that one's answers."""

    site: Site
    language: str
    results: Results
    question: QuestionResult | None = None
    homework: Homework | None = None
    notice: str = ""
    error: str = ""

    @property
    def doubts(self) -> list[QuestionResult]:
        """The first questions that have some, each with only those."""
        room, found = MOST_DOUBTS, []
        for question in self.results.counted:
            if shown := [group for group in question.answers if group.right is None][:room]:
                found.append(replace(question, answers=tuple(shown)))
                room -= len(shown)
        return found

    @property
    def more_doubts(self) -> int:
        return max(sum(group.right is None for q in self.results.counted for group in q.answers) - MOST_DOUBTS, 0)


def classroom(page: Classroom) -> str:
    return render("classroom/list.html", page.site, page.language, page=page, grades=grades)


def activity(page: ActivityPage) -> str:
    template = "classroom/question.html" if page.question else "classroom/activity.html"
    return render(template, page.site, page.language, page=page, grades=grades)
