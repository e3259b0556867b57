"""People at real browsers, who act on what their own page shows."""

import itertools
import time
from functools import cached_property
from urllib.parse import urlencode

from playwright.sync_api import TimeoutError as TookTooLong
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.fakes.account import find_question, questions_of

PATIENCE = 30  # Seconds.
MOVES = "[data-phase] button[form=move]"
_SEEN = f"""() => {{
    const now = document.querySelector("[data-phase]");
    const waits = [...document.querySelectorAll("{MOVES}[aria-pressed=true]")].length;
    return {{
        phase: now.dataset.phase, id: now.id, text: now.innerText, waits,
        busy: !!document.querySelector("[aria-busy]"),
        writes: !!now.querySelector("#form-answer") && !now.querySelector("#written"),
        moves: [...document.querySelectorAll("{MOVES}")].map(button => [button.value, button.lastChild.textContent]),
    }};
}}"""
_words = (f"{a}{b}{c}" for a, b, c in itertools.cycle(itertools.permutations(("zu", "bim", "tra", "fol", "gux"), 3)))


class Player:
    def __init__(self, browser, name, device=PHONE, **more):
        self.name, self.errors = name, []
        self.context = browser.new_context(**device, **{"reduced_motion": "reduce", **more})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", lambda said: "Content Security" in said.text and self.errors.append(said.text))

    @cached_property
    def page(self):
        return self.context.new_page()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def box(self, name="Sua resposta"):
        return self.page.get_by_role("textbox", name=name)

    def unfold(self, *names):
        for name in names:
            self.page.locator("details:not([open]) > summary", has_text=name).click()

    def sees(self, text):
        __tracebackhide__ = True
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def reaches(self, phase):
        __tracebackhide__ = True
        expect(self.page.locator("[data-phase]")).to_have_attribute("data-phase", phase)

    def open_table(self, server, game, **options):
        """Returns its link. At the slowest pace, nothing ends by the clock."""
        self.page.goto(f"{server.url}/?{urlencode({'jogo': game, 'ritmo': 'lento', **options})}")
        self.box("Seu nome").fill(self.name)
        self.button("Criar mesa").click()
        self.page.wait_for_url("**/m/*")
        return self.page.url

    def join(self, link):
        self.page.goto(link)
        self.box("Seu nome").fill(self.name)
        with self.page.expect_navigation():
            self.button("Entrar").click()
        return self

    def sit_down(self, link):
        """Posts the form and opens no page, which is much quicker."""
        origin = {"origin": link.partition("/m/")[0]}
        assert self.context.request.post(f"{link}/entrar", form={"name": self.name}, headers=origin).ok
        return self

    def answer(self, text):
        self.box().fill(text)
        self.button("Enviar").click()

    def look(self):
        return self.page.evaluate(_SEEN)

    def standings(self):
        return self.page.evaluate(
            """() => Object.fromEntries([...document.querySelectorAll(".lane, .pad tbody tr")].map(row => [
                row.querySelector(".who").lastChild.textContent.replace(/^\\d+\\. /, "").trim(),
                Number(row.querySelector(".points").textContent),
            ]))"""
        )

    def step(self, game, typed=None, seen=None):
        """Makes one move, if the page asks for one. Answers are right, unless `typed` gives another."""
        seen = seen or self.look()
        verbs = {value.partition(":")[0]: value for value, _ in reversed(seen["moves"])}
        waits = seen["waits"] and seen["phase"] != "mark"  # There the judge's guesses come pressed.
        if seen["busy"] or waits or not (verbs or seen["writes"]):
            return False
        now = self.page.locator(f"[id='{seen['id']}']")
        question = find_question(questions_of(game), seen["text"]) if seen["phase"] == "ask" else None
        try:
            if seen["writes"] and seen["phase"] != "mark":
                now.get_by_label("Sua resposta").fill(
                    typed or (question.answer if question else next(_words)), timeout=3000
                )
                now.get_by_role("button", name="Enviar").click(timeout=3000)
                return True
            right = (value for value, label in seen["moves"] if question and label == question.answer)
            wanted = (verbs[verb] for verb in ("confirm", "ruled") if verb in verbs)
            choices = [value for value, label in seen["moves"] if "já tem" not in label or game != "master3"]
            value = next(right, None) or next(wanted, None) or (choices or [seen["moves"][0][0]])[0]
            now.locator(f"button[value='{value}']").click(timeout=3000)
        except TookTooLong:  # The phase closed first.
            return False
        return True


def until(done, step, what, seconds=4 * PATIENCE):
    __tracebackhide__ = True
    deadline = time.monotonic() + seconds
    while not done():
        assert time.monotonic() < deadline, what()
        if not step():
            time.sleep(0.03)


def play_out(players, game):
    __tracebackhide__ = True
    until(
        lambda: all(player.look()["phase"] == "over" for player in players),
        lambda: sum(player.step(game) for player in players),
        lambda: [player.look() for player in players],
    )
