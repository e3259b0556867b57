import pytest

from sabichao_adapters.chat.closing import Closing
from sabichao_adapters.chat.messages import Button, Traits
from sabichao_adapters.chat.rendering import Mode
from sabichao_adapters.delivery.composing import ATTEMPTS_BEFORE_GOING_ALONE, MOST_CLOSING_ATTEMPTS, MOST_COPIES
from sabichao_adapters.delivery.load import Shedding
from tests.adapters.delivery.queued import PHASE, Scripted, parcel_of, queued

OK = ((Button("Ok", "ok"),),)


def test_news_travels_with_the_next_prompt_and_nothing_follows_buttons():
    outgoing = parcel_of(queued("a"), queued("b"), queued("c", OK), queued("d"))

    assert (outgoing.message.text, outgoing.message.buttons, len(outgoing.notices)) == ("a\n\nb\n\nc", OK, 3)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (queued("a"), queued("b", topic=2)),
        (queued("a"), queued("b", slot="ballot")),
        (queued("a", slot="ballot"), queued("b")),
        (queued("a" * 3000), queued("b" * 3000)),
        (queued("a", pieces_sent=1), queued("b")),
        (queued("a", attempts=ATTEMPTS_BEFORE_GOING_ALONE), queued("b")),
    ],
)
def test_what_cannot_share_a_message_waits_its_turn(first, second):
    outgoing = parcel_of(first, second)

    assert (outgoing.notices, outgoing.dropped) == ([first], [])


@pytest.mark.parametrize(
    "useless",
    [
        queued("of a past phase", phase=PHASE - 1),
        queued("of a match that was pruned", match=2),
        queued("an edit of nothing", slot="lobby", mode=Mode.EDIT),
        queued("damaged", body="{"),
        queued("from a later release", kind="unheard-of"),
    ],
)
def test_a_useless_message_is_dropped_and_holds_up_nothing(useless):
    outgoing = parcel_of(useless, queued("next", phase=PHASE))

    assert (outgoing.dropped, outgoing.message.text) == ([useless], "next")


def test_of_several_edits_only_the_last_is_made():
    edits = [queued(text, slot="lobby", mode=Mode.EDIT) for text in "abc"]

    outgoing = parcel_of(*edits, slots=["lobby"])

    assert (outgoing.message.text, outgoing.edit, outgoing.dropped) == ("c", "id of lobby", edits[:2])


def test_a_prompt_is_never_dropped_for_a_later_edit():
    prompt = queued("a", slot="ballot", mode=Mode.UPDATE, prompt=True)

    assert parcel_of(prompt, queued("b", slot="ballot", mode=Mode.UPDATE), slots=["ballot"]).notices == [prompt]


def test_without_edits_an_edit_is_skipped_and_an_update_is_sent_anew():
    notices = queued("a", slot="lobby", mode=Mode.EDIT), queued("b", slot="ballot", mode=Mode.UPDATE)

    outgoing = parcel_of(*notices, platform=Scripted(traits=Traits(edits=False)), slots=["lobby", "ballot"])

    assert (outgoing.message.text, outgoing.edit) == ("b", "")


def test_a_pile_of_identical_replies_shrinks_and_identical_news_does_not():
    assert len(parcel_of(*(queued("a", match=None) for _ in range(9))).notices) == MOST_COPIES
    assert len(parcel_of(*(queued("a") for _ in range(9))).notices) == 9


def closing_of(message_id, **fields):
    return queued(Closing(message_id, "closed"), match=None, slot=f"@{message_id}", mode=Mode.EDIT, **fields)


def test_a_closing_edit_waits_for_whatever_came_after_it():
    edit, question = closing_of("7"), queued("a question", OK)

    outgoing = parcel_of(edit, question)

    assert (outgoing.notices, outgoing.dropped) == ([question], [])
    assert (parcel_of(edit).edit, parcel_of(edit).message.text) == ("7", "closed")


def test_a_closing_edit_is_dropped_for_a_newer_edit_under_a_backlog_or_after_a_few_failures():
    edit, failing = closing_of("id of ballot"), closing_of("7", attempts=MOST_CLOSING_ATTEMPTS)

    assert parcel_of(edit, queued("b", slot="ballot", mode=Mode.UPDATE), slots=["ballot"]).dropped == [edit]
    assert parcel_of(edit, shedding=Shedding.COURTESIES).dropped == [edit]
    assert parcel_of(failing).dropped == [failing]
