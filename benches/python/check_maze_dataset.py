"""Confirms that maze-dataset's own classes accept Mazesmith's arrays, pixels and tokens."""

import mazesmith
import numpy as np
from maze_dataset.maze import LatticeMaze, SolvedMaze, TargetedLatticeMaze
from maze_dataset.tokenization import MazeTokenizerModular

rows = mazesmith.dataset(200, size=(12, 7), seed=1, start="random", goal="random")
for row in rows:
    maze = LatticeMaze(connection_list=row["connections"])
    solution = row["solutions"][: row["solution_lengths"]]
    assert np.array_equal(maze.find_shortest_path(row["starts"], row["goals"]), solution)
    SolvedMaze.from_lattice_maze(maze, solution).as_ascii()
print(f"\nmaze-dataset accepts all {len(rows)} mazes, and finds the same routes.")

rows = mazesmith.dataset(200, size=8, seed=1, start="random", goal="random", closed=True, rgb=True)
tokenizer = MazeTokenizerModular()
for number, (row, solved) in enumerate(zip(rows, rows.to_rgb(solution=True), strict=True)):
    solution = row["solutions"][: row["solution_lengths"]]
    maze = SolvedMaze(connection_list=row["connections"], solution=solution)
    assert np.array_equal(maze.as_pixels(), solved)
    unsolved = TargetedLatticeMaze.from_lattice_maze(maze, row["starts"], row["goals"])
    assert np.array_equal(unsolved.as_pixels(), row["rgb"])
    read = SolvedMaze.from_tokens(rows.maze(number).to_bytes("tokens").decode().split(), tokenizer)
    assert np.array_equal(read.connection_list, row["connections"])
    assert np.array_equal(read.solution, solution)
print(f"It draws the same pixels for {len(rows)} more, and reads their tokens.")
