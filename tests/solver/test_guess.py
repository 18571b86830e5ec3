"""What the bot opens next."""

from collections import defaultdict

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


def wins_after(grid, fitting, closed, cell):
    """Count the layouts that the best play wins after opening this cell, by trying every order."""
    groups = defaultdict(list)
    for mines in fitting:
        if cell not in mines:
            groups[len(mines.intersection(grid.around(cell)))].append(mines)
    rest = closed - {cell}
    return sum(
        1 if len(group) == 1 else max(wins_after(grid, group, rest, other) for other in rest)
        for group in groups.values()
    )


@settings(max_examples=300, deadline=None, derandomize=True)
@given(positions(most_closed=6))
def test_an_endgame_is_played_perfectly(position):
    fitting, closed, chances = layouts(position), set(position.unknown()), risks(position, never)
    if len(fitting) > 1 and 0 not in chances:
        wins = {cell: wins_after(position.grid, fitting, closed, cell) for cell in closed}
        assert wins[best_guess(position, chances, never)] == max(wins.values())


def test_a_riskier_cell_is_chosen_if_it_wins_more_often():
    position = drawn(".11.", "2...", "....", mines=3)
    chances = risks(position, never)
    fitting, closed = layouts(position), set(position.unknown())
    chosen, safest = best_guess(position, chances, never), best_guess(position, chances, always)
    assert chances[chosen] > chances[safest]
    assert wins_after(position.grid, fitting, closed, chosen) > wins_after(position.grid, fitting, closed, safest)


def test_with_no_time_the_guess_is_the_safest_cell():
    position = drawn("2...", "....", "....", mines=3)
    chances = risks(position, never)
    assert chances[best_guess(position, chances, always)] == 1 / 8


def test_a_position_too_hard_to_count_still_gets_a_move():
    position = drawn("2...", "....", "....", mines=3)
    assert next_clicks(position, always) == [2]
    assert set(next_clicks(lattice(40), always)) <= set(lattice(40).unknown())
