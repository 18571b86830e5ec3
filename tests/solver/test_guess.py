"""What the bot opens next."""

from hypothesis import given, settings

from sweeproom.solver.guess import best_guess, next_clicks
from sweeproom.solver.risk import risks
from tests.solver.brute_force import always, drawn, lattice, layouts, never, positions


@settings(max_examples=200, deadline=None, derandomize=True)
@given(positions())
def test_a_guess_is_made_only_when_no_cell_is_safe(position):
    fitting, closed = layouts(position), set(position.unknown())
    clicks = next_clicks(position, never)
    if safe := closed.difference(*fitting):
        assert clicks and set(clicks) <= safe
    elif possible := closed - set.intersection(*fitting):
        assert len(clicks) == 1 and clicks[0] in possible
    else:
        assert clicks == []


def test_a_blank_board_is_opened_in_a_corner():
    assert next_clicks(drawn(*["." * 30] * 16, mines=99), never) == [0]


def test_of_equally_safe_cells_the_guess_is_one_that_tells_something():
    position = drawn("...", "...", "...", "*.*", mines=3)
    chances = risks(position, never)
    assert best_guess(position, chances, never) != 4


def test_with_no_time_the_guess_is_the_safest_cell():
    position = drawn("2...", "....", "....", mines=3)
    chances = risks(position, never)
    assert chances[best_guess(position, chances, always)] == 1 / 8


def test_a_position_too_hard_to_count_still_gets_a_move():
    position = drawn("2...", "....", "....", mines=3)
    assert next_clicks(position, always) == [2]
    assert set(next_clicks(lattice(40), always)) <= set(lattice(40).unknown())
