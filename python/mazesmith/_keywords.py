"""The keywords, written from the table of options by
`TRYCMD=overwrite cargo test --test cli tables`.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from ._types import Color, File, Number, Place, Range, Shape, Size, Span, StrPath, Whole

Algorithm: TypeAlias = Literal[
    "lattice",
    "block",
    "block-tidy",
    "backtracker",
    "hunt-and-kill",
    "growing-tree",
    "prim",
    "true-prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "sidewinder",
    "binary-tree",
    "division",
    "scatter",
    "route-first",
]
Answers: TypeAlias = Literal[
    "end",
    "chapters",
    "next",
    "none",
]
Areas: TypeAlias = Literal[
    "largest",
    "bridge",
]
Grid: TypeAlias = Literal[
    "square",
    "hex",
    "triangle",
    "octagon",
    "polar",
    "voronoi",
    "organic",
]
Ink: TypeAlias = Literal[
    "grey",
    "color",
]
Press: TypeAlias = Literal[
    "kdp",
    "none",
]
ShapeName: TypeAlias = Literal[
    "acorn",
    "alien",
    "ambulance",
    "anchor",
    "apple",
    "asteroid",
    "astronaut",
    "balloon",
    "barn",
    "bear",
    "beehive",
    "bell",
    "bird",
    "boat",
    "bone",
    "bus",
    "butterfly",
    "cake",
    "capsule",
    "car",
    "carrot",
    "castle",
    "cat",
    "christmas-tree",
    "cloud",
    "comet",
    "cone",
    "cow",
    "crab",
    "crown",
    "cup",
    "cupcake",
    "digger",
    "dinosaur",
    "dog",
    "dolphin",
    "dragon",
    "duck",
    "egg",
    "elephant",
    "fire-engine",
    "fish",
    "flower",
    "fox",
    "frog",
    "gem",
    "ghost",
    "gift",
    "guitar",
    "heart",
    "hedgehog",
    "helicopter",
    "helmet",
    "hen",
    "hot-air-balloon",
    "hourglass",
    "house",
    "ice-cream",
    "jellyfish",
    "key",
    "knight",
    "leaf",
    "light-bulb",
    "lighthouse",
    "maple-leaf",
    "moon",
    "moon-base",
    "mountain",
    "mouse",
    "mushroom",
    "octopus",
    "owl",
    "paw",
    "pear",
    "penguin",
    "pig",
    "plane",
    "planet",
    "pufferfish",
    "pumpkin",
    "rabbit",
    "racing-car",
    "robot",
    "rocket",
    "rover",
    "seahorse",
    "shark",
    "sheep",
    "shell",
    "shield",
    "ship",
    "shuttle",
    "snowman",
    "spade",
    "squirrel",
    "star",
    "starfish",
    "submarine",
    "sun",
    "teapot",
    "tractor",
    "traffic-light",
    "train",
    "tree",
    "truck",
    "turtle",
    "ufo",
    "vase",
    "whale",
    "wine-glass",
]
Theme: TypeAlias = Literal[
    "adventure",
    "animals",
    "space",
    "sea",
    "vehicles",
    "classic",
]
Walls: TypeAlias = Literal[
    "sharp",
    "round",
    "curved",
    "sketch",
    "paths",
]
Wrap: TypeAlias = Literal[
    "cylinder",
    "torus",
]


class MazeOptions(TypedDict, total=False):
    """What decides a maze."""

    size: Size | None
    grid: Grid | None
    difficulty: Whole | None
    seed: Whole | str | None
    areas: Areas | None
    mask: Shape | None
    reveal: Shape | None
    reveal_only: bool | None
    shape: ShapeName | None
    mask_text: str | None
    lettering: bool | None
    invert_mask: bool | None
    exact_outline: bool | None
    font: File | list[File] | None
    wrap: Wrap | None
    bias: str | None
    policy: str | None
    density: Span | None
    rooms: Whole | None
    room_size: Range | None
    doors: Whole | None
    weave: Number | None
    braid: Number | None
    loops: Whole | None
    sparse: Number | None
    mirror: bool | None
    start: Place | None
    goal: Place | None
    closed: bool | None
    labyrinth: bool | None
    min_length: Whole | None
    locks: Whole | None
    collect: Whole | None
    one_way: Whole | None
    quiz: File | None
    tiles: Size | None
    chunk: Whole | None
    index: Whole | None


class StyleOptions(TypedDict, total=False):
    """How a maze is drawn."""

    solution: bool | None
    heatmap: bool | None
    width: Number | str | None
    cell_size: Number | str | None
    wall_width: Number | str | None
    dpi: Whole | None
    tile_size: Whole | None
    corridor_width: Whole | None
    wall_tiles: Whole | None
    plain_tiles: bool | None
    paper: str | None
    poster: bool | None
    scale: str | None
    wall_color: Color | None
    background: Color | None
    solution_color: Color | None
    walls: Walls | None
    battle_map: bool | None
    fill: Color | None
    start_color: Color | None
    goal_color: Color | None
    margin: Number | str | None
    start_icon: File | None
    goal_icon: File | None
    letters: str | None
    title: str | None
    portrait: File | None
    no_crop: bool | None
    underlay: File | None
    ball: Number | str | None
    clearance: Number | str | None
    wall_height: Number | str | None
    base: Number | str | None
    cut: bool | None
    kerf: Number | str | None
    plot: bool | None


class DatasetOptions(TypedDict, total=False):
    """What decides a dataset."""

    min_length: Whole | None
    max_length: Whole | None
    min_difficulty: Number | None
    max_difficulty: Number | None
    pictures: bool | None
    labels: bool | None
    rgb: bool | None
    images: Whole | None
    symmetry: bool | None
    algorithm: Algorithm | None
    size: Size | None
    grid: Grid | None
    difficulty: Whole | None
    seed: Whole | str | None
    areas: Areas | None
    mask: Shape | None
    reveal: Shape | None
    reveal_only: bool | None
    shape: ShapeName | None
    mask_text: str | None
    lettering: bool | None
    invert_mask: bool | None
    exact_outline: bool | None
    font: File | list[File] | None
    wrap: Wrap | None
    bias: str | None
    policy: str | None
    density: Span | None
    rooms: Whole | None
    room_size: Range | None
    doors: Whole | None
    weave: Number | None
    braid: Number | None
    loops: Whole | None
    sparse: Number | None
    mirror: bool | None
    start: Place | None
    goal: Place | None
    closed: bool | None
    labyrinth: bool | None
    tiles: Size | None
    chunk: Whole | None
    solution: bool | None
    cell_size: Number | str | None
    wall_width: Number | str | None
    wall_color: Color | None
    background: Color | None
    solution_color: Color | None
    walls: Walls | None
    start_color: Color | None
    goal_color: Color | None


class BookOptions(TypedDict, total=False):
    """What decides a book. Puzzles take in turn each of a list of grids or outlines."""

    plan: File | None
    count: Whole | None
    levels: Range | None
    ages: Range | None
    theme: Theme | None
    letters: str | list[str] | None
    edition: Whole | None
    title: str | None
    subtitle: str | None
    author: str | None
    copyright: str | None
    blurb: str | None
    cover_color: Color | None
    no_cover_text: bool | None
    extras: str | None
    title_shape: str | None
    language: str | None
    label: Mapping[str, str] | None
    paper: str | None
    binding: Number | str | None
    per_page: Whole | None
    answers_per_page: Whole | None
    plain: bool | None
    answers: Answers | None
    press: Press | None
    ink: Ink | None
    blank_backs: bool | None
    worksheets: bool | None
    no_title_page: bool | None
    commands: bool | None
    no_commands: bool | None
    replace: str | list[str] | None
    names: File | None
    name_column: str | None
    words: File | None
    cover_image: File | None
    algorithm: Algorithm | None
    size: Size | None
    grid: str | Sequence[Grid] | None
    difficulty: Whole | None
    seed: Whole | str | None
    areas: Areas | None
    mask: Shape | list[Shape] | None
    reveal: Shape | list[Shape] | None
    reveal_only: bool | None
    shape: str | Sequence[ShapeName] | None
    mask_text: str | list[str] | None
    lettering: bool | None
    invert_mask: bool | None
    exact_outline: bool | None
    font: File | list[File] | None
    wrap: Wrap | None
    bias: str | None
    policy: str | None
    density: Span | None
    rooms: Whole | None
    room_size: Range | None
    doors: Whole | None
    weave: Number | None
    braid: Number | None
    loops: Whole | None
    sparse: Number | None
    mirror: bool | None
    start: Place | None
    goal: Place | None
    closed: bool | None
    min_length: Whole | None
    locks: Whole | None
    collect: Whole | None
    one_way: Whole | None
    quiz: File | None
    tiles: Size | None
    chunk: Whole | None
    save_plan: StrPath | None
    cover: StrPath | None
    answers_file: StrPath | None
    heatmap: bool | None
    cell_size: Number | str | None
    wall_width: Number | str | None
    wall_color: Color | None
    background: Color | None
    solution_color: Color | None
    walls: Walls | None
    fill: Color | None
    start_color: Color | None
    goal_color: Color | None
    start_icon: File | None
    goal_icon: File | None
    portrait: File | None
    no_crop: bool | None
    underlay: File | None


class DrawnMazeOptions(MazeOptions, StyleOptions, total=False):
    """What decides a maze, and how it is drawn."""

    algorithm: Algorithm | None
