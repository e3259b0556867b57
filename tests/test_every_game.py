"""What holds for every registered game, at its least and most seats. Nothing here names a game, phase or event."""

import copy
import json
import re
from dataclasses import replace
from random import Random

import pytest

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import languages, words
from sabichao_adapters.chat.messages import Message, Traits
from sabichao_adapters.chat.rendering import RenderContext
from sabichao_adapters.chat.wording import render
from sabichao_adapters.storage import codec
from sabichao_core import Refused, Table
from sabichao_core.app.replay import replay
from sabichao_core.cards import DeckInfo
from sabichao_core.games.registry import GAMES
from sabichao_core.table import engine
from sabichao_core.table.events import Notice
from sabichao_core.table.facts import plain
from sabichao_core.table.match import Action, Stage
from sabichao_core.table.options import YES, Options
from sabichao_core.table.view import Views
from tests.fakes import early_secrets
from tests.fakes.early_secrets import leaks, samples
from tests.fakes.random_play import STRANGER, RandomPlay
from tests.fakes.table import LiteralJudge, deck_for

MOVES = 220
SIZES = [("least", 0), ("least", 1), ("some", 0), ("some", 1), ("some", 2), ("some", 3), ("most", 0)]


def setting(game, seats, seed):
    """How many people, and options that make a short match. The seeds go through each option's choices."""
    rng = Random(f"{game.name} {seats} {seed}")
    options = {
        o.name: o.choices[(seed >> at % 2) % len(o.choices)] for at, o in enumerate(game.own_options) if o.choices
    }
    options |= {
        o.name: sorted(filter(str.isdigit, o.offered), key=int)[: 1 + seed % 2][-1]
        for o in game.own_options
        if o.bounds and o.offered and not (o.choices and seed > 1)
    }
    least, most = game.seat_range(Options(game.options, options), DeckInfo.of(deck_for(game)))
    size = {"least": max(least, 1), "some": max(least, min(5, most)), "most": most}[seats]
    robots = rng.randrange(min(size, 3)) if seed else 0
    presenter = {"apresentador": YES} if seed == 3 else {}
    return size - robots + len(presenter), options | presenter | {"robos": str(robots)}


def random_match(game, seats, seed, moves=MOVES):
    play = RandomPlay(game, *setting(game, seats, seed), seed)
    for _ in range(moves):
        if play.state.stage is not Stage.OVER:
            play.move()
    return play


@pytest.fixture(
    scope="module",
    params=[(name, *size) for name in GAMES for size in SIZES],
    ids=lambda param: "-".join(map(str, param)),
)
def played(request):
    """Each step has also been saved, reloaded and worded, in one language or the other."""
    name, seats, seed = request.param
    play = random_match(GAMES[name], seats, seed)
    for _ in range(MOVES):
        if not play.stopped:
            play.let_time_pass()
    return play


def test_left_alone_it_ends_or_pauses(played):
    assert played.stopped


def test_it_replays_from_its_log(played):
    assert replay(map(codec.load_entry, played.log)) == played.state


def test_no_step_or_view_changes_an_earlier_state(played):
    halfway = len(played.moments) // 2
    assert replay(map(codec.load_entry, played.log[: halfway + 1])) == played.moments[halfway].match


def test_views_hold_only_what_json_does_and_a_screen_never_acts(played):
    for moment in samples(played):
        assert json.loads(json.dumps(list(moment.views.values()))) == list(moment.views.values())
        assert not any(moment.views[None][part] for part in ("own", "moves", "controls"))


def refusal(play, match, person, move, token=None):
    value = "qualquer coisa" if move["value"] is None else move["value"]
    step = play.attempt(match, Action(move["verb"], person, value, token))
    refused = step if isinstance(step, Refused) else step.refusal
    return refused and refused.reason


def test_a_move_is_accepted_from_those_whose_view_lists_it_and_from_nobody_else(played):
    for moment in samples(played):
        listed = {
            viewer: {(m["verb"], m["value"]) for m in view["moves"]} for viewer, view in moment.views.items() if viewer
        }
        anyones = sorted(set().union(*listed.values()), key=str)
        for viewer, own in listed.items():
            for verb, value in Random(viewer).sample(anyones, min(len(anyones), 8)):
                reason = refusal(
                    played, moment.match, viewer, {"verb": verb, "value": value}, moment.views[viewer]["token"]
                )
                assert (reason is None) == ((verb, value) in own), (viewer, verb, value, reason)


def test_whoever_is_awaited_has_a_move(played):
    for moment in played.moments:
        screen = moment.views[None]
        awaited = moment.views.keys() & screen["awaited"] if not screen["pause"] else ()
        assert all(moment.views[person]["moves"] for person in awaited)


def test_each_listed_control_is_accepted(played):
    for moment in list(samples(played))[::3]:
        for viewer, view in list(moment.views.items())[:5]:
            for control in view["controls"][:14]:
                reason = refusal(played, moment.match, viewer, control)
                assert reason is None or control["verb"] in ("void", "more-time", "option"), (viewer, control, reason)


def test_buttons_offer_nothing_that_the_view_lacks(played):
    for moment in played.moments:
        match, views = moment.match, Views(played.game, moment.match)
        for notice, message in moment.messages if match.phase and not match.pause else ():
            buttons = [payloads.read_move(button.data) for row in message.buttons for button in row]
            offered = {
                (b.verb, b.value)
                for b in buttons
                if b and b.token == match.phase.token and b.verb not in engine.CONTROL_VERBS
            }
            if offered and notice.phase in (0, match.phase.number):
                readers = [notice.to] if notice.to else [*played.people, STRANGER]
                theirs = [views.personal(reader) for reader in readers]
                assert offered <= {(m["verb"], m["value"]) for view in theirs for m in view["moves"] + view["controls"]}


