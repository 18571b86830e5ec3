"""Slow and plain answers to judge the solver by, and positions to ask about."""

from collections.abc import Collection
from itertools import combinations
from random import Random

from hypothesis import strategies as st

from sweeproom.game.grid import Grid
from sweeproom.game.layout import Layout
from sweeproom.solver.position import Position


def never() -> bool:
    return False


def always() -> bool:
    return True


def drawn(*rows: str, mines: int) -> Position:
    return Position(Grid(len(rows[0]), len(rows)), "".join(rows), mines)


def showing(layout: Layout, opened: Collection[int]) -> Position:
    cells = "".join(str(layout.number(cell)) if cell in opened else "." for cell in layout.grid.cells)
    return Position(layout.grid, cells, len(layout.mines))


def lattice(side: int) -> Position:
    """Return a position whose numbers are tangled in both directions, which no count can finish."""
    grid = Grid(side, side)
    opened = {cell for cell in grid.cells if all(place % 2 for place in grid.xy(cell))}
    return showing(Layout.scatter(grid, side * side // 3, Random(1), opened), opened)


def layouts(position: Position, numbers: Collection[int] | None = None, counting: bool = True) -> list[set[int]]:
    """Return every set of mines that fits these numbers (by default all), and the total if `counting`."""
    grid, cells = position.grid, position.cells
    shown = {cell for cell in grid.cells if cells[cell] in "XF*"}
    closed = [cell for cell in grid.cells if cells[cell] in ".M?!"]
    if numbers is None:
        numbers = [cell for cell in grid.cells if cells[cell].isdigit()]
    rules = [(set(grid.around(cell)), int(cells[cell])) for cell in numbers]
    return [
        mines
        for size in range(len(closed) + 1)
        if not counting or size + len(shown) == position.mines
        for mines in map(shown.union, combinations(closed, size))
        if all(len(around & mines) == number for around, number in rules)
    ]


@st.composite
def positions(draw: st.DrawFn, most_closed: int = 12) -> Position:
    """Draw a position that at least one layout fits, with marks and shown mines of every kind."""
    grid, chance = Grid(draw(st.integers(2, 6)), draw(st.integers(2, 5))), Random(draw(st.integers(0, 2**32)))
    layout = Layout.scatter(grid, chance.randint(1, len(grid.cells) // 2), chance)
    mines_first = sorted(grid.cells, key=lambda cell: chance.random() - 0.5 * (cell in layout.mines))
    closed = mines_first[: chance.randint(most_closed // 2, most_closed)]

    def character(cell: int) -> str:
        if cell in closed:
            return chance.choice("...M?!")
        return chance.choice("XF*") if cell in layout.mines else str(layout.number(cell))

    return Position(grid, "".join(map(character, grid.cells)), len(layout.mines))
