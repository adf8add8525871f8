//! The algorithms, and what each can do.

crate::named_enum! {
    /// A way to carve a maze.
    #[derive(Default)]
    Algorithm, "algorithm" {
        #[default]
        Lattice = "lattice": "Depth-first between grid points; long, tidy, winding corridors",
        Block = "block": "Depth-first tile by tile; organic, with paths that touch at corners",
        BlockTidy = "block-tidy": "Like block, but paths never touch at corners",
        Backtracker = "backtracker": "Depth-first with a uniform shuffle; long corridors, few dead ends",
        HuntAndKill = "hunt-and-kill": "Random walks, each from the first gap left; long corridors",
        GrowingTree = "growing-tree": "From winding to bushy, as its policy picks the cell to grow from",
        Prim = "prim": "Joins a random frontier cell; radial, with many short dead ends",
        TruePrim = "true-prim": "Grows a minimum spanning tree of random weights",
        Kruskal = "kruskal": "Opens walls in random order; even, with many short dead ends",
        Wilson = "wilson": "Loop-erased walks; every perfect maze is equally likely",
        AldousBroder = "aldous-broder": "One long random walk; uniform like wilson, but slow",
        Eller = "eller": "Row by row, keeping track of what is connected",
        Sidewinder = "sidewinder": "Row by row in runs; one corridor along the top",
        BinaryTree = "binary-tree": "Each cell opens north or west; a strong diagonal grain",
        Division = "division": "Splits chambers with walls; long straight walls",
    }
}

impl Algorithm {
    /// Whether it carves tiles, and not the walls between cells.
    pub fn carves_tiles(self) -> bool {
        matches!(self, Self::Block | Self::BlockTidy)
    }

    /// Whether it keeps a trail and backtracks along it.
    pub fn backtracks(self) -> bool {
        self.carves_tiles() || matches!(self, Self::Lattice | Self::Backtracker)
    }

    /// Whether it works on every grid, wrapped or on several floors too.
    pub fn works_on_any_grid(self) -> bool {
        !self.carves_tiles() && !self.works_by_rows() && self != Self::Division
    }

    /// Whether it takes a [`Bias`](crate::Bias).
    pub fn takes_bias(self) -> bool {
        !self.carves_tiles() && !matches!(self, Self::Lattice | Self::Wilson | Self::AldousBroder)
    }

    pub(crate) fn works_by_rows(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree)
    }
}
