"""Internal. The leader's pick, and everyone's secret answers."""

from dataclasses import replace

from sabichao_core.cards import MAX_ANSWER_LENGTH, Question
from sabichao_core.games.enciclopedia.events import Card, Picking, Stored, Suggestions, TeamTalk, WriteNow, Writing
from sabichao_core.games.enciclopedia.state import (
    PICK,
    PICK_TIME,
    WRITE,
    WRITE_TIME,
    Round,
    State,
    Suggestion,
    acting_leader,
    captain,
    current,
    leader_of,
)
from sabichao_core.games.enciclopedia.variant import variant_of
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Event, Importance
from sabichao_core.table.match import Action, Person, Seat, Tone
from sabichao_core.table.step import Step
from sabichao_core.words import index, number, typed_answer

MOST_TALK, LONGEST_TALK = 15, 300  # Messages from one person in a round, and characters in each.
TALK_KEPT = 8  # Of a team's messages, for views.
MOST_LIES = 3  # House bluffs lent to one seat in a match.
ROBOTS_KNOW = 0.25  # This share of the answers. Otherwise they guess, and may still hit the truth.


def house_bluffs(question: Question) -> tuple[str, ...]:
    """A quiz's wrong options make fair bluffs for its short answer."""
    return question.bluffs or (() if question.key else question.wrong)


def draw_card(step: Step[State]) -> None:
    match, play, variant = step.match, step.play, variant_of(step)
    able = [seat for seat in match.seats_after(play.turn - 1) if match.present(seat)]
    leader = variant.choose_leader(step, able)
    card = variant.draw_card(step, leader)
    if not card:
        match.round -= 1
        step.finish(step.game.board(match).leaders)
        return
    if leader and leader.id != play.turn:
        play.turn, play.cancellations = leader.id, 0
    decoy = leader is not None and variant.leader_writes(step, leader)
    play.round = Round(leader.id if leader else None, card, decoy, about=variant.about(step, leader))
    step.open_phase(PICK, PICK_TIME, acting_leader(step) if len(card) > 1 or play.round.about else [])


def prompt_pick(step: Step[State]) -> None:
    if leader := leader_of(step):
        step.tell(Picking(step.match.round, leader))
        step.whisper(leader.members, Card(tuple((q.text, q.answer) for q in current(step).card)))


