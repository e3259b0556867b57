"""Searches a random match for secrets shown too early. It knows no game, phase or kind of event.

A question is secret until it is revealed and nobody can answer it any more. Until then only the game's `insiders` may
know its truth or what other seats wrote. Each search yields the viewer, None for the table, and what gave it away.
"""

import json
import re
from collections import defaultdict
from dataclasses import replace
from itertools import combinations, groupby

from sabichao_adapters.chat import markup
from sabichao_adapters.storage import codec
from sabichao_core.remarks import Refused
from sabichao_core.table.game import ANSWER
from sabichao_core.table.match import Action, Stage
from sabichao_core.table.view import Views
from tests.fakes.random_play import STRANGER

TYPED = re.compile(r"invento\d+z")
TRUTHS = re.compile(r"(?:certa [a-z]+|verdade |explicação completa )\d+(?!\d| vez)")  # Of the made-up decks.


def leaks(play):
    searches = in_the_words, of_the_right_option, of_a_flagged_choice, of_hidden_moves, of_the_shuffle
    return [leak for search in searches for leak in search(play)]


def insiders(play, match):
    return set(play.game.insiders(play.game.read(match))) if match.stage is Stage.PLAYING and match.phase else set()


def mates(match, person):
    seat = match.seat_of(person) or match.former.get(person)
    return {person, *(seat.members if seat else ())}


def samples(play):
    """The first moments of each phase, and every seventh."""
    met = defaultdict(int)
    for at, moment in enumerate(play.moments):
        name = moment.match.phase and moment.match.phase.name
        met[name] += 1
        if met[name] <= 3 or at % 7 == 0:
            yield moment


def secret_moments(play):
    """Each question, with the moments from its asking for as long as it is secret."""
    for count, group in groupby(play.moments, lambda moment: len(moment.match.asked)):
        moments = [moment for moment in group if moment.match.stage is Stage.PLAYING]
        if count and moments:
            question = play.questions[moments[0].match.asked[-1]]
            revealed = (
                at for at, m in enumerate(moments) if m.match.reveal and m.match.reveal.question_id == question.id
            )
            answerable = [at + 1 for at, moment in enumerate(moments) if _answerers(play, moment, question)]
            yield question, moments[: max([next(revealed, len(moments)), *answerable])]


def _answerers(play, moment, question):
    return {
        viewer
        for viewer, view in moment.views.items()
        if any(move["verb"] == ANSWER or move["label"] == question.truth for move in view["moves"])
    } - insiders(play, moment.match)


def _readings(moment):
    for viewer, view in moment.views.items():
        yield viewer, json.dumps(view, ensure_ascii=False).lower()
    for notice, message in moment.messages:
        buttons = [f"{button.label} {button.data} {button.start}" for row in message.buttons for button in row]
        yield notice.to, " ".join([markup.plain(message.whole), *buttons]).lower()


def _choices(play, moment, written):
    """The sets of labels that someone is asked to choose among, unless their own seat wrote them all."""
    for viewer in moment.views.keys() - insiders(play, moment.match):
        labels = [move["label"].lower() for move in moment.views[viewer]["moves"] if move["label"]]
        theirs = {text.lower() for text, author in written if author in mates(moment.match, viewer)}
        if len(labels) > 1 and not set(labels) <= theirs:
            yield labels


def in_the_words(play):
    """A truth, or another seat's text, in a view or a message. A truth may stand as often as its rival choices."""
    owners = {found: q for q in play.cards.questions for found in TRUTHS.findall(f"{q.answer} {q.key}".lower())}
    secret = {id(moment): question for question, moments in secret_moments(play) for moment in moments}
    choices, have_known, before = defaultdict(dict), defaultdict(set), set()
    for moment in play.moments:
        match, question = moment.match, secret.get(id(moment))
        inside, written = insiders(play, match), play.written[len(match.asked)]
        offered, knew = choices[len(match.asked)], have_known[len(match.asked)]
        assert any(inside <= mates(match, person) for person in (match.host, *inside)), "too many insiders"
        if question:
            offered |= {label: labels for labels in _choices(play, moment, written) for label in labels}
            yield from (
                (viewer, "is asked what they were shown") for viewer in _answerers(play, moment, question) & knew
            )
        for viewer, text in _readings(moment):
            if viewer in inside and question and question.truth.lower() in TRUTHS.findall(text):
                knew.add(viewer)
            if viewer in inside | before:
                continue
            theirs = " ".join(said.lower() for said, author in written if author in mates(match, viewer))
            truths = TRUTHS.findall(text)
            for truth in set(truths) - set(TRUTHS.findall(theirs)):
                if owners[truth].id not in match.asked:
                    yield viewer, truth
                elif owners[truth] is question:
                    rivals = [text.count(label) for label in offered.get(truth, ()) if label != truth]
                    if truths.count(truth) > min(rivals, default=0):
                        yield viewer, truth
            if question:
                hidden = set(TYPED.findall(" ".join(said for said, _ in written)))
                hidden -= set(TYPED.findall(" ".join([theirs, *offered])))
                yield from ((viewer, said) for said in hidden & set(TYPED.findall(text)))
        before = inside


