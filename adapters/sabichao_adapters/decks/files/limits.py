"""Internal. How large a user's deck may be. docs/deck-files.md states each of these."""

from sabichao_core.cards import MAX_ANSWER_LENGTH
from sabichao_core.ports.uploads import MAX_FILE_BYTES as MAX_FILE_BYTES
from sabichao_core.ports.uploads import MEGABYTE as MEGABYTE

MAX_QUESTIONS = 20_000

MAX_UNPACKED_BYTES = 50 * MEGABYTE
MAX_SHEETS = 50
MAX_COLUMNS = 100
MAX_ROWS = 25_000  # Filled rows, with room for titles and rows that are skipped.
MAX_CELLS = 500_000  # Filled ones.
MAX_VALUES = 1_000_000  # Of JSON, TOML or YAML.
MAX_DEPTH = 20
MAX_ELEMENTS = 600_000  # Of one XML part of a Word, OpenDocument or Moodle file.
MAX_XML_DEPTH = 60  # Word nests a text box in a table some thirty levels deep.
MAX_EXAM_LINES = 200_000  # Filled ones.
MAX_ALIASES = 1_000
# Longer cells are cut to one character more and never cleaned or split, so they fail every limit below.
MAX_CELL_LENGTH = 4_000

MAX_LENGTH = {
    "question": 2_000,
    "answer": 600,
    "wrong": 600,
    "explanation": 600,
    "accept": 200,
    "key": MAX_ANSWER_LENGTH,
    "bluffs": MAX_ANSWER_LENGTH,
    "subject": 60,
    "id": 64,
}
SECONDS = range(5, 601)  # A question's own time.
MAX_ITEMS = {"wrong": 5, "accept": 30, "bluffs": 10}

MAX_PIXELS = 50_000_000  # Of one picture, as its header states them.
MAX_FILE_PIXELS = 200_000_000  # That one file may have us decode, in pictures larger than we store.
MAX_JOINED = 4  # Pictures of one question, which become one.
PICTURE_SIDE, PICTURE_BYTES = 1280, 200_000  # The most of each that is stored.
