"""Windows on an endless world."""

import pickle

import mazesmith
import numpy as np
import pytest


def test_a_window_is_that_part_of_the_whole_maze():
    options = {"size": (21, 14), "chunk": 5, "seed": 3}
    whole = mazesmith.generate("wilson", **options).to_array()
    world = mazesmith.World("wilson", **options)
    assert (world.columns, world.rows) == (range(-10, 11), range(-7, 7))
    part = world.window(-4, -3, (8, 5))
    assert np.array_equal(part.to_array(), whole[8:19, 12:29])
    assert (part.to_world(7, 4), part.from_world(3, 1)) == ((3, 1), (7, 4))
    assert part.from_world(4, 1) is None
    assert mazesmith.solve(part.maze)


def test_each_gate_leads_back_from_the_next_screen():
    world = mazesmith.World(seed=7)
    gates = world.screen_at(-1, -1, 8).gates
    assert gates
    for inside, beyond in gates:
        assert (beyond, inside) in world.screen_at(*beyond, 8).gates


def test_a_world_with_no_seed_can_be_made_again():
    world = mazesmith.World()
    digest = world.window(0, 0, 9).maze.digest
    for again in mazesmith.World(**world.recipe), pickle.loads(pickle.dumps(world)):
        assert again.window(0, 0, 9).maze.digest == digest


@pytest.mark.parametrize("x", [999_999_999, -(10**30)])
def test_a_window_beyond_the_world_is_refused(x):
    with pytest.raises(ValueError, match="within the world"):
        mazesmith.World(seed=1).window(x, 0, 2)
