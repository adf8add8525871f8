"""Confirms that maze-dataset's own classes accept Mazesmith's arrays, and find the same routes."""

import mazesmith
import numpy as np
from maze_dataset.maze import LatticeMaze, SolvedMaze

rows = mazesmith.dataset(200, size=(12, 7), seed=1, start="random", goal="random")
for row in rows:
    maze = LatticeMaze(connection_list=row["connections"])
    solution = row["solutions"][: row["solution_lengths"]]
    assert np.array_equal(maze.find_shortest_path(row["starts"], row["goals"]), solution)
    SolvedMaze.from_lattice_maze(maze, solution).as_ascii()
print(f"\nmaze-dataset accepts all {len(rows)} mazes, and finds the same routes.")
