"""Mines as one bit a cell, in reading order and high bit first, as Tatham's IDs and EVF hold them."""

from sweeproom.game.grid import Grid
from sweeproom.game.layout import Layout


def pack(layout: Layout) -> bytes:
    """Return a layout's bitmap, padded with zeros to whole bytes."""
    bits = bytearray((len(layout.grid.cells) + 7) // 8)
    for cell in layout.mines:
        bits[cell // 8] |= 0x80 >> cell % 8
    return bytes(bits)


def unpack(grid: Grid, bits: bytes) -> Layout:
    """Return the layout that a bitmap holds."""
    return Layout(grid, frozenset(cell for cell in grid.cells if bits[cell // 8] & 0x80 >> cell % 8))
