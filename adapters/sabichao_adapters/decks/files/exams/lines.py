"""Internal. An exam's lines, and the labels that they may begin with."""

import re
from dataclasses import dataclass, replace

from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH, MAX_EXAM_LINES, MAX_QUESTIONS
from sabichao_adapters.decks.files.marks import BOLD, HIGHLIGHT, TICK
from sabichao_adapters.decks.files.problems import refusal
from sabichao_adapters.decks.files.text import tidy

NUMBER = re.compile(
    r"(?P<word>quest[aã]o|pergunta|question|exerc[ií]cio|item|q)\.? *(?:n[º°o]?\.? *)?(?P<a>\d{1,5})\b\s*[-–—.):]*\s*"
    r"|(?P<b>\d{1,5}) ?[ªº°a]?\.? *(?P<after>quest[aã]o|pergunta)\b\s*[-–—.):]*\s*"
    r"|[(\[]?(?P<c>\d{1,5})(?P<sign>[ªº°]? ?(?:[)\]]|[-–—.:](?!\d))|\t|(?<=0\d) )(?: ?[-–—)](?!\d))?\s*",
    re.IGNORECASE,
)
ASKING = re.compile(r"(?:p|q|pergunta|quest[aã]o|question) *(?::|\.:|\)| [-–] )\s*", re.IGNORECASE)
_ANSWER = (
    r"(?:resposta|alternativa|op[cç][aã]o) (?:correta|certa)|respostas corretas|correct answer|resposta|resp|gabarito"
    r"|answer|ans|correta|correct|solu[cç][aã]o|r"
)
ANSWER = re.compile(
    rf"(?:[-•] +)?(?:[✅✔→>] *)?[(\[]?(?:{_ANSWER})\.? *(?:[:=]|[-–—] )\s*|r(?:esp)?[.)] +(?=\S)"
    r"|(?:a )?(?:resposta|alternativa) (?:correta|certa) é (?:a )?(?=letra [a-h]\b)",
    re.IGNORECASE,
)
ANSWER_WITHIN = re.compile(r"(?<=\s)[(\[]?(?:Resposta(?: correta)?|RESPOSTA|Gabarito|Answer|ANSWER|Resp\.?|R) ?:")
EXPLANATION = re.compile(
    r"(?:[-•] +)?(?:explica[cç][aã]o|justificativa|coment[aá]rio|explanation|feedback) *:\s*", re.IGNORECASE
)
BOX = r"[(\[] {0,4}[)\]]|☐"
_LETTER = r"(?P<open>[(\[]?)(?P<letter>[a-hA-H])(?P<sign> ?[)\]]|\.\)|[.:](?=\s)| ?[-–—](?=\s)|(?= ?\( *[xX]? *\)))"
OPTION = re.compile(rf"(?:[-•] +)?(?:(?P<tick>{TICK})|{BOX})? *{_LETTER}(?: ?[-–] (?!\d))?\s*(?:(?:{BOX})\s*)?")
OPTION_WITHIN = re.compile(rf"(?<=\s){OPTION.pattern.removeprefix('(?:[-•] +)?').replace(')? *', ')? ?', 1)}")
BOXED = re.compile(rf"(?:^(?:[-•] +)?|(?<=\s))(?:{BOX}|(?P<tick>[(\[] ?[xX] ?[)\]]|[☑☒]))\s*")
_ASKS = re.compile(
    r"[?=]|__|\d ?[+×÷*^] ?\d|\d [-x/] \d|(?::|…|\.\.\.)$"
    r"|^\W*(?:qual|quais|quem|quant[oa]s?|quando|onde|como|o que|por ?que|what|which|who|how"
    r"|assinale|marque|julgue|calcule|resolva|determine|explique|justifique|cite|complete|responda|descreva|defina"
    r"|escreva|indique|identifique|comente|relacione|associe|compare|analise|observe|leia|considere|fale|diga|dê|faça"
    r"|desenhe|traduza|explain|describe|name|solve|find)\b",
    re.IGNORECASE,
)
_STARRED = re.compile(r"(?<![\w*)])(\*\*?)(?=[^\s*])([^*]+)(?<=\S)\1(?![\w*(])")
_HEADING_SIGNS = re.compile(r"#{1,6}\s+")
_RULE = re.compile(r"[-_=*—–. ]{3,}")
_BARE_LETTERS = re.compile("ABC(?:DE?)?")
_SPACES = re.compile(r" {3,}")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    styles: bytes = b""  # One for each character, if any has one.
    after_gap: bool = False

    def part(self, start: int, end: int | None = None) -> "Line":
        return Line(self.number, self.text[start:end].rstrip(), self.styles[start:end], self.after_gap and not start)

    @property
    def style(self) -> int:
        """What most of its letters and digits have."""
        styles = [style for char, style in zip(self.text, self.styles, strict=False) if char.isalnum()]
        return sum(bit for bit in (BOLD, HIGHLIGHT) if 2 * sum(bool(style & bit) for style in styles) > len(styles))


def sets_a_task(lines: list[Line]) -> bool:
    """A question, a gap or an order; not a topic or a note."""
    return any(_ASKS.search(line.text) for line in lines)


def styled_line(number: int, runs: list[tuple[str, int]], after_gap: bool) -> Line | None:
    """None for one that is blank, or only a rule to write on."""
    cleaned = [(_visible(text[: 2 * MAX_CELL_LENGTH]), style) for text, style in runs]
    whole = "".join(text for text, _ in cleaned)
    text = whole.strip()[: 2 * MAX_CELL_LENGTH]
    if not text or _RULE.fullmatch(text):
        return None
    styles = b"".join(bytes([style]) * len(text) for text, style in cleaned) if any(s for _, s in runs) else b""
    return Line(number, text, styles[len(whole) - len(whole.lstrip()) :], after_gap)


def text_lines(text: str) -> list[Line]:
    """Markdown's two stars and WhatsApp's one both count as bold."""
    lines: list[Line] = []
    for number, typed in enumerate(text.split("\n"), 1):
        if not (typed := typed.strip()[: 2 * MAX_CELL_LENGTH]):
            continue
        if signs := _HEADING_SIGNS.match(typed):
            typed = typed[signs.end() :]
        pieces = _STARRED.split(typed) if "*" in typed else [typed]
        runs = [(piece, BOLD if index % 3 else 0) for index, piece in enumerate(pieces) if piece and index % 3 != 1]
        if line := styled_line(number, runs, not lines or lines[-1].number < number - 1):
            lines.append(line)
        if len(lines) > MAX_EXAM_LINES:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
    return lines


def with_bare_letters_closed(lines: list[Line]) -> list[Line]:
    """“A Belém”, “B Natal”, “C Recife”, as ENEM prints its options. One such line alone is a sentence."""
    initials = "".join(line.text[0] if line.text[1:2] in (" ", "\t") else "." for line in lines)
    closed = list(lines)
    for run in _BARE_LETTERS.finditer(initials):
        found = lines[run.start() : run.end()]
        if not any(OPTION.match(line.text) for line in found):
            closed[run.start() : run.end()] = [
                replace(line, text=f"{line.text[0]}){line.text[1:]}", styles=line.styles[:1] + line.styles)
                for line in found
            ]
    return closed


def _visible(text: str) -> str:
    """Tabs and wide gaps stay, since they part the options on a line."""
    return _SPACES.sub("  ", "\t".join(tidy(f"|{piece}|")[1:-1] for piece in text.split("\t")))
