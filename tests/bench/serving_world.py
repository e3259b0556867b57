"""Databases of many matches. One match is really played; its rows are then copied with other ids."""

import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sabichao_adapters.chat import payloads
from sabichao_adapters.storage.database import Database
from sabichao_core.games.quiz.questions import OPTION
from tests.fakes.harness import AppHarness

NAMES = ["Ana", "Beto", "Cida", "Duda", "Edu", "Fabi"]
BLUFFS = [
    "um tipo de chapéu usado por pescadores do sul",
    "dança de roda das festas de junho no interior",
    "ferramenta antiga para medir o peso do ouro",
    "doce de mandioca servido em folha de bananeira",
    "apelido dado aos carteiros no tempo do império",
    "nó de marinheiro que se desfaz com um só puxão",
]
COPIED = (
    "person", "chat", "game_table", "game_match", "seat", "log_entry", "line", "posted", "seen", "met", "result",
    "live_message",
)  # fmt: skip
_STRIDE = 27_827_214_310_357  # Scatters the copies' ids, as real ones are.
_ACCOUNTS = 1000  # Room for one copy's chat ids and update ids.
_FINISHED_FROM = 1_000_000  # Copy numbers that no open match has.


def _copy_id(original, copy):
    return 2**52 + (original + copy % 2**17 * _STRIDE) % 2**52


def _chat_id(address, copy):
    number = int(address.partition(":")[2])
    return number + (1 if number > 0 else -1) * (copy + 1) * _ACCOUNTS


@dataclass
class Ballot:
    """An Enciclopédia vote that waits for its last player. The others may change their votes until then."""

    file: Path
    group: str
    voters: list  # Of (address, name).
    text: str
    buttons: list
    message_id: int

    def tap(self, copy, voter, choice):
        """A callback query as Telegram sends it, but for its id."""
        address, name = self.voters[voter]
        keys = [{"text": button.label, "callback_data": self._data(button, copy)} for button in self.buttons]
        message = {
            "message_id": self.message_id,
            "from": {"id": 7_000_000_001, "is_bot": True, "first_name": "Sabichão"},
            "chat": {"id": _chat_id(self.group, copy), "type": "group", "title": "Família"},
            "date": int(time.time()),
            "text": self.text,
            "reply_markup": {"inline_keyboard": [keys]},
        }
        person = {"id": _chat_id(address, copy), "is_bot": False, "first_name": name}
        return {"from": person, "chat_instance": str(copy), "message": message, "data": keys[choice]["callback_data"]}

    @staticmethod
    def _data(button, copy):
        move = payloads.read_move(button.data)
        return payloads.move(_copy_id(move.match, copy), move.token, move.verb, move.value)


def _buttons(sent, verb):
    return [button for button in sent.buttons if f":{verb}:" in (button.data or "")]


def _begin(file, request, people):
    harness = AppHarness(url=f"sqlite:///{file}")
    harness.now = time.time() - 3600
    players, group = [harness.person(name) for name in NAMES[:people]], harness.group()
    players[0].say(group, f"/novo {request}")
    lobby = group.last
    for player in players[1:]:
        player.tap(lobby, _buttons(lobby, "join")[0].label)
    players[0].tap(lobby, _buttons(lobby, "start")[0].label)
    return harness, players, group


def play_to_the_vote(file):
    harness, players, group = _begin(file, "enciclopedia lider=bot tempo=86400 intervalo=0", len(NAMES))
    with closing(harness):
        for player, bluff in zip(players, BLUFFS, strict=True):
            player.whisper(bluff)
        ballot = group.last
        buttons, voters = _buttons(ballot, "vote"), [player for player in players if player.name in ballot.text][:-1]
        for voter in voters:
            voter.tap(ballot, buttons[0].label)
        harness.wait(60)
    named = [(voter.address, voter.name) for voter in voters]
    return Ballot(file, group.place.address, named, ballot.text, buttons, int(ballot.id))


def play_to_the_end(file):
    """A short Relâmpago: three people, three questions."""
    harness, players, group = _begin(file, "relampago rodadas=3 tempo=20 intervalo=0", 3)
    with closing(harness):
        for _ in range(3):
            question = next(sent for sent in reversed(group.sent) if _buttons(sent, OPTION))
            for player, button in zip(players, _buttons(question, OPTION), strict=False):
                player.tap(question, button.label)
            harness.wait(20 if question is group.last else 0)
        assert harness.rows("SELECT 1 FROM game_match WHERE ended_at IS NOT NULL"), group
    return file


def build(file, ballot, open_matches, finished=None, finished_matches=0):
    Database(f"sqlite:///{file}", None).open().close()
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        for pragma in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -1000000"):
            db.execute(f"PRAGMA {pragma}")
        if finished_matches:
            _copy(db, finished, _FINISHED_FROM, finished_matches)
        _copy(db, ballot.file, 0, open_matches)
        db.execute("PRAGMA journal_mode = WAL")
    return file


def _copy(db, source, first, count):
    db.execute("ATTACH ? AS source", [str(source)])
    ids = [row[0] for table in COPIED[:4] for row in db.execute(f"SELECT id FROM source.{table}")]
    numbers = f"WITH RECURSIVE copies(n) AS (SELECT {first} UNION ALL SELECT n + 1 FROM copies LIMIT {count})"
    for table in COPIED:
        columns = [_copied(db, table, row[1], ids) for row in db.execute(f"PRAGMA source.table_info({table})")]
        db.execute(f"{numbers} INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN source.{table}")
    db.execute("DETACH source")


def _copied(db, table, column, ids):
    """The SQL for one column of copy number n."""

    def new_id(original):
        return f"({2**52} + ({original} + n % {2**17} * {_STRIDE}) % {2**52})"

    values = [row[0] for row in db.execute(f"SELECT {column} FROM source.{table}")]
    if any(value in ids for value in values):
        return new_id(column)
    if column == "address":
        number = "CAST(substr(address, instr(address, ':') + 1) AS INTEGER)"
        return f"'telegram:' || ({number} + (CASE WHEN {number} > 0 THEN 1 ELSE -1 END) * (n + 1) * {_ACCOUNTS})"
    if column == "platform":
        return "'telegram'"
    if table == "seen" and column == "key":
        return f"'telegram:7000000001:' || (10000000000 + n * {_ACCOUNTS} + key)"
    texts, sql = " ".join(map(str, values)), column
    for original in ids:
        for spelling, form in ((str(original), "%d"), (f"{original:x}", "%x")):
            if spelling in texts:
                sql = f"replace({sql}, '{spelling}', printf('{form}', {new_id(original)}))"
    return sql


def spread_deadlines(file, first, span):
    """Makes the open matches fall due one after another. Returns each one's deadline."""
    change = """UPDATE game_match SET due_at = :due, deadline = :due, state = json_set(state, '$.phase.deadline', :due,
    '$.phase.remind_at', NULL, '$.phase.refresh_at', NULL) WHERE id = :id"""
    with closing(sqlite3.connect(file)) as db, db:
        matches = [row[0] for row in db.execute("SELECT id FROM game_match WHERE ended_at IS NULL")]
        deadlines = {match: round(first + span * at / len(matches), 3) for at, match in enumerate(matches)}
        db.executemany(change, [{"id": match, "due": due} for match, due in deadlines.items()])
    return deadlines


def copy_to_postgres(file, url):
    import psycopg

    Database(url, None).open().close()
    with closing(sqlite3.connect(file)) as source, psycopg.connect(url) as target:
        for table in COPIED:
            with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)
        target.execute("ANALYZE")
