"""The geometry of a board. A cell is one integer, `y * width + x`."""

from collections.abc import Iterable
from typing import NamedTuple


class Grid(NamedTuple):
    """A rectangle of cells."""

    width: int
    height: int

    @property
    def cells(self) -> range:
        """Every cell, in reading order."""
        return range(self.width * self.height)

    def holds(self, x: int, y: int) -> bool:
        """Whether these coordinates are on the board."""
        return 0 <= x < self.width and 0 <= y < self.height

    def cell(self, x: int, y: int) -> int:
        """Return the cell at these coordinates."""
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        """Return a cell's column and row."""
        y, x = divmod(cell, self.width)
        return x, y

    def square(self, cell: int, reach: int) -> list[int]:
        """Return the cells at most `reach` steps from `cell`, itself included."""
        width, height = self
        y, x = divmod(cell, width)
        columns = range(max(x - reach, 0), min(x + reach + 1, width))
        rows = range(max(y - reach, 0), min(y + reach + 1, height))
        return [row * width + column for row in rows for column in columns]

    def around(self, cell: int) -> tuple[int, ...]:
        """Return the cells that touch `cell`."""
        width, height = self
        y, x = divmod(cell, width)
        if 0 < x < width - 1 and 0 < y < height - 1:
            above, below = cell - width, cell + width
            return above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1
        return tuple(other for other in self.square(cell, 1) if other != cell)

    def rows(self, text: str) -> list[str]:
        """Cut a string of one character a cell into rows."""
        return [text[first : first + self.width] for first in range(0, len(text), self.width)]

    def groups(self, cells: Iterable[int]) -> list[list[int]]:
        """Split cells into groups that touch, corners included."""
        unseen, groups = set(cells), []
        while unseen:
            group = [unseen.pop()]
            for cell in group:
                touching = unseen.intersection(self.around(cell))
                unseen -= touching
                group += touching
            groups.append(group)
        return groups
