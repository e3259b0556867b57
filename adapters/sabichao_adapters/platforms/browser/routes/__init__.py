"""Every address of the pages. A GET changes nothing."""

from functools import partial

from starlette.routing import BaseRoute, WebSocketRoute

from sabichao_adapters.platforms.browser.assets import Assets
from sabichao_adapters.platforms.browser.context import Context
from sabichao_adapters.platforms.browser.requests import Handler, route
from sabichao_adapters.platforms.browser.routes import (
    challenges,
    classroom,
    decks,
    homework,
    live,
    mini_app,
    questions,
    seats,
    tables,
)
from sabichao_core.app import copying


def all_routes(ctx: Context, assets: Assets) -> list[BaseRoute]:
    handlers: list[tuple[str, str, Handler]] = [
        ("GET", "/", tables.home),
        ("POST", "/mesas", tables.open_table),
        ("GET", f"/m/{copying.PREFIX}{{rest}}", questions.offer_copy),  # Every platform's link has a table's form.
        ("POST", f"/m/{copying.PREFIX}{{rest}}", questions.take_copy),
        ("GET", "/m/{code}", tables.show),
        ("GET", "/m/{code}/tv", partial(tables.show, screen=True)),
        ("GET", "/m/{code}/imagem/{picture}", tables.picture),
        ("POST", "/m/{code}/entrar", tables.join),
        ("POST", "/m/{code}/rir", tables.like),
        ("POST", "/m/{code}/jogada", live.post_move),
        ("GET", "/m/{code}/estado", live.poll),
        ("GET", "/m/{code}/tv/estado", partial(live.poll, screen=True)),
        ("GET", "/m/{code}/entrar", tables.back),  # A form's address, once a browser has restored its tab.
        ("GET", "/m/{code}/jogada", tables.back),
        ("GET", "/m/{code}/rir", tables.back),
        ("GET", "/m/{code}/levar", tables.back),
        ("GET", "/mesas", tables.home),
        ("POST", "/m/{code}/levar", seats.make_link),
        ("GET", "/s/{secret}", seats.offer_seat),
        ("POST", "/s/{secret}", seats.take_seat),
        ("GET", "/apagar", seats.ask_to_erase),
        ("POST", "/apagar", seats.erase),
        ("GET", "/baralhos", decks.show),
        ("POST", "/baralhos", decks.upload),
        ("GET", "/baralhos/modelo", decks.template),
        ("GET", "/baralhos/{deck}/planilha", decks.export),
        ("POST", "/baralhos/{deck}/apagar", decks.delete),
        ("GET", "/baralhos/{deck}", questions.show_deck),
        ("GET", "/baralhos/{deck}/perguntas/{handle}", questions.show_question),
        ("GET", "/baralhos/{deck}/perguntas/{handle}/imagem", questions.picture),
        ("POST", "/baralhos/{deck}/perguntas/{handle}", questions.mend),
        ("POST", "/baralhos/{deck}/perguntas/{handle}/apagar", questions.delete),
        ("POST", "/baralhos/{deck}/link", questions.share),
        ("POST", "/baralhos/{deck}/link/apagar", questions.withdraw),
        ("GET", "/resultados/{match}", decks.results),
        ("GET", "/baralhos/{deck}/desafio", homework.show),
        ("POST", "/baralhos/{deck}/desafio", homework.create),
        ("GET", "/diario", challenges.show_daily),
        ("POST", "/diario", challenges.play_daily),
        ("GET", "/d/{code}", challenges.show),
        ("POST", "/d/{code}", challenges.play),
        ("GET", "/d/{code}/imagem/{picture}", challenges.picture),
        ("POST", "/levar", seats.make_link_to_page),
        ("GET", "/levar", tables.home),
        ("GET", "/turma", classroom.show_all),
        ("GET", "/turma/notas", classroom.gradebook),
        ("GET", "/turma/{activity}", classroom.show),
        ("POST", "/turma/{activity}", classroom.change),
        ("GET", "/turma/{activity}/{number}", classroom.show),
        ("POST", "/turma/{activity}/{number}", classroom.change),
        ("GET", "/static/{name:path}", assets.serve),
    ]
    if ctx.settings.telegram_token:
        handlers += [("GET", "/app", mini_app.show), ("POST", "/app", mini_app.launch)]
    return [
        *(route(ctx, *each) for each in handlers),
        WebSocketRoute("/m/{code}/ws", partial(live.socket, ctx, False)),
        WebSocketRoute("/m/{code}/tv/ws", partial(live.socket, ctx, True)),
    ]
