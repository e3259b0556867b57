"""A challenge as its player sees it, and the form that sets one."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sabichao_adapters.chat.wording.challenge import squares
from sabichao_adapters.platforms.browser.model import Clock, Site
from sabichao_adapters.platforms.browser.pages.rendering import render
from sabichao_core.app.challenges.playing import LONGEST_NAME
from sabichao_core.app.daily.events import Summary
from sabichao_core.challenge import options
from sabichao_core.challenge.view import View


@dataclass(frozen=True)
class Daily:
    streak: int
    summary: Summary | None = None
    to_share: str = ""
    is_past: bool = False  # They finished it after midnight.


@dataclass(frozen=True)
class ChallengePage:
    """All that it knows of the questions is in `view`."""

    site: Site
    path: str
    view: View
    closes: datetime
    name: str = ""  # To fill in.
    clock: Clock | None = None  # Of the open question, if it has one.
    stopping: bool = False  # After the open question.
    finished: datetime | None = None
    is_owner: bool = False
    daily: Daily | None = None
    error: str = ""

    @property
    def language(self) -> str:
        return self.view.language

    @property
    def grid(self) -> str:
        return str(squares(self.view.result.grid)) if self.view.result else ""


@dataclass(frozen=True)
class HomeworkForm:
    site: Site
    language: str
    deck: int
    name: str
    size: int
    chosen: Mapping[str, str]  # By option.
    once: str  # Names this form, so that sending it twice sets one challenge.
    error: str = ""


def challenge(page: ChallengePage) -> str:
    template = "question" if page.view.question else "result" if page.view.result else "cover"
    return render(f"challenge/{template}.html", page.site, page.language, page=page, LONGEST_NAME=LONGEST_NAME)


def homework_form(page: HomeworkForm) -> str:
    return render("classroom/setting.html", page.site, page.language, page=page, limits=options)
