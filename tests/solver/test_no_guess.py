"""Generated boards, judged by playing them from what is visible: the generator's own rules play no part."""

from itertools import combinations, product
from random import Random

import pytest

from sweeproom.game.board import overwrite, uncover
from sweeproom.game.grid import Grid
from sweeproom.game.layout import Layout
from sweeproom.solver.deduction import deduce
from sweeproom.solver.no_guess import generate
from sweeproom.solver.position import Impossible, Position, TooHard
from sweeproom.solver.risk import risks
from tests.solver.brute_force import always, never


def needs_no_guess(layout, start):
    cells, safe = "." * len(layout.grid.cells), {start}
    while safe and not safe & layout.mines:
        cells = overwrite(cells, uncover(layout, cells, safe).items())
        position = Position(layout.grid, cells, len(layout.mines))
        safe = deduce(position)[0] or {cell for cell, risk in enumerate(risks(position, never)) if risk == 0}
    return not safe and cells.count(".") == len(layout.mines)


@pytest.mark.parametrize(
    ("width", "height", "mines", "count"),
    [
        (6, 6, 10, 30),
        (9, 9, 35, 20),
        (9, 9, 76, 5),
        (30, 16, 99, 10),
        (30, 16, 170, 5),
        (30, 16, 400, 2),
        (3, 100, 60, 3),
        (100, 2, 40, 3),
        (50, 50, 500, 1),
        (100, 100, 2000, 1),
    ],
)
def test_logic_clears_a_generated_board_from_a_zero(width, height, mines, count):
    for seed in range(count):
        layout, start = generate(Grid(width, height), mines, Random(seed), never)
        assert (layout.grid, len(layout.mines), layout.number(start)) == ((width, height), mines, 0)
        assert needs_no_guess(layout, start)


@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 3), (4, 2), (2, 5), (3, 3), (4, 3)])
def test_a_tiny_board_is_refused_only_if_none_exists(width, height):
    grid = Grid(width, height)
    for mines in range(1, width * height):
        try:
            layout, start = generate(grid, mines, Random(mines), never)
        except Impossible:
            for cells, start in product(combinations(grid.cells, mines), grid.cells):
                assert not needs_no_guess(Layout(grid, frozenset(cells)), start)
        else:
            assert len(layout.mines) == mines
            assert needs_no_guess(layout, start)


def test_the_seed_decides_the_board_and_the_start():
    boards = [generate(Grid(16, 16), 40, Random(seed), never) for seed in (1, 1, 2, 3)]
    assert boards[0] == boards[1]
    assert len({layout for layout, _ in boards}) == len({start for _, start in boards}) == 3


@pytest.mark.parametrize(
    ("width", "height", "mines", "advice"),
    [(2, 2, 1, "larger board"), (2, 100, 41, "even number"), (100, 100, 9998, "fewer mines"), (3, 3, 9, "cannot hold")],
)
def test_a_board_that_cannot_exist_is_refused_with_advice(width, height, mines, advice):
    with pytest.raises(Impossible, match=advice):
        generate(Grid(width, height), mines, Random(1), always)


def test_generation_stops_when_the_time_is_up():
    with pytest.raises(TooHard, match="fewer mines"):
        generate(Grid(30, 16), 99, Random(1), always)
