"""People who make some legal move in whatever match they find themselves, by its latest buttons."""

from sabichao_adapters.chat import payloads
from sabichao_adapters.chat.inbound import Tap
from sabichao_core.games.registry import GAMES
from sabichao_core.table.game import Typing
from sabichao_core.table.match import Stage
from tests.fakes.harness import Person


def look(harness, match_id):
    return harness.run(lambda uow: uow.matches.get(match_id))


def summary(match):
    """What must read the same in every later release."""
    board = GAMES[match.game].board(match)
    return {
        "game": match.game,
        "phase": match.phase.name if match.phase else None,
        "paused": match.pause is not None,
        "round": match.round,
        "awaited": match.awaited(),
        "points": [standing.points for standing in board.standings],
    }


def gather(harness):
    """A `Person` for everyone stored, by id, and a chat for every group."""
    for chat in harness.rows("SELECT address, title FROM chat WHERE title <> ''"):
        harness.group(chat.title, address=chat.address)
    rows = harness.rows("SELECT id, address, name FROM person")
    return {row.id: Person(harness, harness.platforms[0], row.address, row.name, started=True) for row in rows}


def _skip_pause(harness, match, chats):
    harness.now += 2  # Sooner than that, /seguir may have meant the last phase.
    chats[harness.run(lambda uow: uow.people.by_ids([match.host]))[match.host].address].whisper("/seguir")
    return look(harness, match.id).phases > match.phases or look(harness, match.id).stage is Stage.OVER


def move(harness, match, rng, chats):
    """One of those awaited types or taps. Says whether there was anything to do."""
    if not match.awaited():
        return _skip_pause(harness, match, chats)
    who = rng.choice(match.awaited())
    address = harness.run(lambda uow: uow.people.by_ids([who]))[who].address
    person = chats[address]
    harness.now += 0.001
    if GAMES[match.game].typing(match, who) is Typing.ANSWER:
        deck = harness.run(lambda uow: uow.decks.get(match.deck.id))
        truth = next((q.truth for q in deck.questions if q.id == match.asked[-1]), "não sei")
        knows = rng.random() < {"enciclopedia": 0.1, "nos": 0}.get(match.game, 0.7)
        person.whisper(truth if knows else f"{rng.choice(['talvez ', ''])}zubatufo {rng.randrange(99)}")
        return True
    home = harness.run(lambda uow: (uow.matches.get(match.id), uow.matches.table_of(match.id))[1])
    group = harness.platforms[0].chats[home.address, 0]
    offered = [
        (sent, button)
        for sent in person.chat.sent[-3:] + group.sent[-3:]
        for button in sent.buttons
        if (found := payloads.read_move(button.data)) and found.token == match.phase.token
    ]
    if offered:
        sent, button = rng.choice(offered)
        person.send(sent.chat, Tap(button.data, sent.id))
    return bool(offered)
