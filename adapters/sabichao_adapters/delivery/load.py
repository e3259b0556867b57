"""How busy one worker's share of a platform's budget is: what to shed, and whether another match fits."""

import threading
from collections import deque
from enum import IntEnum

ROUND = 120.0  # Seconds over which demand is measured: about one round.
ROUND_MESSAGES = 11  # What a new match may need in that time, with one to spare for a six-player Enciclopédia.
FULLEST = 0.95  # Of the budget. Nearer to all of it, prompts queue for many seconds.
CROWDED = 0.5  # Of the budget. With receipts and edits on top of that, none is idle.
LONGEST_WAIT = 5.0  # Seconds, of a needed message.
WAIT_REMEMBERED = 10.0
SHED_COURTESIES, SHED_RECEIPTS, RESTORE = 1.0, 3.0, 0.5  # Seconds that the backlog would take to send.


class Shedding(IntEnum):
    NOTHING = 0
    COURTESIES = 1
    STALE_RECEIPTS = 2  # As well.


class Load:
    """The sender writes it on the event loop, and new matches ask it on the database's thread."""

    def __init__(self) -> None:
        self.shedding = Shedding.NOTHING
        self._needed: deque[float] = deque()  # When each went out.
        self._opened: dict[int, float] = {}  # By host, so that nobody fills the bot by opening lobbies over and over.
        self._late_at = float("-inf")
        self._lock = threading.Lock()

    def note_backlog(self, seconds: float) -> None:
        if seconds >= SHED_RECEIPTS:
            self.shedding = Shedding.STALE_RECEIPTS
        elif seconds >= SHED_COURTESIES:
            self.shedding = max(self.shedding, Shedding.COURTESIES)
        elif seconds < RESTORE:
            self.shedding = Shedding.NOTHING

    def note_needed(self, now: float, queued_for: float) -> None:
        """One went out, after waiting so long for the overall budget."""
        with self._lock:
            self._needed.append(now)
            self._forget(now)
            if queued_for > LONGEST_WAIT and self.shedding:
                self._late_at = now

    def is_crowded(self, now: float, per_second: float) -> bool:
        with self._lock:
            self._forget(now)
            return bool(self.shedding) or len(self._needed) > CROWDED * ROUND * per_second

    def admit(self, host: int, now: float, per_second: float) -> bool:
        """Keeps room for the match if it fits. That room shrinks as the match's own messages come to be measured."""
        with self._lock:
            self._forget(now)
            self._opened = {who: at for who, at in self._opened.items() if who != host and abs(now - at) < ROUND}
            young = sum(1 - abs(now - at) / ROUND for at in self._opened.values())
            demand = len(self._needed) + ROUND_MESSAGES * young
            if demand > FULLEST * ROUND * per_second or 0 <= now - self._late_at < WAIT_REMEMBERED:
                return False
            self._opened[host] = now
            return True

    def _forget(self, now: float) -> None:
        while self._needed and abs(now - self._needed[0]) > ROUND:
            self._needed.popleft()