def pick(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    if seat.id != played.leader:
        raise Refused("leader-only")
    played.card = (played.card[index(action.value, len(played.card))],)
    step.done(*seat.members)
    step.reply("picked")


def writers(step: Step[State]) -> list[Seat]:
    played = current(step)
    return [seat for seat in step.match.seats if seat.id != played.leader or played.decoy]


def writing_members(step: Step[State], seat: Seat) -> tuple[Person, ...]:
    played = current(step)
    if seat.id != played.leader:
        return seat.members
    return () if not played.decoy else played.about.members if played.about else seat.members


def _chief(step: Step[State], seat: Seat) -> Person:
    return acting_leader(step)[0] if seat.id == current(step).leader else captain(step.match, seat)


def open_writing(step: Step[State]) -> None:
    played = current(step)
    played.card = (step.rng.choice(played.card),)
    step.ask(played.question)
    bluffs = list(house_bluffs(played.question))
    step.rng.shuffle(bluffs)
    for turn, robot in enumerate(seat for seat in writers(step) if seat.robot):
        if bluffs:
            played.answers[robot.id] = bluffs[turn % len(bluffs)]
        elif played.question.truth and step.rng.random() < ROBOTS_KNOW:  # With no bluffs, it writes what it knows.
            played.answers[robot.id] = played.question.truth
    step.open_phase(WRITE, WRITE_TIME, [_chief(step, seat) for seat in writers(step) if seat.members])


def show_writing(step: Step[State], importance: Importance = Importance.NEWS) -> None:
    match, played = step.match, current(step)
    people = tuple(person for seat in match.seats for person in writing_members(step, seat))
    event = Writing(match.round, played.question.text, leader_of(step), people, tuple(match.awaited()))
    step.tell(replace(event, picture=played.question.picture, about=played.about), importance)


def prompt_writing(step: Step[State]) -> None:
    played = current(step)
    show_writing(step)
    for seat in writers(step):
        if seat.members:
            request = _request(step, seat, _chief(step, seat), played.answers.get(seat.id, ""))
            step.whisper(writing_members(step, seat), request)
        if played.suggestions.get(seat.id):
            step.whisper(seat.members, _suggestions(step, seat))


def _request(step: Step[State], seat: Seat, chief: Person, written: str) -> Event:
    played = current(step)
    request = WriteNow(played.question.text, "", chief if len(writing_members(step, seat)) > 1 else None, written)
    request = replace(request, picture=played.question.picture, lies=lies_left(step, seat), about=played.about)
    if seat.id != played.leader:
        return request
    return variant_of(step).ask_leader(step, replace(request, truth=played.question.truth))


def write(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    if person not in writing_members(step, seat):
        raise Refused("leader-does-not-write")
    if action.public:
        raise Refused("answer-in-private")
    text = typed_answer(action.value, MAX_ANSWER_LENGTH)
    if action.tone is not Tone.ANSWER and not (_is_alone(step, seat) and action.tone is Tone.QUESTION):
        raise Refused("maybe-small-talk")
    if seat.id == played.leader:
        variant_of(step).check_leaders_text(step, text)
    _submit(step, seat, person, text)


def _is_alone(step: Step[State], seat: Seat) -> bool:
    return sum(map(step.match.is_present, writing_members(step, seat))) == 1


def _writes_the_truth(step: Step[State], seat: Seat) -> bool:
    return seat.id == current(step).leader and current(step).about is not None


def lies_left(step: Step[State], seat: Seat) -> int:
    """0 also where the card has none to lend."""
    if _writes_the_truth(step, seat) or not house_bluffs(current(step).question):
        return 0
    return MOST_LIES - step.play.lies.get(seat.id, 0)


def has_written(step: Step[State], seat: Seat, person: Person) -> bool:
    suggestions = current(step).suggestions.get(seat.id)
    return any(s.person == person for s in suggestions) if suggestions else seat.id in current(step).answers


def may_borrow(step: Step[State], seat: Seat, person: Person) -> bool:
    return not has_written(step, seat, person) and (seat.id in current(step).lent or lies_left(step, seat) > 0)


def borrow(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    """A seat is lent one a round, so nobody gets to read the house's others. A stray tap replaces no answer."""
    played, bluffs = current(step), list(house_bluffs(current(step).question))
    if person not in writing_members(step, seat):
        raise Refused("leader-does-not-write")
    if _writes_the_truth(step, seat):
        raise Refused("only-you-know")
    if has_written(step, seat, person):
        raise Refused("written-already")
    if not may_borrow(step, seat, person):
        raise Refused("no-lies-left", most=MOST_LIES) if bluffs else Refused("no-house-bluffs")
    if seat.id not in played.lent:
        step.rng.shuffle(bluffs)
        played.lent[seat.id] = min(bluffs, key=[*played.answers.values(), *played.lent.values()].count)
        step.play.lies[seat.id] = step.play.lies.get(seat.id, 0) + 1
    _submit(step, seat, person, played.lent[seat.id])
    step.reply("lie-lent")


def _submit(step: Step[State], seat: Seat, person: Person, text: str) -> None:
    played = current(step)
    if _is_alone(step, seat):
        _settle(step, seat, Suggestion(person, text))
        played.suggestions.pop(seat.id, None)
        step.done(*seat.members)
        lies = lies_left(step, seat) if played.borrowed(seat.id) else None
        step.whisper([person], Stored(played.question.text, text, lies, played.about))
        return
    others = [s for s in played.suggestions.get(seat.id, []) if s.person != person]
    played.suggestions[seat.id] = [*others, Suggestion(person, text)]
    if chooses(step, seat, person):
        _choose(step, seat, Suggestion(person, text))
    elif seat.id not in played.picked:
        _settle(step, seat, Suggestion(person, text))
    _show_suggestions(step, seat, person)


def _settle(step: Step[State], seat: Seat, suggestion: Suggestion) -> None:
    current(step).answers[seat.id] = suggestion.text
    if seat.team:
        current(step).writers[seat.id] = suggestion.person


def chooses(step: Step[State], seat: Seat, person: Person) -> bool:
    return person == captain(step.match, seat) or person in step.phase.waiting


def _choose(step: Step[State], seat: Seat, suggestion: Suggestion) -> None:
    _settle(step, seat, suggestion)
    current(step).picked.append(seat.id)
    step.done(*seat.members)


def talk(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played, mates = current(step), [member for member in seat.members if member != person]
    if not mates or action.public:
        raise Refused("not-now")
    if played.talked.get(person, 0) >= MOST_TALK:
        raise Refused("talked-enough", most=MOST_TALK)
    text = typed_answer(action.value, LONGEST_TALK)
    step.whisper(mates, TeamTalk(person, text))
    played.talk[seat.id] = (*played.talk.get(seat.id, ()), Suggestion(person, text))[-TALK_KEPT:]
    played.talked[person] = played.talked.get(person, 0) + 1


def choose_suggestion(step: Step[State], seat: Seat, person: Person, action: Action) -> None:
    played = current(step)
    chosen = next((s for s in played.suggestions.get(seat.id, []) if s.person == number(action.value)), None)
    if chosen is None:
        raise Refused("no-such-choice")
    if not chooses(step, seat, person):
        raise Refused("captain-only")
    _choose(step, seat, chosen)
    step.reply("team-answer-chosen")
    _show_suggestions(step, seat, None)


def _suggestions(step: Step[State], seat: Seat) -> Suggestions:
    played, chief = current(step), captain(step.match, seat)
    return Suggestions(
        played.question.text,
        tuple(played.suggestions[seat.id]),
        played.answers[seat.id],
        chief,
        seat.id in played.picked,
        played.about,
    )


def drop_suggestion(step: Step[State], seat: Seat, person: Person) -> None:
    """A leaver's words stand for the team only if its captain chose them."""
    played = current(step)
    before = played.suggestions.get(seat.id, [])
    played.suggestions[seat.id] = kept = [s for s in before if s.person != person]
    if kept != before and seat.id not in played.picked:
        if kept:
            _settle(step, seat, kept[-1])
        else:
            del played.answers[seat.id]


def call_new_captain(step: Step[State], seat: Seat, heir: Person) -> None:
    played = current(step)
    if played.suggestions[seat.id]:
        _show_suggestions(step, seat, heir)
    else:
        step.whisper([heir], _request(step, seat, heir, ""))


def _show_suggestions(step: Step[State], seat: Seat, author: Person | None) -> None:
    event = _suggestions(step, seat)
    for member in seat.members:
        importance = (
            Importance.NEWS
            if member == author
            else Importance.CHANGE
            if member == event.captain and author
            else Importance.MINOR
        )
        step.whisper([member], event, importance)
