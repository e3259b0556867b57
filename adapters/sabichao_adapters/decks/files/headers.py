"""Internal. What a column's header, or a JSON or YAML key, says that it holds."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sabichao_adapters.decks.files.text import search_key, split_words

_ANSWER = "(?:respostas?|resp|answers?|ans|respuestas?)"
_OPTION = (
    "(?:alternativas?|alt|opcao|opcoes|options?|opt|op|choices?|alternatives?|escolhas?|letra|distra[ct]+or(?:e?s)?)"
)
_RIGHT = "(?:corret[ao]s?|cert[ao]s?|correct[ao]?|right)"
_WRONG = "(?:errad[ao]s?|incorret[ao]s?|falsas?|wrong|incorrect)"
_QUESTION = "(?:perguntas?|questao|questoes|questions?|preguntas?)"
_LABEL = r"(?: ?(?P<number>\d{1,2})| (?P<letter>[a-h]))?"

# The first match wins. Of several columns with one role, the highest rank is used.
_NAMES = [
    ("question", 2, rf"enunciados?|(?:texto|enunciado) d[ae] {_QUESTION}|{_QUESTION} (?:text|texto)"),
    ("question", 2, _QUESTION),
    ("question", 1, "q|p|prompt|frente|front|termo|term|afirmacao|afirmativa|statement"),
    ("answer", 3, rf"(?:(?:{_ANSWER}|{_OPTION}) )?{_RIGHT}|{_RIGHT} (?:{_ANSWER}|{_OPTION})(?: s| index| letter)?"),
    ("answer", 3, rf"gabarito|answer (?:key|index)|correct (?:index|letter)|indice (?:da )?(?:resposta )?{_RIGHT}"),
    ("answer", 2, rf"{_ANSWER}(?: s| completa| esperada| text)?|full answer"),
    ("answer", 1, "r|verso|back|definicao|definition|solucao|solution"),
    ("wrong", 2, rf"(?:(?:(?:{_ANSWER}|{_OPTION}) )?{_WRONG}(?: {_ANSWER}| {_OPTION})?|distra[ct]+or(?:e?s)?){_LABEL}"),
    ("accept", 2, rf"(?:(?:tambem |respostas? |outras )?aceit(?:[ao]s?|ar|aveis)|sinonimos?|variacoes){_LABEL}"),
    ("accept", 2, rf"(?:(?:also )?accept(?:ed|able)?(?: answers?)?|synonyms?|aliases|outras respostas){_LABEL}"),
    ("also_right", 2, rf"(?:tambem certa|also right){_LABEL}"),
    ("order", 2, rf"(?:na ordem|in order){_LABEL}"),
    ("bluffs", 2, rf"(?:blefes?|(?:house )?bluffs?){_LABEL}"),
    ("options", 2, rf"(?:{_OPTION}|{_ANSWER}|answer options?|opcao de resposta){_LABEL}"),
    ("options", 2, r"(?P<letter>[a-h])|[ar]? ?(?P<number>[1-8])"),
    ("subject", 2, "assuntos?|subjects?|materias?|disciplinas?"),
    ("subject", 1, "temas?|topics?|topicos?|categorias?|category|categories|theme|area"),
    ("difficulty", 2, "(?:nivel de )?dificuldade|difficulty(?: level)?|nivel|level"),
    ("key", 2, "key(?: passage)?|trecho(?: chave)?|chave"),
    ("card", 2, "card|carta"),
    ("buttons", 2, "needs options|buttons only|so com botoes"),
    ("explanation", 2, "explicacao|justificativa|(?:answer )?explanation"),
    ("seconds", 2, "tempo(?: limite| em segundos)?|segundos|time(?: limit| in seconds)|seconds"),
    ("kind", 2, "question type|tipo d[ae] (?:pergunta|questao)"),
    (
        "picture",
        2,
        "(?:(?:link|nome|arquivo) d[ae] )?(?:imagem|imagens|figuras?|fotos?)|(?:image|picture)s?(?: link| url| file)?",
    ),
    ("id", 2, "id"),
]
_PATTERNS = [(role, rank, re.compile(pattern)) for role, rank, pattern in _NAMES]
_REMARK = re.compile(r"\s[-–—]\s.*|\s*[(\[].*", re.DOTALL)  # As in Kahoot's “Question - max 120 characters”.
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_LONGEST = 150
LISTS = ("options", "wrong", "accept", "bluffs", "also_right", "order")


@dataclass(frozen=True, slots=True)
class Header:
    role: str
    rank: int = 2
    position: int | None = None  # Of “Option B” or “Wrong 2”. Without one, a cell may hold a whole list.


def read_header(text: str) -> Header | None:
    return _read_header(text) if len(text) <= _LONGEST else None


@lru_cache(maxsize=1024)
def _read_header(text: str) -> Header | None:
    bare = _REMARK.sub("", text)
    for spelling in (text, _CAMEL_CASE.sub(" ", text), bare, _CAMEL_CASE.sub(" ", bare)):
        name = " ".join(split_words(search_key(spelling)))
        for role, rank, pattern in _PATTERNS:
            if match := pattern.fullmatch(name):
                number, letter = match.groupdict().get("number"), match.groupdict().get("letter")
                return Header(role, rank, int(number) if number else ord(letter) - ord("a") + 1 if letter else None)
    return None
