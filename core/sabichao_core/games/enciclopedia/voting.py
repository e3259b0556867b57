"""Internal. The ballot, and both ways of voting."""

from collections import Counter

from sabichao_core.games.enciclopedia import likes
from sabichao_core.games.enciclopedia.events import Ballot
from sabichao_core.games.enciclopedia.state import VOTE, VOTE_TIME, Choice, State, captain, current, letter
from sabichao_core.games.enciclopedia.writing import ROBOTS_KNOW, house_bluffs
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Importance
from sabichao_core.table.match import Action, Person, Seat, SeatId
from sabichao_core.table.step import Step
from sabichao_core.words import index

LEAST_CHOICES, LEAST_CHOICES_WITH_BOT = 3, 4


def make_ballot(step: Step[State]) -> None:
    played = current(step)
    written = {s: text for s, text in played.answers.items() if s not in played.close and s not in played.struck}
    house = list(house_bluffs(played.question))
    step.rng.shuffle(house)
    house.sort(key=lambda text: text in played.lent.values())  # Whoever was lent one knows that it is false.
    key = played.key or played.question.truth
    truth, *evened = step.inputs.even_out(played.question, [key, *written.values(), *house], step.match.deck.language)
    choices = {_reading(truth): Choice(truth, true=True, typed=(key,))}
    for (seat, typed), text in zip(written.items(), evened, strict=False):
        same = choices.get(_reading(text), Choice(text))
        if not same.true and typed != played.question.truth:
            ways = tuple(dict.fromkeys((*same.typed, typed)))
            choices[_reading(text)] = Choice(same.text, (*same.authors, seat), typed=ways)
        elif seat != played.leader:
            played.close.append(seat)  # Word for word the truth, whatever the marks say.
    least = LEAST_CHOICES_WITH_BOT if played.leader is None else LEAST_CHOICES
    if played.decoy and played.leader not in played.answers:
        least = max(least, len(choices) + 1)
    for typed, text in zip(house, evened[len(written) :], strict=False):
        if len(choices) < least:
            choices.setdefault(_reading(text), Choice(text, typed=(typed,)))
    played.ballot = list(choices.values())
    step.rng.shuffle(played.ballot)


def _reading(text: str) -> str:
    """Answers that read the same share a letter. Accents and commas count, since they may change the meaning."""
    return " ".join(text.casefold().split()).rstrip(".!?…")


def is_open(step: Step[State]) -> bool:
    return step.options["voto"] == "aberto"


def voters(step: Step[State]) -> list[Seat]:
    played = current(step)
    if len(played.ballot) < 2:
        return []
    around = step.match.seats_after(played.leader or step.play.turn)
    return [seat for seat in around if seat.id != played.leader and seat.id not in played.close]


def open_voting(step: Step[State]) -> None:
    likes.close(step)
    if is_open(step):
        step.open_phase(VOTE, VOTE_TIME, [])
        return
    for seat in voters(step):
        if seat.robot:
            _robot_votes(step, seat)
    step.open_phase(VOTE, VOTE_TIME, [person for seat in voters(step) for person in seat.members])


def call_next_voter(step: Step[State]) -> bool:
    """In an open vote, gives the next seat its turn. Says whether there was one."""
    played = current(step)
    if not is_open(step):
        return False
    played.ballot_shown |= step.phase.deadline is not None or bool(played.member_votes)
    for seat in voters(step):
        if seat.id not in played.called:
            played.called.append(seat.id)
            if seat.robot:
                _robot_votes(step, seat)
            else:
                step.open_phase(VOTE, VOTE_TIME, seat.members, same_token=True)
                return True
    return False


def _robot_votes(step: Step[State], seat: Seat) -> None:
    played = current(step)
    knows = step.rng.random() < ROBOTS_KNOW
    wanted = [
        at for at, choice in enumerate(played.ballot) if (choice.true if knows else seat.id not in choice.authors)
    ]
    played.votes[seat.id] = step.rng.choice(wanted)


def ballot(step: Step[State]) -> Ballot:
    played, seats = current(step), step.match.seats
    return Ballot(
        played.question.text,
        tuple(choice.text for choice in played.ballot),
        tuple(person for seat in voters(step) for person in seat.members),
        tuple(step.match.awaited()),
        tuple(seat for seat in seats if seat.id in played.close),
        len(played.struck),
        is_open(step),
        tuple((seat, played.votes[seat.id]) for seat in voters(step) if is_open(step) and seat.id in played.votes),
        played.about,
    )


def show_ballot(step: Step[State], importance: Importance) -> None:
    event = ballot(step)
    step.tell(event, importance, calls=() if importance is Importance.MINOR else event.missing)


def prompt_vote(step: Step[State]) -> None:
    show_ballot(step, Importance.CHANGE if current(step).ballot_shown else Importance.NEWS)


def why_not(step: Step[State], seat: Seat, person: Person) -> Refused | None:
    """Why they may not vote now."""
    played = current(step)
    if seat not in voters(step):
        return Refused("leader-does-not-vote" if seat.id == played.leader else "close-does-not-vote")
    if is_open(step) and person in played.member_votes:
        return Refused("vote-is-cast")
    if is_open(step) and seat.id not in played.called:
        return Refused("not-your-turn")
    return None


def vote(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    chosen = index(action.value, len(played.ballot))
    if refusal := why_not(step, seat, person):
        raise refusal
    played.member_votes[person] = chosen
    played.votes[seat.id], backing = _plurality(step, seat)
    step.done(*(seat.members if 2 * backing > len(seat.members) else [person]))
    own = seat.id in played.ballot[chosen].authors
    if action.public and action.written is not None:  # The group reads the reply.
        step.reply("vote-noted")
    else:
        step.reply("voted-own" if own else "voted-open" if is_open(step) else "voted", letter=letter(chosen))


def _plurality(step: Step[State], seat: Seat) -> tuple[int, int]:
    """A team's vote and how many back it. Its captain breaks a tie; failing that, whoever voted first."""
    cast = current(step).member_votes
    counts = Counter(chosen for person, chosen in cast.items() if person in seat.members)
    captains = cast.get(captain(step.match, seat))
    return max(counts.items(), key=lambda item: (item[1], item[0] == captains))


def drop_votes(step: Step[State], person: Person, seat_id: SeatId) -> None:
    played, seat = current(step), step.match.seat(seat_id)
    played.member_votes.pop(person, None)
    played.votes.pop(seat_id, None)
    if seat and any(member in played.member_votes for member in seat.members):
        played.votes[seat_id] = _plurality(step, seat)[0]