def test_no_secret_is_shown_early(played):
    assert leaks(played) == []


@pytest.mark.parametrize(("seats", "seed"), SIZES[1:6])
@pytest.mark.parametrize("name", GAMES)
def test_taking_the_first_move_of_each_view_plays_it_to_the_end(name, seats, seed):
    game, now = GAMES[name], 0
    people, options = setting(game, seats, seed)
    table = Table(name, deck_for(game).questions, LiteralJudge(), host=1, now=now, options=options, seed=seed)
    truths, rng = {q.text: q.truth for q in deck_for(game).questions}, Random(seed)
    for person in range(2, people + 1):
        table.act(person, "join", now=now)
    table.act(1, "start", now=now)
    for turn in range(5000):
        if (screen := table.view())["stage"] == "over":
            break
        if screen["pause"]:
            table.act(1, "resume", now=now)
            continue
        if not screen["awaited"]:
            table.tick(now := table.deadline)
            continue
        view = table.view(screen["awaited"][0])
        move, truth = view["moves"][0], truths.get(view["facts"].get("question"))
        knows = truth and truth not in json.dumps(view["own"]) and rng.random() < 0.5
        typed = truth if knows else f"palpite {turn}"
        table.act(
            view["person"],
            move["verb"],
            typed if move["value"] is None else move["value"],
            now=now,
            token=view["token"],
        )
    ended = table.news()[-1].facts
    assert screen["stage"] == "over" and screen["ending"]["ending"] == "won" and screen["reveal"]
    assert screen["layout"] == plain(ended["board"]["layout"])
    assert [s["points"] for s in screen["standings"]] == sorted(
        (s["points"] for s in ended["board"]["standings"]), reverse=True
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.own_decks])
def test_its_lobby_is_worded_on_a_players_own_deck(name, language):
    deck = replace(DeckInfo.of(deck_for(GAMES[name])), own=True, name="Meu baralho", with_options=0, with_bluffs=0)
    (notice,) = engine.open_match(GAMES[name], engine.Opening(1, name, deck, 1, host=1), 0).notices
    assert "Meu baralho" in render(notice.event, RenderContext(words(language), Traits(), 0)).text


def leaky(game, secret):
    """The same game, with one more fact for all to see."""
    changed = copy.copy(game)
    changed.facts = lambda step: {**game.facts(step), "more": secret(step)}
    return changed


def truth_in_play(step):
    asked = step.match.asked[-1:]
    return [question.truth for question in deck_for(step.game).questions if question.id in asked]


def digest_of_the_state(step):
    """No secret's words, but it changes with every one of them."""
    return hash(json.dumps(json.loads(codec.dump_match(step.match))["play"]))


@pytest.mark.parametrize("name", GAMES)
def test_a_truth_planted_in_a_view_is_found(name):
    play = random_match(leaky(GAMES[name], truth_in_play), "some", 0, moves=30)
    question, _ = next(each for each in early_secrets.secret_moments(play) if each[1])
    assert {(None, question.truth.lower()), (STRANGER, question.truth.lower())} <= set(leaks(play))


@pytest.mark.parametrize("name", GAMES)
def test_a_truth_planted_in_a_message_is_found(name):
    play = random_match(GAMES[name], "some", 0, moves=30)
    question, moments = next(each for each in early_secrets.secret_moments(play) if each[1])
    moments[-1].messages.append((Notice(None), Message(question.truth)))
    assert leaks(play) == [(None, question.truth.lower())]


@pytest.mark.parametrize("name", GAMES)
def test_another_seats_text_planted_in_a_view_is_found(name):
    play = random_match(GAMES[name], "some", 0, moves=30)
    _, moments = next(each for each in early_secrets.secret_moments(play) if each[1])
    play.written[len(moments[0].match.asked)].add(("invento0z", 1))
    moments[0].views[STRANGER] = moments[0].views[STRANGER] | {"more": "invento0z"}
    assert list(early_secrets.in_the_words(play)) == [(STRANGER, "invento0z")]


@pytest.mark.parametrize("name", GAMES)
def test_a_flag_planted_on_the_true_choice_is_found(name):
    def choices(step):
        return [{"text": text, "true": text != "outra"} for text in (*truth_in_play(step), "outra")]

    assert (None, "the truth is flagged") in leaks(random_match(leaky(GAMES[name], choices), "some", 0, moves=30))


@pytest.mark.parametrize("search", ["of_the_right_option", "of_hidden_moves", "of_the_shuffle"])
def test_a_planted_secret_is_found_without_its_words(search):
    plays = (random_match(leaky(game, digest_of_the_state), "some", 0, moves=30) for game in GAMES.values())
    assert any(viewer is None for play in plays for viewer, _ in getattr(early_secrets, search)(play))


def test_the_signs_mean_one_thing_each(played):
    for reader, message in played.messages:
        text, labels = markup.plain(message.whole), " ".join(b.label for row in message.buttons for b in row)
        assert "✍️" not in text or (reader and message.ref)
        assert "🏆" not in text or message is played.messages[-1][1]
        assert bool(re.search("Entrar|Join", labels)) == bool(re.search("Começar|Start", labels))
        assert not re.search("Confirm", labels) or reader