def of_the_right_option(play):
    """A view that would be different if the card gave another answer."""
    sampled = set(map(id, samples(play)))
    for question, moments in secret_moments(play):
        other = (*question.wrong, *question.bluffs)[0]

        def swap(stored, question=question, other=other):
            is_the_question = stored.get("id") == question.id and "answer" in stored
            return stored | {"answer": other, "key": stored["key"] and other} if is_the_question else stored

        for moment in (moment for moment in moments if id(moment) in sampled):
            swapped = json.dumps(json.loads(codec.dump_match(moment.match), object_hook=swap))
            views = Views(play.game, codec.load_match(play.game.name, codec.FORMAT, swapped))
            for viewer in moment.views.keys() - insiders(play, moment.match):
                if views.of(viewer) != moment.views[viewer]:
                    yield viewer, "the view depends on the answer"


def _lists_of_mappings(value):
    if isinstance(value, list) and len(value) > 1 and all(isinstance(item, dict) for item in value):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _lists_of_mappings(item)


def of_a_flagged_choice(play):
    """A list in a screen's view in which the truth's item differs from all others by more than words and numbers."""
    for question, moments in secret_moments(play):
        for items in (items for moment in moments for items in _lists_of_mappings(moment.views[None]["facts"])):
            flags = [{name: type(v) in (str, int) or bool(v) for name, v in item.items()} for item in items]
            for item, own in zip(items, flags, strict=True):
                if question.truth.lower() in (str(v).lower() for v in item.values()) and flags.count(own) == 1:
                    yield None, "the truth is flagged"


def _told(play, step):
    """With what anyone would be told on asking for the prompts and the board again."""
    again = [play.attempt(step.match, Action(verb, STRANGER)) for verb in ("show", "board")]
    notices = [notice for each in (step, *again) if not isinstance(each, Refused) for notice in each.notices]
    return [(notice.to, notice.event) for notice in notices]


def _differences(play, steps, viewers):
    """Those who were told the same of two possible steps must see the same after them."""
    outcomes = [(_told(play, step), Views(play.game, step.match)) for step in steps if not isinstance(step, Refused)]
    for one, other in combinations(outcomes, 2):
        for viewer in viewers:
            told = [[event for to, event in notices if to in (None, viewer)] for notices, _ in (one, other)]
            if told[0] == told[1] and one[1].of(viewer) != other[1].of(viewer):
                yield viewer


def of_hidden_moves(play):
    """A view that shows which move another seat made, when nobody told its viewer."""
    for moment in samples(play):
        match = moment.match
        person = next(
            (viewer for viewer in (*match.awaited(), *moment.views) if moment.views.get(viewer, {}).get("moves")), None
        )
        if person is None:
            continue
        truth = [play.questions[asked].truth for asked in match.asked[-1:]]
        viewers = moment.views.keys() - mates(match, person) - insiders(play, match)
        for verb, moves in groupby(moment.views[person]["moves"], lambda move: move["verb"]):
            values = [move["value"] for move in moves][:3]
            values = ["uma coisa", "outra coisa", *truth] if values == [None] else values
            steps = [play.attempt(match, Action(verb, person, value)) for value in values] if len(values) > 1 else []
            yield from (
                (viewer, f"the view depends on a hidden {verb}") for viewer in _differences(play, steps, viewers)
            )


def of_the_shuffle(play):
    """A screen or a stranger who is shown something of the deal, such as a hand, that the table was not told."""
    start = next(at for at, moment in enumerate(play.moments) if moment.match.stage is not Stage.LOBBY)
    lobby = play.moments[start - 1].match
    steps = [play.attempt(replace(lobby, seed=seed, starter=1), Action("start", 1)) for seed in range(6)]
    yield from ((viewer, "the view depends on the shuffle") for viewer in _differences(play, steps, (None, STRANGER)))
