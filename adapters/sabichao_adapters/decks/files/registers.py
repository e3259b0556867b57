"""Internal. Tables that hold records of something else: a class list, marks, a timetable, a bank statement."""

import re

from sabichao_adapters.decks.files.grid import Row, is_asking
from sabichao_adapters.decks.files.text import search_key

_WITHIN, _SAMPLE = 10, 200
_LABEL = re.compile(
    r"(?:nome|alun[oa]s?|estudantes?|matricula|turma|responsavel|nascimento|telefone|celular|e-?mail|endereco|cpf"
    r"|notas?|media|faltas|conceito|bimestre|horario|segunda|terca|quarta|data|carimbo|historico|lancamento|valor"
    r"|saldo|preco|quantidade|total)\b.{0,16}(?<![:_?])"
)
_ENGLISH_LABEL = re.compile(
    r"(?:name|student|grade|phone|e-?mail|address|date|timestamp|amount|balance|price|description)s?"
)
_DATE = re.compile(r"\d{1,4}[-/]\d\d?(?:[-/]\d{2,4})?(?: [\d:]+)?")
_MONEY = re.compile(r"[-+]?(?:R?\$ ?)?-?[\d.,]{1,15}[.,]\d\d(?: ?[CD])?")


def is_register(rows: list[Row]) -> bool:
    """By its header, or by a date and a sum in every row. One whose rows ask something never is."""
    sample = [filled for _, cells in rows[:_SAMPLE] if len(filled := [cell for cell in cells if cell]) > 1]
    at = next((at for at, cells in enumerate(sample[:_WITHIN]) if _is_header(cells, is_first=not at)), None)
    if not sample or any(any(map(is_asking, cells)) for cells in sample[0 if at is None else at + 1 :]):
        return False
    payments = sum(len(c) > 2 and bool(_DATE.fullmatch(c[0])) and any(map(_MONEY.fullmatch, c[1:])) for c in sample)
    return at is not None or 2 * payments > len(sample)


def _is_header(cells: list[str], is_first: bool) -> bool:
    """“name, nome” is a card of a vocabulary, so two columns must be the first row, and Portuguese."""
    names = [search_key(cell[:40]) for cell in cells]
    labels = sum(bool(_LABEL.fullmatch(name)) for name in names)
    if len(cells) == 2:
        return is_first and labels == 2 and names[0] != names[1]
    labels = max(labels, sum(bool(_ENGLISH_LABEL.fullmatch(name)) for name in names))
    dates = sum(bool(_DATE.fullmatch(name)) for name in names)
    return (labels > 1 and (is_first or labels > 2)) or (labels > 0 and dates > 1)
