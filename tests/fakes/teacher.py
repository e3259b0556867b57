"""Someone who sends decks to an AppHarness."""

import io

import openpyxl

from sabichao_adapters.decks import care, documents, uploads


def csv(count=6, about="cor", start=1):
    rows = [f"Qual é a {about} número {n}?;certa{n};x{n};y{n}" for n in range(start, start + count)]
    return "\n".join(["Pergunta;Resposta;Errada 1;Errada 2", *rows]).encode()


def sheets(content):
    book = openpyxl.load_workbook(io.BytesIO(content))
    return {sheet.title: [list(row) for row in sheet.iter_rows(values_only=True)] for sheet in book}


def without_processes(monkeypatch):
    """Starting one takes longer than most tests."""

    async def here(function, *arguments):
        return function(*arguments)

    monkeypatch.setattr(uploads, "run_in_subprocess", here)
    monkeypatch.setattr(documents, "run_in_subprocess", here)
    monkeypatch.setattr(care, "run_in_subprocess", here)


def read_uploads(harness, worker=None):
    runtime = harness.runtime
    harness.loop.run_until_complete(
        uploads.read_waiting(harness.database, runtime.judge, runtime.platforms, worker or runtime.worker)
    )
    harness.settle()


def upload(person, name="Cores.csv", content=None):
    """Returns the bot's reply."""
    person.upload(name, csv() if content is None else content)
    read_uploads(person.harness)
    return person.chat.last


def paste(person, text):
    person.whisper(text)
    read_uploads(person.harness)
    return person.chat.last


def manage(person, name, label):
    """Taps a button of that deck's own menu."""
    person.whisper("/baralhos")
    person.tap(person.chat.last, name)
    return person.tap(person.chat.last, label)
