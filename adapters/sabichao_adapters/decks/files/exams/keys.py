"""Internal. The answer key that follows an exam's questions."""

import re

from sabichao_adapters.decks.files.exams.lines import ANSWER, ANSWER_WITHIN, NUMBER, OPTION, Line

_HEADING = re.compile(
    r"(?:gabarito|respostas|chave de (?:respostas|corre[cç][aã]o)|folha de respostas|answer key|answers|key)\b"
    r"(?:[^:]{0,50}:| (?:comentad|oficial)[^:]{0,60}$|[^\d:]{0,50}$|[-–— ]*)\s*",
    re.IGNORECASE,
)
_VALUE = r"(?:certo|errado|verdadeiro|falso|true|false|anulada|[a-hvt](?: ?(?:,|/| e | and ) ?[a-h]\b)*)"
_PAIR = re.compile(
    rf"(?:(?:quest[aã]o|question|q) ?)?(\d{{1,5}})[ªº]?[-–—.):=\s(]{{0,6}}(?:letra )?({_VALUE})\b\)?[-–—,;.|/\s]*",
    re.IGNORECASE,
)
_OF_ONE = re.compile(r"(?:resposta|gabarito) da quest[aã]o (\d{1,5}) *(?:[-–:=]\s*|$)", re.IGNORECASE)
_CELLS = re.compile(r"[-–,;|\s]+")
_ROW_NAME = re.compile(r"(?:quest\w+|respostas?|gabarito|alternativas?|answers?|n[º°])[:\s]+", re.IGNORECASE)
_ONE_VALUE = re.compile(_VALUE, re.IGNORECASE)
Key = list[tuple[int, str]]


def read_key(lines: list[Line], start: int, numbers: list[int | None], known: set[int]) -> tuple[Key, int] | None:
    """If a key to the questions so numbered begins at this line: the key, and the index of the line after it.

    `known` is `in_order(numbers)` as a set, which the caller keeps so that each heading does not cost a pass.
    """
    last = numbers[-1] or len(numbers)
    if (of_one := _OF_ONE.match(lines[start].text)) and int(of_one[1]) > last:
        return None
    heading = None if of_one else _HEADING.match(lines[start].text)
    first = lines[start].text[heading.end() :] if heading else lines[start].text
    pairs = _pairs(first)
    if not heading and not of_one and not (pairs and pairs[0][0] == (numbers[0] or 1)):
        return None
    if heading and first and not pairs and not _list(first):
        values = _cells(first)  # “Gabarito: A, C, B”
        is_whole = len(values) == len(numbers) > 2 and all(map(_ONE_VALUE.fullmatch, values))
        is_whole = is_whole and start + 1 == len(lines) and not any(ANSWER.match(line.text) for line in lines[:start])
        return (list(zip(in_order(numbers), values, strict=True)), start + 1) if is_whole else None
    key: Key = []
    answered, across, end = set[int](), list[str](), start
    for index in range(start, len(lines)):
        text = _without_bars(lines[index].text) if index > start else first
        cells, label = _cells(text), NUMBER.match(text)
        if of_one := _OF_ONE.match(text):
            if int(of_one[1]) > last:  # Its question lies between, and is still to be read.
                break
            below = "".join(
                line.text for line in lines[index + 1 : index + 2] if _ONE_VALUE.fullmatch(_bare(line.text))
            )
            key.append((int(of_one[1]), _bare(text[of_one.end() :] or below)))
            answered.add(int(of_one[1]))
        elif len(cells) > 2 and _counts_up(cells):  # “1 - 2 - 3” is no list of answers.
            across = cells
        elif found := _pairs(text) or _list(text):
            key += found
        elif len(cells) > 1 and all(cell.isdecimal() and len(cell) < 6 for cell in cells) and not _is_one_answer(text):
            across = cells
        elif across and len(cells) == len(across):
            key += zip(map(int, across), cells, strict=True)
            across = []
        elif label and (number := int(label["a"] or label["b"] or label["c"])) in known and number not in answered:
            if index + 1 < len(lines) and OPTION.match(lines[index + 1].text):  # The next part's first question.
                break
            answered.add(number)
            key.append((number, _answer_in(text[label.end() :], lines[index + 1 : index + 2])))
        elif label or (not key and index > start + 2):
            break
        else:
            continue
        end = index + 1
    return (key, end) if key else None


def in_order(numbers: list[int | None]) -> list[int]:
    return [place if number is None else number for place, number in enumerate(numbers, 1)]


def _without_bars(text: str) -> str:
    """A row of a Markdown table, without the comment that may follow its number and letter."""
    if text[0] != "|" or text[-1] != "|":
        return text
    cells = [cell.strip() for cell in text[1:-1].split("|")]
    whole, start = "\t".join(cells).strip(), "\t".join(cells[:2])
    return start if _pairs(start) and not _pairs(whole) else whole


def _bare(answer: str) -> str:
    return answer.removeprefix("[").removesuffix("]")


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 6]
    return bool(numbers) and numbers == list(range(numbers[0], numbers[0] + len(cells)))


def _is_one_answer(text: str) -> bool:
    """“3 - 1822” is one answer, and “1 2 3” a table's row of numbers."""
    cells = _cells(text)
    return len(cells) == 2 and (int(cells[1]) != int(cells[0]) + 1 or "-" in text)


def _answer_in(text: str, following: list[Line]) -> str:
    if within := ANSWER_WITHIN.search(f" {text}"):
        return text[within.end() - 1 :].strip()
    if following and (answer := ANSWER.match(following[0].text)):
        return following[0].text[answer.end() :]
    return "" if text.endswith("?") else text


def _cells(text: str) -> list[str]:
    name = _ROW_NAME.match(text)
    return [cell for cell in _CELLS.split(text[name.end() if name else 0 :].rstrip(".")) if cell]


def _pairs(text: str) -> Key:
    """“1-A 2-B”, if the line holds nothing else."""
    pairs, at = [], 0
    while pair := _PAIR.match(text, at):
        pairs.append((int(pair[1]), pair[2]))
        at = pair.end()
    return pairs if at == len(text) else []


def _list(text: str) -> Key:
    """“1) Belém; 2) Deodoro”"""
    before, *rest = re.split(r"(?:^|[,;]? )(\d{1,5})(?:\) ?|\. | ?[-–] ?(?=\D))", text)
    numbers = [int(number) for number in rest[::2]]
    if before or len(numbers) < 2 or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return []
    return list(zip(numbers, rest[1::2], strict=True))
