import pytest

from sabichao_adapters.boards.names import initials
from sabichao_adapters.boards.specs import PadRow, Pawn, Ring, ScorePad, Token, Track
from sabichao_adapters.boards.text import lines
from tests.adapters.boards.samples import BOARDS, SUBJECTS


def test_a_bar_is_empty_only_at_the_start_and_full_only_at_the_end():
    pawns = (Pawn("Ana", 0), Pawn("Bia", 1), Pawn("Caio", 59), Pawn("Davi", 62))
    assert lines(Track("Corrida", 60, pawns)) == [
        "Corrida",
        "▰▰▰▰▰▰▰▰▰▰ Davi 62/60",
        "▰▰▰▰▰▰▰▰▰▱ Caio 59/60",
        "▰▱▱▱▱▱▱▱▱▱ Bia 1/60",
        "▱▱▱▱▱▱▱▱▱▱ Ana 0/60",
    ]


def test_a_pad_lists_only_the_columns_that_scored():
    pad = ScorePad("", ("AR", "GE", "V"), (PadRow("Ana", (2, 0, 1), 3), PadRow("Bia", (0,), 0)), goal="Meta: 5")
    assert lines(pad) == ["Meta: 5", "▸ Ana: 3 (AR 2 · V 1)", "▸ Bia: 0"]


def test_rounds_on_one_subject_are_added_up():
    assert lines(ScorePad("", ("V", "GE", "V"), (PadRow("Ana", (2, 1, 2), 5),))) == ["▸ Ana: 5 (V 4 · GE 1)"]


def test_a_ring_shows_the_way_left_and_each_pile_from_the_top():
    tokens = (Token(0, "Ana", 3, 5), Token(5, "Bia", 3, 5, 1), Token(8, "Ana", 2), Token(1, "Caio", 3, home=True))
    assert lines(Ring("", SUBJECTS, tokens)) == [
        "▰▰▰▰ ▰▰▰▰▰▰▰▰▰ Caio (CI) ★",
        "▰▰▰▰ ▰▰▰▰▰▰▰▰▱ Bia (GE) ◎GE",
        "▰▰▰▰ ▰▰▰▰▱▱▱▱▱ Ana (AR) ◎GE",
        "▰▰▱▱ ▱▱▱▱▱▱▱▱▱ Ana (V)",
        "◎GE: ↑ Bia / Ana ↓",
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🏆 Ana ❓", "Ana"),
        ("✍️", "#1"),
        ("a\nA) b", "a A) b"),
        ("\u202eLia", "Lia"),
        ("علي", "\u2068علي\u2069"),
        ("👩\u200d🔬", "👩\u200d🔬"),
        ("x" * 64, "x" * 19 + "…"),
    ],
)
def test_a_name_cannot_bring_in_a_sign_a_line_or_a_direction(name, shown):
    assert lines(ScorePad("", (), (PadRow(name, (), 1),))) == [f"▸ {shown}: 1"]


@pytest.mark.parametrize("name", BOARDS)
def test_a_text_board_fits_one_message(name):
    assert len("\n".join(lines(BOARDS[name]))) < 4096


def test_a_token_goes_by_its_owners_initials_which_are_no_one_elses_and_no_subjects():
    owners = ["Conceição", "Tio Zé", "Ana", "Ana", "Ana Rosa", "Jô", "", "V"]
    assert initials(owners, ["CO", "AR", "V"]) == ["Con", "TZ", "Ana", "A1", "A2", "Jô", "#1", "V1"]
