"""The reasons given for safe cells."""

import pytest
from hypothesis import given, settings

from sweeproom.solver.position import TooHard
from sweeproom.solver.proof import Proof, prove, simplest_proof
from tests.solver.brute_force import always, drawn, layouts, never, positions


def proves(position, cell, numbers, counting):
    return all(cell not in mines for mines in layouts(position, numbers, counting))


@settings(max_examples=200, deadline=None, derandomize=True)
@given(positions(most_closed=9))
def test_exactly_the_safe_cells_have_a_proof_and_it_has_nothing_to_spare(position):
    for cell in position.unknown():
        proof = prove(position, cell, never)
        assert (proof is not None) == proves(position, cell, None, counting=True)
        if proof:
            assert proves(position, cell, proof.numbers, proof.uses_mine_count)
            assert proof.uses_mine_count != proves(position, cell, None, counting=False)
            for number in proof.numbers:
                assert not proves(position, cell, set(proof.numbers) - {number}, proof.uses_mine_count)


def test_one_number_is_enough_beside_a_shown_mine():
    assert prove(drawn("X1.", "...", mines=1), 2, never) == Proof((1,), uses_mine_count=False)


def test_the_mine_count_clears_the_cells_that_no_number_touches():
    assert prove(drawn("1..", "...", mines=1), 2, never) == Proof((0,), uses_mine_count=True)


def test_the_mine_count_may_need_no_number():
    assert prove(drawn("X.", "..", mines=1), 3, never) == Proof((), uses_mine_count=True)


def test_an_open_cell_has_no_proof():
    assert prove(drawn("0.", "..", "..", mines=1), 0, never) is None


def test_a_hint_takes_the_cell_with_the_shortest_proof():
    position = drawn("......", "11...0", mines=1)
    assert simplest_proof(position, [2, 3, 4], never) == (4, Proof((11,), uses_mine_count=False))
    assert simplest_proof(position, [2, 3], never) == (2, Proof((6, 7), uses_mine_count=False))


def test_an_unsafe_cell_is_never_explained_as_safe():
    with pytest.raises(ValueError, match="certainly safe"):
        simplest_proof(drawn("1.", "..", mines=1), [1], never)


def test_proving_stops_when_the_time_is_up():
    with pytest.raises(TooHard):
        prove(drawn("1..", "...", mines=1), 2, always)
