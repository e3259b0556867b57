import pytest

from sabichao_core.games.relampago.scoring import top_places


@pytest.mark.parametrize(
    ("points", "listed"),
    [
        ([], 0),
        ([0, 0, 0], 0),
        ([3], 1),
        ([3, 2], 1),
        ([2, 2, 2], 3),
        ([5, 3, 1], 1),
        ([9, 2, 2, 2, 2, 2], 1),
        ([9, 7, 5, 3, 2, 0], 3),
        (list(range(30)), 5),
    ],
)
def test_a_class_is_shown_its_top_places_and_never_its_last(points, listed):
    assert top_places(points) == listed
