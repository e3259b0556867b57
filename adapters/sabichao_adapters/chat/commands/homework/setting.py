"""Setting homework: by typed options, or by buttons that go through each option's usual values."""

from collections.abc import Mapping

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.decks import buttons as of_decks
from sabichao_adapters.chat.commands.homework import panel
from sabichao_adapters.chat.commands.homework.buttons import button, labelled, on_tap
from sabichao_adapters.chat.context import UpdateContext
from sabichao_adapters.chat.messages import in_rows
from sabichao_core.app import decks
from sabichao_core.app.challenges import homework
from sabichao_core.challenge import options
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.remarks import Refused

_OFFERED = [option for option in options.HOMEWORK_OPTIONS if option.offered]
_DOUBLE_TAP = 30  # Seconds.
_LAST_SET = "homework-set"  # A memo.


def create(ctx: UpdateContext, deck: OwnDeck, chosen: Mapping[str, str]) -> None:
    challenge = homework.set_homework(ctx.app, ctx.caller, deck, chosen, ctx.say.language)
    if ctx.place.private:
        size, count = deck.info.size, len(challenge.questions)
        cut = ctx.say("homework-cut", size=size, count=count) if size > count and "perguntas" not in chosen else ""
        panel.show(ctx, challenge, markup.lines(ctx.say("homework-set"), cut))
    panel.invite(ctx, challenge)


@on_tap("decks")
def _choose_deck(ctx: UpdateContext, key: int, page: str) -> None:
    if not ctx.place.private:
        raise Refused("challenge-in-private")
    say, owned = ctx.say, ctx.app.uow.decks.owned(ctx.person.id)
    if not owned:
        ctx.reply(say("homework-no-decks"), ((of_decks.button(say, "template"),),), in_place=True)
        return
    shown = of_decks.page_of(len(owned), page)
    offered = [labelled(f"🗂 {deck.name}", "setup", deck.id) for deck in owned[shown]]
    if len(owned) > of_decks.PAGE:
        offered.append(button(say, "decks", 0, shown.stop // of_decks.PAGE, label="more"))
    ctx.reply(say("homework-which-deck"), in_rows([*offered, button(say, "list")], 1), in_place=True)


def _read_choices(digits: str) -> list[int]:
    """A digit for each option: the place of its value among those offered."""
    digits = digits or "0" * len(_OFFERED)
    if len(digits) != len(_OFFERED) or not (digits.isascii() and digits.isdigit()):
        raise Refused("button-unknown")
    return [int(digit) % len(option.offered) for digit, option in zip(digits, _OFFERED, strict=True)]


def _label(say: Words, name: str, value: str) -> str:
    shown = int(digits) if (digits := value.removesuffix("d")).isdigit() else value or "todas"
    return say.plain(f"homework-option-{name}", value=markup.literal(shown) if isinstance(shown, str) else shown)


@on_tap("setup")
def _set_up(ctx: UpdateContext, key: int, digits: str) -> None:
    deck, say, chosen = decks.own_in_private(ctx.app, ctx.caller, key), ctx.say, _read_choices(digits)
    toggles = []
    for at, option in enumerate(_OFFERED):
        after = [*chosen[:at], (chosen[at] + 1) % len(option.offered), *chosen[at + 1 :]]
        toggles.append(
            labelled(_label(say, option.name, option.offered[chosen[at]]), "setup", key, "".join(map(str, after)))
        )
    offered = [button(say, "create", key, "".join(map(str, chosen))), *toggles, button(say, "decks", label="back")]
    ctx.reply(say("homework-setup", name=deck.name, count=deck.info.size), in_rows(offered, 1), in_place=True)


@on_tap("create")
def _create(ctx: UpdateContext, key: int, digits: str) -> None:
    deck, people = decks.own_in_private(ctx.app, ctx.caller, key), ctx.app.uow.people
    last = people.memo(ctx.person.id, _LAST_SET)
    if last and last[:2] == [key, digits] and ctx.now - last[2] < _DOUBLE_TAP:
        raise Refused("challenge-just-set")
    values = {option.name: option.offered[at] for option, at in zip(_OFFERED, _read_choices(digits), strict=True)}
    create(ctx, deck, {name: value for name, value in values.items() if value})
    people.set_memo(ctx.person.id, _LAST_SET, [key, digits, ctx.now])


@of_decks.on_tap("homework")
def _from_the_deck(ctx: UpdateContext, key: int, more: str) -> None:
    _set_up(ctx, key, "")
