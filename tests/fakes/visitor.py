"""Someone who reads pages and sends their forms, with no script: on a server, or on an AppHarness and its clock."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

import httpx
from starlette.applications import Starlette

from sabichao_adapters.platforms.browser.assets import Assets
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.model import Site
from sabichao_adapters.platforms.browser.routes import all_routes
from sabichao_adapters.settings import Settings

URL = "http://pages.test"


@dataclass
class Button:
    form: dict  # Its attributes, and its `fields`.
    sends: dict
    label: str
    text: str = ""


@dataclass(repr=False)
class Page(HTMLParser):
    response: httpx.Response
    buttons: list = field(default_factory=list)
    links: list = field(default_factory=list)  # Of address and text.
    text: str = ""

    def __post_init__(self):
        HTMLParser.__init__(self)
        self._form, self._in, self._select = None, None, ""
        self.html, self.status, self.url = self.response.text, self.response.status_code, str(self.response.url)
        self.feed(self.html)
        self.text = " ".join(self.text.split())

    def __repr__(self):
        return self.text

    def __contains__(self, text):
        return text in self.text

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self.text += "" if tag in ("b", "i") else " "
        if tag == "form":
            self._form = has | {"fields": {}}
        elif tag in ("input", "textarea") and self._form and "name" in has:
            self._form["fields"][has["name"]] = has.get("value") or ""
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and ("selected" in has or self._select not in self._form["fields"]):
            self._form["fields"][self._select] = has["value"]
        elif tag == "button" and self._form:
            sends = {has["name"]: has["value"]} if "name" in has else {}
            self.buttons.append(Button(self._form, sends, has.get("aria-label", "")))
            self._in = tag
        elif tag == "a":
            self.links.append([has["href"], ""])
            self._in = tag

    def handle_endtag(self, tag):
        self._in = None if tag == self._in else self._in
        self._form = None if tag == "form" else self._form

    def handle_data(self, data):
        self.text += data
        if self._in == "button":
            self.buttons[-1].text += data
        elif self._in == "a":
            self.links[-1][1] += data

    def button(self, name):
        found = next((each for each in self.buttons if name in (each.label or each.text)), None)
        assert found, f"no button {name!r} in: {self}"
        return found

    @property
    def options(self):
        return [each.text[3:] for each in self.buttons if re.match(r"[A-Z]\) ", each.text)]


class Visitor:
    def __init__(self, url, transport=None):
        self.url, self.page = url, None
        self.http = httpx.Client(
            base_url=url, headers={"origin": url}, transport=transport, follow_redirects=True, trust_env=False,
            timeout=60, verify=False,
        )  # fmt: skip

    def _arrive(self, response):
        self.page = Page(response)
        return self.page

    def go(self, path):
        return self._arrive(self.http.get(path))

    def reload(self):
        return self.go(self.page.url)

    def follow(self, text):
        return self.go(next(address for address, shown in self.page.links if text in shown))

    def press(self, button, /, on=None, **typed):
        """`on` is a page that they opened earlier: another tab, or what the back button shows."""
        page = on or self.page
        pressed = page.button(button)
        assert typed.keys() <= pressed.form["fields"].keys(), f"no such box in: {page}"
        fields, address = pressed.form["fields"] | typed | pressed.sends, pressed.form.get("action", page.url)
        if pressed.form.get("method") != "post":
            return self._arrive(self.http.get(address, params=fields))
        return self._arrive(self.http.post(address, data=fields))

    def choose(self, option):
        return self.press(f"{chr(ord('A') + self.page.options.index(option))}) {option}")

    def upload(self, name, content):
        return self._arrive(self.http.post("/baralhos", files={"file": (name, content)}))


class Pages(httpx.BaseTransport):
    """The pages of an AppHarness."""

    def __init__(self, harness, **settings):
        self.context = Context(Site(URL), Settings(_env_file=None, web_url=URL, **settings), harness.runtime)
        self._harness, self._app = harness, httpx.ASGITransport(Starlette(routes=all_routes(self.context, Assets())))

    def visitor(self):
        return Visitor(URL, self)

    def handle_request(self, request):
        async def answer():
            request.read()
            response = await self._app.handle_async_request(request)
            body = b"".join([part async for part in response.stream])
            return httpx.Response(response.status_code, headers=response.headers, stream=httpx.ByteStream(body))

        response = self._harness.loop.run_until_complete(answer())
        self._harness.settle()
        return response
