"""Internal. `sabichao deck show` and `sabichao deck check`."""

import sys
from typing import Annotated

import typer

app = typer.Typer(help="Show or check a deck.", no_args_is_help=True)

DeckName = Annotated[str, typer.Argument(help="A file, or a built-in deck such as pt/master or en/enciclopedia.")]
Language = Annotated[str, typer.Option("--lang", help="The language of the problems: en or pt.")]


@app.command()
def show(deck: DeckName, language: Language = "en") -> None:
    """Print a JSON line for each question. Skipped rows and notes go to standard error."""
    from sabichao_adapters.decks.files import load_deck
    from sabichao_adapters.decks.files.jsonlines import json_line
    from sabichao_adapters.decks.files.problems import words

    loaded, reading = load_deck(deck, language)
    for question in loaded.questions:
        print(json_line(question))
    if reading:
        for kind, problems in (("skipped", reading.skipped), ("note", reading.notes)):
            for problem in problems:
                print(words(language, kind), problem.text(language), file=sys.stderr)


@app.command()
def check(deck: DeckName, language: Language = "en") -> None:
    """Print every problem with its row and cause, and exit with 1 if there is one."""
    from sabichao_adapters.decks.checks import check_builtin, check_own
    from sabichao_adapters.decks.checks.balance import MAX_CLASSIFIER_PERCENT, classifier_percent
    from sabichao_adapters.decks.files import builtin_names, load_deck
    from sabichao_adapters.decks.files.builtin import builtin_entries
    from sabichao_adapters.decks.files.problems import words
    from sabichao_adapters.judge import FairJudge

    reading = None if deck in builtin_names() else load_deck(deck, language)[1]
    if reading is None:
        entries = list(builtin_entries(deck))
        count, problems = len(entries), check_builtin(deck, entries, FairJudge())
        percent = classifier_percent([entry for _, entry in entries if not isinstance(entry, str)])
        if percent is not None:
            figure = f"{percent:.1f}".replace(".", words(language, "decimal-mark"))
            print(words(language, "classified", percent=figure, limit=MAX_CLASSIFIER_PERCENT), file=sys.stderr)
    else:
        count, problems = len(reading.questions), check_own(reading, FairJudge())
        for note in reading.notes:
            if note not in problems:
                print(words(language, "note"), note.text(language), file=sys.stderr)
    for problem in problems:
        print(problem.text(language))
    print(words(language, "checked", count=count, problems=len(problems)), file=sys.stderr)
    raise typer.Exit(1 if problems else 0)
