// What Learn says of each algorithm, and what the colours of its picture mean there.

/** By the ink's name. */
type Keys = Partial<Record<"head" | "trail" | "back", string>>;

export interface Words {
  story: string;
  keys: Keys;
  /** What it calls the places that it keeps in order, if it keeps any. */
  list?: string;
  /** Whether it tries directions one at a time, and so has refusals to show. */
  triesSides?: boolean;
  hasIslands?: boolean;
}

const DEPTH_FIRST = {
  keys: { head: "head", trail: "on the stack", back: "backtracking" },
  list: "Stack",
  triesSides: true,
};
const BACKTRACKS =
  "When it is stuck, it takes the top place off its stack and carries on from the one below. An empty stack means that the maze is done.";
const AT_WORK = { head: "the cell at work" };

const WORDS: Record<string, Words> = {
  block: {
    ...DEPTH_FIRST,
    hasIslands: true,
    story: `It digs one tile at a time, and refuses a tile that has another path at its side. It does not look at corners, so paths touch diagonally and cut the wall into islands. ${BACKTRACKS}`,
  },
  "block-tidy": {
    ...DEPTH_FIRST,
    story: `It digs one tile at a time as block does, but also refuses a tile that would touch another path at a corner. So its walls stay whole, and are thick in places. ${BACKTRACKS}`,
  },
  lattice: {
    ...DEPTH_FIRST,
    story: `It jumps two tiles, from one lattice point to the next. At each, it tries a random direction first, and then the others clockwise or anticlockwise. The posts between cells are never dug, so all its walls hold together. ${BACKTRACKS}`,
  },
  backtracker: {
    ...DEPTH_FIRST,
    story: `It digs into a random neighbour that is not yet in the maze, for as long as it can. ${BACKTRACKS}`,
  },
  "route-first": {
    keys: { head: "the cell at work", trail: "the route" },
    story:
      "It draws the answer first, as a designer does: a route that wanders over the whole shape. Then wrong turns grow from tempting forks along it, until they fill every other cell. It plans several such mazes if it must. Here you see the best one being carved: the route, and then the wrong turns, nearest cells first.",
  },
  "hunt-and-kill": {
    keys: { head: "head" },
    story:
      "It walks at random into new cells until it is stuck. It keeps no stack: it hunts from the top for the first new cell beside the maze, joins that, and walks on from there.",
  },
  "growing-tree": {
    keys: { head: "just dug or retired", trail: "may still grow" },
    story:
      "It keeps a list of the cells that may still grow. It picks one, mostly the newest and sometimes any, and digs into a new neighbour. A cell with none left is retired.",
  },
  prim: {
    keys: { head: "just joined", trail: "frontier" },
    story:
      "The cells beside the maze are its frontier. It picks one of them at random and joins it to the maze, which so spreads outward with many short dead ends.",
  },
  "true-prim": {
    keys: { head: "just joined", trail: "beside the maze" },
    story:
      "Every wall has a random weight. Of all the walls between the maze and a new cell, it opens the lightest, and so grows a minimum spanning tree.",
  },
  kruskal: {
    keys: AT_WORK,
    story:
      "It takes all the walls in a random order, and opens each whose two sides are not yet connected. Many small pieces appear everywhere, and merge into one.",
  },
  wilson: {
    keys: { head: "walker", trail: "the walk so far" },
    list: "Walk",
    story:
      "One random cell begins the maze. From a cell outside the maze it wanders at random, and erases any loop that it makes. When it meets the maze, the whole walk is carved. Every perfect maze is equally likely.",
  },
  "aldous-broder": {
    keys: { head: "walker" },
    story:
      "It wanders at random over the whole grid, and carves only when it enters a cell for the first time. Every perfect maze is equally likely, but the last cells take long to find.",
  },
  eller: {
    keys: AT_WORK,
    story:
      "It makes one row at a time, and remembers only which of that row’s cells are connected. It joins some cells to their neighbours on the east, and every group sends at least one passage south. The last row joins all that are still apart.",
  },
  sidewinder: {
    keys: AT_WORK,
    story:
      "In each row, every cell tosses a coin to carve east or not, which divides the row into runs. Then one random cell of each run opens north. The top row has nothing above it, and so is one corridor.",
  },
  "binary-tree": {
    keys: AT_WORK,
    story:
      "Each cell tosses a coin, and opens north or west. The top row and the left column have no choice, and so are corridors. It needs no memory at all.",
  },
  division: {
    keys: AT_WORK,
    story:
      "It cuts a chamber in two with a straight wall, leaves one door in that, and does the same to each half, until a chamber is one cell wide. Here you see the doors and corridors open, in the order in which they are settled.",
  },
};

export const wordsFor = (algorithm: string): Words | undefined =>
  Object.hasOwn(WORDS, algorithm) ? WORDS[algorithm] : undefined;

export const TAUGHT = Object.keys(WORDS);
