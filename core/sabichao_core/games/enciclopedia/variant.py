"""Internal. The hooks in which a variant of Enciclopédia may differ, with the printed game's answers to them."""

from sabichao_core.cards import Question, Verdict
from sabichao_core.games.enciclopedia.events import WriteNow
from sabichao_core.games.enciclopedia.state import State, current
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Event
from sabichao_core.table.game import Game
from sabichao_core.table.match import Seat, SeatId
from sabichao_core.table.step import Step

PEOPLE_FOR_A_LEADER = 3
SEATS_FOR_A_DECOY = (3, 4)
QUESTIONS_ON_A_CARD = 3


class Variant(Game[State]):
    def choose_leader(self, step: Step[State], able: list[Seat]) -> Seat | None:
        """`able` are the seats with someone present, beginning with the one whose turn it is. None is the bot."""
        enough = len(step.match.present()) >= PEOPLE_FOR_A_LEADER and len(able) > 1
        return able[0] if enough and step.options["lider"] != "bot" else None

    def about(self, step: Step[State], leader: Seat | None) -> Seat | None:
        """Whom the question is about. They see it first, and they alone write for the leader's seat."""
        return None

    def draw_card(self, step: Step[State], leader: Seat | None) -> tuple[Question, ...]:
        """Of several questions the leader picks one. With none the match ends."""
        return step.draw(count=QUESTIONS_ON_A_CARD if leader else 1, suits=lambda question: question.suits_bluffing)

    def leader_writes(self, step: Step[State], leader: Seat) -> bool:
        """Whether the leader also writes."""
        return len(step.match.seats) in SEATS_FOR_A_DECOY

    def ask_leader(self, step: Step[State], request: WriteNow) -> Event:
        """What a leader who writes is told. `request` asks for a decoy."""
        return request

    def check_leaders_text(self, step: Step[State], text: str) -> None:
        if step.inputs.long(current(step).question, text, step.match.deck.language) is Verdict.RIGHT:
            raise Refused("decoy-is-true")

    def before_marking(self, step: Step[State]) -> None:
        """Writing is over. It may change the round's answers, or its question and so its truth."""

    def points(self, step: Step[State], printed: dict[SeatId, int]) -> dict[SeatId, int]:
        """The round's points, given those by the printed rules."""
        return printed

    def winners(self, step: Step[State]) -> list[Seat]:
        """Asked after each round. With none the match goes on."""
        board = self.board(step.match)
        return board.leaders if board.standings and board.ranked[0].points >= step.options.number("casas") else []


def variant_of(step: Step[State]) -> Variant:
    assert isinstance(step.game, Variant)
    return step.game
